// The reference page, which is made from the declarations and committed. A test checks that it is up to date.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { BUILTIN_NATIVES, SCENE, TIMER } from "../tools/lua/builtins.ts";
import { referencePage } from "../tools/lua/reference.ts";
import { NATIVE_GROUPS } from "../tools/story/natives.ts";
import { REGISTRARS } from "../tools/story/rules.ts";

export const NATIVES_PAGE: string = join(PACKAGE_ROOT, "docs/natives.md");

export function nativesPage(): string {
  const groups = { ...NATIVE_GROUPS, "Timers, scenes and numbers": BUILTIN_NATIVES };
  return referencePage([...REGISTRARS, TIMER, SCENE], groups);
}

export function writeNativesPage(): void {
  writeFileSync(NATIVES_PAGE, nativesPage());
}
