// The page takes over what release 0.1.0 left in local storage.
//
// The fixture is all that the released site of Próba wrote there, and is never made again. One visit kept a transcript
// and saved „gyűrűs” and „csonka”. Then two tabs each began a new game and saved „közös”, the first with the lamp, the
// second with the key and in the corridor. Last, „csonka” cut short and another story's save were uploaded.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { buildStory } from "../../../tools/project/build.ts";
import { fileOfSave } from "../../../tools/saves/format.ts";
import { publish, siteOf } from "./site.ts";
import { newProfile, openTab } from "./tabs.ts";

const proba = await buildStory("proba");
const SITE = publish("proba", await siteOf(proba));
const BLANK = publish("blank", { "index.html": "" });
const RELEASED = JSON.parse(readFileSync(new URL("fixtures/local-storage.json", import.meta.url), "utf8"));
const keyOf = (file) => `babo/PROBA/saves/${file}`;
const fileOf = (name) => fileOfSave(proba.storyKey, name);
const bytesOf = (file) => Buffer.from(JSON.parse(RELEASED[keyOf(file)]).data, "base64");
const SAVES = [
  "„automatikus (2)” – Bilbó, Előszoba (0 perc)",
  "„automatikus” – Bilbó, Folyosó (0 perc)",
  "„csonka” – Bilbó, Előszoba (0 perc)",
  "„előző” – Bilbó, Előszoba (0 perc)",
  "„gyűrűs” – Bilbó, Előszoba (0 perc)",
  "„közös (2)” – Bilbó, Előszoba (0 perc)",
  "„közös” – Bilbó, Folyosó (0 perc)",
];

async function profileWith(entries) {
  const profile = await newProfile();
  const page = await profile.newPage();
  await page.goto(BLANK);
  await page.evaluate((all) => Object.entries(all).map((entry) => localStorage.setItem(...entry)), entries);
  await page.close();
  return profile;
}

test("every game is there and loads, the autosave is offered, and what is deleted stays so", async () => {
  const { say, shows, saves, reload } = await openTab(await profileWith(RELEASED), SITE);
  await shows(/Ez itt a folyosó.*Folytatod/s);
  expect((await saves.list()).sort()).toEqual(SAVES);
  expect((await saves.download("NAPLO001.TXT")).buffer).toEqual(bytesOf("NAPLO001.TXT"));
  expect(await saves.download("„előző”")).toEqual({ name: fileOf("előző"), buffer: bytesOf(fileOf("előző")) });
  const [cutShort] = await saves.list("unusable");
  expect((await saves.download(cutShort)).buffer).toEqual(bytesOf(fileOf("csonka")));
  expect((await saves.upload(await saves.downloadAll())).filter((line) => line.includes("feltöltve ezen"))).toEqual([]);
  const carried = { előző: "gyűrű", csonka: "gyűrű", "automatikus (2)": "lámpa", "közös (2)": "lámpa", közös: "kulcs" };
  for (const [name, thing] of Object.entries(carried)) {
    await say(`betöltés ${name}`, `Betöltöttem: „${name}”`);
    await say("leltár", `Nálad egy ${thing} van.`);
  }

  for (const name of ["„gyűrűs”", "NAPLO001.TXT", cutShort]) await saves.remove(name);
  await reload();
  expect((await saves.list()).join()).not.toContain("gyűrűs");
  expect([await saves.list("transcript"), await saves.list("unusable")]).toEqual([[], []]);
});

test("two tabs that take over at once copy each file once", async () => {
  const profile = await profileWith(RELEASED);
  for (const { saves } of await Promise.all([openTab(profile, SITE), openTab(profile, SITE)])) {
    expect((await saves.list()).sort()).toEqual(SAVES);
  }
});

test("a takeover that is cut short says so, and the next visit finishes it", async () => {
  const profile = await profileWith(RELEASED);
  await profile.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    let left = sessionStorage.failed ? Number.POSITIVE_INFINITY : 3;
    sessionStorage.failed = true;
    IDBObjectStore.prototype.put = function (...args) {
      if (this.name === "done" && left-- <= 0) throw new DOMException("for the test", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  const { page, saves, reload } = await openTab(profile, SITE);
  expect(await page.getByRole("alert").textContent()).toContain("nem sikerült mindet áthozni");
  expect((await saves.list()).length).toBeLessThan(4);
  await reload();
  expect((await saves.list()).sort()).toEqual(SAVES);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a save that never got its name, and an entry that makes no sense, are kept too", async () => {
  const file = fileOf("gyűrűs");
  const entries = {
    [keyOf(file.replace("SAV", "NEW"))]: RELEASED[keyOf(file)],
    [keyOf("0BADF00D.SAV")]: '{"file":"0B',
  };
  const { say, saves } = await openTab(await profileWith(entries), SITE);
  expect((await saves.download("0BADF00D.BAD")).buffer.toString()).toBe('{"file":"0B');
  await say("betöltés gyűrűs", "Betöltöttem");
});
