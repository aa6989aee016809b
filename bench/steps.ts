// Counts each step of a play: all that the program does from Enter until no hero has orders left, with every round of a
// `rep`.

import { memoryHost } from "../emulator/game/host.ts";
import { Profiler, type Work } from "../emulator/game/profiler.ts";
import type { Step } from "../emulator/game/script.ts";
import { playInput } from "../emulator/game/script-runner.ts";
import { languageOf } from "../tools/languages/registry.ts";
import type { BuiltStory } from "../tools/project/build.ts";

export interface StepWork extends Work {
  /** The instructions of the autosave that the terminal and the browser ask for afterwards, if it was counted. */
  kept?: number;
  /** By the emulated clock, with the BIOS and DOS, until the whole answer is on the screen. */
  milliseconds: number;
}

/** Counting a save takes ten times as long as counting a step, and one save is much like the next. */
const STEPS_TO_A_COUNTED_SAVE = 20;

export const undrawnWork = ({ game, autosaves }: Work): number => game + autosaves;
export const wholeWork = (work: Work): number => undrawnWork(work) + work.screen;
export const worst = (values: readonly number[]): number => Math.max(...values);

/** Plays the steps `plays` times, and gives the last: by then the cache has all that they need, if it can. */
export async function stepWorks(built: BuiltStory, steps: readonly Step[], plays = 1): Promise<StepWork[]> {
  const profiler = await Profiler.start(built, { rounds: true, host: memoryHost("folder") });
  let works = playThrough(profiler, steps);
  for (let play = 1; play < plays; play++) {
    profiler.game.say(restartCommand(built));
    works = playThrough(profiler, steps);
  }
  return works;
}

function restartCommand({ language }: BuiltStory): string {
  const { commands } = languageOf(language).catalogues;
  return commands.find(({ routine }) => routine === "command_restart")?.phrases[0] as string;
}

/** A play that goes astray would be cheap, so it must end the story with its last step, and no sooner. */
function playThrough(profiler: Profiler, steps: readonly Step[]): StepWork[] {
  const { game } = profiler;
  return steps.map((step, index) => {
    game.type(step.text);
    const entered = game.pc.now;
    const work = profiler.measure(() => {
      playInput(game, { ...step, text: "" });
      game.finishScrolling();
    });
    const milliseconds = game.pc.now - entered;
    const isOver = game.memory.readByte("story_is_over") !== 0;
    if (isOver !== (step === steps.at(-1))) throw new Error(`the play has gone astray by line ${step.place.line}`);
    const isKept = index % STEPS_TO_A_COUNTED_SAVE === 0;
    return { ...work, milliseconds, kept: isKept ? wholeWork(profiler.measure(() => game.keep())) : undefined };
  });
}
