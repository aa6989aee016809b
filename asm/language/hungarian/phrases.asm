; Reads a Hungarian command's words into phrases. A noun ends its phrase, and its case is the relation, unless a
; postposition follows.

SINGULAR_COUNT  equ 0                   ; „az almát” may be all of them, as „három almát” is

        section .vars
needs_finishing: resb 1                 ; the command has a word that phrases_finish must see to
negation_word:  resw 1
frame_form:     resw 1                  ; that of the verb round the infinitive, or 0
manner_word:    resw 1                  ; the verb of a participle such as nyitva, or 0

        section .text

; Each gets DI = token, BX = its sense and SI = the open phrase, sets CF if the word has no place, gives SI = the phrase
; open now and DI = the last token that it took, and may destroy AX, BX, CX and DX.
sense_routines:
        routine_for sense_routines, SENSE_NOUN, take_noun
        routine_for sense_routines, SENSE_ADJECTIVE, take_adjective
        routine_for sense_routines, SENSE_VERB, take_any_verb
        routine_for sense_routines, SENSE_PREFIX, take_any_prefix
        routine_for sense_routines, SENSE_DIRECTION, take_direction
        routine_for sense_routines, SENSE_ARTICLE, take_nothing
        routine_for sense_routines, SENSE_FILLER, take_filler
        routine_for sense_routines, SENSE_AUXILIARY, take_auxiliary
        routine_for sense_routines, SENSE_AND, take_nothing
        routine_for sense_routines, SENSE_THEN, take_nothing
        routine_for sense_routines, SENSE_AGAIN, take_again
        routine_for sense_routines, SENSE_POSTPOSITION, take_postposition
        routine_for sense_routines, SENSE_NUMBER, take_number
        routine_for sense_routines, SENSE_EVERY, take_every
        routine_for sense_routines, SENSE_EXCEPT_AFTER, take_except_after
        routine_for sense_routines, SENSE_EXCEPT, take_except
        routine_for sense_routines, SENSE_MEASURE, take_measure
        routine_for sense_routines, SENSE_ATTRIBUTE, take_attribute
        routine_for sense_routines, SENSE_ORDINAL, take_any_ordinal
        routine_for sense_routines, SENSE_OTHER, take_any_other
        routine_for sense_routines, SENSE_AMOUNT, take_any_amount
        routine_for sense_routines, SENSE_SOMETHING, take_any_something
        routine_for sense_routines, SENSE_LIVING, take_any_pronoun

; See language/interface.inc.
language_read_phrases:
        mov     byte [needs_finishing], 0
        mov     word [manner_word], 0
        mov     word [frame_form], 0
.token: cmp     byte [di + token.gap], GAP_NONE
        je      .sense
        call    phrase_end_adjectives
        jc      .done
        or      byte [si + phrase.flags], PHRASE_JOINED
        cmp     di, [exceptions_token]
        jne     .sense
        call    take_except_before
        mov     byte [needs_finishing], 1
.sense: mov     cx, sense_routines
        call    take_by_sense
        jc      .done
        add     di, token_size
        cmp     di, bp
        jb      .token
        sub     di, token_size          ; the last word is to blame if its phrase is one too many
        call    phrase_end_adjectives
        jc      .done
        cmp     byte [needs_finishing], 0
        jne     phrases_finish
.done:  ret

; Finish the open phrase by its head's number, possessor and case, and open the next.
; In:  SI = phrase, AX = its head's form
; Out: SI = the next, CF set if there are too many
; Destroys: AX, CX
phrase_close_by_form:
        test    al, FORM_PLURAL
        jz      .possessor
        or      byte [si + phrase.flags], PHRASE_PLURAL
.possessor:
        cmp     ah, PERSON_1SG + 1      ; lámpámat
        je      .own
        cmp     ah, PERSON_2SG + 1      ; lámpádat
        jne     .case
.own:   or      byte [si + phrase.flags], PHRASE_OWN
.case:  and     al, FORM_CASE_MASK
        jmp     phrase_close

; End the open phrase, and lend its noun and case to adjectives that were waiting for one.
; A sense routine: see sense_routines.
take_noun:
        cmp     byte [di + token.senses + sense.kind], SENSE_PREFIX
        jne     .noun
        cmp     word [di + token.senses + sense.word], FIRST_PARTICLE_WORD
        jae     .noun
        cmp     byte [di - token_size + token.senses + sense.kind], SENSE_VERB
        jne     .noun
        stc                             ; straight after a verb, el is never él
        ret
.noun:  call    phrase_extend
        mov     ax, [bx + sense.word]
        mov     [si + phrase.noun], ax
        mov     dx, [bx + sense.form]
        call    phrase_take_owner
        cmp     dh, PERSON_3SG + 1
        jne     .case
        call    phrase_note_his
.case:
        mov     cl, dl
        and     cl, FORM_CASE_MASK
        call    phrases_share_noun
        mov     ax, dx
        jmp     phrase_close_by_form

; A nominative noun right before a possessed one is its owner, not a phrase of its own: „az őr kardját”.
; In:  SI = the open phrase, DX = its noun's form
; Out: SI = where it is now
; Destroys: BX, CX
phrase_take_owner:
        cmp     dh, PERSON_3SG + 1
        jne     .done
        cmp     si, phrases
        je      .done
        test    byte [si + phrase.flags], PHRASE_JOINED
        jnz     .done
        lea     bx, [si - phrase_size]  ; BX = the phrase before
        cmp     byte [bx + phrase.relation], CASE_NOM
        jne     .done
        mov     cx, [bx + phrase.last]
        add     cx, token_size
        cmp     cx, [si + phrase.first]
        jne     .done                   ; a word stands between them
        push    word [bx + phrase.noun]
        pop     word [si + phrase.owner]
        push    word [bx + phrase.first]
        pop     word [si + phrase.first]
        mov     cl, [bx + phrase.flags]
        and     cl, PHRASE_JOINED
        or      [si + phrase.flags], cl
        push    di                      ; the open phrase takes the owner's place
        push    ds
        pop     es
        mov     di, bx
        mov     cx, phrase_size
        rep movsb
        pop     di
        mov     si, bx
.done:  ret

; Add to the open phrase. An inflected adjective ends it: „a zöldet”. A sense routine: see sense_routines.
take_adjective:
        call    phrase_extend
        mov     ax, [bx + sense.word]
        call    phrase_add_adjective
        jc      .done
        mov     ax, [bx + sense.form]
        cmp     ax, PLAIN_FORM
        jne     .alone
.done:  ret
.alone: push    ax
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        pop     ax
        jnc     phrase_close_by_form
        cmp     word [bx + sense.word], FIRST_THING_WORD        ; „a tündének” is no elvish thing
        jb      .done
        test    al, FORM_PLURAL
        jnz     .people
        push    ax
        and     al, FORM_CASE_MASK
        cmp     al, CASE_DAT
        pop     ax
        jne     phrase_close_by_form
.people:
        stc
        ret

; Some pronouns are no phrase: the te of „gyere te is”, and the azt of „azt a kulcsot” and of „mondd azt, hogy…”.
; A sense routine: see sense_routines.
take_any_pronoun:
        mov     al, [bx + sense.kind]
        cmp     al, SENSE_EVERYONE
        je      .everyone
        cmp     al, SENSE_EVERYTHING
        je      take_pronoun
        cmp     al, SENSE_ME
        jae     .person
        cmp     al, SENSE_LIVING
        je      take_pronoun
        cmp     byte [di + token_size + token.count], 0
        je      take_pronoun
        cmp     word [di + token_size + token.senses + sense.word], WORD_HOGY
        je      .done
        call    pronoun_points_at_noun
        jnc     take_pronoun
        clc
.done:  ret
.person:
        cmp     word [bx + sense.word], WORD_MINKET
        jne     .case
        mov     byte [addressed], ADDRESSED_STRANGER
.case:  cmp     byte [bx + sense.form], CASE_NOM
        jne     take_pronoun
        ret
.everyone:
        test    byte [bx + sense.form], FORM_PLURAL
        jz      take_pronoun
        jmp     take_companions

; A sense routine: see sense_routines.
take_any_verb:
        mov     ax, [bx + sense.form]
        test    ax, NO_COMMAND_BITS
        jnz     take_participle
        test    al, FORM_IMPERATIVE
        jnz     .person
        cmp     word [bx + sense.prefix], 0
        jne     .person
        mov     ah, [answer_is_awaited] ; „a domb alól jövök” may be the answer
        mov     [must_fit_exactly], ah
.person:
        and     al, FORM_IMPERATIVE | FORM_PERSON_MASK
        cmp     al, FORM_IMPERATIVE | PERSON_2SG
        je      .van
        mov     ah, ADDRESSED_SEVERAL
        cmp     al, FORM_IMPERATIVE | PERSON_2PL
        je      .addressed
        mov     ah, ADDRESSED_BY_NAME
        cmp     al, FORM_IMPERATIVE | PERSON_3SG
        je      .addressed
        cmp     al, FORM_IMPERATIVE | PERSON_3PL
        jne     .van
.addressed:
        cmp     byte [addressed], 0
        jne     .van
        mov     [addressed], ah
.van:   cmp     word [bx + sense.word], WORD_COME
        je      take_coming
        cmp     word [bx + sense.word], WORD_VAN
        jne     take_verb
        inc     byte [must_fit_exactly]
        jmp     take_verb

; „Gyere” can only be said to another. „Gyerünk” is „menjünk”, unless it is. A sense routine: see sense_routines.
take_coming:
        call    take_verb
        jc      .done
        cmp     word [doing + deed.commander], 0
        jne     .kept
        mov     al, [verb_form]
        and     al, FORM_IMPERATIVE | FORM_PERSON_MASK
        cmp     al, FORM_IMPERATIVE | PERSON_2SG
        jne     .we
        mov     byte [addressed], ADDRESSED_ANOTHER
.we:    cmp     al, FORM_IMPERATIVE | PERSON_1PL
        jne     .kept
        mov     word [verb_word], WORD_GO
.kept:  clc
.done:  ret

; A sense routine: see sense_routines.
take_any_prefix:
        cmp     byte [bx + sense.form], PREFIX_NEGATES
        jne     take_prefix
        mov     ax, [bx + sense.word]
        mov     [negation_word], ax
        mov     byte [is_negated], 1
        mov     byte [needs_finishing], 1
        ret

; Straight after a verb, meg is neither „and” nor „még”. A sense routine: see sense_routines.
take_filler:
        cmp     byte [di + token.count], 0
        je      take_nothing
        cmp     word [di + token.senses + sense.word], WORD_MEG
        jne     take_nothing
        lea     ax, [di - token_size]
        cmp     ax, [verb_token]
        carry_if e
        ret

; A sense routine: see sense_routines.
take_auxiliary:
        mov     ax, [bx + sense.form]
        mov     [frame_form], ax
        clc
        ret

; Pass over a word. A sense routine: see sense_routines.
take_nothing:
        clc
        ret

; Give the phrases before it their relation: „az asztal alá”. A sense routine: see sense_routines.
take_postposition:
        mov     ax, [direction_token]
        add     ax, token_size
        cmp     ax, di
        je      .idle                   ; „észak felé”
        cmp     byte [di - token_size + token.senses + sense.kind], SENSE_ARTICLE
        je      .idle                   ; „az alatt a kő alatt”
        mov     dl, CASE_NOM
        cmp     si, phrases
        je      .govern
        cmp     byte [si - phrase_size + phrase.pronoun], SENSE_SELF
        jne     .govern
        mov     dl, CASE_ACC            ; „magad mögött”
.govern:
        mov     dh, [bx + sense.form]
        xor     bx, bx
        jmp     phrases_govern
.idle:  clc
        ret

; Mark the phrases before it as exceptions: „a kulcs kivételével”. A sense routine: see sense_routines.
take_except_after:
        mov     dl, [bx + sense.form]
        mov     dh, dl
        mov     bl, PHRASE_EXCEPTED
        mov     [has_exceptions], bl
        jmp     phrases_govern

; Let a word govern the phrase just before it, and the members of a list that ends in that phrase.
; In:  SI = the open phrase, DI = the word's token, DL = the relation that they must have, DH = the one that they
;      get, BL = flags that they get
; Out: SI, CF set if there is no such phrase
; Destroys: AX, BX, CX
phrases_govern:
        call    phrase_end_adjectives
        jc      .no_place
        mov     al, bl                  ; AL = the flags, BX = each member, from the last
        lea     bx, [si - phrase_size]
        cmp     bx, phrases
        jb      .no_place
        cmp     [bx + phrase.relation], dl
        jne     .no_place
        mov     [bx + phrase.last], di
.member:
        mov     [bx + phrase.relation], dh
        or      [bx + phrase.flags], al
        test    byte [bx + phrase.flags], PHRASE_JOINED
        jz      .done
        sub     bx, phrase_size
        cmp     bx, phrases
        jb      .done
        cmp     [bx + phrase.relation], dl
        jne     .done
        test    al, al
        jz      .member
        cmp     byte [bx + phrase.pronoun], SENSE_EVERYTHING    ; what the exceptions are taken from is none of them
        jae     .done
        cmp     bx, phrases
        jne     .member
        test    byte [bx + phrase.flags], PHRASE_PLURAL
        jz      .member
.done:  clc
        ret
.no_place:
        stc
        ret
