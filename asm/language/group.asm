; Short lists of things: see `group`.

        section .text

; Add a thing, unless it is there already.
; In:  DI = group, BX = thing
; Out: CF set if there was no room
group_add:
        call    group_has
        jc      .there
        cmp     word [di + group.count], MAX_GROUP
        jae     .full
        push    si
        word_index si, [di + group.count]
        add     si, di
        mov     [si + group.members], bx
        inc     word [di + group.count]
        pop     si
.there: clc
        ret
.full:  stc
        ret

; In:  DI = group, BX = thing
; Out: CF set if it is there
group_has:
        save    ax, cx, di
        mov     cx, [di + group.count]
        jcxz    .no
        push    ds
        pop     es
        mov     ax, bx
        add     di, group.members
        repne scasw
        jne     .no
        stc
        jmp     .done
.no:    clc
.done:  restore ax, cx, di
        ret

; Call a routine for each member, and keep those for which it sets CF.
; In:  DI = group, AX = routine, which gets BX = thing and the caller's DX and BP, and preserves every register
group_filter:
        save    bx, cx, si
        lea     si, [di + group.members]        ; SI = the next member, CX = how many are left
        mov     cx, [di + group.count]
        mov     word [di + group.count], 0
        jcxz    .done
.member:
        mov     bx, [si]
        add     si, 2
        call    ax
        jnc     .next
        push    si
        word_index si, [di + group.count]
        add     si, di
        mov     [si + group.members], bx
        inc     word [di + group.count]
        pop     si
.next:  loop    .member
.done:  restore bx, cx, si
        ret
