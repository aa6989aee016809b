; Who can see and handle what. Sight stops at a ceiling: the nearest closed container that a thing is in, or else its
; room. Two things are near each other if they have the same ceiling.

; Of these flags, a container that shuts sight in has FLAG_CONTAINER alone.
CLOSED_MASK     equ FLAG_CONTAINER | FLAG_OPEN | FLAG_TRANSPARENT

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
        push    si
        mov     ax, bx                  ; AX = the thing, then each of its holders in turn
        cmp     ax, FIRST_CHARACTER
        jb      .found
        word_index si, ax
.climb: test    word [object_flags + si], FLAG_HIDDEN
        jnz     .hidden
%if HAS_PARTS
        call    index_is_part
        jnc     .outward
        mov     ax, [object_holders + si]       ; a part is outside its whole
        word_index si, ax
        jmp     .climb
.outward:
%endif
        mov     si, [object_holders + si]
        cmp     si, SEVERAL_ROOMS
        jae     .shared
        mov     ax, si
        cmp     ax, FIRST_CHARACTER
        jb      .found                  ; a room, or nowhere
        word_index si, si
        cmp     ax, FIRST_THING
        jb      .climb                  ; a character shuts nothing in
        push    ax
        mov     ax, [object_flags + si]
        and     ax, CLOSED_MASK
        cmp     ax, FLAG_CONTAINER
        pop     ax
        jne     .climb
.found: clc
        pop     si
        ret
.hidden:
        xor     ax, ax
        jmp     .found
.shared:
        stc
        pop     si
        ret

%if HAS_PARTS
; In:  SI = a thing's word index
; Out: CF set if it is a part of a thing or a character
index_is_part:
        carry_if_among word [object_holders + si], FIRST_CHARACTER, OBJECT_COUNT - FIRST_CHARACTER
        jnc     .done
        save    bx, dx
        mov     bx, si
        shr     bx, 1
        mov     dx, FLAG_NUMBER_PART
        call    flag_test
        restore bx, dx
.done:  ret

; In:  SI = a thing's word index
; Out: CF set if it is directly in a closed container, and no part of it
index_is_shut_in:
        push    si
        call    index_is_part
        jc      .no
        mov     si, [object_holders + si]
        carry_if_among si, FIRST_THING, OBJECT_COUNT - FIRST_THING
        jnc     .done
        word_index si, si
        mov     si, [object_flags + si]
        and     si, CLOSED_MASK
        cmp     si, FLAG_CONTAINER
        carry_if e
        jmp     .done
.no:    clc
.done:  pop     si
        ret
%endif

; Tell whether nothing but darkness or invisibility could keep a thing from an observer.
; In:  BX = room or thing, DX = observer
; Out: CF set if so, AX = the observer's ceiling
sight_is_near:
        save    bx, cx, si
        xchg    bx, dx
        call    sight_ceiling
        xchg    bx, dx
        mov     cx, ax                  ; CX = the observer's ceiling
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
        jnc     .no
        word_index si, ax
        cmp     word [object_holders + si], EVERYWHERE
        je      .yes
        call    room_shared_things
.thing: cmp     word [es:si], 0
        je      .no
        cmp     [es:si], ax
        je      .yes
        add     si, 2
        jmp     .thing
.no:    clc
        ret
.yes:   stc
        ret

; The answer is kept until the world changes, since one place is asked about many times in a row.
; In:  AX = a ceiling
; Out: CF set if there is light under it
sight_is_lit:
        cmp     ax, [light_place]
        je      .known
        save    bx, dx, si
        mov     [light_place], ax
        mov     byte [light_answer], 0
        mov     bx, ax
        call    place_find_light
        restore bx, dx, si
        jnc     .known
        mov     byte [light_answer], 1
.known: carry_if_not_zero byte [light_answer]
        ret

; In:  BX = a ceiling
; Out: CF set if there is light under it
; Destroys: BX, DX, SI
place_find_light:
        call    object_is_room
        jnc     thing_gives_light
        test_flags bx, FLAG_DARK
        jz      .yes
        call    room_shared_things      ; SI = the list of doors and the like, which are in no room's chain
.try:   call    thing_gives_light
        jc      .yes
.shared:
        mov     es, [travel_segment]
        mov     dx, [es:si]
        add     si, 2
        word_index bx, dx
        jz      .no
        cmp     word [object_holders + bx], SEVERAL_ROOMS
        jne     .shared                 ; a rule has moved it
        mov     bx, dx
        jmp     .try
.no:    clc
        ret
.yes:   stc
        ret

; Tell whether a thing is lit, or has something lit in it with nothing closed between.
; In:  BX = room or thing
; Out: CF set if so
; Destroys: BX, DX
thing_gives_light:
        save    ax, si
        mov     dx, bx                  ; DX = the outermost thing, BX = each one in it
.thing: word_index si, bx
        mov     ax, [object_flags + si]
        test    ax, FLAG_HIDDEN
        jnz     .skip
%if HAS_PARTS
        cmp     [object_holders + si], dx
        je      .shines
        call    index_is_shut_in
        jc      .skip
.shines:
%endif
        test    ax, FLAG_LIT
        jnz     .yes
%if !HAS_PARTS
        cmp     bx, dx
        je      .enter                  ; its own walls keep no light from what is under it
        and     ax, CLOSED_MASK
        cmp     ax, FLAG_CONTAINER
        je      .skip
%endif
.enter: call    tree_next
        jmp     .moved
.skip:  call    tree_skip
.moved: jnz     .thing
        clc
        jmp     .done
.yes:   stc
.done:  restore ax, si
        ret

; In:  BX = character
; Out: CF set if he is invisible, by his own flag or by what he wears
character_is_invisible:
        push    si
        word_index si, bx
        test    word [object_flags + si], FLAG_INVISIBLE
        jnz     .yes
        word_index si, [object_children + si]   ; SI = the word index of each thing that he has
        jz      .no
.thing: test    word [object_flags + si], FLAG_CLOAKING
        jnz     .cloak
.next:  word_index si, [object_siblings + si]
        jnz     .thing
.no:    clc
        pop     si
        ret
.cloak: test    word [object_flags + si], FLAG_WORN
        jz      .next
.yes:   stc
        pop     si
        ret

; Tell whether a thing is, or is borne by, someone invisible other than the observer.
; In:  BX = room or thing, DX = observer
; Out: CF set if so
sight_is_concealed:
        push    bx
.climb: cmp     bx, dx                  ; BX = the thing, then each of its holders in turn
        je      .no
        cmp     bx, FIRST_CHARACTER
        jb      .no
        cmp     bx, FIRST_THING
        jae     .holder
        call    character_is_invisible
        jc      .done
.holder:
        word_index bx, bx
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
        je      .himself
        push    ax
        call    sight_is_near
        jnc     .known
        call    sight_is_lit
        jnc     .known
        call    sight_is_concealed
        cmc
.known: pop     ax
        ret
.himself:
        stc
        ret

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
        sub     cx, FIRST_CHARACTER - 1 ; CL = he, as object_droppers counts
.climb: cmp     bx, dx                  ; BX = the thing, then each of its holders in turn
        je      .yes
        cmp     [object_droppers + bx], cl
        je      .yes
        word_index si, bx
        mov     bx, [object_holders + si]
        cmp     bx, EVERYWHERE
        je      .yes
        cmp     bx, SEVERAL_ROOMS
        je      .door
        cmp     bx, NOWHERE
        jne     .climb
.no:    clc
        ret
.door:  test    word [object_flags + si], FLAG_OPENABLE
        jz      .no
.yes:   stc
        ret

; Tell whether one character can call to another: he is near, or in a room that an exit leads to.
; In:  BX = who is called, DX = who calls
; Out: CF set if he can
sight_is_in_earshot:
        save    ax, bx, dx
        call    sight_is_concealed
        jc      .no
        call    sight_ceiling
        test    ax, ax
        jz      .no
        call    object_room
        mov     bx, dx
        mov     dx, ax                  ; DX = the room of him who is called
        call    object_room
        mov     bx, ax                  ; BX = the caller's
        cmp     bx, dx
        je      .yes
        call    room_way_to
        test    ax, ax
        jz      .no
.yes:   stc
        jmp     .done
.no:    clc
.done:  restore ax, bx, dx
        ret

; In:  BX = thing, DX = character
; Out: CF set if it is secret, and someone else has it
is_anothers_secret:
        save    ax, dx
        call    object_bearer
        carry_if_not_zero ax
        jnc     .done
        cmp     ax, dx
        je      .done                   ; with CF clear
        mov     dx, FLAG_NUMBER_SECRET
        call    flag_test
.done:  restore ax, dx
        ret
