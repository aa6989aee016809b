// The sentences that the web page makes of taps. Each is one that the library understands.

import type { TapWords } from "../../language/web-words.ts";

const LOOSE = ["thing", "carried"] as const;
const AROUND = ["thing", "scenery"] as const;
const THINGS = [...LOOSE, "scenery"] as const;
const ANY = [...THINGS, "person"] as const;

export const TAP_WORDS: TapWords = {
  forms: ["name"],
  articles: [
    { before: "^\\p{Lu}", article: "" },
    { before: "", article: "the " },
  ],
  commands: ["look", "inventory", "wait", "map", "hint", "yes", "no", "save"],
  verbs: [
    { label: "examine", says: "examine {name}", kinds: ANY },
    { label: "take", says: "take {name}", kinds: AROUND },
    { label: "drop", says: "drop {name}", kinds: ["carried"] },
    { label: "give to…", says: "give {name} to", rest: "{name}", kinds: ["carried"] },
    { label: "show to…", says: "show {name} to", rest: "{name}", kinds: ["carried"] },
    { label: "put on…", says: "put {name} on", rest: "{name}", kinds: ["carried"] },
    { label: "put in…", says: "put {name} in", rest: "{name}", kinds: ["carried"] },
    { label: "open", says: "open {name}", kinds: THINGS },
    { label: "close", says: "close {name}", kinds: THINGS },
    { label: "read", says: "read {name}", kinds: THINGS },
    { label: "search", says: "search {name}", kinds: AROUND },
    { label: "knock", says: "knock on {name}", kinds: AROUND },
    { label: "pull", says: "pull {name}", kinds: AROUND },
    { label: "push", says: "push {name}", kinds: AROUND },
    { label: "enter", says: "enter {name}", kinds: AROUND },
    { label: "climb", says: "climb {name}", kinds: AROUND },
    { label: "light", says: "light {name}", kinds: LOOSE },
    { label: "fill", says: "fill {name}", kinds: LOOSE },
    { label: "eat", says: "eat {name}", kinds: LOOSE },
    { label: "drink", says: "drink from {name}", kinds: THINGS },
    { label: "wear", says: "wear {name}", kinds: ["carried"] },
    { label: "talk", says: "talk to {name}", kinds: ["person"] },
    { label: "ask about…", says: "ask {name} about", rest: "{name}", kinds: ["person"] },
    { label: "tell to…", says: "{name},", isUnfinished: true, kinds: ["person"] },
    { label: "follow", says: "follow {name}", kinds: ["person"] },
    { label: "become", says: "become {name}", kinds: ["person"] },
    { label: "attack", says: "attack {name}", kinds: ["person"] },
  ],
};
