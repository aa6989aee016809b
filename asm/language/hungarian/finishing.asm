; What a Hungarian command's words come to only together: its negation, where its exceptions end, and „egyet a sokból”.

        section .text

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
