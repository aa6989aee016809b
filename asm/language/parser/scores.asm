; Scores a thing as what a noun phrase means: for where it is, and then for how well it suits the action.

; Where it is: the score's high byte
SCORE_ANYWHERE  equ 1
SCORE_CUT_OFF   equ 2                   ; known, but no way leads there
SCORE_SEEN      equ 3                   ; seen somewhere else
SCORE_EVERYWHERE equ 4                  ; the ground
SCORE_OWN_ROOM  equ 5
SCORE_AT_HAND   equ 6
SCORE_KNOWN_ROOM equ 7
SCORE_NEXT_ROOM equ 8
SCORE_DISCUSSED equ 8                   ; added, in talk, to what someone has an answer about
SCORE_TOPIC     equ 17

; How it suits: the low byte
SUITS_PLAIN_NAME equ 1                  ; "key" rather than "golden key"
SUITS_OWN_NAME  equ 2                   ; not by an alias
SUITS_FLAG      equ 4
SUITS_OWN_PLURAL equ 8                  ; a plural leaves alone what others carry
SUITS_PREFERENCE equ 16
SUITS_OWNER     equ 32

        section .text

; In:  BX = room or thing, `wanted`
; Out: AH = SCORE_…, AL = 0; ZF set if it is out of reach
; Destroys: DX
reach_score:
        mov     dx, [doing + deed.actor]
        call    reach_rate
        cmp     byte [wanted + preference.reach], REACH_ANY
        jne     .rated
        cmp     byte [wanted + preference.prefer], PREFER_ANY
        jne     .rated
        mov     dx, FLAG_NUMBER_DISCUSSED
        call    flag_test
        jnc     .rated
        add     al, SCORE_DISCUSSED
.rated: mov     ah, al
        xor     al, al
        test    ah, ah
        ret

; In:  BX = room or thing, DX = actor, `wanted`
; Out: AL = SCORE_…, or 0
; Destroys: AH, DX
reach_rate:
        cmp     byte [wanted + preference.reach], REACH_EARSHOT
        je      reach_rate_earshot
        call    sight_can_handle
        jnc     reach_rate_distant
        mov     al, SCORE_OWN_ROOM
        cmp     bx, FIRST_CHARACTER
        jb      .done
        call    is_anothers_secret
        jc      reach_rate_distant
        push    bx
        word_index bx, bx
        cmp     word [object_holders + bx], EVERYWHERE
        pop     bx
        mov     al, SCORE_EVERYWHERE
        je      .done
        mov     al, SCORE_AT_HAND
.done:  ret

; Rate someone called to; one who is near wins over one next door.
; In:  BX = room or thing, DX = actor
; Out: AL = SCORE_…, or 0
; Destroys: AH
reach_rate_earshot:
        call    object_is_character
        jnc     .out
        call    sight_is_in_earshot
        jnc     .out
        call    sight_is_near
        mov     al, SCORE_AT_HAND
        jc      .done
        mov     al, SCORE_SEEN
.done:  ret
.out:   xor     al, al
        ret

; Rate what is not at hand, as far as the action reaches.
; In:  BX = room or thing, DX = actor, `wanted`
; Out: AL = SCORE_…, or 0
; Destroys: AH, DX
reach_rate_distant:
        xor     al, al
        cmp     byte [wanted + preference.reach], REACH_NEAR
        je      .done
        cmp     byte [wanted + preference.reach], REACH_NEARBY
        je      reach_rate_next_door
        call    reach_rate_by_route
        cmp     byte [wanted + preference.reach], REACH_ANY
        jne     .done
        test_flags bx, FLAG_TOPIC
        jnz     .topic
        test    al, al
        jnz     .done
        mov     al, SCORE_ANYWHERE
.done:  ret
.topic: mov     al, SCORE_TOPIC
        ret

; Rate a room next door, which comes after everything at hand.
; In:  BX = room or thing, DX = actor
; Out: AL = SCORE_SEEN, or 0
; Destroys: AH, DX
reach_rate_next_door:
        push    bx
        xchg    bx, dx
        call    object_room
        mov     bx, ax                  ; BX = the actor's room, DX = the other
        call    room_way_to
        pop     bx
        test    ax, ax
        jz      .done
        mov     al, SCORE_SEEN
.done:  ret

; In:  BX = room or thing that is not at hand, DX = actor
; Out: AL = SCORE_…, or 0 if no hero knows of it
; Destroys: AH, DX
reach_rate_by_route:
        save    bx, cx
        call    object_place_seen
        mov     cx, bx                  ; CX = it, DX = its room, BX = the actor's
        mov     bx, dx
        mov     dx, ax
        call    object_room
        mov     bx, ax
        test    dx, dx
        jz      .unknown
        cmp     cx, dx
        mov     ah, SCORE_SEEN          ; AH = the score if a route leads there
        jne     .route                  ; it is no room
        call    room_way_to
        test    ax, ax
        mov     al, SCORE_NEXT_ROOM
        jnz     .done
        xchg    bx, dx
        test_flags bx, FLAG_KNOWN
        xchg    bx, dx
        jz      .unknown
        mov     ah, SCORE_KNOWN_ROOM
.route: mov     al, SCORE_CUT_OFF
        test    bx, bx
        jz      .done
        call    route_exists
        jnc     .done
        mov     al, ah
        jmp     .done
.unknown:
        xor     al, al
.done:  restore bx, cx
        ret

; In:  SI = phrase, BX = room or thing, AX = score so far, `wanted`
; Out: AX = with its SUITS_…
; Destroys: CX, DX
suit_score:
        mov     cx, ax                  ; CX = the score
        call    suits_preference
        jnc     .flags
        add     cl, SUITS_PREFERENCE
.flags: call    suits_flags
        jnc     .owner
        add     cl, SUITS_FLAG
.owner: call    suits_owner
        jnc     .name
        add     cl, SUITS_OWNER
.name:  test    byte [si + phrase.flags], PHRASE_PLURAL
        jnz     .plural
        mov     ax, [si + phrase.noun]
        push    si
        call    object_name
        cmp     ax, [es:si + name.head]
        jne     .named
        add     cl, SUITS_OWN_NAME
%assign side name.lead
%rep (name.style - name.lead) / 2       ; the words told round its head
        cmp     word [es:si + side], 0
        jne     .named
%assign side side + 2
%endrep
        add     cl, SUITS_PLAIN_NAME
.named: pop     si
.done:  mov     ax, cx
        ret
.plural:
        cmp     byte [wanted + preference.prefer], PREFER_LOOSE
        jne     .done
        cmp     word [doing + deed.target], 0
        jne     .done
        call    object_bearer
        cmp     ax, [doing + deed.actor]
        jne     .done
        add     cl, SUITS_OWN_PLURAL
        jmp     .done

; In:  BX = room or thing, `wanted`
; Out: CF set if it is held, loose or living as the action prefers. What is loose comes from the target, if there is one
; Destroys: AX, DX
suits_preference:
        mov     dx, [doing + deed.actor]
        mov     al, [wanted + preference.prefer]
        cmp     al, PREFER_HELD
        je      object_is_within
        cmp     al, PREFER_LOOSE
        je      .loose
        cmp     al, PREFER_LIVING
        jne     .no
        cmp     bx, dx
        jne     object_is_character
.no:    clc
        ret
.loose: mov     dx, [doing + deed.target]
        test    dx, dx
        jnz     object_is_within
        test_flags bx, FLAG_FIXED
        jnz     .no
        call    object_bearer
        carry_if_zero ax                ; nobody has it
        ret

; In:  BX = room or thing, `wanted`
; Out: CF set if it has the flag that the action wants, and lacks the one that it does not
; Destroys: DX
suits_flags:
        xor     dh, dh                  ; DX = a flag's number, 0 for none
        mov     dl, [wanted + preference.is]
        test    dl, dl
        jz      .is_not
        call    flag_test
        jnc     .done
.is_not:
        mov     dl, [wanted + preference.is_not]
        carry_if_zero dl
        jc      .done
        call    flag_test
        cmc
.done:  ret

; In:  SI = phrase, BX = room or thing
; Out: CF set if the phrase names an owner, or says "your", and that is who has it
; Destroys: AX, DX
suits_owner:
        mov     dx, [doing + deed.actor]
        test    byte [si + phrase.flags], PHRASE_OWN
        jnz     object_is_within
        cmp     word [si + phrase.owner], 0
        je      .no
        call    object_holder
        test    ax, ax
        jz      suits_way
        push    bx
        mov     bx, ax
        mov     ax, [si + phrase.owner]
        call    object_has_word
        pop     bx
        ret
.no:    clc
        ret

; A door's owner is the direction that it lies in, or the room that it leads to: "the door to the garden".
; In:  SI = phrase with an owner, BX = room or thing, DX = actor
; Out: CF set if it is such a door
; Destroys: AX, DX
suits_way:
        save    bx, cx, si
        mov     cx, [si + phrase.owner]
        xchg    bx, dx
        call    object_room
        mov     bx, ax
        call    room_way_through
        carry_if_not_zero ax
        jnc     .done
        cmp     cx, FIRST_PARTICLE_WORD
        jb      .room
        xchg    ax, cx
        call    word_meaning
        cmp     ah, cl
        carry_if e
        jmp     .done
.room:  first_exit
.exit:  cmp     [es:si + exit.direction], al
        je      .found
        add     si, exit_size
        jmp     .exit
.found: mov     bx, [es:si + exit.to]
        mov     ax, cx
        call    object_has_word
.done:  restore bx, cx, si
        ret
