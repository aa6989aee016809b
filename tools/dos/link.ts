import { UserError } from "../base/errors.ts";
import { charsetInclude } from "../engine/charset.ts";
import { consoleInclude } from "../engine/code-pages.ts";
import { hostInclude } from "../engine/host-interface.ts";
import { LIMITS } from "../engine/limits.ts";
import { equates } from "../engine/nasm-text.ts";
import { MAX_BLOCK_BYTES, mergeParts, type Part } from "../engine/part.ts";
import { assemble } from "./assembler.ts";
import { planDataFile } from "./data-file.ts";
import { gatesInclude } from "./gates.ts";
import { sharesOf } from "./overflow.ts";
import { COM_ORIGIN, PARAGRAPH, type Program, symbolOf } from "./program.ts";

export type { Program };

const DATA_SECTIONS = [".state", ".vars", ".stack"];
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
  const dataFile = planDataFile(name, merged);
  const common = {
    "charset.inc": charsetInclude(),
    "console.inc": consoleInclude(),
    "limits.inc": equates(LIMITS, "MAX_"),
    "host.inc": hostInclude(),
    "data.inc": dataFile.include,
  };
  const { includes } = mergeParts([merged, { includes: common, sections: {} }]);
  const { binary, symbols, sections, warnings } = await assemble({
    source: `COM_ORIGIN equ ${COM_ORIGIN}\norg COM_ORIGIN\n%line 0+1 source.asm\n${source}\n%include "sizes.inc"`,
    includes: { ...includes, "gates.inc": gatesInclude(source, includes) },
    quickly: true,
  });
  const value = (symbol: string): number => symbolOf(symbols, symbol).offset;
  const com = binary.subarray(0, value("CODE_BYTES"));
  const farCode = binary.subarray(binary.length - value("FAR_CODE_BYTES"));
  const checkFit = (what: string, parts: readonly string[], bytes: number, limit: number): void => {
    if (bytes <= limit) return;
    const shares = sharesOf({ symbols, sections }, parts, includes["story-assembly.inc"]);
    throw new UserError(
      [`${what} needs ${bytes} bytes, ${bytes - limit} over the limit of ${limit}`, ...shares].join("\n"),
    );
  };
  checkFit(`${name}.COM`, [".text"], com.length, MAX_COM_BYTES);
  checkFit("the second code segment", [".far"], farCode.length, MAX_BLOCK_BYTES);
  const dataEnd = Math.max(...DATA_SECTIONS.map((section) => sections[section]?.end ?? 0));
  checkFit("the data segment (world, variables and stack)", DATA_SECTIONS, dataEnd, SEGMENT_BYTES);
  checkFit(
    "the state of the game",
    [".state", ".far_state"],
    sections[".far_state"]?.end ?? 0,
    SEGMENT_BYTES - PARAGRAPH,
  );
  // A warning is mostly a value cut down to fit its field, which would run and be wrong.
  if (warnings) throw new UserError(`NASM warned:\n${warnings}`);
  const { dat, stamp, image } = dataFile.finish(farCode);
  // A program that never opens the file has no place for it.
  if (symbols.data_file_header) com.set(stamp, value("data_file_header") - COM_ORIGIN);
  return { name, com, dat, symbols, image, sections };
}
