import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { UserError } from "../../tools/base/errors.ts";

const MAX_OUTPUT_BYTES = 64 << 20;
const LINES_SHOWN = 30;

/** Runs a program quietly in a folder and gives its output; if it fails, the error has the end of its messages. */
export async function runStep(folder: string, program: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd: folder, maxBuffer: MAX_OUTPUT_BYTES })).stdout;
  } catch (error) {
    const messages = (error as Error).message.split("\n").slice(-LINES_SHOWN).join("\n");
    throw new UserError(`${program} failed in ${folder}:\n${messages}`);
  }
}
