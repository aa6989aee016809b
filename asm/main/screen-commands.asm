; The typed commands that do what the screen's keys do.
; Those that scroll need nothing more than the screen's own routines, which the table of commands names.

        section .text

; Let the windows follow the heroes.
; Destroys: AX
command_windows_follow:
        mov     ax, LAYOUT_AUTO
        jmp     windows_set_layout

; In:  AX = page, from 1
; Destroys: AX
command_page:
        call    window_show_page
        mov     ax, MSG_WHICH_PAGE
        jc      program_say
        ret

; In:  AX = pixels; any other number only shows the step
; Destroys: AX
command_scroll_step:
        call    scroll_set_step
        call    scroll_step
        mov     [narrator_first], ax
        mov     ax, MSG_SCROLL_STEP_IS
        jmp     program_say

; Switch the built-in layout on or off, and say which.
; Destroys: AX
command_keyboard_layout:
        call    keyboard_toggle_layout
        mov     ax, MSG_HUNGARIAN_LAYOUT
        jc      program_say
        mov     ax, MSG_OWN_LAYOUT
        jmp     program_say
