import { UserError } from "./errors.ts";

/** Ends the process. A user's mistake, or a file that cannot be used, gets its message alone; a bug gets its stack. */
export function exitWithError(error: unknown): never {
  const expected = error instanceof UserError || (error instanceof Error && "syscall" in error);
  // Rethrown, it would go to Hunspell's handler, and Node would print all of that library's source with it.
  console.error(expected ? error.message : error);
  process.exit(1);
}
