const MAX_SHOWN_LENGTH = 70;

/** A text as one short line of a report. */
export function shorten(text: string): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > MAX_SHOWN_LENGTH ? `${line.slice(0, MAX_SHOWN_LENGTH - 1)}…` : line;
}
