// Folders for a test to work in. They are removed when the test file that made them is done.

import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const made = [];

export function removeFolders() {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** A new folder with these files, by their paths in it; they go over a copy of the folder `base`, if that is given. */
export function folderWith(files = {}, base = undefined) {
  const folder = mkdtempSync(join(tmpdir(), "babo-test-"));
  made.push(folder);
  if (base) cpSync(base, folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
