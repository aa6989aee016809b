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
