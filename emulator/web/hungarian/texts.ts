// What the page says while it runs. The rest of its words are in page.html.

export const TEXTS = {
  storageRefused:
    "A böngésző nem engedi tárolni a mentéseket, így azok a lap bezárásakor elvesznek. " +
    "A Mentések gombbal letöltheted őket.",
  failed: (reason: string): string => `A játék hiba miatt leállt: ${reason}`,
  page: (number: number): string => `${number}. lap`,
  noSaves: "Még nincs mentés.",
  download: "Letöltés",
  remove: "Törlés",
  confirmRemove: (name: string): string => `Végleg törlöd ezt: ${name}?`,
  bringBack: "Visszaállítás",
  setAside: "félretett változat",
  uploaded: (name: string): string => `${name}: feltöltve. A betöltés paranccsal nyithatod meg.`,
  notASave: (name: string): string => `${name}: ez nem a játék mentése.`,
  floppyFull: (name: string): string => `${name} nem fér a lemezre. Törölj néhány mentést.`,
  twoVersions: "Ezen a néven már volt egy másik mentés. Azt félretettük; a Mentések között megtalálod.",
} as const;
