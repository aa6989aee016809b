// Follows the engine's pages in the guest's memory.

import { UserError } from "../../tools/base/errors.ts";
import { CONTROLS, decodeText } from "../../tools/engine/charset.ts";
import { LIMITS } from "../../tools/engine/limits.ts";
import { PAGE_RECORD } from "../../tools/engine/pages.ts";
import { FIRST_ROLE_MARK, GIVEN_ROLES, roleByShape, type TextRole } from "../../tools/engine/text-roles.ts";
import type { ProgramMemory } from "../pc/program-memory.ts";
import type { Engine } from "./engine.ts";

export interface Paragraph {
  /** From 0. */
  page: number;
  text: string;
  /** Whether it is what the player typed. */
  echo: boolean;
  role: TextRole;
  /** The text again, cut where emphasis starts and ends. */
  spans: { text: string; emphasis: boolean }[];
  /** A room's name above its description, which scripts, transcripts and plain play leave out. */
  screenOnly: boolean;
  /** What it takes of its page. */
  bytes: number;
}

function readParagraph(page: number, codes: readonly number[]): Paragraph {
  const [first = 0] = codes;
  const given = first === CONTROLS.echo ? "echo" : GIVEN_ROLES[first - FIRST_ROLE_MARK];
  const runs: number[][] = [[]];
  for (const code of codes.slice(given ? 1 : 0)) {
    if (code === CONTROLS.role) runs.push([]);
    else runs.at(-1)?.push(code);
  }
  const spans = runs
    .map((run, index) => ({ text: decodeText(run), emphasis: index % 2 === 1 }))
    .filter(({ text }) => text !== "");
  const text = spans.map((span) => span.text).join("");
  const role = given === "label" ? "room" : (given ?? roleByShape(text));
  return { page, text, echo: role === "echo", role, spans, screenOnly: given === "label", bytes: codes.length + 1 };
}

/** The text that plain play and `/S` print for a paragraph. */
export function formatParagraph({ text, echo }: Pick<Paragraph, "text" | "echo">): string {
  return `${echo ? "> " : ""}${text}\n`;
}

export class PageReader {
  /** For each page, how many of the bytes ever written to it have been read. */
  positions: number[] = new Array(LIMITS.pages).fill(0);

  constructor(
    private readonly engine: Engine,
    private readonly memory: ProgramMemory,
  ) {}

  /** After a load or a restart, passes over the text that is not new. Tells whether there has been one. */
  skipReplaced(): boolean {
    const { engine } = this;
    // A program that only has pages replaces none.
    if (!engine.has("pages_replaced") || engine.read("pages_replaced") === 0) return false;
    engine.write("pages_replaced", 0);
    this.positions = this.positions.map((_, page) => this.positionOf(page, "unprinted"));
    return true;
  }

  /** All the whole paragraphs that a page still has, read or not. */
  readKept(page: number): Paragraph[] {
    return this.readFrom(page, this.positionOf(page, "start")).paragraphs;
  }

  /** The whole paragraphs that the pages have gained since the last call. */
  readNew(): Paragraph[] {
    return this.positions.flatMap((from, page) => {
      const { paragraphs, end } = this.readFrom(page, from);
      this.positions[page] = end;
      return paragraphs;
    });
  }

  private addressOf(page: number, field: "written" | "start" | "unprinted"): number {
    return this.engine.addressOf("pages") + page * PAGE_RECORD.size + PAGE_RECORD.offsetOf(field);
  }

  /** The engine keeps only the low word of these. */
  private positionOf(page: number, field: "start" | "unprinted"): number {
    const written = this.memory.readDword(this.addressOf(page, "written"));
    return written - ((written - this.memory.readWord(this.addressOf(page, field))) & 0xffff);
  }

  private readFrom(page: number, from: number): { paragraphs: Paragraph[]; end: number } {
    const { memory } = this;
    const written = memory.readDword(this.addressOf(page, "written"));
    let end = from;
    if (written === from) return { paragraphs: [], end };
    const size = this.engine.read("page_bytes");
    if (written - from > size) {
      throw new UserError(
        `page ${page + 1} gained ${written - from} bytes at once, and so lost text before it was read`,
      );
    }
    const ring = memory.read({ segment: this.engine.read("pages_segment"), offset: page * size }, size);
    const paragraphs: Paragraph[] = [];
    let codes: number[] = [];
    for (let position = from; position < written; position++) {
      const code = ring[position % size] ?? 0;
      if (code !== CONTROLS.newline) {
        codes.push(code);
        continue;
      }
      paragraphs.push(readParagraph(page, codes));
      codes = [];
      end = position + 1;
    }
    return { paragraphs, end };
  }
}
