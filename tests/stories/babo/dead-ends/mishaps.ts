// The ways to lose what the story needs.

import { CARRIER } from "./walkthrough.ts";

/**
 * Each gives the cases that it has at a step of the walkthrough. A case has `sentences`, as [hero, sentence], and a
 * `key`. Of the cases with one key only the last is played, the nearest to its point of no return.
 */
export const MISHAPS = {
  // In every room on the way. The others' things go where the company goes, and are thrown away before each point.
  "left behind": (step, player) => {
    const { before, stretch } = step;
    const things = step.things.filter((thing) => before.bearer(thing) === before.selected);
    const sentences = toEachThing({ before, things }, player, (it) => `tedd le ${it}`);
    return things.length > 0
      ? [{ key: [stretch, before.selected.key, before.room(before.selected).key], sentences }]
      : [];
  },

  "thrown away": (step, player) => [
    { key: [step.stretch], sentences: toEachThing(step, player, (it) => `dobd el ${it}`) },
  ],

  "eaten, burnt or broken": (step, player) =>
    step.things.map((thing) => ({
      key: [step.chapter, thing.key],
      sentences: ["edd meg", "idd meg", "gyújtsd meg", "törd össze"].map((verb) => [
        step.before.bearer(thing),
        `${verb} ${player.name(thing, "acc")}`,
      ]),
    })),

  // The trolls sack Dori, the elves take Thorin, and Fili falls.
  "given to a friend": (step, player) => {
    const friend = player.world.byKey.get(step.chapter <= 7 ? "dori" : step.chapter <= 12 ? "thorin" : "fili");
    return [{ key: [step.stretch], sentences: giving(step, player, friend) }];
  },

  "given to a stranger or an enemy": (step, player) =>
    nearby(step, (entity) => entity.kind === "character" && !step.before.heroes.includes(entity)).map((stranger) => ({
      key: [step.chapter, stranger.key],
      sentences: giving(step, player, stranger),
    })),

  "shut in": (step, player) =>
    nearby(step, ({ flags }) => flags.has("container") || flags.has("surface")).map((place) => ({
      key: [step.stretch, place.key],
      sentences: [...putting(step, player, place), [step.before.selected, `zárd be ${player.name(place, "acc")}`]],
    })),

  // A rule that keeps a hero from dropping a thing may still let him drop what it lies on.
  "left on something that was carried": (step, player) => {
    const carrier = player.world.byKey.get(CARRIER);
    const bearer = step.before.bearer(carrier);
    if (!bearer || !step.isWalk) return [];
    const sentences = [...putting(step, player, carrier), [bearer, `tedd le ${player.name(carrier, "acc")}`]];
    return [{ key: [step.stretch], sentences }];
  },

  "a hero who was left behind": ({ stretch, before, isWalk }) => {
    const sentences = ["mindenki, maradj itt", "Dori, aludj", "üsd le Dorit"].map((line) => [before.selected, line]);
    return isWalk ? [{ key: [stretch], sentences }] : [];
  },
};

/** The cases of a mishap that are played, each with its step. */
export function casesOf(mishap, steps, player) {
  const all = steps.flatMap((step) => MISHAPS[mishap](step, player).map((each) => ({ ...each, step })));
  return [...new Map(all.map((each) => [each.key.join(), each])).values()];
}

function toEachThing({ before, things }, player, sentence) {
  return things
    .map((thing) => [before.bearer(thing), sentence(player.name(thing, "acc"))])
    .sort(([one], [other]) => other.id - one.id);
}

function giving(step, player, receiver) {
  return toEachThing(step, player, (it) => `add oda ${it} ${player.name(receiver, "dat")}`);
}

function putting(step, player, place) {
  const there = player.name(place, place.flags.has("surface") ? "sub" : "ill");
  return toEachThing(step, player, (it) => `tedd ${it} ${there}`);
}

/** What stands in the selected hero's room and passes a test. */
function nearby({ before }, test) {
  return before.entities.filter((entity) => before.holder(entity) === before.room(before.selected) && test(entity));
}
