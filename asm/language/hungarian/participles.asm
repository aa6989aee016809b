; Participles in a command: „futva menj”, „az asztalon heverő kulcsot”, „a kulcsot használva”.

        section .text

; The past and the participles give no command. One of manner is passed over, and so is one before a noun; but „alvás” is
; as good as „aludj”. A sense routine: see sense_routines.
take_participle:
        mov     ax, [bx + sense.form]
        and     ax, FORM_PARTICIPLE | FORM_PAST | FORM_POTENTIAL | FORM_PERSON_MASK
        cmp     ax, FORM_GERUND
        je      .gerund
        cmp     ax, FORM_MANNER
        je      take_manner
        lea     cx, [di + token_size]
        cmp     cx, bp
        jae     .no_place
        cmp     ax, FORM_DOING
        je      take_attribute
        cmp     ax, FORM_PAST | PERSON_3SG
        jne     .no_place
        call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        je      .done
        call    place_is_before
        jc      take_attribute
.no_place:
        stc
.done:  ret
.gerund:
        cmp     word [verb_token], 0
        je      take_verb
        lea     cx, [di + token_size]   ; „kövesd a csöpögés hangját”
        cmp     cx, bp
        cmc
        ret

; „A kulcsot használva” is „a kulccsal”. A sense routine: see sense_routines.
take_manner:
        mov     ax, [bx + sense.word]
        mov     dx, CASE_INS << 8 | CASE_ACC
        xor     bx, bx
        cmp     ax, WORD_USE
        je      phrases_govern
        mov     [manner_word], ax
        mov     byte [needs_finishing], 1
        clc
        ret

; A word such as „lévő” makes the place before it the holder of the noun after it. A sense routine: see sense_routines.
take_attribute:
        call    place_is_before
        jnc     .done
        sub     si, phrase_size
        push    word [si + phrase.noun]
        push    word [si + phrase.first]
        mov     dl, [si + phrase.flags]
        call    phrase_open
        pop     word [si + phrase.first]
        pop     word [si + phrase.owner]
        and     dl, PHRASE_JOINED
        mov     [si + phrase.flags], dl
.done:  ret

; In:  SI = the open phrase, DI = token
; Out: CF set if a phrase that is neither subject nor object ends just before the token
; Destroys: AX
place_is_before:
        cmp     si, phrases
        je      .done
        mov     ax, [si - phrase_size + phrase.last]
        add     ax, token_size
        cmp     ax, di
        jne     .no
        cmp     byte [si - phrase_size + phrase.relation], CASE_DAT
        cmc
.done:  ret
.no:    clc
        ret
