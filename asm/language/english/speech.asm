; What an English word says of its sentence: whether it is an order or talk, and whom it is for.

        section .text

; A word that can be a verb is one where a command could start, and a noun elsewhere.
; See language/interface.inc.
language_likeliest_sense:
        push    ax
        call    token_may_open_command
        jnc     .noun
        call    token_names_character
        jc      .done
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        jnc     .noun
        cmp     word [bx + sense.form], FORM_BASE
        je      .done
.noun:  mov     al, SENSE_NOUN
        call    token_sense_of_kind
        jc      .done
        lea     bx, [di + token.senses]
.done:  pop     ax
        ret

; In:  DI = token
; Out: CF set unless the word before it is unknown, or wants a noun after it
; Destroys: AX, BX
token_may_open_command:
        cmp     di, tokens
        je      .yes
        cmp     byte [di + token.gap], GAP_NONE
        jne     .yes
        push    di
        sub     di, token_size
        cmp     byte [di + token.count], 0
        je      .no
        mov     al, SENSE_PREPOSITION
        call    token_sense_of_kind
        jnc     .other
        cmp     byte [bx + sense.form], RELATION_TO
        je      .opens
        jmp     .no
.other: mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_ADJECTIVE
        je      .no
        cbw
        carry_if_among ax, FIRST_DETERMINER_SENSE, SENSE_LIVING - FIRST_DETERMINER_SENSE
        jc      .no
.opens: pop     di
.yes:   stc
        ret
.no:    pop     di
        clc
        ret

; "I" opens a deed of one's own, or with a verb in the past, a statement. An unknown word before an article is likely an
; imperative.
; See language/interface.inc.
language_token_mood:
        cmp     byte [di + token.count], 0
        je      .unknown
        call    token_is_i
        jc      .own
        call    token_may_open_command
        jnc     .none
        call    language_likeliest_sense
        cmp     byte [bx + sense.kind], SENSE_VERB
        jne     .none
        cmp     word [bx + sense.form], FORM_BASE
        jne     .none
        mov     al, MOOD_ORDER
        ret
.own:   push    di
        call    token_next
        cmp     al, GAP_NONE
        jne     .alone
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        mov     al, MOOD_OWN_DEED
        jnc     .known
        cmp     word [bx + sense.form], FORM_PAST
        jne     .known
        mov     al, MOOD_STATEMENT
.known: pop     di
        ret
.alone: mov     al, MOOD_ORDER          ; the inventory
        jmp     .known
.unknown:
        cmp     di, [speech_first]
        jne     .none
        push    di
        call    token_next
        mov     ah, [di + token.senses + sense.kind]
        pop     di
        cmp     ax, SENSE_ARTICLE << 8 | GAP_NONE
        mov     al, MOOD_ORDER
        je      .done
.none:  mov     al, MOOD_NONE
.done:  ret

; In:  DI = token
; Out: CF set if it is the word "I"
; Destroys: AX, BX
token_is_i:
        mov     bl, [di + token.start]
        xor     bh, bh
        add     bx, [sentence_text]
        mov     al, [bx]
        call    char_small
        mov     ah, [di + token.length]
        cmp     ax, 1 << 8 | CHAR_I
        carry_if e
        ret

; Someone is a listener straight after a verb, or after "to", "at" or "with". A thing is one only after "to".
; See language/interface.inc.
language_token_is_listener:
        save    cx, di
        xor     cx, cx                  ; CX = 1 for a thing
        call    token_names_character
        jc      .before
        mov     al, SENSE_LIVING
        call    token_sense_of_kind
        jc      .before
        mov     al, SENSE_EVERYONE
        call    token_sense_of_kind
        jc      .before
        mov     al, SENSE_PLURAL
        call    token_sense_of_kind
        jc      .before
        inc     cx
        call    language_likeliest_sense
        cmp     byte [bx + sense.kind], SENSE_NOUN
        jne     .no
.before:
        cmp     di, tokens
        je      .no
        sub     di, token_size
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_ARTICLE
        je      .before
        cmp     al, SENSE_ADJECTIVE
        je      .before
        mov     al, SENSE_PREPOSITION
        call    token_sense_of_kind
        jc      .preposition
        test    cx, cx
        jnz     .no
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        jnc     .done
        cmp     word [bx + sense.form], FORM_BASE
        jmp     .known
.preposition:
        mov     al, [bx + sense.form]
        cmp     al, RELATION_TO
        je      .known
        test    cx, cx
        jnz     .no
        cmp     al, RELATION_AT
        je      .known
        cmp     al, RELATION_WITH
.known: carry_if e
        jmp     .done
.no:    clc
.done:  restore cx, di
        ret

; See language/interface.inc.
language_noun_is_plural:
        test    byte [bx + sense.form], FORM_PLURAL
        carry_if nz
        ret

; A question that asks for no deed opens with a cue.
; See language/interface.inc.
language_verb_requests:
        stc
        ret
