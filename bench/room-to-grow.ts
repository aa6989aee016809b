// Links a story with the room that later versions of the engine are promised already filled.

import { linkProgram } from "../tools/dos/link.ts";
import type { Program } from "../tools/dos/program.ts";
import type { Part } from "../tools/engine/part.ts";
import { assemblyChoice } from "../tools/language/language.ts";
import type { CompiledStory } from "../tools/project/compile.ts";

/** 6 KB of code and 6 KB of data. The state is the dearest kind, since undo and the safe point keep copies of it. */
const GROWTH = `
        section .text
        times 2 * 1024 nop
        far_code
        times 4 * 1024 nop
        near_code
        section .state
        resb 4 * 1024
        section .vars
        resb 2 * 1024
`;

/** With `more` assembly after the engine's. */
export function linkStory({ name, language, parts }: CompiledStory, more = ""): Promise<Program> {
  return linkProgram({ name, parts, source: `${assemblyChoice(language)}%include "main.asm"\n${more}` });
}

export const linkGrown = (story: CompiledStory, parts: Part[]): Promise<Program> =>
  linkStory({ ...story, parts }, GROWTH);

/** The sections that grow with a story's prose and rules. */
const GROWING = ["prose_index", "rules", "script_data", "script_keys"];

/** The parts with twice the prose and the rules. Play never reaches the second half. */
export function doubled(parts: readonly Part[]): Part[] {
  return parts.map(({ includes, sections, blocks = {} }) => ({
    includes,
    sections: Object.fromEntries(
      Object.entries(sections).map(([name, bytes]) => [
        name,
        GROWING.includes(name) ? Buffer.concat([bytes, bytes]) : bytes,
      ]),
    ),
    blocks: Object.fromEntries(
      Object.entries(blocks).map(([name, run]) => [name, ["prose", "script"].includes(name) ? [...run, ...run] : run]),
    ),
  }));
}
