; Notes which parts of the world may have changed, so that undo and the clock need not look at the rest.
; Whoever writes to an array of objects must `touch` what he writes, unless he has called world_touch_all.

TOUCH_BLOCK_BYTES equ 256
STIRRED         equ 1                   ; he may have orders or a rest
WHIMSICAL       equ 2                   ; he has neither, but has a rule of his own

; The arrays of objects open the state, and `characters` follows them.
TOUCH_BLOCKS    equ (characters - state_start + TOUCH_BLOCK_BYTES - 1) / TOUCH_BLOCK_BYTES

        section .vars
touched_blocks: guarded resb TOUCH_BLOCKS
touched_queues: guarded resb CHARACTER_COUNT    ; the text of a character's orders

; STIRRED or WHIMSICAL for each character, or 0 for one whom a tick can pass over.
stirred:        guarded resb CHARACTER_COUNT

; Find the record of the character whose byte in `stirred` lies just before DI.
%macro stirred_record 1
        lea     %1, [di - 1]
        sub     %1, stirred
        shl     %1, 1
        mov     %1, [cs:character_records + %1]
%endmacro

        section .text
; Count everything as changed.
; Destroys: AX, CX, DI
world_touch_all:
        mov     al, 1
        call    world_set_touches
        mov     al, STIRRED
        mov     di, stirred
        mov     cx, CHARACTER_COUNT
        rep stosb
        ret

; Count nothing as changed.
; Destroys: AX, CX, DI
world_forget_touches:
        xor     al, al
        jmp     world_set_touches

; In:  AL = 1 for touched, or 0
; Out: ES = DS
; Destroys: CX, DI
world_set_touches:
        push    ds
        pop     es
        mov     di, touched_blocks
        mov     cx, TOUCH_BLOCKS
        rep stosb
        mov     di, touched_queues
        mov     cx, CHARACTER_COUNT
        rep stosb
        ret
