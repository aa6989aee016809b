; The parser's questions in Hungarian, and their answers. An answer's noun is put in the case that was asked for:
; „Kinek?” „Panni.” goes into the command as Panninak.

        section .vars
answer_has_noun: resb 1

        section .text

; Mit? Kinek? Mi alá?
; See language/interface.inc.
language_question_word:
        mov     [naming_relation], ah
        call    naming_relation_record
        mov     cx, [cs:si + relation.what]
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        jne     .done
        mov     cx, [cs:si + relation.who]
.done:  ret

; A noun that replaces this one takes its case.
; See language/interface.inc.
language_which_relation:
        mov     ah, [bx + sense.form]
        and     ah, FORM_CASE_MASK
        ret

; A verb is answered by a command that lacks a part, or has a definite verb and no noun. The other questions are
; answered by words that can all be something else than a verb, a prefix or a direction.
; See language/interface.inc.
language_is_answer:
        cmp     byte [bp + character.question], QUESTION_VERB
        jne     .fragment
        call    parser_decide
        cmp     al, COST_MISSING
        je      .yes
        cmp     word [phrases_end], phrases
        jne     .no
        test    byte [verb_form], FORM_DEFINITE
        jnz     .yes
.no:    clc
        ret
.fragment:
        mov     di, tokens
.token: call    token_take_as_fragment
        jnc     .no
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
.yes:   stc
        ret

; A word that reads first as a verb may be a noun too (fog), and one that reads as a prefix may be a pronoun (rá).
; In:  DI = token
; Out: CF set if it can be part of a noun phrase, and it is left in that sense
; Destroys: AX
token_take_as_fragment:
        push    bx
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_DIRECTION
        je      .no
        cmp     al, SENSE_VERB
        je      .verb
        cmp     al, SENSE_PREFIX
        jne     .yes
        mov     al, SENSE_LIVING
        call    token_sense_of_kind
        jc      .choose
        mov     al, SENSE_GENERAL
        jmp     .other
.verb:  mov     al, SENSE_NOUN
        cmp     word [di + token.senses + sense.word], WORD_LESZ
        je      .be
        cmp     word [di + token.senses + sense.word], WORD_VAN
        jne     .other
.be:    test    byte [di + token.senses + sense.form], FORM_IMPERATIVE
        jz      .other
        call    token_pass_over         ; „legyen a kék”
        jmp     .yes
.other: call    token_sense_of_kind
        jnc     .no
.choose:
        mov     [di + token.choice], bx
.yes:   stc
        pop     bx
        ret
.no:    clc
        pop     bx
        ret

; See language/interface.inc.
language_write_answer:
        mov     byte [answer_has_noun], 0
        mov     di, tokens
.token: call    answer_write_token
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        carry_if_not_zero byte [answer_has_noun]
        ret

; Add one word of the answer to the draft, in the form that the command needs.
; In:  DI = token, BP = the asker's record
answer_write_token:
        save    ax, bx, cx, dx, si, di
        cmp     di, tokens
        je      .word
        cmp     byte [di + token.gap], GAP_NONE
        je      .word
        mov     ax, TEXT_AND
        call    draft_add_prose
.word:  mov     bx, [di + token.choice]
        mov     al, [bx + sense.kind]
        mov     dx, [bx + sense.form]   ; DX = the form to write it in
        cmp     al, SENSE_FILLER
        jne     .said
        cmp     word [bx + sense.word], 0
        je      .done                   ; it has been passed over
.said:  cmp     byte [bp + character.question], QUESTION_WHICH
        je      .which
        cmp     al, SENSE_NOUN
        jne     .as_typed
        test    dl, FORM_CASE_MASK
        jnz     .as_typed               ; it has a case of its own
        cmp     byte [di + token_size + token.gap], GAP_NONE
        je      .as_typed               ; its phrase goes on
        cmp     byte [bp + character.question_case], CASE_COUNT
        jb      .in_case                ; no postposition was asked for
.as_typed:
        mov     si, di
        call    tokens_text
        call    draft_add_word
        jmp     .done
.which: cmp     al, SENSE_NOUN
        je      .noun
        cmp     al, SENSE_EVERYTHING
        je      .every
        cmp     word [bx + sense.word], WORD_MIND
        je      .every
        cmp     al, SENSE_ADJECTIVE
        je      .adjective
        call    answer_write_choice
        jnc     .as_typed
        jmp     .done
.adjective:
        mov     dx, PLAIN_FORM          ; „a zöldet” goes before the noun as zöld
        jmp     .inflect
.every: mov     ax, TEXT_EVERY
        call    draft_add_prose
        jmp     .done
.noun:  mov     byte [answer_has_noun], 1
.in_case:
        and     dl, ~FORM_CASE_MASK
        or      dl, [bp + character.question_case]
.inflect:
        mov     ax, [bx + sense.word]
        mov     di, output_buffer
        call    word_inflect
        call    draft_add_piece
.done:  restore ax, bx, cx, dx, si, di
        ret

; Add a word that chooses to the draft, as it stands before a noun. Digits alone count the things that were offered.
; In:  DI = token, AL = its sense's kind, DX = its form
; Out: CF set if it is such a word
; Destroys: AX, BX, DX
answer_write_choice:
        cmp     al, SENSE_ORDINAL
        je      .ordinal
        cmp     al, SENSE_AMOUNT
        je      .amount
        cmp     al, SENSE_OTHER
        je      .other
        cmp     al, SENSE_NUMBER
        jne     .no
        cmp     byte [di + token.length], 2
        ja      .no
        mov     bx, [sentence_text]
        mov     al, [di + token.start]
        xlatb
        cmp     al, FIRST_DIGIT
        jb      .no
        mov     dh, dl
.ordinal:
        mov     ax, TEXT_LAST
        cmp     dh, ORDINAL_LAST
        je      .text
        mov     bl, dh
        dec     bl
        cmp     bl, ORDINAL_COUNT
        jae     .no
        xor     bh, bh
        shl     bx, 1
        mov     ax, [cs:ordinal_words + bx]
        jmp     .text
.other: mov     ax, TEXT_OTHER
.text:  call    draft_add_prose
        stc
        ret
.amount:
        push    di
        mov     al, dh
        cbw
        mov     di, output_buffer
        call    number_digits
        call    draft_add_piece
        pop     di
        stc
        ret
.no:    clc
        ret
