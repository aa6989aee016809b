// How a story's time goes: by the clock, or by turns, each of which is one game tick.

import { UserError } from "../base/errors.ts";
import { equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { TICKS_PER_SECOND } from "../engine/time.ts";
import type { Fields } from "./schema.ts";
import type { Entity, World } from "./world.ts";

const USUAL_PACE_SECONDS = 3;

export function timePart({ time }: Fields<"story">, { characters }: World): Part {
  const inTurns = time === "turns";
  const include =
    equates({ storyInTurns: Number(inTurns), ticksPerTimerUnit: inTurns ? 1 : TICKS_PER_SECOND }) +
    table("character_paces", "db", characters.map(inTurns ? paceInTurns : paceInTicks));
  return { includes: { "time.inc": include }, sections: {} };
}

function paceInTicks({ fields }: Entity): number {
  return Math.round((fields.pace ?? USUAL_PACE_SECONDS) * TICKS_PER_SECOND);
}

function paceInTurns({ key, place, fields: { pace = 1 } }: Entity): number {
  if (Number.isInteger(pace)) return pace;
  throw new UserError(`character "${key}": pace: this story goes by turns, so it must be a whole number`, place);
}
