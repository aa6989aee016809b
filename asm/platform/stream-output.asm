; Text to standard output: UTF-8 with LF line ends, or, to a console, its code page with CR and LF.

STREAM_OUTPUT_BYTES     equ 512
MAX_CHARACTER_BYTES     equ 3

        section .vars
stream_output:  guarded resb STREAM_OUTPUT_BYTES + MAX_CHARACTER_BYTES
stream_output_length: resw 1
stream_handle:  resw 1
stream_to_console: resw 1

        section .text
; Find out where standard input and output lead.
; Destroys: AX, BX, DX
stream_start:
        call    console_find_page
        mov     bx, STANDARD_INPUT
        call    file_is_console
        jnc     .output
        mov     byte [stream_from_console], 1
.output:
        mov     bx, STANDARD_OUTPUT
        jmp     stream_select

; In:  BX = the handle to write to
stream_select:
        mov     [stream_handle], bx
        mov     byte [stream_to_console], 0
        call    file_is_console
        jnc     .done
        mov     byte [stream_to_console], 1
.done:  ret

; Write the engine's text. It goes out when the buffer is full, before input is awaited, and at the end.
; In:  SI = text, CX = its length
stream_write:
        save    ax, bx, cx, si
        jcxz    .done
.next:  call    stream_add_ascii
        jcxz    .done
        lodsb
        mov     bx, stream_write_point
        call    character_spell
        loop    .next
.done:  restore ax, bx, cx, si
        ret

; For any byte of a page: the ASCII that it is written as, or 0 if it takes more than that.
ascii_codes:
        db      CHARACTER_ASCII

; Buffer the first characters of a text that are plain ASCII, as many as leave the buffer short of full.
; In:  SI = text, CX = its length, not 0
; Out: SI, CX = the rest
; Destroys: AX, BX
stream_add_ascii:
        save    dx, di, es
        mov     dx, si
        add     dx, cx                  ; DX = the text's end
        mov     di, [stream_output_length]
        mov     ax, STREAM_OUTPUT_BYTES - 1
        sub     ax, di
        jz      .done
        cmp     cx, ax
        jbe     .fits
        mov     cx, ax
.fits:  add     di, stream_output
        push    ds
        pop     es
        mov     bx, ascii_codes
.next:  lodsb
        cs xlatb
        stosb
        test    al, al
        loopnz  .next
        jnz     .added
        dec     si                      ; the last was no such character
        dec     di
.added: sub     di, stream_output
        mov     [stream_output_length], di
        mov     cx, dx
        sub     cx, si
.done:  restore dx, di, es
        ret

; Spell a character of a page as it is written in a file: the mark of the player's sentence becomes "> ", and
; those of roles and emphasis are left out.
; In:  AL = character, BX = routine that takes a Unicode point in AX
; Destroys: AX
character_spell:
        cmp     al, CHAR_ROLE
        jb      .shown
        cmp     al, CHAR_NEWLINE
        je      .newline
        cmp     al, CHAR_ECHO
        je      .echo
        ret
.shown: call    point_of_character
        jmp     bx
.newline:
        mov     ax, ASCII_LF
        jmp     bx
.echo:  mov     ax, ">"
        call    bx
        mov     ax, " "
        jmp     bx

; In:  SI = zero-ended UTF-8 in CS
stream_write_utf8:
        save    ax, si
.next:  cs lodsb
        test    al, al
        jz      .done
        call    utf8_decode
        jnc     .next
        call    stream_write_point
        jmp     .next
.done:  restore ax, si
        ret

; In:  AX = Unicode point
; Destroys: AX
stream_write_point:
        push    di
        mov     di, [stream_output_length]
        add     di, stream_output
        cmp     byte [stream_to_console], 0
        jne     .console
        call    utf8_encode
        jmp     .added
.console:
        cmp     ax, ASCII_LF
        jne     .letter
        mov     byte [di], ASCII_CR
        inc     di
.letter:
        call    console_from_point
        mov     [di], al
        inc     di
.added: sub     di, stream_output
        mov     [stream_output_length], di
        cmp     di, STREAM_OUTPUT_BYTES
        pop     di
        jae     stream_send
        ret

; Write out what is buffered, or end the program if that cannot be done.
stream_send:
        call    stream_flush
        jc      stream_fail
        ret

; Write out what is buffered and close a file, since DOS may hold back its end and would not report a failure then.
; js-dos, besides, crashes if a program ends with its redirected output still open.
; Destroys: AX, BX
stream_finish:
        call    stream_send
        cmp     byte [stream_to_console], 0
        jne     .done
        mov     bx, STANDARD_OUTPUT
        call    file_close
        jc      stream_fail
.done:  ret

; End the program because the output cannot be written. Does not return.
stream_fail:
        mov     bx, STANDARD_ERROR
        call    stream_select
        mov     si, text_output_failed
        mov     al, EXIT_FAILED
        jmp     platform_fail

; Write out what is buffered.
; Out: CF set if it could not be written
stream_flush:
        save    ax, bx, cx, dx, es
        push    ds
        pop     es
        mov     bx, [stream_handle]
        mov     dx, stream_output
        xor     cx, cx
        xchg    cx, [stream_output_length]
        call    file_write
        restore ax, bx, cx, dx, es
        ret

; Write a last message to the console, and also to standard output if that leads elsewhere.
; In:  SI = zero-ended UTF-8 in CS
; Destroys: BX
stream_complain:
        cmp     byte [stream_to_console], 0
        jne     .write
        call    stream_write_utf8
        call    stream_flush
        mov     bx, STANDARD_ERROR
        call    stream_select
.write: call    stream_write_utf8
        jmp     stream_flush
