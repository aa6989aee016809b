; Who can see and handle what. Sight stops at a ceiling: the room, or the nearest closed container.

CLOSED_MASK     equ FLAG_CONTAINER | FLAG_OPEN | FLAG_TRANSPARENT   ; of these, a closed one has the first alone

        section .vars
world_changed:  resb 1                  ; since the heroes last took note of their surroundings
light_place:    resw 1                  ; the ceiling last asked about, and whether it is lit
light_answer:   resb 1

        section .text

; Call it after any change to the tree or the flags.
world_note_change:
        mov     byte [world_changed], 1
        mov     word [light_place], NOWHERE
        mov     word [route_flooded_from], NOWHERE
        ret

; In:  BX = room or thing
; Out: AX = its ceiling, 0 if it is nowhere or hidden; CF set if AX is instead a thing that stands in several rooms
sight_ceiling:
        mov     ax, bx
        cmp     bx, FIRST_CHARACTER
        jb      .room
        push    bx
.climb: shl     bx, 1
        test    word [object_flags + bx], FLAG_HIDDEN
        jnz     .hidden
        mov     bx, [object_holders + bx]
        cmp     bx, FIRST_CHARACTER
        jae     .held
.found: xchg    ax, bx
        pop     bx
.room:  clc
        ret
.held:  cmp     bx, SEVERAL_ROOMS
        jae     .shared
        cmp     bx, FIRST_THING
        jb      .on
        shl     bx, 1
        mov     ax, [object_flags + bx]
        shr     bx, 1
        and     ax, CLOSED_MASK
        cmp     ax, FLAG_CONTAINER
        je      .found
.on:    mov     ax, bx
        jmp     .climb
.hidden:
        xor     bx, bx
        jmp     .found
.shared:
        pop     bx
        stc
        ret

; Tell whether nothing but darkness or invisibility could keep a thing from an observer.
; In:  BX = room or thing, DX = observer
; Out: CF set if so, AX = the observer's ceiling
sight_is_near:
        save    bx, cx, si
        xchg    bx, dx
        call    sight_ceiling
        xchg    bx, dx
        mov     cx, ax
        jcxz    .no
        cmp     bx, cx
        je      .yes
        call    sight_ceiling
        jc      .shared
        cmp     ax, cx
        je      .yes
.no:    clc
        jmp     .done
.shared:
        mov     bx, cx
        call    room_shares
        jmp     .done
.yes:   stc
.done:  mov     ax, cx
        restore bx, cx, si
        ret

; In:  BX = a ceiling, AX = thing that stands in several rooms
; Out: CF set if the ceiling is one of them
; Destroys: SI
room_shares:
        call    object_is_room
        jnc     .done
        word_index si, ax
        cmp     word [object_holders + si], EVERYWHERE
        je      .yes
        call    room_shared_things
.thing: cmp     [cs:si], ax
        je      .yes
        inc     si
        inc     si
        cmp     word [cs:si - 2], 0
        jne     .thing
.done:  ret
.yes:   stc
        ret

; In:  AX = a ceiling
; Out: CF set if there is light under it
sight_is_lit:
        cmp     ax, [light_place]
        je      .known
        save    bx, dx, si
        mov     [light_place], ax
        mov     bx, ax
        call    place_find_light
        sbb     bl, bl
        mov     [light_answer], bl
        restore bx, dx, si
.known: cmp     byte [light_answer], 1
        cmc
        ret

; In:  BX = a ceiling
; Out: CF set if there is light under it
; Destroys: BX, DX, SI
place_find_light:
        call    object_is_room
        jnc     thing_gives_light
        word_index si, bx
        test    word [object_flags + si], FLAG_DARK
        stc
        jz      .done
        call    room_shared_things
.next:  call    thing_gives_light
        jc      .done
.shared:
        word_index bx, [cs:si]
        jz      .done
        inc     si
        inc     si
        cmp     word [object_holders + bx], SEVERAL_ROOMS
        jne     .shared                 ; a rule has moved it
        shr     bx, 1
        jmp     .next
.done:  ret

; Tell whether a thing is lit, or has something lit in it with nothing closed between.
; In:  BX = room or thing
; Out: CF set if so
; Destroys: BX, DX
thing_gives_light:
        save    ax, si
        mov     dx, bx
.thing: word_index si, bx
        mov     ax, [object_flags + si]
        test    ax, FLAG_HIDDEN
        jnz     .skip
        test    ax, FLAG_LIT
        stc
        jnz     .done
        cmp     bx, dx
        je      .enter
        and     ax, CLOSED_MASK
        cmp     ax, FLAG_CONTAINER
        je      .skip
.enter: call    tree_next
        jmp     .moved
.skip:  call    tree_skip
.moved: jnz     .thing
        clc
.done:  restore ax, si
        ret

; In:  BX = character
; Out: CF set if he is invisible, by his own flag or by what he wears
character_is_invisible:
        push    bx
        shl     bx, 1
        test    word [object_flags + bx], FLAG_INVISIBLE
        jnz     .yes
        mov     bx, [object_children + bx]
        shl     bx, 1
        jz      .done
.thing: test    word [object_flags + bx], FLAG_CLOAKING
        jnz     .cloak
.next:  mov     bx, [object_siblings + bx]
        shl     bx, 1
        jnz     .thing
.done:  pop     bx
        ret
.cloak: test    word [object_flags + bx], FLAG_WORN
        jz      .next
.yes:   stc
        pop     bx
        ret

; Tell whether a thing is, or is borne by, someone invisible other than the observer.
; In:  BX = room or thing, DX = observer
; Out: CF set if so
sight_is_concealed:
        push    bx
.climb: cmp     bx, dx
        je      .done
        cmp     bx, FIRST_CHARACTER
        jb      .no
        cmp     bx, FIRST_THING
        jae     .holder
        call    character_is_invisible
        jc      .done
.holder:
        shl     bx, 1
        mov     bx, [object_holders + bx]
        cmp     bx, SEVERAL_ROOMS
        jb      .climb
.no:    clc
.done:  pop     bx
        ret

; In:  BX = room or thing, DX = observer
; Out: CF set if he sees it
sight_can_see:
        cmp     bx, dx
        stc
        je      .done
        push    ax
        call    sight_is_near
        jnc     .known
        call    sight_is_lit
        jnc     .known
        call    sight_is_concealed
        cmc
.known: pop     ax
.done:  ret

; Tell whether a character can name a thing and lay hands on it: by sight, or in the dark by touch.
; In:  BX = room or thing, DX = character
; Out: CF set if he can
sight_can_handle:
        save    ax, bx, cx, si
        call    sight_is_near
        jnc     .done
        call    sight_is_concealed
        cmc
        jnc     .done
        call    sight_is_lit
        jc      .done
        xchg    bx, dx
        call    object_is_within        ; what he is in
        xchg    bx, dx
        jc      .done
        call    thing_is_found_by_touch
.done:  restore ax, bx, cx, si
        ret

; In the dark one finds what one has or put down, doors, and what is everywhere, such as the ground.
; In:  BX = thing, DX = character
; Out: CF set if he finds it
; Destroys: AX, BX, CX, SI
thing_is_found_by_touch:
        mov     cx, dx
        sub     cx, FIRST_CHARACTER - 1
.climb: cmp     bx, dx
        je      .yes
        cmp     [object_droppers + bx], cl
        je      .yes
        word_index si, bx
        mov     bx, [object_holders + si]
        cmp     bx, SEVERAL_ROOMS
        ja      .yes
        je      .door
        test    bx, bx
        jnz     .climb
        ret
.door:  test    word [object_flags + si], FLAG_OPENABLE
        jnz     .yes
        ret
.yes:   stc
        ret

; Tell whether one character can call to another: he is near, or in a room that an exit leads to.
; In:  BX = who is called, DX = who calls
; Out: CF set if he can
sight_is_in_earshot:
        save    ax, bx, dx
        call    sight_is_concealed
        cmc
        jnc     .done
        call    sight_ceiling
        test    ax, ax
        jz      .done
        call    object_room
        xchg    ax, dx
        mov     bx, ax
        call    object_room
        cmp     ax, dx
        stc
        je      .done
        mov     bx, ax
        call    room_way_to
        neg     ax                      ; CF set unless it is 0
.done:  restore ax, bx, dx
        ret
