import { UserError } from "../base/errors.ts";

/** What the engine holds. Each is `MAX_NAME` in the engine; past one, the build names the limit and the figure. */
export const LIMITS = {
  rooms: 500,
  things: 1500,
  words: 10_000,
  characters: 64,
  heroes: 16,
  actions: 250,
  flags: 48,
  /** Cases, prepositions and the like, which a language brings. */
  relations: 250,
  relationSets: 255,
  /** A text's number leaves the top bit of a word free, and those that are typed come last. */
  texts: 32_750,
  proseBytes: 1024 * 1024,
  scriptBytes: 256 * 1024,
  tableBytes: 0xffff,
  inputLine: 250,
  /** The orders of all who are no heroes share the room of so many whole lines. */
  sharedQueues: 8,
  /** Typed texts that rules can keep at a time. */
  keptTexts: 16,
  pages: 4,
  /** Game ticks that scripted play runs on after a line, at most. */
  runOnTicks: 1800,
  /** Bytes of its unprinted text that piped play prints when a page is selected. */
  backlog: 4096,
} as const;

/** What a limit counts, where its name does not say it. */
const COUNTED: Partial<Record<keyof typeof LIMITS, string>> = {
  relationSets: "different sets of relations in its usages",
  proseBytes: "bytes of compressed text",
  scriptBytes: "bytes of compiled scripts",
  tableBytes: "bytes of Lua tables",
};

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  throw new UserError(`the story has ${count} ${COUNTED[what] ?? what}; the engine holds ${LIMITS[what]}`);
}
