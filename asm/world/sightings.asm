; What the heroes remember: where they last saw each thing, which they all share, and the rooms that each has had
; described.

        section .state
room_described_to: guarded resw FIRST_CHARACTER ; for nowhere and for each room: heroes, as hero_bit gives them
thing_last_seen: guarded resw OBJECT_COUNT - FIRST_CHARACTER ; for each character and thing: a room, or 0

; A thing's entry there, by a register that has its word index.
%define LAST_SEEN(index) thing_last_seen - 2 * FIRST_CHARACTER + index

        section .text

; Forget it all, for a new game.
; Destroys: AX, CX, DI
sightings_forget:
        mov     di, room_described_to
        mov     cx, 2 * FIRST_CHARACTER
        call    bytes_clear
        mov     di, thing_last_seen
        mov     cx, 2 * (OBJECT_COUNT - FIRST_CHARACTER)
        jmp     bytes_clear

; If the world has changed, note the rooms that the heroes are in and the things that they see there.
; Out: CF set if it had
heroes_take_note:
        carry_if_not_zero byte [world_changed]
        jnc     .done
        mov     byte [world_changed], 0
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
        mov     di, ax                  ; DI = his room, for note_sighting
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

; Remember where a thing is. A routine for surroundings_each.
; In:  SI = its word index, DI = room
note_sighting:
        cmp     [LAST_SEEN(si)], di
        jne     .moved
        ret
.moved: mov     [LAST_SEEN(si)], di
        touch   LAST_SEEN(si)
        ret

; In:  BX = room or thing
; Out: AX = the room where a hero last saw it, or 0; a room is its own place
object_place_seen:
        mov     ax, bx
        cmp     bx, FIRST_CHARACTER
        jb      .done
        push    si
        word_index si, bx
        mov     ax, [LAST_SEEN(si)]
        pop     si
.done:  ret

; In:  BX = hero
; Out: CF set if he has not had his room described yet
; Destroys: AX
hero_is_newcomer:
        push    si
        call    object_room
        word_index si, ax
        call    hero_bit
        and     ax, [room_described_to + si]
        carry_if_zero ax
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
        mov     dx, ax
        call    object_room
        call    room_note_visit
        restore ax, dx
.done:  ret

; In:  BX = room
; Out: CF set if some hero has had it described
room_is_visited:
        push    si
        word_index si, bx
        carry_if_not_zero word [room_described_to + si]
        pop     si
        ret

; In:  AX = room, DX = the bits of heroes who have had it described, not 0
; Out: CF set if it was the first time for all of them
room_note_visit:
.probe: nop                             ; for coverage: AX = room
        save    ax, si
        word_index si, ax
        mov     ax, [room_described_to + si]
        or      [room_described_to + si], dx
        touch   room_described_to + si
        and     ax, dx                  ; AX = those of them who had had it described before
        carry_if_zero ax
        restore ax, si
        ret
