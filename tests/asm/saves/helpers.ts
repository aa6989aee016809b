import { join } from "node:path";
import { crc32 } from "node:zlib";
import { readFloppyFiles } from "../../../tools/dos/floppy.ts";
import { BOOKMARK_FILE, DRAFT_FILE, readSaveHeader, SAVE_FILE, TRANSCRIPT_FILE } from "../../../tools/saves/format.ts";

export const FIRST = join(import.meta.dirname, "first");
export const SECOND = join(import.meta.dirname, "second");

const onFloppy = (game, ...kinds) =>
  Object.fromEntries(
    Object.entries(readFloppyFiles(game.pc.floppy)).filter(([name]) => kinds.some((kind) => kind.test(name))),
  );

/** The saves on a game's floppy, by file name. */
export const savesOf = (game) => onFloppy(game, SAVE_FILE, DRAFT_FILE);

/** All the player's files there. */
export const filesOf = (game) => onFloppy(game, SAVE_FILE, DRAFT_FILE, BOOKMARK_FILE, TRANSCRIPT_FILE);

export const labelsOf = (game) =>
  Object.values(savesOf(game))
    .map((bytes) => readSaveHeader(bytes)?.name)
    .sort();

export const sayAll = (game, ...lines) => lines.map((line) => game.say(line)).join("\n");

/** The near state, the far flags, and the text that each queue has. */
export function stateOf({ memory }) {
  const at = (name) => memory.symbol(name);
  const far = (offset, length) => memory.read({ segment: memory.readWord("far_state_segment"), offset }, length);
  const sharedQueueOf = (index, offset = at("queues") + at("HERO_COUNT") * at("QUEUE_BYTES")) => {
    const [length, character] = far(offset, 2);
    return length === 0 || character === index ? offset + 2 : sharedQueueOf(index, offset + 2 + length);
  };
  const queues = Array.from({ length: at("CHARACTER_COUNT") }, (_, index) => {
    const length = memory.readByte(at("characters") + index * at("character_size") + at("character.queue_length"));
    if (length === 0) return new Uint8Array();
    return far(index < at("HERO_COUNT") ? at("queues") + index * at("QUEUE_BYTES") : sharedQueueOf(index), length);
  });
  const flags = memory.read("object_more_flags", at("object_more_flags.guard") - at("object_more_flags"));
  return Buffer.concat([memory.read("state_start", at("STATE_BYTES")), flags, ...queues]);
}

/** A copy of a save, changed and given the right checksum again. */
export function resealed(save, change) {
  const bytes = Buffer.from(save);
  change(bytes);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return bytes;
}

/** What was played on the first release to make a fixture. */
export const FIXTURE_PLAY = [
  "vedd fel az almát, a baltát és a kosarat",
  "tedd az almát a kosárba",
  "nyisd ki a ládát",
  "húzd fel a kalapot",
  "ablak 3",
  "k",
  "ablak 2",
  "é",
  "ablak 1",
  "vizsgáld meg a baltát",
  "mentés Őszi este",
];
