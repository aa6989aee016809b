; Time in a story that goes by turns. A turn is one step of whatever the player has ordered; only if such a step was
; taken do the other characters, the timers and the rules of a turn have theirs. The clock only counts the time played.

        section .vars
turn_is_obeying: resb 1                 ; the player's orders are being carried out
turn_taken_by:  resw 1                  ; who has taken a step for the player in this turn, or 0

        section .text

; Play turns until the player's orders are done, with no wait between them.
; Destroys: all
turns_play_out:
        mov     cx, MAX_RUN_ON_TICKS
.turn:  cmp     word [orders_pending], 0
        je      .done
        push    cx
        call    turn_play
        call    game_settle
        pop     cx
        loop    .turn
.done:  ret

; Destroys: all
turn_play:
        cmp     word [orders_pending], 0
        je      .done
        mov     al, 1
        call    timers_set_lag
        call    turn_obey
        cmp     word [turn_taken_by], 0
        je      .over                   ; it was not understood, or was a command to the program
        push    word [turn_taken_by]
        call    characters_take_turns
        pop     bx
        cmp     byte [story_is_over], 0
        jne     .over
        mov     al, 0
        call    timers_set_lag
        push    bx
        xor     bx, bx
        call    deed_begin
        pop     bx
        call    timers_tick
        call    turn_announce
.over:  mov     al, 0
        call    timers_set_lag
        jmp     lights_tell_changes
.done:  ret

; Let everyone who has the player's orders take a step.
; Out: turn_taken_by
; Destroys: all
turn_obey:
        mov     word [turn_taken_by], 0
        mov     byte [turn_is_obeying], 1
        mov     bx, FIRST_CHARACTER
.character:
        cmp     byte [story_is_over], 0
        jne     .done
        call    character_serves_player
        jnc     .next
        push    bx
        call    step_obey
        pop     bx
.next:  inc     bx
        cmp     bx, FIRST_THING
        jb      .character
.done:  mov     byte [turn_is_obeying], 0
        ret

; Count a step for the player as the turn's. Whoever took it rests through what is left of the turn.
; In:  BX = character, DI = his record
; Destroys: AX
turn_note_step:
        cmp     byte [turn_is_obeying], 0
        je      .done
        call    character_rest_longer
        cmp     word [turn_taken_by], 0
        jne     .done
        mov     ax, [di + character.commander]
        test    ax, ax
        jnz     .note
        mov     ax, bx
.note:  mov     [turn_taken_by], ax
.done:  ret
