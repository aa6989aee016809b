; What every file of the engine relies on: the processor, the segments and the calling convention.
;
; Segments
;   CS       code and constant tables (section .text), read with a cs: prefix; segments.inc has a second such
;   DS = SS  .state, .vars and the stack, all zero at the start
;   ES       scratch: a data-file section, a far buffer or video memory
; .state is what a save or an undo must hold: one block with no addresses in it, and .far_state (segments.inc) another.
; .vars is the rest.
;
; Calls
;   Arguments are in registers. A routine preserves everything but its outputs, the flags and ES, unless its
;   header has a "Destroys" line. The carry flag is the answer or the failure. The direction flag stays clear.
;   A routine is entered only at its label: nothing jumps to another's local label, or runs on into the next.
;
; Variables
;   A variable belongs to the layer that defines it. Others may read it, and change it through that layer's routines.
;   tests/asm/layers.test.ts lists the few records that are shared, and why.
;
; Headers
;   Directly above its label, a routine says what it does where its name does not, then "In", "Out" and "Destroys",
;   each only if it has any. "All" is every general register.
;   A member of a table of routines names the table, whose comment has the contract that they share;
;   the VM's instructions share the one in script/vm.asm.

        cpu     8086

        section .text
        section .far    progbits follows=.text vstart=0
        section .state  nobits vstart=0
state_start:
        section .vars   nobits vfollows=.state valign=2
        section .stack  nobits vfollows=.vars valign=2
        section .text

GUARD_BYTES     equ 2

; Reserve a buffer or an array, as in `name: guarded resb SIZE`. Nothing may write to the bytes at `name.guard`, after
; it: that is how the tests see an overrun in the very program that is shipped.
%macro guarded 1+
%00:    %1
%00.guard: resb GUARD_BYTES
%endmacro

; Reserve a variable that a host reads, as in `name: host_variable`. tools/engine/host-interface.ts says what each means.
%macro host_variable 0
%00:    resb    HOST_BYTES_%00
%if HOST_BYTES_%00 > 4
%00.guard: resb GUARD_BYTES
%endif
%endmacro

; Call a routine of main/debug.asm. The ordinary build has neither the routine nor the call.
%macro debug_call 1
%ifdef DEBUG
        call    %1
%endif
%endmacro

; Give a table of routines its next row, which must be the one for this number: `routine_for table, NUMBER, routine`.
%macro routine_for 3
%if $ - %1 != 2 * %2
%error %1 is not in the order of its numbers at %2
%endif
        dw      %3
%endmacro

; The folder of the program's language, in asm/language and in asm/platform.
%ifndef LANGUAGE
%define LANGUAGE "hungarian"
%endif

; Include a file of that language: `include_language "platform", "messages.asm"`.
%macro include_language 2
%strcat %%path %1, "/", LANGUAGE, "/", %2
%include %%path
%endmacro

%include "registers.inc"
%include "carry.inc"
%include "segments.inc"
%include "generated/charset.inc"
%include "generated/limits.inc"
%include "generated/host.inc"
%include "generated/data.inc"
