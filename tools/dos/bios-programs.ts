// The programs that are assembled from bios/.

import { BIOS_DIR } from "../base/paths.ts";
import { hostInclude } from "../engine/host-interface.ts";
import { assemble } from "./assembler.ts";

const assembled = new Map<string, Promise<Uint8Array>>();

export function biosProgram(file: string): Promise<Uint8Array> {
  const input = { source: `%include "${file}"`, includes: { "host.inc": hostInclude() }, includeDir: BIOS_DIR };
  const program = assembled.get(file) ?? assemble(input).then(({ binary }) => binary);
  assembled.set(file, program);
  return program;
}
