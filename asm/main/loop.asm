; The two main loops: the screen's, in real time, and the stream's, which steps the clock without waiting.

MAIN_PARAGRAPHS equ FAR_STATE_PARAGRAPHS + 1 + SCREEN_PARAGRAPHS + SAVES_PARAGRAPHS

        section .text

; Start a game and play it until the player leaves. Does not return.
main:
        call    world_start
        call    variation_start
        test    byte [switches], SWITCH_STREAM
        jnz     stream_loop
        call    clock_start
        mov     bx, SAVES_PARAGRAPHS
        call    screen_start
        mov     ax, FIRST_WINDOW_COUNT
        call    windows_set_layout
        call    completion_start
        call    game_start
        call    disk_watch
.show:  call    screen_update
        jc      .show
        call    clock_begin_game
        call    pages_await_interrupt
        call    data_file_finish        ; while the player reads
        jmp     screen_loop

; Out: AX = the seed: the one given, a fixed one for a stream, or else the time of day
; Destroys: CX, DX
seed_choose:
        mov     ax, [switch_seed]
        test    byte [switches], SWITCH_SEED
        jnz     .done
        mov     ax, DEFAULT_SEED
        test    byte [switches], SWITCH_STREAM
        jnz     .done
        mov     ah, DOS_GET_TIME
        int     21h
        mov     ax, dx
        add     ax, cx
.done:  ret

; Does not return.
screen_loop:
        cmp     byte [quit_key_pressed], 0
        je      .files
        call    key_quit_forget
        call    command_quit
        call    game_settle
.files: cmp     byte [host_wants_files], 0
        je      .clock
        call    files_keep
.clock: call    clock_take_tick
        jnc     .keys
        call    time_passes
        jnc     screen_loop
        call    game_advance
        call    screen_update           ; a machine that has fallen behind still shows text and takes keys
        call    input_poll
        jc      .line
        jmp     screen_loop
.keys:  call    input_poll
        jnc     .draw
.line:  call    line_take
%if STORY_IN_TURNS
        call    turns_play_out
%endif
        jmp     screen_loop
.draw:  call    screen_update
        jc      screen_loop
        cmp     byte [quit_key_pressed], 0
        jne     screen_loop
        cmp     byte [transcript_state], TRANSCRIPT_OFF
        je      .wait
        call    transcript_settle       ; the game's clock may be standing
        call    screen_update           ; if that had something to say
        jc      screen_loop
.wait:  cmp     byte [host_question], 0 ; last, since anything else may write over the answer
        je      .halt
        call    host_question_answer
.halt:  call    pages_await_interrupt
        jmp     screen_loop

; After each line the clock runs until no hero has orders left. Does not return.
stream_loop:
        mov     bx, SAVES_PARAGRAPHS
        call    pages_start
        call    game_start
        call    disk_watch
.line:  call    pages_print_selected
        call    stream_read_line
        jc      command_quit
        call    data_file_finish
        call    line_take
        mov     cx, MAX_RUN_ON_TICKS
.tick:  cmp     word [orders_pending], 0
        je      .line
        call    pages_print_selected
        call    game_advance
        loop    .tick
        jmp     .line
