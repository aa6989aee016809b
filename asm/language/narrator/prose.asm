; Unpacks the story's texts. A byte from FIRST_PAIR up stands for two others, which may be pairs in turn.

        section .text

; In:  AX = text's number, DI = buffer
; Out: DI = past the text, where a CHAR_END stands
prose_copy:
.probe: nop                             ; for coverage: AX = text
        save    ax, bx, si, bp
        mov     es, [prose_index_segment]
        mov     bx, ax
        shl     bx, 1
        mov     ax, [es:bx]             ; in units of four bytes
        mov     si, ax
        and     si, 3
        shl     si, 1
        shl     si, 1
        shr     ax, 1
        shr     ax, 1
        add     ax, [prose_segment]
        mov     es, ax
        xor     bh, bh
        mov     bp, sp                  ; second halves wait on the stack
.read:  es lodsb
.unfold:
        test    al, al
        js      .pair
        mov     [di], al
        cmp     al, CHAR_END
        je      .done
        inc     di
        cmp     sp, bp
        je      .read
        pop     ax
        mov     al, ah
        jmp     .unfold
.pair:  mov     bl, al
        shl     bl, 1
        mov     ax, [cs:prose_pairs + bx]
        push    ax
        jmp     .unfold
.done:  restore ax, bx, si, bp
        ret
