// A story's assembly is put together with the engine's, which gains labels from release to release. Those of the
// story's labels, constants and macros that the engine has too are renamed.

import { readFileSync } from "node:fs";
import { ASM_DIR } from "../../base/paths.ts";
import { sourceFiles } from "../../base/source-files.ts";

const PREFIX = "story_own_";
const DEFINITION =
  /^[ \t]*(?:(?:%x?define|%assign|%macro|struc)[ \t]+(\w+)|(\w+)(?::|[ \t]+(?:equ|d[bwd]|res[bwd]|times)\b))/gim;
/** A string, a comment or a note of the source line, none of which is changed; or else a name that is not local. */
const TOKEN = /"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|;.*|^%line .*|(?<![\w.%$@])[A-Za-z_]\w*/gm;

/** Gives a function that renames the story's own names, in this assembly or in the name of a routine. */
export function ownLabels(assembly: string): (text: string) => string {
  const defined = [...assembly.matchAll(DEFINITION)].map(([, first, second]) => first ?? second ?? "");
  if (defined.length === 0) return (text) => text;
  const engines = new Set(sourceFiles(ASM_DIR).flatMap((file) => readFileSync(file, "utf8").match(TOKEN) ?? []));
  // The build generates constants that the engine's sources need not mention.
  const clashing = defined.filter(
    (name) => engines.has(name) || engines.has(`${name}_size`) || /^[A-Z\d_]+$/.test(name),
  );
  const structures = clashing.filter((name) => new RegExp(`^\\s*struc\\s+${name}\\b`, "m").test(assembly));
  const renamed = new Set([...clashing, ...structures.map((name) => `${name}_size`)]);
  return (text) => text.replace(TOKEN, (token) => (renamed.has(token) ? PREFIX + token : token));
}
