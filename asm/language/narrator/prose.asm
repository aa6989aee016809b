; Unpacks the story's texts. A byte from FIRST_PAIR up stands for two others, which may be pairs in turn.

        section .text

; In:  AX = text's number, DI = buffer
; Out: DI = past the text, where a CHAR_END stands
prose_copy:
.probe: nop                             ; for coverage: AX = text
        save    ax, bx, si, ds
        mov     es, [prose_index_segment]
        xchg    ax, bx
        shl     bx, 1
        mov     ax, [es:bx]             ; in units of the texts' alignment
        mov     si, ax
        times PROSE_ALIGNMENT_BITS shl si, 1
        and     si, 0Fh
        times 4 - PROSE_ALIGNMENT_BITS shr ax, 1
        add     ax, [prose_segment]
        push    ds
        pop     es
        mov     ds, ax
        xor     bh, bh
        call    prose_unpack
        dec     di
        restore ax, bx, si, ds
        ret

; In:  DS:SI = packed text, ES:DI = buffer, BH = 0
; Out: DI = past its CHAR_END
; Destroys: AX, BL, SI
prose_unpack:
        lodsb
        cmp     al, CHAR_END            ; the last before FIRST_PAIR
        ja      .pair
        stosb
        jb      prose_unpack
        ret
.pair:  mov     bl, al
        shl     bl, 1
        mov     ax, [cs:prose_pairs + bx]
        test    ax, FIRST_PAIR * 101h
        jnz     .nested
        stosw
        cmp     ah, CHAR_END
        jne     prose_unpack
        ret
.nested:
        call    prose_unfold
        cmp     ah, CHAR_END
        jne     prose_unpack
        ret

; In:  AL, AH = the halves of a pair, ES:DI = buffer, BH = 0
; Out: DI = past their characters, AH = the last of those
; Destroys: AL, BL
prose_unfold:
        test    al, al
        js      .first
        stosb
.second:
        mov     bl, ah
        shl     bl, 1
        jc      .onward
        mov     al, ah
        stosb
        ret
.onward:
        mov     ax, [cs:prose_pairs + bx]
        test    ax, FIRST_PAIR * 101h
        jnz     prose_unfold
        stosw
        ret
.first: push    ax
        mov     bl, al
        shl     bl, 1
        call    .onward
        pop     ax
        jmp     .second
