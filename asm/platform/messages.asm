; Filling in the platform's own messages, and putting them in the engine's code for the screen and the pages.

MESSAGE_DIGITS  equ 3

        section .text
; Write a number into a message, with spaces in place of its leading zeros. Needs no data segment.
; In:  AX = number, of which the last three digits are written; CS:DI = its digits
; Destroys: AX, DI
message_set_number:
        push    cx
        mov     cx, MESSAGE_DIGITS
        add     di, cx
.digit: dec     di
        mov     ch, 10
        div     ch                      ; AL = what is left, AH = the digit
        add     ah, "0"
        mov     [cs:di], ah
        mov     ah, 0
        mov     ch, 0
        test    al, al
        loopnz  .digit
        jcxz    .done
.space: dec     di
        mov     byte [cs:di], " "
        loop    .space
.done:  pop     cx
        ret

; Put a message's line in the engine's code.
; In:  SI = UTF-8 in CS, up to a line feed; DI = buffer
; Out: SI = the buffer, CX = the text's length
; Destroys: AX, DI
message_decode:
        push    di
.next:  cs lodsb
        cmp     al, ASCII_LF
        je      .done
        call    utf8_decode
        jnc     .next
        call    character_of_point
        mov     [di], al
        inc     di
        jmp     .next
.done:  pop     si
        mov     cx, di
        sub     cx, si
        ret
