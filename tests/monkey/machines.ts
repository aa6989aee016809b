// The PCs that the monkey plays on. Each is started once, and put back to its start for every episode.

import { startOnSmallPc } from "../../bench/small-pc.ts";
import { startGame } from "../../emulator/game/start.ts";
import { memoryKb } from "../../tools/dos/budget.ts";
import { watchHealth } from "./health.ts";

/** By weight. The graphics modes are slow to emulate, so they come up seldom. A small PC has the smallest cache. */
const MACHINES = [
  [140, { screen: "text" }],
  [120, { screen: "text", isSmall: true }],
  [100, { screen: "text", questions: true }],
  [37, { screen: "mono" }],
  [1, { screen: "vga" }],
  [1, { screen: "vga", isSmall: true }],
  [1, { screen: "svga" }],
];
/** About a minute on an XT: a game that is busy for longer has hung. */
const MAX_BUSY_INSTRUCTIONS = 20_000_000;

export const drawMachine = (dice) => dice.oneOf(...MACHINES.map(([weight, machine]) => [weight, () => machine]));

/** A game that has just started, its checks, and a snapshot of it. */
export async function startWatched(program, { isSmall, ...options } = {}) {
  const game = isSmall
    ? (await startOnSmallPc(program, { ...options, freeKb: memoryKb(program)[options.screen] })).game
    : await startGame(program, options);
  game.pc.maxBusyInstructions = MAX_BUSY_INSTRUCTIONS;
  return { game, health: watchHealth(game, program), fresh: game.snapshot() };
}
