// Links a story with the room that later versions of the engine are promised already filled.

import { linkProgram } from "../tools/dos/link.ts";
import type { Program } from "../tools/dos/program.ts";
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

export const linkGrown = (story: CompiledStory): Promise<Program> => linkStory(story, GROWTH);
