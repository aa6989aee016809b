; Unpacks LZ4's block format: sequences, each of some bytes as they are and then a copy of earlier ones.
; A sequence opens with a byte that has the two counts, a half each. The last sequence has no copy.

LZ4_COUNT_GOES_ON       equ 0Fh
LZ4_SHORTEST_COPY       equ 4

        section .text
; In:  AX:0 = packed bytes that have been checked, ES:0 = where they go, DX = their length once unpacked
; Destroys: AX, BX, CX, SI, DI
unpack:
        push    ds
        mov     ds, ax
        xor     si, si
        xor     di, di
.sequence:
        lodsb
        mov     bl, al                  ; BL = the two counts
        mov     cl, 4
        shr     al, cl
        call    unpack_count
        rep movsb
        cmp     di, dx
        jae     .done
        lodsw
        xchg    ax, bx                  ; BX = how far back the copy is from
        and     al, 0Fh
        call    unpack_count
        add     cx, LZ4_SHORTEST_COPY
        save    si, ds
        push    es
        pop     ds
        mov     si, di
        sub     si, bx
        rep movsb                       ; by the byte, since a copy may overlap itself
        restore si, ds
        jmp     .sequence
.done:  pop     ds
        ret

; In:  AL = a count's half of the byte, DS:SI = the bytes that may add to it
; Out: CX = the count, SI = past those bytes
; Destroys: AX
unpack_count:
        xor     ah, ah
        mov     cx, ax
        cmp     al, LZ4_COUNT_GOES_ON
        jne     .done
.more:  lodsb
        add     cx, ax
        cmp     al, 0FFh
        je      .more
.done:  ret
