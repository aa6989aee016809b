// A command writes over its own earlier output, and over nothing else.

import { lstatSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { writeAtomically } from "./atomic-write.ts";
import { UserError } from "./errors.ts";

/** Tells by a file's content whether the command made it, in this release or an earlier one. */
export type IsOwn = (bytes: Buffer) => boolean;

/** Larger than any output, so that a film is refused without being read. */
const MAX_OUTPUT_BYTES = 64 * 2 ** 20;

/** Whether nothing would be lost. An empty file, as `mktemp` makes, and a device may be written to. */
export function isReplaceable(file: string, isOwn: IsOwn): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new UserError(`"${file}": it is a folder, not a file`);
  if (!stats?.isFile() || stats.size === 0) return true;
  return stats.size <= MAX_OUTPUT_BYTES && isOwn(readFileSync(file));
}

export function checkOutput(file: string, isOwn: IsOwn): void {
  if (!isReplaceable(file, isOwn))
    throw new UserError(
      `${file} was not made by this command, or has been changed since, so it is left alone; move it away, or write elsewhere`,
    );
}

/** Makes the file's folder if need be. */
export function writeOutput(file: string, content: string | Uint8Array, isOwn: IsOwn = () => false): void {
  mkdirSync(dirname(file), { recursive: true });
  const replace = lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  checkOutput(file, isOwn);
  writeAtomically(file, content, { replace });
}
