// What the author's tools need to know of a story, as plain data that can be cached with its build.

import { resolve } from "node:path";
import type { Place } from "../base/errors.ts";
import type { Direction } from "../engine/directions.ts";
import { isWordPattern } from "../language/speech.ts";
import type { Registration } from "../lua/glue.ts";
import type { Text } from "./prose.ts";
import type { World } from "./world.ts";

export interface OutlineExit {
  direction: Direction;
  /** A room's key. */
  to: string;
  /** The door's name. */
  door?: string;
}

/** Something that play can reach: the number by which the engine knows it, and where it was written. */
export interface OutlineItem {
  id: number;
  name: string;
  /** With an absolute path. */
  place: Place;
}

export interface OutlineRoom extends OutlineItem {
  key: string;
  dark: boolean;
  exits: OutlineExit[];
}

export interface Outline {
  rooms: OutlineRoom[];
  rules: OutlineItem[];
  messages: OutlineItem[];
}

/** The engine's own texts have no place; and a rule's "take" or "east" is a key, though only comparing shows it. */
export const isAuthorsProse = ({ source, place, isName }: Text): boolean =>
  !isName && !!place && !/^[a-z_][\w.]*$/.test(source) && !isWordPattern(source);

export function outlineOf(world: World, texts: readonly Text[], registrations: readonly Registration[]): Outline {
  const absolute = ({ file, line }: Place): Place => ({ file: resolve(file), line });
  return {
    rooms: world.rooms.map(({ id, key, names, place, fields, exits }) => ({
      id,
      key,
      name: names[0].text,
      place: absolute(place),
      dark: fields.dark === true,
      exits: exits.flatMap(({ direction, to, door }) =>
        to ? [{ direction, to: to.key, door: door?.names[0].text }] : [],
      ),
    })),
    rules: registrations.map(({ address, label, place }) => ({
      id: address,
      name: label,
      place: absolute(place),
    })),
    messages: texts
      .filter(isAuthorsProse)
      .flatMap(({ number, source, place }) => (place ? [{ id: number, name: source, place: absolute(place) }] : [])),
  };
}
