// The actions, and the pair table that leads from a verb and its prefix to the ways in which they can be used.

import { type Place, UserError } from "../base/errors.ts";
import { PARTS, PREFERENCES, REACHES } from "../engine/actions.ts";
import { DIRECTIONS } from "../engine/directions.ts";
import { flagNumber } from "../engine/flags.ts";
import { checkLimit } from "../engine/limits.ts";
import { bitFlags, enumeration, equates, table } from "../engine/nasm-text.ts";
import { recordLayout } from "../engine/record.ts";
import { RELEASED_ACTIONS } from "../engine/released-names.ts";
import { words } from "../engine/section.ts";
import type { Language } from "../language/language.ts";
import type { Relations, Syntax } from "../language/syntax.ts";
import type { Lexicon, Word } from "./lexicon.ts";
import type { Declared, Tables } from "./load.ts";
import type { Usage } from "./schema.ts";
import { isTheLibrarys } from "./story-first.ts";

/** In a usage's `needs`: the parts without which it is asked about. */
export const NEEDS = [...PARTS, "direction", "value", "allowsDirection", "allowsCode", "allowsText"] as const;

/** A verb's pair table is a list of these, ending in one with no usage. */
const PAIR = recordLayout("pair", { usage: "word", prefix: "word" });
const USAGE = recordLayout("usage", {
  action: "word",
  direction: "byte",
  thing: "byte",
  target: "byte",
  tool: "byte",
  value: "byte",
  needs: "byte",
});
const PREFERENCE = recordLayout("preference", { reach: "byte", prefer: "byte", is: "byte", is_not: "byte" });

interface Pairing {
  verb?: Word;
  prefix?: Word;
  action: number;
  direction: number;
  sets: number[];
  needs: number;
}

export interface Grammar {
  /** An action's number is its index + 1. */
  actions: Declared<"action">[];
  /** The fixed words, such as hol, that pair with a verb as a prefix does. */
  markers: Set<Word>;
  numberOf(action: string, place: Place): number;
  /**
   * The pair table of a verb, or of what needs none, after a byte with the `needs` of its usages that take a value.
   * `store` gives a usage's offset. Needs the lexicon closed.
   */
  pairsOf(verb: Word | undefined, store: (usage: Uint8Array) => number): Uint8Array;
  include: string;
  /** For each action: what it wants of its thing, target and tool. */
  preferences: Uint8Array[];
}

export async function compileGrammar(tables: Tables, lexicon: Lexicon, language: Language): Promise<Grammar> {
  const { syntax } = language;
  const morphology = await language.loadMorphology();
  const actions = tables.action;
  // The actions that the library gains do not take a story's room.
  checkLimit("actions", actions.filter((action) => !isTheLibrarys(action)).length + RELEASED_ACTIONS.size);
  const keys = actions.map((action) => action.key);
  const repeated = actions.find((action, index) => keys.indexOf(action.key) !== index);
  if (repeated) {
    throw new UserError(
      `there is already an action "${repeated.key}"; give it more sentences with synonyms()`,
      repeated.place,
    );
  }
  const numberOf = (action: string, place: Place): number => {
    if (!keys.includes(action))
      throw new UserError(`"${action}" is not an action; there are ${keys.join(", ")}`, place);
    return keys.indexOf(action) + 1;
  };

  const sets = new RelationSets(syntax.relations);
  const markers = new Set<Word>();
  const pairings: Pairing[] = [];
  // A story's own sentences come first, so that they win over the library's.
  const sources = [
    ...tables.synonyms.map((more) => ({ ...more, key: more.fields.action, isLesser: true })),
    ...actions.map((action) => ({ ...action, isLesser: !RELEASED_ACTIONS.has(action.key) })),
  ].sort((a, b) => b.folder - a.folder);
  for (const { key, place, fields, folder, isLesser } of sources) {
    for (const usage of fields.usages ?? []) {
      const mayBeRare = isTheLibrarys({ folder }) && isLesser;
      const shape = { action: numberOf(key, place), ...shapeOf(usage, sets, place) };
      for (const written of verbsOf(usage, syntax)) {
        const pair = addPair(await morphology.readVerb(written, place), syntax, lexicon, markers, { place, mayBeRare });
        if (shape.sets[PARTS.length] && !pair.verb) {
          throw new UserError(`"${written}" has no verb, which a usage with a number, a code or a text needs`, place);
        }
        pairings.push({ ...pair, ...shape, direction: 0 });
        if (usage.direction && !pair.prefix)
          pairings.push(...prefixesAsDirections({ ...pair, ...shape, direction: 0 }, syntax, lexicon));
      }
    }
  }

  const byVerb = new Map<Word | undefined, Pairing[]>();
  for (const pairing of pairings) byVerb.set(pairing.verb, [...(byVerb.get(pairing.verb) ?? []), pairing]);

  return {
    actions,
    markers,
    numberOf,
    pairsOf: (verb, store) => encodePairs(byVerb.get(verb) ?? [], store),
    preferences: actions.map(encodePreferences),
    include:
      PAIR.struc +
      USAGE.struc +
      PREFERENCE.struc +
      enumeration(PARTS, "PART_") +
      enumeration(REACHES, "REACH_") +
      enumeration(["any", ...PREFERENCES], "PREFER_") +
      bitFlags(NEEDS, "NEEDS_") +
      equates({ partCount: PARTS.length, actionCount: actions.length, relationSetBytes: sets.setBytes }) +
      table("relation_sets", "db", sets.bytes) +
      table("actions_from_afar", "dw", [
        ...actions.filter(({ fields }) => fields.fromAfar).map(({ key }) => keys.indexOf(key) + 1),
        0,
      ]),
  };
}

/** Each verb as it is written, and in the language's other spellings. */
function verbsOf({ verbs }: Usage, { otherSpellings }: Syntax): string[] {
  return verbs.split(/\s+/).flatMap((written) => {
    const [verb = ""] = written.split("+");
    return [written, ...(otherSpellings?.(verb) ?? []).map((other) => written.replace(verb, other))];
  });
}

/** What pairs with a verb and is none of the language's prefixes becomes a marker. */
function addPair(
  { prefix, verb }: { prefix?: string; verb?: string },
  { prefixes, prefixVariants }: Syntax,
  lexicon: Lexicon,
  markers: Set<Word>,
  { place, mayBeRare }: { place: Place; mayBeRare: boolean },
): Pick<Pairing, "verb" | "prefix"> {
  const pair = { verb: verb ? lexicon.add(verb, "verb", { place, mayBeRare }) : undefined };
  if (!prefix) return pair;
  if (prefixes.includes(prefix)) {
    return { ...pair, prefix: lexicon.add(prefixVariants[prefix] ?? prefix, "prefix") };
  }
  const word = lexicon.add(prefix, "particle", { place });
  markers.add(word);
  return { ...pair, prefix: word };
}

function shapeOf(usage: Usage, sets: RelationSets, place: Place): Pick<Pairing, "sets" | "needs"> {
  const [value, another] = [usage.number, usage.code, usage.text].filter(Boolean);
  if (another) throw new UserError("a usage can take only one of number, code and text", place);
  const needed: Record<(typeof NEEDS)[number], boolean> = {
    thing: /[^?]$/.test(usage.thing ?? ""),
    target: /[^?]$/.test(usage.target ?? ""),
    tool: /[^?]$/.test(usage.tool ?? ""),
    direction: usage.direction === "required",
    value: /[^?]$/.test(value ?? ""),
    allowsCode: usage.code !== undefined,
    allowsText: usage.text !== undefined,
    allowsDirection: usage.direction !== undefined,
  };
  return {
    sets: [...PARTS.map((part) => usage[part]), value].map((relations) => sets.numberOf(relations, place)),
    needs: NEEDS.reduce((sum, need, index) => sum | (needed[need] ? 1 << index : 0), 0),
  };
}

function prefixesAsDirections(pairing: Pairing, { directions }: Syntax, lexicon: Lexicon): Pairing[] {
  return DIRECTIONS.flatMap((direction, index) => {
    const { prefix } = directions[direction];
    return prefix ? [{ ...pairing, prefix: lexicon.add(prefix, "prefix"), direction: index + 1 }] : [];
  });
}

function encodePairs(pairings: readonly Pairing[], store: (usage: Uint8Array) => number): Uint8Array {
  const rows = pairings.map(
    ({ prefix, sets: [thing = 0, target = 0, tool = 0, value = 0], action, direction, needs }) => ({
      usage: store(USAGE.encode([{ action, direction, thing, target, tool, value, needs }])),
      prefix: prefix?.number ?? 0,
    }),
  );
  const valueNeeds = pairings.reduce(
    (all, { sets, needs }) => (sets[PARTS.length] ? all | needs | (1 << NEEDS.indexOf("value")) : all),
    0,
  );
  return Buffer.concat([Uint8Array.of(valueNeeds), PAIR.encode(rows), words([0])]);
}

function encodePreferences({ fields }: Declared<"action">): Uint8Array {
  return PREFERENCE.encode(
    PARTS.map((part) => ({
      reach: REACHES.indexOf(fields[part]?.reach ?? "near"),
      prefer: fields[part]?.prefer ? PREFERENCES.indexOf(fields[part].prefer) + 1 : 0,
      is: flagNumber(fields[part]?.is),
      is_not: flagNumber(fields[part]?.isNot),
    })),
  );
}

/** Numbers the sets from 1; 0 is the empty one. */
class RelationSets {
  /** A set is the first of its relations, then a bit for each that the language has. */
  readonly setBytes: number;
  readonly bytes: number[];
  private readonly numbers = new Map<string, number>();

  constructor(private readonly relations: Relations) {
    checkLimit("relations", relations.names.length);
    this.setBytes = 1 + Math.ceil(relations.names.length / 8);
    this.bytes = new Array<number>(this.setBytes).fill(0);
  }

  numberOf(written: string | undefined, place: Place): number {
    if (written === undefined) return 0;
    const relations = written
      .replace(/\?$/, "")
      .trim()
      .split(/\s+/)
      .flatMap((name) => relationsNamed(name, this.relations, place));
    const id = relations.join();
    if (!this.numbers.has(id)) {
      const set = new Array<number>(this.setBytes).fill(0);
      set[0] = relations[0] ?? 0;
      for (const relation of relations)
        set[1 + (relation >> 3)] = (set[1 + (relation >> 3)] ?? 0) | (1 << (relation & 7));
      this.numbers.set(id, this.bytes.length / this.setBytes);
      this.bytes.push(...set);
      checkLimit("relationSets", this.numbers.size);
    }
    return this.numbers.get(id) as number;
  }
}

function relationsNamed(name: string, { names, groups, kinds }: Relations, place: Place): number[] {
  const relations = groups[name] ?? names.filter((relation) => relation === name);
  if (relations.length === 0) {
    const known = [...names, ...Object.keys(groups)].join(", ");
    throw new UserError(`"${name}" is no ${kinds} or group; there are ${known}`, place);
  }
  return relations.map((relation) => names.indexOf(relation));
}
