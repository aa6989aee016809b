; One step of a character who has orders: the next stretch of his walk, or the next command of his queue, which is
; parsed only now. A command that is not understood costs no time. A step that fails drops the rest of the sentence.

        section .text

; Take a character's step. Off stage he loses his orders.
; In:  BX = character
; Destroys: all
step_obey:
        call    sight_ceiling
        test    ax, ax
        jz      queue_clear
        call    deed_begin
        call    character_record
        mov     ax, [di + character.commander]
        mov     [doing + deed.commander], ax
        mov     ax, [di + character.goal]
        test    ax, ax
        jz      step_read
        mov     [doing + deed.thing], ax
        mov     ax, EVENT_WALK
        call    event_run_general
        call    result_is_failure
        jmp     step_finish

; Start his rest, and forget orders that are over.
; In:  BX = character; CF set if the step failed
; Destroys: AX, DI
step_finish:
        pushf
        call    character_start_rest
        popf
        jc      queue_clear
        mov     al, [di + character.queue_length]
        xor     ah, ah
        or      ax, [di + character.goal]
        jz      queue_clear
        ret

; Parse the next command of his queue, and carry it out, ask about it or refuse it.
; In:  BX = character, the deed's actor
; Destroys: all
step_read:
        call    queue_text
        cmp     word [doing + deed.commander], 0
        jne     .sentence
        call    command_find
        jc      step_program_command
        call    text_before_command
.sentence:
        call    tokens_open
        call    clause_find
        jc      step_without_words
        call    addressees_find
        jc      step_give_order
        debug_call debug_show_unknown
        call    clause_refuse_unreadable
        jc      queue_clear
        call    parser_decide
        debug_call debug_show_decision
        cmp     al, COST_NO_VERB
        je      step_without_verb
        call    slips_show
        cmp     al, COST_NONE
        je      step_perform
        cmp     al, COST_ABSENT_MEMBER
        je      step_perform
        cmp     al, COST_WHICH
        je      ask_which
        cmp     al, COST_MISSING
        je      ask_missing
        jmp     step_refuse

; Cut a sentence short at a command to the program that follows one of its marks.
; In:  SI = text, CX = its length
; Out: CX = the length before that command
; Destroys: AX, DX
text_before_command:
        save    si, di
        mov     di, si
        mov     dx, cx
.mark:  lodsb
        dec     cx
        jz      .done
        cmp     al, CHAR_FULL_STOP
        jb      .mark
        call    command_find
        jnc     .mark
        call    command_needs_own_line
        je      .mark
        mov     dx, si
        sub     dx, di
.done:  mov     cx, dx
        restore si, di
        ret

; Out: ZF set if the command that was found is „újra” or „mégse”, which mean nothing in the middle of a sentence
command_needs_own_line:
        cmp     word [command_routine], command_again
        je      .done
        cmp     word [command_routine], command_take_back
.done:  ret

; Pass over marks with no word among them. Only a sentence that had nothing else is remarked on.
; In:  BX = character, CX = their length
; Destroys: all
step_without_words:
        mov     ax, cx
        call    queue_advance
        call    character_record
        cmp     byte [di + character.queue_length], 0
        jne     step_read
        cmp     byte [di + character.in_sentence], 0
        jne     queue_clear
        mov     ax, MSG_NO_WORDS
        call    narrator_say
        jmp     queue_clear

; Report the fault that was noted, and drop the actor's orders.
; Destroys: BX
step_refuse:
        call    fault_report
        mov     bx, [doing + deed.actor]
        jmp     queue_clear

; A command to the program in the middle of a sentence runs when its turn comes.
; In:  BX = character; SI, CX = his queue, in which command_find has found one
; Destroys: all
step_program_command:
        cmp     word [command_routine], command_window
        je      step_change_hero
        cmp     word [command_routine], command_become
        je      step_change_hero
        cmp     word [command_waiting], 0       ; one such at a tick's end is enough; this one comes at the next
        jne     .done
        mov     di, draft               ; its argument must outlive the queue's change
        push    cx
        push    ds
        pop     es
        rep movsb
        pop     cx
        mov     si, draft
        mov     ax, [command_length]
        call    queue_advance
        call    command_find
        call    command_needs_own_line
        jne     command_run_queued
.done:  ret

; After „ablak 2” or „légy Panni”, the rest of the sentence is meant for that hero.
; In:  BX = character; SI, CX = his queue, which starts with such a command
; Destroys: all
step_change_hero:
        sub     sp, MAX_INPUT_LINE
        mov     di, sp
        push    cx
        push    ds
        pop     es
        rep movsb
        pop     cx
        mov     si, sp
        call    queue_clear
        call    line_obey
        add     sp, MAX_INPUT_LINE
        ret

; Hand the order that addressees_find has found to those who are called. Calling only himself costs no time.
; Destroys: all
step_give_order:
        call    addressees_resolve
        debug_call debug_show_order
        jc      step_refuse
        call    order_give
        call    order_tell
        mov     bx, [doing + deed.actor]
        pushf
        call    character_record
        mov     byte [di + character.in_sentence], 1
        popf
        cmc
        jnc     step_finish
        ret

; Carry out the command that was understood, and take it off the queue unless a rule has asked for a missing part
; or replaced his orders.
; In:  BX = character
; Destroys: all
step_perform:
        call    absentees_report
        call    nouns_remember
        call    queue_keep_verb
        mov     [queue_in_use], bx
        call    command_perform
        pushf
        xor     ax, ax
        xchg    ax, [queue_in_use]
        test    ax, ax
        jz      .replaced
        mov     al, [part_wanted]
        test    al, al
        jnz     .ask
        call    queue_drop_command
        popf
        jmp     step_finish
.replaced:
        popf
        clc
        jmp     step_finish
.ask:   popf
        cbw
        mov     bx, ax
        dec     bx
        jmp     ask_part

; Nouns with no verb borrow the last command's; else the story may hear them; else the verb is asked for.
; In:  BX = character
; Destroys: all
step_without_verb:
        call    queue_borrow_verb
        jc      step_read
        call    slips_show
        mov     si, phrases
        cmp     byte [si + phrase.pronoun], 0
        jne     ask_verb
        mov     al, REACH_ANY
        call    utterance_find
        jcxz    .absent
        call    object_room
        xchg    ax, bx
        push    ax
        mov     ax, EVENT_UTTER
        call    event_run
        pop     bx
        jnz     .heard
        mov     al, REACH_NEAR
        call    utterance_find
        jcxz    .absent
        dec     cx
        jz      ask_verb
        mov     word [doing + deed.thing], 0
        jmp     ask_verb
.heard: call    queue_clear
        clc
        jmp     step_finish
.absent:
        mov     byte [wanted + preference.reach], REACH_NEAR
        call    fault_not_here
        jmp     step_refuse

; In:  SI = phrase, AL = REACH_…
; Out: CX = how many things it can name, the deed's thing = the first
; Destroys: AX
utterance_find:
        mov     ah, PREFER_ANY
        mov     [wanted], ax
        mov     word [wanted + preference.is], 0 ; and is_not
        call    candidates_find
        mov     ax, [candidates + group.members]
        mov     [doing + deed.thing], ax
        ret
