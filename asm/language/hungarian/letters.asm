; Capitals and accents.

        section .text

; In:  AL = character
; Out: AL = its small letter if it is a capital
char_small:
        cmp     al, FIRST_CAPITAL
        jb      .done
        cmp     al, FIRST_DIGIT
        jae     .done
        sub     al, LETTER_COUNT
.done:  ret

; In:  AL = character
; Out: AL = the same without its accent; a capital stays one
char_unaccented:
        cmp     al, FIRST_DIGIT
        jae     .done
        push    bx
        mov     bx, plain_letters
        cmp     al, FIRST_CAPITAL
        cs xlatb
        pop     bx
        jb      .done
        add     al, LETTER_COUNT
.done:  ret
