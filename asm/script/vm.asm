; The VM that runs the bytecode made by tools/lua, with its timers, scenes and random numbers.
;
; While bytecode runs
;   ES:SI    the next byte, in the block [running_block] of the cache
;   DL, CX   the accumulator: a tag and a value; the value is 0 for nil, false and true
;   BP       the running function's frame: local n is the `local` record at BP - (n + 1) * local_size
;   SP       the machine's own stack, which holds frames, waiting operands and natives' arguments
;   AX, BX, DH, DI are free.
; An `op_…` routine carries out one instruction under these rules and ends by going to the next; its header gives
; only its operands and what it takes from the stack.

%include "generated/script.inc"

; A saved value, or one in a constant table.
struc script_value
.tag:   resb    1
.value: resw    1
endstruc

; A block of bytecode, as tools/lua/blocks.ts writes it. A function is known by a word: in the high byte the number
; of its block, and in the low byte the offset there of the word that points at it.
struc script_block
.exit:  resw    1                       ; the instruction that the outermost function returns to
.lines_block: resw 1                    ; its line table's, among SCRIPT_LINES_BLOCKS
.lines: resw    1                       ; and the offset there
endstruc

; A value on the stack.
struc local
.value: resw    1
.tag:   resw    1                       ; only the low byte counts
endstruc

; Run the next instruction.
%macro next_op 0
        es      lodsb
        xor     ah, ah
        xchg    di, ax                  ; the op finds its own opcode in DI
        jmp     [cs:script_dispatch + di]
%endmacro

; Point ES at the tables and lists, which are the section `script_data`, and then at the bytecode again. In between
; the cache must not be used. A fault needs no close_tables.
%macro open_tables 0
        push    es
        mov     es, [script_data_segment]
%endmacro

%macro close_tables 0
        pop     es
%endmacro

; Read a one-byte operand into AX.
%macro byte_operand 0
        es      lodsb
        xor     ah, ah
%endmacro

; Read a one-byte operand, and point DI at the local of that number.
%macro local_operand 0
        byte_operand
        not     ax
        shl     ax, 1
        shl     ax, 1
        add     ax, bp
        xchg    di, ax
%endmacro

; Turn the opcode in DI into an index, so that SHORT_LOCAL(first opcode) is the local that it stands for.
%macro short_local_operand 0
        neg     di
        shl     di, 1
%endmacro
%define SHORT_LOCAL(first) bp + di + 2 * first - local_size

; Everything that a script can change is one block, which a recalled scene is run on and which is then put back.
        section .state
script_state:
script_slots:           guarded resb SCRIPT_SLOT_COUNT * script_value_size
%include "script/vm/properties.asm"
%include "script/timers.asm"
%include "script/random.asm"
        section .state
SCRIPT_STATE_BYTES      equ $ - script_state

%include "script/vm/calls.asm"
%include "script/vm/faults.asm"
%include "script/vm/values.asm"
%include "script/vm/arithmetic.asm"
%include "script/vm/control.asm"
%include "script/vm/tables.asm"
%include "script/vm/typed-strings.asm"
%include "script/vm/glue.asm"
%include "script/scenes.asm"
%include "generated/story-assembly.inc"

        section .text
%include "generated/script-tables.inc"

; Put variables, arrays, properties, scenes and timers as they are when a game starts.
script_reset:
        save    ax, cx, si, di
        push    ds
        pop     es
        mov     di, script_state
        mov     cx, random_state - script_state
        xor     al, al
        rep     stosb
        mov     di, script_slots
        mov     si, SCRIPT_FIRST_VALUES
        mov     cx, SCRIPT_SLOT_COUNT * script_value_size
        push    ds
        mov     ds, [script_data_segment]
        rep     movsb
        pop     ds
        mov     ax, SCRIPT_START
        call    script_call             ; CX = 0 arguments
        restore ax, cx, si, di
        ret
