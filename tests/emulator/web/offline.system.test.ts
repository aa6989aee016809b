import { expect, test } from "vitest";
import { buildStory } from "../../../tools/project/build.ts";
import { publish, siteOf, withdraw } from "./site.ts";
import { newProfile, openTab, SOON } from "./tabs.ts";

const story = await buildStory("proba");
const site = await siteOf(story);

test("the site can be installed, plays with its server gone, and keeps its saves through an update", async () => {
  const address = publish("app", site);
  const profile = await newProfile();
  const { page, say, shows, reload, autosavedAt } = await openTab(profile, address);
  const kept = () => page.evaluate(() => navigator.serviceWorker.ready.then(() => caches.keys()));
  const [first] = await kept();
  const devtools = await profile.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's profile is a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  expect(JSON.parse((await devtools.send("Page.getAppManifest")).data).name).toBe("Próba");

  withdraw("app");
  await reload();
  await say("ny", "Ez itt a folyosó.");
  await say("mentés úti", "Elmentettem");
  await autosavedAt("Folyosó");

  publish("app", await siteOf({ ...story, title: "Új próba" }));
  await reload();
  await shows(/folyosó.*Folytatod/s);
  expect(await page.title()).toBe("Új próba");
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => registration.update()));
  await expect.poll(kept, SOON).toEqual([expect.not.stringContaining(first)]);
  withdraw("app");
  await page.goto(`${address}index.html?lang=hu`);
  await shows(/folyosó.*Folytatod/s);
  expect(await page.title()).toBe("Új próba");
  await say("betöltés úti", /Betöltöttem.*Folyosó/);
});

test("the licences name what v86 has built in, and the ROM's version", () => {
  const licences = site["LICENSES.txt"];
  expect(licences).toMatch(/Berkeley SoftFloat.*Regents.*zstd.*Yann Collet.*QEMU Floppy.*Jocelyn Mayer/s);
  expect(licences).toMatch(/^SeaBIOS (rel-)?1\.\d+\.\d/m);
});
