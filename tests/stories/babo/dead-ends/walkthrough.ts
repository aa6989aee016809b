// The walkthrough as steps to come back to, with what the story needs at each and its points of no return.

import { routeLines } from "../routes.ts";

export const TO_SAFE_POINT = "biztonságos pont";

/** Bilbó takes it along from home, so that there is always something to leave a thing on. */
export const CARRIER = "stool";
const SIGNING = "írd alá a szerződést";

/** What the company keeps from chapter to chapter. */
const TREASURES = ["the_ring", "thror_map", "thror_key", "sting", "lantern", "rope", "orcrist", "arkenstone"];

/** The lines after which somebody cannot go back, or is gone, though no safe point is made. */
export const ONE_WAY_LINES = [
  "lopd el a vaskulcsot",
  "kiálts",
  "aludj",
  "kövesd Gollamot",
  "ülj a kéregre",
  "mássz fel a fenyőre",
  "integess a sasoknak",
  "beszélj Beornnal",
  "szállj be a csónakba",
  "Dori, vedd fel Bomburt",
  "Glóin, gyújtsd meg a hálót",
  "mondd ki a jelszót",
  "húzd meg a kart",
  "mássz le a kötélen",
  "Glóin, gyújtsd meg a máglyát",
];

export const opensChapter = (reply, chapter) => reply.split("\n").includes(`${chapter}. fejezet`);

/**
 * Plays the walkthrough, and gives each step: its line, the world before and after, and a way back to it. The steps of
 * one `stretch` end with the same point of no return.
 */
export function recordWalkthrough(player) {
  const carrier = player.name(player.world.byKey.get(CARRIER), "acc");
  const lines = routeLines("walkthrough").flatMap((line) =>
    line === SIGNING ? [line, "menj a nappaliba", `vedd fel ${carrier}`] : [line],
  );
  let [chapter, stretch, safePoint] = [1, 0, safePointOf(player)];
  return lines.map((line, index) => {
    const step = { line, index, chapter, stretch, before: player.look(), goBack: player.mark() };
    if (opensChapter(player.say(line), chapter + 1)) chapter++;
    const previous = safePoint;
    safePoint = safePointOf(player);
    const makesSafePoint = safePoint !== previous;
    const isPoint = makesSafePoint || ONE_WAY_LINES.includes(line);
    if (isPoint) stretch++;
    const [{ before }, after] = [step, player.look()];
    const isWalk = !isPoint && before.room(before.selected) !== after.room(before.selected);
    return { ...step, after, makesSafePoint, isWalk, things: thingsInHand(step) };
  });
}

/** Where everything is at the safe point. */
function safePointOf(player) {
  const goBack = player.mark();
  player.say(TO_SAFE_POINT);
  const { holders, variables } = player.look();
  goBack();
  return [...holders, ...variables].join();
}

/** Whether it has a part in a chapter: a hero, a treasure, or something from the chapter's own folder. */
export function matters({ key, kind, place }, chapter) {
  if (kind === "room" || key === CARRIER) return false;
  if (place.file.includes("/company/")) return kind === "character" || TREASURES.includes(key);
  return place.file.includes(`/${String(chapter).padStart(2, "0")}-`);
}

function thingsInHand({ before, chapter }) {
  return before.entities.filter(
    (entity) => entity.kind === "thing" && matters(entity, chapter) && before.heroes.includes(before.bearer(entity)),
  );
}
