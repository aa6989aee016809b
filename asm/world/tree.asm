; What holds what. A holder's things are a chain, in the order in which they came. A thing whose holder is
; SEVERAL_ROOMS or EVERYWHERE is in no chain: the room tables say where it stands.

        section .state
object_holders: guarded resw OBJECT_COUNT
object_children: guarded resw OBJECT_COUNT
object_siblings: guarded resw OBJECT_COUNT
; Who had it last, counting characters from 1; he can find it in the dark. Padded, since undo compares whole words.
object_droppers: guarded resb OBJECT_COUNT + OBJECT_COUNT % 2
tree_end:

        section .vars
last_put:       resw 1                  ; the word index of the last thing that was moved

        section .text

; Take everything out of everything.
; Destroys: AX, CX, DI
tree_clear:
        push    ds
        pop     es
        mov     di, object_holders
        mov     cx, tree_end - object_holders
        xor     al, al
        rep stosb
        ret

; Put a thing that is in no chain at the head of its holder's.
; In:  BX = thing, DX = holder, or NOWHERE, SEVERAL_ROOMS, EVERYWHERE
; Destroys: AX, SI, DI
tree_put_first:
        word_index di, bx
        mov     [object_holders + di], dx
        cmp     dx, SEVERAL_ROOMS
        jae     .done
        word_index si, dx
        jz      .done
        mov     ax, [object_children + si]
        mov     [object_siblings + di], ax
        mov     [object_children + si], bx
.done:  ret

; In:  BX = room or thing
; Out: AX = what holds it, or 0
object_holder:
        push    si
        word_index si, bx
        mov     ax, [object_holders + si]
        pop     si
        cmp     ax, SEVERAL_ROOMS
        jb      .done
        xor     ax, ax
.done:  ret

; In:  BX = room or thing
; Out: AX = the room that it is or is in, or 0
object_room:
        push    bx
        cmp     bx, FIRST_CHARACTER
        jb      .found
.climb: word_index bx, bx
        mov     bx, [object_holders + bx]
        cmp     bx, FIRST_CHARACTER
        jb      .found                  ; a room, or nowhere
        cmp     bx, SEVERAL_ROOMS
        jb      .climb
        xor     bx, bx
.found: mov     ax, bx
        pop     bx
        ret

; In:  BX = room or thing
; Out: AX = the character who has it, at any depth, or 0
object_bearer:
        push    bx
.climb: call    object_holder
        mov     bx, ax
        cmp     bx, FIRST_THING
        jae     .climb
        cmp     bx, FIRST_CHARACTER
        jae     .done
        xor     ax, ax
.done:  pop     bx
        ret

; Tell whether a thing is inside another, at any depth.
; In:  BX = thing, DX = holder
; Out: CF set if it is
object_is_within:
        push    bx
.climb: word_index bx, bx
        mov     bx, [object_holders + bx]
        cmp     bx, SEVERAL_ROOMS
        jae     .no
        cmp     bx, NOWHERE
        je      .no
        cmp     bx, dx
        jne     .climb
        stc
        pop     bx
        ret
.no:    clc
        pop     bx
        ret

; Move a thing, unless it would end up inside itself. It is no longer worn.
; In:  BX = thing, DX = its new holder, or NOWHERE
; Out: CF set if it moved
object_move:
        cmp     bx, dx
        je      .refuse
        xchg    bx, dx
        call    object_is_within        ; is the new holder inside the thing?
        xchg    bx, dx
        jc      .refuse
        save    ax, si, di
        call    object_note_leaving
        call    tree_unlink
        call    tree_put_last
        word_index di, bx
        test    word [object_flags + di], FLAG_WORN
        jz      .moved
        and     word [object_flags + di], ~FLAG_WORN
        touch   object_flags + di
.moved: call    world_note_change
        restore ax, si, di
        stc
        ret
.refuse:
        clc
        ret

; Note who lets go of a thing, and which room a character leaves.
; In:  BX = what is about to move, DX = where to
; Destroys: AX, SI, DI
object_note_leaving:
        call    object_bearer
        test    ax, ax
        jz      .store
        sub     ax, FIRST_CHARACTER - 1 ; AL = who has it, as object_droppers counts
.store: cmp     [object_droppers + bx], al
        je      .room
        mov     [object_droppers + bx], al
        touch   object_droppers + bx
.room:  call    object_is_character
        jnc     .done
        xchg    bx, dx
        call    object_room
        xchg    bx, dx
        mov     si, ax                  ; SI = the room that he goes to
        call    object_room             ; AX = the one that he is in
        cmp     ax, si
        je      .done
        word_index di, bx
        mov     [characters_came_from - 2 * FIRST_CHARACTER + di], ax
.done:  ret

; Put a thing that is in no chain at the end of a holder's. The members of a party come into a room one after another,
; so the last thing that was moved is often that end, and the chain need not be walked.
; In:  BX = thing, DX = holder, or NOWHERE
; Destroys: AX, SI, DI
tree_put_last:
        word_index di, bx
        mov     [object_holders + di], dx
        mov     word [object_siblings + di], 0
        touch   object_holders + di
        touch   object_siblings + di
        cmp     dx, NOWHERE
        je      .done
        mov     si, [last_put]
        mov     [last_put], di
        cmp     si, di
        je      .search
        cmp     [object_holders + si], dx
        jne     .search
        add     si, object_siblings     ; SI = the word that leads on from that last thing
        cmp     word [si], 0
        je      .link
.search:
        word_index si, dx
        xor     ax, ax
        call    tree_find_link
.link:  mov     [si], bx
        touch   si
.done:  ret

; Take a thing out of its holder's chain.
; In:  BX = thing
; Destroys: AX, SI, DI
tree_unlink:
        call    object_holder
        word_index si, ax
        jz      .done
        mov     ax, bx
        call    tree_find_link          ; SI = the word that leads to it
        word_index di, bx
        mov     ax, [object_siblings + di]
        mov     [si], ax                ; now it leads past it
        touch   si
.done:  ret

; In:  SI = a holder's word index, AX = a thing in its chain, or 0 for the chain's end
; Out: SI = the word that leads to it
tree_find_link:
        add     si, object_children
        cmp     [si], ax
        je      .done
.link:  word_index si, [si]
        add     si, object_siblings
        cmp     [si], ax
        jne     .link
.done:  ret

; Step through everything inside a holder, without recursion: to a thing's own contents first.
; In:  BX = the last thing (the holder itself at first), DX = holder
; Out: BX = the next, ZF set and BX = 0 if there is none
tree_next:
        push    si
        word_index si, bx
        mov     si, [object_children + si]
        test    si, si
        jz      .empty
        mov     bx, si
        pop     si
        ret
.empty: pop     si
        jmp     tree_skip

; The same, passing over what is inside the last thing.
; In:  BX = the last thing, DX = holder
; Out: BX = the next, ZF set and BX = 0 if there is none
tree_skip:
        cmp     bx, dx
        je      .none
        word_index bx, bx
        cmp     word [object_siblings + bx], 0
        je      .climb
        mov     bx, [object_siblings + bx]      ; ZF is still clear
        ret
.climb: mov     bx, [object_holders + bx]
        jmp     tree_skip
.none:  xor     bx, bx
        ret

; Step through what a holder has directly.
; In:  BX = holder, DI = the last thing, 0 at first
; Out: AX = the next, or 0
tree_next_child:
        push    si
        word_index si, di
        jz      .first
        mov     ax, [object_siblings + si]
        jmp     .done
.first: word_index si, bx
        mov     ax, [object_children + si]
.done:  pop     si
        ret
