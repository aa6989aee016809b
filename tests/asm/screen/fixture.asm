; The screen with no game behind it: sentences are only echoed, and a test calls routines through a mailbox.

%include "conventions.inc"
        jmp     platform_start
%include "platform/platform.asm"
%include "screen/screen.asm"

MAIN_PARAGRAPHS equ SCREEN_PARAGRAPHS

        section .vars
mail_routine:   resw 1
mail_registers: resw 6
mail_flags:     resw 1
mail_text:      resb 20000
manual:         resb 1
sent_count:     resw 1
sent_length:    resw 1
sent_text:      resb 256

        section .text

main:   call    clock_start
        call    fixture_prepare
        xor     bx, bx
        call    screen_start
.loop:  call    serve_mail
        call    input_poll
        jnc     .draw
        call    take_sentence
.draw:  cmp     byte [manual], 0
        jne     .rest
        call    screen_update
        jc      .loop
.rest:  call    clock_idle
        jmp     .loop

serve_mail:
        cmp     word [mail_routine], 0
        je      .done
        mov     ax, [mail_registers]
        mov     bx, [mail_registers + 2]
        mov     cx, [mail_registers + 4]
        mov     dx, [mail_registers + 6]
        mov     si, [mail_registers + 8]
        mov     di, [mail_registers + 10]
        call    [mail_routine]
        mov     [mail_registers], ax
        mov     [mail_registers + 2], bx
        mov     [mail_registers + 4], cx
        mov     [mail_registers + 6], dx
        mov     [mail_registers + 8], si
        mov     [mail_registers + 10], di
        pushf
        pop     word [mail_flags]
        mov     word [mail_routine], 0
.done:  ret

; The routines of the second code segment that the mailbox calls. Naming them here gives each a gate.
        dw      page_set_place, page_set_title, picture_open, picture_draw, picture_label, scroll_set_step
        dw      status_set_note, window_select, window_show_page, windows_set_count, windows_set_layout

; Queue the key in CX as a keyboard driver would.
store_key:
        mov     ah, 05h
        int     16h
        ret

; "q" alone ends the program.
take_sentence:
        xor     al, al
        cmp     cx, 1
        jne     .keep
        cmp     byte [si], CHAR_Q
        je      platform_exit
.keep:  inc     word [sent_count]
        mov     [sent_length], cx
        push    ds
        pop     es
        mov     di, sent_text
        mov     al, CHAR_ECHO
        stosb
        rep movsb
        mov     al, CHAR_NEWLINE
        stosb
        mov     si, sent_text
        mov     cx, di
        sub     cx, si
        mov     bx, [selected_page]
        jmp     page_append

