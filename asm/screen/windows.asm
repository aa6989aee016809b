; The four windows: which page each shows, which is selected, and which are on the screen.
;
; All four always exist; groups.asm works out which of them a layout shows.

LAYOUT_AUTO     equ 0
NO_SLOT         equ 0FFh

struc window
                resb box_size           ; its place, while it is on the screen
.page:          resw 1
.number:        resb 1                  ; from 0
.flags:         resb 1
; groups.asm
.slot:          resb 1                  ; its place in the layout, or NO_SLOT
.rank:          resb 1                  ; the higher, the more lately it was selected
.next_leader:   resb 1                  ; of the group that its hero is with just now
; view.asm: the lines that it shows, or will when its motion ends
.top:           resw 1                  ; the position of the first
.bottom:        resw 1                  ; the position after the last
.blank:         resw 1                  ; empty rows above the first
; scroll.asm
.wanted:        resw 1                  ; lines still to take in; negative ones at the top
.shift:         resw 1                  ; pixels still to move for lines taken in, signed likewise
.planned:       resw 1                  ; the position after the wanted lines
.unread:        resw 1                  ; lines that the reader has not had time for
.due:           resw 1                  ; the timer tick by which the motion should end
.moved_at:      resw 1                  ; the timer tick of the last step
.sent_at:       resw 1                  ; the page's end when the last sentence was sent
; strips.asm
.head:          resw 1                  ; the first strip of the top line
.shown:         resw 1                  ; the first strip on the screen
; frames.asm
.thumb_top:     resw 1
.thumb_size:    resw 1                  ; 0 if there is no thumb
.dog_ear:       resw 1
endstruc

WINDOW_STALE    equ 01h                 ; it must find its lines and be painted afresh
WINDOW_HELD     equ 02h                 ; the reader has scrolled back
WINDOW_WAITING  equ 04h                 ; more text would push unread lines away
WINDOW_SENT     equ 08h                 ; a sentence has just been sent to it

        section .vars
windows:                guarded resb WINDOW_COUNT * window_size
windows_shown:          host_variable
windows_layout:         resw 1          ; 1, 2, 4 or LAYOUT_AUTO
selected_window:        host_variable
selected_page:          host_variable

        section .text

; Show four windows, each with the page of its own number.
windows_reset:
        save    ax, bp
        xor     ax, ax
.window:
        call    window_record
        call    window_set_page
        mov     [bp + window.number], al
        mov     byte [bp + window.rank], WINDOW_COUNT - 1
        sub     [bp + window.rank], al
        inc     ax
        cmp     ax, WINDOW_COUNT
        jb      .window
        call    windows_set_layout
        mov     byte [news_is_void], 1
        restore ax, bp
        ret

; In:  BP = window, AX = page; the first stands for those that the story does not have
window_set_page:
        mov     [bp + window.page], ax
        cmp     ax, PAGE_COUNT
        jb      .done
        mov     word [bp + window.page], 0
.done:  ret

; Let every window forget where it was and what was unread in it.
windows_start_over:
        push    bp
        mov     bp, windows
.window:
        mov     byte [bp + window.flags], WINDOW_STALE
        call    window_go_on
        add     bp, window_size
        cmp     bp, windows + WINDOW_COUNT * window_size
        jb      .window
        pop     bp
        mov     byte [news_is_void], 1
        jmp     groups_hurry

; In:  AX = window, from 0
; Out: BP = its record
window_record:
        push    ax
        mov     ah, window_size
        mul     ah
        add     ax, windows
        xchg    ax, bp
        pop     ax
        ret

; Out: BP = the selected window's record
window_selected:
        push    ax
        mov     ax, [selected_window]
        call    window_record
        pop     ax
        ret

; In:  BP = window
; Out: BX = its page's record, ES = the ring
window_open_page:
        mov     bx, [bp + window.page]
        jmp     page_open

; Out: AL = a bit for each page that a window on the screen shows
; Destroys: AH
windows_pages_shown:
        save    cx, bp
        mov     bp, windows
        xor     al, al
.window:
        cmp     byte [bp + window.slot], NO_SLOT
        je      .next
        mov     cl, [bp + window.page]
        mov     ah, 1
        shl     ah, cl
        or      al, ah
.next:  add     bp, window_size
        cmp     bp, windows + WINDOW_COUNT * window_size
        jb      .window
        restore cx, bp
        ret

; Call a routine for each window on the screen.
; In:  AX = the routine; it gets BP = window, BX = its page's record, ES = the ring, and may destroy any register but BP
; Destroys: all
windows_each:
        mov     bp, windows
.window:
        cmp     byte [bp + window.slot], NO_SLOT
        je      .next
        save    ax, bp
        call    window_open_page
        call    ax
        restore ax, bp
.next:  add     bp, window_size
        cmp     bp, windows + WINDOW_COUNT * window_size
        jb      .window
        ret

; Call a routine for each of the four windows.
; In:  AX = the routine; it gets BP = window, and may destroy any other register
; Destroys: all
windows_all:
        mov     bp, windows
.window:
        push    ax
        call    ax
        pop     ax
        add     bp, window_size
        cmp     bp, windows + WINDOW_COUNT * window_size
        jb      .window
        ret

; Select a window, and bring it onto the screen.
; In:  AX = 1..4
; Out: CF set if there is no such window
window_select:
        save    ax, bx, bp
        dec     ax
        cmp     ax, WINDOW_COUNT
        jae     .refuse
        cmp     ax, [selected_window]
        je      .selected
        call    window_leave
        mov     [selected_window], ax
        call    window_selected
        call    window_go_on
        call    window_rank_first
        call    window_take_selection
.selected:
        clc
        jmp     .done
.refuse:
        stc
.done:  restore ax, bx, bp
        ret

; The selected window is about to be left, and will then hurry on: what it has not shown yet is news.
; Destroys: BX, BP
window_leave:
        call    window_selected
        test    byte [bp + window.flags], WINDOW_WAITING
        jz      .done
        mov     bx, [bp + window.page]
        call    news_mark
        jmp     window_go_on
.done:  ret

; In:  BP = window
; Destroys: AX, BX
window_rank_first:
        mov     al, [bp + window.rank]
        mov     bx, windows
.other: cmp     [bx + window.rank], al
        jbe     .next
        dec     byte [bx + window.rank]
.next:  add     bx, window_size
        cmp     bx, windows + WINDOW_COUNT * window_size
        jb      .other
        mov     byte [bp + window.rank], WINDOW_COUNT - 1
        ret

; In:  BP = the selected window
; Destroys: BX
window_take_selection:
        call    windows_arrange
        mov     bx, [bp + window.page]
        mov     [selected_page], bx
        mov     byte [page_news + bx], 0
        ret

; Have a window that comes into view show its page's end, unless the reader is at that page already.
; In:  BP = window
; Destroys: AX, BX
window_come_to_present:
        mov     bx, [bp + window.page]
        cmp     bx, [selected_page]
        je      .done
        call    page_open
        mov     ax, [bx + page.complete]
        mov     [bx + page.unseen], ax
.done:  jmp     window_go_on

; In:  AX = how many windows to show: 1, 2 or 4
; Out: CF set if it is another number
windows_set_count:
        cmp     ax, 3
        je      .refuse
        cmp     ax, WINDOW_COUNT
        ja      .refuse
        test    ax, ax
        jnz     windows_set_layout
.refuse:
        stc
        ret

; In:  AX = 1, 2, 4 or LAYOUT_AUTO
; Out: CF clear
windows_set_layout:
        mov     [windows_layout], ax
        call    windows_arrange
        call    groups_hurry
        or      byte [screen_dirty], DIRTY_LAYOUT
        ret

; Show a page in the selected window.
; In:  AX = 1..4
; Out: CF set if there is no such page
window_show_page:
        save    ax, bx, bp
        dec     ax
        cmp     ax, MAX_PAGES
        jae     .refuse
        call    window_selected
        call    window_set_page
        mov     byte [bp + window.flags], WINDOW_STALE
        call    window_come_to_present
        call    window_take_selection
        call    groups_hurry
        clc
        jmp     .done
.refuse:
        stc
.done:  restore ax, bx, bp
        ret
