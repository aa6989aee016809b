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
        cmp     bx, FIRST_CHARACTER + HERO_COUNT
        jae     .begin
        xor     dl, dl                  ; an order ends what a hero was about
        call    character_set_busy
.begin: call    deed_begin
        call    character_record
        mov     ax, [di + character.commander]
        mov     [doing + deed.commander], ax
        mov     ax, [di + character.goal]
        test    ax, ax
        jz      step_read
        mov     [doing + deed.thing], ax
        call    progress_note_step
        jc      .lost
        mov     ax, EVENT_WALK
        call    event_run_general
        call    result_is_failure
        jmp     step_finish
.lost:  mov     ax, MSG_WALK_GETS_NOWHERE
        call    narrator_say
        stc
        jmp     step_finish

; Start his rest, and forget orders that are over.
; In:  BX = character; CF set if the step failed
; Destroys: AX, CX, DI
step_finish:
        pushf
        call    typed_forget
        call    character_start_rest
%if STORY_IN_TURNS
        call    turn_note_step
%endif
        popf
        jc      .over
        cmp     word [di + character.goal], NOWHERE
        jne     .taken
        cmp     byte [di + character.queue_length], 0
        jne     .taken
.over:  call    queue_clear
.taken:
%if !STORY_IN_TURNS
        call    object_is_hero
        jc      turn_announce
%endif
        ret

; Have the next command of his queue read, and do what it comes to.
; In:  BX = character, the deed's actor
; Destroys: all
step_read:
        clc
        call    answer_await
        cmp     word [doing + deed.commander], 0
        jne     .text                   ; only the player's own words can answer the story, or command the program
        call    answer_check_awaited
.text:  call    queue_text
        cmp     word [doing + deed.commander], 0
        jne     .sentence
        call    command_find_unless_answer
        jc      step_program_command
        call    text_before_command
.sentence:
        call    typed_forget
        call    parser_read_command
        cmp     al, READ_DEED
        je      step_perform
        cmp     al, READ_SPEECH
        je      step_speak
        cmp     al, READ_NOUNS
        je      step_utter
        cmp     al, READ_ON
        je      step_read
        cmp     al, READ_ORDER
        jne     .done
        clc
        jmp     step_finish
.done:  ret

; As command_find, but a lone word that could be the awaited answer is no command.
; In:  SI = text, CX = its length
; Out: as from command_find
command_find_unless_answer:
        call    command_find
        jnc     .done
        carry_if_zero byte [answer_is_awaited]
        jc      .done
        call    text_could_be_answer
        cmc
.done:  ret

; Cut a sentence short at a command to the program that follows one of its marks. What follows a colon, a quotation
; mark or a name is speech, and no such command.
; In:  SI = text, CX = its length
; Out: CX = the length before that command
; Destroys: AX, DX
text_before_command:
        save    si, di
        mov     di, si                  ; DI = the start, DX = the length to give
        mov     dx, cx
.mark:  lodsb
        dec     cx
        jz      .done
        cmp     al, CHAR_FULL_STOP
        jb      .mark                   ; letters and digits come before the marks
        cmp     al, CHAR_COLON
        je      .done
        call    char_is_quote
        jc      .done
        call    command_find
        jnc     .mark
        call    command_needs_own_line
        je      .mark
        cmp     al, CHAR_COMMA
        jne     .cut
        call    command_names_thing     ; then it goes on with a list
        jc      .mark
.cut:   mov     cx, si
        sub     cx, di
        mov     si, di
        call    text_opens_speech
        jc      .done
        mov     dx, cx
.done:  mov     cx, dx
        restore si, di
        ret

; Carry out the command that was understood, and take it off the queue unless a rule has asked for a missing part
; or replaced his orders.
; In:  BX = character
; Destroys: all
step_perform:
        call    command_telling_begin
        call    command_perform
        call    command_telling_end
        pushf                           ; CF set if it failed
        call    queue_release
        jnc     .replaced
        cmp     byte [part_wanted], 0
        jne     .ask
        call    queue_drop_command
        popf
        jmp     step_finish
.replaced:
        popf
        clc                             ; the new orders stand, whatever became of the old
        jmp     step_finish
.ask:   popf
        mov     bl, [part_wanted]
        xor     bh, bh
        dec     bx
        jmp     ask_part

; Let the rules hear what he says, and take it off the queue unless they have replaced his orders.
; In:  BX = character, the deed's thing = the listener or 0, its target = the topic or 0
; Destroys: all
step_speak:
        mov     ax, EVENT_SAY
        call    event_run_general
        call    speech_forget
        call    queue_release
        jnc     step_finish
        mov     ax, [speech_stop]
        call    queue_advance
        call    result_is_failure
        jmp     step_finish

; Let the rules of his room hear a noun that came with no verb, such as the answer to a riddle.
; In:  BX = character, the deed's thing = what it names
; Destroys: all
step_utter:
        push    bx
        call    object_room
        mov     bx, ax
        mov     ax, EVENT_UTTER
        call    event_run
        pop     bx
        jz      parser_ask_about_nouns
        call    queue_clear
        clc
        jmp     step_finish
