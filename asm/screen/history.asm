; The last lines sent, to be fetched back into the input line.
;
; They are a ring of slots, each a byte of length and the text. The slot after the newest line keeps what was being
; typed while the player looks through the others.

HISTORY_SLOTS           equ 16          ; a power of two
HISTORY_SLOT_BYTES      equ 256         ; so that a slot's number is the high byte of its offset
HISTORY_PARAGRAPHS      equ HISTORY_SLOTS * HISTORY_SLOT_BYTES / 16

        section .vars
history_segment:        resw 1
history_draft:          resb 1          ; the slot after the newest line
history_lines:          resb 1
history_depth:          resb 1          ; how far back the player is looking

        section .text

; Get the memory for the ring.
; Destroys: AX, BX
history_start:
        mov     bx, HISTORY_PARAGRAPHS
        call    memory_allocate
        mov     [history_segment], ax
        ret

; In:  AL = how many lines back
; Out: ES:DI = that slot
; Destroys: AX
history_slot:
        mov     ah, [history_draft]
        sub     ah, al
        and     ax, (HISTORY_SLOTS - 1) * HISTORY_SLOT_BYTES ; AH = the slot's number, round the ring; AL = 0
        mov     di, ax
        mov     es, [history_segment]
        ret

; Remember the input line, unless it repeats the last one.
; Destroys: AX, CX, SI, DI
history_add:
        mov     byte [history_depth], 0
        mov     al, 1
        call    history_slot
        mov     si, input_text
        mov     cx, [input_length]
        mov     al, cl
        scasb                           ; the last line's length
        jne     .new
        repe cmpsb
        je      .done
.new:   call    history_keep_draft
        inc     byte [history_draft]
        cmp     byte [history_lines], HISTORY_SLOTS - 1
        je      .done
        inc     byte [history_lines]
.done:  ret

; Copy the input line to the slot after the newest line.
; Destroys: AX, CX, SI, DI
history_keep_draft:
        xor     al, al
        call    history_slot
        mov     si, input_text
        mov     cx, [input_length]
        mov     al, cl
        stosb
        rep movsb
        ret

; Fetch the line before, keeping what was being typed.
; Destroys: AX, CX, SI, DI
history_older:
        mov     al, [history_depth]
        cmp     al, [history_lines]
        je      .done
        test    al, al
        jnz     .back
        call    history_keep_draft
.back:  inc     byte [history_depth]
        jmp     history_fetch
.done:  ret

; Fetch the line after, or at last what was being typed.
; Destroys: AX, CX, SI, DI
history_newer:
        cmp     byte [history_depth], 0
        je      .done
        dec     byte [history_depth]
        jmp     history_fetch
.done:  ret

; Put the line being looked at into the input line.
; Destroys: AX, CX, SI, DI
history_fetch:
        mov     al, [history_depth]
        call    history_slot
        mov     si, di
        mov     di, input_text
        xor     ah, ah
        es lodsb
        mov     [input_length], ax
        mov     cx, ax
.copy:  jcxz    .done
        es lodsb
        mov     [di], al
        inc     di
        dec     cx
        jmp     .copy
.done:  jmp     input_end
