; Unpacks the story's texts. A byte from FIRST_PAIR up stands for two others, which may be pairs in turn.

; As tools/story/prose-blocks.ts writes it.
struc prose_block
.first:         resw 1                  ; twice the number of its first text
.offsets:                               ; a word for each text, and then the texts
endstruc

        section .text

; A text that cannot be read, since the player has given up on the disk, is three dots.
; In:  AX = text's number, DI = buffer
; Out: DI = past the text, where a CHAR_END stands
prose_copy:
.probe: nop                             ; for coverage: AX = text
        save    ax, bx, si, ds
        mov     si, ax
        shl     si, 1
        xchg    ax, bx
        times PROSE_GROUP_BITS - 1 shr bx, 1
        and     bl, 0FEh
        mov     es, [prose_index_segment]
        mov     bx, [es:bx]
        add     bx, PROSE_BLOCKS        ; BX = the block that has its group
        call    block_open
        jc      .lost
        save    ds, es
        restore es, ds                  ; exchanges the two
        sub     si, [prose_block.first]
        mov     si, [prose_block.offsets + si]
        xor     bh, bh
        call    prose_unpack
        dec     di
.done:  restore ax, bx, si, ds
        ret
.lost:  mov     word [di], CHAR_ELLIPSIS | CHAR_END << 8
        inc     di
        jmp     .done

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
