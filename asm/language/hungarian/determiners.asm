; The small words of a Hungarian noun phrase: those that point („azt a kulcsot”), choose („a másikat”), measure („egy szelet
; kenyeret”) or leave something out („a lámpát kivéve”).
; Those that choose have a noun's case and number in the low byte of their form, and their value in the high one.

        section .text

; A sense routine: see sense_routines.
take_any_ordinal:
        mov     al, [bx + sense.form + 1]
        call    take_ordinal
        jmp     determiner_finish

; A sense routine: see sense_routines.
take_any_other:
        call    take_other
        jmp     determiner_finish

; A sense routine: see sense_routines.
take_any_amount:
        mov     al, [bx + sense.form + 1]
        call    take_amount
        jmp     determiner_finish

; A sense routine: see sense_routines.
take_any_something:
        mov     al, [bx + sense.form + 1]
        call    take_something
        jmp     determiner_finish

; One with a case ending ends its phrase.
; In:  SI = the open phrase, BX = the word's sense
; Out: SI = the phrase that is open now, CF set if there are too many
; Destroys: AX, CX
determiner_finish:
        or      byte [needs_finishing], 1
        mov     al, [bx + sense.form]
        test    al, FORM_PLURAL
        jz      .case
        or      byte [si + phrase.flags], PHRASE_PLURAL
.case:  and     al, FORM_CASE_MASK
        jnz     phrase_close
        ret

; „A többiek” are everyone, but only of the party. A sense routine: see sense_routines.
take_companions:
        call    take_other
        mov     byte [si + phrase.pronoun], SENSE_EVERYONE
        mov     al, [bx + sense.form]
        and     al, FORM_CASE_MASK
        jmp     phrase_close

; A measure has a place only after a number, and says nothing more. A sense routine: see sense_routines.
take_measure:
        mov     word [si + phrase.adjectives], 0        ; „egy kis időt”
        carry_if_zero word [si + phrase.count]
        ret

; „Háromszor”. A sense routine: see sense_routines.
take_again:
        cmp     byte [bx + sense.form], 0
        je      .done
        mov     [repeat_token], di
.done:  clc
        ret

; Tell whether a pronoun only points at a noun in its own case: „azt a kulcsot”.
; In:  DI = its token, BX = its sense, BP = past the last token
; Out: CF set if it does
; Destroys: AX
pronoun_points_at_noun:
        push    di
.token: add     di, token_size
        cmp     di, bp
        jae     .done
        cmp     byte [di + token.gap], GAP_NONE
        jne     .done
        push    bx
        mov     bx, [di + token.choice]
        mov     ah, [bx + sense.kind]
        mov     al, [bx + sense.form]
        pop     bx
        cmp     ah, SENSE_ADJECTIVE
        jbe     .case
        sub     ah, SENSE_ORDINAL
        cmp     ah, SENSE_AMOUNT - SENSE_ORDINAL
        ja      .token
.case:  and     al, FORM_CASE_MASK
        cmp     al, [bx + sense.form]
        jne     .token
        stc
.done:  pop     di
        ret

; „Kivéve” may stand before its nouns or after them. A sense routine: see sense_routines.
take_except:
        mov     byte [needs_finishing], 1
        call    phrase_end_adjectives
        jc      .done
        cmp     si, phrases
        je      take_except_before
        cmp     byte [si - phrase_size + phrase.pronoun], SENSE_EVERYTHING
        jae     take_except_before
        cmp     byte [di + token.gap], GAP_NONE
        jne     take_except_before
        lea     bx, [di + token_size]
        cmp     bx, bp
        jae     .after
        cmp     byte [bx + token.gap], GAP_NONE
        jne     .after
        mov     bx, [bx + token.choice]
        cmp     byte [bx + sense.kind], SENSE_ADJECTIVE
        jbe     take_except_before
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        jne     .after
        test    byte [si - phrase_size + phrase.flags], PHRASE_PLURAL
        jnz     take_except_before
.after: mov     dl, [si - phrase_size + phrase.relation]
        mov     dh, dl
        mov     bl, PHRASE_EXCEPTED
        mov     [has_exceptions], bl
        jmp     phrases_govern
.done:  ret

; The full stop of „a 2. kulcsot” ends no sentence.
; In:  DI = the token after a full stop
; Out: CF set if an article and a number stand before it, and that is now an ordinal
; Destroys: AX, BX
number_take_as_ordinal:
        lea     bx, [di - token_size + token.senses]
        cmp     byte [bx + sense.kind], SENSE_NUMBER
        jne     .no
        cmp     byte [bx - token_size + sense.kind], SENSE_ARTICLE
        jne     .no
        mov     byte [bx + sense.kind], SENSE_ORDINAL
        mov     ah, [bx + sense.form]
        mov     al, CASE_NOM
        mov     [bx + sense.form], ax
        mov     byte [di + token.gap], GAP_NONE
        stc
        ret
.no:    clc
        ret

; „A kezét” and „a zsebében” are another's, who is not named. In an order they may be those of whoever is to do it.
; In:  SI = the open phrase, whose noun has a possessor in the third person
; Destroys: AX, BX
phrase_note_his:
        mov     ax, [si + phrase.owner]
        or      ax, [doing + deed.commander]
        jz      phrase_owner_if_personal
        ret
