; Short lists of things: see `group`.

        section .text

; Add a thing, unless it is there already.
; In:  DI = group, BX = thing
; Out: CF set if there was no room
group_add:
        call    group_has
        cmc
        jnc     .done
        cmp     word [di + group.count], MAX_GROUP
        cmc
        jc      .done
        push    di
        inc     word [di + group.count]
        push    ax
        mov     ax, [di + group.count]
        shl     ax, 1
        add     di, ax
        pop     ax
        mov     [di + group.members - 2], bx
        pop     di
.done:  ret

; In:  DI = group, BX = thing
; Out: CF set if it is there
group_has:
        save    ax, cx, di
        push    ds
        pop     es
        mov     ax, bx
        mov     cx, [di + group.count]
        add     di, group.members       ; leaves ZF clear for an empty one
        repne scasw
        stc
        je      .done
        clc
.done:  restore ax, cx, di
        ret

; Call a routine for each member, and keep those for which it sets CF.
; In:  DI = group, AX = routine, which gets BX = thing and the caller's DX and BP, and preserves every register
group_filter:
        save    bx, cx, si
        push    di
        mov     cx, [di + group.count]
        lea     si, [di + group.members]
        mov     di, si
        jcxz    .count
.member:
        mov     bx, [si]
        inc     si
        inc     si
        call    ax
        jnc     .next
        mov     [di], bx
        inc     di
        inc     di
.next:  loop    .member
.count: lea     cx, [di - group.members]
        pop     di
        sub     cx, di
        shr     cx, 1
        mov     [di + group.count], cx
        restore bx, cx, si
        ret
