import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { buildStory } from "../../../tools/project/build.ts";
import { startBabo } from "../../cli/babo.ts";
import { folderWith } from "../../temporary-folder.ts";
import { publish, siteOf } from "./site.ts";
import { choose, DESKTOP, newProfile, openTab, SCREENSHOTS, SOON } from "./tabs.ts";

const TITLE = "Próba <i>& $& más</i>";
const site = await siteOf({ ...(await buildStory("proba")), title: TITLE });
const SITE = publish("some/path", site);

/** The pixels of a part of the canvas, given as shares of its size. */
const pixels = (page, [left, top, width, height]) =>
  page.evaluate(
    ([x, y, w, h]) => {
      const canvas = document.querySelector("#screen");
      const part = [x * canvas.width, y * canvas.height, w * canvas.width, h * canvas.height];
      return canvas
        .getContext("2d")
        .getImageData(...part)
        .data.reduce((hash, byte) => (hash * 31 + byte) | 0, 0);
    },
    [left, top, width, height],
  );

async function pointAt(page, x, y) {
  const box = await page.locator("#screen").boundingBox();
  return [box.x + x * box.width, box.y + y * box.height];
}

test("pasted lines are one line of sentences, and a paste of 100 KB is refused but can be fetched back", async () => {
  const { field, log, say } = await openTab(await newProfile(), SITE);
  const paste = (text) =>
    field.evaluate((input, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }, text);
  await paste("vedd fel a gyűrűt\r\nvedd fel a lámpát\r\n");
  await field.press("Enter");
  await expect.poll(log, SOON).toMatch(/Felveszed a gyűrűt.*Felveszed a lámpát/s);
  await paste("tedd le a lámpát\n".repeat(6000));
  await field.press("Enter");
  await expect.poll(log, SOON).toContain("Ez a sor túl hosszú: legfeljebb 250");
  await field.press("ArrowUp");
  expect((await field.inputValue()).match(/lámpát/g)).toHaveLength(6000);
  await say("leltár", "Nálad egy gyűrű és egy lámpa van.");
});

test("on a desktop it plays from a sub-path, by keyboard, click, wheel and buttons", async () => {
  const { page, field, log, say, selected } = await openTab(await newProfile(DESKTOP), SITE);
  expect([await page.title(), await page.locator("h1").textContent()]).toEqual([TITLE, TITLE]);
  await page.keyboard.type("vedd fel a gy");
  await page.keyboard.insertText("űrűt".normalize("NFD"));
  await page.keyboard.press("Enter");
  await expect.poll(log, SOON).toContain("Felveszed a gyűrűt.");
  await say("<b>félkövér</b>", "> <b>félkövér</b>");
  expect(await page.locator("#text b").count()).toBe(0);
  await field.press("ArrowUp");
  expect(await field.inputValue()).toBe("<b>félkövér</b>");
  await say("ablakok 4");
  for (let times = 0; times < 3; times++) await say("nézz körül", "Ez itt az előszoba.");
  await page.waitForTimeout(8000);
  await page.screenshot({ path: join(SCREENSHOTS, "desktop.png") });

  await page.mouse.click(...(await pointAt(page, 0.25, 0.7)));
  await selected(3);
  await page.waitForTimeout(500);
  const firstWindow = () => pixels(page, [0.02, 0.06, 0.44, 0.38]);
  const unscrolled = await firstWindow();
  await page.mouse.move(...(await pointAt(page, 0.25, 0.25)));
  await page.mouse.wheel(0, -200);
  await expect.poll(firstWindow, SOON).not.toBe(unscrolled);
  await selected(3);
  await page.getByRole("button", { name: "F6 Thorin" }).click();
  await selected(2);
  await page.keyboard.press("F8");
  await selected(4);
  await page.getByRole("button", { name: "Teljes képernyő" }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null), SOON).toBe(true);
});

test("each PC plays, with its pixels enlarged by a whole factor", async () => {
  const { page, say } = await openTab(await newProfile(DESKTOP), SITE);
  // The arrow keys go through the list, and only closing the dialog changes the PC.
  const firstLine = await page.getByRole("log").locator("p").first().elementHandle();
  await page.getByRole("button", { name: "Beállítások" }).click();
  const list = page.getByLabel("Számítógép");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp"]) await list.press(key);
  await page.keyboard.press("Escape");
  await say("leltár", /\n./);
  expect(await firstLine.evaluate((line) => line.isConnected)).toBe(true);
  for (const [kind, height] of [
    ["vga", 200],
    ["mono", 400],
    ["svga", 480],
  ]) {
    await choose(page, "Számítógép", kind);
    await expect
      .poll(() => page.locator("#screen").evaluate((canvas, rows) => canvas.height % rows, height), SOON)
      .toBe(0);
    await say("nézz körül", "Ez itt az előszoba.");
    await page.screenshot({ path: join(SCREENSHOTS, `${kind}.png`) });
  }
});

test("a hidden tab pauses the game", async () => {
  const { page, log, say, setHidden } = await openTab(await newProfile(), SITE);
  await say("vedd fel a lámpát, várj, vedd fel a kulcsot", "Felveszed a lámpát.");
  await setHidden(true);
  await page.waitForTimeout(6000);
  await setHidden(false);
  await page.waitForTimeout(100);
  expect(await log()).not.toContain("Felveszed a kulcsot.");
  await expect.poll(log, SOON).toContain("Felveszed a kulcsot.");
});

test("kiosztás does not scramble what the text field sends", async () => {
  const { say } = await openTab(await newProfile(), SITE);
  await say("kiosztás", /\n./);
  await say("nézz körül", "Ez itt az előszoba.");
});

test("A babó's tunes follow the button, the button follows the game, and its map gives way to any key", async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    window.scheduled = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      window.scheduled.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  const folder = folderWith(await siteOf(await buildStory("babo")));
  // As a browser does when the first key is Escape or Shift.
  await profile.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.suspend();
        window.audio = this;
      }
    };
  });
  const { page, field, say, selected, reload } = await openTab(profile, pathToFileURL(join(folder, "index.html")).href);
  const notes = () => page.evaluate(() => window.scheduled.filter((value) => value > 1).map(Math.round));
  const button = page.getByRole("button", { name: "Hang" });
  const soundIs = (on) => expect.poll(() => button.getAttribute("aria-pressed"), SOON).toBe(String(on));
  await page.keyboard.press("Shift");
  await button.click();
  await page.evaluate(() => window.scheduled.splice(0));
  await say("hang", "Mostantól szól a zene");
  await soundIs(true);
  await expect.poll(notes, SOON).toEqual(expect.arrayContaining([523, 659, 784]));
  await expect.poll(() => page.evaluate(() => window.scheduled.at(-1)), SOON).toBe(0);
  expect(await page.evaluate(() => window.audio.state)).toBe("running");
  await say("hang", "nem szól a zene");
  await soundIs(false);

  const titleBar = () => pixels(page, [0.02, 0.005, 0.1, 0.02]);
  const uncovered = await titleBar();
  for (const [close, left] of [
    [() => page.keyboard.press("v"), "félkészv"],
    [() => page.keyboard.press("Space"), "félkész "],
    [() => page.keyboard.press("Escape"), "félkész"],
    [async () => page.mouse.click(...(await pointAt(page, 0.75, 0.7))), "félkész"],
  ]) {
    await say("térkép", /térkép/);
    await expect.poll(titleBar, SOON).not.toBe(uncovered);
    await field.evaluate((input) => input.setRangeText("félkész", 0, 0, "end"));
    await close();
    await expect.poll(titleBar, SOON).toBe(uncovered);
    expect(await field.inputValue()).toBe(left);
    await selected(1);
  }
  await page.getByRole("button", { name: "Olvasás" }).click();
  const maps = page.getByRole("log").getByRole("img");
  expect(await maps.count()).toBeGreaterThanOrEqual(4);
  const colours = (map) => new Set(map.getContext("2d").getImageData(0, 0, map.width, map.height).data).size;
  expect(await maps.last().evaluate(colours)).toBeGreaterThan(10);
  await reload();
  await soundIs(false);
});

test("babo play --web serves it on loopback, and an export plays and saves from the disk", async () => {
  const env = { ...process.env, XDG_DATA_HOME: folderWith() };
  const serving = startBabo(["play", "proba", "--web", "--port", "0"], { env });
  await serving.prints("http://127.0.0.1:");
  const exported = pathToFileURL(join(folderWith(site), "index.html")).href;
  for (const address of [/http\S+/.exec(serving.output.stdout)[0], exported]) {
    const { say, autosavedAt, reload, shows } = await openTab(await newProfile(), address);
    await say("ny", "Ez itt a folyosó.");
    await autosavedAt("Folyosó");
    await reload();
    await shows(/folyosó.*Folytatod/s);
  }
});
