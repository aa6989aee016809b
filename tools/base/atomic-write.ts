// Writes a file so that it is either whole or as it was, whatever happens to the disk or the process meanwhile.

import { randomUUID } from "node:crypto";
import {
  chmodSync,
  closeSync,
  fsyncSync,
  linkSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";

export interface WriteOptions {
  /** Waits until it is on the disk, so that it outlasts a power cut. */
  durable?: boolean;
  /** If false, a name that is taken is an EEXIST error. */
  replace?: boolean;
}

/** A file that is replaced keeps its mode, and a symbolic link stays one. An error has `path` as its path. */
export function writeAtomically(
  path: string,
  content: Uint8Array | string,
  { durable = true, replace = true }: WriteOptions = {},
): void {
  try {
    const old = replace ? statSync(path, { throwIfNoEntry: false }) : undefined;
    // A device or a pipe, such as /dev/stdout, must not be renamed over.
    if (old && !old.isFile()) writeFileSync(path, content);
    else writeBeside(replace ? endOfLinks(path) : path, content, { durable, replace, mode: old?.mode });
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}

function writeBeside(
  path: string,
  content: Uint8Array | string,
  { durable, replace, mode }: WriteOptions & { mode?: number },
): void {
  const temporary = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, content, { flag: "wx", flush: durable, mode });
    // The umask has cut the mode. FAT has no modes, and may refuse to set even the one that it shows.
    if (mode !== undefined && statSync(temporary).mode !== mode) chmodSync(temporary, mode);
    if (replace) renameSync(temporary, path);
    else nameIfFree(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
  if (durable) flushFolder(dirname(path));
}

/** Unlike `realpath`, it also follows a link to a file that is not there yet. */
function endOfLinks(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? endOfLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

function nameIfFree(temporary: string, path: string): void {
  try {
    linkSync(temporary, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") throw error;
    // With no hard links, as on FAT, an empty file holds the name until the whole one takes its place.
    closeSync(openSync(path, "wx"));
    try {
      renameSync(temporary, path);
    } catch (failure) {
      rmSync(path);
      throw failure;
    }
  }
}

/** A new name is on the disk only when its folder is. */
function flushFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, "r");
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Windows and some file systems cannot do this. The file is in place, so the write has not failed.
  }
}
