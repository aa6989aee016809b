// Where the project's own files are. Nothing else may use import.meta.url, since the command line runs from a bundle.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import envPaths from "env-paths";

export const PACKAGE_ROOT: string = dirname(createRequire(import.meta.url).resolve("babo/package.json"));
export const ASM_DIR: string = join(PACKAGE_ROOT, "asm");
export const BIOS_DIR: string = join(PACKAGE_ROOT, "bios");
export const STORIES_DIR: string = join(PACKAGE_ROOT, "stories");
export const LIBRARY_DIR: string = join(STORIES_DIR, "library");

/** Whether this is a clone of the repository rather than an installed package. */
const IS_CHECKOUT: boolean = existsSync(join(PACKAGE_ROOT, "tests"));

export const USER_FOLDERS = envPaths("babo", { suffix: "" });

/** Holds only what can be made again. */
export const CACHE_DIR: string = IS_CHECKOUT ? join(PACKAGE_ROOT, ".cache") : USER_FOLDERS.cache;
