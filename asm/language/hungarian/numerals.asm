; Numbers in Hungarian words, as they stand before a noun: két, tizenhárom, kétezer-ötszáz.

HYPHEN_ABOVE    equ 2000                ; past it, a hyphen follows the thousands

        section .text

; See language/interface.inc.
language_number_words:
        save    ax, bx, cx, dx
        mov     cx, ax                  ; CX = the whole number, AX = what is left of it
        test    ax, ax
        jz      .ones
        mov     bx, 1000
        mov     dx, TEXT_THOUSAND
        call    number_multiple
        jz      .done
        cmp     cx, HYPHEN_ABOVE
        jbe     .hundreds
        mov     byte [di], CHAR_HYPHEN
        inc     di
.hundreds:
        mov     bx, 100
        mov     dx, TEXT_HUNDRED
        call    number_multiple
        jz      .done
        aam                             ; AH = tens, AL = ones
        test    ah, ah
        jz      .ones
        mov     bx, numeral_tens
        test    al, al
        jz      .tens
        mov     bx, numeral_tens_before_ones ; tizen-, huszon-
.tens:  xchg    al, ah
        call    prose_copy_listed
        mov     al, ah
        test    al, al
        jz      .done
.ones:  mov     bx, numeral_ones
        call    prose_copy_listed
.done:  restore ax, bx, cx, dx
        ret

; Write how many hundreds or thousands a number has, if any. One of them needs no numeral.
; In:  AX = number, BX = the unit, DX = its name's text, DI = buffer
; Out: AX = the remainder, ZF set if it is 0; DI = past the words
; Destroys: DX
number_multiple:
        push    dx
        xor     dx, dx
        div     bx                      ; AX = how many, DX = the remainder
        cmp     ax, 1
        jbe     .unit
        call    language_number_words
.unit:  cmp     ax, 1
        pop     ax                      ; AX = the unit's name
        jb      .done                   ; there are none
        call    prose_copy
.done:  mov     ax, dx
        test    ax, ax
        ret
