; A character's queue: the orders that he has still to carry out, kept as the text that was typed. Only these routines
; change the text, since undo and the clock have to know.

        section .text

; In:  BX = character
; Out: SI = his queue, which is only to be read; CX = its length
queue_text:
        push    di
        call    character_record
        lea     si, [di + character.queue]
        mov     cl, [di + character.queue_length]
        xor     ch, ch
        pop     di
        ret

; Replace the text of a character's orders.
; In:  BX = character, SI = text, which may be the end of the queue itself; CX = its length, at most MAX_INPUT_LINE
queue_write:
        save    cx, si, di
        mov     byte [stirred - FIRST_CHARACTER + bx], STIRRED
        mov     byte [touched_queues - FIRST_CHARACTER + bx], 1
        call    character_record
        mov     [di + character.queue_length], cl
        add     di, character.queue
        push    ds
        pop     es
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

; Turn a part of a character's queue into spaces.
; In:  BX = character, AX = where the part starts, CX = its length
queue_blank:
        save    ax, cx, di
        mov     byte [touched_queues - FIRST_CHARACTER + bx], 1
        call    character_record
        add     di, character.queue
        add     di, ax
        push    ds
        pop     es
        mov     al, CHAR_SPACE
        rep stosb
        restore ax, cx, di
        ret
