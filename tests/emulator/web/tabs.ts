// Chromium, with a player at its tabs.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../../tools/base/paths.ts";
import { findOnPath } from "../../../tools/dos/toolchain.ts";
import { readSaveHeader } from "../../../tools/saves/format.ts";

export const SOON = { timeout: 60_000, interval: 100 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Cheaper to draw. */
const SMALL_DESKTOP = { viewport: { width: 700, height: 520 } };
export const PHONE = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const SCREENSHOTS = join(PACKAGE_ROOT, "build/screenshots");

const browser = await chromium.launch({ executablePath: findOnPath("chromium") ?? "chromium" });
mkdirSync(SCREENSHOTS, { recursive: true });
afterAll(() => browser.close());

export async function newProfile(device = SMALL_DESKTOP) {
  const context = await browser.newContext({ locale: "hu", ...device });
  context.setDefaultTimeout(SOON.timeout);
  onTestFinished(() => context.close());
  return context;
}

/** Any error in the page, and any request that leaves the site, fails the test. */
export async function openTab(context, address) {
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
  const shows = (text) => expect.poll(log, SOON).toMatch(text);
  const field = page.locator("#sentence");
  /** Gives the text that it brought. */
  const say = async (sentence, answer) => {
    // A tab behind another gets a frame a second.
    await page.bringToFront();
    await field.fill(sentence);
    const before = await log();
    await field.press("Enter");
    // A load replaces the text.
    const gained = async () => (await log()).replace(before, "");
    if (answer) await expect.poll(gained, SOON).toMatch(answer);
    return gained();
  };
  const selected = (number) =>
    expect.poll(() => page.getByRole("log").getAttribute("data-page"), SOON).toBe(String(number));
  const reload = async () => {
    await page.bringToFront();
    await page.reload();
    await shows(/./);
  };
  const changePc = async (kind) => {
    const oldText = await page.getByRole("log").locator("p").first().elementHandle();
    await choose(page, "Számítógép", kind);
    await page.waitForFunction((paragraph) => !paragraph.isConnected, oldText);
    await shows(/./);
  };
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  /** Waits until the database has an autosave there, without the page's help. */
  const autosavedAt = (place) =>
    expect
      .poll(async () => (await storedSaves(page)).map((save) => `${save.name}: ${save.place}`), SOON)
      .toContainEqual(expect.stringMatching(`^automatikus.*${place}$`));
  await shows(/./);
  return { page, field, log, shows, say, selected, reload, changePc, setHidden, autosavedAt, saves: dialogOf(page) };
}

/** In the dialog of settings. */
export async function choose(page, label, option) {
  await page.locator("#open-settings").click();
  await page.getByLabel(label, { exact: true }).selectOption(option);
  await page.locator("#settings form button").click();
}

/** Each of these opens the dialog, does one thing, and closes it. */
function dialogOf(page) {
  const dialog = page.locator("dialog#saves");
  const idle = () => page.locator("dialog[aria-busy=false]").waitFor();
  const within = async (action) => {
    await page.bringToFront();
    await page.locator("#open-saves").click();
    await idle();
    const result = await action(dialog);
    await idle();
    await dialog.locator("form button").click();
    return result;
  };
  const fetchBy = async (button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  };
  const button = (label) => dialog.getByLabel(label, { exact: true });
  return {
    within,
    /** `kind` is "save", "transcript" or "unusable". */
    list: (kind = "save") => within(() => dialog.locator(`#${kind}-list li p`).allTextContents()),
    download: (name) => within(() => fetchBy(button(`Letöltés: ${name}`))),
    downloadAll: () => within(() => fetchBy(dialog.getByText("Az összes letöltése"))),
    remove: (name) =>
      within(async () => {
        page.once("dialog", (question) => question.accept());
        await button(`Törlés: ${name}`).click();
        await dialog.getByText(`${name}: törölve.`).waitFor();
      }),
    /** Gives the lines that tell the outcome. */
    upload: (...files) =>
      within(async () => {
        const [chooser] = await Promise.all([page.waitForEvent("filechooser"), dialog.getByText("Feltöltés…").click()]);
        await chooser.setFiles(files.map((file) => ({ ...file, mimeType: "application/octet-stream" })));
        await dialog.locator("#save-note p").first().waitFor();
        return dialog.locator("#save-note p").allTextContents();
      }),
  };
}

async function storedSaves(page) {
  const starts = await page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await resultOf(indexedDB.open(name));
    const parts = await resultOf(database.transaction("parts").objectStore("parts").getAll());
    database.close();
    return parts.map((part) => [...part.subarray(0, 200)]);
  });
  return starts.flatMap((start) => readSaveHeader(Uint8Array.from(start)) ?? []);
}
