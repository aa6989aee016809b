; What the reader can do to the selected window: scroll it back and on, and send it a sentence.

MAX_PAGING_LINES        equ 1000        ; keeps a motion's length in pixels within a word

        section .text

; Note that the player has sent a sentence. Scrolling before the next screen_update takes the note back, so that
; a typed command can scroll.
paging_note_sentence:
        save    ax, bx, bp
        call    window_selected
        call    window_open_page
        mov     ax, [bx + page.complete]
        mov     [bp + window.sent_at], ax
        or      byte [bp + window.flags], WINDOW_SENT
        or      byte [screen_dirty], DIRTY_TEXT
        restore ax, bx, bp
        ret

; Out: BP = the selected window, about to be moved by the reader
paging_begin:
        call    window_selected
        and     byte [bp + window.flags], ~WINDOW_SENT
        or      byte [screen_dirty], DIRTY_TEXT
        ret

; Scroll the selected window back, and hold it there.
; In:  AX = lines, or 0 for all but one of the window's
paging_back:
        save    ax, bp
        call    paging_begin
        call    paging_lines
        neg     ax
        call    paging_hold
        restore ax, bp
        ret

; Scroll the selected window on.
; In:  AX = lines, or 0 for all but one of the window's
paging_on:
        save    ax, bp
        call    paging_begin
        call    paging_lines
        test    byte [bp + window.flags], WINDOW_HELD
        jnz     .held
        and     byte [bp + window.flags], ~WINDOW_WAITING
        call    paging_count_as_read
        jmp     .done
.held:  call    paging_hold
.done:  restore ax, bp
        ret

; In:  BP = window, AX = lines that the reader asks for, or 0
; Out: AX = lines to scroll
paging_lines:
        test    ax, ax
        jnz     .given
        mov     ax, [bp + box.rows]
        dec     ax
.given: cmp     ax, MAX_PAGING_LINES
        jbe     .done
        mov     ax, MAX_PAGING_LINES
.done:  ret

; Let so many more lines come out, and no more for the time that the window has waited.
; In:  BP = window, AX = lines
; Destroys: AX
paging_count_as_read:
        sub     [bp + window.unread], ax
        jae     .counted
        mov     word [bp + window.unread], 0
.counted:
        call    clock_now
        mov     [bp + window.moved_at], ax
        ret

; In:  BP = window, AX = lines to move it by, signed
; Destroys: AX
paging_hold:
        test    byte [bp + window.flags], WINDOW_HELD
        jz      .first
        add     ax, [bp + window.wanted]
.first: mov     [bp + window.wanted], ax
        call    window_go_on
        or      byte [bp + window.flags], WINDOW_HELD
        call    clock_now
        add     ax, PAGING_TICKS
        mov     [bp + window.due], ax
        ret

; Show the oldest text of the selected window's page.
paging_to_start:
        save    ax, bx, bp
        call    paging_begin
        call    window_open_page
        mov     ax, [bx + page.start]
        mov     [bp + window.bottom], ax
        mov     byte [bp + window.flags], WINDOW_STALE | WINDOW_HELD
        call    window_go_on
        restore ax, bx, bp
        ret

; Show the end of the selected window's page, seen or not.
paging_to_end:
        save    ax, bx, bp
        call    paging_begin
        call    window_open_page
        mov     ax, [bx + page.complete]
        mov     [bx + page.unseen], ax
        mov     byte [bp + window.flags], WINDOW_STALE
        call    window_go_on
        restore ax, bx, bp
        ret

; Enter on an empty line: go on in the selected window.
; Destroys: all
paging_continue:
        call    window_selected
        xor     ax, ax
        test    byte [bp + window.flags], WINDOW_HELD
        jnz     paging_on
        jmp     window_go_on
