; The forms of Hungarian words. A noun's has its case and number in the low byte, and its possessor in the high one.
; Its first ending is a case, or a marker of number and possessor, which a case then follows. A verb has one ending,
; and its tense in the high byte.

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
        test    dh, dh
        jz      .done
        mov     ah, dh
        times SLOT_TENSE_SHIFT shl ah, 1        ; a participle's bit falls off
        or      al, ah
        or      al, SLOT_TENSED
        ret
.fixed: mov     al, 0
        ret

; See language/interface.inc.
language_form_add_slot:
        test    al, SLOT_MARKER | SLOT_TENSED
        jnz     .high
        or      dl, al
        ret
.high:  jns     .marker
        mov     dl, al
        and     dl, ~(SLOT_TENSED | SLOT_TENSE_MASK) & 0FFh
        mov     dh, al
        times SLOT_TENSE_SHIFT shr dh, 1
        and     dh, SLOT_TENSE_MASK >> SLOT_TENSE_SHIFT
        jnz     .done
        mov     dh, FORM_PARTICIPLE >> 8
.done:  ret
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
