import { UserError } from "../base/errors.ts";
import { charsetInclude } from "../engine/charset.ts";
import { LIMITS } from "../engine/limits.ts";
import { equates } from "../engine/nasm-text.ts";
import { mergeParts, type Part } from "../engine/part.ts";
import { assemble } from "./assembler.ts";
import { packDataFile } from "./data-file.ts";
import { COM_ORIGIN, type Program } from "./program.ts";

export type { Program };

const SEGMENT_BYTES = 0x10000;
/** DOS starts a COM with its stack at the top of the same segment. */
const ENTRY_STACK_BYTES = 0x100;
const MAX_COM_BYTES = SEGMENT_BYTES - COM_ORIGIN - ENTRY_STACK_BYTES;

export interface LinkInput {
  name: string;
  /** NASM text; its includes are relative to asm/. */
  source: string;
  parts?: readonly Part[];
}

/** Assembles NAME.COM and packs NAME.DAT. */
export async function linkProgram({ name: givenName, source, parts = [] }: LinkInput): Promise<Program> {
  const name = givenName.toUpperCase();
  const merged = mergeParts(parts);
  const { dat, include, image } = packDataFile(name, merged);
  const common = { "charset.inc": charsetInclude(), "limits.inc": equates(LIMITS, "MAX_"), "data.inc": include };
  const { binary, symbols, sections, warnings } = await assemble({
    source: `COM_ORIGIN equ ${COM_ORIGIN}\norg COM_ORIGIN\n%line 0+1 source.asm\n${source}\n%include "sizes.inc"`,
    includes: mergeParts([merged, { includes: common, sections: {} }]).includes,
  });
  checkFit(`${name}.COM`, binary.length, MAX_COM_BYTES);
  const dataEnd = Math.max(...[".state", ".vars", ".stack"].map((section) => sections[section]?.end ?? 0));
  checkFit("the data segment (world, variables and stack)", dataEnd, SEGMENT_BYTES);
  // A warning is mostly a value cut down to fit its field, which would run and be wrong.
  if (warnings) throw new UserError(`NASM warned:\n${warnings}`);
  return { name, com: binary, dat, symbols, image, sections };
}

function checkFit(what: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new UserError(`${what} needs ${bytes} bytes, ${bytes - limit} over the limit of ${limit}`);
}
