// Looks for a way to win after a mishap. The player goes on with the walkthrough, and goes back for a thing or a hero
// only when a line fails without it, so that what is lost stays lost across every point of no return that allows it.

import { ANY_SCORE } from "../routes.ts";
import { matters, opensChapter, TO_SAFE_POINT } from "./walkthrough.ts";

/** Another way to do what a line does, for when its thing is gone or spoilt. */
const DETOURS = {
  "tedd a mohapárnát a sziklafogra": ["Dwalin, üsd meg a sziklafogat"],
  "nyisd ki a kőajtót a vaskulccsal": ["Nori, nyisd ki a kőajtót"],
  "Fili, dobd a tobozt a vargra": ["Glóin, gyújtsd meg a tobozt", "Fili, dobd a tobozt a vargra"],
};

/** Says a mishap's sentences. One that moves the story on is another solution, not a mishap, and is taken back. */
export function suffer(player, sentences) {
  for (const [hero, sentence] of sentences) {
    const [before, goBack] = [player.look(), player.mark()];
    if (player.become(hero)) player.say(sentence);
    const after = player.look();
    const heroMoved = before.heroes.some((each) => before.holder(each) !== after.holder(each));
    if (heroMoved || !after.variables.equals(before.variables)) goBack();
  }
}

/**
 * Plays on from a step, going back to each new safe point on the way. True once the game is won, or has come to the
 * very state that the walkthrough has there and goes on to win from.
 */
export function canWin(player, steps, from) {
  let reply = "";
  for (const [index, step] of steps.entries()) {
    if (index < from) continue;
    if (step.chapter > steps[from].chapter) putAllRight(player, step);
    const view = player.look();
    if (view.variables.equals(step.before.variables) && strays(view, step).length === 0) return true;
    reply = playStep(player, step);
    if (steps[index + 1]?.chapter > step.chapter && !opensChapter(reply, step.chapter + 1)) return false;
    if (step.makesSafePoint) player.say(TO_SAFE_POINT);
  }
  return ANY_SCORE.test(reply);
}

/** What is not as the walkthrough has it before a step. */
export function strays(view, { before, chapter }) {
  return view.entities.filter((entity) => matters(entity, chapter) && !view.agrees(before, entity));
}

/** Says the step's line, after the least that makes it work: nothing, one thing put right, or everything. */
function playStep(player, step) {
  const goBack = player.mark();
  const isNamed = ({ names }) => step.line.includes(names[0].head.slice(0, 3));
  const things = strays(player.look(), step)
    .filter(({ kind }) => kind === "thing")
    .reverse()
    .sort((one, other) => isNamed(other) - isNamed(one));
  for (const needed of [undefined, ...things]) {
    if (needed) putThingRight(player, needed, step.before);
    const reply = sayLine(player, step, step.line);
    if (hasWorked(player.look(), step)) return reply;
    goBack();
  }
  putAllRight(player, step);
  return (DETOURS[step.line] ?? [step.line]).map((line) => sayLine(player, step, line)).join("\n");
}

function sayLine(player, { before }, line) {
  player.become(before.selected);
  return player.say(line);
}

/** Whether the line has done what it does in the walkthrough, to variables, things and the heroes who follow nobody. */
function hasWorked(view, { before, after }) {
  const isDone = (entity) => before.agrees(after, entity) || view.agrees(after, entity);
  const hasArrived = (hero) => [before, view].some((each) => each.holder(hero) === after.holder(hero));
  return (
    after.variables.every((byte, at) => byte === before.variables[at] || byte === view.variables[at]) &&
    view.entities.every((entity) => entity.kind !== "thing" || isDone(entity)) &&
    view.heroes.every((hero) => before.leader(hero) || hasArrived(hero))
  );
}

function putAllRight(player, step) {
  for (const thing of strays(player.look(), step)) {
    if (thing.kind === "thing") putThingRight(player, thing, step.before);
  }
  for (const hero of step.before.heroes) putHeroRight(player, hero, step.before);
}

/** Has the hero who should have a thing go for it, and come back. */
function putThingRight(player, thing, wanted) {
  const [view, owner, it] = [player.look(), wanted.bearer(thing), player.name(thing, "acc")];
  const [bearer, holder, room] = [view.bearer(thing), view.holder(thing), view.room(thing)];
  if (!view.heroes.includes(owner) || !room) return;
  if (bearer && bearer !== owner && player.become(bearer)) player.say(`tedd le ${it}`);
  if (!player.become(owner)) return;
  if (holder !== owner) {
    walk(player, owner, room);
    if (holder.flags.has("container") && !view.is(holder, "open")) player.say(`nyisd ki ${player.name(holder, "acc")}`);
    player.say(`hozd el ${it}`);
  }
  if (wanted.is(thing, "worn") && !view.is(thing, "worn")) player.say(`húzd fel ${it}`);
  if (wanted.is(thing, "lit") !== view.is(thing, "lit")) {
    player.say(`${wanted.is(thing, "lit") ? "gyújtsd meg" : "oltsd el"} ${it}`);
  }
  for (const hero of new Set([owner, ...view.heroes])) putHeroRight(player, hero, view);
}

function putHeroRight(player, hero, wanted) {
  const [view, room, leader] = [player.look(), wanted.room(hero), wanted.leader(hero)];
  if (!room || (view.room(hero) === room && view.leader(hero) === leader) || !player.become(hero)) return;
  walk(player, hero, room);
  if (player.look().leader(hero) !== leader) player.say(leader ? `kövesd ${player.name(leader, "acc")}` : "maradj itt");
}

function walk(player, hero, room) {
  if (player.look().room(hero) !== room) player.say(`keresd meg ${player.name(room, "acc")}`);
}
