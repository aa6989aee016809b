; Tells, with no read, that a list on the disk lacks a word. tools/language/word-filter.ts makes the filters.

struc word_filter
.factor:        resw 1
.mask:          resw 1
.bits:
endstruc

        section .text

; In:  ES = a filter's segment, SI = text, CX = its length; only the letters that it starts with count
; Out: CF set if the list may have that word
; Destroys: AX, CX, SI
word_filter_passes:
        save    bx, dx
        xor     bx, bx                  ; BX = the hash
        jcxz    .hashed
.letter:
        lodsb
        call    char_fold
        cmp     al, CHAR_SPACE
        je      .hashed
        cmp     al, FIRST_CAPITAL
        jae     .hashed
        xor     bl, al
        mov     ax, [es:word_filter.factor]
        mul     bx
        xor     ax, dx
        mov     bx, ax
        loop    .letter
.hashed:
        and     bx, [es:word_filter.mask]
        mov     cl, bl
        and     cl, 7
        inc     cl
        times 3 shr bx, 1
        mov     al, [es:word_filter.bits + bx]
        shr     al, cl                  ; CF = the hash's bit
        restore bx, dx
        ret
