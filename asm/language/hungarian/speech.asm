; What a Hungarian word says of its sentence: whether it is an order or talk, and whom it is for.

        section .text

; Ranking has seen to that.
; See language/interface.inc.
language_likeliest_sense:
        lea     bx, [di + token.senses]
        ret

; A conditional in the second person is a polite order: „kinyitnád az ajtót?”
; See language/interface.inc.
language_token_mood:
        cmp     byte [di + token.count], 0
        je      unknown_word_mood
        lea     bx, [di + token.senses]
        mov     al, MOOD_NONE
        cmp     byte [bx + sense.kind], SENSE_VERB
        je      .verb
        cmp     byte [bx + sense.kind], SENSE_AUXILIARY
        jne     .done
        test    byte [bx + sense.form], FORM_IMPERATIVE ; „menj aludni”
        jz      .done
        mov     al, MOOD_ORDER
        ret
.verb:  push    dx
        call    language_typed_form
        mov     ah, dl
        and     ah, FORM_PERSON_MASK    ; AH = the person
        test    dx, FORM_PARTICIPLE | FORM_INFINITIVE
        jnz     .known
        mov     al, MOOD_STATEMENT
        test    dx, FORM_PAST
        jnz     .known
        mov     al, MOOD_OWN_DEED
        cmp     ah, PERSON_1SG
        je      .known
        cmp     ah, FORM_I_YOU
        je      .known
        mov     al, MOOD_ORDER
        test    byte [bx + sense.form], FORM_IMPERATIVE
        jnz     .known
        mov     al, MOOD_OWN_DEED
        cmp     ah, PERSON_1PL
        je      .known
        mov     al, MOOD_NONE
        test    dx, FORM_CONDITIONAL
        jz      .known
        cmp     ah, PERSON_2SG
        je      .polite
        cmp     ah, PERSON_2PL
        jne     .known
.polite:
        mov     al, MOOD_ORDER
.known: pop     dx
.done:  ret

; A word that is not known is taken for an imperative if it opens the sentence and a prefix follows, or if it ends as one
; does: in a consonant and d or j, or in ss, ts, zz.
; In:  DI = token
; Out: AL = MOOD_…
; Destroys: AH, BX
unknown_word_mood:
        cmp     di, [speech_first]
        jne     .ending
        push    di
        call    token_next
        mov     bx, di
        pop     di
        cmp     al, GAP_NONE
        jne     .ending
        cmp     byte [bx + token.senses + sense.kind], SENSE_PREFIX
        jne     .ending
        cmp     word [bx + token.senses + sense.word], FIRST_PARTICLE_WORD
        jb      .order
.ending:
        cmp     byte [di + token.length], 3
        jb      .none
        call    token_end
        mov     bx, ax
        add     bx, [sentence_text]
        mov     al, [bx - 2]
        call    char_small
        mov     ah, al                  ; AH, AL = its last two letters
        mov     al, [bx - 1]
        call    char_small
        cmp     ah, FIRST_CONSONANT
        jb      .none
        cmp     al, CHAR_D
        je      .order
        cmp     al, CHAR_J
        je      .order
        cmp     ax, CHAR_S << 8 | CHAR_S
        je      .order
        cmp     ax, CHAR_T << 8 | CHAR_S
        je      .order
        cmp     ax, CHAR_Z << 8 | CHAR_Z
        je      .order
.none:  mov     al, MOOD_NONE
        ret
.order: mov     al, MOOD_ORDER
        ret

; One speaks to someone, with him, or asks of him: -nak, -hoz, -val, -tól. An object is a listener only if it is alive.
; See language/interface.inc.
language_token_is_listener:
        cmp     byte [di + token.count], 0
        je      .no
        lea     bx, [di + token.senses]
        mov     ah, [bx + sense.kind]
        mov     al, [bx + sense.form]
        and     al, FORM_CASE_MASK
        cmp     ah, SENSE_NOUN
        je      .noun
        cmp     ah, SENSE_LIVING
        je      .object
        cmp     ah, SENSE_PLURAL
        je      .case
        cmp     ah, SENSE_EVERYONE
        je      .object
.no:    clc
        ret
.noun:  cmp     word [bx + sense.word], FIRST_THING_WORD
        jb      .object
        cmp     al, CASE_DAT
        carry_if e
        ret
.object:
        cmp     al, CASE_ACC
        je      .yes
.case:  cmp     al, CASE_DAT
        je      .yes
        cmp     al, CASE_ALL
        je      .yes
        cmp     al, CASE_INS
        je      .yes
        cmp     al, CASE_ABL
        jne     .no
.yes:   stc
        ret

; See language/interface.inc.
language_noun_is_plural:
        test    byte [bx + sense.form], FORM_PLURAL
        carry_if nz
        ret

; The plain present asks for a deed in the first person, and in the second where a prefix or an object goes with it:
; „kinyitod?”, but „élsz?” and „alszik a sárkány?”
; See language/interface.inc.
language_verb_requests:
        mov     ax, [verb_form]
        and     ax, FORM_PERSON_MASK | FORM_POTENTIAL | FORM_INFINITIVE
        cmp     ax, PERSON_3PL | FORM_POTENTIAL
        je      .no                     ; „eltalálhatnak?”
        mov     ax, [verb_form]
        test    ax, FORM_IMPERATIVE | FORM_INFINITIVE | FORM_CONDITIONAL | FORM_POTENTIAL
        jnz     .yes
        and     al, FORM_PERSON_MASK
        cmp     al, PERSON_1SG
        je      .yes
        cmp     al, PERSON_1PL
        je      .yes
        cmp     al, PERSON_2SG
        je      .second
        cmp     al, PERSON_2PL
        je      .second
.no:    clc
        ret
.second:
        mov     al, [verb_form]
        and     ax, FORM_DEFINITE
        or      al, [typed_direction]
        or      ax, [prefix_word]
        carry_if nz
        ret
.yes:   stc
        ret
