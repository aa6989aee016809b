; Asks for what a command lacks. The command waits in its queue, and a fragment that answers is written into it.

        section .text

; Note a question whose answer goes at the end of the command.
; In:  AL = QUESTION_…, AH = the relation asked for
; Destroys: AX, CX, DI
question_at_end:
        push    ax
        mov     di, [clause_end]
        sub     di, token_size
        call    token_end
        mov     cx, ax
        pop     ax
        jmp     question_note

; Note the actor's question, and for whoever gave him the order, that it is he who has one.
; In:  AL = QUESTION_…, AH = the relation asked for, CL = where the answer goes, CH = the length of the word there
;      that a noun in it replaces
; Destroys: AX, DI
question_note:
        push    bx
        mov     bx, [doing + deed.actor]
        call    character_record
        mov     [di + character.question], al
        mov     [di + character.question_case], ah
        mov     [di + character.question_at], cl
        mov     [di + character.question_cut], ch
        mov     ax, bx
        mov     bx, [doing + deed.commander]
        test    bx, bx
        jz      .done
        call    character_record
        mov     [di + character.asked], ax
.done:  pop     bx
        ret

; Ask what to do with the deed's thing.
; Destroys: AX, CX, DI
ask_verb:
        mov     al, QUESTION_VERB
        mov     ah, RELATION_BARE
        call    question_at_end
        mov     ax, MSG_ASK_VERB
        jmp     narrator_refuse

; Ask which of `candidates` fault_phrase means.
; Destroys: AX, BX, CX, SI, DI
ask_which:
        call    list_clear
        mov     si, candidates + group.members
        mov     cx, [candidates + group.count]
.candidate:
        lodsw
        mov     bx, ax
        call    list_add
        loop    .candidate
        mov     si, [fault_phrase]
        mov     di, [si + phrase.head]
        mov     bx, [di + token.choice]
        call    language_which_relation
        mov     al, QUESTION_WHICH
        mov     cl, [di + token.start]
        mov     ch, [di + token.length]
        call    question_note
        mov     ax, MSG_ASK_WHICH
        jmp     narrator_refuse

; Ask for the first of parts_missing.
; Destroys: AX, BX, CX, SI, DI
ask_missing:
        cmp     word [things + group.count], 1
        jne     .find
        mov     ax, [things + group.members]
        mov     [doing + deed.thing], ax        ; the question names it
.find:  mov     bx, PART_THING          ; BX = each part, AL = its NEEDS_… bit
        mov     al, NEEDS_THING
.part:  test    [parts_missing], al
        jnz     ask_part
        shl     al, 1
        inc     bx
        cmp     bx, PART_COUNT
        jb      .part
        test    byte [parts_missing], NEEDS_VALUE
        jnz     ask_value
        mov     word [asked_text], TEXT_WHICH_WAY
        mov     ah, RELATION_BARE
        jmp     ask_with_verb

; Ask for a part of the chosen usage: what, to whom, with what?
; In:  BX = part
; Destroys: AX, CX, SI, DI
ask_part:
        call    wanted_load
        call    part_relation
        mov     ah, al
        call    language_question_word
        mov     [asked_text], cx
        cmp     ah, RELATION_BARE
        je      .subject
        cmp     word [verb_word], 0
        jne     ask_with_verb
.subject:
        mov     al, QUESTION_PART
        call    question_at_end
        mov     ax, MSG_ASK_SUBJECT
        jmp     narrator_refuse

; Ask with the player's own verb in the question.
; In:  AH = the relation asked for, asked_text
; Destroys: AX, CX, DI
ask_with_verb:
        mov     al, QUESTION_PART
        call    question_at_end
        mov     ax, [verb_word]
        mov     [told_verb], ax
        mov     ax, [prefix_word]
        cmp     ax, FIRST_PARTICLE_WORD
        jb      .prefix
        xor     ax, ax                  ; a particle that only marks the usage is not repeated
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
        mov     dx, bx                  ; DX = the hero, BX = whom he last gave an order
        mov     bx, [di + character.asked]
        test    bx, bx
        jz      .no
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

; Take a line as the answer to a character's question, if it is one; an order to others never is, nor is speech.
; An unknown word leaves the question open.
; In:  BX = character with a question, SI = line, CX = its length
; Out: CF set if the line is dealt with
question_take_answer:
        save    ax, bx, cx, dx, si, di, bp
        call    deed_begin
        call    character_record
        mov     bp, di
        mov     ax, [bp + character.commander]
        mov     [doing + deed.commander], ax
        call    clause_find
        jc      .no
        cmp     byte [bp + character.question], QUESTION_MEANT
        jne     .value
        call    doubt_take_answer
        jmp     .done
.value: cmp     byte [bp + character.question], QUESTION_NUMBER
        jb      .others
        call    value_take_answer
        jc      .answered
        jmp     .no
.others:
        call    addressees_find
        jc      .no
        call    clause_find_unknown
        jnc     .words
        call    speech_is_likely
        jc      .no
.words: call    clause_refuse_unreadable
        jc      .yes
        call    language_is_answer
        jnc     .no
        call    answer_insert
        jnc     .no
.answered:
        mov     byte [bp + character.question], QUESTION_NONE
.yes:   stc
        jmp     .done
.no:    clc
.done:  restore ax, bx, cx, dx, si, di, bp
        ret

; Have an answer that would go after the waiting command take its place instead.
; In:  BP = the record of the character who has a question
; Destroys: AL
question_cover_command:
        xor     al, al
        xchg    al, [bp + character.question_at]
        add     [bp + character.question_cut], al
        ret

; Write the answer into the waiting command. Whatever else the line has goes at the end.
; In:  BX = character, BP = his record
; Out: CF set if it all fits
; Destroys: AX, CX, DX, SI, DI
answer_insert:
        call    draft_begin
        call    queue_text
        mov     dx, cx                  ; DX = the queue's length, CX = how much of it is dealt with
        mov     cl, [bp + character.question_at]
        call    draft_add_word
        call    language_write_answer
        jnc     .rest
        add     cl, [bp + character.question_cut]
.rest:  add     si, cx
        sub     dx, cx
        mov     cx, dx
        call    draft_add               ; the rest of the queue
        mov     di, [clause_end]
        sub     di, token_size
        call    token_end
        mov     si, [sentence_text]
        add     si, ax
        mov     cx, [sentence_length]
        sub     cx, ax
        call    draft_add               ; the rest of the line
        jmp     draft_to_queue
