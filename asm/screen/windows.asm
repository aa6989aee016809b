; The four windows: which page each shows, which is selected, and which are on the screen.
;
; All four always exist. A layout of one shows the selected window, and a layout of two its pair: 1 and 2, or 3 and 4.

struc window
                resb box_size           ; its place, while it is on the screen
.page:          resw 1
.number:        resb 1                  ; from 0
.flags:         resb 1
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
window_places:          guarded resb HOST_BYTES_window_places
selected_window:        host_variable
selected_page:          host_variable

        section .text

; Show four windows, each with the page of its own number.
windows_reset:
        save    ax, bp
        xor     ax, ax
.window:
        call    window_record
        mov     [bp + window.page], ax
        mov     [bp + window.number], al
        inc     ax
        cmp     ax, WINDOW_COUNT
        jb      .window
        mov     [windows_shown], ax
        restore ax, bp
        ret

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
        ret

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

; Out: AX = the first window on the screen, from 0
windows_first_shown:
        mov     ax, [windows_shown]
        neg     ax                      ; a power of two, so this masks the place within a layout
        and     ax, [selected_window]
        ret

; Out: AL = a bit for each page that a window on the screen shows
; Destroys: AH
windows_pages_shown:
        save    cx, dx, bp
        call    windows_first_shown
        call    window_record
        mov     dx, [windows_shown]
        xor     al, al
.window:
        mov     cl, [bp + window.page]
        mov     ah, 1
        shl     ah, cl
        or      al, ah
        add     bp, window_size
        dec     dx
        jnz     .window
        restore cx, dx, bp
        ret

; Call a routine for each window on the screen.
; In:  AX = the routine; it gets BP = window, BX = its page's record, ES = the ring, and may destroy any register
; Destroys: all
windows_each:
        mov     dx, ax
        call    windows_first_shown
        call    window_record
        mov     cx, [windows_shown]
.window:
        save    cx, dx, bp
        call    window_open_page
        call    dx
        restore cx, dx, bp
        add     bp, window_size
        loop    .window
        ret

; Select a window, and bring it onto the screen.
; In:  AX = 1..4
; Out: CF set if there is no such window
window_select:
        save    ax, dx, bp
        dec     ax
        cmp     ax, WINDOW_COUNT
        jae     .refuse
        mov     dx, ax
        xchg    dx, [selected_window]
        xor     dx, ax                  ; below `windows_shown` if both are in one layout
        cmp     dx, [windows_shown]
        jb      .shown
        or      byte [screen_dirty], DIRTY_LAYOUT
.shown: call    window_record
        mov     ax, [bp + window.page]
        mov     [selected_page], ax
        or      byte [screen_dirty], DIRTY_FRAMES | DIRTY_STATUS
        clc
        jmp     .done
.refuse:
        stc
.done:  restore ax, dx, bp
        ret

; In:  AX = how many windows to show: 1, 2 or 4
; Out: CF set if it is another number
windows_set_count:
        cmp     ax, 3
        je      .refuse
        cmp     ax, WINDOW_COUNT
        ja      .refuse
        test    ax, ax
        jz      .refuse
        mov     [windows_shown], ax
        or      byte [screen_dirty], DIRTY_LAYOUT
        ret
.refuse:
        stc
        ret

; Show a page in the selected window.
; In:  AX = 1..4
; Out: CF set if there is no such page
window_show_page:
        save    ax, bp
        dec     ax
        cmp     ax, MAX_PAGES
        jae     .refuse
        call    window_selected
        mov     [bp + window.page], ax
        mov     [selected_page], ax
        mov     byte [bp + window.flags], WINDOW_STALE
        call    window_go_on
        or      byte [screen_dirty], DIRTY_FRAMES | DIRTY_STATUS
        clc
        jmp     .done
.refuse:
        stc
.done:  restore ax, bp
        ret

; Clear the windows' area and give each window on the screen its place.
; Destroys: all
windows_lay_out:
        call    draw_clear_area
        push    ds
        pop     es
        mov     di, window_places
        mov     cx, WINDOW_COUNT * window_place_size
        xor     al, al
        rep stosb
        mov     ax, window_take_place
        jmp     windows_each

; In:  BP = window
; Destroys: all but BP
window_take_place:
        mov     al, [windows_shown]
        dec     al                      ; the boxes of the layouts of 1, 2 and 4 begin at 0, 1 and 3
        mov     ah, [bp + window.number]
        and     ah, al                  ; AH = its place within the layout
        add     al, ah
        mov     ah, box_size
        mul     ah
        add     ax, [metrics + profile.boxes]
        mov     si, ax
        mov     di, bp
        mov     cx, box_size
        call    screen_data_copy
        or      byte [bp + window.flags], WINDOW_STALE
        mov     word [bp + window.thumb_size], 0
        mov     ax, [bp + box.rows]
        cmp     ax, [bp + window.unread]
        jae     .clear
        mov     [bp + window.unread], ax
.clear: mov     al, window_place_size
        mul     byte [bp + window.number]
        add     ax, window_places
        mov     bx, ax                  ; BX = where the host reads its place
        mov     ax, [bp + box.x]
        mov     dx, [bp + box.y]
        mov     cx, [bp + box.width]
        mov     di, [bp + box.height]
        mov     [bx + window_place.x], ax
        mov     [bx + window_place.y], dx
        mov     [bx + window_place.width], cx
        mov     [bx + window_place.height], di
        mov     bl, STYLE_TEXT
        jmp     [driver + driver_table.fill]
