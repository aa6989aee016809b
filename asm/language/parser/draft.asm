; The draft: a queue's next text, put together from pieces of the old one and of an answer.

        section .vars
draft:          guarded resb MAX_INPUT_LINE
draft_length:   resw 1                  ; it counts on past the end

        section .text

; Empty the draft.
draft_begin:
        mov     word [draft_length], 0
        ret

; In:  SI = text, CX = its length
draft_add:
        save    cx, si, di
        mov     di, [draft_length]
        add     [draft_length], cx
        cmp     word [draft_length], MAX_INPUT_LINE
        ja      .done
        add     di, draft
        push    ds
        pop     es
        rep movsb
.done:  restore cx, si, di
        ret

; Add a word and a space.
; In:  SI = word, CX = its length
draft_add_word:
        save    cx, si
        call    draft_add
        mov     cx, CHAR_SPACE
        push    cx
        mov     si, sp                  ; the space, just pushed, is a text of one character
        mov     cx, 1
        call    draft_add
        pop     cx
        restore cx, si
        ret

; Add a full stop and another sentence.
; In:  SI = sentence, CX = its length
draft_add_sentence:
        push    di
        mov     byte [output_buffer], CHAR_FULL_STOP
        mov     di, output_buffer + 1
        call    draft_add_piece
        pop     di
        jmp     draft_add

; Add a short text and a space.
; In:  AX = its number
draft_add_prose:
        push    di
        mov     di, output_buffer
        call    prose_copy
        call    draft_add_piece
        pop     di
        ret

; Add `output_buffer` and a space.
; In:  DI = its end
draft_add_piece:
        save    cx, si
        mov     si, output_buffer
        mov     cx, di
        sub     cx, output_buffer
        call    draft_add_word
        restore cx, si
        ret

; In:  BX = character
; Out: CF set if the draft fits, and is now his queue's text
draft_to_queue:
        save    cx, si
        mov     si, draft
        mov     cx, [draft_length]
        cmp     cx, MAX_INPUT_LINE + 1
        jnc     .done                   ; it is too long
        call    queue_write
        stc
.done:  restore cx, si
        ret

; Make {quote} read "file:line: reason". It borrows the draft, which is never in use while a rule runs.
; In:  AX = text of the reason, BX = text of the file's name, CX = line
draft_quote_fault:
        save    ax, cx, si, di
        push    ax
        mov     di, draft
        mov     ax, bx
        call    prose_copy
        mov     byte [di], CHAR_COLON
        inc     di
        mov     ax, cx
        call    number_digits
        mov     byte [di], CHAR_COLON
        mov     byte [di + 1], CHAR_SPACE
        add     di, 2
        pop     ax
        call    prose_copy
        mov     si, draft
        mov     cx, di
        sub     cx, si
        call    narrator_quote
        restore ax, cx, si, di
        ret
