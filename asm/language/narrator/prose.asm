; Unpacks the story's texts. A byte from FIRST_PAIR up stands for two others, which may be pairs in turn.

; tools/story/prose-blocks.ts lays the texts out. The index has each group's block, and then its place there.
%include "generated/prose-index.inc"

        section .text

; In:  CS:BX = table of texts, AL = index, DI = buffer
; Out: DI = past the text
; Destroys: BX
prose_copy_listed:
        push    ax
        cbw
        add     bx, ax
        add     bx, ax
        mov     ax, [cs:bx]
        call    prose_copy
        pop     ax
        ret

; A text that cannot be read, since the player has given up on the disk, is three dots.
; In:  AX = text's number, DI = buffer
; Out: DI = past the text, where a CHAR_END stands
prose_copy:
        cmp     ax, FIRST_KEPT_TEXT
        jae     kept_text_copy
.probe: nop                             ; for coverage: AX = text
        save    ax, bx, si, ds
        mov     bx, ax
        times PROSE_GROUP_BITS shr bx, 1        ; BX = its group of texts
        and     ax, (1 << PROSE_GROUP_BITS) - 1
        shl     ax, 1
        mov     es, [prose_index_segment]
        add     al, [es:PROSE_GROUP_PLACES + bx]
        mov     si, ax                  ; SI = where the block has the text's offset
        shl     bx, 1
        mov     bx, [es:bx]
        add     bx, PROSE_BLOCKS        ; BX = the block that has its group
        call    block_open
        jc      .lost
        save    ds, es
        restore es, ds                  ; exchanges the two: DS = the block, ES = the variables
        mov     si, [si]
        xor     bh, bh
        call    prose_unpack
        dec     di
.done:  restore ax, bx, si, ds
        ret
.lost:  mov     byte [di], CHAR_ELLIPSIS
        inc     di
        mov     byte [di], CHAR_END
        jmp     .done

; Turn the pair's code in AL into its two halves, in AL and AH. BH must be 0. Destroys BL.
%macro pair_halves 0
        mov     bl, al
        shl     bl, 1                   ; BX = twice the pair's number, as the top bit falls off
        mov     ax, [cs:prose_pairs + bx]
%endmacro

; In:  DS:SI = packed text, ES:DI = buffer, BH = 0
; Out: DI = past its CHAR_END
; Destroys: AX, BL, SI
prose_unpack:
.code:  lodsb
        cmp     al, CHAR_END            ; the last code before FIRST_PAIR
        ja      .pair
        stosb
        jb      .code                   ; still by that comparison
        ret
.pair:  pair_halves
        test    ax, FIRST_PAIR << 8 | FIRST_PAIR
        jnz     .nested
        stosw                           ; both halves are characters, as they mostly are
        cmp     ah, CHAR_END
        jne     .code
        ret
.nested:
        call    prose_unfold
        cmp     al, CHAR_END
        jne     .code
        ret

; Write the characters of a pair whose halves may be pairs.
; In:  AL, AH = the halves, ES:DI = buffer, BH = 0
; Out: DI = past the characters, AL = the last of them
; Destroys: AH, BL
prose_unfold:
.first: test    al, FIRST_PAIR
        jnz     .first_is_pair
        stosb
.second:
        mov     al, ah
        test    al, FIRST_PAIR
        jnz     .second_is_pair
        stosb
        ret
.first_is_pair:
        push    ax
        pair_halves
        call    prose_unfold
        pop     ax
        jmp     .second
.second_is_pair:
        pair_halves
        jmp     .first
