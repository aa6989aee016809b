import { action } from "babo/story";

export const help = action({ command: ["súgó", "segítség", "help"] });

export const list_commands = action({ command: ["parancsok", "commands"] });

export const hint = action({ command: ["tipp", "tippek", "hint", "ötlet", "mit csináljak", "mit tegyek"] });

export const show_score = action({ command: ["pontszám", "pontok", "pont", "score"] });

export const map = action({ command: ["térkép", "map"] });
