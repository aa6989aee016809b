; Which lines of its page a window shows. Text comes in at the bottom, so a short page leaves blank rows above.

        section .text

; Find the window's lines afresh: it ends where the reader holds it, or else at the first text never shown.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX
view_rebuild:
        mov     ax, [bx + page.unseen]
        test    byte [bp + window.flags], WINDOW_HELD
        jz      .anchored
        mov     ax, [bp + window.bottom]
        call    page_clamp
.anchored:
        cmp     ax, [bx + page.complete]
        je      .whole
        inc     ax
        call    line_previous           ; lines may break elsewhere than they did
.whole: mov     [bp + window.bottom], ax
        mov     cx, [bp + box.rows]     ; CX = the rows still to fill, going up
.row:   cmp     ax, [bx + page.start]
        je      .found
        call    line_previous
        loop    .row
.found: mov     [bp + window.top], ax
        mov     [bp + window.blank], cx
        jcxz    .done
        test    byte [bp + window.flags], WINDOW_HELD
        jz      .done
.fill:  call    view_advance            ; a held window fills its blank rows from below
        loop    .fill
.done:  ret

; Take in the next line at the bottom.
; In:  BP = window, BX = its page's record, ES = the ring
; Out: AX = its start; CF set if there is none
view_advance:
        save    cx, dx, si
        mov     ax, [bp + window.bottom]
        cmp     ax, [bx + page.complete]
        carry_if e
        jc      .done
        push    ax
        call    line_next
        mov     [bp + window.bottom], ax
        mov     dx, ax
        lea     si, [bx + page.unseen]
        call    page_advance_mark
        call    view_count_unread
        cmp     word [bp + window.blank], 0
        je      .drop
        dec     word [bp + window.blank]
        jmp     .taken
.drop:  mov     ax, [bp + window.top]
        call    line_next
        mov     [bp + window.top], ax
.taken: pop     ax
        clc
.done:  restore cx, dx, si
        ret

; A line taken in is unread, unless the reader is scrolling through text that has been shown.
; In:  CF set if no window has shown it; BP = window
; Destroys: CX
view_count_unread:
        jc      .count
        test    byte [bp + window.flags], WINDOW_HELD
        jnz     .done
.count: mov     cx, [bp + window.unread]
        cmp     cx, [bp + box.rows]
        jae     .done
        inc     word [bp + window.unread]
.done:  ret

; Take in the line before at the top.
; In:  BP = window, BX = its page's record, ES = the ring
; Out: AX = its start; CF set if there is none
view_retreat:
        mov     ax, [bp + window.top]
        cmp     ax, [bx + page.start]
        carry_if e
        jc      .done
        mov     ax, [bp + window.bottom]
        call    line_previous
        mov     [bp + window.bottom], ax
        mov     ax, [bp + window.top]
        call    line_previous
        mov     [bp + window.top], ax
        clc
.done:  ret
