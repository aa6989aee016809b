; Numbers in English words: thirteen, forty-two, two thousand five hundred and six.

SMALL_NUMBERS   equ 20                  ; those below it have a word each

        section .text

; See language/interface.inc.
language_number_words:
        save    ax, bx, cx, dx
        mov     cx, di                  ; CX = where the words start, AX = what is left of the number
        test    ax, ax
        jz      .small
        mov     bx, 1000
        mov     dx, TEXT_THOUSAND
        call    number_multiple
        jz      .done
        mov     bx, 100
        mov     dx, TEXT_HUNDRED
        call    number_multiple
        jz      .done
        cmp     di, cx
        je      .tens
        push    ax
        mov     ax, TEXT_AND
        call    prose_copy
        pop     ax
.tens:  cmp     al, SMALL_NUMBERS
        jb      .small
        aam
        xchg    al, ah                  ; AL = tens, AH = ones
        mov     bx, numeral_tens
        call    prose_copy_listed
        mov     al, ah
        test    al, al
        jz      .done
        mov     byte [di], CHAR_HYPHEN
        inc     di
.small: mov     bx, numeral_small
        call    prose_copy_listed
.done:  restore ax, bx, cx, dx
        ret

; Write how many hundreds or thousands a number has, if any.
; In:  AX = number, BX = the unit, DX = its name's text, CX = where the words start, DI = where they go on
; Out: AX = the remainder, ZF set if it is 0; DI = past the words
; Destroys: BX, DX
number_multiple:
        push    dx
        xor     dx, dx
        div     bx                      ; AX = how many, DX = the remainder
        pop     bx                      ; BX = the unit's name
        test    ax, ax
        jz      .done
        cmp     di, cx
        je      .write
        mov     byte [di], CHAR_SPACE
        inc     di
.write: call    language_number_words
        mov     ax, bx
        call    prose_copy
.done:  mov     ax, dx
        test    ax, ax
        ret
