// The story's rooms and things as one numbered list, with every key resolved and every default filled in.

import { type Place, UserError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { DIRECTIONS, type Direction } from "../engine/directions.ts";
import { FLAG_NAMES, type Flag } from "../engine/flags.ts";
import { checkLimit, LIMITS } from "../engine/limits.ts";
import { type Name, type NameHints, parseName } from "../language/names.ts";
import type { Syntax } from "../language/syntax.ts";
import type { Declared, Tables } from "./load.ts";
import { sparesOf } from "./piles.ts";
import type { Fields } from "./schema.ts";
import { isTheLibrarys } from "./story-first.ts";
import { wordHints } from "./word-hints.ts";

type AnyFields = Partial<Fields<"thing"> & Fields<"character"> & Omit<Fields<"room">, "scenery">> & { name: string };

type DeclaredEntity = { key: string; place: Place; fields: AnyFields };

export interface Exit {
  direction: Direction;
  to?: Entity;
  door?: Entity;
  blocked?: string;
  oneWay?: boolean;
  when?: string;
}

export interface Entity {
  /** Rooms from 1, then heroes, other characters and things. */
  id: number;
  key: string;
  kind: "room" | "character" | "thing";
  place: Place;
  /** Where its names were written: in a translation, the catalogue. */
  namedAt: Place;
  fields: AnyFields;
  /** Its own name first, then its aliases. */
  names: [Name, ...Name[]];
  flags: Set<Flag>;
  /** More than one: it stands in each of those rooms. */
  holders: Entity[] | "everywhere";
  exits: Exit[];
  /** If it is a spare portion of another. */
  origin?: Entity;
  variants: Entity[];
  /** If it is only another's name and texts. Unless `isNamed`, it has its owner's names. */
  variant?: { owner: Entity; name: string; when?: string; isNamed: boolean };
}

export interface World {
  /** `entities[id - 1]`. */
  entities: Entity[];
  rooms: Entity[];
  characters: Entity[];
  heroes: Entity[];
  /** The owner of each page at the start. */
  pageOwners: Entity[];
  byKey: ReadonlyMap<string, Entity>;
  /** Finds what `user` names in its field `field`, or fails with the author's place. */
  resolve(key: string, user: Entity, field: string, kind?: Entity["kind"]): Entity;
}

/** `naming` gives a translation's fields for the names of a key. */
export function buildWorld(
  tables: Tables,
  syntax: Syntax,
  naming?: (key: string) => (AnyFields & { namedAt: Place }) | undefined,
): World {
  const hints = wordHints(tables);
  const soundOf = (word: string): string | undefined => hints.get(word)?.sounds;
  const entity = (kind: Entity["kind"], declared: DeclaredEntity, usual?: Flag[]): Entity => {
    const { namedAt = declared.place, ...names } = naming?.(declared.key) ?? {};
    return {
      ...makeEntity(kind, syntax, soundOf, { ...declared, fields: { ...declared.fields, ...names } }, usual),
      namedAt,
    };
  };
  const isHero = (character: Declared<"character">): boolean => Boolean(character.fields.hero || character.fields.page);
  const heroCount = tables.character.filter(isHero).length;
  const topics = tables.topic.map((topic) => ({ ...topic, fields: { ...topic.fields, topic: true } }));
  const entities = [
    ...tables.room.map(({ fields: { scenery: _, ...fields }, ...room }) => entity("room", { ...room, fields })),
    ...tables.character.filter(isHero).map((hero) => entity("character", hero, ["obedient", "generous", "grateful"])),
    ...tables.character.filter((other) => !isHero(other)).map((other) => entity("character", other)),
    ...[...tables.thing, ...tables.room.flatMap(sceneryOf), ...topics].map((thing) => entity("thing", thing)),
  ];
  const vesselCount = entities.filter(({ flags }) => flags.has("vessel")).length;
  const spares = entities.flatMap((origin) => sparesOf(origin, vesselCount));
  entities.push(...spares);
  entities.push(...entities.flatMap((owner) => giveVariants(owner, entity)));
  for (const [index, each] of entities.entries()) each.id = index + 1;
  const rooms = entities.filter((each) => each.kind === "room");
  const characters = entities.filter((each) => each.kind === "character");
  checkLimit("rooms", rooms.length);
  checkLimit(
    "things",
    entities.length - rooms.length - spares.length - [...tables.thing, ...topics].filter(isTheLibrarys).length,
  );
  checkLimit("characters", characters.length);
  checkLimit("heroes", heroCount);

  const byKey = indexByKey(entities);
  const resolve: World["resolve"] = (key, user, field, kind) => {
    const found = byKey.get(key);
    if (found && (!kind || found.kind === kind)) return found;
    const fitting = entities.filter((each) => !kind || each.kind === kind);
    const named = fitting.find(({ fields }) => fields.name === key);
    const remedy = named
      ? `that is the name of ${named.key}`
      : suggest(
          key,
          fitting.map((each) => each.key),
          "a key is the name after export const",
        );
    const problem = found
      ? `is a ${found.kind}, not a ${kind}`
      : `is not the key of any ${kind ?? "room or thing"}; ${remedy}`;
    throw new UserError(`${user.kind} "${user.key}": ${field}: "${key}" ${problem}`, user.place);
  };
  const heroes = characters.slice(0, heroCount);
  const world = { entities, rooms, characters, heroes, pageOwners: pageOwners(heroes), byKey, resolve };
  for (const each of entities) placeEntity(each, world);
  for (const room of rooms) joinRoom(room, world);
  for (const key of characters.flatMap(({ fields }) => Object.keys(fields.answers ?? {})))
    byKey.get(key)?.flags.add("discussed");
  return world;
}

/** The flags that a field brings with it, unless the table says otherwise. */
const IMPLIED_FLAGS: readonly [keyof AnyFields, Flag[]][] = [
  ["partOf", ["part", "scenery"]],
  ["price", ["unpaid"]],
  ["vessel", ["container"]],
  ["on", ["switchable"]],
  ["vehicle", ["enterable", "fixed"]],
  ["seat", ["enterable", "surface"]],
  ["long", ["binding"]],
];

function makeEntity(
  kind: Entity["kind"],
  syntax: Syntax,
  soundOf: NameHints["soundOf"],
  declared: DeclaredEntity,
  usual: Flag[] = [],
): Omit<Entity, "namedAt"> {
  const { key, place, fields } = declared;
  const flags = new Set(FLAG_NAMES.filter((flag) => fields[flag] ?? usual.includes(flag)));
  const implied = IMPLIED_FLAGS.filter(([cause]) => fields[cause]).flatMap(([, effects]) => effects);
  for (const flag of implied) if (fields[flag] !== false) flags.add(flag);
  if (flags.has("on") && flags.has("lightable")) flags.add("lit");
  if (flags.has("scenery") || flags.has("distant")) flags.add("fixed");
  if (fields.key || flags.has("locked")) flags.add("openable");
  if ((fields.holds !== undefined || flags.has("enterable")) && !flags.has("surface")) flags.add("container");
  if (flags.has("worn")) flags.add("wearable");
  if (flags.has("container") && !flags.has("openable") && fields.open !== false) flags.add("open");
  const aliases = (fields.aliases ?? []).map((alias) => parseName(alias, syntax, place));
  return {
    id: 0,
    key,
    kind,
    place,
    fields,
    names: [
      parseName(fields.name, syntax, place, { proper: fields.proper, isPerson: kind === "character", soundOf }),
      ...aliases,
    ],
    flags,
    holders: [],
    exits: [],
    variants: [],
  };
}

/** What a variant leaves out is as its owner has it; but a new name is singular unless it says otherwise. */
function giveVariants(owner: Entity, entity: (kind: Entity["kind"], declared: DeclaredEntity) => Entity): Entity[] {
  const {
    variants = {},
    in: _in,
    key: _key,
    replies: _replies,
    answers: _answers,
    exits: _exits,
    ...own
  } = owner.fields;
  const { aliases, text, listed, mentions, pronoun } = own;
  owner.variants = Object.entries(variants).map(([name, { when, ...given }]) => {
    const isNamed = Object.keys(given).some((field) => field !== "text" && field !== "listed");
    const kept = given.name ? { name: given.name, aliases, text, listed, mentions, pronoun } : own;
    const made = entity("thing", { key: `${owner.key}.${name}`, place: owner.place, fields: { ...kept, ...given } });
    const namedAt = isNamed ? made.namedAt : owner.namedAt;
    return { ...made, namedAt, flags: new Set<Flag>(["hidden"]), variant: { owner, name, when, isNamed } };
  });
  return owner.variants;
}

function sceneryOf(room: Declared<"room">): Declared<"thing">[] {
  return Object.entries(room.fields.scenery ?? {}).map(([written, value]) => {
    const [name = "", ...aliases] = written.split(",").map((each) => each.trim());
    const fields = typeof value === "string" ? { text: value } : value;
    return {
      ...room,
      key: `${room.key}.${name}`,
      fields: { scenery: true, ...fields, name, aliases: [...aliases, ...(fields.aliases ?? [])], in: room.key },
    };
  });
}

function indexByKey(entities: readonly Entity[]): Map<string, Entity> {
  const byKey = new Map<string, Entity>();
  for (const each of entities) {
    const earlier = byKey.get(each.key);
    if (earlier) {
      const { file, line } = earlier.place;
      throw new UserError(
        `"${each.key}" is already the key of a ${earlier.kind} at ${file}:${line}; rename one`,
        each.place,
      );
    }
    byKey.set(each.key, each);
  }
  return byKey;
}

function pageOwners(heroes: readonly Entity[]): Entity[] {
  if (heroes.length === 0) throw new UserError("the story has no hero; give a character `hero: true`");
  const waiting = heroes.filter((hero) => !hero.fields.page);
  return Array.from({ length: LIMITS.pages }, (_, page) => {
    const [owner, rival] = heroes.filter((hero) => hero.fields.page === page + 1);
    if (owner && rival) throw new UserError(`page ${page + 1} already belongs to "${owner.key}"`, rival.place);
    return owner ?? waiting.shift() ?? (heroes[page % heroes.length] as Entity);
  });
}

function placeEntity(each: Entity, world: World): void {
  const { partOf, in: where } = each.fields;
  if (partOf) {
    each.holders = [world.resolve(partOf, each, "partOf")];
    return;
  }
  if (where === "everywhere") each.holders = where;
  else if (typeof where === "string") each.holders = [world.resolve(where, each, "in")];
  else if (where) each.holders = [...new Set(where)].map((key) => world.resolve(key, each, "in", "room"));
  if (each.holders === "everywhere" || each.holders.length > 1) {
    if (each.kind === "character")
      throw new UserError(`character "${each.key}" cannot be in several rooms`, each.place);
    each.flags.add("fixed");
  }
}

function joinRoom(room: Entity, world: World): void {
  for (const direction of DIRECTIONS) {
    const exits = [room.fields.exits?.[direction] ?? []]
      .flat()
      .map((each) => (typeof each === "string" ? { to: each } : each));
    if (exits.slice(0, -1).some((exit) => !exit.when)) {
      throw new UserError(
        `room "${room.key}": exits.${direction}: only the last of a list can go without a when`,
        room.place,
      );
    }
    for (const exit of exits) {
      if ("blocked" in exit) {
        room.exits.push({ direction, ...exit });
        continue;
      }
      const to = world.resolve(exit.to, room, `exits.${direction}`, "room");
      const door = exit.door ? world.resolve(exit.door, room, `exits.${direction}.door`, "thing") : undefined;
      room.exits.push({ ...exit, direction, to, door });
      if (door && door.holders !== "everywhere") {
        door.holders = [...new Set([...door.holders, room, to])];
        for (const flag of ["fixed", "openable"] as const) if (door.fields[flag] !== false) door.flags.add(flag);
      }
    }
  }
}
