; Carries out a deed: the reach checks, the rules before it, the verb table, the rules after it.

        section .vars
part_wanted:    resb 1                  ; 1 + the part that a rule has asked the player for
deed_is_typed:  resb 1                  ; the deed in hand is the parsed command itself, not one that a rule started

        section .text

; Out: CF set if the deed failed
action_run:
        save    ax, bx, cx, dx, si
        mov     ax, PHASE_BEFORE
        call    phase_run
        jnz     .result
        call    action_reply
        cmc
        jnc     .done
        mov     ax, PHASE_VERB
        call    action_events
        call    event_run_general
        call    result_is_failure
        jc      .done
        mov     ax, PHASE_AFTER
        call    phase_run
        mov     cx, SCRIPT_NIL
.result:
        call    result_is_failure
.done:  restore ax, bx, cx, dx, si
        ret

; Say what the tables have for this action on its thing or, if it has none, in this room.
; Out: CF set if they have something
; Destroys: AX, BX, CX, DX, SI
action_reply:
        mov     bx, [doing + deed.thing]
        test    bx, bx
        jnz     .find
        mov     bx, [doing + deed.actor]
        call    object_room
        mov     bx, ax
        test    bx, bx
        jz      .done
.find:  call    rules_of
        mov     ax, PHASE_REPLY
        call    action_events
        call    rules_find
        jnc     .done
        mov     ax, cx
        call    narrator_say
        stc
.done:  ret

; Out: CF set if one of the deed's things is out of the reach that the action wants, and BX = that one
deed_find_unreachable:
        save    ax, si
        xor     si, si
.part:  mov     bx, si
        call    wanted_load
        word_index bx, si
        mov     bx, [doing + deed.thing + bx]
        test    bx, bx
        jz      .next
        cmp     byte [wanted + preference.reach], REACH_NEAR
        jne     .next
        call    is_reachable
        cmc
        jc      .done
.next:  inc     si
        cmp     si, PART_COUNT
        jb      .part
.done:  restore ax, si
        ret

; Do the parsed command with each of `things`, or once if it has none. One that is refused does not stop the rest.
; Out: CF set if all failed; part_wanted
command_perform:
        save    ax, bx, cx, dx, si
        mov     byte [part_wanted], 0
        mov     byte [deed_is_typed], 1
        mov     si, things
        lodsw
        mov     cx, ax
        xor     dx, dx                  ; DX = how many succeeded
        test    cx, cx
        jnz     .first
        mov     [si], cx
        inc     cx
        jmp     .first
.thing: lodsw
        mov     [doing + deed.thing], ax
        call    deed_find_unreachable   ; an earlier one may have changed what is in reach
        jnc     .do
        mov     [doing + deed.first], bx
        mov     ax, MSG_OUT_OF_REACH
        call    narrator_say
        jmp     .next
.first: lodsw
        mov     [doing + deed.thing], ax
.do:    call    order_is_refused
        jc      .next
        call    action_run
        cmc
        adc     dx, 0
.next:  cmp     word [queue_in_use], 0  ; a rule that stops his orders drops the rest of the things too
        je      .done
        cmp     byte [part_wanted], 0
        loope   .thing
.done:  mov     byte [deed_is_typed], 0
        cmp     dx, 1
        restore ax, bx, cx, dx, si
        ret

; Out: CF set if the deed is someone else's order, and the actor will not do it or is too far to be told
order_is_refused:
        cmp     word [doing + deed.commander], 0
        je      .done
        save    ax, bx, cx, di
        mov     bx, [doing + deed.actor]
        call    character_record
        cmp     byte [di + character.from_afar], 0
        je      .rules
        mov     bx, [doing + deed.thing]
        push    dx
        mov     dx, [doing + deed.commander]
        call    is_between              ; the door that he is called through
        pop     dx
        mov     bx, [doing + deed.actor]
        jc      .rules
        call    action_is_from_afar
        jnc     .too_far
        mov     byte [di + character.from_afar], 0
.rules: mov     ax, EVENT_ORDER
        call    event_run
        call    result_is_failure
        jmp     .known
.too_far:
        mov     bx, [doing + deed.commander]
        mov     ax, MSG_ORDERED_FROM_AFAR
        mov     cx, audience_character
        call    narrator_tell_at
        stc
.known: restore ax, bx, cx, di
.done:  ret

; Out: CF set if the deed's action can be ordered from the next room
; Destroys: AX
action_is_from_afar:
        push    si
        mov     si, actions_from_afar
.action:
        cs lodsb
        cmp     al, [doing + deed.action]
        stc
        je      .done
        test    al, al
        jnz     .action
.done:  pop     si
        ret
