import { join } from "node:path";
import { crc32 } from "node:zlib";
import { SAVE_NAME } from "../../../../emulator/game/save-files.ts";
import { readFloppyFiles } from "../../../../tools/dos/floppy.ts";
import { saveLabel } from "../../../../tools/saves/format.ts";

export const FIRST = join(import.meta.dirname, "first");
export const SECOND = join(import.meta.dirname, "second");

/** The saves on a floppy, by file name. */
const savesOn = (floppy) =>
  Object.fromEntries(Object.entries(readFloppyFiles(floppy)).filter(([name]) => SAVE_NAME.test(name)));

export const savesOf = (game) => savesOn(game.pc.floppy);

export const labelsOf = (game) => Object.values(savesOf(game)).map(saveLabel).sort();

export const sayAll = (game, ...lines) => lines.map((line) => game.say(line)).join("\n");

export const stateOf = (game) => Buffer.from(game.memory.read("state_start", game.memory.symbol("STATE_BYTES")));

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
