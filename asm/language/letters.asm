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
; Out: AL = its small letter with no accent, if it is a letter
char_fold:
        cmp     al, FIRST_DIGIT
        jae     .done
        push    bx
        mov     bx, plain_letters
        cs xlatb
        pop     bx
.done:  ret

; In:  AL = character
; Out: AL = its capital if it is a small letter
char_capital:
        cmp     al, CHAR_SPACE
        je      .done
        cmp     al, FIRST_CAPITAL
        jae     .done
        add     al, LETTER_COUNT
.done:  ret

; In:  AL = character
; Out: AL = the same without its accent; a capital stays one
char_unaccented:
        cmp     al, FIRST_CAPITAL
        jb      char_fold
        cmp     al, FIRST_DIGIT
        jae     .done
        call    char_fold
        add     al, LETTER_COUNT
.done:  ret
