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

; Tell whether some usage of a verb and its prefix passes a test.
; In:  AX = verb or 0, DX = prefix or 0, SI = test: it gets ES:BX = usage and the caller's CX, sets CF if the usage
;      passes, and may destroy AX
; Out: CF set if one does
verb_has_usage:
        save    ax, bx, di
        call    word_meaning
        mov     di, ax
.pair:  mov     bx, [es:di + pair.usage]
        carry_if_not_zero bx
        jnc     .done
        add     di, pair_size
        cmp     dx, [es:di - pair_size + pair.prefix]
        jne     .pair
        call    si
        jnc     .pair
.done:  restore ax, bx, di
        ret

; Its thing can have the relation CL. A test for verb_has_usage.
usage_thing_takes:
        mov     al, [es:bx + usage.thing]
        jmp     relation_is_in_set

; It takes a thing and a direction. A test for verb_has_usage.
usage_directs_thing:
        test    byte [es:bx + usage.needs], NEEDS_ALLOWS_DIRECTION
        jz      .done
        carry_if_not_zero byte [es:bx + usage.thing]
.done:  ret

; It is a whole command by itself. A test for verb_has_usage.
usage_needs_nothing:
        carry_if_zero byte [es:bx + usage.needs]
        ret

; An object is all that it needs. A test for verb_has_usage.
usage_needs_only_object:
        cmp     byte [es:bx + usage.needs], NEEDS_THING
        carry_if e
        jc      usage_is_phrasal
        ret

; It has an object, and its particle is no direction. A test for verb_has_usage.
usage_is_phrasal:
        carry_if_zero byte [es:bx + usage.direction]
        jnc     .done
        push    cx
        mov     cl, RELATION_ACC
        call    usage_thing_takes
        pop     cx
.done:  ret

; Some part can have the relation CL. A test for verb_has_usage.
usage_takes:
        push    bx
%rep PART_COUNT
        call    usage_thing_takes
        jc      .done
        inc     bx                      ; the parts' sets follow one another
%endrep
.done:  pop     bx
        ret

; One part can have the relation CL, and another CH. A test for verb_has_usage.
usage_takes_both:
        push    dx
        call    usage_parts_taking
        mov     dl, al
        xchg    cl, ch
        call    usage_parts_taking
        xchg    cl, ch
        test    al, al
        jz      .done
        test    dl, dl
        jz      .done
        or      al, dl                  ; between them, they must have two parts
        mov     dl, al
        dec     dl
        and     dl, al
        carry_if_not_zero dl
.done:  pop     dx
        ret

; In:  ES:BX = usage, CL = relation
; Out: AL = a bit for each part that can have it
; Destroys: AH
usage_parts_taking:
        save    bx, dx
        xor     dl, dl
%rep PART_COUNT
        call    usage_thing_takes
        rcl     dl, 1
        inc     bx
%endrep
        mov     al, dl
        restore bx, dx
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

; In:  CL = relation
; Out: CF set if the verb and prefix that have been read take it for some part
command_takes:
        push    si
        mov     si, usage_takes
        call    command_has_usage
        pop     si
        ret

; In:  CL, CH = two relations
; Out: CF set if they take both at once
command_takes_both:
        push    si
        mov     si, usage_takes_both
        call    command_has_usage
        pop     si
        ret

; In:  SI = a test, as for verb_has_usage
; Out: CF set if some usage of the verb and prefix that have been read passes it
command_has_usage:
        save    ax, dx
        mov     ax, [verb_word]
        mov     dx, [prefix_word]
        call    verb_has_usage
        restore ax, dx
        ret
