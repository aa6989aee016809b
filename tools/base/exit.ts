import { getSystemErrorMap } from "node:util";
import { UserError } from "./errors.ts";

/** Ends the process. A user's mistake, or a file that cannot be used, gets its message alone; a bug gets its stack. */
export function exitWithError(error: unknown): never {
  const expected = error instanceof UserError || (error instanceof Error && "syscall" in error);
  // Rethrown, it would go to Hunspell's handler, and Node would print all of that library's source with it.
  console.error(expected ? plainMessage(error as Error) : error);
  process.exit(1);
}

/** Where the system's own words would mislead. */
const FILE_REASONS: Readonly<Record<string, string>> = {
  "mkdir EEXIST": "it is a file, not a folder",
  "scandir ENOTDIR": "it is a file, not a folder",
  ENOTDIR: "a part of that path is a file, not a folder",
  EISDIR: "it is a folder, not a file",
};

/** A failure with a file as its path and the reason, without Node's codes. */
export function plainMessage({ message, path, syscall, code = "", errno = 0 }: NodeJS.ErrnoException): string {
  const reason = FILE_REASONS[`${syscall} ${code}`] ?? FILE_REASONS[code] ?? getSystemErrorMap().get(errno)?.[1];
  return path === undefined || reason === undefined ? message : `"${path}": ${reason}`;
}
