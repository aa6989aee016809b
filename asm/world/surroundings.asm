; Goes through everything around a character.

        section .text

; Call a routine for everything near a character that is neither hidden nor on someone invisible, light or no light.
; In:  AX = his ceiling, BP = the one invisible character to take in, or 0;
;      CX = routine, which gets BX = thing, SI = its word index and DI as it is here, and may destroy AX and SI
surroundings_each:
        save    ax, bx, dx, si
        mov     bx, ax
        mov     dx, ax
        call    tree_next               ; BX = the first thing under the ceiling
        call    surroundings_from
        mov     bx, dx
        call    object_is_room
        jnc     .done
        call    room_shared_things
        mov     ax, SEVERAL_ROOMS
        call    surroundings_shared
        call    everywhere_things
        mov     ax, EVERYWHERE
        call    surroundings_shared
.done:  restore ax, bx, dx, si
        ret

; The same for a list of things that stand in several rooms, unless a rule has moved them.
; In:  SI = the list, in the travel table; AX = the holder that they have until then; BP, CX, DI as for surroundings_each
; Destroys: BX, DX, SI
surroundings_shared:
        mov     es, [travel_segment]
        mov     dx, [es:si]             ; DX = the next of the list
        word_index bx, dx
        jz      .done
        add     si, 2
        cmp     [object_holders + bx], ax
        jne     surroundings_shared
        save    ax, si
        mov     bx, dx
        call    surroundings_from
        restore ax, si
        jmp     surroundings_shared
.done:  ret

; The same for one tree. It walks as tree_next does, but by itself, since this is done after every change.
; In:  BX = the first thing or 0, DX = the tree's root; BP, CX, DI as for surroundings_each
; Destroys: AX, BX, SI
surroundings_from:
        test    bx, bx
        jz      .done
.thing: word_index si, bx
        test    word [object_flags + si], FLAG_HIDDEN
        jnz     .skip
%if HAS_PARTS
        call    is_shut_away
        jc      .skip
%endif
        cmp     bx, FIRST_THING
        jb      .character
.visit: call    cx
        word_index si, bx
        cmp     word [object_children + si], 0
        jne     .inside
.skip:  cmp     bx, dx                  ; on to the next sibling, or up, until the root
        je      .done
        mov     bx, [object_siblings + si]
        test    bx, bx
        jnz     .thing
        mov     bx, [object_holders + si]
        word_index si, bx
        jmp     .skip
.inside:
%if !HAS_PARTS
        mov     ax, [object_flags + si] ; down into it, unless it is closed
        and     ax, CLOSED_MASK
        cmp     ax, FLAG_CONTAINER
        je      .skip
%endif
        mov     bx, [object_children + si]
        jmp     .thing
.character:
        cmp     bx, bp
        je      .visit
        call    character_is_invisible
        jnc     .visit
        jmp     .skip
.done:  ret

%if HAS_PARTS
; A closed container's parts show, so each thing in it has to be looked at.
; In:  SI = a thing's word index, DX = the root of the tree that is being walked
; Out: CF set if the thing is closed in, where the walker is not
is_shut_away:
        cmp     [object_holders + si], dx
        jne     index_is_shut_in
        carry_if_among word [object_holders + si], FIRST_THING, OBJECT_COUNT - FIRST_THING
        jnc     .done
        push    si
        word_index si, dx
        cmp     word [object_holders + si], SEVERAL_ROOMS
        pop     si
        jae     index_is_shut_in        ; the root is a door or the like, not his ceiling
        clc
.done:  ret
%endif
