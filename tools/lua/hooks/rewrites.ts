// The preprocessor's `replace`, and how a rewritten script's lines lead back to the author's.

import { diffArrays } from "diff";

type Replacement = string | ((match: string, ...groups: (string | undefined)[]) => unknown);

function countLines(text: string): number {
  return text.split("\n").length;
}

/** Follows one script through the preprocessor. */
export class Rewrites {
  /** For each text that has been made from the script: the author's line for each of its lines. */
  private readonly known = new Map<string, number[]>();
  private latest = "";

  start(source: string): void {
    this.known.clear();
    this.remember(
      source,
      source.split("\n").map((_, index) => index + 1),
    );
  }

  /**
   * Replaces every match of a JavaScript regular expression (flags g, m and u). A string may use $1 and $&;
   * a function gets the match and its groups, and keeps the match by returning nil or false.
   */
  replace(text: string, pattern: string, replacement: Replacement): string {
    const sticky = new RegExp(pattern, "muy");
    const lines = [1];
    let result = "";
    let line = 1;
    let end = 0;
    const keep = (part: string): void => {
      result += part;
      for (let count = countLines(part); count > 1; count--) lines.push(++line);
    };
    for (const match of text.matchAll(new RegExp(pattern, "gmu"))) {
      const [matched, ...groups] = match;
      keep(text.slice(end, match.index));
      end = match.index + matched.length;
      sticky.lastIndex = match.index;
      const made =
        typeof replacement === "function"
          ? replacement(matched, ...groups)
          : text.replace(sticky, replacement).slice(match.index, end < text.length ? end - text.length : undefined);
      const inserted = made === null || made === undefined || made === false ? matched : String(made);
      // The new lines take the match's own in turn, and the last of them is where the match ended.
      const last = line + countLines(matched) - 1;
      for (let left = countLines(inserted) - 1; left > 0; left--)
        lines.push(left === 1 ? last : Math.min(++line, last));
      result += inserted;
      line = last;
    }
    keep(text.slice(end));
    const from = this.linesOf(text);
    this.remember(
      result,
      lines.map((number) => from[number - 1] ?? number),
    );
    return result;
  }

  /** Exact for what `replace` made; for a text made some other way, found by comparing it with the latest. */
  linesOf(text: string): number[] {
    const known = this.known.get(text);
    if (known) return known;
    const from = this.known.get(this.latest) ?? [];
    const lines: number[] = [];
    let at = 0;
    let removed = 0;
    for (const change of diffArrays(this.latest.split("\n"), text.split("\n"))) {
      for (let index = 0; index < change.count && !change.removed; index++) {
        const position = change.added ? Math.min(at - removed + index, removed > 0 ? at - 1 : at) : at + index;
        lines.push(from[position] ?? from.at(-1) ?? 1);
      }
      removed = change.removed ? change.count : 0;
      if (!change.added) at += change.count;
    }
    return lines;
  }

  private remember(text: string, lines: number[]): void {
    this.known.set(text, lines);
    // A `replace` on a fragment, from inside another's function, must not become what later texts are compared with.
    if (2 * lines.length >= (this.known.get(this.latest)?.length ?? 0)) this.latest = text;
  }
}
