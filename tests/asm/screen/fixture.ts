// Drives fixture.asm, the screen with no game behind it, and reads what it shows in any mode.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { SCREEN_SWITCHES } from "../../../emulator/game/screens.ts";
import { keysOfText } from "../../../emulator/game/typing.ts";
import { powerOn } from "../../../emulator/pc/boot.ts";
import type { Pc, PcSnapshot } from "../../../emulator/pc/pc.ts";
import type { ProgramMemory } from "../../../emulator/pc/program-memory.ts";
import { linkProgram } from "../../../tools/dos/link.ts";
import type { Program } from "../../../tools/dos/program.ts";
import { CONTROLS, decodeText, encodeText } from "../../../tools/engine/charset.ts";
import { SCROLLING_PENDING } from "../../../tools/engine/pages.ts";
import type { Part } from "../../../tools/engine/part.ts";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { gameFloppy } from "../../../tools/project/build.ts";
import { TEXT_MODE_GLYPHS } from "../../../tools/screen/code-page.ts";
import { PALETTE, PLAIN_STYLES } from "../../../tools/screen/colours.ts";
import { LAYOUTS, type ScreenKind, type WindowCount, windowBoxes } from "../../../tools/screen/layout.ts";
import { screenPart } from "../../../tools/screen/part.ts";
import { readPixelLine } from "../../../tools/screen/read-pixels.ts";

const REGISTERS = ["ax", "bx", "cx", "dx", "si", "di"] as const;
type Registers = Record<(typeof REGISTERS)[number], number>;

export type Mode = ScreenKind | "mono";

const source = (file: string): string => readFileSync(new URL(file, import.meta.url), "utf8");

/** `prepare` is a file of assembly that defines `fixture_prepare`, which runs before the screen starts. */
export function buildFixture({ parts = [], prepare }: { parts?: Part[]; prepare?: string } = {}): Promise<Program> {
  return linkProgram({
    name: "screen",
    source: source("fixture.asm") + (prepare ? source(prepare) : "fixture_prepare: ret\n"),
    parts: [screenPart({ title: "A próba", language: DEFAULT_LANGUAGE }), ...parts],
  });
}

let plainFixture: Promise<Program> | undefined;

export async function bootFixture(mode: Mode, given?: Program): Promise<Pc> {
  if (!given) plainFixture ??= buildFixture();
  const program = given ?? ((await plainFixture) as Program);
  const pc = await powerOn(await gameFloppy(program, SCREEN_SWITCHES[mode]), program);
  pc.glyphs = TEXT_MODE_GLYPHS.join("");
  return pc;
}

/** Numbered paragraphs of one line each. */
export function numbered(from: number, to: number): string[] {
  return Array.from({ length: to - from + 1 }, (_, index) => `Ez a(z) ${from + index}. sor.`);
}

export const paragraphs = (lines: string[]): string => lines.map((line) => `${line}\n`).join("");

const HIGHLIGHT = PALETTE.indexOf(PLAIN_STYLES.highlight.paper);
const started = new Map<Mode, { fixture: Fixture; snapshot: PcSnapshot }>();

export class Fixture {
  readonly memory: ProgramMemory;
  readonly kind: ScreenKind;

  constructor(
    readonly pc: Pc,
    mode: Mode,
  ) {
    this.memory = pc.programMemory();
    this.kind = mode === "mono" ? "text" : mode;
  }

  /** Past the title screen. */
  static async start(mode: Mode, program?: Program): Promise<Fixture> {
    const fixture = new Fixture(await bootFixture(mode, program), mode);
    fixture.press("Escape");
    return fixture;
  }

  /** Like `start`, but from a snapshot after the first time. One PC for each mode is shared, and handed out anew. */
  static async fresh(mode: Mode): Promise<Fixture> {
    const known = started.get(mode);
    if (known) {
      known.fixture.pc.restore(known.snapshot);
      return known.fixture;
    }
    const fixture = await Fixture.start(mode);
    started.set(mode, { fixture, snapshot: fixture.pc.snapshot() });
    return fixture;
  }

  /** While it is set, the screen is drawn only when the test calls `screen_update`. */
  set manual(manual: boolean) {
    this.memory.writeByte("manual", Number(manual));
  }

  /** Adds text, and shows its end at once. */
  fill(page: number, text: string): void {
    this.append(page, text);
    this.call("page_mark_seen", { bx: page });
    this.press("Ctrl+End");
  }

  /** What the screen shows of a rectangle, a number for each pixel or cell. */
  region(x: number, y: number, width: number, height: number): number[][] {
    const cells = this.pc.textScreen()?.rows;
    const picture = cells ? undefined : this.pc.picture();
    return Array.from({ length: height }, (_, row) => {
      const start = (y + row) * (picture?.width ?? 0) + x;
      if (picture) return [...picture.indices.subarray(start, start + width)];
      return (cells?.[y + row] ?? []).slice(x, x + width).map(({ code, attribute }) => code + 256 * attribute);
    });
  }

  /** The whole screen, to compare with another. */
  get look(): string {
    const { width, height } = LAYOUTS[this.kind];
    const shown = this.kind === "text" ? this.region(0, 0, width, height).join() : this.pc.picture().indices;
    return createHash("sha1").update(shown).digest("hex");
  }

  hasDogEar(slot = 0): boolean {
    const { x, y, width, height } = this.box(slot);
    const { dogEar } = LAYOUTS[this.kind];
    if (this.kind === "text") return this.pc.screenLines()[y + height - 1]?.[x + width - 2] === "▼";
    return this.region(x + width - dogEar, y + height - 1, 1, 1)[0]?.[0] === HIGHLIGHT;
  }

  /** Where the middle of the thumb is, from 0 at the top of the text to 1 at its bottom. */
  thumb(slot = 0): number | undefined {
    const { x, width, textY, rows } = this.box(slot);
    const { lineHeight, textRight, border, dogEar } = LAYOUTS[this.kind];
    const text = this.kind === "text";
    const column = x + width - (text ? 1 : textRight - ((textRight - border) >> 1));
    const track = this.region(column, textY, 1, rows * lineHeight - (text ? 0 : dogEar)).flat();
    const inThumb = track.map((value) => (text ? TEXT_MODE_GLYPHS[value & 255] === "█" : value === HIGHLIGHT));
    return inThumb.includes(true)
      ? (inThumb.indexOf(true) + inThumb.lastIndexOf(true) + 1) / 2 / track.length
      : undefined;
  }

  /** A text goes in SI and CX. Takes one timer tick. */
  call(routine: string, input: Partial<Registers> = {}, text?: ArrayLike<number>): Registers & { carry: boolean } {
    const { memory } = this;
    const registers = { ...input, ...(text && { si: memory.symbol("mail_text"), cx: text.length }) };
    const slot = (index: number): number => memory.symbol("mail_registers") + 2 * index;
    if (text) memory.write("mail_text", text);
    for (const [index, name] of REGISTERS.entries()) memory.writeWord(slot(index), registers[name] ?? 0);
    const isFar = memory.symbols[routine]?.section === ".far";
    memory.writeWord("mail_routine", memory.symbol(isFar ? `to_far.${routine}` : routine));
    this.pc.tick();
    const output = Object.fromEntries(REGISTERS.map((name, index) => [name, memory.readWord(slot(index))]));
    return { ...(output as Registers), carry: (memory.readWord("mail_flags") & 1) === 1 };
  }

  /** A paragraph that starts with "> " is an echo. */
  append(page: number, text: string): void {
    const codes = text
      .split(/(?<=\n)/)
      .flatMap((line) =>
        line.startsWith("> ") ? [CONTROLS.echo, ...encodeText(line.slice(2))] : [...encodeText(line)],
      );
    this.call("page_append", { bx: page }, codes);
  }

  name(page: number, hero: string, place: string, colour = page): void {
    this.call("page_set_title", { bx: page, ax: colour }, encodeText(hero));
    this.call("page_set_place", { bx: page }, encodeText(place));
  }

  press(...keys: string[]): void {
    for (const key of keys) {
      this.pc.press(key);
      this.pc.runToIdle();
    }
  }

  type(text: string): void {
    this.press(...keysOfText(text));
  }

  get pending(): number {
    return this.memory.readByte("scrolling_pending");
  }

  tick(count = 1): void {
    for (let done = 0; done < count; done++) this.pc.tick();
  }

  /** Runs until no window moves, and gives the timer ticks that it took. */
  settle(): number {
    for (let ticks = 0; ticks < 1000; ticks++) {
      if (!(this.pending & SCROLLING_PENDING.moving)) return ticks;
      this.tick();
    }
    throw this.pc.error("The windows never came to rest");
  }

  get sent(): string {
    return decodeText(this.memory.read(this.memory.symbol("sent_text") + 1, this.memory.readWord("sent_length")));
  }

  /** The rows of the window at a place of the layout, as they are on the screen. */
  rows(slot = 0): string[] {
    const { textX, textY, textWidth, rows } = this.box(slot);
    const read = this.reader();
    return Array.from({ length: rows }, (_, row) =>
      read(textX, textY + row * LAYOUTS[this.kind].lineHeight, textWidth),
    );
  }

  text(slot = 0): string {
    return this.rows(slot).filter(Boolean).join(" ").trim();
  }

  box(slot = 0) {
    const box = windowBoxes(this.kind, this.memory.readWord("windows_shown") as WindowCount)[slot];
    if (!box) throw new RangeError(`the layout has no place ${slot}`);
    return box;
  }

  title(slot = 0): string {
    const { textX, titleY, textWidth } = this.box(slot);
    const text = this.reader()(textX, titleY, textWidth + LAYOUTS[this.kind].textRight - LAYOUTS[this.kind].textLeft);
    return text.replace(/[ ─═]+/g, " ").trim();
  }

  get status(): string {
    return this.line(LAYOUTS[this.kind].statusY).replace(/ +/g, " ");
  }

  get input(): string {
    return this.line(LAYOUTS[this.kind].inputY);
  }

  line(y: number): string {
    const { margin, width } = LAYOUTS[this.kind];
    return this.reader()(margin, y, width - 2 * margin);
  }

  private reader(): (x: number, y: number, width: number) => string {
    const { kind } = this;
    if (kind === "text") {
      const lines = this.pc.screenLines();
      return (x, y, width) => (lines[y] ?? "").slice(x, x + width).trimEnd();
    }
    const picture = this.pc.picture();
    return (x, y, width) => readPixelLine(picture, kind, { x, y, width });
  }
}
