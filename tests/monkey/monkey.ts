// Plays a story at random, episode by episode, and checks the machine after every input.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../tools/base/errors.ts";
import { buildEditions } from "../../tools/project/build.ts";
import { makeDice } from "./dice.ts";
import { DISK_ANSWER, playEpisode } from "./episode.ts";
import { drawMachine, startWatched } from "./machines.ts";
import { readVocabulary } from "./vocabulary.ts";

export const EPISODE_INPUTS = 500;
const RELEASED_SAVES = join(import.meta.dirname, "../stories/babo/released-saves");

export async function makeMonkey(story) {
  const editions = [];
  for (const built of await buildEditions(story)) editions.push(await editionOf(built));
  const totals = { inputs: 0, kinds: {}, events: {}, deepestStack: 0, rooms: new Set(), heroes: new Set() };
  const note = (event) => count(totals.events, event);

  /** Gives all that was typed and told, and what went wrong. With no `lang`, the seed picks the language to start in. */
  async function playOne(seed, inputs = EPISODE_INPUTS, lang = undefined) {
    const dice = makeDice(seed);
    const drawn = dice.pick(editions);
    const own = lang === undefined ? drawn : editions.find(({ language }) => language === lang);
    if (!own) throw new UserError(`the story has no language "${lang}"`);
    const other = editions.find((each) => each !== own);
    const chapterIndex = seed % own.vocabulary.chapters.length;
    const log = [];
    const last = totals.inputs + inputs;

    /** Plays in one language, and gives the save to go on from in the other, if it comes to that. */
    async function playIn({ vocabulary, freshGame }, plan) {
      const machine = drawMachine(dice);
      const { game, health } = await freshGame(machine);
      if (machine.isSmall) note("smallest cache");
      const chapter = vocabulary.chapters[chapterIndex];
      const episode = playEpisode({ game, vocabulary, dice, chapter, note, ...plan });
      let next = episode.next();
      while (!next.done && totals.inputs < last) {
        const [kind, text] = next.value;
        log.push(`${kind}> ${text}`);
        totals.inputs++;
        count(totals.kinds, kind);
        next = episode.next();
        if (game.ended) return undefined;
        log.push(...readPages(game));
        // The question for the disk comes in the middle of a step, where the checks do not hold.
        if (!next.done && next.value[0] === DISK_ANSWER) continue;
        const fault = health.check();
        if (fault) throw new Error(fault);
        noteReach(game, totals);
        totals.deepestStack = Math.max(totals.deepestStack, health.deepestStack);
      }
      return next.done ? next.value : undefined;
    }

    const save = story === "babo" && dice.chance(25) ? releasedSave(chapterIndex + 1, dice) : undefined;
    const leavesAfter = other && dice.chance(30) ? dice.between(1, 100) : Infinity;
    try {
      const moved = await playIn(own, { save, leavesAfter });
      if (moved) await playIn(other, { save: moved, leavesAfter: Infinity });
      return { seed, log };
    } catch (error) {
      return { seed, fault: error.message, log };
    }
  }

  return { playOne, totals, vocabulary: editions[0].vocabulary };
}

/** A story in one language: its words, and its games. */
async function editionOf(built) {
  const started = new Map();
  async function freshGame(machine) {
    if (!started.has(machine)) started.set(machine, await startWatched(built.program, machine));
    const watched = started.get(machine);
    watched.game.restore(watched.fresh);
    return watched;
  }
  return { language: built.language, vocabulary: await readVocabulary(built), freshGame };
}

function releasedSave(chapter, dice) {
  const moment = dice.pick(["start", "middle"]);
  const name = `${String(chapter).padStart(2, "0")}-${moment}`;
  const bytes = readFileSync(join(RELEASED_SAVES, `${name}.sav`));
  return { origin: "released save", name, bytes, opensChapter: moment === "start" };
}

function count(tally, name) {
  tally[name] = (tally[name] ?? 0) + 1;
}

function readPages(game) {
  const pages = [...Array(game.memory.symbol("MAX_PAGES")).keys()];
  return pages.flatMap((page) => game.takeParagraphs(page).map(({ text }) => `  ${page + 1}: ${text}`));
}

function noteReach({ memory, selectedPage }, { rooms, heroes }) {
  const hero = memory.readWord(memory.symbol("page_owners") + 2 * selectedPage);
  const holder = memory.readWord(memory.symbol("object_holders") + 2 * hero);
  heroes.add(hero);
  if (holder > 0 && holder < memory.symbol("FIRST_CHARACTER")) rooms.add(holder);
}

export function formatFault({ seed, fault, log }, lines = 25) {
  return `seed ${seed}: ${fault}\n${log.slice(-lines).join("\n")}`;
}
