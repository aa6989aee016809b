; Lines from standard input, as people save them: any line ends, a byte-order mark, accents composed or not, blank lines,
; comments, a closing Ctrl+Z.

STREAM_INPUT_BYTES      equ 256
UNKNOWN_STAND_IN        equ "*"

        section .vars
stream_input:   guarded resb STREAM_INPUT_BYTES
stream_input_next: resw 1
stream_input_end: resw 1
stream_ended:   resb 1
stream_from_console: resb 1
stream_line:    guarded resb MAX_INPUT_LINE + 1

        section .text
; Read the next line that is neither blank nor a comment, without the spaces round it.
; Out: SI = text, CX = its length, which is MAX_INPUT_LINE + 1 if it was cut; CF set at the end of the input
stream_read_line:
        push    ax
        mov     si, stream_line
.line:  xor     cx, cx                  ; CX = the line's length
        carry_if_not_zero byte [stream_ended]
        jc      .done
.next:  call    stream_read_point
        jc      .end
        cmp     ax, ASCII_LF
        je      .end
        cmp     ax, ASCII_CR
        je      .end
        call    stream_line_add
        jmp     .next
.end:   jcxz    .line
        cmp     byte [si], CHAR_HASH
        je      .line
        xchg    bx, cx                  ; drop the spaces at its end
.trim:  dec     bx
        cmp     byte [si + bx], CHAR_SPACE
        je      .trim
        inc     bx
        xchg    bx, cx
        clc
.done:  pop     ax
        ret

; Add a character to the line. Past its limit, only one that is not a space is kept, to show that there was more.
; In:  AX = Unicode point, CX = the line's length
; Out: CX = its new length
; Destroys: AX
stream_line_add:
        save    bx, dx
        mov     bx, cx
        cmp     ax, BYTE_ORDER_MARK
        je      .done
        cmp     bx, MAX_INPUT_LINE
        ja      .done
        jcxz    .convert
        mov     dx, ax
        mov     al, [stream_line + bx - 1]
        call    point_of_character
        xchg    ax, dx
        call    point_compose
        jnc     .convert
        dec     bx                      ; the accented letter replaces the plain one
.convert:
        call    character_of_point
        jnc     .known
        mov     ax, UNKNOWN_STAND_IN
        jmp     .convert
.known: cmp     al, CHAR_SPACE
        jne     .store
        jcxz    .done
        cmp     bx, MAX_INPUT_LINE
        je      .done
.store: mov     [stream_line + bx], al
        lea     cx, [bx + 1]
.done:  restore bx, dx
        ret

; Ends the program with a message if a file is not UTF-8.
; Out: AX = the next character's Unicode point; CF set at the end of the input
stream_read_point:
        call    stream_read_byte
        jc      .end
        cmp     byte [stream_from_console], 0
        jne     .console
        call    utf8_may_follow
        jnc     .refuse
        call    utf8_decode
        jnc     stream_read_point
        clc
        ret
.console:
        call    console_to_point
        clc
        ret
.end:   call    utf8_is_between_characters
        jne     .refuse
        stc
        ret
.refuse:
        mov     si, text_input_not_utf8
        mov     al, EXIT_FAILED
        jmp     platform_fail

; Out: AL = the next byte; CF set at the end of the input
; Destroys: AH
stream_read_byte:
        save    bx, cx, dx
        mov     bx, [stream_input_next]
        cmp     bx, [stream_input_end]
        jb      .take
        call    stream_send             ; whoever types the input must see the answer first
        call    data_file_close
        mov     bx, STANDARD_INPUT
        mov     cx, STREAM_INPUT_BYTES
        mov     dx, stream_input
        mov     ah, DOS_READ
        call    file_call
        jc      .failed
        test    ax, ax
        jz      .end
        mov     [stream_input_end], ax
        xor     bx, bx
.take:  mov     al, [stream_input + bx]
        inc     bx
        mov     [stream_input_next], bx
        cmp     al, ASCII_END_OF_FILE
        carry_if e
        jnc     .done
.end:   mov     byte [stream_ended], 1
        stc
.done:  restore bx, cx, dx
        ret
.failed:
        mov     si, text_input_failed
        mov     al, EXIT_FAILED
        jmp     platform_fail
