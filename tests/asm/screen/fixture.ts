// The screen with no game behind it: sentences are only echoed, and a test calls routines through a mailbox.

import { keysOfText } from "../../../emulator/game/typing.ts";
import { powerOn } from "../../../emulator/pc/boot.ts";
import type { Pc } from "../../../emulator/pc/pc.ts";
import type { ProgramMemory } from "../../../emulator/pc/program-memory.ts";
import { makeFloppy } from "../../../tools/build/floppy.ts";
import { linkProgram } from "../../../tools/build/link.ts";
import type { Part } from "../../../tools/build/part.ts";
import type { Program } from "../../../tools/build/program.ts";
import { CONTROLS, decodeText, encodeText } from "../../../tools/hungarian/charset.ts";
import { TEXT_MODE_GLYPHS } from "../../../tools/screen/code-page.ts";
import { LAYOUTS, type ScreenKind, type WindowCount, windowBoxes } from "../../../tools/screen/layout.ts";
import { SCROLLING_PENDING } from "../../../tools/screen/pages.ts";
import { screenPart } from "../../../tools/screen/part.ts";
import { readPixelLine } from "../../../tools/screen/read-pixels.ts";

const SOURCE = `
%include "conventions.inc"
        jmp     platform_start
%include "platform/platform.asm"
%include "screen/screen.asm"

        section .vars
mail_routine:   resw 1
mail_registers: resw 6
mail_flags:     resw 1
mail_text:      resb 20000
sent_count:     resw 1
sent_length:    resw 1
sent_text:      resb 256

        section .text
main:   call    pages_start
        call    clock_start
        call    screen_start
.loop:  call    serve_mail
        call    input_poll
        jnc     .draw
        call    take_sentence
.draw:  call    screen_update
        jc      .loop
        call    clock_idle
        jmp     .loop

serve_mail:
        cmp     word [mail_routine], 0
        je      .done
%assign slot 0
%macro each_register 2
%if %1
        mov     %2, [mail_registers + slot % 12]
%else
        mov     [mail_registers + slot % 12], %2
%endif
%assign slot slot + 2
%endmacro
%macro all_registers 1
        each_register %1, ax
        each_register %1, bx
        each_register %1, cx
        each_register %1, dx
        each_register %1, si
        each_register %1, di
%endmacro
        all_registers 1
        call    [mail_routine]
        all_registers 0
        pushf
        pop     word [mail_flags]
        mov     word [mail_routine], 0
.done:  ret

; "q" alone ends the program.
take_sentence:
        xor     al, al
        cmp     cx, 1
        jne     .keep
        cmp     byte [si], CHAR_Q
        je      platform_exit
.keep:  inc     word [sent_count]
        mov     [sent_length], cx
        push    ds
        pop     es
        mov     di, sent_text
        mov     al, CHAR_ECHO
        stosb
        rep movsb
        mov     al, CHAR_NEWLINE
        stosb
        mov     si, sent_text
        mov     cx, di
        sub     cx, si
        mov     bx, [selected_page]
        jmp     page_append
`;

const REGISTERS = ["ax", "bx", "cx", "dx", "si", "di"] as const;
type Registers = Record<(typeof REGISTERS)[number], number>;

export type Mode = ScreenKind | "mono";
const SWITCHES = { svga: "", vga: "/V", text: "/T", mono: "/M" };

export function buildFixture(parts: Part[] = [], title = "A próba"): Promise<Program> {
  return linkProgram({ name: "screen", source: SOURCE, parts: [screenPart({ title }), ...parts] });
}

let plainFixture: Promise<Program> | undefined;

export async function bootFixture(mode: Mode, given?: Program): Promise<Pc> {
  plainFixture ??= given ? undefined : buildFixture();
  const program = given ?? ((await plainFixture) as Program);
  const files = { "SCREEN.COM": program.com, "SCREEN.DAT": program.dat };
  const pc = await powerOn(await makeFloppy({ files, command: `SCREEN ${SWITCHES[mode]}` }), program);
  pc.glyphs = TEXT_MODE_GLYPHS.join("");
  return pc;
}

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

  /** A text goes in SI and CX. Takes one timer tick. */
  call(routine: string, input: Partial<Registers> = {}, text?: ArrayLike<number>): Registers & { carry: boolean } {
    const { memory } = this;
    const registers = { ...input, ...(text && { si: memory.symbol("mail_text"), cx: text.length }) };
    const slot = (index: number): number => memory.symbol("mail_registers") + 2 * index;
    if (text) memory.write("mail_text", text);
    for (const [index, name] of REGISTERS.entries()) memory.writeWord(slot(index), registers[name] ?? 0);
    memory.writeWord("mail_routine", memory.symbol(routine));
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
    return this.rows(slot).join(" ").trim();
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
