// A story may read files outside its folder. Whatever does so notes them here, for the cache and for `--watch`.

import { AsyncLocalStorage } from "node:async_hooks";
import { statSync } from "node:fs";
import { resolve } from "node:path";

const noted = new AsyncLocalStorage<Set<string>>();

export function noteInputs(paths: readonly string[]): void {
  for (const path of paths)
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) noted.getStore()?.add(resolve(path));
}

export async function collectInputs<Result>(action: () => Promise<Result>): Promise<[Result, string[]]> {
  const paths = new Set<string>();
  return [await noted.run(paths, action), [...paths].sort()];
}
