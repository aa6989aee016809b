// Actions that are kinds of another, as a kick is of an attack. asm/script/actions.asm reads the table.

import { UserError } from "../base/errors.ts";
import type { StoryMentions } from "../lua/story-first.ts";
import type { Grammar } from "./grammar.ts";
import type { World } from "./world.ts";

/** In an entry: the story names the narrower action, so rules are offered the deed under that name first. */
export const HAS_OWN_RULES = 0x8000;

/** The keys of all that an action is a kind of, the nearest first. */
export function broaderKinds(grammar: Grammar, number: number): string[] {
  const kinds: string[] = [];
  let action = grammar.actions[number - 1];
  while (action?.fields.kindOf && !kinds.includes(action.fields.kindOf)) {
    kinds.push(action.fields.kindOf);
    action = grammar.actions[grammar.numberOf(action.fields.kindOf, action.place) - 1];
  }
  return kinds;
}

/**
 * By action number: the action that it is a kind of, or 0. A story that never names the narrower one meets it only as
 * the broader, so its rules run just as they did before the library told the two apart.
 */
export function actionKinds(grammar: Grammar, world: World, { storyStrings }: StoryMentions): number[] {
  const replied = new Set(world.entities.flatMap(({ fields }) => Object.keys(fields.replies ?? {})));
  const entries = grammar.actions.map(({ key, fields: { kindOf }, place }, index) => {
    if (!kindOf) return 0;
    const broader = grammar.numberOf(kindOf, place);
    if (broaderKinds(grammar, index + 1).includes(key)) {
      throw new UserError(`"${key}" would be a kind of itself, by way of "${kindOf}"`, place);
    }
    return broader | (storyStrings.has(key) || replied.has(key) ? HAS_OWN_RULES : 0);
  });
  return [0, ...entries];
}
