; Where an English word ends, and which of its senses are the same to a sentence. choices.asm picks among them.

RELATING_SENSE  equ SENSE_PREPOSITION

        section .text

; A hyphen or an apostrophe between letters, and the apostrophe of "the dwarves' song".
; See language/interface.inc.
language_word_includes:
        save    ax, bx
        call    mark_plain
        cmp     al, CHAR_HYPHEN
        je      .inside
        cmp     al, CHAR_APOSTROPHE
        jne     .no
        cmp     byte [si + bx - 1], CHAR_S
        jne     .inside
        call    single_quote_is_open
        cmc
        jc      .done
.inside:
        inc     bx
        cmp     bx, dx
        jae     .no
        mov     al, [si + bx]
        call    char_is_wordy
        jmp     .done
.no:    clc
.done:  restore ax, bx
        ret

; In:  AL = character
; Out: AL = the same, but a curly apostrophe is a straight one
mark_plain:
        push    bx
        mov     bx, plain_letters
        cs xlatb
        pop     bx
        ret

; In:  SI = sentence, BX = a place in it, not 0
; Out: CF set if an earlier word starts with a single quotation mark
; Destroys: AL
single_quote_is_open:
        push    bx
.earlier:
        dec     bx
        js      .no
        mov     al, [si + bx]
        call    mark_plain
        cmp     al, CHAR_APOSTROPHE
        jne     .earlier
        test    bx, bx
        jz      .yes
        cmp     byte [si + bx - 1], CHAR_SPACE
        jne     .earlier
.yes:   stc
        pop     bx
        ret
.no:    clc
        pop     bx
        ret

; A verb is unlikely after an article, or in a form that gives no command.
; See language/interface.inc.
language_rank_sense:
        cmp     dl, SENSE_VERB
        jne     .done
        mov     bx, new_sense
        call    verb_can_command
        jnc     .misplaced
        call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        jne     .done
.misplaced:
        mov     dh, RANK_MISPLACED
.done:  ret

; In:  BX = a verb's sense
; Out: CF set if it is in a form such as "take" or "taking"
verb_can_command:
        cmp     word [bx + sense.form], FORM_BASE
        je      .known
        cmp     word [bx + sense.form], FORM_ING
.known: carry_if e
        ret

; The forms of one verb are alike, and so are a noun's singular and plural where they are spelled the same.
; See language/interface.inc.
language_forms_are_alike:
        cmp     byte [bx + sense.kind], SENSE_NOUN
        jne     .yes
        mov     al, [new_sense + sense.form]
        xor     al, [bx + sense.form]
        test    al, FORM_POSSESSIVE
        carry_if z
        ret
.yes:   stc
        ret

; The plainer form stays: "sheep" is one sheep.
; See language/interface.inc.
language_merge_forms:
        mov     ax, [new_sense + sense.form]
        cmp     ax, [bx + sense.form]
        jae     .done
        mov     [bx + sense.form], ax
.done:  ret

; See language/interface.inc.
language_typed_form:
        mov     dx, [bx + sense.form]
        ret

; An article, a pronoun, or the name of something at hand: "save the princess", but "save first try".
; See language/interface.inc.
language_token_is_object:
        cmp     byte [di + token.count], 0
        je      .no
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_ARTICLE
        je      .yes
        cmp     al, SENSE_LIVING
        jae     .yes
        push    bx
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        jnc     .known
        mov     ax, [bx + sense.word]
        call    word_is_at_hand
.known: pop     bx
        ret
.yes:   stc
        ret
.no:    clc
        ret

; An article may well belong to the text, and there is no ending.
; See language/interface.inc.
language_text_as_named:
        ret
