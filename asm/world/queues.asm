; A character's queue: the orders that he has still to carry out, kept as the text that was typed. Only these routines
; change the text, since undo and the clock have to know.
;
; The texts are in the far state, and a reader gets a copy.

QUEUE_BYTES     equ 256                 ; a block for `touch`, so a character's number is the high byte of an offset

        section .far_state
queues:         guarded resb CHARACTER_COUNT * QUEUE_BYTES

%if queues != far_state_start || MAX_INPUT_LINE > QUEUE_BYTES
%error "each queue must fill one block of changes.asm"
%endif

        section .vars
queue_copy:     guarded resb MAX_INPUT_LINE

        section .text

; In:  BX = character
; Out: ES:DI = the text of his queue
queue_address:
        push    ax
        lea     ax, [bx - FIRST_CHARACTER]
        mov     ah, al
        mov     al, 0                   ; AX = his place among the characters, times QUEUE_BYTES
        add     ax, queues
        mov     di, ax
        mov     es, [far_state_segment]
        pop     ax
        ret

; In:  BX = character
; Out: SI = a copy of his queue, which is only to be read, and lasts until the next call; CX = its length
queue_text:
        save    di, ds
        call    character_record
        mov     cl, [di + character.queue_length]
        xor     ch, ch
        push    cx
        call    queue_address
        mov     si, di
        mov     di, queue_copy
        save    ds, es
        restore es, ds                  ; exchanges the two
        rep movsb
        pop     cx
        mov     si, queue_copy
        restore di, ds
        ret

; Replace the text of a character's orders.
; In:  BX = character, SI = text, CX = its length, at most MAX_INPUT_LINE
queue_write:
        save    cx, si, di
        mov     byte [stirred - FIRST_CHARACTER + bx], STIRRED
        call    character_record
        mov     [di + character.queue_length], cl
        call    queue_address
        touch   di
        rep movsb
        restore cx, si, di
        ret

; Take text off the front of a character's queue.
; In:  BX = character, AX = how much
queue_advance:
        save    cx, si
        call    queue_text
        add     si, ax
        sub     cx, ax
        call    queue_write
        restore cx, si
        ret

; Turn a part of a character's queue into spaces, and the copy that is being read with it.
; In:  BX = character, AX = where the part starts, CX = its length
queue_blank:
        save    ax, cx, si, di
        call    queue_address
        touch   di
        add     di, ax
        mov     al, CHAR_SPACE
        rep stosb
        call    queue_text
        restore ax, cx, si, di
        ret
