import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

/** Writes a file that the user has named, and makes its folder if need be. */
export async function writeOutput(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content);
}

/** A path as it is typed in a shell. */
export function shellWord(path: string): string {
  return /^[\p{L}\d./_-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
