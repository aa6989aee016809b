import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { makeSite } from "../../../cli/export/web.ts";
import { firmwareFiles } from "../../../emulator/pc/firmware.ts";
import { PACKAGE_ROOT } from "../../../tools/base/paths.ts";
import { findOnPath } from "../../../tools/dos/toolchain.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { babo, startBabo } from "../../cli/babo.ts";
import { folderWith } from "../../temporary-folder.ts";

const SOON = { timeout: 60_000, interval: 100 };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
const SCREENSHOTS = join(PACKAGE_ROOT, "build/screenshots");
const TITLE = "Próba <i>& $& más</i>";

const site = await makeSite({ ...(await buildStory("proba")), title: TITLE }, await firmwareFiles());
const server = createServer(({ url }, response) => {
  const name = /^\/some\/path\/([^?]*)/.exec(url)?.[1];
  const content = site[name === "" ? "index.html" : name];
  const type = { html: "html", js: "javascript", css: "css" }[(name || "html").split(".").pop()];
  response.writeHead(content ? 200 : 404, { "content-type": `text/${type}; charset=utf-8` }).end(content);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const SITE = `http://127.0.0.1:${server.address().port}/some/path/`;
const browser = await chromium.launch({ executablePath: findOnPath("chromium") ?? "chromium" });
mkdirSync(SCREENSHOTS, { recursive: true });
afterAll(async () => {
  await browser.close();
  server.close();
});

async function newProfile(device = DESKTOP) {
  const context = await browser.newContext(device);
  onTestFinished(() => context.close());
  return context;
}

/** Any error in the page, and any request that leaves the site, fails the test. */
async function openTab(context, address = SITE) {
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  const folder = new URL(".", address).href;
  page.on(
    "request",
    (request) => [folder, "blob:", "data:"].some((own) => request.url().startsWith(own)) || faults.push(request.url()),
  );
  onTestFinished(() => expect(faults).toEqual([]));
  await page.goto(address);
  const log = () => page.getByRole("log").textContent();
  const field = page.getByLabel("Mit teszel?");
  const say = async (sentence, answer) => {
    await field.fill(sentence);
    const before = await log();
    await field.press("Enter");
    // A load replaces the text.
    const gained = async () => (await log()).replace(before, "");
    if (answer) await expect.poll(gained, SOON).toMatch(answer);
  };
  const selected = (page_) =>
    expect.poll(() => page.getByRole("log").getAttribute("aria-label"), SOON).toBe(`${page_}. lap`);
  await expect.poll(() => field.isEnabled(), SOON).toBe(true);
  return { page, field, log, say, selected };
}

/** The pixels of a part of the canvas, given as shares of its size. */
const pixels = (page, [left, top, width, height]) =>
  page.evaluate(
    ([x, y, w, h]) => {
      const canvas = document.querySelector("canvas");
      const part = [x * canvas.width, y * canvas.height, w * canvas.width, h * canvas.height];
      return canvas
        .getContext("2d")
        .getImageData(...part)
        .data.reduce((hash, byte) => (hash * 31 + byte) | 0, 0);
    },
    [left, top, width, height],
  );

async function pointAt(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  return [box.x + x * box.width, box.y + y * box.height];
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

async function savesOf(page) {
  await page.getByRole("button", { name: "Mentések" }).click();
  return page.getByRole("listitem");
}

test("pasted lines are one line of sentences, and a paste of 100 KB is refused but can be fetched back", async () => {
  const { field, log, say } = await openTab(await newProfile());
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
  const { page, field, log, say, selected } = await openTab(await newProfile());
  expect([await page.title(), await page.locator("h1").textContent()]).toEqual([TITLE, TITLE]);
  await page.keyboard.type("vedd fel a gy");
  await page.keyboard.insertText("űrűt".normalize("NFD"));
  await page.keyboard.press("Enter");
  await expect.poll(log, SOON).toContain("Felveszed a gyűrűt.");
  await say("<b>félkövér</b>", "> <b>félkövér</b>");
  expect(await page.locator("#text b").count()).toBe(0);
  await field.press("ArrowUp");
  expect(await field.inputValue()).toBe("<b>félkövér</b>");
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
  await page.getByRole("button", { name: "2. ablak" }).click();
  await selected(2);
  await page.keyboard.press("F8");
  await selected(4);
  await page.getByRole("button", { name: "Teljes képernyő" }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null), SOON).toBe(true);
});

test.each([
  [390, 760],
  [360, 640],
  [740, 340],
])("a phone of %i×%i starts with one window and the text, and everything fits", async (width, height) => {
  const { page, say, selected } = await openTab(await newProfile({ ...PHONE, viewport: { width, height } }));
  expect((await page.locator("#text").boundingBox()).width).toBeGreaterThan(300);
  await say("ny", "Ez itt a folyosó.");
  await page.touchscreen.tap(...(await pointAt(page, 0.75, 0.7)));
  await say("k", /[Ee]lőszoba/);
  await selected(1);
  await page.screenshot({ path: join(SCREENSHOTS, `phone-${width}.png`) });
  const outside = await page.evaluate(() =>
    [...document.querySelectorAll("header > *, main :is(canvas, input, button)")]
      .map((element) => [element.outerHTML, element.getBoundingClientRect()])
      .filter(([, box]) => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight),
  );
  expect(outside).toEqual([]);
});

test("each PC plays, with its pixels enlarged by a whole factor", async () => {
  const { page, say } = await openTab(await newProfile());
  for (const [kind, height] of [
    ["vga", 200],
    ["mono", 400],
    ["svga", 480],
  ]) {
    await page.getByLabel("Számítógép").selectOption(kind);
    await expect
      .poll(() => page.locator("canvas").evaluate((canvas, rows) => canvas.height % rows, height), SOON)
      .toBe(0);
    await say("nézz körül", "Ez itt az előszoba.");
    await page.screenshot({ path: join(SCREENSHOTS, `${kind}.png`) });
  }
});

test("a hidden tab pauses the game", async () => {
  const { page, log, say } = await openTab(await newProfile());
  await say("vedd fel a lámpát, várj, vedd fel a kulcsot", "Felveszed a lámpát.");
  await setHidden(page, true);
  await page.waitForTimeout(6000);
  await setHidden(page, false);
  await page.waitForTimeout(100);
  expect(await log()).not.toContain("Felveszed a kulcsot.");
  await expect.poll(log, SOON).toContain("Felveszed a kulcsot.");
});

test("a save outlives its tab, and goes to DOS and back as the same file", async () => {
  const profile = await newProfile();
  const first = await openTab(profile);
  await first.say("vedd fel a lámpát", "Felveszed");
  await first.say("mentés őszi", /\n./);
  await first.page.close({ runBeforeUnload: true });

  const { page, say } = await openTab(profile);
  await say("betöltés őszi", /\n./);
  await say("tedd le a lámpát", "Leteszed a lámpát.");
  const downloading = page.waitForEvent("download");
  await (await savesOf(page)).filter({ hasText: "őszi" }).getByText("Letöltés").click();
  const download = await downloading;
  const file = join(folderWith(), download.suggestedFilename());
  await download.saveAs(file);
  const input = "betöltés őszi\ntedd le a lámpát\nvedd fel a kulcsot\nmentés őszi\n";
  expect((await babo(["play", "proba", "--saves", join(file, "..")], { input })).stdout).toContain(
    "Leteszed a lámpát.",
  );

  const other = await openTab(await newProfile());
  await savesOf(other.page);
  const upload = (name, buffer) =>
    other.page.getByLabel("Feltöltés").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
  await upload("KEP.SAV", Buffer.from("no save"));
  await other.page.getByText("ez nem a játék mentése").waitFor();
  await upload("őszi mentésem (1).sav", readFileSync(file));
  await other.page.getByText("feltöltve").waitFor();
  await other.page.screenshot({ path: join(SCREENSHOTS, "saves.png") });
  await other.page.getByText("Bezárás").click();
  await other.say("betöltés őszi", /\n./);
  await other.say("tedd le a kulcsot", "Leteszed a kulcsot.");
});

test("two tabs that save under one name lose neither game", async () => {
  const profile = await newProfile();
  const tabs = [await openTab(profile), await openTab(profile)];
  for (const [index, thing] of ["lámpát", "kulcsot"].entries()) {
    await tabs[index].say(`vedd fel a ${thing}`, "Felveszed");
    await tabs[index].say("mentés közös", /\n./);
  }
  const { page, say } = tabs[1];
  await page.getByRole("alert").getByText("félretettük").waitFor();
  const versions = (await savesOf(page)).filter({ hasText: "közös" });
  await versions.getByText("Visszaállítás").click();
  expect(await versions.count()).toBe(2);
  await page.getByText("Bezárás").click();
  await say("betöltés közös", /\n./);
  await say("tedd le a lámpát", "Leteszed a lámpát.");
});

test("a reload loses nothing, even unsaved", async () => {
  const { page, say, log } = await openTab(await newProfile());
  await say("vedd fel a lámpát", "Felveszed");
  await page.reload();
  await say("igen", /\n./);
  await say("tedd le a lámpát", "Leteszed a lámpát.");
  expect((await log()).match(/^> .*/gm)).toEqual(["> vedd fel a lámpát", "> igen", "> tedd le a lámpát"]);
});

test("kiosztás does not scramble what the text field sends", async () => {
  const { say } = await openTab(await newProfile());
  await say("kiosztás", /\n./);
  await say("nézz körül", "Ez itt az előszoba.");
});

test("a transcript has each line once, though its tab was hidden meanwhile", async () => {
  const { page, say } = await openTab(await newProfile());
  // With the clock stopped, the next lines wait to be written.
  await say("napló", "NAPLO001");
  await say("szünet", /\n./);
  await say("pontszám", "nem jár pont");
  await setHidden(page, true);
  await setHidden(page, false);
  await say("napló ki", "NAPLO001");
  const downloading = page.waitForEvent("download");
  await (await savesOf(page)).filter({ hasText: "NAPLO001" }).getByText("Letöltés").click();
  const echoes = readFileSync(await (await downloading).path(), "utf8").match(/^> .*/gm);
  expect(echoes).toEqual(["> napló", "> szünet", "> pontszám", "> napló ki"]);
});

test("if storage is refused the page says so, and a save can still be downloaded", async () => {
  const profile = await newProfile();
  await profile.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    }),
  );
  const { page, say } = await openTab(profile);
  expect(await page.getByRole("alert").textContent()).toContain("nem engedi tárolni");
  await say("mentés egy", /\n./);
  await (await savesOf(page)).filter({ hasText: "egy" }).getByText("Letöltés").waitFor();
});

test("A babó's tunes sound, unless the button has turned the sound off", async () => {
  const profile = await newProfile();
  await profile.addInitScript(() => {
    window.scheduled = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (value, time) {
      window.scheduled.push(value);
      return setValueAtTime.call(this, value, time);
    };
  });
  const folder = folderWith(await makeSite(await buildStory("babo"), await firmwareFiles()));
  const { page, say } = await openTab(profile, pathToFileURL(join(folder, "index.html")).href);
  const notes = () => page.evaluate(() => window.scheduled.filter((value) => value > 1).map(Math.round));
  await page.getByRole("button", { name: "Hang" }).click();
  await say("hang be", "szól a zene");
  await page.waitForTimeout(3000);
  expect(await notes()).toEqual([]);
  await page.getByRole("button", { name: "Hang" }).click();
  await say("hang be", "szól a zene");
  await expect.poll(notes, SOON).toEqual(expect.arrayContaining([523, 659, 784]));
  await expect.poll(() => page.evaluate(() => window.scheduled.at(-1)), SOON).toBe(0);
});

test("babo play --web serves it on loopback, and an export plays from the disk", async () => {
  const serving = startBabo(["play", "proba", "--web", "--port", "0"]);
  await serving.prints("http://127.0.0.1:");
  const exported = pathToFileURL(join(folderWith(site), "index.html")).href;
  for (const address of [/http\S+/.exec(serving.output.stdout)[0], exported]) {
    const { say } = await openTab(await newProfile(), address);
    await say("ny", "Ez itt a folyosó.");
  }
});
