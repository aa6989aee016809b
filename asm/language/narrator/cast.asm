; Whom a slot of the text being told stands for, as one reader sees it.

CAST_YOU        equ 1                   ; the reader is among them, and is not in `cast`
CAST_UNSEEN     equ 2                   ; he cannot see who or what it is; `cast` has it all the same
LIST_TEXT       equ 8000h               ; added to a text's number, it makes a member of a list

        section .vars
told:           guarded resb deed_size
told_actors:    guarded resb group_size ; several, once tellings have been merged
told_things:    guarded resb group_size
narrator_list:  guarded resb group_size
reader:         resw 1
reader_sight:   resw 1                  ; a bit for each role that he sees, the actor's lowest
cast:           guarded resb group_size

        section .text

; In:  AX = a slot's reference: 0, a role, or ROLE_COUNT + a room or thing
; Out: `cast`, CX = its count, DL = CAST_… flags
cast_gather:
        save    ax, bx, si, di
        xor     dl, dl
        mov     word [cast + group.count], 0
        mov     bx, ax
        sub     bx, ROLE_COUNT
        ja      .one
        cmp     al, ROLE_LIST
        mov     si, narrator_list
        je      .group
        ja      .party
        mov     cx, ax
        jcxz    .count
        mov     bl, [reader_sight]
        shr     bl, cl
        jc      .role
        mov     dl, CAST_UNSEEN
.role:  cmp     al, ROLE_THING
        mov     si, told_things
        je      .group
        mov     si, told_actors
        jb      .group
        word_index si, ax
        mov     bx, [told - 2 + si]
        cmp     bx, OBJECT_COUNT        ; a number may have been passed where a thing is told
        jae     .count
.one:   call    cast_add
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

; In:  BX = room, thing or 0, DL = flags
; Out: DL = flags
; Destroys: DI
cast_add:
        test    bx, bx
        jz      .done
        cmp     bx, [reader]
        je      .you
        word_index di, [cast + group.count]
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

; Add the actor's party, less those who are invisible. A member who cannot see the rest is told of himself alone.
; Out: DL = flags
; Destroys: AX, BX, CX, DI
cast_add_party:
        xor     bx, bx
.member:
        push    dx
        mov     dx, [told + deed.actor]
        mov     di, bx
        call    party_next
        pop     dx
        mov     bx, ax
        test    bx, bx
        jz      .sight
        cmp     bx, [reader]
        je      .add
        call    character_is_invisible
        jc      .member
.add:   call    cast_add
        jmp     .member
.sight: test    byte [reader_sight], 1
        jnz     .done
        test    dl, CAST_YOU
        mov     cl, CAST_UNSEEN
        jz      .unseen
        mov     word [cast + group.count], 0
        ret
.unseen:
        or      dl, cl
.done:  ret

; Find the one character or thing that a reference stands for, the reader included.
; In:  AX = reference
; Out: AX = it, or 0 if it is none or several
; Destroys: `cast`
cast_single:
        save    cx, dx
        call    cast_gather
        mov     ax, [reader]
        test    dl, CAST_YOU
        jnz     .alone
        mov     ax, [cast + group.members]
        dec     cx
.alone: jcxz    .done
        xor     ax, ax
.done:  restore cx, dx
        ret

; Empty the list that {list} tells.
list_clear:
        mov     word [narrator_list + group.count], 0
        ret

; Add to that list. Past its end, the last member becomes „még sok más”.
; In:  BX = room or thing, or LIST_TEXT + a text's number
list_add:
        push    di
        mov     di, narrator_list
        call    group_add
        jnc     .done
        mov     word [di + group_size - 2], LIST_TEXT + TEXT_MUCH_ELSE
.done:  pop     di
        ret
