; Natives about rooms, things and exits that are not engine routines as they stand. tools/story/natives.ts declares
; them and says what each does. Arguments come in BX, DX, CX and AX; the result goes in AX or CF.

        section .text

; In:  BX = handle
; Out: AX = its description, or 0
; Destroys: SI
native_text_of:
        call    object_record_shown
        mov     ax, [es:si + object.text]
        ret

; In:  BX = thing
; Out: AX = what unlocks it, or 0
; Destroys: SI
native_key_of:
        call    object_record
        mov     ax, [es:si + object.key]
        ret

; In:  BX = handle
; Out: AX = its weight limit
; Destroys: SI
native_capacity_of:
        call    object_record
        mov     al, [es:si + object.capacity]
        xor     ah, ah
        ret

; In:  BX = holder, DX = thing
; Out: CF set if the thing is in it, at any depth
; Destroys: BX, DX
native_contains:
        xchg    bx, dx
        jmp     object_is_within

; In:  BX = character, DX = handle
; Out: CF set if he sees it
; Destroys: BX, DX
native_can_see:
        xchg    bx, dx
        jmp     sight_can_see

; In:  BX = character, DX = handle
; Out: CF set if he can handle it
; Destroys: BX, DX
native_can_reach:
        xchg    bx, dx
        jmp     sight_can_handle

; In:  BX = handle
; Out: CF set if there is light where it is
; Destroys: AX
native_has_light:
        call    sight_ceiling
        test    ax, ax
        jnz     sight_is_lit
        ret

; In:  BX = character, DX = handle
; Out: AX = a closed container that has the one in it and not the other, or 0
; Destroys: BX, CX, DX, SI
native_barrier:
        call    closed_holder_apart
        test    ax, ax
        jnz     .done
        xchg    bx, dx
        call    closed_holder_apart
.done:  ret

; In:  BX = handle, DX = another
; Out: AX = a closed container that has the first in it and neither is nor has the second, or 0
; Destroys: CX, SI
closed_holder_apart:
        push    bx
.climb:
%if HAS_PARTS
        word_index si, bx
        call    index_is_part
        jnc     .holder
        mov     bx, [object_holders + si]       ; a part is outside its whole
        jmp     .climb
.holder:
%endif
        call    object_holder
        mov     bx, ax
        cmp     bx, FIRST_CHARACTER
        jb      .none
        word_index si, bx
        mov     cx, [object_flags + si]
        and     cx, FLAG_CONTAINER | FLAG_OPEN
        cmp     cx, FLAG_CONTAINER
        jne     .climb
        cmp     bx, dx
        je      .none
        xchg    bx, dx
        call    object_is_within
        xchg    bx, dx
        jnc     .done
.none:  xor     ax, ax
.done:  pop     bx
        ret

; In:  BX = holder, DI = the last one, 0 at first
; Out: AX = the next thing directly in it, or 0
; Destroys: SI
native_contents:
        test    di, di
        jz      tree_next_child
        word_index si, di
        cmp     [object_holders + si], bx
        je      tree_next_child
        jmp     loop_has_lost_its_place

; Stop a rule that has moved away the thing that its loop was to go on from.
loop_has_lost_its_place:
        mov     ax, MSG_FAULT_NEXT_MOVED
        jmp     script_native_fault

; In:  BX = holder, DI = the last one, 0 at first
; Out: AX = the next surface or open container in it that has something on show, or 0
; Destroys: BX, DX, SI
native_displays:
        mov     dx, bx                  ; DX = the holder, BX = each thing in it, at any depth
        test    di, di
        jz      .enter
        mov     bx, di
        call    object_is_within
        jnc     loop_has_lost_its_place
.enter: call    tree_next
.thing: jz      .done
        word_index si, bx
        cmp     word [object_children + si], 0
        je      .skip
        cmp     bx, FIRST_THING
        jb      .skip
        mov     ax, [object_flags + si]
        test    ax, FLAG_HIDDEN
        jnz     .skip
        and     ax, CLOSED_MASK
        cmp     ax, FLAG_CONTAINER
        jne     .done
.skip:  call    tree_skip
        jmp     .thing
.done:  mov     ax, bx
        ret

; In:  BX = room, DX = direction
; Out: AX = the room that way, or 0
; Destroys: SI
native_exit_to:
        xor     ax, ax
        call    exit_find
        jnc     .done
        mov     ax, [es:si + exit.to]
.done:  ret

; In:  BX = room, DX = direction
; Out: AX = the door that way, or 0
; Destroys: SI
native_exit_door:
        call    native_exit_to
        test    ax, ax
        jz      .done
        mov     ax, [es:si + exit.door]
.done:  ret

; In:  BX = room, DX = direction
; Out: AX = the text of a blocked exit that way, or 0
; Destroys: SI
native_exit_refusal:
        xor     ax, ax
        call    exit_find
        jnc     .done
        cmp     [es:si + exit.to], ax
        jne     .done
        mov     ax, [es:si + exit.door]
.done:  ret

; In:  BX = room, DI = the last direction, 0 at first
; Out: AX = the next that leads somewhere, or 0
; Destroys: DX, SI
native_exits:
        mov     dx, di
.way:   inc     dx
        xor     ax, ax
        cmp     dx, DIRECTION_COUNT
        ja      .done
        call    native_exit_to
        test    ax, ax
        jz      .way
        mov     ax, dx
.done:  ret
