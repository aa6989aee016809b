; The travel table, and the shortest way from one room to another.

NO_WAY_NEEDED   equ 0FFh                ; in route_first_ways: counts as reached, and is no direction

KNOWS_AS_HEROES equ 0
KNOWS_MORE      equ 1                   ; also those of route_own_rooms
KNOWS_OWN       equ 2                   ; only those
KNOWS_ALL       equ 3

        section .vars
route_first_ways: guarded resb ROOM_COUNT + 1 ; for each room reached: the direction that its route starts with
route_queue:    guarded resw ROOM_COUNT
route_flooded_from: resw 1              ; the room whose every route route_first_ways has, or 0
route_knows:    resb 1                  ; KNOWS_…: through which rooms the search goes
route_own_rooms: resd 1                 ; the rooms that he knows, ending in 0
route_door_mask: resw 1                 ; the search passes no door that has one of these flags

        section .text

; In:  BX = room
; Out: ES:SI = its exits, ending in a 0 byte
%macro first_exit 0
        word_index si, bx
        mov     es, [travel_segment]
        mov     si, [es:si]
%endmacro

; Out: ES:SI = the things that stand everywhere, ending in 0
everywhere_things:
        mov     es, [travel_segment]
        mov     si, [es:0]
        ret

; The list follows the room's exits.
; In:  BX = room
; Out: ES:SI = the things that stand there and elsewhere too, ending in 0
room_shared_things:
        first_exit
        jmp     .exit
.next:  add     si, exit_size
.exit:  cmp     byte [es:si + exit.direction], 0
        jne     .next
        inc     si
        ret

; In:  ES:SI = exit
; Out: AX = its door's flags, 0 if it has none; FLAG_HIDDEN if the exit is not there for now
exit_door_flags:
        cmp     word [es:si + exit.tests], 0
        je      .there
        call    exit_is_there
        mov     ax, FLAG_HIDDEN
        jnc     .done
.there: xor     ax, ax
        cmp     word [es:si + exit.to], NOWHERE
        je      .done                   ; a blocked exit has its refusal in .door
        push    bx
        word_index bx, [es:si + exit.door]
        mov     ax, [object_flags + bx]
        pop     bx
.done:  ret

; Find a room's exit by one of its fields. One whose door is hidden is not there.
; In:  BX = room, DX = the value, DI = the field's offset, CX = the mask of its bits
; Out: CF set if there is one, and ES:SI = it
; Destroys: AX
exit_find_by:
        push    bx
        first_exit
        mov     bx, di                  ; BX = the field's offset
        jmp     .exit
.next:  add     si, exit_size
.exit:  carry_if_not_zero byte [es:si + exit.direction]
        jnc     .done
        mov     ax, [es:si + bx]
        and     ax, cx
        cmp     ax, dx
        jne     .next
        call    exit_door_flags
        test    ax, FLAG_HIDDEN
        jnz     .next
        stc
.done:  pop     bx
        ret

; In:  BX = room, DX = direction
; Out: CF set if an exit goes that way, and ES:SI = it
exit_find:
        save    ax, cx, di
        mov     di, exit.direction
        mov     cx, 0FFh
        call    exit_find_by
        restore ax, cx, di
        ret

; In:  BX = room, DX = another room
; Out: AX = the direction of an exit that leads there, or 0
room_way_to:
        mov     ax, exit.to
        jmp     room_way_by

; In:  BX = room, DX = door
; Out: AX = the direction of the exit through it, or 0
room_way_through:
        mov     ax, exit.door
        jmp     room_way_by

; In:  BX = room or 0, DX = the value of an exit's word, AX = that word's offset
; Out: AX = the direction of that exit if it leads somewhere, or 0
room_way_by:
        save    cx, si, di
        mov     di, ax
        mov     cx, 0FFFFh
        test    bx, bx
        jz      .none
        call    exit_find_by
        jnc     .none
        mov     ax, [es:si + exit.to]
        test    ax, ax
        jz      .done
        mov     al, [es:si + exit.direction]
        cbw
        jmp     .done
.none:  xor     ax, ax
.done:  restore cx, si, di
        ret

; Find the shortest way through known rooms: round locked doors if there is one, else up to them.
; In:  BX = from, DX = to
; Out: AX = its first direction, 0 if there is no way or no need of one
route_find:
        mov     word [route_door_mask], FLAG_HIDDEN | FLAG_LOCKED
        call    route_search
        test    ax, ax
        jnz     .done
        mov     word [route_door_mask], FLAG_HIDDEN
        call    route_search
.done:  ret

; Tell whether some way through known rooms joins two rooms. Asking again from the same room costs no search.
; In:  BX = from, DX = to, or 0
; Out: CF set if one does
route_exists:
        save    ax, si
        cmp     bx, [route_flooded_from]
        je      .known
        push    dx
        mov     word [route_door_mask], FLAG_HIDDEN
        mov     dx, OBJECT_COUNT        ; no room, so that the search goes everywhere
        call    route_search
        pop     dx
        mov     [route_flooded_from], bx
.known: mov     si, dx
        test    si, si
        jz      .done
        carry_if_not_zero byte [route_first_ways + si]
.done:  restore ax, si
        ret

; Search breadth first.
; In:  BX = from, DX = to
; Out: AX = the first direction, or 0
route_search:
        save    bx, cx, si, di, bp
        mov     word [route_flooded_from], NOWHERE
        mov     di, route_first_ways
        mov     cx, ROOM_COUNT + 1
        call    bytes_clear
        mov     byte [route_first_ways + bx], NO_WAY_NEEDED
        mov     byte [route_first_ways + NOWHERE], NO_WAY_NEEDED ; so that blocked exits are passed over
        xor     cl, cl                  ; CL = the first direction of the route to room BX
        mov     di, route_queue         ; DI = the queue's end, BP = its head
        mov     bp, di
.room:  call    route_spread
        jc      .done
        xor     ax, ax
        cmp     bp, di
        je      .done
        mov     bx, [bp]
        add     bp, 2
        mov     cl, [route_first_ways + bx]
        jmp     .room
.done:  restore bx, cx, si, di, bp
        ret

; Queue the known rooms that a room's exits newly reach.
; In:  BX = room, CL = its route's first direction or 0 at the start, DX = the goal, DI = the queue's end
; Out: CF set if the goal is among them, and AX = the first direction; DI = the queue's end
; Destroys: BX, SI
route_spread:
        first_exit
        jmp     .exit
.next:  add     si, exit_size
.exit:  cmp     byte [es:si + exit.direction], 0
        je      .no
        mov     bx, [es:si + exit.to]   ; BX = the room beyond
        cmp     byte [route_first_ways + bx], 0
        jne     .next
        call    exit_door_flags
        test    ax, [route_door_mask]
        jnz     .next
        mov     al, cl
        test    al, al
        jnz     .reached
        mov     al, [es:si + exit.direction]
.reached:
        cbw                             ; AX = the first direction of the route to it
        cmp     bx, dx
        je      .goal
        mov     [route_first_ways + bx], al
        cmp     byte [route_knows], KNOWS_AS_HEROES
        jne     .own
        test_flags bx, FLAG_KNOWN
        jz      .next                   ; a route may end in an unknown room, but not cross it
        jmp     .cross
.own:   call    route_knows_room
        jnc     .next
.cross: mov     [di], bx
        add     di, 2
        jmp     .next
.goal:  stc
        ret
.no:    clc
        ret

; As route_find, by a character's own knowledge.
; In:  BX = from, DX = to, AL = KNOWS_…, ES:SI = the rooms that he knows, if that needs them
; Out: AX = the first direction, or 0
route_find_own:
        mov     [route_knows], al
        mov     [route_own_rooms], si
        mov     [route_own_rooms + 2], es
        call    route_find
        mov     byte [route_knows], KNOWS_AS_HEROES
        ret

; In:  BX = room
; Out: CF set if the one whose own route is sought knows it
; Destroys: AX
route_knows_room:
        cmp     byte [route_knows], KNOWS_OWN
        ja      .yes
        je      .own
        test_flags bx, FLAG_KNOWN
        jnz     .yes
.own:   save    si, es
        les     si, [route_own_rooms]
.room:  es lodsw
        carry_if_not_zero ax
        jnc     .known
        cmp     ax, bx
        jne     .room
        stc
.known: restore si, es
        ret
.yes:   stc
        ret
