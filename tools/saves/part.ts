// What the engine needs to write and read a story's saves: lasting keys, the list of fields and a checksum table.

import { crc32 } from "node:zlib";
import { UserError } from "../base/errors.ts";
import { CHARACTERS } from "../engine/charset.ts";
import { FLAG_NAMES } from "../engine/flags.ts";
import { equates } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { SectionWriter, words } from "../engine/section.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../language/codes.ts";
import type { Language } from "../language/language.ts";
import { pilesOf } from "../story/piles.ts";
import type { World } from "../story/world.ts";
import { fieldsMacro } from "./fields.ts";
import { BOOKMARK_EXTENSION, SAVE_SIGNATURE, SAVE_VERSION, TRANSCRIPT_STEMS } from "./format.ts";

const MAX_HERO_BITS = 16;

/** A story's key as the header of its saves has it. */
export function savedStoryKey(storyKey: string): number {
  return crc32(storyKey.normalize());
}

/** `storyKey` tells this story's saves from those of others. */
export function savesPart(storyKey: string, world: World, language: Language, choiceKeys: readonly string[]): Part {
  const objectKeys = keysOfObjects(world);
  const byKey = objectKeys.map((_, number) => number).sort((a, b) => (objectKeys[a] ?? 0) - (objectKeys[b] ?? 0));
  const section = new SectionWriter("saves");
  const figures = {
    crcTable: section.add(crcTable()),
    objectKeys: section.add(dwords(objectKeys)),
    objectsByKey: section.add(words(byKey)),
    pileKeys: section.add(dwords(pilesOf(world).map(({ id }) => objectKeys[id] ?? 0))),
    flagKeys: section.add(dwords(FLAG_NAMES.map((name) => crc32(name)))),
    choiceKeys: section.add(dwords(choiceKeys.map((key) => crc32(key)))),
    flagCount: FLAG_NAMES.length,
    heroBits: Math.min(world.heroes.length, MAX_HERO_BITS),
    story: savedStoryKey(storyKey),
    openQuote: CHARACTERS.indexOf(language.catalogues.keyHelp.quote("").charAt(0)),
    language: LANGUAGE_CODES.indexOf(language.code as LanguageCode),
  };
  const transcripts = LANGUAGE_CODES.map((code) => `"${TRANSCRIPT_STEMS[code]}.TXT", 0`);
  const texts = `%define SAVE_SIGNATURE "${SAVE_SIGNATURE}"\n%define SAVES_TRANSCRIPT_NAMES ${transcripts.join(", ")}\n%define BOOKMARK_EXTENSION "${BOOKMARK_EXTENSION}"\n`;
  const include =
    equates(figures, "SAVES_") +
    equates({ saveVersion: SAVE_VERSION, maxHeroBits: MAX_HERO_BITS }) +
    texts +
    fieldsMacro();
  return { includes: { "saves.inc": include }, sections: { saves: section.bytes() } };
}

/** By number; nowhere's is 0. The kind is part of the key, so that a room that has become a thing counts as new. */
function keysOfObjects({ entities }: World): number[] {
  const owners = new Map([[0, "nowhere"]]);
  for (const { key, kind, place } of entities) {
    const checksum = crc32(`${kind === "room" || kind === "character" ? kind : "thing"} ${key.normalize()}`);
    const other = owners.get(checksum);
    if (other) throw new UserError(`saves could not tell "${key}" from "${other}"; rename the newer of the two`, place);
    owners.set(checksum, key);
  }
  return [...owners.keys()];
}

/** The lowest byte of every entry, then the next of every entry, and so on: a byte indexes those as it is. */
function crcTable(): Uint8Array {
  // zlib inverts the register before and after, so starting from all ones and inverting gives the plain table.
  const entries = Array.from({ length: 256 }, (_, byte) => ~crc32(Uint8Array.of(byte), 0xffffffff));
  return Uint8Array.from([0, 8, 16, 24].flatMap((shift) => entries.map((entry) => entry >>> shift)));
}

function dwords(values: readonly number[]): Uint8Array {
  return words(values.flatMap((value) => [value & 0xffff, value >>> 16]));
}
