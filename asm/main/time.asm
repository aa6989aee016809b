; Game time. On each tick the timers count, and every character whose rest is over takes a step.

        section .vars
game_tick:      resd 1                  ; the host reads it too
time_is_paused: resb 1
time_is_turn_based: resb 1

        section .text

; Out: CF set if a tick of the clock is one of the game's
; Destroys: AL
time_passes:
        cmp     word [orders_pending], 1
        cmc
        jc      .done
        mov     al, [time_is_paused]
        or      al, [time_is_turn_based]
        or      al, [story_is_over]
        or      al, [resume_offered]
        cmp     al, 1
.done:  ret

; Play one game tick.
; Destroys: BP
game_advance:
        save    ax, bx, cx, dx, si, di
        add     word [game_tick], 1
        adc     word [game_tick + 2], 0
        call    autosave_count_tick
        call    timers_tick
        mov     bx, FIRST_CHARACTER
        mov     di, characters
.character:
        cmp     byte [di + character.rest], 1
        jb      .rested
        dec     byte [di + character.rest]
        jnz     .next
.rested:
        cmp     word [di + character.goal], NOWHERE
        jne     .step
        cmp     byte [di + character.queue_length], 0
        je      .idle
        cmp     byte [di + character.question], QUESTION_NONE
        jne     .idle
.step:  mov     si, step_obey
        jmp     .act
.idle:  dec     byte [di + character.whim]
        jnz     .next
        mov     si, step_by_whim
.act:   cmp     byte [story_is_over], 0
        jne     .done
        save    bx, di
        call    si
        restore bx, di
.next:  inc     bx
        add     di, character_size
        cmp     bx, FIRST_THING
        jb      .character
.done:  call    game_settle
        restore ax, bx, cx, dx, si, di
        ret

; Run a character's own rule, if he has one and is on stage. It costs him no rest, so an order is taken up at once.
; In:  BX = character, DI = his record
; Destroys: AX, CX, DX, SI
step_by_whim:
        mov     al, [di + character.pace]
        mov     [di + character.whim], al
        call    rules_of
        mov     ax, EVENT_STEP
        mov     dx, ax
        call    rules_find
        jnc     .done
        call    sight_ceiling
        test    ax, ax
        jz      .done
        call    deed_begin
        mov     ax, EVENT_STEP
        call    event_run
.done:  ret
