; A command that is to be done once more stays on its queue, and the words that say so are used up instead.

        section .text

; Count one doing off "three times", which becomes "2x": every language has those among its rare words.
; In:  BX = character, whose command has repeat_token
; Out: CF set if the command is to be done again
; Destroys: AX, CX, SI, DI
queue_count_down:
        mov     di, [repeat_token]
        mov     si, [di + token.choice]
        mov     al, [si + sense.form]
        dec     al
        carry_if_not_zero al
        jnc     .done
        push    ax
        mov     si, di
        call    queue_blank_tokens
        call    draft_begin
        call    queue_text
        call    draft_add
        pop     ax
        add     al, FIRST_DIGIT
        mov     ah, CHAR_X
        mov     cl, [di + token.start]
        mov     si, cx
        mov     [draft + si], ax
        call    draft_to_queue
.done:  ret

; Use up an "again" that follows the command with no words but fillers.
; In:  BX = character
; Out: CF set if there was one
; Destroys: AX, CX, SI, DI
queue_use_again:
        mov     di, [clause_end]
        xor     cx, cx                  ; CX = how many there are
.token: cmp     byte [di + token.count], 0
        je      .no
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_FILLER
        je      .next
        cmp     al, SENSE_AGAIN
        jne     .no
        inc     cx
.next:  call    token_next
        cmp     al, GAP_NONE
        je      .token
        jcxz    .no
        mov     si, [clause_end]
        sub     di, token_size
        call    queue_blank_tokens
        stc
        ret
.no:    clc
        ret
