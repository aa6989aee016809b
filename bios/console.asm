; The console: the BIOS's teletype, and lines from its keyboard.

KEY_CTRL_C              equ 3
KEY_BACKSPACE           equ 8
LF                      equ 10
CR                      equ 13
KEY_CTRL_Z              equ 26
CONSOLE_LINE_LENGTH     equ 127
STANDARD_OUTPUT         equ 1

        section .vars
console_line:   resb CONSOLE_LINE_LENGTH + 3
console_next:   resw 1                  ; the part of the line that no read has taken yet
console_end:    resw 1

        section .text
; In:  AL = character
console_put:
        save    ax, bx, bp              ; some BIOSes lose BP when they scroll
        mov     ah, 0Eh
        mov     bx, 7
        int     10h
        restore ax, bx, bp
        ret

; In:  SI = text that ends in a zero
; Destroys: AL, SI
console_print:
        lodsb
        test    al, al
        jz      .done
        call    console_put
        jmp     console_print
.done:  ret

; In:  ES:DX = text, CX = its length
; Destroys: AL, CX, SI
console_write:
        mov     si, dx
        jcxz    .done
.next:  es lodsb
        call    console_put
        loop    .next
.done:  ret

; Give the call the rest of the typed line, or wait for a new one. A line that starts with Ctrl+Z is the end of the file.
; In:  ES:DX = buffer, CX = its size
; Destroys: all
console_read:
        mov     si, [console_next]
        jcxz    .copy
        cmp     si, [console_end]
        jne     .clip
        call    console_edit_line
        mov     si, console_line
        cmp     byte [si], KEY_CTRL_Z
        jne     .clip
        mov     [console_end], si
.clip:  mov     ax, [console_end]
        sub     ax, si
        cmp     cx, ax
        jbe     .copy
        mov     cx, ax
.copy:  mov     [caller + frame.ax], cx
        mov     di, dx
        rep movsb
        mov     [console_next], si
        ret

; Let the user type a line, and end it with CR and LF.
; Destroys: AX, SI
console_edit_line:
        mov     si, console_line
.key:   xor     ah, ah
        int     16h
        cmp     al, KEY_CTRL_C
        je      .break
        cmp     al, KEY_BACKSPACE
        je      .erase
        cmp     al, CR
        je      .end
        test    al, al
        jz      .key
        cmp     si, console_line + CONSOLE_LINE_LENGTH
        je      .key
        mov     [si], al
        inc     si
        call    console_put
        jmp     .key
.erase: cmp     si, console_line
        je      .key
        dec     si
        push    si
        mov     si, erase_text
        call    console_print
        pop     si
        jmp     .key
.end:   mov     word [si], LF << 8 | CR
        add     si, 2
        mov     [console_end], si
        mov     si, line_end_text
        jmp     console_print
.break: mov     si, break_text
        call    console_print
        jmp     call_break

erase_text:     db KEY_BACKSPACE, " ", KEY_BACKSPACE, 0
break_text:     db "^C"
line_end_text:  db CR, LF, 0

; 02h. In: DL = character
dos_write_character:
        push    ds
        pop     es
        mov     dx, caller + frame.dx
        mov     cx, 1
        jmp     output_write

; 09h. In: DS:DX = text that ends in a dollar sign
dos_write_string:
        mov     di, dx
        mov     al, "$"
        mov     cx, -1
        repne scasb
        not     cx
        dec     cx
        jmp     output_write

; Write to standard output, leaving the caller's AX alone.
; In:  ES:DX = text, CX = its length
; Destroys: all
output_write:
        jcxz    .done
        push    word [caller + frame.ax]
        mov     bx, STANDARD_OUTPUT
        call    dos_write
        pop     word [caller + frame.ax]
.done:  ret
