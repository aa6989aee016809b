; The ways back: „mégse”, a new game, the safe point, and the answers to the program's two offers.

MAX_UNDONE_LENGTH       equ 60

        section .state
undone_text:    guarded resb MAX_UNDONE_LENGTH ; what led to this state, for „mégse” to quote
undone_length:  resw 1

        section .vars
resume_offered: resb 1
undo_under_way: resb 1                  ; the last change to the game was a „mégse”

        section .text

; „Újrakezdés”, when its time comes.
; Destroys: all
command_restart:
        schedule game_restart

; „Biztonságos pont”, when its time comes.
; Destroys: all
command_safe_point:
        schedule safe_point_return

; Let „mégse” come back to the state before a sentence. Keeps every register.
; In:  SI, CX = the sentence
undo_before_sentence:
        save    cx, si, di
        call    undo_mark
        call    undone_note
        restore cx, si, di
        jmp     game_note_play

; In:  SI, CX = what has changed the game
; Destroys: CX, SI, DI
undone_note:
        mov     byte [undo_under_way], 0
        mov     byte [resume_offered], 0
        mov     di, undone_text
        cmp     cx, MAX_UNDONE_LENGTH
        jbe     .copy
        mov     cx, MAX_UNDONE_LENGTH - 1
        mov     byte [di + MAX_UNDONE_LENGTH - 1], CHAR_ELLIPSIS
        mov     word [undone_length], MAX_UNDONE_LENGTH
        jmp     .add
.copy:  mov     [undone_length], cx
.add:   jmp     text_add

; „Mégse”: take back the last change to the game, quoting it.
; Destroys: all
undo_sentence:
        mov     ax, MSG_NOTHING_TO_TAKE_BACK
        cmp     byte [undo_possible], 0
        je      program_say
        call    undo_stays_in_playthrough
        mov     bp, undo_step
        je      undo_take_step
        mov     ax, MSG_LEAVE_UNSAVED
        mov     cx, undo_sentence
        mov     bp, game_leave
        call    clock_run_outside
        mov     bp, playthrough_undo
        jnc     undo_take_step
        ret

; In:  BP = the routine that goes back
; Destroys: all
undo_take_step:
        mov     si, undone_text
        mov     cx, [undone_length]
        call    narrator_quote
        mov     ax, MSG_TAKEN_BACK
        call    program_say
        call    clock_run_outside
        mov     byte [undo_under_way], 1
        call    game_note_play
        call    state_replaced
        jmp     story_tell_end

; Run one of the story's own commands. One that asks for an autosave has jumped to another chapter, perhaps by a slip:
; the game as it was keeps its autosave, and „mégse” goes back to it. Any other is a step of undo if it was given a number.
; In:  BP = the routine that runs it, which gets AX
; Destroys: all
command_run_watching_for_jump:
        cmp     byte [command_is_queued], 0 ; in a sentence, that sentence's mark serves
        jne     .run
        call    undo_mark
.run:   mov     dl, [saves_wanted]
        and     byte [saves_wanted], ~WANT_AUTOSAVE
        push    dx
        call    bp
        pop     dx
        xchg    dl, [saves_wanted]      ; DL = what the command wants
        or      [saves_wanted], dl
        cmp     word [disk_given_up], 0 ; then the game goes back to the mark
        jne     game_note_play
        test    dl, WANT_AUTOSAVE
        jnz     .jumped
        cmp     byte [command_is_queued], 0
        jne     game_note_play
        mov     cx, [command_number_end]
        jcxz    .no_step
        mov     si, [command_text_start]
        sub     cx, si
        call    undone_note
        jmp     game_note_play
.no_step:
        call    undo_drop_mark
        jmp     game_note_play
.jumped:
        call    playthrough_branch
        cmp     byte [command_is_queued], 0
        jne     game_note_play
        mov     ax, MSG_JUMP_WORD
        call    undone_note_word
        jmp     game_note_play

; Finish a command that has put another state in the place of the running one, after an undo mark.
; In:  AX = the command's word, for „mégse” to quote
; Destroys: CX, DX, SI, DI
game_replaced:
        call    undone_note_word
        call    line_echo
        jmp     state_replaced

; In:  AX = the word of a command that has changed the game
; Destroys: CX, DX, SI, DI
undone_note_word:
        call    own_name_text
        mov     si, di
        mov     cx, dx
        jmp     undone_note

; Bring what is worked out from the state up to date, after another has taken its place.
state_replaced:
        call    world_note_change
        jmp     game_settle

; Start a game, and offer the one that was played last instead, with its transcript.
; Destroys: all
game_start:
        call    saves_start
        call    game_begin
        test    byte [switches], SWITCH_CONTINUE
        jnz     .offer
        test    byte [switches], SWITCH_NO_QUESTIONS
        jnz     .done
.offer: mov     bp, game_offer_last
        call    clock_run_outside
.done:  ret

; Load the game that was played last, if there is one. Unless /C has said so, hold the clock until the player says
; whether to go on.
; Destroys: all
game_offer_last:
        call    bookmark_select_game
        jc      transcript_resume
        call    playthrough_load
        jc      .refused
        call    translated_save_take
        call    undo_forget
        call    transcript_skip_pages
        test    byte [switches], SWITCH_CONTINUE
        jnz     .loaded
        mov     byte [resume_offered], 1
.loaded:
        call    state_replaced
        call    transcript_resume
        call    translated_save_tell
        mov     ax, MSG_RESUME_OFFER
        cmp     byte [resume_offered], 0
        jne     program_say
        ret
.refused:
        mov     bx, MSG_RESUME_FAILED
        call    problem_tell
        jmp     transcript_resume

; Play the story's start, which is the first safe point.
; Destroys: all
game_begin:
        call    state_reset
        call    seed_choose
        call    random_seed
        call    game_reset
        and     byte [saves_wanted], ~WANT_AUTOSAVE ; nothing has been played yet
        call    autosave_note_fresh
        call    native_safe_point
        jmp     game_settle

; „Újrakezdés”: start a new game on empty pages. „Mégse” can take it back.
; Destroys: all
game_restart:
        mov     ax, MSG_LEAVE_UNSAVED
        mov     cx, game_restart
        call    game_leave
        jc      .done
        call    playthrough_restart
        call    pages_discard
        mov     ax, 1
        call    window_select
        call    window_show_page
        call    line_echo
        mov     ax, MSG_RESTARTED
        call    program_say
        call    playthrough_tell_left
        call    game_begin
        mov     ax, MSG_RESTART_WORD
        call    game_replaced
.done:  ret

; Go back to the safe point.
; Orders that were waiting there are dropped, since they may be what led to the disaster.
; Destroys: all
safe_point_return:
        call    undo_mark
        call    safe_point_restore
        call    game_note_play
        call    orders_drop
        mov     ax, MSG_RETURN_WORD
        call    game_replaced
        mov     ax, MSG_RETURNED
        call    story_tell_everyone
        call    selected_hero
        call    hero_view
        jmp     game_settle

; Drop all that anyone has been told to do, and the questions about it.
; Destroys: BX, CX, DI
orders_drop:
        mov     bx, FIRST_CHARACTER
        xor     cx, cx
.character:
        call    queue_write             ; no text
        call    character_record
        cmp     word [di + character.commander], 0
        jne     .drop
        call    object_is_hero
        jnc     .next                   ; a walk that a rule has set him on stays
.drop:  call    queue_clear
.next:  inc     bx
        cmp     bx, FIRST_THING
        jb      .character
        ret

        near_code                       ; where the audiences are
; In:  AX = text for every page
; Destroys: CX
story_tell_everyone:
        mov     cx, audience_all
        call    narrator_tell_to
        jmp     narrator_flush
        far_code

; If the story is over, say what can be done now.
; Destroys: AX
story_tell_end:
        cmp     byte [story_is_over], STORY_AWAITS_RETURN
        mov     ax, MSG_RETURN_OFFER
        je      program_say
        cmp     byte [story_is_over], 0
        mov     ax, MSG_STORY_IS_OVER
        jne     program_say
        ret

; „Igen” and „nem” are commands only while something is on offer. An argument routine: see argument_routines.
argument_answer:
        cmp     byte [resume_offered], 0
        jne     command_ends
        cmp     byte [story_is_over], STORY_AWAITS_RETURN
        je      command_ends
        clc
        ret

; „Igen”: go on with the game that was offered, or else go back to the safe point.
; Destroys: all
command_yes:
        cmp     byte [resume_offered], 0
        je      command_safe_point
        mov     byte [resume_offered], 0
        call    autosave_note_change
        mov     bp, bookmark_write      ; the game may have been found with no bookmark
        call    clock_run_outside
        mov     ax, MSG_GOING_ON
        cmp     byte [story_is_over], 0
        je      program_say
        jmp     story_tell_end

; „Nem”: start a new game in place of the one that was offered, or else let the story stay ended.
; Destroys: all
command_no:
        cmp     byte [resume_offered], 0
        jne     command_restart
        call    native_end_story
        call    game_note_play
        jmp     story_tell_end

; End the story, and ask for the safe point to be offered when the tick is over.
; Destroys: AL
native_offer_safe_point:
        mov     al, STORY_AWAITS_RETURN
        call    story_set_ending
        or      byte [saves_wanted], WANT_OFFER
        ret
