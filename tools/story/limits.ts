/** What the engine holds. Each is `MAX_NAME` in the engine; past one, the build names the limit and the figure. */
export const LIMITS = {
  rooms: 500,
  things: 1500,
  words: 10_000,
  characters: 64,
  inputLine: 250,
  pages: 4,
  /** Game ticks that scripted play runs on after a line, at most. */
  runOnTicks: 1800,
} as const;
