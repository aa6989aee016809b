; The small words of a Hungarian noun phrase: those that point („azt a kulcsot”), choose („a másikat”), measure („egy szelet
; kenyeret”), say where a thing is („az asztalon lévő kulcsot”) or leave it out („a lámpát kivéve”).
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

; The past and the participles give no command. One of manner is passed over, and so is one before a noun; but „alvás” is
; as good as „aludj”. A sense routine: see sense_routines.
take_participle:
        mov     ax, [bx + sense.form]
        and     ax, FORM_PARTICIPLE | FORM_PAST | FORM_POTENTIAL | FORM_PERSON_MASK
        cmp     ax, FORM_GERUND
        je      take_verb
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

; Put right what shows only when all the words have been read.
; Out: CF clear
; Destroys: AX, BX, CX, SI
phrases_finish:
        push    di
        call    leaving_finish
        cmp     byte [is_negated], 0
        je      .phrases
        call    negation_finish
.phrases:
        mov     si, phrases
.phrase:
        lea     bx, [si + phrase_size]
        cmp     bx, [phrases_end]
        jae     .done
        call    exceptions_close
        call    phrases_join_part_of
        jc      .done
        xchg    si, bx
        call    phrases_join_part_of
        jnc     .phrase
.done:  pop     di
        clc
        ret

; The exceptions last only as long as their case does: „tegyél mindent kivéve a lámpát a zsákba”.
; In:  SI = a phrase, BX = the next
; Destroys: AX
exceptions_close:
        mov     al, [bx + phrase.relation]
        cmp     al, CASE_ACC
        jb      .done
        ja      .case
        cmp     word [si + phrase.noun], FIRST_THING_WORD       ; „kivéve Panni, vegyen kulcsot”
        jae     .done
.case:  test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jz      .done
        cmp     al, [si + phrase.relation]
        je      .done
        cmp     byte [excepting], 0
        je      .done
        and     byte [bx + phrase.flags], ~PHRASE_EXCEPTED
.done:  ret

; „Hagyd nyitva” is to do nothing, as „ne csukd be” is.
; Destroys: AX
leaving_finish:
        cmp     word [verb_word], WORD_HAGY
        jne     .done
        mov     ax, [manner_word]
        test    ax, ax
        jz      .done
        mov     [negation_word], ax
        mov     byte [is_negated], 1
        mov     byte [must_fit_exactly], 1
.done:  ret

; „Nem vennéd fel?” is a request. Any other negation stands for the prefix, so that only such a usage as ne+megy fits.
; Destroys: AX
negation_finish:
        mov     ax, [verb_form]
        or      ax, [frame_form]
        test    ax, FORM_CONDITIONAL
        jnz     .request
        mov     ax, [negation_word]
        mov     [prefix_word], ax
        ret
.request:
        mov     byte [is_negated], 0
        mov     byte [is_polite_request], 1
        ret

; „Egyet a csuklyák közül”, „a csuklyák egyikét”: make one phrase of a word that chooses and the plural beside it.
; In:  SI = a phrase, BX = its neighbour
; Out: CF set if the first is the word that chooses, and they have been joined
; Destroys: AX, CX, DI
phrases_join_part_of:
        test    byte [si + phrase.flags], PHRASE_CHOSEN
        jz      .done
        mov     ax, [si + phrase.noun]
        or      al, [si + phrase.has_flag]
        or      al, [si + phrase.pronoun]
        test    ax, ax
        jnz     .done
        test    byte [bx + phrase.flags], PHRASE_PLURAL
        jz      .done
        mov     al, [bx + phrase.relation]
        cmp     al, CASE_NOM
        je      .join
        cbw
        push    bx
        mov     bx, partitive_relations
        call    word_is_among
        pop     bx
        jnc     .done
.join:  mov     ax, [bx + phrase.noun]
        mov     [si + phrase.noun], ax
        mov     ax, [bx + phrase.adjectives]
        or      [si + phrase.adjectives], ax
        mov     ax, [bx + phrase.head]
        mov     [si + phrase.head], ax
        mov     si, bx
        call    phrase_leave_out
        stc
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
