; Carries out a deed: the reach checks, the rules before it, the verb table, the rules after it.

        section .vars
part_wanted:    resb 1                  ; 1 + the part that a rule has asked the player for
deed_is_typed:  resb 1                  ; the deed in hand is the parsed command itself, not one that a rule started

        section .text

; Out: CF set if the deed failed
action_run:
        save    ax, bx, cx, dx, si
        mov     si, action_intercept
        call    action_and_kind
        jnz     .answered
        mov     ax, PHASE_VERB
        call    action_events
        call    event_run_general
        call    result_is_failure
        jc      .done
        mov     si, action_follow_up
        call    action_and_kind
%if WITNESS_RULE_COUNT
        call    witnesses_react
%endif
        clc
        jmp     .done
.answered:                              ; a rule before the action has taken its place
        call    result_is_failure
.done:  restore ax, bx, cx, dx, si
        ret

; Offer the deed to some rules as the action that it is and then, if none answers, as each that it is a kind of.
; In:  SI = routine that runs the rules, keeps SI, and gives CX = SCRIPT_…, ZF set if it is SCRIPT_NIL
; Out: as the routine
; Destroys: AX, BX, DX
action_and_kind:
        word_index bx, [doing + deed.action]
        mov     es, [rules_segment]
        mov     ax, [es:ACTION_KINDS + bx]
        test    ax, ax
        jnz     .kind
        jmp     si
.kind:  test    ax, HAS_OWN_RULES
        jz      .broader
        push    ax
        call    si
        pop     ax
        jnz     .done
.broader:
        and     ax, ~HAS_OWN_RULES & 0FFFFh
        push    word [doing + deed.action]
        mov     [doing + deed.action], ax
        call    action_and_kind
        pop     word [doing + deed.action]
.done:  ret

; Run the rules before the deed's action, and then its replies.
; Out: CX = SCRIPT_…, ZF set if it is SCRIPT_NIL: nothing has taken the verb's place
; Destroys: AX, BX, DX
action_intercept:
        mov     ax, PHASE_BEFORE
        call    phase_run
        jnz     .done
        push    si
        call    action_reply
        pop     si
        mov     cx, SCRIPT_NIL
        jnc     .known
        mov     cx, SCRIPT_TRUE
.known: cmp     cx, SCRIPT_NIL
.done:  ret

; Run the rules after the deed's action.
; Out: CX = SCRIPT_…, ZF set if it is SCRIPT_NIL
; Destroys: AX
action_follow_up:
        mov     ax, PHASE_AFTER
        jmp     phase_run

; Run the actor's rules for being given an order.
; Out: CX = SCRIPT_…, ZF set if it is SCRIPT_NIL
; Destroys: AX, BX
order_consider:
        mov     bx, [doing + deed.actor]
        mov     ax, EVENT_ORDER
        jmp     event_run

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
        carry_if_not_zero bx
        jnc     .done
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
        xor     si, si                  ; SI = each part
.part:  mov     bx, si
        call    wanted_load
        word_index bx, si
        mov     bx, [doing + deed.thing + bx]
        test    bx, bx
        jz      .next
        cmp     byte [wanted + preference.reach], REACH_NEAR
        jne     .next
        call    is_reachable
        jc      .next
        stc
        jmp     .done
.next:  inc     si
        cmp     si, PART_COUNT
        jb      .part
        clc
.done:  restore ax, si
        ret

; Do the parsed command with each of `things`, or once if it has none. One that is refused does not stop the rest.
; Out: CF set if all failed; part_wanted
command_perform:
        save    ax, bx, cx, dx, si
        mov     byte [part_wanted], 0
        mov     byte [deed_is_typed], 1
        xor     dx, dx                  ; DX = how many have succeeded
        mov     si, things + group.members
        mov     cx, [things + group.count]      ; CX = how many are left, SI = the next
        xor     ax, ax
        jcxz    .no_thing
        lodsw
        jmp     .first
.no_thing:
        inc     cx
.first: mov     [doing + deed.thing], ax
        jmp     .do
.thing: lodsw
        mov     [doing + deed.thing], ax
        call    deed_find_unreachable   ; an earlier one may have changed what is in reach
        jnc     .do
        mov     [doing + deed.first], bx
        mov     ax, MSG_OUT_OF_REACH
        call    narrator_say
        jmp     .next
.do:    call    order_is_refused
        jc      .next
%if PILE_COUNT
        call    portion_run
%else
        call    action_run
%endif
        jc      .next
        inc     dx
.next:  cmp     word [queue_in_use], 0  ; a rule that stops his orders drops the rest of the things too
        je      .done
        cmp     byte [part_wanted], 0
        jne     .done
        loop    .thing
.done:  mov     byte [deed_is_typed], 0
%if PILE_COUNT
        call    portions_gather
%endif
        carry_if_zero dx
        restore ax, bx, cx, dx, si
        ret

; Out: CF set if the deed is someone else's order, and the actor will not do it or is too far to be told
order_is_refused:
        carry_if_not_zero word [doing + deed.commander]
        jnc     .done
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
        jc      .rules
        call    action_is_from_afar
        jnc     .too_far
        mov     byte [di + character.from_afar], 0
.rules: save    dx, si
        mov     si, order_consider
        call    action_and_kind
        restore dx, si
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
        cs lodsw
        carry_if_not_zero ax
        jnc     .done
        cmp     ax, [doing + deed.action]
        jne     .action
        stc
.done:  pop     si
        ret
