; Asks for what a command lacks. The command waits in its queue, and a fragment that answers is written into it.

        section .vars
answer_has_noun: resb 1

        section .text

; Note a question whose answer goes at the end of the command.
; In:  AL = QUESTION_…, AH = the relation asked for
; Destroys: AX, BX, DI
question_at_end:
        mov     di, [clause_end]
        mov     bl, [di - token_size + token.start]
        add     bl, [di - token_size + token.length]
        xor     bh, bh
        jmp     question_note

; In:  AL = QUESTION_…, AH = the relation asked for, BL = where the answer goes, BH = what a noun in it replaces
; Destroys: AX, BX, DI
question_note:
        push    bx
        mov     bx, [doing + deed.actor]
        call    character_record
        pop     word [di + character.question_at]
        mov     [di + character.question], al
        mov     [di + character.question_case], ah
        mov     ax, bx
        mov     bx, [doing + deed.commander]
        test    bx, bx
        jz      .done
        call    character_record
        mov     [di + character.asked], ax
.done:  ret

; Ask what to do with the deed's thing.
; Destroys: AX, BX, DI
ask_verb:
        mov     ax, QUESTION_VERB | CASE_NOM << 8
        call    question_at_end
        mov     ax, MSG_ASK_VERB
        jmp     narrator_refuse

; Ask which of `candidates` fault_phrase means.
; Destroys: AX, BX, CX, SI, DI
ask_which:
        call    list_clear
        mov     si, candidates
        lodsw
        mov     cx, ax
.candidate:
        lodsw
        mov     bx, ax
        call    list_add
        loop    .candidate
        mov     si, [fault_phrase]
        mov     di, [si + phrase.head]
        mov     bx, [di + token.choice]
        mov     ah, [bx + sense.form]
        and     ah, FORM_CASE_MASK
        mov     al, QUESTION_WHICH
        mov     bx, [di + token.start]  ; and its length
        call    question_note
        mov     ax, MSG_ASK_WHICH
        jmp     narrator_refuse

; Ask for the first of parts_missing.
; Destroys: AX, BX, CX, SI, DI
ask_missing:
        mov     ax, [things + group.members]
        cmp     word [things + group.count], 1
        jne     .part
        mov     [doing + deed.thing], ax
.part:  mov     bx, -1
        mov     al, [parts_missing]
.bit:   inc     bx
        shr     al, 1
        jnc     .bit
        cmp     bx, PART_COUNT
        jb      ask_part
        mov     word [asked_text], TEXT_WHICH_WAY
        mov     ah, CASE_NOM
        jmp     ask_with_verb

; Ask for a part of the chosen usage: Mit? Kinek? Mivel?
; In:  BX = part
; Destroys: AX, BX, CX, SI, DI
ask_part:
        call    wanted_load
        call    part_set
        mov     ah, [cs:bx]
        mov     [naming_relation], ah
        call    naming_relation_record
        mov     cx, [cs:si + relation.what]
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        jne     .word
        mov     cx, [cs:si + relation.who]
.word:  mov     [asked_text], cx
        cmp     ah, CASE_NOM
        je      .subject
        cmp     word [verb_word], 0
        jne     ask_with_verb
.subject:
        mov     al, QUESTION_PART
        call    question_at_end
        mov     ax, MSG_ASK_SUBJECT
        jmp     narrator_refuse

; In:  AH = the relation asked for, asked_text
; Destroys: AX, BX, DI
ask_with_verb:
        mov     al, QUESTION_PART
        call    question_at_end
        mov     ax, [verb_word]
        mov     [told_verb], ax
        mov     ax, [prefix_word]
        cmp     ax, FIRST_PARTICLE_WORD
        jb      .prefix
        xor     ax, ax
.prefix:
        mov     [told_prefix], ax
        mov     ax, MSG_ASK_PART
        cmp     word [doing + deed.thing], 0
        jne     narrator_refuse
        mov     ax, MSG_ASK_THING
        jmp     narrator_refuse

; Find whose question a hero's next line may answer: his own, or that of someone whom he has given an order.
; In:  BX = hero
; Out: CF set if there is one, and BX = who has it
question_find:
        save    dx, di
        call    character_record
        cmp     byte [di + character.question], QUESTION_NONE
        jne     .yes
        mov     dx, bx
        mov     bx, [di + character.asked]
        test    bx, bx
        jz      .done
        call    character_record
        cmp     [di + character.commander], dx
        jne     .no
        cmp     byte [di + character.question], QUESTION_NONE
        jne     .yes
.no:    clc
        jmp     .done
.yes:   stc
.done:  restore dx, di
        ret

; Take a line as the answer to a character's question, if it is a fragment. An unknown word leaves the question open.
; In:  BX = character with a question, SI = line, CX = its length
; Out: CF set if the line is dealt with
question_take_answer:
        save    ax, bx, cx, dx, si, di, bp
        call    deed_begin
        call    character_record
        mov     bp, di
        mov     ax, [bp + character.commander]
        mov     [doing + deed.commander], ax
        call    tokens_open
        call    clause_find
        cmc
        jnc     .done
        call    clause_refuse_unreadable
        jc      .done
        call    clause_is_answer
        jnc     .done
        call    answer_write
        jnc     .done
        mov     byte [bp + character.question], QUESTION_NONE
.done:  restore ax, bx, cx, dx, si, di, bp
        ret

; An order is no answer. A verb is answered by a command that lacks a part, or has a definite verb and no noun. The
; rest are answered by words that can all be something else than a verb, a prefix or a direction; they are left in
; that sense.
; In:  BP = the asker's record
; Out: CF set if the command that was found is an answer
; Destroys: AX, DI
clause_is_answer:
        call    addressees_find
        jc      .no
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

; In:  DI = token
; Out: CF set if it can be part of a noun phrase, and it is left in that sense
; Destroys: AX
token_take_as_fragment:
        push    bx
        mov     ah, [di + token.senses + sense.kind]
        cmp     ah, SENSE_VERB
        mov     al, SENSE_NOUN
        je      .other
        cmp     ah, SENSE_DIRECTION
        je      .done
        cmp     ah, SENSE_PREFIX
        stc
        jne     .done
        mov     al, SENSE_LIVING
        call    token_sense_of_kind
        jc      .choose
        mov     al, SENSE_GENERAL
.other: call    token_sense_of_kind
        jnc     .done
.choose:
        mov     [di + token.choice], bx
.done:  pop     bx
        ret

; Write the answer into the waiting command. Whatever else the line has goes at the end.
; In:  BX = character, BP = his record
; Out: CF set if it all fits
; Destroys: AX, CX, DX, SI, DI
answer_write:
        mov     byte [answer_has_noun], 0
        call    draft_begin
        call    queue_text
        mov     dx, cx
        mov     cl, [bp + character.question_at]
        call    draft_add_word
        mov     di, tokens
.token: call    answer_write_token
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        cmp     byte [answer_has_noun], 0
        je      .rest
        add     cl, [bp + character.question_cut]
.rest:  add     si, cx
        sub     dx, cx
        mov     cx, dx
        call    draft_add
        mov     al, [di - token_size + token.start]
        add     al, [di - token_size + token.length]
        xor     ah, ah
        mov     si, [sentence_text]
        add     si, ax
        mov     cx, [sentence_length]
        sub     cx, ax
        call    draft_add
        jmp     draft_to_queue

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
        mov     dx, [bx + sense.form]
        cmp     byte [bp + character.question], QUESTION_WHICH
        je      .which
        cmp     al, SENSE_NOUN          ; „Kinek?” „Panni.”
        jne     .as_typed
        test    dl, FORM_CASE_MASK
        jnz     .as_typed
        cmp     byte [di + token_size + token.gap], GAP_NONE
        je      .as_typed
        cmp     byte [bp + character.question_case], CASE_COUNT
        jb      .in_case
.as_typed:
        mov     si, di
        call    tokens_text
        call    draft_add_word
        jmp     .done
.which: cmp     al, SENSE_NOUN
        je      .noun
        cmp     al, SENSE_EVERYTHING
        je      .every
        cmp     al, SENSE_ADJECTIVE
        jne     .as_typed
        xor     dx, dx
        jmp     .inflect
.every: mov     ax, TEXT_EVERY
        call    draft_add_prose
        jmp     .done
.noun:  inc     byte [answer_has_noun]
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

; In:  AX = a short text's number
draft_add_prose:
        push    di
        mov     di, output_buffer
        call    prose_copy
        call    draft_add_piece
        pop     di
        ret

; In:  DI = the end of `output_buffer`
draft_add_piece:
        save    cx, si
        mov     si, output_buffer
        mov     cx, di
        sub     cx, output_buffer
        call    draft_add_word
        restore cx, si
        ret
