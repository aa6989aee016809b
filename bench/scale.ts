// How the engine's work grows with a story. Every round of a `rep` is counted in a step, so that none hides a walk
// over the whole world.

import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Lexicon } from "../emulator/game/lexicon.ts";
import { Profiler } from "../emulator/game/profiler.ts";
import { RoutineCaller } from "../emulator/pc/routine-caller.ts";
import { mean, sum } from "../tools/base/statistics.ts";
import { encodeText } from "../tools/engine/charset.ts";
import { LIMITS } from "../tools/engine/limits.ts";
import { DEFAULT_LANGUAGE } from "../tools/languages/registry.ts";
import { type BuiltStory, buildStory } from "../tools/project/build.ts";
import type { Figure } from "./figure.ts";
import { spreadNouns } from "./hungarian/nouns.ts";
import { largeStory } from "./large-story.ts";

const SMALLER = 10;
/** What still counts as "the same", since the two stories' dictionaries and maps are not quite alike. */
const LEEWAY = 1.1;
const WORDS_LOOKED_UP = 1000;
const WORDS_TRIED_ONE_BY_ONE = 10;
/** Each with a part of its answer. */
const STEPS = [
  ["vedd fel a lámpát", "Felveszed"],
  ["kelet", "Csend van."],
  ["tedd le a lámpát", "Leteszed"],
  ["nézz körül", "lámpát"],
  ["menj az előszobába", "Csend van|Előszoba"],
] as const;
const unit = "instructions";

export async function scaleFigures(): Promise<Figure[]> {
  const [large, small] = [await buildSized(1), await buildSized(SMALLER)];
  const compared = async (name: string, measure: (built: BuiltStory) => Promise<number>): Promise<Figure> => {
    const value = await measure(small);
    const beside = { name: "a story a tenth the size", value };
    return { name, value: await measure(large), unit, target: { atMost: LEEWAY * value }, beside };
  };
  return [
    ...(await recognitionFigures()),
    await compared(`the longest route search across ${LIMITS.rooms} rooms, for each room`, routeCost),
    await compared(`a step among ${LIMITS.things} things`, stepCost),
  ];
}

async function recognitionFigures(): Promise<Figure[]> {
  const [few, many] = [await recognitionCosts(LIMITS.words / SMALLER), await recognitionCosts(LIMITS.words)];
  const figure = (count: number, costs: typeof few): Figure => ({
    ...{ name: `recognising a word among ${count}`, value: costs.lookedUp, unit },
    beside: { name: "trying every word", value: costs.tried },
  });
  return [figure(LIMITS.words / SMALLER, few), { ...figure(LIMITS.words, many), target: { atMost: 2 * few.lookedUp } }];
}

/** The mean over words spread through the dictionary, each in another of its forms. */
async function recognitionCosts(count: number): Promise<{ lookedUp: number; tried: number }> {
  const sources = spreadNouns(count).map((lemma) => ({ lemma, wordClass: "thing" as const }));
  const lexicon = await Lexicon.load(sources);
  const forms = [...(await DEFAULT_LANGUAGE.loadMorphology()).forms.nounTags.values()];
  const sample = Array.from({ length: WORDS_LOOKED_UP }, (_, index) => {
    const word = 1 + Math.floor((index * count) / WORDS_LOOKED_UP);
    return { word, typed: lexicon.inflect(word, forms[index % forms.length] as number) };
  });
  const lookUp = ({ word, typed }: (typeof sample)[number]): number => {
    if (!lexicon.lookup(typed).some((reading) => reading.word === word)) throw new Error(`${typed} is not recognised`);
    return lexicon.instructions;
  };
  const tryEveryWord = ({ typed }: (typeof sample)[number]): number => {
    lexicon.cpu.write("text", encodeText(typed));
    lexicon.cpu.call("typed_word_set", { si: "text", cx: typed.length });
    lexicon.cpu.writeWord("candidate_prefix", 0);
    return sum(
      sources.map((_, index) => lexicon.cpu.call("candidate_try", { ax: index + 1, si: "typed_word" }).instructions),
    );
  };
  const few = sample.filter((_, index) => index % (WORDS_LOOKED_UP / WORDS_TRIED_ONE_BY_ONE) === 0);
  return { lookedUp: mean(sample.map(lookUp)), tried: mean(few.map(tryEveryWord)) };
}

/** The characters are as many in both, since each has a turn on every tick wherever he is. */
async function buildSized(divisor: number): Promise<BuiltStory> {
  const size = { rooms: LIMITS.rooms / divisor, things: LIMITS.things / divisor, characters: 14, heroes: 14 };
  const folder = await mkdtemp(join(tmpdir(), "babo-bench-"));
  const head = 'import { character, room, story, thing, vocabulary } from "babo/story";';
  try {
    const story = `${head}\nexport const tale = story({ title: "Nagy" });\n${largeStory(size)}`;
    await mkdir(join(folder, "large"));
    await writeFile(join(folder, "large/story.ts"), story);
    return await buildStory(join(folder, "large"));
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function routeCost({ program, outline }: BuiltStory): Promise<number> {
  const cpu = await RoutineCaller.load(program);
  cpu.call("world_reset");
  const [from, ...others] = outline.rooms.map(({ id }) => id).sort((a, b) => a - b);
  const costs = others.map((to) => {
    const { ax, instructions } = cpu.call("route_find", { bx: from, dx: to });
    if (ax === 0) throw new Error(`there is no route to room ${to}`);
    return instructions;
  });
  return Math.max(...costs) / outline.rooms.length;
}

/** The first sentence of a game, which sets up the undo, is left out. */
async function stepCost(built: BuiltStory): Promise<number> {
  const profiler = await Profiler.start(built, { rounds: true });
  const play = ([sentence, answer]: (typeof STEPS)[number]): number =>
    profiler.measure((game) => {
      const text = game.say(sentence);
      if (!new RegExp(answer).test(text)) throw new Error(`"${sentence}" was answered with "${text}"`);
    }).game;
  profiler.game.say("leltár");
  return mean(STEPS.map(play));
}
