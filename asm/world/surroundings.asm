; Everything around a character, and the heroes' shared memory of where things were.

        section .text

; Call a routine for everything near a character that is neither hidden nor on someone invisible, light or no light.
; In:  AX = his ceiling, BP = the one invisible character to take in, or 0;
;      CX = routine, which gets BX = thing, SI = its word index and DI as it is here, and may destroy AX and SI
surroundings_each:
        save    ax, bx, dx, si
        mov     bx, ax
        mov     dx, ax
        call    tree_next
        call    surroundings_from
        mov     bx, dx
        call    object_is_room
        jnc     .done
        call    room_shared_things
        mov     ax, SEVERAL_ROOMS
        call    surroundings_shared
        mov     si, everywhere_things
        mov     ax, EVERYWHERE
        call    surroundings_shared
.done:  restore ax, bx, dx, si
        ret

; The same for a list of things that stand in several rooms, unless a rule has moved them.
; In:  CS:SI = the list, AX = the holder that they have until then; BP, CX, DI as for surroundings_each
; Destroys: BX, DX, SI
surroundings_shared:
        mov     dx, [cs:si]
        word_index bx, dx
        jz      .done
        inc     si
        inc     si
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
        cmp     bx, FIRST_THING
        jb      .character
.visit: call    cx
        word_index si, bx
        cmp     word [object_children + si], 0
        jne     .inside
.skip:  cmp     bx, dx
        je      .done
        mov     bx, [object_siblings + si]
        test    bx, bx
        jnz     .thing
        mov     bx, [object_holders + si]
        word_index si, bx
        jmp     .skip
.inside:
        mov     ax, [object_flags + si]
        and     ax, CLOSED_MASK
        cmp     ax, FLAG_CONTAINER
        je      .skip
        mov     bx, [object_children + si]
        jmp     .thing
.character:
        cmp     bx, bp
        je      .visit
        call    character_is_invisible
        jnc     .visit
        jmp     .skip
.done:  ret

; If the world has changed, note the rooms that the heroes are in and the things that they see there.
; Out: CF set if it had
heroes_take_note:
        shr     byte [world_changed], 1 ; clears it, and CF says whether it was set
        jnc     .done
        save    ax, bx, cx, dx, si, di, bp
        mov     bx, FIRST_CHARACTER
        xor     dx, dx                  ; DX = the last ceiling looked at; a party shares one
.hero:  word_index si, bx
        cmp     dx, [object_holders + si]
        je      .next
        call    hero_take_note
.next:  inc     bx
        cmp     bx, FIRST_CHARACTER + HERO_COUNT
        jb      .hero
        restore ax, bx, cx, dx, si, di, bp
        stc
.done:  ret

; In:  BX = hero, DX = the last ceiling looked at, or 0
; Out: DX = his, if he is in a room
; Destroys: AX, CX, SI, DI, BP
hero_take_note:
        call    object_room
        mov     di, ax
        word_index si, ax
        jz      .done
        test    word [object_flags + si], FLAG_KNOWN
        jnz     .look
        or      word [object_flags + si], FLAG_KNOWN
        touch   object_flags + si
.look:  call    sight_ceiling
        cmp     ax, dx
        je      .done
        mov     dx, ax
        call    sight_is_lit
        jnc     .done
        mov     cx, note_sighting
        xor     bp, bp
        jmp     surroundings_each
.done:  ret

; In:  SI = a thing's word index, DI = room
note_sighting:
        cmp     [object_last_seen + si], di
        jne     .moved
        ret
.moved: mov     [object_last_seen + si], di
        touch   object_last_seen + si
        ret

; In:  BX = room or thing
; Out: AX = the room where a hero last saw it, or 0; a room is its own place
object_place_seen:
        mov     ax, bx
        cmp     bx, FIRST_CHARACTER
        jb      .done
        shl     bx, 1
        mov     bx, [object_last_seen + bx]
        xchg    ax, bx
.done:  ret

; In:  BX = hero
; Out: CF set if he has not had his room described yet
; Destroys: AX
hero_is_newcomer:
        push    si
        call    object_room
        word_index si, ax
        call    hero_bit
        and     ax, [object_last_seen + si]
        cmp     ax, 1                   ; CF set if his bit is clear
        pop     si
        ret

; In:  BX = hero
; Out: AX = his bit
hero_bit:
        push    cx
        lea     cx, [bx - FIRST_CHARACTER]
        mov     ax, 1
        shl     ax, cl
        pop     cx
        ret

; Note that a hero has had his room described.
; In:  BX = character
; Out: CF set if he is a hero and it was the first time
hero_visit_room:
        call    object_is_hero
        jnc     .done
        save    ax, dx
        call    hero_bit
        xchg    dx, ax
        call    object_room
        call    room_note_visit
        restore ax, dx
.done:  ret

; In:  BX = room
; Out: CF set if some hero has had it described
room_is_visited:
        push    si
        word_index si, bx
        mov     si, [object_last_seen + si]
        neg     si
        pop     si
        ret

; In:  AX = room, DX = the bits of heroes who have had it described, not 0
; Out: CF set if it was the first time for all of them
room_note_visit:
.probe: nop                             ; for coverage: AX = room
        push    si
        word_index si, ax
        test    [object_last_seen + si], dx
        pushf
        or      [object_last_seen + si], dx
        touch   object_last_seen + si
        popf
        pop     si
        jnz     .done
        stc
.done:  ret
