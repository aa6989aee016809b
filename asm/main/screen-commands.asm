; The typed commands that do what the screen's keys do. Each may destroy any general register.
; Those that scroll need nothing more than the screen's own routines, which the table of commands names.

        section .text

; In:  AX = page, from 1
command_page:
        call    window_show_page
        mov     ax, MSG_WHICH_PAGE
        jc      program_say
        ret

; In:  AX = pixels; any other number only shows the step
command_scroll_step:
        call    scroll_set_step
        call    scroll_step
        mov     [narrator_first], ax
        mov     ax, MSG_SCROLL_STEP_IS
        jmp     program_say

command_keyboard_layout:
        call    keyboard_toggle_layout
        mov     ax, MSG_HUNGARIAN_LAYOUT
        jc      program_say
        mov     ax, MSG_OWN_LAYOUT
        jmp     program_say
