// The reference pages, which are made from the source and committed. Tests check that they are up to date.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../tools/base/paths.ts";
import { BUILTIN_NATIVES, SCENE, TIMER } from "../tools/lua/builtins.ts";
import { referencePage } from "../tools/lua/reference.ts";
import { NATIVE_GROUPS } from "../tools/story/natives.ts";
import { REGISTRARS } from "../tools/story/rules.ts";
import { actionsPage } from "./reference/actions.ts";
import { fieldsPage } from "./reference/fields.ts";
import { functionsPage, messagesPage } from "./reference/scripts.ts";

export const NATIVES_PAGE: string = join(PACKAGE_ROOT, "docs/authors/reference/natives.md");

export function nativesPage(): string {
  const groups = { ...NATIVE_GROUPS, "Timers, scenes and numbers": BUILTIN_NATIVES };
  return referencePage([...REGISTRARS, TIMER, SCENE], groups);
}

/** By their paths. */
export async function referencePages(): Promise<Record<string, string>> {
  const pages = {
    fields: await fieldsPage(),
    actions: await actionsPage(),
    messages: messagesPage(),
    functions: functionsPage(),
  };
  return Object.fromEntries(
    Object.entries(pages).map(([name, text]) => [join(PACKAGE_ROOT, `docs/authors/reference/${name}.md`), text]),
  );
}

export async function writePages(): Promise<void> {
  for (const [file, text] of Object.entries({ [NATIVES_PAGE]: nativesPage(), ...(await referencePages()) })) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
