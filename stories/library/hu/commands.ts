import { sentences } from "babo/story";

export const help = sentences({ command: ["súgó", "segítség", "help"] });

export const list_commands = sentences({ command: ["parancsok", "commands"] });

export const hint = sentences({ command: ["tipp", "tippek", "hint", "ötlet", "mit csináljak", "mit tegyek"] });

export const show_score = sentences({ command: ["pontszám", "pontok", "pont", "score"] });

export const map = sentences({ command: ["térkép", "map"] });
