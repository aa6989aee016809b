; The forms of Hungarian words. A noun's has its case and number in the low byte, and its possessor in the high one.
; Its first ending is a case, or a marker of number and possessor, which a case then follows. A verb has one ending.

VERB_LEMMA_FORM equ PERSON_3SG

        section .text

; See language/interface.inc.
language_form_slots:
        cmp     ax, FIRST_PREFIX_WORD
        jae     .fixed
        cmp     ax, FIRST_VERB_WORD
        jae     .verb
        mov     al, dl
        test    dx, ~FORM_CASE_MASK
        jz      .done                   ; a case alone
        mov     ah, dl
        and     ah, FORM_CASE_MASK
        and     al, FORM_PLURAL
        or      al, dh
        or      al, SLOT_MARKER
.done:  ret
.verb:  mov     al, dl
        test    al, FORM_INFINITIVE
        jz      .done
        mov     al, FORM_INFINITIVE
        ret
.fixed: mov     al, 0
        ret

; See language/interface.inc.
language_form_add_slot:
        test    al, SLOT_MARKER
        jnz     .marker
        or      dl, al
        ret
.marker:
        mov     dl, al
        and     dl, FORM_PLURAL
        mov     dh, al
        and     dh, SLOT_POSSESSOR_MASK
        ret

; A verb with no definite conjugation takes the indefinite.
; See language/interface.inc.
language_substitute_form:
        and     dl, ~FORM_DEFINITE
        ret
