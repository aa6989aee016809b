// A folder that a command fills, and in which a user may keep or change files too. A list of checksums there says
// which files are the command's own.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeAtomically } from "../base/atomic-write.ts";
import { checkOutput, type IsOwn, isReplaceable } from "../base/output-file.ts";

export type Contents = Readonly<Record<string, string | Uint8Array>>;

/** By a file's path in the folder. It has two while the folder is being rewritten. */
type Checksums = Record<string, string[]>;

const LIST_FILE = ".babo-files.json";

export class GeneratedFolder {
  private readonly listed: Checksums;

  /** `unlisted` names the command's files in a folder that has no list, as release 0.1.0 wrote none. */
  constructor(
    private readonly path: string,
    unlisted: () => string[],
  ) {
    const list = join(path, LIST_FILE);
    checkOutput(list, (bytes) => parseList(bytes) !== undefined);
    this.listed =
      (existsSync(list) ? parseList(readFileSync(list)) : undefined) ??
      Object.fromEntries(unlisted().map((name) => [name, [checksum(readFileSync(join(path, name)))]]));
  }

  /** Throws if one of these would replace a file that is not the command's own. */
  check(files: Contents): void {
    for (const name of Object.keys(files)) checkOutput(join(this.path, name), this.isOwn(name, files));
  }

  /** Writes the files, and removes those of its own that are no longer among them. Gives the paths that it left alone. */
  write(files: Contents, { durable = true } = {}): string[] {
    const isFree = (name: string): boolean => isReplaceable(join(this.path, name), this.isOwn(name, files));
    const free = Object.entries(files).filter(([name]) => isFree(name));
    const after: Checksums = Object.fromEntries(free.map(([name, content]) => [name, [checksum(content)]]));
    const during = { ...this.listed };
    for (const [name, sums] of Object.entries(after)) during[name] = [...(during[name] ?? []), ...sums];
    const put = (name: string, content: string | Uint8Array): void => {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeAtomically(join(this.path, name), content, { durable });
    };

    // If the command is stopped halfway, the old files and the new must all count as its own.
    put(LIST_FILE, JSON.stringify(during));
    for (const [name, content] of free) put(name, content);
    for (const name of Object.keys(this.listed)) {
      const file = join(this.path, name);
      if (!(name in files) && statSync(file, { throwIfNoEntry: false })?.isFile() && isFree(name)) rmSync(file);
    }
    put(LIST_FILE, JSON.stringify(after));
    return Object.keys(files)
      .filter((name) => !(name in after))
      .map((name) => join(this.path, name));
  }

  private isOwn(name: string, { [name]: coming }: Contents): IsOwn {
    const sums = [...(this.listed[name] ?? []), ...(coming === undefined ? [] : [checksum(coming)])];
    return (bytes) => sums.includes(checksum(bytes));
  }
}

/** Git may change the line ends of a site that is kept in it. */
function checksum(content: string | Uint8Array): string {
  const text = Buffer.from(content).toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(text, "latin1").digest("hex").slice(0, 16);
}

function parseList(bytes: Buffer): Checksums | undefined {
  try {
    const list: Checksums = JSON.parse(bytes.toString());
    return Object.entries(list).every(([name, sums]) => Array.isArray(sums) && !name.includes("..")) ? list : undefined;
  } catch {
    return undefined;
  }
}
