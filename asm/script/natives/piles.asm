; Natives for things that can be divided, and a typed command's portion of one. tools/story/pile-natives.ts declares the
; natives and says what each does.

        far_code

; Run the deed on as many of its thing as were asked for.
; Out: CF set if the deed failed
portion_run:
        save    ax, bx, cx, dx, si
        mov     bx, [doing + deed.thing]
        test    bx, bx
        jz      .run
        call    pile_find
        jnc     .run
        mov     cx, [piles_asked + si]
        jcxz    .run
        cmp     cx, [pile_counts + si]
        jae     .run
        test_flags bx, FLAG_FIXED
        jnz     .run
        call    narrator_flush
        call    pile_split
        jc      .run
        mov     ax, MSG_TOO_MANY_PORTIONS
        call    narrator_say
        stc
        jmp     .done
.run:   call    action_run
.done:  restore ax, bx, cx, dx, si
        ret

; End a command: join the portions of its things that have ended up together.
portions_gather:
        save    ax, bx, cx, dx, si, di
        call    portions_forget
        mov     si, things + group.members
        mov     cx, [things + group.count]
        jcxz    .done
.thing: lodsw
        mov     bx, ax
        save    cx, si
        call    pile_find
        jnc     .next
        call    narrator_flush
        call    pile_gather
.next:  restore cx, si
        loop    .thing
.done:  restore ax, bx, cx, dx, si, di
        ret

; In:  BX = handle
; Out: AX = how many it is
native_count_of:
        jmp     object_count

; In:  BX = handle, DX = its count
; Destroys: AX, SI
native_set_count:
        call    narrator_flush          ; what is told already is of the old count
        test    dx, dx
        jle     .wrong
        call    pile_set_count
        jnc     .wrong
        ret
.wrong: mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault

; In:  BX = handle
; Out: CF set if the command says how many, and AX = that
; Destroys: SI
native_count_asked:
        call    pile_find
        jnc     .done
        mov     ax, [piles_asked + si]
        carry_if_not_zero ax
.done:  ret

; In:  BX = handle
; Out: AX = its origin
; Destroys: SI
native_origin_of:
        mov     ax, bx
        call    pile_find
        jnc     .done
        call    pile_origin
.done:  ret

; In:  DI = the last pile, 0 at first
; Out: AX = the next, or 0
; Destroys: BX, SI
native_piles:
        xor     si, si
        mov     bx, di
        test    bx, bx
        jz      .row
        call    pile_find
        add     si, 2
.row:   xor     ax, ax
        cmp     si, 2 * PILE_COUNT
        jae     .done
        call    pile_thing
        mov     ax, bx
.done:  ret

; In:  BX = handle
; Out: AX = a spare, or 0
; Destroys: DX, SI
native_spare_of:
        call    pile_take_spare
        mov     ax, dx
        jc      .done
        xor     ax, ax
.done:  ret

; In:  BX = handle, DX = how many it is to be
; Out: CF set if it is no more than that now
; Destroys: AX, CX, DX, SI
native_split_off:
        call    narrator_flush
        mov     cx, dx
        test    cx, cx
        jle     .wrong
        jmp     pile_split
.wrong: mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault

; In:  BX = handle
; Out: CF set if it has a price, and AX = that
; Destroys: CX, DX, SI
native_price_of:
        mov     ax, EVENT_PRICE
        jmp     fact_find

; In:  BX = handle
; Out: AX = the text, or 0
; Destroys: CX, DX, SI
native_reason_kept:
        mov     ax, EVENT_KEPT
        jmp     fact_find

; In:  BX = room or thing, AX = the event under which its own list has a field of its table
; Out: CF set if it has, and AX = the field; else AX = 0
; Destroys: CX, DX, SI
fact_find:
        call    rules_of
        mov     dx, ax
        call    rules_find
        mov     ax, 0
        jnc     .done
        mov     ax, cx
.done:  ret

        near_code
