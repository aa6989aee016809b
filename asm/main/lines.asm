; Takes a line that the player has entered. Commands to the program at its head run at once; the rest goes to the
; selected page's hero, as an answer to his question or as his new orders.

        section .state
last_sentences: guarded resb MAX_PAGES * (1 + MAX_INPUT_LINE) ; for „újra”: a length and the text

        section .vars
line_text:      resw 1
line_length:    resw 1                  ; 0 once it has been echoed

        section .text

; In:  SI = line, CX = its length, which is past MAX_INPUT_LINE if it was too long
line_take:
        save    ax, bx, cx, dx, si, di, bp
        call    pages_note_printed
        call    transcript_wake
        cmp     cx, MAX_INPUT_LINE
        ja      .too_long
        mov     [line_text], si
        mov     [line_length], cx
        call    line_obey
        jmp     .done
.too_long:
        mov     word [narrator_first], MAX_INPUT_LINE
        mov     ax, MSG_LINE_TOO_LONG
        call    program_say
.done:  call    game_settle
        restore ax, bx, cx, dx, si, di, bp
        ret

; In:  SI = text, CX = its length, not 0
; Destroys: all
line_obey:
        cmp     word [disk_given_up], 0
        jne     line_echo               ; what went before is about to be taken back
        call    selected_hero
        call    deed_begin
        call    answer_check_awaited
        call    command_find_unless_answer
        call    foreign_words_forget
        jnc     .sentence
        call    command_answers_question
        jc      .sentence
        call    command_echoes_later
        je      .run
        call    line_echo
        cmp     ax, command_again
        jne     .run
        add     si, [command_length]
        sub     cx, [command_length]
        jmp     command_again
.run:   push    word [command_length]
        save    cx, si
        call    command_run
        restore cx, si
        pop     ax
        add     si, ax
        sub     cx, ax
        jnz     line_obey
        jmp     line_echo
.sentence:
        call    line_echo
        jmp     sentence_give

; In:  BX = hero, SI = text, CX = its length, which starts with the command that was found
; Out: CF set if he has been asked for a thing, and that names one
command_answers_question:
        push    bx
        call    question_find
        pop     bx
        jc      command_names_thing
        ret

; The echo of a command that selects or replaces pages belongs on the page that is selected afterwards.
; Out: ZF set if the command that was found is such a one; AX = its routine
command_echoes_later:
        mov     ax, [command_routine]
        cmp     ax, command_window
        je      .done
        cmp     ax, command_load
        je      .done
        cmp     ax, command_restart
.done:  ret

; Out: BX = the selected page's hero
selected_hero:
        word_index bx, [selected_page]
        mov     bx, [page_owners + bx]
        ret

; Put the line on the selected page, unless that has been done.
line_echo:
        save    ax, bx, cx, si, di
        xor     cx, cx
        xchg    cx, [line_length]
        jcxz    .done
        call    narrator_flush
        mov     bx, [selected_page]
        mov     si, [line_text]
        call    output_echo
.done:  restore ax, bx, cx, si, di
        ret

; In:  BX = hero, SI = sentence, CX = its length
; Destroys: AX, BX, CX, SI, DI
sentence_give:
        cmp     byte [story_is_over], 0
        jne     story_tell_end
        call    sight_ceiling
        test    ax, ax
        mov     ax, MSG_OFF_STAGE
        jz      program_say
        call    text_has_word
        mov     ax, MSG_NO_WORDS
        jnc     program_say
        call    undo_before_sentence
        call    oops_forget
        push    bx
        call    question_find
        jnc     .new
        call    question_take_answer
        jnc     .replace
        pop     ax
        cmp     ax, bx
        jne     .given
        call    queue_text
        jmp     .keep
.replace:
        call    queue_clear
.new:   pop     bx
        call    orders_are_under_way
        jnc     .set
        mov     ax, MSG_ORDERS_DROPPED
        call    program_say
.set:   call    queue_set
.keep:  call    last_sentence
        mov     [di], cl
        inc     di
        push    ds
        pop     es
        rep movsb
.given: mov     ax, MSG_STILL_PAUSED
        cmp     byte [time_is_paused], 0
        jne     program_say
        ret

; In:  SI = text, CX = its length, not 0
; Out: CF set if it has a letter or a digit
; Destroys: AX
text_has_word:
        save    cx, si
.character:
        lodsb
        call    char_is_wordy
        jc      .done
        loop    .character
.done:  restore cx, si
        ret

; Out: DI = the selected page's last sentence
; Destroys: AX
last_sentence:
        mov     al, 1 + MAX_INPUT_LINE
        mul     byte [selected_page]
        add     ax, last_sentences
        mov     di, ax
        ret
