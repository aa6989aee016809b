// Runs scripts on the real VM, with the sandbox's natives written in assembly.

import { RoutineCaller } from "../../../emulator/pc/routine-caller.ts";
import { linkProgram } from "../../../tools/dos/link.ts";
import { compile, DIRECTIONS, HANDLES, ROOMS } from "../../tools/lua/sandbox.ts";

const NOTES = ["note", "note_truth", "note_text", "note_handle", "note_four", "move", "fault"];
const RECORD_BYTES = 10;

const SOURCE = `
%include "conventions.inc"
ROOM_COUNT equ ${ROOMS.length}
%include "script/vm.asm"
; The caller has put every block in place.
block_open:
        mov es, [block_segments + bx]
        clc
        ret
        section .vars
log_bytes: resw 1
rule:   resw 1
log:    resb 30000
        section .text
${NOTES.map((name, kind) => `test_${name}: mov si, ${kind}\n jmp test_write`).join("\n")}
test_write:
        mov di, [log_bytes]
        mov [log + di], si
        mov [log + di + 2], bx
        mov [log + di + 4], dx
        mov [log + di + 6], cx
        mov [log + di + 8], ax
        add word [log_bytes], ${RECORD_BYTES}
        mov bp, 0DEADh
        mov es, bp
        ret
report_script_fault equ test_fault
TICKS_PER_TIMER_UNIT equ TICKS_PER_SECOND
FIRST_KEPT_TEXT equ MAX_TEXTS + 1
texts_match equ test_give_up
test_handle_of:
test_direction_of:
        mov ax, bx
        ret
test_is_odd:
        shr bx, 1
        ret
test_directions:
        mov bx, ${DIRECTIONS.length}
test_handles_to:
        lea ax, [di + 1]
        cmp ax, bx
        jbe .done
        xor ax, ax
.done:  ret
test_run_rule:
        mov ax, bx
        mov dl, TAG_INTEGER
        call script_push_tagged
        mov ax, [rule]
        mov cx, 1
        jmp script_call
test_give_up:
        times 3 push ax
        mov ax, FAULT_ARGUMENT
        jmp script_native_fault
`;

const signed = (word) => (word << 16) >> 16;
const RESULTS = ["nil", "false", "true", "fault"];

export async function startVm(files) {
  const compiled = await compile(files);
  const { strings, functions } = compiled;
  const cpu = await RoutineCaller.load(await linkProgram({ name: "vm", source: SOURCE, parts: [compiled.part] }));
  cpu.call("script_reset");
  cpu.call("random_seed", { ax: 1 });
  cpu.writeWord("rule", functions.get("rule") ?? 0);
  const handle = (id) => HANDLES[id - 1] ?? "nil";
  const readers = {
    note: (bx) => signed(bx),
    note_truth: (bx) => [false, true][bx],
    note_text: (bx) => strings[bx],
    note_handle: handle,
    note_four: (...registers) => registers.map(signed),
    move: (bx, dx) => `move ${handle(bx)} ${handle(dx)}`,
    fault: (bx, _dx, cx, ax) => `${strings[bx]}:${cx}: ${strings[ax]}`,
  };
  const vm = {
    ...compiled,
    cpu,
    /** What the natives and the fault reports have written down since the last time. */
    takeNotes() {
      const words = new Uint16Array(cpu.read("log", cpu.readWord("log_bytes")).buffer);
      cpu.writeWord("log_bytes", 0);
      return Array.from({ length: (2 * words.length) / RECORD_BYTES }, (_, index) => {
        const [kind, ...registers] = words.subarray((index * RECORD_BYTES) / 2, ((index + 1) * RECORD_BYTES) / 2);
        return readers[NOTES[kind]](...registers);
      });
    },
    call(name, ...integers) {
      for (const ax of integers) cpu.call("script_push_tagged", { ax: ax & 0xffff, dx: "TAG_INTEGER" });
      return RESULTS[cpu.call("script_call", { ax: functions.get(name), cx: integers.length }).ax];
    },
    run(name = "main", ...integers) {
      vm.call(name, ...integers);
      return vm.takeNotes();
    },
  };
  return vm;
}

export async function notesOf(files) {
  return (await startVm(files)).run();
}
