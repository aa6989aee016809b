// What the page says while it runs. The rest of its words are in page.html.

import { TRANSCRIPT_FILE } from "../../../tools/saves/format.ts";
import type { ListedSave } from "../../game/saves/catalogue.ts";
import type { StoreProblem } from "../../game/saves/store.ts";
import type { Upload } from "../saves/transfer.ts";

const STORE_PROBLEMS: Readonly<Record<StoreProblem, string>> = {
  full: "megtelt a böngésző tárhelye. Törölj néhány mentést vagy naplót, vagy szabadíts fel helyet a gépen",
  denied: "a böngésző nem engedi használni a tárhelyét. Engedélyezd ennek az oldalnak az adatok tárolását",
  failed: "hibát jelzett a böngésző tárhelye. Próbáld meg újra",
  taken: "egy másik lap éppen ugyanezt a fájlt írta. Próbáld meg újra",
};

const quoted = (name: string): string => `„${name}”`;

function uploadOutcome(upload: Upload, maxMegabytes: number): string {
  if ("file" in upload) {
    const { outcome, name, file } = upload;
    const isTranscript = TRANSCRIPT_FILE.test(file);
    const called = `ezen a néven: ${isTranscript ? name : quoted(name)}`;
    const howToLoad = isTranscript ? "" : `. Így nyithatod meg: betöltés ${name}`;
    if (outcome === "present") return `már megvan, ${called}`;
    return `${outcome === "renamed" ? "a neve foglalt volt, ezért " : ""}feltöltve ${called}${howToLoad}`;
  }
  const reasons = {
    notASave: "ez nem a játék mentése",
    damaged: "sérült vagy csonka a mentés",
    foreign: "a mentés egy másik történethez tartozik",
    newer: "a mentés a játék újabb változatával készült",
    tooBig: `túl nagy, a határ ${maxMegabytes} MB`,
    badZip: "sérült, vagy nem ZIP-fájl",
    emptyZip: "nincs benne mentés",
    unreadable: "a böngésző nem tudja elolvasni",
    ...STORE_PROBLEMS,
  };
  return `nincs feltöltve, mert ${reasons[upload.outcome]}`;
}

export const TEXTS = {
  storageRefused:
    "A böngésző nem engedi tárolni a mentéseket, így azok a lap bezárásakor vagy újratöltésekor elvesznek. " +
    "A Mentések gombbal letöltheted őket.",
  takeoverFailed: (problem: StoreProblem): string =>
    `A korábbi mentéseid megvannak, de nem sikerült mindet áthozni, mert ${STORE_PROBLEMS[problem]}. ` +
    "A többi az oldal újratöltésekor következik.",
  confirmRestart: "A játékot nem sikerült elmenteni, így a legutóbbi lépéseid elvesznek. Mégis számítógépet váltasz?",
  failed: (reason: string): string => `A játék hiba miatt leállt: ${reason}`,
  page: (number: number): string => `${number}. lap`,

  // The dialog
  quoted,
  saveDetails: ({ place, minutes }: ListedSave): string => ` – ${place} (${minutes} perc)`,
  size: (bytes: number): string => `${Math.ceil(bytes / 1024)} KB`,
  zipName: (story: string): string => `${story}-mentesek.zip`,
  lostWithTab: "Ezek a fájlok a lap bezárásakor vagy újratöltésekor elvesznek. Töltsd le, amit meg akarsz tartani.",
  notPersistent:
    "A böngésző nem ígérte meg, hogy megőrzi ezeket a fájlokat: ha fogy a hely, vagy sokáig nem jársz itt, " +
    "törölheti őket. Ami fontos, azt töltsd le.",
  download: "Letöltés",
  remove: "Törlés",
  confirmRemove: (name: string): string => `Végleg törlöd ezt: ${name}?`,
  removed: (name: string): string => `${name}: törölve.`,
  gone: (name: string): string => `${name}: ezt időközben törölték.`,
  storeFailed: (problem: StoreProblem): string => `Nem sikerült, mert ${STORE_PROBLEMS[problem]}.`,
  uploaded: (upload: Upload, maxMegabytes: number): string =>
    `${upload.source}: ${uploadOutcome(upload, maxMegabytes)}.`,
  uploading: (count: number): string => `Eddig ${count} fájl…`,
  uploadSummary: (stored: number, refused: number): string =>
    `${stored} fájl a helyén van${refused > 0 ? `, ${refused} kimaradt` : ""}.`,
} as const;
