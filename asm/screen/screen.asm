; The screen: pages, windows, the status line, the input line and the drivers under them.
;
; Routines that change something only note it in `screen_dirty`; screen_update draws. So all of them also work in
; stream mode, where the screen is never started.

%include "generated/screen.inc"

DIRTY_LAYOUT    equ 01h                 ; the whole area of the windows
DIRTY_FRAMES    equ 02h
DIRTY_TEXT      equ 04h                 ; a page has grown, or a window is to move
DIRTY_STATUS    equ 08h
DIRTY_INPUT     equ 10h
DIRTY_GROUPS    equ 20h                 ; a page's hero has moved
DIRTY_ALL       equ 3Fh

%include "screen/pages.asm"
%include "screen/overflow.asm"
%include "screen/news.asm"
%include "screen/printing.asm"

        section .text
; Put back the timer and the video mode. An exit hook, and so in the first code segment.
screen_stop:
        jmp     driver_stop

; The narrator writes to the pages all the time, so they are near it. The rest is entered only a few times a tick.
        far_code
%include "screen/drivers/driver.asm"
%include "screen/drivers/text.asm"
%include "screen/drivers/text_size.asm"
%include "screen/drivers/video_memory.asm"
%include "screen/drivers/graphics_rows.asm"
%include "screen/drivers/graphics.asm"
%include "screen/draw.asm"
%include "screen/windows.asm"
%include "screen/groups.asm"
%include "screen/boxes.asm"
%include "screen/roles.asm"
%include "screen/wrap.asm"
%include "screen/view.asm"
%include "screen/strips.asm"
%include "screen/scroll.asm"
%include "screen/paging.asm"
%include "screen/frames.asm"
%include "screen/status.asm"
%include "screen/overlay.asm"
%include "screen/picture.asm"
%include "screen/keyboard.asm"
%include "screen/input.asm"
%include "screen/completion.asm"
%include "screen/history.asm"
%include "screen/keys.asm"
%include "screen/disk-prompt.asm"

; The least that screen_start takes, the cache apart, with a guard paragraph for each of its three blocks.
SCREEN_PARAGRAPHS equ SHORT_PAGES_PARAGRAPHS + HISTORY_PARAGRAPHS + TEXT_STRIPS_PARAGRAPHS + 3

        section .vars
screen_dirty:           resb 1          ; DIRTY_ bits
scrolling_pending:      host_variable
screen_started:         resb 1

        section .text

; Make the pages, give each a window, and start the cache in what is left. Draws nothing.
; In:  BX = paragraphs that the rest of the program still needs
; Destroys: AX, BX, CX, DI
pages_start:
        call    pages_allocate
        call    cache_start
        jmp     windows_reset

; Take over the screen, until the program exits, do pages_start and show the title.
; In:  BX = paragraphs that the rest of the program still needs
screen_start:
        save    ax, bx, cx, dx, si, di, bp
        push    bx
        add     bx, LEAST_CACHE_PARAGRAPHS + SHORT_PAGES_PARAGRAPHS + 1
        mov     [screen_leaves_free], bx
        call    history_start
        call    driver_start
        pop     bx
        call    pages_start
        mov     byte [screen_started], 1
        call    status_draw_bands
        call    overlay_show_title
        mov     byte [screen_dirty], DIRTY_ALL
        restore ax, bx, cx, dx, si, di, bp
        ret

; Do one short round of drawing: whatever has changed, and one step of each window that is moving.
; Out: CF set if there is more to do at once; if it is clear, nothing is due before the next interrupt
screen_update:
        cmp     byte [screen_dirty], 0
        jne     .work
        cmp     byte [screen_resized], 0
        jne     .work
        cmp     byte [scrolling_pending], 0
        je      .done
.work:  cmp     byte [screen_started], 0
        je      .done
        save    ax, bx, cx, dx, si, di, bp
        cmp     byte [screen_resized], 0
        je      .sized
        call    screen_resize
.sized: call    overlay_expire
        call    news_settle
        call    screen_draw_lines
        call    screen_draw_area
        pushf
        call    screen_draw_lines       ; a dog-ear may have come or gone
        popf
        mov     byte [screen_dirty], 0
        restore ax, bx, cx, dx, si, di, bp
.done:  ret

; Fill a text mode that has been given another size.
; Destroys: all
screen_resize:
        mov     byte [screen_resized], 0
        call    text_follow_size
        call    status_draw_bands
        mov     byte [screen_dirty], DIRTY_ALL
        jmp     overlay_redraw

; Bring the input line and the status line up to date.
; Destroys: all
screen_draw_lines:
        test    byte [screen_dirty], DIRTY_INPUT
        jz      .status
        call    input_draw
.status:
        test    byte [screen_dirty], DIRTY_STATUS
        jz      .done
        call    status_draw
.done:  and     byte [screen_dirty], ~(DIRTY_INPUT | DIRTY_STATUS)
        ret

; Bring the windows up to date, unless an overlay covers them.
; Out: CF set if they moved
; Destroys: all
screen_draw_area:
        call    groups_update
        call    overlay_pending
        mov     [scrolling_pending], al
        pushf
        mov     al, [groups_pending]
        or      [scrolling_pending], al
        popf
        jc      .covered
        test    byte [screen_dirty], DIRTY_LAYOUT
        jz      .frames
        call    windows_lay_out
.frames:
        test    byte [screen_dirty], DIRTY_LAYOUT | DIRTY_FRAMES
        jz      .text
        mov     ax, frame_draw
        call    windows_each
.text:  jmp     scroll_round
.covered:
        clc
        ret

        near_code
