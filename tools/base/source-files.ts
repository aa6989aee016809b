import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** What stands in a story's folder without being its source: tools' folders, outputs and play scripts. */
export function isNotSource(name: string): boolean {
  return /^(\..*|node_modules|build|.*\.(play|zip|img|sav))$/i.test(name);
}

/** Every source file under a folder, in a fixed order. */
export function sourceFiles(folder: string, skip: (name: string) => boolean = isNotSource): string[] {
  return readdirSync(folder)
    .filter((name) => !skip(name))
    .sort()
    .flatMap((name) => {
      const path = join(folder, name);
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats?.isDirectory() ? sourceFiles(path, skip) : stats?.isFile() ? [path] : [];
    });
}
