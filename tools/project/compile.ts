// The story compiler: the library's and a story's tables and rules in, everything that the engine is built with out.

import path from "node:path";
import { UserError } from "../base/errors.ts";
import { LIBRARY_DIR } from "../base/paths.ts";
import { isTheStorys } from "../base/places.ts";
import { equates } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { DEFAULT_SEED } from "../engine/seed.ts";
import { foreignWordsPart } from "../language/foreign-words.ts";
import type { Language } from "../language/language.ts";
import { realWordsPart } from "../language/real-words.ts";
import { isWordPattern } from "../language/speech.ts";
import { translationsOf } from "../language/translation-folder.ts";
import type { Voice } from "../language/voice.ts";
import { DEFAULT_LANGUAGE, languageOf } from "../languages/registry.ts";
import { type CompiledScripts, compileScripts } from "../lua/compile.ts";
import type { Glue, Handle } from "../lua/glue.ts";
import { savesPart } from "../saves/part.ts";
import { screenPart } from "../screen/part.ts";
import { abbreviationsPart } from "../story/abbreviations.ts";
import { type About, prepareAbout } from "../story/about.ts";
import { checkWorld } from "../story/checks.ts";
import { textTest } from "../story/conditions.ts";
import { debugCommands, debugPart } from "../story/debug.ts";
import { compileGrammar } from "../story/grammar.ts";
import { idiomsPart } from "../story/idioms.ts";
import { learnWords } from "../story/learning.ts";
import { leniencyPart } from "../story/leniency.ts";
import { Lexicon, type Word } from "../story/lexicon.ts";
import { type Declared, joinTables, type Tables } from "../story/load.ts";
import { addNameWords, addOtherWords } from "../story/meanings.ts";
import { LISTS, NATIVES } from "../story/natives.ts";
import { prepareObjects } from "../story/objects.ts";
import { passagesOf } from "../story/passages.ts";
import { pilesPart } from "../story/piles.ts";
import type { TextUse } from "../story/prose.ts";
import { Prose, type Text } from "../story/prose.ts";
import { compileRules, REGISTRARS } from "../story/rules.ts";
import { sayingsPart } from "../story/sayings.ts";
import { speechPart } from "../story/speech.ts";
import { phrasesLeftToStory, putStoryFirst } from "../story/story-first.ts";
import { libraryTables, ownTables } from "../story/tables.ts";
import { checkTexts, listedNames, refuseMistakes, reportsOf, sortFindings } from "../story/text-checks.ts";
import { timePart } from "../story/time.ts";
import { travelPart } from "../story/travel.ts";
import { variantNames, variantsPart } from "../story/variants.ts";
import { wordHints } from "../story/word-hints.ts";
import { wordParts } from "../story/word-parts.ts";
import { prepareWording } from "../story/wording.ts";
import { buildWorld, type World } from "../story/world.ts";
import type { Translation } from "../translation/translation.ts";

/** A story whose tables and rules have been read: all that a translation needs of its source. */
export interface ReadStory {
  title: string;
  language: Language;
  tables: Tables;
  world: World;
  /** Text number n is at index n - 1. */
  texts: Text[];
  scripts: CompiledScripts;
}

export interface CompiledStory extends ReadStory {
  /** A DOS file name, from the folder's. */
  name: string;
  about: About;
  /** The one that it was written in. */
  sourceLanguage: Language;
  /** What saves know the story by. */
  key: string;
  parts: Part[];
  counts: { rooms: number; things: number; words: number };
  /** By class. A rare word has no number. */
  words: Word[];
  /** What the checks of the texts found: for each kind of finding, its lines and then the remedy. */
  warnings: string[];
}

export interface CompileOptions {
  /** With the author's commands of asm/main/debug.asm. */
  debug?: boolean;
  /** Mistakes in the texts are warnings too, and do not stop the build. */
  draft?: boolean;
  /** The code of a language that the story is written in or translated into; by default the first. */
  lang?: string;
}

/** A translation is checked against the story as it compiles in its own language. */
export async function compileStory(storyDir: string, options: CompileOptions = {}): Promise<CompiledStory> {
  const own = await ownTables(storyDir);
  const sourceLanguage = languageOfTables(own, storyDir);
  const language = languageOf(options.lang ?? sourceLanguage.code);
  if (language === sourceLanguage) return (await readTables(storyDir, own, language, options)).finish();
  if (!translationsOf(storyDir).includes(language.code)) {
    throw new UserError(
      `the story is in ${sourceLanguage.name}, and has no ${language.name} translation; babo translate --lang ${language.code} starts one`,
    );
  }
  const source = await readTables(storyDir, structuredClone(own), sourceLanguage, options);
  const { translation, tables } = await (await import("./translating.ts")).loadTranslation(
    storyDir,
    own,
    source,
    language,
  );
  return (await readTables(storyDir, tables, language, options, { source, translation })).finish();
}

/** In its own language. */
export async function readStory(storyDir: string): Promise<ReadStory> {
  const own = await ownTables(storyDir);
  return readTables(storyDir, own, languageOfTables(own, storyDir), {});
}

function languageOfTables(own: Tables, storyDir: string): Language {
  return languageOf(onlyStory(own, storyDir).fields.language ?? DEFAULT_LANGUAGE.code);
}

/** `finish` does the slower half: it checks the texts, learns their words, and makes the parts. */
async function readTables(
  storyDir: string,
  own: Tables,
  language: Language,
  { debug = false, draft = false }: CompileOptions,
  { source, translation }: { source?: ReadStory; translation?: Translation } = {},
): Promise<ReadStory & { finish(): Promise<CompiledStory> }> {
  const sourceLanguage = source?.language ?? language;
  const tables = joinTables(await libraryTables(language), own);
  putStoryFirst(tables);
  const { fields: settings, place: storyPlace } = onlyStory(tables, storyDir);
  const { title, key = title, windows } = settings;
  const voice = language.voiceOf(settings.voice);
  const { syntax } = voice;
  const voiced = { ...language, syntax };
  const world = buildWorld(tables, syntax, (key) => translation?.naming(key));
  checkWorld(world);

  const hints = wordHints(tables);
  const lexicon = new Lexicon(hints, isTheStorys, language.firstRelease);
  const prose = new Prose(
    syntax,
    lexicon,
    (key) => world.byKey.get(key)?.id,
    (key, place) => world.byKey.has(key) && isTheStorys(place),
    (text, use) => translation?.text(text, use) ?? inVoice(voice, text, use),
  );
  const nameWords = addNameWords(world, lexicon, syntax);
  const grammar = await compileGrammar(tables, lexicon, language);
  addOtherWords(tables, lexicon, syntax);
  const wordingPart = prepareWording(grammar, lexicon, prose, voiced, debug ? debugCommands(language) : [], {
    texts: settings.messages ?? {},
    place: storyPlace,
  });
  const objectsPart = prepareObjects(world, nameWords, prose, syntax.names);
  const travel = travelPart(world, prose);
  const {
    about,
    titlePicture,
    part: aboutPart,
  } = prepareAbout(onlyStory(tables, storyDir), prose, storyDir, translation && language.code);
  const scripts = await compileScripts({
    libraryDir: LIBRARY_DIR,
    storyDir,
    language,
    sourceStrings: source?.scripts.libraryStrings,
    handles: handlesOf(world),
    lists: { ...LISTS, variant: variantNames(world), action: grammar.actions.map(({ key }) => key) },
    natives: NATIVES,
    registrars: REGISTRARS,
    tableTexts: tableTextsOf(world, prose),
    addString: (text, place, isName) => prose.add(text, place, isName),
  });
  const rules = compileRules(scripts, world, grammar, prose);
  const read = { title, language, tables, world, texts: prose.all, scripts };
  return { ...read, finish };

  async function finish(): Promise<CompiledStory> {
    // The texts are checked against the author's own words, since a learnt one would vouch for its own spelling.
    const checked = { tables, language, world, words: lexicon.all, texts: prose.all, hints };
    const found = await checkTexts(checked);
    const passages = passagesOf(world, prose.all, scripts.statements);
    const { tellers, findings } = await learnWords({
      language,
      world,
      lexicon,
      nameWords,
      passages,
      coined: listedNames(checked),
    });
    const { mistakes, doubts } = sortFindings(found, findings);
    if (!draft) refuseMistakes(mistakes);
    const warnings = reportsOf([...mistakes, ...doubts]);
    const words = lexicon.close();
    const { numbered, parts: ofWords } = await wordParts(words, { nameWords, tellers, grammar, language: voiced });
    const firstWindowCount = windows ?? 0;
    const parts = [
      abbreviationsPart(world),
      ...ofWords,
      idiomsPart(numbered, syntax),
      await realWordsPart((await language.loadMorphology()).dictionaries),
      foreignWordsPart(language.catalogues.foreignWords, translationsOf(storyDir).length > 0),
      speechPart(syntax.speech, grammar),
      leniencyPart(numbered, syntax),
      sayingsPart(numbered, syntax.leniency.sayings ?? []),
      prose.part((condition, place) => textTest(condition, world, scripts.variables, place)),
      variantsPart(world, prose.choiceKeys.length),
      await wordingPart((phrases) => phrasesLeftToStory(phrases, tables, words, language)),
      objectsPart(rules.offsetOf),
      travel,
      pilesPart(world),
      timePart(onlyStory(tables, storyDir).fields, world),
      rules.part,
      scripts.part,
      savesPart(key, world, language, prose.choiceKeys),
      aboutPart,
      screenPart({ title, language, picture: titlePicture, pageCount: world.heroes.length === 1 ? 1 : undefined }),
      { includes: { "story.inc": equates({ firstWindowCount, defaultSeed: DEFAULT_SEED }) }, sections: {} },
      ...(debug ? [await debugPart(world, grammar, language)] : []),
    ];
    const counts = {
      rooms: world.rooms.length,
      things: world.entities.length - world.rooms.length,
      words: words.filter((word) => !word.hidden).length,
    };
    return { ...read, name: dosName(storyDir), about, sourceLanguage, key, parts, counts, words, warnings };
  }
}

function onlyStory({ story: [first, second] }: Tables, storyDir: string): Declared<"story"> {
  if (!first) throw new UserError(`no file in ${storyDir} exports a story({ title })`);
  if (second)
    throw new UserError(`the story is already declared at ${first.place.file}:${first.place.line}`, second.place);
  return first;
}

/** The engine's and the library's texts follow the story's voice. Its own are written in it. */
function inVoice({ reword }: Voice, source: string, { place, isName }: TextUse): { text: string } | undefined {
  const text = isName || isTheStorys(place) || isWordPattern(source) ? source : reword(source);
  return text === source ? undefined : { text };
}

/** All that have been added so far, and the characters' answers, which come after the scripts. */
function tableTextsOf({ characters }: World, prose: Prose): Glue["tableTexts"] {
  const added = prose.all.flatMap(({ source, uses: [use] }) =>
    use?.place ? [{ text: source, place: use.place, isName: use.isName }] : [],
  );
  const answers = characters.flatMap(({ fields, place }) =>
    Object.values(fields.answers ?? {}).map((text) => ({ text, place, isName: false })),
  );
  return [...added, ...answers];
}

/** Scenery that is written into a room's table has no name of its own in Lua. */
function handlesOf({ entities }: World): Map<string, Handle> {
  const named = entities.filter(({ key }) => !key.includes("."));
  return new Map(
    named.map(({ key, id, kind, place }) => [
      key,
      { id, kind: kind === "room" ? "room" : "thing", place, inLibrary: !isTheStorys(place) },
    ]),
  );
}

/** Eight letters or digits at most, and none of the names that DOS keeps for devices or its shell. */
function dosName(storyDir: string): string {
  const plain = path
    .basename(path.resolve(storyDir))
    .normalize("NFD")
    .replace(/[^A-Za-z0-9]/g, "")
    .slice(0, 8)
    .toLowerCase();
  return /^(|con|prn|aux|nul|com\d|lpt\d|command)$/.test(plain) ? `${plain.slice(0, 4)}mese` : plain;
}
