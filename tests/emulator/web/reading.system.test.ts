import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildEditions } from "../../../tools/project/build.ts";
import { publish, siteOf } from "./site.ts";
import { choose, DESKTOP, newProfile, openTab, PHONE, SCREENSHOTS, SOON } from "./tabs.ts";

const SITE = publish("reading", await siteOf(...(await buildEditions("proba"))));
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const phone = (more = {}) => newProfile({ ...PHONE, deviceScaleFactor: 1, ...more });

async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const found = await page.evaluate(async () => (await window.axe.run({ preload: false })).violations);
  return found.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Whether all of it is within the page's pane and the screen. */
const isInView = (element) =>
  element.evaluate((it) => {
    const [box, pane] = [it, it.closest(".page") ?? document.body].map((each) => each.getBoundingClientRect());
    return box.top >= pane.top - 1 && box.bottom <= Math.min(pane.bottom, innerHeight) + 1;
  });

const tapper =
  (page) =>
  async (...labels) => {
    for (const name of labels) await page.locator("#tray").getByRole("button", { name, exact: true }).tap();
  };

test("a phone opens on the reading view, and is played by taps alone", async () => {
  const { page, field, shows, selected } = await openTab(await phone(), SITE);
  const tap = tapper(page);
  expect(await page.locator("#screen").isVisible()).toBe(false);
  expect(await page.getByRole("log").getByRole("heading").allInnerTexts()).toContain("Előszoba");
  await tap("lámpa", "vedd fel");
  await shows(/> vedd fel a lámpát\nFelveszed a lámpát\./);
  await page.locator("#things .carried").waitFor();
  await tap("lámpa", "add oda…", "Thorin");
  await shows(/> add oda a lámpát Thorinnak\n.*Thorinnak/);
  await tap("Gandalf", "szólj neki…", "gyűrű", "vedd fel");
  await shows("> Gandalf, vedd fel a gyűrűt");
  await tap("nyugatra");
  await shows("Ez itt a folyosó.");
  expect(await page.evaluate(() => document.activeElement.id)).not.toBe("sentence");

  await page.getByRole("button", { name: /^Thorin – Előszoba/ }).tap();
  await selected(2);
  expect(await page.getByRole("log").getAttribute("aria-label")).toBe("Thorin – Előszoba");
  expect(await field.getAttribute("aria-label")).toBe("Thorin: Mit teszel?");
  await field.fill("vizsgáld meg a LAM");
  await tap("lámpát");
  expect(await field.inputValue()).toBe("vizsgáld meg a lámpát ");
  await tap("mégse");
  await field.fill("add a lámpát");
  await tap("Bombur", "Bomburnak");
  expect(await field.inputValue()).toBe("add a lámpát Bomburnak ");
  await page.screenshot({ path: join(SCREENSHOTS, "phone.png") });
  expect(await violations(page)).toEqual([]);
});

test("on a phone all fits and is big enough, and the answer stays in view with the keyboard up", async () => {
  const { page, field, say, shows } = await openTab(await phone({ locale: "en", colorScheme: "dark" }), SITE);
  const log = page.getByRole("log");
  await tapper(page)("lamp", "take");
  await shows("> take the lamp");
  for (const [width, height] of [
    [740, 340],
    [320, 568],
    [390, 760],
  ]) {
    await page.setViewportSize({ width, height });
    const misfits = () =>
      page.evaluate(() =>
        [...document.querySelectorAll(":is(header, main) :is(button, input)")]
          .filter((it) => it.checkVisibility())
          .map((it) => [it, it.getBoundingClientRect()])
          .filter(([it, { width, height, right, bottom }]) => {
            const isOutside = bottom > innerHeight || (right > innerWidth && !it.closest("#tray section, #heroes"));
            return isOutside || width < 44 || height < 44;
          })
          .map(([it]) => it.outerHTML),
      );
    await expect.poll(misfits, { timeout: 10_000 }).toEqual([]);
  }
  for (let times = 0; times < 3; times++) await say("look", "This is the hall.");
  await page.setViewportSize({ width: 390, height: 380 });
  await expect.poll(async () => (await log.boundingBox()).height, SOON).toBeLessThan(380);
  await expect.poll(() => isInView(log.locator("p").last()), SOON).toBe(true);
  expect((await log.boundingBox()).height).toBeGreaterThan(250);
  expect(await isInView(field)).toBe(true);

  // One who has gone back is left there, until he sends a sentence.
  await log.evaluate((it) => it.scrollBy(0, -300));
  await page.getByRole("button", { name: "More" }).waitFor();
  await say("inventory", "lamp");
  expect(await isInView(log.locator("p").last())).toBe(true);
  await page.screenshot({ path: join(SCREENSHOTS, "phone-keyboard.png") });
  expect(await violations(page)).toEqual([]);
});

test("on a desktop each group has a pane, every key works, and the settings are remembered", async () => {
  const { page, field, log, say, shows, selected, reload, changePc } = await openTab(await newProfile(DESKTOP), SITE);
  const panes = () => page.locator(".page:visible").evaluateAll((all) => all.map((it) => it.ariaLabel).sort());
  const style = (name) => page.getByRole("log").evaluate((it, key) => getComputedStyle(it)[key], name);
  expect(await violations(page)).toEqual([]);
  await page.getByRole("button", { name: "Olvasás" }).click();
  // The button has left the focus in the field.
  await page.keyboard.type("vedd fel a lám");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows("> vedd fel a lámpát\nFelveszed a lámpát.");
  await page.keyboard.type("félkész");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowDown");
  expect(await field.inputValue()).toBe("félkész");
  expect(await panes()).toEqual(["Balin – Kamra", "Bilbó – Előszoba"]);

  await page.getByRole("group", { name: "Balin – Kamra" }).click();
  await selected(3);
  await say("várj, várj, nézz körül");
  await page.keyboard.press("F5");
  await selected(1);
  await page.getByRole("button", { name: "Balin – Kamra: történt vele valami" }).waitFor();
  expect(await page.locator("#announcer").textContent()).toContain("Balin – Kamra: történt vele valami");
  await say("ny", "Ez itt a folyosó.");
  await expect.poll(panes, SOON).toHaveLength(3);
  await page.screenshot({ path: join(SCREENSHOTS, "reading.png") });
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("F2");
  expect(await panes()).toEqual(["Bilbó – Folyosó"]);

  await page.getByRole("button", { name: "keletre", exact: true }).press("Enter");
  await expect.poll(log, SOON).toMatch(/> keletre.*Előszoba/s);
  await page.locator("#things").getByRole("button", { name: "gyűrű" }).press("Enter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows("> vizsgáld meg a gyűrűt");

  const small = Number.parseFloat(await style("fontSize"));
  await choose(page, "Betűméret", "160");
  const top = () => page.getByRole("log").evaluate((it) => it.scrollTop);
  await page.keyboard.press("Control+Home");
  expect(await top()).toBe(0);
  await page.keyboard.press("PageDown");
  expect(await top()).toBeGreaterThan(300);
  await page.keyboard.press("PageUp");
  expect(await top()).toBe(0);

  await choose(page, "Színek", "dark");
  for (const open of [
    () => page.keyboard.press("F1"),
    () => page.locator("#open-settings").press("Enter"),
    () => page.locator("#open-saves").press("Enter"),
  ]) {
    await open();
    expect(await page.getByRole("dialog").innerText()).not.toMatch(/Alt\+|F9/);
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("Escape");
  }
  await changePc("vga");
  await reload();
  expect(Number.parseFloat(await style("fontSize"))).toBeCloseTo(1.6 * small, 1);
  expect([await style("colorScheme"), await page.getByLabel("Számítógép").inputValue()]).toEqual(["dark", "vga"]);
  expect(await panes()).toHaveLength(1);
});
