import type { BuiltStory } from "../tools/project/build.ts";

export function warningText({ warnings }: BuiltStory): string {
  return warnings.map((report) => `Warning:\n${report}`).join("\n\n");
}

export function printWarnings(built: BuiltStory): void {
  if (built.warnings.length > 0) console.error(`${warningText(built)}\n`);
}
