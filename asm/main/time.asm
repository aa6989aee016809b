; Game time. On each tick the timers count, and every character whose rest is over takes a step.

        section .vars
game_tick:      host_variable
time_is_paused: resb 1
time_is_turn_based: resb 1

        section .text

; Out: CF set if a tick of the clock is one of the game's
; Destroys: AL
time_passes:
        carry_if_not_zero word [orders_pending]
        jc      .done
        mov     al, [time_is_paused]
        or      al, [time_is_turn_based]
        or      al, [story_is_over]
        or      al, [resume_offered]
        carry_if_zero al
.done:  ret

; Tell the world which characters have a whim: a rule of their own, which runs when they have nothing else to do.
; Destroys: AX, BX, CX, DX, SI
whims_find:
        mov     bx, FIRST_CHARACTER
.character:
        call    rules_of
        mov     ax, EVENT_STEP
        mov     dx, ax
        call    rules_find
        jnc     .next
        call    character_give_whim
.next:  inc     bx
        cmp     bx, FIRST_THING
        jb      .character
        ret

; Play one game tick.
; Destroys: BP
game_advance:
        save    ax, bx, cx, dx, si, di
        add     word [game_tick], 1
        adc     word [game_tick + 2], 0
        call    autosave_count_tick
        jnc     .play
        or      byte [saves_wanted], WANT_AUTOSAVE
.play:
%if STORY_IN_TURNS
        call    turn_play
%else
        call    timers_tick
        call    characters_take_turns
        call    lights_tell_changes
%endif
        call    game_settle
        restore ax, bx, cx, dx, si, di
        ret

; Count a tick for every character, and let those act whose time has come.
; Destroys: all
characters_take_turns:
        mov     bx, FIRST_CHARACTER - 1
.turn:  call    turn_next
        cmp     al, TURNS_OVER
        je      .done
        cmp     byte [story_is_over], 0
        jne     .done
        cmp     al, TURN_FOR_ORDERS
        je      .orders
        call    step_by_whim
        jmp     .turn
.orders:
        push    bx
        call    step_obey
        pop     bx
        jmp     .turn
.done:  ret

; Run the rules for the end of a turn.
; In:  BX = who took it
; Destroys: AX, CX
turn_announce:
        cmp     byte [story_is_over], 0
        jne     .done
        call    deed_begin
        mov     ax, EVENT_TURN
        jmp     event_run_general
.done:  ret

; Run a character's whim, if he is on stage. It costs him no rest, so an order is taken up at once.
; In:  BX = character
; Destroys: AX, CX
step_by_whim:
        call    sight_ceiling
        test    ax, ax
        jz      .done
        call    deed_begin
        mov     ax, EVENT_BUSY
        cmp     byte [characters_busy - FIRST_CHARACTER + bx], 0
        jne     event_run_general
        mov     ax, EVENT_STEP
        call    event_run
.done:  ret
