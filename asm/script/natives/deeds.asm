; Natives that read the deed in hand or start another. tools/story/natives.ts declares them and says what each does.

        section .vars
command_number: resw 1                  ; what followed the story's own command

        section .text

; Stop the rule unless someone is acting.
; Out: BX = the actor
require_actor:
        mov     bx, [doing + deed.actor]
        test    bx, bx
        jz      .fault
        ret
.fault: mov     ax, MSG_FAULT_NO_ACTOR
        jmp     script_native_fault

; Out: AX = the action, or 0
native_action:
        mov     ax, [doing + deed.action]
        ret

; Out: AX = the direction, or 0
native_direction:
        mov     al, [doing + deed.direction]
        cbw
        ret

; In:  BX = direction
native_set_direction:
        mov     [doing + deed.direction], bl
        ret

; Out: AX = the number, or 0
native_command_number:
        mov     ax, [command_number]
        ret

; In:  AX = the number that followed the story's own command, or 0
command_number_set:
        mov     [command_number], ax
        ret

; Out: AX = the actor, or 0
native_current_actor:
        mov     ax, [doing + deed.actor]
        ret

; Out: AX = who gave the order, or 0
native_commander:
        mov     ax, [doing + deed.commander]
        ret

; In:  BX = character, or 0
; Destroys: DI
native_set_commander:
        call    require_character_or_nobody
        mov     [doing + deed.commander], bx
        ret

; In:  BX = character
; Destroys: DI
native_set_actor:
        call    require_character
        mov     [doing + deed.actor], bx
        ret

; In:  BX = action; DX, CX, AX = thing, target, tool
; Out: CF set if it succeeded
; Destroys: all
native_perform:
        push    bx
        call    require_actor
        pop     bx
        mov     si, deed_perform
        jmp     nest_untyped

; In:  BX = character, DX = action; CX, AX = thing, target
; Out: CF set if it succeeded
; Destroys: all
native_act:
        call    require_character
        mov     si, deed_act
        jmp     nest_untyped

; In:  BX = character, DX = action, CX = direction
; Out: CF set if it succeeded
; Destroys: all
native_act_toward:
        call    require_character
        mov     si, deed_act_toward
        jmp     nest_untyped

; In:  BX = character
; Destroys: all
native_announce_entry:
        call    require_character
        mov     si, deed_enter
        jmp     nest_untyped

; Run a routine, such as deed_perform, as a deed of its own, which cannot ask the player anything.
; In:  SI = routine
; Out: its CF
; Destroys: AX, and whatever the routine does
nest_untyped:
        push    word [deed_is_typed]    ; only its low byte is put back
        mov     byte [deed_is_typed], 0
        call    deed_nest
        pop     ax
        mov     [deed_is_typed], al
        ret

; In:  BX = character, DX = action, CX = direction
; Out: CF set if it succeeded
; Destroys: AX, BX, CX, DX
deed_act_toward:
        call    deed_change_actor
        mov     [doing + deed.direction], cl
        mov     bx, dx
        xor     dx, dx
        xor     cx, cx
        xor     ax, ax
        jmp     deed_perform

; In:  BX = character, DX = action; CX, AX = thing, target
; Out: CF set if it succeeded
; Destroys: AX, BX, CX, DX
deed_act:
        call    deed_change_actor
        mov     bx, dx
        mov     dx, cx
        mov     cx, ax
        xor     ax, ax
        jmp     deed_perform

; Start a deed afresh. An order stays one while it is the same character's.
; In:  BX = actor
deed_change_actor:
        cmp     bx, [doing + deed.actor]
        jne     deed_begin
        push    word [doing + deed.commander]
        call    deed_begin
        pop     word [doing + deed.commander]
        ret

; In:  BX = action; DX, CX, AX = thing, target, tool
; Out: CF set if they are in reach and it succeeded
; Destroys: BX
deed_perform:
        mov     [doing + deed.action], bx
        mov     [doing + deed.thing], dx
        mov     [doing + deed.target], cx
        mov     [doing + deed.tool], ax
        call    deed_find_unreachable
        jc      .failed
        call    action_run
.failed:
        cmc                             ; both have set CF for a failure
        ret

; In:  BX = character
; Out: CF set if the rules before the action let him go on
; Destroys: AX, CX
deed_allows:
        mov     [doing + deed.actor], bx
        mov     word [doing + deed.commander], 0
        mov     ax, PHASE_BEFORE
        call    phase_run
        carry_if z
        ret

; In:  BX = character
; Destroys: AX, BX, CX
deed_enter:
        mov     [doing + deed.actor], bx
        call    object_room
        mov     [doing + deed.thing], ax
        mov     bx, ax
        test    bx, bx
        mov     ax, EVENT_ENTER
        jnz     event_run
        ret

; In:  BX = part + 1
; Out: CF clear
; Destroys: BX, DX
native_ask_for:
        cmp     byte [deed_is_typed], 0
        je      .done
        mov     dx, bx
        dec     bx
        call    part_set
        jz      .done
        mov     [part_wanted], dl
.done:  clc
        ret

; In:  BX = character
; Out: CF set if the typed command went on to say what he is to do, and that is now his order
; Destroys: AX, BX, DX, SI, DI
native_hand_over:
        call    require_character
        cmp     byte [speech_kind], SPEECH_ORDER
        je      order_pass_on
        carry_if_not_zero byte [deed_is_typed]
        jc      order_pass_on
        ret
