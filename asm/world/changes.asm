; Notes which parts of the world may have changed, so that undo need not look at the rest.
; Whoever writes to an array of objects must `touch` what he writes, unless he has called world_touch_all.

TOUCH_BLOCK_BYTES equ 256

; The arrays of objects open the state, and `characters` follows them. All of the far state is such arrays too.
TOUCH_BLOCKS    equ (FAR_STATE_AT + FAR_STATE_BYTES + TOUCH_BLOCK_BYTES - 1) / TOUCH_BLOCK_BYTES
FAR_STATE_PARAGRAPHS equ TOUCH_BLOCKS * TOUCH_BLOCK_BYTES / 16 - FAR_STATE_AT / 16

        section .vars
touched_blocks: guarded resb TOUCH_BLOCKS       ; 1 for a block that has been written to

        section .text

; Count everything as changed.
; Destroys: AX, CX, DI
world_touch_all:
        mov     al, 1
        call    world_set_touches
        call    progress_forget_all
        jmp     characters_stir_all

; Count nothing as changed.
; Destroys: AX, CX, DI
world_forget_touches:
        xor     al, al
        jmp     world_set_touches

; In:  AL = 1 for touched, or 0
; Destroys: CX, DI
world_set_touches:
        push    ds
        pop     es
        mov     di, touched_blocks
        mov     cx, TOUCH_BLOCKS
        rep stosb
        ret
