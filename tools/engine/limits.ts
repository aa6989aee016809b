import { UserError } from "../base/errors.ts";

/** What the engine holds. Each is `MAX_NAME` in the engine; past one, the build names the limit and the figure. */
export const LIMITS = {
  rooms: 500,
  things: 1500,
  words: 10_000,
  characters: 48,
  heroes: 16,
  actions: 250,
  inputLine: 250,
  pages: 4,
  /** Game ticks that scripted play runs on after a line, at most. */
  runOnTicks: 1800,
  /** Bytes of its unprinted text that piped play prints when a page is selected. */
  backlog: 4096,
} as const;

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[what]) throw new UserError(`the story has ${count} ${what}; the engine holds ${LIMITS[what]}`);
}
