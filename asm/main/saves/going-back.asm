; The ways back: „mégse”, a new game, the safe point, and the answers to the program's two offers.

STORY_AWAITS_RETURN     equ 2           ; in story_is_over: it ended in a disaster, and the safe point is on offer
MAX_UNDONE_LENGTH       equ 60

        section .state
undone_text:    guarded resb MAX_UNDONE_LENGTH ; what led to this state, for „mégse” to quote
undone_length:  resw 1

        section .vars
undo_under_way: resb 1                  ; the last change to the game was a „mégse”

        section .text
; Let „mégse” come back to the state before a sentence. Keeps every register.
; In:  SI, CX = the sentence
undo_before_sentence:
        save    cx, si, di
        call    undo_mark
        call    undone_note
        restore cx, si, di
        ret

; In:  SI, CX = what has changed the game
; Destroys: CX, SI, DI
undone_note:
        mov     byte [undo_under_way], 0
        mov     di, undone_text
        cmp     cx, MAX_UNDONE_LENGTH
        jbe     .copy
        mov     cx, MAX_UNDONE_LENGTH - 1
        mov     byte [di + MAX_UNDONE_LENGTH - 1], CHAR_ELLIPSIS
        mov     word [undone_length], MAX_UNDONE_LENGTH
        jmp     .add
.copy:  mov     [undone_length], cx
.add:   call    text_add
        jmp     autosave_note_play

; „Mégse”: take back the last change to the game, quoting it.
; Destroys: all
undo_sentence:
        mov     ax, MSG_NOTHING_TO_TAKE_BACK
        cmp     byte [undo_possible], 0
        je      program_say
        mov     si, undone_text
        mov     cx, [undone_length]
        call    narrator_quote
        mov     ax, MSG_TAKEN_BACK
        call    program_say
        call    undo_step
        mov     byte [undo_under_way], 1
        call    autosave_note_play
        call    state_replaced
        jmp     story_tell_end

; Finish a command that has put another state in the place of the running one, after an undo mark.
; In:  AX = the command's word, for „mégse” to quote
; Destroys: CX, SI, DI
game_replaced:
        mov     si, output_buffer
        mov     di, si
        call    prose_copy
        mov     cx, di
        sub     cx, output_buffer
        call    undone_note
        call    line_echo
        jmp     state_replaced

; Bring what is worked out from the state up to date, after another has taken its place.
state_replaced:
        call    world_note_change
        jmp     game_settle

; Play the story's start, which is the first safe point.
; Destroys: all
game_begin:
        call    state_reset
        call    seed_choose
        call    random_seed
        mov     byte [saves_wanted], WANT_SAFE_POINT
        jmp     game_reset

; „Újrakezdés”: start a new game on empty pages. „Mégse” can take it back.
; Destroys: all
game_restart:
        call    autosave_leave_game
        call    undo_mark
        call    transcript_flush
        call    pages_discard
        mov     ax, 1
        call    window_select
        call    window_show_page
        call    line_echo
        mov     ax, MSG_RESTARTED
        call    program_say
        call    game_begin
        mov     ax, MSG_RESTART_WORD
        call    game_replaced
        mov     byte [sentences_played], 0
        ret

; Go back to the safe point.
; Orders that were waiting there are dropped, since they may be what led to the disaster.
; Destroys: all
safe_point_return:
        call    undo_mark
        call    safe_point_restore
        mov     bx, FIRST_CHARACTER
.character:
        call    character_record
        mov     byte [di + character.queue_length], 0
        cmp     word [di + character.commander], 0
        jne     .drop
        call    object_is_hero
        jnc     .next
.drop:  call    queue_clear
.next:  inc     bx
        cmp     bx, FIRST_THING
        jb      .character
        mov     ax, MSG_RETURN_WORD
        call    game_replaced
        mov     ax, MSG_RETURNED
        call    story_tell_everyone
        call    selected_hero
        call    hero_view
        jmp     game_settle

; In:  AX = text for every page
; Destroys: CX
story_tell_everyone:
        mov     cx, audience_all
        call    narrator_tell_to
        jmp     narrator_flush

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
        shr     byte [resume_offered], 1 ; clears it, and CF says whether it was set
        jnc     command_safe_point
        mov     ax, MSG_GOING_ON
        cmp     byte [story_is_over], 0
        je      program_say
        jmp     story_tell_end

; „Nem”: start a new game in place of the one that was offered, or else let the story stay ended.
; Destroys: all
command_no:
        cmp     byte [resume_offered], 0
        jne     command_restart
        mov     byte [story_is_over], 1
        jmp     story_tell_end

; Ask for a safe point when the tick is over.
native_safe_point:
        or      byte [saves_wanted], WANT_SAFE_POINT
        ret

; Ask for a safe point and an autosave when the tick is over.
native_autosave:
        or      byte [saves_wanted], WANT_SAFE_POINT | WANT_AUTOSAVE
        ret

; End the story, and ask for the safe point to be offered when the tick is over.
native_offer_safe_point:
        mov     byte [story_is_over], STORY_AWAITS_RETURN
        or      byte [saves_wanted], WANT_OFFER
        ret
