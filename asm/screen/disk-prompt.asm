; Asks for the game's disk, on the status line and the input line. It may come in the middle of anything but drawing.

        section .text
; A routine for disk_set_asker.
; In:  SI = message
; Out: CF set for another try
; Destroys: all
disk_prompt:
        push    si
        call    status_draw_bands
        pop     si
        mov     dx, [metrics + profile.status_y]
        mov     bl, STYLE_NOTE
        call    disk_prompt_line
        mov     si, text_disk_keys
        mov     dx, [metrics + profile.input_y]
        mov     bl, STYLE_INPUT
        call    disk_prompt_line
        call    disk_prompt_answer
        pushf
        call    status_draw_bands
        or      byte [screen_dirty], DIRTY_STATUS | DIRTY_INPUT
        popf
        ret

; In:  SI = message, DX = y, BL = style
; Destroys: AX, CX, SI, DI
disk_prompt_line:
        mov     di, text_to_draw
        call    message_decode
        mov     ax, [metrics + profile.margin]
        mov     di, [metrics + profile.width]
        jmp     draw_text

; Wait for Enter, Esc, or the key that quits, which gives up and then does so.
; Out: CF set for Enter
; Destroys: AX
disk_prompt_answer:
        call    keyboard_take
        jc      .key
        call    pages_await_interrupt
        jmp     disk_prompt_answer
.key:   cmp     al, KEY_ENTER
        je      .again
        cmp     al, KEY_ESCAPE
        je      .give_up
        cmp     ax, KEY_ALT_X
        jne     disk_prompt_answer
        call    key_quit
.give_up:
        clc
        ret
.again: stc
        ret
