; Keeps the sentence that was last refused, so that "oops" can put other words in place of those that were quoted.

        section .vars
oops_text:      guarded resb MAX_INPUT_LINE ; from the command that failed on
oops_length:    resw 1                  ; 0 if there is nothing to put right
oops_from:      resw 1                  ; where the quoted words start in it, and where they end
oops_to:        resw 1
oops_actor:     resw 1
oops_speaker:   resw 1                  ; the hero for whom it was typed

        far_code

; Keep the sentence in hand.
; In:  SI = the words of it that are quoted, CX = their length
oops_keep:
        save    ax, cx, si, di
        sub     si, [sentence_text]
        mov     [oops_from], si
        add     si, cx
        mov     [oops_to], si
        mov     si, [sentence_text]
        mov     cx, [sentence_length]
        mov     [oops_length], cx
        mov     di, oops_text
        push    ds
        pop     es
        rep movsb
        mov     ax, [doing + deed.actor]
        mov     [oops_actor], ax
        mov     cx, [doing + deed.commander]
        jcxz    .speaker
        mov     ax, cx
.speaker:
        mov     [oops_speaker], ax
        restore ax, cx, si, di
        ret

; Leave nothing to put right.
oops_forget:
        mov     word [oops_length], 0
        ret

; Make the draft the refused sentence with other words in it. An order calls its addressee again.
; In:  BX = hero, SI = the words, CX = their length
; Out: CF set if it was his sentence, and then SI = the draft, CX = its length, which may be past MAX_INPUT_LINE
; Destroys: AX, CX, SI, DI
oops_mend:
        carry_if_not_zero word [oops_length]
        jnc     .done
        cmp     bx, [oops_speaker]
        carry_if e
        jnc     .done
        save    cx, si
        call    draft_begin
        cmp     bx, [oops_actor]
        je      .sentence
        push    bx
        mov     bx, [oops_actor]
        mov     di, output_buffer
        call    language_bare_name
        pop     bx
        mov     byte [di], CHAR_COMMA
        inc     di
        call    draft_add_piece
.sentence:
        mov     si, oops_text
        mov     cx, [oops_from]
        call    draft_add
        restore cx, si
        call    draft_add
        mov     si, [oops_to]
        mov     cx, [oops_length]
        sub     cx, si
        add     si, oops_text
        call    draft_add
        mov     si, draft
        mov     cx, [draft_length]
        stc
.done:  ret

        near_code
