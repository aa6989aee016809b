// Plays a story at random, episode by episode, and checks the machine after every input.

import { startGame } from "../../emulator/game/start.ts";
import { buildStory } from "../../tools/project/build.ts";
import { makeDice } from "./dice.ts";
import { playEpisode } from "./episode.ts";
import { watchHealth } from "./health.ts";
import { readVocabulary } from "./vocabulary.ts";

export const EPISODE_INPUTS = 500;
/** The graphics modes are slow to emulate, so they come up seldom. */
const MACHINES = [
  [240, { screen: "text" }],
  [120, { screen: "text", questions: true }],
  [38, { screen: "mono" }],
  [1, { screen: "vga" }],
  [1, { screen: "svga" }],
];
/** About a minute on an XT: a game that is busy for longer has hung. */
const MAX_BUSY_INSTRUCTIONS = 20_000_000;

export async function makeMonkey(story, lang = undefined) {
  const built = await buildStory(story, { lang });
  const { program } = built;
  const vocabulary = await readVocabulary(built);
  const started = new Map();

  async function freshGame(options) {
    if (!started.has(options)) {
      const game = await startGame(program, options);
      game.pc.maxBusyInstructions = MAX_BUSY_INSTRUCTIONS;
      started.set(options, { game, health: watchHealth(game, program), fresh: game.snapshot() });
    }
    const machine = started.get(options);
    machine.game.restore(machine.fresh);
    return machine;
  }

  const totals = { inputs: 0, kinds: {}, deepestStack: 0, rooms: new Set(), heroes: new Set() };

  /** Gives nothing, or what went wrong and all that was typed and told until then. */
  async function playOne(seed, inputs = EPISODE_INPUTS) {
    const dice = makeDice(seed);
    const { game, health } = await freshGame(dice.oneOf(...MACHINES.map(([weight, each]) => [weight, () => each])));
    const chapter = vocabulary.chapters[seed % vocabulary.chapters.length];
    const episode = playEpisode({ game, vocabulary, dice, chapter });
    const log = [];
    let fault;
    try {
      for (let [next, left] = [episode.next(), inputs]; left > 0 && !fault && !game.ended; left--) {
        const [kind, text] = next.value;
        log.push(`${kind}> ${text}`);
        totals.inputs++;
        totals.kinds[kind] = (totals.kinds[kind] ?? 0) + 1;
        next = episode.next();
        if (game.ended) break;
        log.push(...readPages(game));
        fault = health.check();
        if (!fault) noteReach(game, totals);
      }
    } catch (error) {
      fault = error.message;
    }
    totals.deepestStack = Math.max(totals.deepestStack, health.deepestStack);
    return { seed, fault, log };
  }

  return { playOne, totals, vocabulary };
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
