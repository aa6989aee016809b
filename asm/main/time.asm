; Game time. On each tick the timers count, and every character whose rest is over takes a step.

        section .vars
has_whims:      guarded resb CHARACTER_COUNT    ; WHIMSICAL if he has a rule of his own, else 0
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
        sbb     al, al
        and     al, WHIMSICAL
        mov     [has_whims - FIRST_CHARACTER + bx], al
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
        mov     di, stirred
        mov     cx, CHARACTER_COUNT
.search:
        push    ds
        pop     es
.next:  xor     al, al
        repe scasb
        je      .done
        cmp     byte [di - 1], WHIMSICAL
        jne     .stirred
        mov     bx, CHARACTER_COUNT - 1
        sub     bx, cx
        dec     byte [characters_whim + bx]
        jnz     .next
        mov     ax, step_by_whim
        jmp     .step
.stirred:
        stirred_record si
        call    character_count_tick
        jnc     .next
.step:  cmp     byte [story_is_over], 0
        jne     .done
        mov     bx, FIRST_THING - 1
        sub     bx, cx
        save    cx, di
        mov     di, si                  ; his record, for step_obey
        call    ax
        restore cx, di
        jmp     .search
.done:  call    game_settle
        restore ax, bx, cx, dx, si, di
        ret

; Count a tick off a character's rest, or else off the time until his own rule runs.
; In:  SI = his record, DI = past his byte in `stirred`
; Out: CF set if he takes a step, and AX = its routine
; Destroys: BX
character_count_tick:
        cmp     byte [si + character.rest], 1
        jb      .rested
        dec     byte [si + character.rest]
        jnz     .done
.rested:
        mov     ax, step_obey
        cmp     word [si + character.goal], NOWHERE
        jne     .step
        mov     al, [di - 1 + has_whims - stirred]
        cmp     byte [si + character.queue_length], 0
        je      .settles
        cmp     byte [si + character.question], QUESTION_NONE
        jne     .idle                   ; he stays stirred while a question holds his orders up
        mov     ax, step_obey
        jmp     .step
.settles:
        mov     [di - 1], al
.idle:  test    al, al
        jz      .done
        mov     bx, di
        sub     bx, stirred + 1
        dec     byte [characters_whim + bx]
        jnz     .done
        mov     ax, step_by_whim
.step:  stc
.done:  ret

; Run a character's own rule, if he is on stage. It costs him no rest, so an order is taken up at once.
; In:  BX = character
; Destroys: AX, CX
step_by_whim:
        mov     al, [characters_pace - FIRST_CHARACTER + bx]
        mov     [characters_whim - FIRST_CHARACTER + bx], al
        call    sight_ceiling
        test    ax, ax
        jz      .done
        call    deed_begin
        mov     ax, EVENT_STEP
        call    event_run
.done:  ret
