export type { WordClass } from "../../language/words.ts";
