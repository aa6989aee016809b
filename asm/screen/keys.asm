; What each key does. A key here is its control character or, if it has none, its scancode in the high byte.

KEY_BACKSPACE           equ 0008h
KEY_TAB                 equ 0009h
KEY_ENTER               equ 000Dh
KEY_ESCAPE              equ 001Bh
KEY_SPACE               equ 0020h
KEY_CTRL_BACKSPACE      equ 007Fh
KEY_SHIFT_TAB           equ 0F00h
KEY_ALT_X               equ 2D00h
KEY_F1                  equ 3B00h
KEY_F2                  equ 3C00h
KEY_F3                  equ 3D00h
KEY_F4                  equ 3E00h
KEY_F5                  equ 3F00h
KEY_F6                  equ 4000h
KEY_F7                  equ 4100h
KEY_F8                  equ 4200h
KEY_F9                  equ 4300h
KEY_HOME                equ 4700h
KEY_UP                  equ 4800h
KEY_PAGE_UP             equ 4900h
KEY_LEFT                equ 4B00h
KEY_RIGHT               equ 4D00h
KEY_END                 equ 4F00h
KEY_DOWN                equ 5000h
KEY_PAGE_DOWN           equ 5100h
KEY_DELETE              equ 5300h
KEY_CTRL_LEFT           equ 7300h
KEY_CTRL_RIGHT          equ 7400h
KEY_CTRL_END            equ 7500h
KEY_CTRL_PAGE_DOWN      equ 7600h
KEY_CTRL_HOME           equ 7700h
KEY_CTRL_PAGE_UP        equ 8400h

; The routine gets AX = the argument, and may destroy any register.
struc binding
.key:           resw 1
.routine:       resw 1
.argument:      resw 1
endstruc

        section .vars
quit_key_pressed: resb 1                ; for the main loop

        section .text

key_bindings:
        dw      KEY_BACKSPACE,          input_backspace,        0
        dw      KEY_CTRL_BACKSPACE,     input_delete_word,      0
        dw      KEY_DELETE,             input_delete,           0
        dw      KEY_ESCAPE,             input_clear,            0
        dw      KEY_LEFT,               input_left,             0
        dw      KEY_RIGHT,              input_right,            0
        dw      KEY_CTRL_LEFT,          input_word_left,        0
        dw      KEY_CTRL_RIGHT,         input_word_right,       0
        dw      KEY_HOME,               input_home,             0
        dw      KEY_END,                input_end,              0
        dw      KEY_UP,                 history_older,          0
        dw      KEY_DOWN,               history_newer,          0
        dw      KEY_ENTER,              key_continue,           0
        dw      KEY_PAGE_UP,            paging_back,            0
        dw      KEY_PAGE_DOWN,          paging_on,              0
        dw      KEY_CTRL_PAGE_UP,       paging_back,            1
        dw      KEY_CTRL_PAGE_DOWN,     paging_on,              1
        dw      KEY_CTRL_HOME,          paging_to_start,        0
        dw      KEY_CTRL_END,           paging_to_end,          0
        dw      KEY_TAB,                key_complete,           1
        dw      KEY_SHIFT_TAB,          key_other_window,       -1
        dw      KEY_F1,                 overlay_show_help,      0
        dw      KEY_F2,                 key_next_layout,        0
        dw      KEY_F3,                 key_next_page,          0
        dw      KEY_F4,                 key_next_step,          0
        dw      KEY_F5,                 window_select,          1
        dw      KEY_F6,                 window_select,          2
        dw      KEY_F7,                 window_select,          3
        dw      KEY_F8,                 window_select,          4
        dw      KEY_F9,                 key_toggle_layout,      0
        dw      KEY_ALT_X,              key_quit,               0
.end:

; Take the waiting keys, up to an Enter that sends a sentence.
; Out: CF set if one was sent, and then SI, CX = its text, good until the next call; CX > MAX_INPUT_LINE if too long
input_poll:
        push    ax
.key:   call    keyboard_take
        jnc     .done
        save    bx, dx, di, bp
        save    cx, si
        call    key_handle
        restore cx, si
        jnc     .more
        call    key_send_line
.more:  restore bx, dx, di, bp
        jnc     .key
.done:  pop     ax
        ret

; In:  AX = a key from the BIOS
; Out: CF set if it sends the line
; Destroys: all
key_handle:
        xor     si, si
        call    status_set_notice
        or      byte [screen_dirty], DIRTY_INPUT
        mov     dx, ax
        test    al, al
        jz      .named
        xor     dh, dh                  ; DX = the key as the bindings name it
.named: cmp     dx, KEY_TAB
        je      .close
        mov     word [completion_round], 0
.close: call    key_close_overlay
        jc      .done
        call    keyboard_character
        jnc     .control
        call    input_insert
        jmp     .done
.control:
        cmp     dx, KEY_ENTER
        jne     .bound
        call    input_has_text
        jnc     .bound
        ret
.bound: call    key_run_binding
.done:  cmp     word [input_length], MAX_INPUT_LINE
        jbe     .fits
        mov     si, SCREEN_TEXT_LINE_TOO_LONG
        call    status_set_notice
.fits:  clc
        ret

; Any key closes an overlay and then does what it always does, except those that a player presses only to close one.
; In:  DX = key
; Out: CF set if it is to do nothing more
key_close_overlay:
        push    ax
        call    overlay_close
        cmp     al, OVERLAY_NONE
        je      .act
        cmp     dx, KEY_ESCAPE
        je      .spent
        cmp     dx, KEY_F1
        jne     .blank
        cmp     al, OVERLAY_HELP
        je      .spent
.blank: cmp     word [input_length], 0
        jne     .act
        cmp     dx, KEY_ENTER
        je      .spent
        cmp     dx, KEY_SPACE
        je      .spent
.act:   clc
        pop     ax
        ret
.spent: stc
        pop     ax
        ret

; In:  DX = key
; Destroys: all
key_run_binding:
        mov     si, key_bindings
.find:  cmp     dx, [cs:si + binding.key]
        je      .found
        add     si, binding_size
        cmp     si, key_bindings.end
        jb      .find
        ret
.found: mov     ax, [cs:si + binding.argument]
        jmp     [cs:si + binding.routine]

; Out: SI, CX = the line, CF set
; Destroys: AX, DI
key_send_line:
        call    history_add
        call    paging_note_sentence
        mov     si, input_text
        mov     cx, [input_length]
        call    input_clear
        stc
        ret

; Have the main loop end the game. A key's routine: see `binding`.
key_quit:
        mov     byte [quit_key_pressed], 1
        ret

; The main loop has acted on that key.
key_quit_forget:
        mov     byte [quit_key_pressed], 0
        ret

; Enter on a blank line: let waiting text go on. A key's routine: see `binding`.
key_continue:
        call    input_clear
        jmp     paging_continue

; Select a neighbouring window. A key's routine: see `binding`.
; In:  AX = 1 for the next window, -1 for the one before
key_other_window:
        add     ax, [selected_window]
        and     ax, WINDOW_COUNT - 1
        inc     ax
        jmp     window_select

; Show 1, 2 and 4 windows in turn, then those that follow the heroes. A key's routine: see `binding`.
key_next_layout:
        mov     ax, [windows_layout]
        shl     ax, 1
        jnz     .doubled
        inc     ax
.doubled:
        cmp     ax, WINDOW_COUNT
        jbe     windows_set_layout
        mov     ax, LAYOUT_AUTO
        jmp     windows_set_layout

; Show the next page in the selected window, and after the last the first. A key's routine: see `binding`.
key_next_page:
        mov     ax, [selected_page]
        add     ax, 2                   ; the next, counted from 1
        call    window_show_page
        jnc     .done
        mov     ax, 1
        call    window_show_page
.done:  ret

; Double the step of scrolling, or after the longest go back to 1, and say so. A key's routine: see `binding`.
key_next_step:
        call    scroll_step
        shl     ax, 1
        call    scroll_set_step
        jnc     .tell
        mov     ax, 1
        call    scroll_set_step
.tell:  mov     bx, step_notices - 2
.halve: add     bx, 2
        shr     ax, 1                   ; the step is a power of two, and its bit's number is the notice's
        jnc     .halve
        mov     si, [cs:bx]
        jmp     status_set_notice

step_notices:
        dw      SCREEN_TEXT_STEP1, SCREEN_TEXT_STEP2, SCREEN_TEXT_STEP4, SCREEN_TEXT_STEP8, SCREEN_TEXT_STEP16

; Switch the built-in keyboard layout, and say so. A key's routine: see `binding`.
key_toggle_layout:
        mov     si, SCREEN_TEXT_BUILT_IN_LAYOUT
        call    keyboard_toggle_layout
        jc      .tell
        mov     si, SCREEN_TEXT_OWN_LAYOUT
.tell:  jmp     status_set_notice
