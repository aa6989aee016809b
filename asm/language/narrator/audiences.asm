; Who is told of a deed, and what each of them sees of it.

        section .vars
; The chorus: for each page, whether what is said to the actor is said to its hero too, as if he had done it himself.
; It lets one description of a room serve a whole party.
chorus:         guarded resb MAX_PAGES
bystanders_room: resw 1                 ; of the last bystander of the deed being told, or 0
bystanders_sight: resb 1

        section .text

; In:  DI = page
chorus_join:
        mov     byte [chorus + di], 1
        ret

; Say things to the actor alone again.
chorus_end:
%assign offset 0
%rep MAX_PAGES
        mov     byte [chorus + offset], 0
%assign offset offset + 1
%endrep
        ret

; Every page. An audience: see narrator_tell_to.
audience_all:
        mov     al, SIGHT_ALL
        ret

; The selected page. An audience: see narrator_tell_to.
audience_selected_page:
        cmp     di, [selected_page]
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

; Each member of the actor's party, as if he were the actor. An audience: see narrator_tell_to.
audience_party:
        mov     bx, dx
        call    character_party
        cmp     ax, [doing + deed.actor]
        mov     al, SIGHT_AS_ACTOR
        je      .done
        xor     al, al
.done:  ret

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
; Out: CF set if he is a bystander: he stands in a room for all to see and has no role in the deed. Then AX = that room
; Destroys: AX, BX
bystander_room:
        save    cx, di
        push    ds
        pop     es
        mov     ax, dx
        mov     di, doing + deed.actor
        mov     cx, DEED_ROLES
        repne scasw
        restore cx, di
        je      .no
        mov     bx, dx
        call    character_is_invisible
        jc      .no
        word_index bx, bx
        test    word [object_flags + bx], FLAG_HIDDEN
        jnz     .no
        mov     ax, [object_holders + bx]
        carry_if_among ax, FIRST_ROOM, ROOM_COUNT
        ret
.no:    clc
        ret

; In:  DX = character
; Out: AL = his sight of the deed, or 0 if he is no witness
; Destroys: AH, BX
witness_sight:
        call    is_witness
        mov     al, 0
        jnc     .done
        push    si
        mov     si, doing + deed.second ; SI = each role, from the last, so that the actor's bit ends up lowest
.role:  shl     al, 1
        mov     bx, [si]
        cmp     bx, FIRST_CHARACTER
        jb      .seen                   ; a room is always named
        cmp     bx, OBJECT_COUNT
        jae     .seen                   ; a number
        call    sight_can_see
        jc      .seen
        test_flags bx, FLAG_TOPIC       ; which is nowhere, but is heard
        jz      .next
.seen:  or      al, 1
.next:  sub     si, 2
        cmp     si, doing + deed.actor
        jae     .role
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
        je      .yes
        call    sight_is_concealed
        jc      .no
        call    sight_is_near
        jc      .yes
        mov     bx, [doing + deed.thing]
        call    is_between
        jc      .yes
        mov     bx, [doing + deed.target]
        jmp     is_between
.no:    clc
        ret
.yes:   stc
        ret

; In:  BX = thing or 0, DX = character
; Out: CF set if it is near both him and the actor, and is not one of those that are everywhere
; Destroys: AX
is_between:
        push    bx
        word_index bx, bx
        cmp     word [object_holders + bx], EVERYWHERE
        pop     bx
        je      .no
        call    sight_is_near
        jnc     .no
        push    dx
        mov     dx, [doing + deed.actor]
        call    sight_is_near
        pop     dx
        ret
.no:    clc
        ret
