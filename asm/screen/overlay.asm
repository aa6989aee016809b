; What can cover the windows until a key comes: the title, the list of keys or a picture.
; The game goes on meanwhile, and its text waits in the pages, unseen.

TITLE_TICKS     equ 64                  ; after which the title goes by itself

        section .vars
overlay:        host_variable
title_shown_at: resw 1

        section .text

; Cover the windows with a blank.
; In:  AL = OVERLAY_…
overlay_open:
        mov     [overlay], al
        or      byte [screen_dirty], DIRTY_TEXT | DIRTY_STATUS
        jmp     draw_clear_area

; Out: AL = the overlay that was there
overlay_close:
        mov     al, OVERLAY_NONE
        xchg    al, [overlay]
        cmp     al, OVERLAY_NONE
        je      .done
        or      byte [screen_dirty], DIRTY_LAYOUT | DIRTY_STATUS
.done:  ret

; Out: CF set if the windows are covered; AL = PENDING_TITLE if that will end by itself, else 0
overlay_pending:
        mov     al, PENDING_TITLE
        cmp     byte [overlay], OVERLAY_TITLE
        je      .covered
        xor     al, al
        cmp     byte [overlay], OVERLAY_NONE
        je      .done
.covered:
        stc
.done:  ret

; Show the overlay on a screen of another size. A picture is closed, since only a rule can draw it.
; Destroys: all
overlay_redraw:
        cmp     byte [overlay], OVERLAY_TITLE
        je      overlay_show_title
        cmp     byte [overlay], OVERLAY_HELP
        je      overlay_show_help
        jmp     overlay_close

; Take the title away when its time is up.
; Destroys: AX
overlay_expire:
        cmp     byte [overlay], OVERLAY_TITLE
        jne     .done
        call    clock_now
        sub     ax, [title_shown_at]
        cmp     ax, TITLE_TICKS
        jae     overlay_close
.done:  ret

; Destroys: AX, BX, CX, DX
overlay_show_title:
        mov     bx, TITLE_BLOCKS
        mov     ax, TITLE_PICTURE
        call    picture_open
        xor     dx, dx
        mov     cx, 0FFFFh
        call    picture_draw
        mov     byte [overlay], OVERLAY_TITLE
        call    clock_now
        mov     [title_shown_at], ax
        ret

; Show the list of keys. The build has laid it out for this screen, as records of `placed`, each before its text.
; Destroys: all
overlay_show_help:
        mov     bx, KEY_HELP_BLOCKS
        call    block_open
        jc      disk_take_trouble       ; no step was cut short, so there is nothing to take back
        mov     al, OVERLAY_HELP
        call    overlay_open
        mov     bp, [metrics + profile.help]
.text:  mov     es, [block_segments + KEY_HELP_BLOCKS]
        mov     ax, [es:bp + placed.x]
        add     ax, [metrics + profile.help_x]
        mov     dx, [es:bp + placed.y]
        add     dx, [metrics + profile.help_y]
        mov     bl, [es:bp + placed.style]
        lea     si, [bp + placed.length]
        call    far_text_fetch
        jcxz    .done
        add     bp, placed_size
        add     bp, cx
        mov     di, [metrics + profile.width]
        call    draw_text
        jmp     .text
.done:  ret

; Write the list of keys to the selected page, for play without a screen too.
help_write:
        save    bx, cx, dx, si
        mov     bx, KEY_HELP_BLOCKS
        call    block_open
        jc      .done
        mov     bx, [selected_page]
        xor     dx, dx                  ; DX = each paragraph, from the block's start
.line:  mov     es, [block_segments + KEY_HELP_BLOCKS]
        mov     si, dx
        call    far_text_fetch
        jcxz    .done
        call    page_append
        add     dx, cx
        inc     dx
        jmp     .line
.done:  restore bx, cx, dx, si
        jmp     pages_prevent_overflow
