; What a verb's usages allow. That tells the particle of "put on the ring" from the preposition of "sit on the chair".

        section .text

; In:  AX = verb or 0, DX = prefix
; Out: CF set if some usage has the two
verb_pairs_with:
        save    ax, si
        call    word_meaning
        mov     si, ax
.pair:  carry_if_not_zero word [es:si + pair.usage]
        jnc     .done
        add     si, pair_size
        cmp     dx, [es:si - pair_size + pair.prefix]
        jne     .pair
        stc
.done:  restore ax, si
        ret

; In:  AX = verb or 0, DX = prefix or 0, CL = relation, CH = how many parts to look at, from the thing on
; Out: CF set if some usage of the two takes that relation for one of those parts
verb_takes:
        save    ax, bx, si
        call    word_meaning
        mov     si, ax
.pair:  mov     bx, [es:si + pair.usage]
        carry_if_not_zero bx
        jnc     .done
        add     si, pair_size
        cmp     dx, [es:si - pair_size + pair.prefix]
        jne     .pair
        call    usage_takes
        jnc     .pair
.done:  restore ax, bx, si
        ret

; In:  ES:BX = usage, CL = relation, CH = how many parts to look at
; Out: CF set if one of them takes it
; Destroys: AX, BX
usage_takes:
        push    cx
.part:  mov     al, [es:bx + usage.thing]
        call    relation_is_in_set
        jc      .done
        inc     bx
        dec     ch
        jnz     .part
.done:  pop     cx
        ret

; In:  AL = the number of a set of relations, CL = relation
; Out: CF set if it is in the set
; Destroys: AX
relation_is_in_set:
        save    bx, cx
        mov     ah, RELATION_SET_BYTES
        mul     ah
        mov     bl, cl
        xor     bh, bh
        times 3 shr bx, 1
        add     bx, ax
        mov     al, [cs:relation_sets + 1 + bx] ; past the set's usual relation, a bit for each
        and     cl, 7
        inc     cl
        shr     al, cl
        restore bx, cx
        ret

; In:  CL = relation, and the verb and prefix that have been read
; Out: CF set if they take it for any part
command_takes:
        save    ax, cx, dx
        mov     ax, [verb_word]
        mov     dx, [prefix_word]
        mov     ch, PART_COUNT
        call    verb_takes
        restore ax, cx, dx
        ret
