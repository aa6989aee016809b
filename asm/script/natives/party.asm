; Natives about the party that moves with the actor. tools/story/natives.ts declares them and says what each does.
;
; The members stand in one room and do one deed, so if no rule runs for one of them, none would for the rest.

        section .vars
is_followed:    guarded resb CHARACTER_COUNT

        section .text
; Out: CF set if anyone has joined the actor
; Destroys: all
native_gather_party:
        call    leaders_find
        call    require_actor
        mov     dx, bx
        call    party_join
        mov     byte [rule_has_run], 1  ; so that the rules are tried for the first follower
        call    party_gather
        mov     di, dx
        call    party_next
        carry_if_not_zero ax
        ret

; Fill is_followed.
; Destroys: AX, BX, CX, DI
leaders_find:
        mov     di, is_followed
        mov     cx, CHARACTER_COUNT
        call    bytes_clear
        mov     di, characters - character_size
        mov     cx, CHARACTER_COUNT
.character:
        add     di, character_size
        mov     bx, [di + character.leader]
        sub     bx, FIRST_CHARACTER     ; BX = which character he follows, from 0; very high for nobody
        cmp     bx, CHARACTER_COUNT
        jae     .next
        mov     byte [is_followed + bx], 1
.next:  loop    .character
        ret

; Take a member's followers into the actor's party, each with his own.
; In:  BX = member
; Destroys: AX
party_gather:
        cmp     byte [is_followed - FIRST_CHARACTER + bx], 0
        je      .done
        save    bx, cx, dx, di, bp
        call    leader_room
        jnc     .gathered
        mov     bp, ax                  ; BP = the room, DX = the member, DI = each character's record
        mov     dx, bx
        mov     di, characters
        mov     cx, CHARACTER_COUNT
.character:
        cmp     [di + character.leader], dx
        je      .follower
.next:  add     di, character_size
        loop    .character
.gathered:
        restore bx, cx, dx, di, bp
.done:  ret
.follower:
        mov     bx, FIRST_THING
        sub     bx, cx                  ; BX = whose record that is
        call    follower_join
        jnc     .next
        call    party_gather
        jmp     .next

; In the dark one follows by ear, but nobody follows someone invisible.
; In:  BX = character
; Out: CF set if he can be followed, and AX = the room in which
; Destroys: DX
leader_room:
        xor     dx, dx
        call    sight_is_concealed
        cmc
        jnc     .done
        call    sight_ceiling
        carry_if_among ax, FIRST_ROOM, ROOM_COUNT
.done:  ret

; Take a character into the actor's party, if he stands awake in the room itself and is let through.
; In:  BX = character, BP = room
; Out: CF set if he has joined now
; Destroys: AX
follower_join:
        save    dx, si
        word_index si, bx
        mov     dx, [doing + deed.actor]
        cmp     dx, [PARTY_OF(si)]
        je      .no
        cmp     bp, [object_holders + si]
        jne     .no
        test    word [object_flags + si], FLAG_HIDDEN
        jnz     .no
        mov     es, [far_state_segment]
        test    word [es:object_more_flags + si], MORE_FLAG_ASLEEP
        jnz     .no
        call    follower_is_let_through
        jnc     .no
        call    party_join
        stc
        jmp     .done
.no:    clc
.done:  restore dx, si
        ret

; In:  BX = character
; Out: CF set if no rule stands in the way of his doing what the actor is doing
; Destroys: AX
follower_is_let_through:
        cmp     byte [rule_has_run], 0
        jne     .ask
        stc                             ; none ran for the member before him
        ret
.ask:   mov     byte [rule_has_run], 0
        save    cx, si
        mov     si, deed_allows
        call    nest_untyped
        restore cx, si
        ret

; In:  DI = the last, 0 at first
; Out: AX = the next member of the actor's party, or 0
; Destroys: BX, DX
native_party:
        call    require_actor
        mov     dx, bx
        jmp     party_next

; Call a routine for each member of the actor's party. The next is found first, so that it may take one out.
; In:  SI = routine, which gets BX = member and DX and BP as they are here, and may destroy any general register;
;      it gives CF set to go on
party_each:
        call    require_actor
.member:
        push    dx
        mov     dx, [doing + deed.actor]
        mov     di, bx
        call    party_next
        pop     dx
        save    ax, dx, si, bp          ; AX = the next member, which comes back in BX
        call    si
        restore bx, dx, si, bp
        jnc     .done
        test    bx, bx
        jnz     .member
.done:  ret

; In:  BX = room
; Destroys: all
native_move_party:
        mov     dx, bx
        mov     si, object_move         ; a move to a room never fails
        jmp     party_each

; Note that each hero of the actor's party has had his room described.
; Destroys: all
native_visit_with_party:
        call    require_actor
        mov     dx, bx
        call    party_heroes
        mov     dx, ax
        call    object_room
        test    dx, dx
        jnz     room_note_visit
        ret

; In:  BX = room
; Destroys: all
native_announce_party:
        mov     dx, bx
        mov     si, party_announce
        jmp     nest_untyped

; The same, as a deed of its own.
; In:  DX = room
; Destroys: all
party_announce:
        mov     si, member_announce
        jmp     party_each

; In:  BX = member, DX = the room that the party came to
; Out: CF set unless the rest need no announcing
; Destroys: all
member_announce:
        call    object_room
        cmp     ax, dx
        stc
        jne     .done
        mov     byte [rule_has_run], 0
        push    word [doing + deed.actor]
        push    word [doing + deed.direction]
        mov     [doing + deed.actor], bx
        mov     [doing + deed.thing], dx
        mov     bx, dx
        mov     ax, EVENT_ENTER
        call    event_run
        pop     word [doing + deed.direction]
        pop     word [doing + deed.actor]
        carry_if_not_zero byte [rule_has_run]
.done:  ret

; In:  BX = 1 for those who are new to their room, 0 for the others
; Out: AX = one of them, or 0
; Destroys: BX, CX, DX, DI
native_begin_chorus:
        mov     cx, bx
        call    require_actor
        call    chorus_end
        xor     dx, dx                  ; DX = the last hero taken in, DI = each page
        xor     di, di
.page:  word_index bx, di
        mov     bx, [page_owners + bx]
        call    character_party
        cmp     ax, [doing + deed.actor]
        jne     .next
        call    hero_is_newcomer
        mov     al, 1                   ; AL = whether he is new to it
        jc      .compare
        mov     al, 0
.compare:
        cmp     al, cl
        jne     .next
        call    chorus_join
        mov     dx, bx
.next:  inc     di
        cmp     di, PAGE_COUNT
        jb      .page
        mov     ax, dx
        ret

; Out: CF set if each member of the actor's party has come from the room that he has
; Destroys: AX, BX, DX, SI
native_party_is_known:
        call    require_actor
        word_index si, bx
        mov     dx, [characters_came_from - 2 * FIRST_CHARACTER + si]
        test    dx, dx
        jz      .no
        mov     si, 2 * (CHARACTER_COUNT - 1) ; SI = twice each character's place among them
.character:
        cmp     [characters_came_from + si], dx
        je      .next
        cmp     [character_parties + si], bx
        je      .no
.next:  sub     si, 2
        jns     .character
        stc
        ret
.no:    clc
        ret

; Break up the actor's party.
; Destroys: DX
native_end_party:
        mov     dx, [doing + deed.actor]
        jmp     party_disband
