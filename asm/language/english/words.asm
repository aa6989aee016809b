; The forms of English words. A word has one ending, whose slot is its form: see tools/languages/english/forms.ts.

VERB_LEMMA_FORM equ FORM_BASE

        section .text

; See language/interface.inc.
language_form_slots:
        mov     al, dl
        ret

; See language/interface.inc.
language_form_add_slot:
        or      dl, al
        ret

; Only "be" has a past of its own for the plural. Any other form that a word lacks is its plain one.
; See language/interface.inc.
language_substitute_form:
        cmp     dx, FORM_WERE
        mov     dx, FORM_PAST
        je      .done
        mov     dx, PLAIN_FORM
.done:  ret
