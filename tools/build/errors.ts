/** Where an author wrote something. */
export interface Place {
  file: string;
  line: number;
}

/** A mistake that the user can mend. The command line prints its message alone, with no stack trace. */
export class UserError extends Error {
  constructor(
    readonly reason: string,
    readonly place?: Place,
  ) {
    super(place ? `${place.file}:${place.line}: ${reason}` : reason);
  }
}

/** Ends the process with the message of a user's mistake, or of a file that cannot be used; rethrows anything else. */
export function exitOnUserError(error: unknown): never {
  if (!(error instanceof UserError || (error instanceof Error && "syscall" in error))) throw error;
  console.error(error.message);
  process.exit(1);
}
