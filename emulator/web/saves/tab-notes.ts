/** What one tab knows and the others do not. It outlasts a reload, where the browser allows session storage. */
export class TabNotes {
  private readonly notes = new Map<string, string | undefined>();

  constructor(private readonly prefix: string) {}

  get(key: string): string | undefined {
    if (this.notes.has(key)) return this.notes.get(key);
    return unlessRefused(() => sessionStorage.getItem(this.prefix + key)) ?? undefined;
  }

  set(key: string, value: string | undefined): void {
    this.notes.set(key, value);
    // Removed first, so that a refusal does not leave an old value for the next page.
    unlessRefused(() => sessionStorage.removeItem(this.prefix + key));
    if (value !== undefined) unlessRefused(() => sessionStorage.setItem(this.prefix + key, value));
  }
}

/** Local and session storage throw where the user has forbidden them, and when they are full. */
export function unlessRefused<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}
