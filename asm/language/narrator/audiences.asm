; Who is told of a deed, and what each of them sees of it.

        section .vars
bystanders_room: resw 1                 ; of the last bystander of the deed being told, or 0
bystanders_sight: resb 1

        section .text
; Every page. An audience: see narrator_tell_to.
audience_all:
        mov     al, SIGHT_ALL
        ret

; The page in `audience`. An audience: see narrator_tell_to.
audience_page:
        cmp     di, [audience]
        jmp     audience_if_equal

; The character in `audience`. An audience: see narrator_tell_to.
audience_character:
        cmp     dx, [audience]
        jmp     audience_if_equal

; Whoever is in the room in `audience`. An audience: see narrator_tell_to.
audience_room:
        mov     bx, dx
        call    object_room
        cmp     ax, [audience]
        jmp     audience_if_equal

; Finish an audience that sees all or nothing.
; In:  ZF set if the page is to be told
; Out: AL = SIGHT_ALL or 0
audience_if_equal:
        mov     al, SIGHT_ALL
        je      .done
        xor     al, al
.done:  ret

; The actor, his commander and the chorus. An audience: see narrator_tell_to.
audience_actor:
        cmp     byte [chorus + di], 0
        jne     .chorus
        cmp     dx, [doing + deed.actor]
        je      audience_all
        cmp     dx, [doing + deed.commander]
        jmp     audience_if_equal
.chorus:
        mov     al, SIGHT_AS_ACTOR
        ret

; The witnesses who are with the actor, less himself and his party.
; An audience: see narrator_tell_to.
audience_others:
        mov     bx, dx
        call    character_party
        cmp     ax, [doing + deed.actor]
        je      .none
        mov     bx, [doing + deed.actor]
        cmp     dx, bx
        je      .none
        call    sight_is_near
        jc      audience_witnesses
.none:  xor     al, al
        ret

; Each witness, with a bit for every role that he can see. An audience: see narrator_tell_to.
; Bystanders in one room all see the same.
audience_witnesses:
        call    bystander_room
        jnc     witness_sight
        cmp     ax, [bystanders_room]
        je      .known
        mov     [bystanders_room], ax
        call    witness_sight
        mov     [bystanders_sight], al
.known: mov     al, [bystanders_sight]
        ret

; In:  DX = character
; Out: CF set if he stands in a room for all to see and has no role in the deed, and AX = that room
; Destroys: BX
bystander_room:
        save    cx, di
        push    ds
        pop     es
        mov     ax, dx
        mov     di, doing
        mov     cx, DEED_ROLES
        repne scasw
        restore cx, di
        je      .done
        mov     bx, dx
        call    character_is_invisible
        cmc
        jnc     .done
        shl     bx, 1
        test    word [object_flags + bx], FLAG_HIDDEN
        jnz     .done
        mov     ax, [object_holders + bx]
        dec     ax
        cmp     ax, ROOM_COUNT
        inc     ax
.done:  ret

; In:  DX = character
; Out: AL = his sight of the deed, or 0 if he is no witness
; Destroys: AH, BX
witness_sight:
        call    is_witness
        mov     al, 0
        jnc     .done
        push    si
        mov     si, 2 * DEED_ROLES
.role:  mov     bx, [doing - 2 + si]
        cmp     bx, FIRST_CHARACTER     ; a room is always named
        jb      .note
        cmp     bx, OBJECT_COUNT
        cmc
        jc      .note
        call    sight_can_see
.note:  rcl     al, 1                   ; the role's bit; the actor's comes last, so it is lowest
        dec     si
        dec     si
        jnz     .role
        or      al, SIGHT_TOLD
        pop     si
.done:  ret

; A witness is near the actor, or near a thing that the actor is near too, as on the far side of a door. What someone
; invisible does has no witness but himself.
; In:  DX = character
; Out: CF set if he is one
; Destroys: AX, BX
is_witness:
        mov     bx, [doing + deed.actor]
        cmp     bx, dx
        stc
        je      .done
        call    sight_is_concealed
        cmc
        jnc     .done
        call    sight_is_near
        jc      .done
        mov     bx, [doing + deed.thing]
        call    is_between
        jc      .done
        mov     bx, [doing + deed.target]
        call    is_between
.done:  ret

; In:  BX = thing or 0, DX = character
; Out: CF set if it is near both him and the actor, and is not one of those that are everywhere
; Destroys: AX, BX
is_between:
        shl     bx, 1
        cmp     word [object_holders + bx], EVERYWHERE
        je      .done
        shr     bx, 1
        call    sight_is_near
        jnc     .done
        push    dx
        mov     dx, [doing + deed.actor]
        call    sight_is_near
        pop     dx
.done:  ret
