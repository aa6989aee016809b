; The commands to the program that need no disk.

USUAL_SPEED     equ 3

        section .vars
speed_offset:   resw 1                  ; from USUAL_SPEED

        section .text

; Timer ticks in a game tick, from speed 1 up.
speed_rates:    db 12, 9, DEFAULT_CLOCK_RATE, 3, 2
SPEED_COUNT     equ $ - speed_rates

; In:  AX = window, from 1
; Destroys: AX
command_window:
        call    window_select
        jnc     .done
        call    line_echo
        mov     ax, MSG_WHICH_WINDOW
        call    program_say
.done:  ret

; In:  AX = how many
; Destroys: AX
command_windows:
        call    windows_set_count
        mov     ax, MSG_HOW_MANY_WINDOWS
        jc      program_say
        ret

; In:  AX = who the selected page is to belong to, or 0
; Destroys: AX, BX, DX
command_become:
        mov     bx, ax
        mov     ax, MSG_WHICH_HERO
        test    bx, bx
        jz      .choices
        mov     ax, MSG_NOT_HERO
        call    object_is_hero
        jnc     .choices
        mov     [doing + deed.thing], bx
        call    sight_ceiling
        test    ax, ax
        mov     ax, MSG_HERO_OFF_STAGE
        jz      program_say
        mov     ax, MSG_NOW_PLAYING
        call    program_say
        call    game_note_play
        mov     dx, [selected_page]
        jmp     page_give
.choices:
        push    ax
        call    list_clear
        mov     bx, FIRST_CHARACTER
.hero:  call    sight_ceiling
        test    ax, ax
        jz      .next
        call    list_add
.next:  inc     bx
        cmp     bx, FIRST_CHARACTER + HERO_COUNT
        jb      .hero
        pop     ax
        jmp     program_say

; „Újra”: give the selected page's last sentence again, dropping any open question.
; In:  SI, CX = the rest of the line, which is to follow it
; Destroys: all
command_again:
        save    cx, si
        call    last_sentence
        mov     cl, [di]
        xor     ch, ch
        lea     si, [di + 1]
        call    draft_begin
        call    draft_add
        restore cx, si
        mov     ax, MSG_NOTHING_TO_REPEAT
        cmp     word [draft_length], 0
        je      program_say
        jcxz    .whole
        call    draft_add_sentence
.whole: mov     si, draft
        mov     cx, [draft_length]
        mov     word [narrator_first], MAX_INPUT_LINE
        mov     ax, MSG_LINE_TOO_LONG
        cmp     cx, MAX_INPUT_LINE
        ja      program_say
        call    selected_hero
        push    bx
        call    question_find
        jnc     .give
        call    queue_clear
.give:  pop     bx
        jmp     sentence_give

; While a question is open, „mégse” only cancels that, unless it was „mégse” that brought it back.
; Destroys: all
command_take_back:
        cmp     byte [undo_under_way], 0
        jne     undo_sentence
        call    selected_hero
        call    question_find
        jnc     undo_sentence
        call    queue_clear
        mov     ax, MSG_QUESTION_DROPPED
        jmp     program_say

; „Szünet”: stop the game's time, or let it go on.
; Destroys: all
command_pause:
        xor     cx, cx                  ; SI, CX = the status line's note: none
        mov     ax, MSG_RESUMED
        xor     byte [time_is_paused], 1
        jz      .note
        mov     bx, LIST_TEXT + MSG_PAUSE_NOTE
        call    heading_text
        mov     ax, MSG_PAUSED
.note:  call    status_set_note
        jmp     program_say

; In:  AX = speed, from 1; any other number only shows it
; Destroys: AX, BX
command_speed:
        mov     bx, ax
        dec     bx
        cmp     bx, SPEED_COUNT
        jae     .show
        sub     ax, USUAL_SPEED
        mov     [speed_offset], ax
        mov     al, [cs:speed_rates + bx]
        cbw
        call    clock_set_rate
.show:  mov     ax, [speed_offset]
        add     ax, USUAL_SPEED
        mov     [narrator_first], ax
        mov     ax, MSG_SPEED_IS
        jmp     program_say

; Let time pass only while someone has orders.
; Destroys: AX
command_turn_based:
%if STORY_IN_TURNS
        mov     ax, MSG_ALWAYS_IN_TURNS
%else
        mov     byte [time_is_turn_based], 1
        mov     ax, MSG_TURN_BASED
%endif
        jmp     program_say

; Let time pass by the clock again.
; Destroys: AX
command_real_time:
%if STORY_IN_TURNS
        mov     ax, MSG_ALWAYS_IN_TURNS
%else
        mov     byte [time_is_turn_based], 0
        mov     ax, MSG_REAL_TIME
%endif
        jmp     program_say

; The same as command_run_action, for a command that was typed in the other language, as "help" in a Hungarian game.
; In:  AX = the number after it, or 0
; Destroys: all
command_run_foreign_action:
        call    foreign_word_note
        jmp     command_run_action

; Run one of the story's own commands for the selected hero: its verb alone, with no rules before or after.
; In:  AX = the number after it, or 0
; Destroys: all
command_run_action:
        mov     bp, .run
        jmp     command_run_watching_for_jump
.run:   call    selected_hero
        call    deed_begin
        call    command_number_set
        mov     ax, [command_row_value]
        mov     [doing + deed.action], ax
        mov     ax, PHASE_VERB
        call    action_events
        jmp     event_run_general
