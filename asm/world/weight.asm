; Weights, which count contents, and the limits of containers and bearers.

MAX_TOTAL_WEIGHT equ 7FFFh              ; a script's largest number

        section .text

; In:  BX = holder
; Out: AX = the weight of everything in it
object_load:
        save    bx, cx, dx, si
        mov     dx, bx
        xor     ax, ax                  ; AX = the sum so far
.thing: call    tree_next
        jz      .done
        call    object_own_weight
        add     ax, cx
        jns     .thing                  ; it has not passed MAX_TOTAL_WEIGHT
        mov     ax, MAX_TOTAL_WEIGHT
.done:  restore bx, cx, dx, si
        ret

; In:  BX = thing
; Out: AX = its weight with everything in it
object_weight:
        save    cx, si
        call    object_load
        call    object_own_weight
        add     ax, cx
        jns     .done
        mov     ax, MAX_TOTAL_WEIGHT
.done:  restore cx, si
        ret

; In:  BX = thing
; Out: CX = its weight when empty
; Destroys: SI
object_own_weight:
        call    object_record
        mov     cl, [es:si + object.weight]
        xor     ch, ch
%if PILE_COUNT
        xchg    ax, cx
        call    pile_weigh
        xchg    ax, cx
%endif
        ret

; Find whose limit a move would pass: the new holder's, or that of something further out.
; In:  BX = thing, DX = its new holder
; Out: AX = that holder, or 0 if the thing fits
object_overloaded_by:
        save    bx, cx, dx, si, bp
        call    object_weight
        mov     bp, ax                  ; BP = the thing's weight, DX = the holder being checked
.holder:
        xor     ax, ax
        cmp     dx, FIRST_CHARACTER
        jb      .done                   ; a room has no limit
        call    object_is_within
        jc      .done                   ; from here out its weight counts already
        xchg    bx, dx                  ; BX = the holder, DX = the thing
        call    object_record
        mov     cl, [es:si + object.capacity]
        cmp     cl, NO_LIMIT
        je      .outward
        xor     ch, ch                  ; CX = the holder's limit
        call    object_load
        add     ax, bp
        cmp     ax, cx
        mov     ax, bx
        ja      .done
.outward:
        call    object_holder
        mov     bx, dx                  ; BX = the thing again, DX = the next holder
        mov     dx, ax
        jmp     .holder
.done:  restore bx, cx, dx, si, bp
        ret
