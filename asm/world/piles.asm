; Things that can be divided. tools/story/piles.ts makes the tables: a row for each such thing of the story, which is an
; origin, and after it a row for each of its spares. A spare is off stage until a portion needs it.

        section .state
pile_counts:    guarded resw PILE_COUNT

        section .text

; In:  BX = room or thing
; Out: CF set if it is a pile, and SI = its row, as an offset in an array of words
; Destroys: SI
pile_find:
        save    ax, cx, di, es
        push    cs
        pop     es
        mov     ax, bx
        mov     di, pile_things
        mov     cx, PILE_COUNT
        test    ax, ax                  ; clears ZF, in case there are no rows
        repne scasw
        lea     si, [di - 2]
        carry_if e
        pushf
        sub     si, pile_things
        popf
        restore ax, cx, di, es
        ret

; In:  BX = room or thing
; Out: AX = how many it is
object_count:
        mov     ax, 1
%if PILE_COUNT
        push    si
        call    pile_find
        jnc     .done
        mov     ax, [pile_counts + si]
.done:  pop     si
%endif
        ret

; The weight in a pile's table is that of as many as it starts with.
; In:  BX = thing, AX = the weight in its table
; Out: AX = what it weighs now, rounded up
pile_weigh:
        save    dx, si
        call    pile_find
        jnc     .done
        mul     word [pile_counts + si]
        cmp     dx, [cs:pile_first_counts + si]
        jae     .most
        div     word [cs:pile_first_counts + si]
        neg     dx                      ; sets CF if there is a remainder
        adc     ax, 0
        cmp     ax, 0FFh
        jbe     .done
.most:  mov     ax, 0FFh
.done:  restore dx, si
        ret

; Give each pile the count that it starts with.
; Destroys: AX, CX, SI, DI
piles_reset:
        push    ds
        pop     es
        mov     si, pile_first_counts
        mov     di, pile_counts
        mov     cx, PILE_COUNT
        jcxz    .done
.pile:  cs lodsw
        stosw
        loop    .pile
.done:  ret

        far_code

; In:  BX = room or thing, DX = its count
; Out: CF set if it is a pile, and so has one
; Destroys: SI
pile_set_count:
        call    pile_find
        jnc     .done
        mov     [pile_counts + si], dx
.done:  ret

; Go through the piles of one origin.
; In:  SI = a row
; Out: CF set if the next row has the same origin; then SI = it, BX = its thing
pile_next:
        push    ax
        call    pile_origin
        add     si, 2
        cmp     si, 2 * PILE_COUNT
        jae     .done
        mov     bx, ax
        call    pile_origin
        cmp     ax, bx
        carry_if e
        call    pile_thing
.done:  pop     ax
        ret

        near_code

; In:  SI = a row
; Out: AX = its origin
pile_origin:
        mov     ax, [cs:pile_origins + si]
        ret

; Keeps the flags.
; In:  SI = a row
; Out: BX = its thing
pile_thing:
        mov     bx, [cs:pile_things + si]
        ret

        far_code

; Find a spare that is off stage, and make it like a pile, with a count of 1.
; In:  BX = thing
; Out: CF set if there is one; then DX = it, SI = its row
; Destroys: AX, DX, SI
pile_take_spare:
        push    bx
        call    pile_find
        jnc     .done
        mov     dx, bx                  ; DX = the pile, BX = each spare of its origin
        call    pile_origin
        mov     bx, ax
        call    pile_find
.spare: call    pile_next
        jnc     .done
        cmp     bx, dx
        je      .spare
        call    object_holder
        test    ax, ax
        jnz     .spare
        xchg    bx, dx
        call    flags_copy
        mov     word [pile_counts + si], 1
        stc
.done:  pop     bx
        ret

; Make a pile smaller, and leave the rest beside it.
; In:  BX = thing, CX = how many it is to be
; Out: CF set if it is no more than that now
; Destroys: AX, DX, SI
pile_split:
        call    object_count
        cmp     cx, ax
        jae     .yes
        push    ax
        call    pile_take_spare
        pop     ax
        jnc     .done
        sub     ax, cx
        mov     [pile_counts + si], ax
        call    pile_find
        mov     [pile_counts + si], cx
        call    object_holder
        push    bx
        mov     bx, dx
        mov     dx, ax
        call    object_move
        pop     bx
.yes:   stc
.done:  ret

; Join those of a thing's portions that are alike and in one place. If its origin has been used up, a portion that is
; left becomes the origin, so that rules go on finding it by its key.
; In:  BX = thing
; Destroys: AX, BX, CX, DX, SI, DI
pile_gather:
        call    pile_find
        jnc     .done
        call    pile_origin
        mov     bx, ax
        mov     dx, FLAG_NUMBER_LIQUID
        call    flag_test
        jc      .done
        call    pile_find
        call    origin_revive
.into:  mov     dx, bx                  ; DX = each pile in turn, DI = its row; BX, SI = each one after it
        mov     di, si
.from:  call    pile_next
        jnc     .next
        call    piles_can_join
        jnc     .from
        mov     ax, [pile_counts + si]
        add     ax, [pile_counts + di]
        js      .from                   ; more than a rule can count
        mov     [pile_counts + di], ax
        call    pile_remove
        jmp     .from
.next:  mov     si, di
        call    pile_next
        jc      .into
.done:  ret

; In:  BX = an origin, SI = its row
; Destroys: AX, DX, DI
origin_revive:
        save    bx, si
        call    object_holder
        test    ax, ax
        jnz     .done
        mov     dx, bx                  ; DX = the origin, DI = its row; BX, SI = each spare
        mov     di, si
.spare: call    pile_next
        jnc     .done
        call    object_holder
        test    ax, ax
        jz      .spare
        push    word [pile_counts + si]
        pop     word [pile_counts + di]
        call    flags_copy
        call    pile_remove
        mov     bx, dx
        mov     dx, ax
        call    object_move
.done:  restore bx, si
        ret

; In:  BX = thing
pile_remove:
        push    dx
        mov     dx, NOWHERE
        call    object_move
        pop     dx
        ret

; In:  BX, DX = piles of one origin
; Out: CF set if they are in one place on stage, and both are paid for or neither is
; Destroys: AX, CX
piles_can_join:
        call    pile_standing
        mov     cx, ax
        xchg    bx, dx
        call    pile_standing
        xchg    bx, dx
        cmp     ax, cx
        carry_if e
        jnc     .done
        call    object_holder
        carry_if_not_zero ax
.done:  ret

; In:  BX = pile
; Out: AX = twice its holder, plus 1 if it is unpaid
pile_standing:
        push    dx
        call    object_holder
        mov     dx, FLAG_NUMBER_UNPAID
        call    flag_test
        adc     ax, ax
        pop     dx
        ret

; In:  BX = thing, DX = another, which gets its flags
flags_copy:
        save    ax, cx, dx
        mov     ax, dx                  ; AX = the other, DX = each flag's number
        mov     cx, FLAG_COUNT
.flag:  mov     dx, cx
        call    flag_test
        xchg    ax, bx
        jc      .set
        call    flag_clear
        jmp     .next
.set:   call    flag_set
.next:  xchg    ax, bx
        loop    .flag
        restore ax, cx, dx
        ret

        near_code
