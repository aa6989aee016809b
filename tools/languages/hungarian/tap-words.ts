// The sentences that the web page makes of taps. Each is one that the library understands.

import type { TapWords } from "../../language/web-words.ts";

const LOOSE = ["thing", "carried"] as const;
const AROUND = ["thing", "scenery"] as const;
const THINGS = [...LOOSE, "scenery"] as const;
const ANY = [...THINGS, "person"] as const;

export const TAP_WORDS: TapWords = {
  forms: ["nom", "acc", "dat", "ins", "ill", "sub", "ela", "del", "all"],
  articles: [
    { before: "^\\p{Lu}", article: "" },
    { before: "^[aáeéiíoóöőuúüű]", article: "az " },
    { before: "", article: "a " },
  ],
  commands: ["nézz körül", "leltár", "várj", "térkép", "tipp", "igen", "nem", "mentés"],
  verbs: [
    { label: "vizsgáld meg", says: "vizsgáld meg {acc}", kinds: ANY },
    { label: "vedd fel", says: "vedd fel {acc}", kinds: AROUND },
    { label: "tedd le", says: "tedd le {acc}", kinds: ["carried"] },
    { label: "add oda…", says: "add oda {acc}", rest: "{dat}", kinds: ["carried"] },
    { label: "mutasd meg…", says: "mutasd meg {acc}", rest: "{dat}", kinds: ["carried"] },
    { label: "tedd rá…", says: "tedd {acc}", rest: "{sub}", kinds: ["carried"] },
    { label: "tedd bele…", says: "tedd {acc}", rest: "{ill}", kinds: ["carried"] },
    { label: "nyisd ki", says: "nyisd ki {acc}", kinds: THINGS },
    { label: "csukd be", says: "csukd be {acc}", kinds: THINGS },
    { label: "olvasd el", says: "olvasd el {acc}", kinds: THINGS },
    { label: "kutasd át", says: "kutasd át {acc}", kinds: AROUND },
    { label: "kopogtasd meg", says: "kopogtasd meg {acc}", kinds: AROUND },
    { label: "húzd meg", says: "húzd meg {acc}", kinds: AROUND },
    { label: "told meg", says: "told meg {acc}", kinds: AROUND },
    { label: "menj be", says: "menj be {ill}", kinds: AROUND },
    { label: "mássz fel", says: "mássz fel {sub}", kinds: AROUND },
    { label: "gyújtsd meg", says: "gyújtsd meg {acc}", kinds: LOOSE },
    { label: "töltsd meg", says: "töltsd meg {acc}", kinds: LOOSE },
    { label: "edd meg", says: "edd meg {acc}", kinds: LOOSE },
    { label: "igyál belőle", says: "igyál {ela}", kinds: THINGS },
    { label: "vedd magadra", says: "vedd magadra {acc}", kinds: ["carried"] },
    { label: "beszélj vele", says: "beszélj {ins}", kinds: ["person"] },
    { label: "kérdezd…", says: "kérdezd meg {acc}", rest: "{del}", kinds: ["person"] },
    { label: "szólj neki…", says: "{nom},", isUnfinished: true, kinds: ["person"] },
    { label: "kövesd", says: "kövesd {acc}", kinds: ["person"] },
    { label: "légy ő", says: "légy {nom}", kinds: ["person"] },
    { label: "támadd meg", says: "támadd meg {acc}", kinds: ["person"] },
  ],
};
