// A story's texts, each with where it is told, as far as the build can know that.

import { dirname, resolve } from "node:path";
import type { Place } from "../base/errors.ts";
import { isTheStorys } from "../base/places.ts";
import { normalizeText } from "../engine/charset.ts";
import type { Piece } from "../language/template.ts";
import type { TopStatement } from "../lua/statements.ts";
import { isAuthorsProse } from "./outline.ts";
import type { Text } from "./prose.ts";
import type { Entity, World } from "./world.ts";

export interface Passage {
  pieces: readonly Piece[];
  /** Where its words were written, which in a translation is the catalogue. */
  place: Place;
  /** Where its table or its rule is. */
  origin: Place;
  /** A description is a room's or thing's `text`, and an answer is what a character says of a topic. */
  kind: "description" | "answer" | "other";
  /** One of these is at hand when it is told. None: the build cannot tell. */
  sites: Entity[];
  /** What its rule names, which need not be at hand. */
  named: Entity[];
}

const stringsIn = (value: unknown): string[] =>
  typeof value === "string"
    ? [value]
    : typeof value === "object" && value
      ? Object.values(value).flatMap(stringsIn)
      : [];

export function passagesOf(world: World, texts: readonly Text[], statements: readonly TopStatement[]): Passage[] {
  const prose = new Map(texts.filter(isAuthorsProse).map((text) => [text.source, text]));
  const ofTables = world.entities
    .filter(({ place }) => isTheStorys(place))
    .flatMap((entity) =>
      Object.entries(entity.fields).flatMap(([field, value]) =>
        stringsIn(field === "variants" ? undefined : value).flatMap((written): Passage[] => {
          const text = prose.get(normalizeText(written));
          const kind = field === "text" ? "description" : field === "answers" ? "answer" : "other";
          return text
            ? [
                {
                  pieces: text.pieces,
                  place: text.place?.file.endsWith(".po") ? text.place : entity.place,
                  origin: entity.place,
                  kind,
                  sites: [entity],
                  named: [],
                },
              ]
            : [];
        }),
      ),
    );
  const inTables = new Set(ofTables.map(({ pieces }) => pieces));
  const ofRules = [...prose.values()].flatMap(({ pieces, place }): Passage[] => {
    if (!place || !isTheStorys(place) || inTables.has(pieces)) return [];
    const statement = statements.find((each) => spans(each, place));
    const named = (statement?.names ?? []).flatMap((name) => world.byKey.get(name) ?? []);
    return [{ pieces, place, origin: place, kind: "other", sites: sitesAmong(named, world), named }];
  });
  return [...ofTables, ...ofRules, ...passwordsAmong(texts, statements)];
}

const spans = ({ file, firstLine, lastLine }: TopStatement, place: Place): boolean =>
  file === place.file && firstLine <= place.line && place.line <= lastLine;

/**
 * A lone word such as "bokor" is usually a key, and is not learnt. Where a rule reads what was typed it may be a password,
 * and the parser must know it to find it in "bokrot". It may also stand in a constant that such a rule uses.
 */
function passwordsAmong(texts: readonly Text[], statements: readonly TopStatement[]): Passage[] {
  const readers = statements.filter(({ names }) => names.includes("typed_text"));
  const used = new Set(readers.flatMap(({ names }) => names));
  const constants = statements.filter(({ names: [name, ...others] }) => name && used.has(name) && others.length === 0);
  const sources = [...readers, ...constants];
  return texts.flatMap((text): Passage[] => {
    const { pieces, place, source, isName } = text;
    if (!place || isName || isAuthorsProse(text) || !/^[a-z]+$/.test(source)) return [];
    if (!sources.some((statement) => spans(statement, place))) return [];
    return [{ pieces, place, origin: place, kind: "other", sites: [], named: [] }];
  });
}

/** The first room or thing that a rule names is mostly its subject. A hero says nothing of the place. */
function sitesAmong(named: readonly Entity[], { heroes }: World): Entity[] {
  const placed = named.filter(
    (each) => !heroes.includes(each) && !each.flags.has("topic") && each.holders !== "everywhere",
  );
  return placed.slice(0, 1);
}

export function mentionsOf(fields: Entity["fields"]): string[] {
  return normalizeText(fields.mentions ?? "").match(/[^\s,]+/g) ?? [];
}

/** The rooms where it is at the start. */
function roomsOf(entity: Entity): Entity[] {
  if (entity.variant) return roomsOf(entity.variant.owner);
  if (entity.kind === "room") return [entity];
  return entity.holders === "everywhere" ? [] : entity.holders.flatMap(roomsOf);
}

const folders = new WeakMap<Place, string>();

/** Remembered, since every noun of every text asks for those of all the rooms. */
function folderOf({ place }: { place: Place }): string {
  const folder = folders.get(place) ?? dirname(resolve(place.file));
  folders.set(place, folder);
  return folder;
}

/** Whether it starts where the site is, or is everywhere. */
export function standsBy(entity: Entity, site: Entity): boolean {
  const rooms = roomsOf(site);
  return entity === site || entity.holders === "everywhere" || roomsOf(entity).some((room) => rooms.includes(room));
}

export function isNextDoor(entity: Entity, site: Entity): boolean {
  return roomsOf(site).some(({ exits }) => exits.some(({ to }) => to === entity));
}

/** Whether a rule may bring it on, or it may walk there: it comes from the same folder, or from one with no rooms. */
export function mayCome(entity: Entity, { origin }: Passage, { rooms }: World): boolean {
  const isFree = entity.kind === "character" || !entity.flags.has("fixed") || roomsOf(entity).length === 0;
  if (entity.kind === "room" || entity.flags.has("topic") || !isFree) return false;
  return folderOf(entity) === folderOf({ place: origin }) || !rooms.some((room) => folderOf(room) === folderOf(entity));
}

/** Whether it has a room at the start and only a character could carry it off. */
export const liesElsewhere = (entity: Entity): boolean =>
  entity.kind === "thing" &&
  roomsOf(entity).length > 0 &&
  entity.holders !== "everywhere" &&
  !entity.holders.some(({ kind }) => kind === "character");
