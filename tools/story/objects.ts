// The unchanging record of each room and thing, with its name, and the tables of characters and pages.

import { FLAG_NAMES, flagNumber } from "../engine/flags.ts";
import { checkLimit } from "../engine/limits.ts";
import { bitFlags, enumeration, equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { recordLayout, wordFields } from "../engine/record.ts";
import { SectionWriter, words } from "../engine/section.ts";
import { MAX_NAME_LENGTH, type NameGrammar, PRONOUNS } from "../language/names.ts";
import { HERO_COLOURS } from "../screen/colours.ts";
import type { NameWords } from "./meanings.ts";
import type { Prose } from "./prose.ts";
import type { Entity, World } from "./world.ts";

/** Sixteen bytes, so that the engine finds one by shifting. */
const OBJECT = recordLayout("object", {
  name: "word",
  text: "word",
  key: "word",
  rules: "word",
  holder: "word",
  flags: "word",
  weight: "byte",
  capacity: "byte",
  listed: "word",
});
/** A twin has the same name as some other thing. */
const NAME_STYLES = ["proper", "definite", "plural", "mass", "twin", "varies", "startsOddly"] as const;

const HOLDERS = { nowhere: 0, severalRooms: 0xfffe, everywhere: 0xffff } as const;
const MORE_FLAG_WORDS = Math.ceil(FLAG_NAMES.length / 16) - 1;
const NO_MORE_FLAGS = 0xffff;
const NO_LIMIT = 0xff;
const USUAL = { weight: 1, bodyWeight: 40, strength: 30 } as const;

/** The texts go in before the lexicon is closed, and the records are written after. */
export function prepareObjects(
  world: World,
  nameWords: NameWords,
  prose: Prose,
  { sides, hasGender }: NameGrammar,
): (rulesOf: (entity: Entity) => number) => Part {
  const sidesOf = ({ names: [name], place }: Entity): Record<string, number> =>
    Object.fromEntries(sides.map((side) => [side, name.sides[side] ? prose.add(name.sides[side], place, true) : 0]));
  // A save's label names a room and its heroes. Before them there are only the engine's own texts.
  for (const entity of [...world.rooms, ...world.characters].flatMap((each) => [each, ...each.variants]))
    sidesOf(entity);
  prose.keepAllResident();
  const allSides = world.entities.map(sidesOf);
  const texts = world.entities.map(({ fields, place }, index) => ({
    text: fields.text ? prose.add(fields.text, place) : 0,
    listed: fields.listed ? prose.add(fields.listed, place) : 0,
    ofSides: allSides[index],
  }));
  // The other words that name it follow the record, ending in 0.
  const nameRecord = recordLayout<string>("name", {
    ...wordFields(sides),
    ...(hasGender && { pronoun: "byte" }),
    style: "byte",
    head: "word",
  });
  const nameCounts = new Map<string, number>();
  for (const { names } of world.entities) nameCounts.set(names[0].text, (nameCounts.get(names[0].text) ?? 0) + 1);

  return (rulesOf) => {
    const names = new SectionWriter("names");
    const records = world.entities.map((entity, index) => {
      const { text = 0, listed = 0, ofSides } = texts[index] ?? {};
      const [head, ...others] = (nameWords.get(entity) ?? []).map((word) => word.number);
      const style = styleOf(entity, nameCounts.get(entity.names[0].text) !== 1);
      const name = nameRecord.encode([{ ...ofSides, pronoun: pronounOf(entity), style, head: head ?? 0 }]);
      return {
        ...measures(entity, world),
        text,
        listed,
        rules: rulesOf(entity),
        name: names.add(Buffer.concat([name, words([...others, 0])])),
      };
    });
    const nothing = new Uint8Array(OBJECT.size);
    return {
      includes: { "objects.inc": nameRecord.struc + constants(world), "characters.inc": characterTables(world) },
      sections: {
        objects: Buffer.concat([nothing, OBJECT.encode(records)]),
        names: names.bytes(),
        more_flags: moreFlags(world),
      },
    };
  };
}

function styleOf({ names: [name], fields, variants }: Entity, isTwin: boolean): number {
  const styles = {
    proper: name.article === "never",
    definite: name.article === "always",
    plural: fields.plural,
    mass: fields.mass ?? fields.liquid,
    twin: isTwin,
    varies: variants.length > 0,
    startsOddly: name.startsOddly,
  };
  return NAME_STYLES.reduce((sum, style, index) => sum | (styles[style] ? 1 << index : 0), 0);
}

function pronounOf(entity: Entity): number {
  const [{ fields }, { kind }] = [entity, entity.variant?.owner ?? entity];
  return PRONOUNS.indexOf(fields.pronoun ?? (kind === "character" || fields.plural ? "they" : "it"));
}

export function weightOf({ kind, fields }: Entity): number {
  return fields.weight ?? (kind === "character" ? USUAL.bodyWeight : fields.partOf ? 0 : USUAL.weight);
}

/** Undefined: no limit. */
export function capacityOf({ kind, fields }: Entity): number | undefined {
  return kind === "character" ? (fields.strength ?? USUAL.strength) : fields.holds;
}

/** Flags go sixteen to a word. */
function flagWord({ flags }: Entity, word: number): number {
  const names = FLAG_NAMES.slice(16 * word, 16 * (word + 1));
  return names.reduce((sum, name, bit) => sum | (flags.has(name) ? 1 << bit : 0), 0);
}

/** For each word of flags past the first, an array by number. */
/** Of the words past the first that are not 0 in a fresh game: each one's offset in their arrays, and its value. */
function moreFlags({ entities }: World): Uint8Array {
  checkLimit("flags", FLAG_NAMES.length);
  const arrays = Array.from({ length: MORE_FLAG_WORDS }, (_, index) => [
    0,
    ...entities.map((entity) => flagWord(entity, index + 1)),
  ]);
  const firsts = arrays.flat().flatMap((flags, index) => (flags ? [2 * index, flags] : []));
  return words([...firsts, NO_MORE_FLAGS]);
}

function measures(entity: Entity, world: World): Record<"key" | "holder" | "flags" | "weight" | "capacity", number> {
  const { holders, fields } = entity;
  return {
    key: fields.key ? world.resolve(fields.key, entity, "key", "thing").id : 0,
    holder:
      holders === "everywhere"
        ? HOLDERS.everywhere
        : holders.length > 1
          ? HOLDERS.severalRooms
          : (holders[0]?.id ?? HOLDERS.nowhere),
    flags: flagWord(entity, 0),
    weight: weightOf(entity),
    capacity: capacityOf(entity) ?? NO_LIMIT,
  };
}

function constants({ entities, rooms, characters, heroes }: World): string {
  return (
    OBJECT.struc +
    bitFlags(NAME_STYLES, "NAME_") +
    enumeration(PRONOUNS, "PRONOUN_") +
    bitFlags(FLAG_NAMES.slice(0, 16), "FLAG_") +
    equates({
      ...HOLDERS,
      noLimit: NO_LIMIT,
      flagNumberAsleep: flagNumber("asleep"),
      flagNumberDiscussed: flagNumber("discussed"),
      flagNumberDisturbed: flagNumber("disturbed"),
      flagNumberHidden: flagNumber("hidden"),
      flagNumberLiquid: flagNumber("liquid"),
      flagNumberPart: flagNumber("part"),
      flagNumberUnpaid: flagNumber("unpaid"),
      flagCount: FLAG_NAMES.length,
      hasParts: Number(entities.some(({ flags }) => flags.has("part"))),
      flagNumberSecret: flagNumber("secret"),
      flagNumberObedient: flagNumber("obedient"),
      moreFlagWords: MORE_FLAG_WORDS,
      moreFlagAsleep: 1 << (flagNumber("asleep") - 17),
      maxNameLength: MAX_NAME_LENGTH,
      roomCount: rooms.length,
      heroCount: heroes.length,
      characterCount: characters.length,
      firstCharacter: rooms.length + 1,
      firstThing: rooms.length + characters.length + 1,
      objectCount: entities.length + 1,
    })
  );
}

function characterTables({ heroes, pageOwners }: World): string {
  const colourOf = ({ fields }: Entity, index: number): number =>
    fields.colour ? HERO_COLOURS.indexOf(fields.colour) : index % HERO_COLOURS.length;
  return (
    table("hero_colours", "db", heroes.map(colourOf)) +
    table(
      "first_page_owners",
      "dw",
      pageOwners.map((owner) => owner.id),
    )
  );
}
