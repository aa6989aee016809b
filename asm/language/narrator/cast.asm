; The cast: whom a slot of the text being told stands for, as one reader sees it.

CAST_YOU        equ 1                   ; the reader is among them, and is not in `cast`
CAST_UNSEEN     equ 2                   ; he cannot see who or what it is; `cast` has it all the same
MAX_NAMED_COMPANIONS equ 4              ; a crowd of more is told by its first and a number
PARTY_NOT_FOUND equ -1                  ; as the count of told_party
IN_THE_CROWD    equ -1                  ; see cast_standing
LIST_TEXT       equ 8000h               ; added to a text's number, it makes a member of a list

        section .vars
told:           guarded resb deed_size  ; the deed that is being told
told_actors:    guarded resb group_size ; several, once tellings have been merged
told_things:    guarded resb group_size
role_of_things: resb 1                  ; ROLE_1 if that stands for them too, or else 0
narrator_list:  guarded resb group_size ; what {list} stands for
reader:         resw 1                  ; the hero whose page is being written
reader_sight:   resb 1                  ; a bit for each role that he sees, the actor's lowest
reader_is_actor: resb 1                 ; he is told as if he were the actor
cast:           guarded resb group_size
cast_reference: resw 1                  ; what `cast` was gathered for
cast_heroes:    guarded resb HERO_COUNT ; whether a slot of this paragraph has stood for him
cast_has_party: resb 1                  ; and whether one has stood for the party
told_party:     guarded resb group_size ; its visible members, found when they are first asked for

        section .text

; In:  AX = a slot's reference: 0, a role, or ROLE_COUNT + a room or thing
; Out: `cast`, CX = its count, DL = CAST_… flags
cast_gather:
        save    ax, bx, si, di
        xor     dl, dl
        mov     [cast_reference], ax
        mov     word [cast + group.count], 0
        cmp     ax, ROLE_COUNT
        ja      .named
        cmp     al, ROLE_PARTY
        je      .party
        mov     si, narrator_list
        cmp     al, ROLE_LIST
        je      .group
        mov     cx, ax
        jcxz    .count
        mov     bl, [reader_sight]
        shr     bl, cl                  ; CF = the role's bit, since roles count from 1
        jc      .role
        mov     dl, CAST_UNSEEN
.role:  cmp     al, ROLE_ACTOR
        je      .actor
        mov     si, told_things
        cmp     al, ROLE_THING
        je      .group
        cmp     al, [role_of_things]
        je      .group
        word_index si, ax
        mov     bx, [told + deed.actor - 2 * ROLE_ACTOR + si]
        cmp     bx, OBJECT_COUNT        ; a number may have been passed where a thing is told
        jae     .count
        jmp     .one
.named: mov     bx, ax
        sub     bx, ROLE_COUNT
.one:   call    cast_add
        jmp     .count
.actor: call    cast_add_actor
        jmp     .count
.party: call    cast_add_party
        jmp     .count
.group: call    cast_add_group
.count: mov     cx, [cast + group.count]
        test    cx, cx
        jnz     .done
        and     dl, ~CAST_UNSEEN
.done:  restore ax, bx, si, di
        ret

; The same, as for a stranger who sees everything: even the reader is in `cast`.
; In:  AX = a slot's reference
; Out: `cast`, CX = its count, DL = CAST_… flags
cast_gather_by_name:
        push    bx
        mov     bl, [reader_sight]
        push    word [reader]
        mov     word [reader], 0
        mov     byte [reader_sight], SIGHT_ALL
        call    cast_gather
        pop     word [reader]
        mov     [reader_sight], bl
        pop     bx
        ret

; In:  BX = reference
; Out: AL = the relation that it had in the player's sentence; bare if it had none
told_relation:
        mov     al, RELATION_BARE
        cmp     bx, ROLE_THING
        jb      .done
        cmp     bx, ROLE_TOOL
        ja      .done
        mov     al, [told + deed.relations - ROLE_THING + bx]
.done:  ret

; In:  BX = room, thing or 0, DL = flags
; Out: DL = flags
; Destroys: DI
cast_add:
        test    bx, bx
        jz      .done
        lea     di, [bx - FIRST_CHARACTER] ; DI = which hero it is, if it is one
        cmp     di, HERO_COUNT
        jae     .add
        mov     byte [cast_heroes + di], 1
        cmp     bx, [reader]
        je      .you
.add:   word_index di, [cast + group.count]
        mov     [cast + group.members + di], bx
        inc     word [cast + group.count]
.done:  ret
.you:   or      dl, CAST_YOU
        ret

; In:  SI = group, DL = flags
; Out: DL = flags
; Destroys: AX, BX, CX, SI, DI
cast_add_group:
        lodsw
        mov     cx, ax
        jcxz    .done
.member:
        lodsw
        mov     bx, ax
        call    cast_add
        loop    .member
.done:  ret

; Add the actors; for a reader who is told as the actor, that is himself.
; In:  DL = flags
; Out: DL = flags
; Destroys: AX, BX, CX, SI, DI
cast_add_actor:
        mov     si, told_actors
        cmp     byte [reader_is_actor], 0
        je      cast_add_group
        cmp     word [reader], 0
        je      .by_name
        or      dl, CAST_YOU
        ret
.by_name:
        word_index bx, [output_page]
        mov     bx, [page_owners + bx]
        jmp     cast_add

; Make the actor's party the cast, less those who are invisible. A member who cannot see the rest is told of himself
; alone.
; In:  DL = flags
; Out: DL = flags
; Destroys: AX, BX, CX, SI, DI
cast_add_party:
        call    cast_copy_party
        mov     bx, [reader]
        test    bx, bx
        jz      .sight
        call    told_party_has
        jne     .sight
        or      dl, CAST_YOU
.sight: test    byte [reader_sight], SIGHT_OF_ACTOR
        jnz     .done
        test    dl, CAST_YOU
        jz      .unseen
        mov     word [cast + group.count], 0
        ret
.unseen:
        or      dl, CAST_UNSEEN
.done:  ret

; Make the party's visible members the cast, less the reader.
; Destroys: AX, BX, CX, SI, DI
cast_copy_party:
        cmp     word [told_party + group.count], PARTY_NOT_FOUND
        jne     .known
        call    told_party_find
.known: mov     byte [cast_has_party], 1
        push    ds
        pop     es
        mov     si, told_party + group.members
        mov     di, cast + group.members
        mov     cx, [told_party + group.count]
        mov     [cast + group.count], cx
        jcxz    .done
        rep movsw
        mov     ax, [reader]
        mov     di, cast + group.members
        mov     cx, [cast + group.count]
        repne scasw
        jne     .done
        dec     word [cast + group.count]
        mov     si, di                  ; the CX members after him move up
        sub     di, 2
        rep movsw
.done:  ret

; In:  BX = character
; Out: ZF set if he is in the party that is told of, visible or not
; Destroys: AX
told_party_has:
        cmp     bx, [told + deed.actor]
        je      .done
        call    character_party
        cmp     ax, [told + deed.actor]
.done:  ret

; A crowd that carries out the reader's order is "the others" to him.
; In:  CX = the count of `cast`
; Out: CF set if it is such a crowd
cast_is_the_others:
        cmp     cx, MAX_NAMED_COMPANIONS
        jbe     .no
        cmp     word [cast_reference], ROLE_ACTOR
        jne     .no
        push    ax
        mov     ax, [reader]
        cmp     ax, [told + deed.commander]
        pop     ax
        jne     .no
        cmp     word [reader], 0
        je      .no
        stc
        ret
.no:    clc
        ret

; Tell what part a hero has had in the paragraph that was just written. Two readers with the same standing get the same
; words, so it need not be written again.
; In:  BX = hero
; Out: AX = 0 if it does not speak of him; IN_THE_CROWD if only as one of a party too large to be told by its names;
;      else his own number
; Destroys: DI
cast_standing:
        cmp     byte [cast_heroes - FIRST_CHARACTER + bx], 0
        jne     .own
        cmp     bx, [told + deed.commander]     ; see cast_is_the_others
        je      .own
        cmp     byte [cast_has_party], 0
        je      .none
        call    told_party_has
        jne     .none
        cmp     word [told_party + group.count], MAX_NAMED_COMPANIONS + 1
        jbe     .own
        mov     di, told_party
        call    group_has
        mov     ax, IN_THE_CROWD
        jc      .done
.own:   mov     ax, bx
.done:  ret
.none:  xor     ax, ax
        ret

; Fill told_party.
; Destroys: AX, BX, SI, DI
told_party_find:
        push    dx
        mov     dx, [told + deed.actor]
        xor     si, si                  ; SI = twice the count so far, DI = the last member
        xor     di, di
.member:
        call    party_next
        mov     di, ax
        test    ax, ax
        jz      .done
        mov     bx, ax
        call    character_is_invisible
        jc      .member
        mov     [told_party + group.members + si], bx
        add     si, 2
        jmp     .member
.done:  shr     si, 1
        mov     [told_party + group.count], si
        pop     dx
        ret

; Find the one character or thing that a reference stands for, the reader included.
; In:  AX = reference
; Out: AX = it, or 0 if it is none or several
; Destroys: `cast`
cast_single:
        save    cx, dx
        call    cast_gather
        mov     ax, [reader]
        test    dl, CAST_YOU
        jnz     .others
        mov     ax, [cast + group.members]
        dec     cx
.others:
        jcxz    .done                   ; CX = how many there are besides AX
        xor     ax, ax
.done:  restore cx, dx
        ret

; Empty the list that {list} tells.
list_clear:
        mov     word [narrator_list + group.count], 0
        ret

; In:  AX = routine, as for group_filter
; Out: AX = how many are left in that list
list_filter:
        push    di
        mov     di, narrator_list
        call    group_filter
        mov     ax, [di + group.count]
        pop     di
        ret

; Add to that list. Past its end, the last member becomes "much else".
; In:  BX = room or thing, or LIST_TEXT + a text's number
list_add:
        push    di
        mov     di, narrator_list
        call    group_add
        jnc     .done
        mov     word [di + group_size - 2], LIST_TEXT + TEXT_MUCH_ELSE
.done:  pop     di
        ret
