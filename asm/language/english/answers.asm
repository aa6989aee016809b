; The answers to the parser's questions in English. Each is written into the waiting command, so that the two read as
; one: "take the hood" and "the green one" make "take the green hood".

        section .vars
answer_names:   resb 1                  ; what has been written of the answer has a noun
answer_slot:    resw 1                  ; in one that gives a verb: the "it" that the noun replaces, or else the verb

        section .text

; A name needs no more than its words.
; See language/interface.inc.
language_which_relation:
        mov     ah, RELATION_BARE
        ret

; A verb is answered by a command that lacks its thing, or has a pronoun for it. The other questions are answered by
; words with no verb among them, or by a name that only looks like one.
; See language/interface.inc.
language_is_answer:
        save    bx, dx, si
        cmp     byte [bp + character.question], QUESTION_VERB
        je      .verb
        mov     di, tokens
        test    byte [clause_met], MET_HEAD
        jz      .yes
        call    token_naming_sense
        jnc     .done
        mov     [di + token.choice], bx
        call    token_peek
        jnc     .alone
        call    name_goes_on
        jc      .done
        mov     di, tokens + token_size
        mov     al, SENSE_NUMBER        ; "light one"
        call    token_can_be
        jnc     .done
        call    phrase_follows
        cmc
        jmp     .done
.alone: mov     ax, [bx + sense.word]
        call    word_is_at_hand
        jc      .done
        mov     al, SENSE_VERB          ; "look" is a command, though the story may tell of somebody's look
        call    token_sense_of_kind
        jnc     .yes
        mov     ax, [bx + sense.word]
        xor     dx, dx
        mov     si, usage_needs_nothing
        call    verb_has_usage
        cmc
        jmp     .done
.verb:  call    answer_is_verb
        jmp     .done
.yes:   stc
.done:  restore bx, dx, si
        ret

; In:  BP = the record of a character who has been asked what to do with something
; Out: CF set if the line says that; the answer is then to take the noun in
; Destroys: AX, SI
answer_is_verb:
        call    parser_decide
        cmp     word [verb_word], 0
        je      .no
        mov     si, [phrases + phrase.head]
        mov     ah, [phrases + phrase.pronoun]
        test    ah, ah
        jz      .lacking
        cmp     ah, SENSE_PLURAL
        jbe     .yes
.lacking:
        mov     si, [verb_token]
        cmp     al, COST_MISSING
        jne     .no
        test    byte [parts_missing], NEEDS_THING
        jz      .no
.yes:   mov     [answer_slot], si
        call    question_cover_command
        stc
        ret
.no:    clc
        ret

; See language/interface.inc.
language_write_answer:
        save    bx, cx, si
        mov     byte [answer_names], 0
        cmp     byte [bp + character.question], QUESTION_PART
        jne     .words
        call    answer_write_preposition
.words: mov     di, tokens
.token: call    answer_write_word
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        carry_if_not_zero byte [answer_names]
        restore bx, cx, si
        ret

; Add the preposition that was asked for, unless the answer has its own.
; In:  BP = the asker's record
; Destroys: AX, BX, DI
answer_write_preposition:
        mov     di, tokens
.token: mov     bx, [di + token.choice]
        cmp     byte [bx + sense.kind], SENSE_PREPOSITION
        je      .done
        add     di, token_size
        cmp     byte [bx + sense.kind], SENSE_FILLER
        jne     .write
        cmp     di, [clause_end]
        jb      .token
.write: mov     al, relation_size
        mul     byte [bp + character.question_case]
        mov     bx, ax
        mov     ax, [cs:relations + bx + relation.preposition]
        test    ax, ax
        jnz     draft_add_prose
.done:  ret

; Add one word of the answer to the draft.
; In:  DI = token, BP = the asker's record
; Destroys: AX, BX, CX, SI
answer_write_word:
        mov     bx, [di + token.choice]
        mov     al, [bx + sense.kind]
        cmp     al, SENSE_FILLER
        jne     .joint
        mov     al, SENSE_ORDINAL       ; "first"
        call    token_sense_of_kind
        jnc     .done
.joint: cmp     di, tokens
        je      .word
        cmp     byte [di + token.gap], GAP_NONE
        je      .word
        push    ax
        mov     ax, TEXT_AND
        call    draft_add_prose
        pop     ax
.word:  cmp     byte [bp + character.question], QUESTION_WHICH
        je      answer_write_choice
        cmp     byte [bp + character.question], QUESTION_VERB
        jne     draft_add_token
        cmp     di, [answer_slot]
        jne     draft_add_token
        cmp     al, SENSE_LIVING
        jae     answer_write_asked_noun
        call    draft_add_token
        jmp     answer_write_asked_noun
.done:  ret

; Add one word of the answer to "which?". It goes before the noun that was asked about, or in its place.
; In:  DI = token, BX = its sense, AL = that sense's kind, BP = the asker's record
; Destroys: AX, BX, CX, SI
answer_write_choice:
        cmp     al, SENSE_ARTICLE
        je      .done
        cmp     al, SENSE_PREPOSITION
        je      .place
        cmp     al, SENSE_PLURAL
        je      .every
        cmp     al, SENSE_EVERYTHING
        je      .every
        cmp     al, SENSE_NUMBER
        je      .number
        cmp     al, SENSE_NOUN
        jne     draft_add_token
        test    byte [bx + sense.form], FORM_POSSESSIVE
        jnz     draft_add_token
        mov     al, SENSE_ADJECTIVE     ; "garden", of the garden door
        call    token_can_be
        jc      draft_add_token
        mov     byte [answer_names], 1
        jmp     draft_add_token
.place: cmp     byte [bx + sense.form], RELATION_OF
        je      draft_add_token
        call    answer_write_asked_noun ; "the one on the table"
        jmp     draft_add_token
.every: mov     ax, TEXT_EVERY
        jmp     draft_add_prose
.number:
        mov     al, [bx + sense.form]
        call    token_sense_before      ; the "one" of "the green one" says nothing
        cmp     bx, no_token + token.senses
        jne     .done
        mov     si, [sentence_text]
        mov     cl, [di + token.start]
        xor     ch, ch
        add     si, cx
        cmp     byte [si], FIRST_DIGIT  ; a figure alone is a place in the question's list
        jb      draft_add_token
        cmp     word [clause_end], tokens + token_size
        jne     draft_add_token
        dec     al
        cmp     al, ORDINAL_ANSWERS
        jae     draft_add_token
        cbw
        word_index bx, ax
        mov     ax, [cs:ordinal_texts + bx]
        jmp     draft_add_prose
.done:  ret

; Add the noun that was asked about, unless the answer has had one.
; In:  BP = the asker's record
; Destroys: AX, BX, CX, SI
answer_write_asked_noun:
        cmp     byte [answer_names], 0
        jne     .done
        inc     byte [answer_names]
        mov     bx, [doing + deed.actor]
        call    queue_text
        mov     cl, [bp + character.question_at]
        add     si, cx
        mov     cl, [bp + character.question_cut]
        jmp     draft_add_word
.done:  ret

; Add a word to the draft as it was typed.
; In:  DI = token
; Destroys: CX, SI
draft_add_token:
        mov     si, di
        call    tokens_text
        jmp     draft_add_word
