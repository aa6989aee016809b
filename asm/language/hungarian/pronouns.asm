; What Hungarian leaves unsaid: a verb's conjugation can stand for its object.

        section .text

; No pronoun has a gender.
; See language/interface.inc.
language_pronoun_fits:
        stc
        ret

; Even one thing does, since an unsaid object is the last command's too.
; See language/interface.inc.
language_forms_group:
        stc
        ret

; A definite verb takes the last command's things: „vedd fel a kulcsot, és nézd meg”. In an order, an indefinite verb
; that has a prefix, wants someone or says where to means who gives it: „Panni, gyógyíts meg”. „Követlek” is said to
; whoever was named last.
; See language/interface.inc.
language_supply_thing:
        mov     bx, PART_THING
        call    wanted_load
        mov     al, CASE_ACC
        test    byte [verb_form], FORM_DEFINITE
        jz      .indefinite
        test    byte [clause_has], HAS_AGAIN    ; „nézd meg újra”
        jnz     things_take_remembered
        call    things_take_previous
        test    byte [parts_missing], NEEDS_THING
        jz      .done
        test    byte [verb_form + 1], FORM_DEFINITE     ; as it was typed: „fenyegesd meg”
        jz      .done
        mov     bx, PART_THING
        call    part_relation
        cmp     al, CASE_ACC
        je      things_take_stranger
        ret
.indefinite:
        mov     ah, [verb_form]
        and     ah, FORM_INFINITIVE | FORM_PERSON_MASK
        cmp     ah, FORM_I_YOU
        je      things_take_last_living
        call    prefix_is_pronoun
        jc      things_take_pointed_at
        mov     al, [doing + deed.relations + PART_TARGET]
        cmp     al, CASE_ELA            ; „vegyél ki a zsákból” is of some thing
        je      .done
        cmp     al, CASE_DAT
        ja      .object
        cmp     word [prefix_word], 0
        jne     .object
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        jne     .done
.object:
        call    part_relation
        cmp     al, CASE_ACC
        je      things_take_commander
        cmp     al, CASE_DAT            ; „segíts”
        jne     .done
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        je      things_take_commander
.done:  ret

        far_code

; Out: CF set if the hero's own command has a prefix that points at its thing: „beleharapok”, „ráülök”
; Destroys: AX, BX
prefix_is_pronoun:
        carry_if_zero word [doing + deed.commander]
        jnc     .done
        mov     ax, [prefix_word]
        mov     bx, pronoun_prefixes
        call    word_is_among
        mov     bx, PART_THING
.done:  ret

; Let the thing be the last command's, or else the one stranger at hand.
; In:  `wanted` for the thing
; Destroys: AX, BX, CX, DI
things_take_pointed_at:
        mov     bx, PART_THING
        call    part_relation
        call    things_take_remembered
        test    byte [parts_missing], NEEDS_THING
        jnz     things_take_stranger
        ret

        near_code
