// NAME.DAT: a header paragraph, then the sections, each padded to a paragraph.

import { crc32 } from "node:zlib";
import { equates, table } from "../engine/nasm-text.ts";
import { PARAGRAPH } from "./program.ts";

const SIGNATURE = "BABODATA";
const BUILD_ID_OFFSET = 8;
const LENGTH_OFFSET = 12;

/** The file, and `generated/data.inc`, by which the engine finds its sections. */
export function packDataFile(
  name: string,
  sections: Readonly<Record<string, Uint8Array>>,
): { dat: Uint8Array; include: string } {
  const padded = Object.values(sections).map((bytes) =>
    Buffer.concat([bytes], Math.ceil(bytes.length / PARAGRAPH) * PARAGRAPH),
  );
  const dat = Buffer.concat([Buffer.alloc(PARAGRAPH), ...padded]);
  const buildId = crc32(dat.subarray(PARAGRAPH));
  dat.write(SIGNATURE);
  dat.writeUInt32LE(buildId, BUILD_ID_OFFSET);
  dat.writeUInt32LE(dat.length, LENGTH_OFFSET);

  const paragraphs = padded.map((_, index) =>
    padded.slice(0, index).reduce((sum, earlier) => sum + earlier.length / PARAGRAPH, 1),
  );
  const include = `${equates({ bytes: dat.length, buildId, sectionCount: padded.length }, "DATA_")}
%define DATA_FILE_NAME "${name}.DAT"
%define PROGRAM_NAME "${name}"
        section .vars
data_section_segments:
${Object.keys(sections)
  .map((section) => `${section}_segment: resw 1\n`)
  .join("")}
        section .text
        jmp     data_table_end          ; this file comes first, at the program's entry
${table("data_section_paragraphs", "dw", paragraphs)}data_table_end:
`;
  return { dat, include };
}
