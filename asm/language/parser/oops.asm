; Keeps the sentence that was last refused, so that "oops" can put other words in place of those that were quoted.

        section .vars
refused_text:   guarded resb MAX_INPUT_LINE ; from the command that failed on
refused_length: resw 1                  ; 0 if there is nothing to put right
refused_from:   resw 1                  ; where the quoted words start in it, and where they end
refused_to:     resw 1
refused_actor:  resw 1
refused_speaker: resw 1                 ; the hero for whom it was typed

        far_code

; Keep the sentence in hand.
; In:  SI = the words of it that are quoted, CX = their length
refusal_keep:
        save    ax, cx, si, di
        sub     si, [sentence_text]
        mov     [refused_from], si
        add     si, cx
        mov     [refused_to], si
        mov     si, [sentence_text]
        mov     cx, [sentence_length]
        mov     [refused_length], cx
        mov     di, refused_text
        push    ds
        pop     es
        rep movsb
        mov     ax, [doing + deed.actor]
        mov     [refused_actor], ax
        mov     cx, [doing + deed.commander]
        jcxz    .speaker
        mov     ax, cx
.speaker:
        mov     [refused_speaker], ax
        restore ax, cx, si, di
        ret

; Leave nothing to put right.
refusal_forget:
        mov     word [refused_length], 0
        ret

; Make the draft the refused sentence with other words in it. An order calls its addressee again.
; In:  BX = hero, SI = the words, CX = their length
; Out: CF set if it was his sentence, and then SI = the draft, CX = its length, which may be past MAX_INPUT_LINE
; Destroys: AX, CX, SI, DI
refusal_mend:
        carry_if_not_zero word [refused_length]
        jnc     .done
        cmp     bx, [refused_speaker]
        carry_if e
        jnc     .done
        save    cx, si
        call    draft_begin
        cmp     bx, [refused_actor]
        je      .sentence
        push    bx
        mov     bx, [refused_actor]
        mov     di, output_buffer
        call    language_bare_name
        pop     bx
        mov     byte [di], CHAR_COMMA
        inc     di
        call    draft_add_piece
.sentence:
        mov     si, refused_text
        mov     cx, [refused_from]
        call    draft_add
        restore cx, si
        call    draft_add
        mov     si, [refused_to]
        mov     cx, [refused_length]
        sub     cx, si
        add     si, refused_text
        call    draft_add
        mov     si, draft
        mov     cx, [draft_length]
        stc
.done:  ret

        near_code
