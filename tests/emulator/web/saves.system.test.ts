// The player's games in the browser: tabs, reloads, the dialog, and storage that fails.

import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { MemoryStore } from "../../../emulator/game/saves/memory-store.ts";
import { startStory } from "../../../emulator/game/start.ts";
import { buildStory } from "../../../tools/project/build.ts";
import { fileOfSave, renamedSave } from "../../../tools/saves/format.ts";
import { babo } from "../../cli/babo.ts";
import { folderWith } from "../../temporary-folder.ts";
import { publish, siteOf } from "./site.ts";
import { choose, newProfile, openTab, PHONE, SCREENSHOTS, SOON } from "./tabs.ts";

const proba = await buildStory("proba");
const SITE = publish("proba", await siteOf(proba));
const BABO = publish("babo", await siteOf(await buildStory("babo")));
const OFFER = /Folytatod/;
const SAVED = /Elmentettem/;

const newPlayer = async (device) => openTab(await newProfile(device), SITE);
const names = (rows) => rows.map((row) => /„(.*)”/.exec(row)[1]);
const listedIn = (text) => text.match(/^„.*perc\)$/gm);

/** The save that the game makes outside the browser after these sentences. */
async function saveMadeElsewhere(story, name, ...sentences) {
  const store = new MemoryStore();
  const game = await startStory(story, { host: { kind: "folder", store } });
  for (const sentence of [...sentences, `mentés ${name}`]) game.say(sentence);
  const file = fileOfSave((await buildStory(story)).storyKey, name);
  return { name: file, buffer: Buffer.from(store.read(file)) };
}
const inGarden = await saveMadeElsewhere("proba", "őszi", "k");

describe("playthroughs", () => {
  test.each([
    ["with Web Locks", () => {}],
    ["without them, as over plain HTTP", () => delete Navigator.prototype.locks],
  ])("two tabs that go on from one autosave each keep their own game, %s", async (_, prepare) => {
    const profile = await newProfile();
    await profile.addInitScript(prepare);
    const first = await openTab(profile, SITE);
    await first.say("ny", "folyosó");
    await first.autosavedAt("Folyosó");
    const second = await openTab(profile, SITE);
    await second.shows(OFFER);
    await second.say("ny", "Ez itt a terem");
    await second.autosavedAt("Terem");
    await second.autosavedAt("Folyosó");
    await first.say("k", "lőszoba");
    await first.autosavedAt("Előszoba");

    // A reload goes on with the tab's own game, and in the same autosave.
    await second.reload();
    await second.shows(/Ez itt a terem.*Folytatod/s);
    await first.reload();
    await first.say("k", "Ez itt a kert");
    await first.autosavedAt("Kert");
    await Promise.all([first.page.close(), second.page.close()]);

    const third = await openTab(profile, SITE);
    await third.shows(/Ez itt a kert.*Folytatod/s);
    const rows = await third.saves.list();
    expect(rows.map((row) => /Bilbó, (\S+)/.exec(row)[1]).sort()).toEqual(["Kert", "Terem"]);
    // Bringing the other game back destroys neither.
    await third.say(`betöltés ${names(rows.filter((row) => row.includes("Terem")))}`, "Betöltöttem");
    await third.setHidden(true);
    await third.saves.list();
    await third.reload();
    await third.shows(/Ez itt a terem.*Folytatod/s);
    expect((await third.saves.list()).join()).toContain("Kert");
  });

  test("an uploaded autosave and the running game's both outlast a reload", async () => {
    const giver = await newPlayer();
    await giver.say("k", "kert");
    const autosave = await giver.saves.download(`„${names(await giver.saves.list())}”`);
    await giver.page.close();
    const { say, saves, reload, shows } = await newPlayer();
    await say("ny", "folyosó");
    const [line] = await saves.upload(autosave);
    expect(line).toContain("a neve foglalt volt");
    await say("ny", "terem");
    await saves.list();
    await reload();
    await shows(/Ez itt a terem.*Folytatod/s);
    await say(/betöltés .*(?=\.$)/.exec(line)[0], /Betöltöttem.*Kert/);
    expect((await saves.list()).join()).toContain("Terem");
  });

  test("a sentence sent as the tab is hidden gets to the disk, with no frame to run in", async () => {
    const profile = await newProfile();
    const { page, autosavedAt } = await openTab(profile, SITE);
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
      document.querySelector("#sentence").value = "ny, ny";
      document.querySelector("#prompt").requestSubmit();
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await autosavedAt("");
    const next = await openTab(profile, SITE);
    await next.shows(/> ny, ny/);
    await next.say("igen", "Ez itt a terem");
  });

  test("a chapter jump outlasts a reload and a change of PC, and no key is lost to the change", async () => {
    const { page, say, shows, autosavedAt, reload, saves } = await openTab(await newProfile(), BABO);
    await say("fejezet 5", "5. fejezet");
    await autosavedAt("");
    await reload();
    await shows(OFFER);
    const [fifth] = await saves.list();
    await say("fejezet 7", "7. fejezet");
    // The sentence comes when one PC is off and the next is being built.
    await page.evaluate(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (...args) => {
        WebAssembly.instantiate = instantiate;
        document.querySelector("#sentence").value = "mentés hetedik";
        document.querySelector("#prompt").requestSubmit();
        return instantiate(...args);
      };
    });
    await choose(page, "Számítógép", "mono");
    await shows(/7\. fejezet.*Folytatod.*Elmentettem/s);
    const place = (row) => /– (.*) \(/.exec(row)[1];
    expect(place((await saves.list()).at(-1))).not.toBe(place(fifth));
  });

  test("two stories of one name on one origin share nothing", async () => {
    const story = (title) => ({
      "mese/story.ts": `import { character, room, story } from "babo/story";
        export const tale = story({ title: "${title}" });
        export const hall = room({ name: "szoba", text: "Ez itt a szoba." });
        export const anna = character({ name: "Anna", in: "hall", page: 1 });`,
    });
    const profile = await newProfile();
    for (const title of ["Egyik", "Másik"]) {
      const site = await siteOf(await buildStory(join(folderWith(story(title)), "mese")));
      const { say, saves, log } = await openTab(profile, publish(`mese-${title[0]}`, site));
      expect(await log()).not.toMatch(OFFER);
      expect([await saves.list(), await saves.list("transcript"), await saves.list("unusable")]).toEqual([[], [], []]);
      await say("napló", "NAPLO001");
      await say("mentés egy", SAVED);
    }
  });
});

describe("transcripts", () => {
  const echoes = ({ buffer }) => buffer.toString().match(/^> .*/gm);

  test("one is complete whenever it is fetched, and goes on after a reload and a change of PC", async () => {
    const { say, saves, reload, changePc } = await newPlayer();
    const typed = [];
    const play = async (sentence, answer) => {
      typed.push(`> ${sentence}`);
      await say(sentence, answer);
      const transcript = await saves.download("NAPLO001.TXT");
      expect(echoes(transcript)).toEqual(typed);
      expect(transcript.buffer.toString().split(typed.at(-1)).at(-1)).toMatch(answer);
    };
    await play("napló", "NAPLO001");
    await play("körökre", "Mostantól");
    await play("vedd fel a lámpát", "Felveszed");
    await play("szünet", /\n./);
    await play("pontszám", "nem jár pont");
    await reload();
    await play("tedd le a lámpát", "Leteszed");
    await changePc("vga");
    await play("ny", "folyosó");
    expect(await saves.list("transcript")).toEqual(["NAPLO001.TXT"]);
  });

  test("two tabs that go on with one do not write into the same file", async () => {
    const profile = await newProfile();
    const first = await openTab(profile, SITE);
    await first.say("napló", "NAPLO001");
    await first.say("ny", "folyosó");
    await first.saves.list();
    const second = await openTab(profile, SITE);
    await second.say("ny", "Ez itt a terem");
    await second.saves.list();
    await first.say("k", "lőszoba");
    await first.shows("NAPLO002");
    expect(echoes(await first.saves.download("NAPLO001.TXT"))).toEqual(["> napló", "> ny", "> ny"]);
    expect(echoes(await first.saves.download("NAPLO002.TXT"))).toContain("> k");
  });
});

describe("the dialog", () => {
  test("it has the game's own list, with another tab's saves, which the game finds too", async () => {
    const profile = await newProfile();
    const [one, other] = [await openTab(profile, SITE), await openTab(profile, SITE)];
    expect(await one.saves.list()).toEqual([]);
    await other.say("k, mentés <b>kerti</b>", SAVED);
    await other.autosavedAt("Kert");
    await one.say("ny, mentés benti", SAVED);
    const rows = await one.saves.list();
    expect(rows).toHaveLength(4);
    expect(rows).toContain("„<b>kerti</b>” – Bilbó, Kert (0 perc)");
    expect(listedIn(await one.say("mentések", "Így töltheted")).sort()).toEqual(rows.sort());
    await one.say("betöltés <b>kerti</b>", /Betöltöttem.*Kert/);
    await one.saves.remove("„benti”");
    await other.say("betöltés benti", "Nincs ilyen");
  });

  test("two different names are two saves, or the second is refused", async () => {
    const { say, saves } = await newPlayer();
    for (const name of ["vége!", "vége", "sárkány 🐉"]) await say(`mentés ${name}`, SAVED);
    const dragon = await saves.download("„sárkány *”");
    await say("mentés sárkány 💍", /Már van.*Válassz másik nevet/);
    expect(await saves.download("„sárkány *”")).toEqual(dragon);
    expect(names(await saves.list())).toEqual(expect.arrayContaining(["vége", "vége!"]));
  });

  test("a save goes to the terminal and back as the same file, under any file name", async () => {
    const { say, saves } = await newPlayer();
    expect(await saves.upload({ name: "őszi mentésem (1).sav", buffer: inGarden.buffer })).toEqual([
      "őszi mentésem (1).sav: feltöltve ezen a néven: „őszi”. Így töltheted be: betöltés őszi.",
    ]);
    expect(await saves.download("„őszi”")).toEqual(inGarden);
    await say("betöltés őszi", /Betöltöttem.*Kert/);
    await say("ny, mentés őszi", SAVED);
    const { name, buffer } = await saves.download("„őszi”");
    const folder = folderWith({ [name]: buffer });
    expect((await babo(["play", "proba", "--saves", folder], { input: "betöltés őszi\n" })).stdout).toContain(
      "Előszoba",
    );
    await say("mentés törlése őszi", "Töröltem");
    expect(names(await saves.list())).not.toContain("őszi");
  });

  test("no upload displaces a save, and each is told why it was refused or renamed", async () => {
    const { page, say, saves } = await newPlayer();
    await say("ny, mentés őszi", SAVED);
    const own = await saves.download("„őszi”");
    const lines = await saves.upload(
      { name: "idegen.sav", buffer: (await saveMadeElsewhere("kakas", "őszi")).buffer },
      { name: own.name, buffer: inGarden.buffer.subarray(0, 900) },
      { name: "kép.sav", buffer: Buffer.from("no save") },
      { name: "rossz.zip", buffer: Buffer.from(zipSync({ "A.SAV": inGarden.buffer })).subarray(0, 300) },
      { name: "üres.zip", buffer: Buffer.from(zipSync({ "mappa/.DS_Store": new Uint8Array(3) })) },
      { name: "saját.sav", buffer: own.buffer },
      { name: "kerti.sav", buffer: inGarden.buffer },
      { name: "NAPLO001.TXT", buffer: Buffer.from("egyik") },
      { name: "naplo001 (1).txt", buffer: Buffer.from("másik") },
    );
    expect(lines).toEqual([
      "3 fájl feltöltve, 1 már megvolt, 5 kimaradt.",
      "idegen.sav: nincs feltöltve, mert a mentés egy másik történethez tartozik.",
      `${own.name}: nincs feltöltve, mert sérült vagy csonka a mentés.`,
      "kép.sav: nincs feltöltve, mert ez nem a játék mentése, és a neve alapján nem is napló.",
      "rossz.zip: nincs feltöltve, mert sérült, vagy nem ZIP-fájl.",
      "üres.zip: nincs feltöltve, mert nincs benne mentés.",
      "kerti.sav: a neve foglalt volt, ezért ezt a nevet kapta: „őszi (2)”. Így töltheted be: betöltés őszi (2).",
      "NAPLO001.TXT: feltöltve ezen a néven: NAPLO001.TXT.",
      "naplo001 (1).txt: a neve foglalt volt, ezért ezt a nevet kapta: NAPLO002.TXT.",
      "saját.sav: már megvan, ezen a néven: „őszi”.",
    ]);
    await page.locator("#saves").evaluate((dialog) => dialog.showModal());
    await page.screenshot({ path: join(SCREENSHOTS, "saves.png") });
    await page.keyboard.press("Escape");
    await say("betöltés őszi (2)", /Betöltöttem.*Kert/);
    await say("betöltés őszi", /Betöltöttem.*Folyosó/);
  });

  test("500 saves and 500 transcripts are uploaded, listed, loaded, deleted and downloaded", async () => {
    const files = {};
    for (let number = 1; number <= 500; number++) {
      files[fileOfSave(proba.storyKey, `játék ${number}`)] = renamedSave(inGarden.buffer, `játék ${number}`);
      files[`NAPLO${String(number).padStart(3, "0")}.TXT`] = Buffer.from(`${number}. napló\n`.repeat(500));
    }
    const { page, say, saves } = await newPlayer(PHONE);
    const [summary] = await saves.upload({ name: "mind.zip", buffer: Buffer.from(zipSync(files)) });
    expect(summary).toBe("1000 fájl feltöltve, 0 már megvolt, 0 kimaradt.");
    const rows = await saves.list();
    expect(rows).toHaveLength(500);
    expect(await saves.list("transcript")).toHaveLength(500);
    await saves.within(() => page.screenshot({ path: join(SCREENSHOTS, "saves-phone.png") }));
    const overflow = await saves.within((dialog) => dialog.evaluate((box) => box.scrollWidth - box.clientWidth));
    expect(overflow).toBe(0);
    const all = await saves.downloadAll();
    const unpacked = Object.entries(unzipSync(all.buffer)).map(([name, bytes]) => [name, Buffer.from(bytes)]);
    expect(unpacked.filter(([name, bytes]) => files[name]?.equals(bytes))).toHaveLength(1000);

    expect(listedIn(await say("mentések", "Így töltheted"))).toEqual(rows);
    await say("betöltés játék 1", /Betöltöttem.*Kert/);
    await say("betöltés jatek 500", /Betöltöttem.*játék 500/);
    await say("napló", "NAPLO501");
    await say("mentés törlése játék 1", "Töröltem");
    await saves.remove("„játék 2”");
    await saves.remove("NAPLO007.TXT");
    expect(names(await saves.list()).filter((name) => name.startsWith("játék"))).toHaveLength(498);
    expect(await saves.list("transcript")).toHaveLength(500);
  });
});

describe("the browser's storage", () => {
  /** While `window.failure` is set, each write fails with a DOMException of that name. */
  async function playerWithFaults() {
    const profile = await newProfile();
    await profile.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        // A file's record comes last, so all the rest of the write has to be taken back.
        if (window.failure && this.name === "files") throw new DOMException("for the test", window.failure);
        return put.apply(this, args);
      };
    });
    const tab = await openTab(profile, SITE);
    return {
      ...tab,
      failWith: (name) => tab.page.evaluate((value) => Object.assign(window, { failure: value }) && 0, name),
    };
  }

  test("when it is full, the game says so at once, nothing is lost, and room can be made", async () => {
    const profile = await newProfile();
    const tools = await profile.newCDPSession(await profile.newPage());
    const setQuota = (quotaSize) =>
      tools.send("Storage.overrideQuotaForOrigin", { origin: new URL(SITE).origin, quotaSize });
    // Chromium counts down the room that it last saw, so the quota is set first and then filled.
    await setQuota(1_000_000);
    const { page, say, shows, saves, autosavedAt } = await openTab(profile, SITE);
    await say("ny, mentés őszi", SAVED);
    const before = await saves.list();
    const old = await saves.download("„őszi”");
    const filler = (size, number) => ({ name: `NAPLO${100 + number}.TXT`, buffer: randomBytes(size) });
    const sizes = [19, 18, 17, 16, 15, 14, 13, 12, 11, 10].flatMap((power) => [2 ** power, 2 ** power]);
    expect((await saves.upload(...sizes.map(filler))).join()).toContain("megtelt");
    await setQuota(1);

    await say("ny", "Ez itt a terem");
    await shows(/Nem sikerült az automatikus mentés.*böngésző/);
    expect(await say("mentés őszi", /Nem sikerült a mentés.*böngésző/)).not.toMatch(SAVED);
    expect((await saves.upload(inGarden))[0]).toContain("nincs feltöltve, mert megtelt a böngésző tárhelye");
    expect(await saves.list()).toEqual(before);
    expect(await saves.download("„őszi”")).toEqual(old);

    const asked = page.waitForEvent("dialog").then((question) => question.dismiss().then(() => question.message()));
    await choose(page, "Számítógép", "vga");
    expect(await asked).toContain("nem sikerült elmenteni");
    await expect.poll(() => page.getByLabel("Számítógép").inputValue(), SOON).toBe("svga");

    await saves.remove("NAPLO100.TXT");
    await setQuota(undefined);
    await say("nézz körül", "Ez itt a terem");
    await autosavedAt("Terem");
    await say("betöltés őszi", /Betöltöttem.*Folyosó/);
  });

  test("a write that fails half way leaves the old save, and is never called saved", async () => {
    const { say, saves, failWith } = await playerWithFaults();
    await say("ny, mentés őszi", SAVED);
    const before = await saves.download("„őszi”");
    for (const failure of ["UnknownError", "SecurityError", "QuotaExceededError"]) {
      await failWith(failure);
      expect(await say("mentés őszi", "Nem sikerült a mentés")).not.toMatch(SAVED);
    }
    expect(await saves.download("„őszi”")).toEqual(before);
    await failWith(undefined);
    await say("mentés őszi", SAVED);
  });

  test("a connection that is lost is opened again", async () => {
    const profile = await newProfile();
    await profile.addInitScript(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...args) {
        window.connection = this;
        return transaction.apply(this, args);
      };
    });
    const { page, say, saves } = await openTab(profile, SITE);
    await page.evaluate(() => window.connection.close());
    await say("mentés egy", SAVED);
    const tools = await profile.newCDPSession(page);
    await tools.send("Storage.clearDataForOrigin", { origin: new URL(SITE).origin, storageTypes: "indexeddb" });
    await say("mentés kettő", SAVED);
    expect(names(await saves.list()).filter((name) => !name.startsWith("automatikus"))).toEqual(["kettő"]);
  });

  test("if it is refused the page and the game say so, and a save can still be downloaded", async () => {
    const profile = await newProfile();
    await profile.addInitScript(() => {
      const get = () => {
        throw new DOMException("refused", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
    });
    const { page, say, saves, changePc, shows } = await openTab(profile, SITE);
    expect(await page.getByRole("alert").textContent()).toContain("nem engedi tárolni");
    await page.screenshot({ path: join(SCREENSHOTS, "warning.png") });
    await page.getByLabel("A figyelmeztetés bezárása").click();
    expect(await page.getByRole("alert").count()).toBe(0);
    await say("ny, mentés egy", /„egy”.*lap/s);
    expect((await saves.download("„egy”")).name).toBe(fileOfSave(proba.storyKey, "egy"));
    await changePc("vga");
    await shows(/folyosó.*Folytatod/s);
  });

  test.each([true, false])("it is asked to persist once there is a game, and may answer %s", async (answer) => {
    const profile = await newProfile();
    await profile.addInitScript((granted) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && granted;
      navigator.storage.persisted = async () => window.asked > 0 && granted;
    }, answer);
    const { page, say, saves } = await openTab(profile, SITE);
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await say("ny, mentés egy", SAVED);
    expect((await saves.within((dialog) => dialog.innerText())).includes("nem ígérte meg")).toBe(!answer);
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });
});
