import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { buildEditions } from "../../../tools/project/build.ts";
import { publish, siteOf } from "./site.ts";
import { choose, newProfile, openTab, PHONE, SCREENSHOTS, SOON } from "./tabs.ts";

const editions = await buildEditions("proba");
const address = publish("both", await siteOf(...editions));
const profile = (locale) => newProfile({ viewport: { width: 700, height: 520 }, locale });

test("the browser's language chooses at first, and the switch keeps the game, there and back", async () => {
  const context = await profile("en-GB");
  const { page, shows, say, saves } = await openTab(context, address);
  await shows("This is the hall.");
  expect([await page.title(), await page.locator("html").getAttribute("lang")]).toEqual(["Trial", "en"]);
  await say("take the lamp and go east", "This is the garden.");
  await page.screenshot({ path: `${SCREENSHOTS}/english.png` });

  await choose(page, "Language", "Magyar");
  await page.getByLabel("Mit teszel?").waitFor();
  await shows(/más nyelven készült.*Ez itt a kert\./s);
  await say("tedd le a lámpát", "Leteszed a lámpát.");
  await page.getByLabel("Mit teszel?").fill("english");
  await page.keyboard.press("Enter");
  await page.getByLabel("What do you do?").waitFor();
  await shows(/another language.*This is the garden\..*a lamp/s);
  const listed = await saves.within((dialog) => dialog.locator("#save-list b").allTextContents());
  expect(listed).toEqual(["“autosave (1)”", "“autosave (2)”"]);

  await choose(page, "Language", "Magyar");
  await page.getByLabel("Mit teszel?").waitFor();
  expect(await (await openTab(context, address)).page.title()).toBe("Próba");
});

test("a language that the story lacks gives its own, and a story in one language has no switch", async () => {
  const context = await profile("de-DE");
  await (await openTab(context, address)).shows("Ez itt az előszoba.");
  const { page, shows } = await openTab(context, `${publish("one", await siteOf(editions[1]))}?lang=hu`);
  await shows("This is the hall.");
  expect(await page.locator("#language-choice").getAttribute("hidden")).toBe("");
});

test("where the browser keeps no files, the switch asks before it loses the game", async () => {
  const context = await profile("hu");
  await context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  const { page, say } = await openTab(context, address);
  await say("vedd fel a lámpát", "Felveszed a lámpát.");
  const questions = [];
  page.on("dialog", (question) => question.dismiss().then(() => questions.push(question.message())));
  await choose(page, "Nyelv", "English");
  await expect.poll(() => questions, SOON).toEqual([expect.stringContaining("nyelvet váltasz")]);
  await say("leltár", "lámpa");
  expect(await page.getByLabel("Nyelv").inputValue()).toBe("hu");
});

test("on a phone, the page of a story with a blurb and a cover shows them in its language", async () => {
  const cover = {
    width: 120,
    height: 120,
    png: PNG.sync.write(new PNG({ width: 120, height: 120 })).toString("base64"),
  };
  const about = (blurb) => ({ author: "<i>Kiss</i> Anna", version: "1.2", blurb, cover });
  const site = await siteOf(
    { ...editions[0], about: about("Hét szoba.") },
    { ...editions[1], about: about("Seven rooms.") },
  );
  const context = await newProfile({ ...PHONE, viewport: { width: 360, height: 640 }, locale: "en" });
  const { page } = await openTab(context, publish("about", site));
  expect(await page.locator("header").evaluate((header) => header.scrollWidth - header.clientWidth)).toBe(0);
  await page.getByRole("button", { name: "About" }).click();
  expect(await page.locator("#about").innerText()).toMatch(/Trial.*<i>Kiss<\/i> Anna.*1\.2.*Seven rooms\./s);
  await expect.poll(() => page.getByAltText("Cover picture").evaluate((image) => image.naturalWidth), SOON).toBe(120);
  await page.screenshot({ path: `${SCREENSHOTS}/about.png` });
});
