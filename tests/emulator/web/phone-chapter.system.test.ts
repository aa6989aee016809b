import { join } from "node:path";
import { test } from "vitest";
import { buildEditions } from "../../../tools/project/build.ts";
import { publish, siteOf } from "./site.ts";
import { newProfile, openTab, PHONE, SCREENSHOTS } from "./tabs.ts";

const SITE = publish("phone-chapter", await siteOf(...(await buildEditions("babo"))));

test("A babó's first chapter is played on a phone with one typed sentence", async () => {
  const { page, shows, say, selected } = await openTab(await newProfile({ ...PHONE, deviceScaleFactor: 1 }), SITE);
  /** Commas part the taps. A tap waits for its button, and so for the step that brings it. */
  const tap = async (labels, answer) => {
    for (const name of labels.split(", ")) await page.locator("#tray").getByRole("button", { name, exact: true }).tap();
    await shows(answer);
  };
  const become = async (name, number) => {
    await page.getByRole("button", { name: new RegExp(`^${name}.* – `) }).tap();
    await selected(number);
  };

  await page.screenshot({ path: join(SCREENSHOTS, "phone-opening.png") });
  await tap("északra", "Faburkolatú");
  await tap("nyugatra, sámli, vedd fel", "Felveszed a sámlit");
  await tap("keletre, északra", "Szőnyeggel bélelt");
  await tap("nyugatra, fiók, nyisd ki, pipa, vedd fel", "Kiveszed a pipát");
  await tap("lúdtoll, vedd fel", "Leveszed a lúdtollat");
  await tap("keletre, délre", /Folyosó.*Előszoba[^>]*$/s);
  await tap("délre", /Előkert[^>]*$/);
  await tap("pipa, add oda…, Gandalf", "Te jó leszel");
  await become("Thorin", 2);
  await tap("északra", "Az ösvény sövények között");
  await tap("északra, zöld ajtó, kopogtasd meg", "Kopogsz");
  await become("Bilbó", 1);
  await tap("zöld ajtó, nyisd ki", "Kalácsot és sört");
  await page.screenshot({ path: join(SCREENSHOTS, "phone-party.png") });
  await tap("északnyugatra, lámpás, vedd fel", "Felveszed a lámpást");
  await tap("kancsó, vedd fel", "Felveszed a kancsót");
  await tap("lámpás, gyújtsd meg", "Meggyújtod");
  await tap("lefelé", "Hűvös, dohos");
  await tap("kancsó, töltsd meg", "Teletöltöd");
  await tap("felfelé, keletre", "Kolbászok");
  await tap("sámli, tedd le", "Leteszed");
  await tap("sámli, mássz fel", "Felmászol");
  await tap("kalács, vedd fel", "Leveszed a kalácsot");
  await tap("nyugatra, délkeletre", /Ebédlő[^>]*$/);
  await tap("kancsó, tedd rá…, asztal", "elismerő morgás");
  await tap("kalács, tedd rá…, asztal", "az aláírás hiányzik");
  await say("írd alá a szerződést", "Indulás a fogadóhoz");
  await tap("nyugatra, délre", /Előszoba[^>]*$/);
  await tap("délre", /Előkert[^>]*$/);
  await tap("délre", /Az ösvény sövények[^>]*$/);
  await tap("délre", /Púpos kőhíd[^>]*$/);
  await tap("keletre", "Vacsora három személyre");
  await page.screenshot({ path: join(SCREENSHOTS, "phone-chapter.png") });
}, 240_000);
