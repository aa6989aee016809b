; Game time. On each tick the timers count, and every character whose rest is over takes a step.

        section .vars
has_whims:      guarded resw CHARACTER_COUNT    ; not 0 if he has a rule of his own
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

; Fill has_whims.
; Destroys: AX, BX, CX, DX, SI
whims_find:
        mov     bx, FIRST_CHARACTER
.character:
        call    rules_of
        mov     ax, EVENT_STEP
        mov     dx, ax
        call    rules_find
        sbb     ax, ax
        word_index si, bx
        mov     [has_whims - 2 * FIRST_CHARACTER + si], ax
        inc     bx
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
        call    timers_tick
        mov     si, has_whims
        mov     di, characters
        mov     cx, CHARACTER_COUNT
.character:
        lodsw
        or      al, [di + character.rest]
        or      al, [di + character.queue_length]
        or      ax, [di + character.goal]
        jnz     .busy
.next:  add     di, character_size
        loop    .character
.done:  call    game_settle
        restore ax, bx, cx, dx, si, di
        ret
.busy:  call    character_count_tick
        jnc     .next
        cmp     byte [story_is_over], 0
        jne     .done
        mov     bx, FIRST_THING
        sub     bx, cx
        save    cx, si, di
        call    ax
        restore cx, si, di
        jmp     .next

; Count a tick off a character's rest, or else off the time until his own rule runs.
; In:  DI = his record, SI = past his word in has_whims
; Out: CF set if he takes a step, and AX = its routine
character_count_tick:
        cmp     byte [di + character.rest], 1
        jb      .rested
        dec     byte [di + character.rest]
        jnz     .done
.rested:
        mov     ax, step_obey
        cmp     word [di + character.goal], NOWHERE
        jne     .step
        cmp     byte [di + character.queue_length], 0
        je      .idle
        cmp     byte [di + character.question], QUESTION_NONE
        je      .step
.idle:  cmp     word [si - 2], 0
        je      .done
        dec     byte [di + character.whim]
        jnz     .done
        mov     ax, step_by_whim
.step:  stc
.done:  ret

; Run a character's own rule, if he is on stage. It costs him no rest, so an order is taken up at once.
; In:  BX = character, DI = his record
; Destroys: AX, CX
step_by_whim:
        mov     al, [di + character.pace]
        mov     [di + character.whim], al
        call    sight_ceiling
        test    ax, ax
        jz      .done
        call    deed_begin
        mov     ax, EVENT_STEP
        call    event_run
.done:  ret
