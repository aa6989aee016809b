; Each window's picture in RAM, so that video memory need never be read.
;
; A strip is one row of the window in the driver's own form: a bit a pixel, or in text mode the cells. A window has
; a ring of them, two lines longer than itself. Scrolling shows the ring from another strip on, and the driver writes
; only what differs between the strip that a row showed and the one that it shows now.

        section .text

; Render all the window's lines and paint them.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX, DX, SI, DI
strips_repaint:
        mov     di, [bp + box.strips_start]
        mov     [bp + window.head], di
        mov     [bp + window.shown], di
        mov     ax, [bp + window.top]
        xor     si, si                  ; SI = row
.line:  push    si
        cmp     si, [bp + window.blank]
        mov     cx, 0
        mov     dl, STYLE_TEXT
        jb      .render                 ; a blank row is an empty text
        call    line_fetch
.render:
        call    strips_render
        pop     si
        add     di, [bp + box.line_bytes]
        inc     si
        cmp     si, [bp + box.rows]
        jb      .line
        jmp     strips_paint

; In:  BP = window
; Destroys: AX, CX, DX, SI, DI
strips_paint:
        push    es
        mov     si, [bp + box.strips_start]
        mov     ax, [bp + box.strip_x]
        mov     dx, [bp + box.text_y]
        mov     cx, [bp + box.strip_width]
.row:   call    [driver + driver_table.paint_row]
        add     si, [bp + box.stride]
        inc     dx
        cmp     dx, [bp + box.text_bottom]
        jb      .row
        pop     es
        ret

; In:  SI, CX = text, DL = style, DI = the line's first strip; BP = window
strips_render:
        save    ax, dx, es
        mov     al, dl
        mov     dx, [bp + box.stride]
        call    [driver + driver_table.render]
        restore ax, dx, es
        ret

; Render a line below the window's last.
; In:  AX = its start; BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX, DX, SI, DI
strips_add_below:
        call    line_fetch
        mov     di, [bp + window.head]
        mov     ax, [bp + box.line_bytes]
        call    strips_move
        mov     [bp + window.head], di
        neg     ax                      ; the ring is two lines longer, so this slot is three before the new head
        call    strips_move
        call    strips_move
        call    strips_move
        jmp     strips_render

; Render a line above the window's first.
; In:  AX = its start; BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX, DX, SI, DI
strips_add_above:
        call    line_fetch
        mov     di, [bp + window.head]
        mov     ax, [bp + box.line_bytes]
        neg     ax
        call    strips_move
        mov     [bp + window.head], di
        jmp     strips_render

; Move round the ring.
; In:  DI = a strip, AX = bytes, signed: at most a line's; BP = window
; Out: DI = a strip
strips_move:
        sub     di, [bp + box.strips_start] ; DI = its offset in the ring
        add     di, ax
        test    ax, ax
        jns     .forward
        cmp     di, ax                  ; going back, it has wrapped below 0 if it is no less than AX, unsigned
        jb      .inside
        add     di, [bp + box.strips_bytes]
.forward:
        cmp     di, [bp + box.strips_bytes]
        jb      .inside
        sub     di, [bp + box.strips_bytes]
.inside:
        add     di, [bp + box.strips_start]
        ret

; Move the window's picture up.
; In:  AX = by how many rows of pixels, at most a line's; negative for down; BP = window
; Destroys: all but BP
strips_scroll:
        imul    word [bp + box.stride]
        mov     di, [bp + window.shown]
        mov     bx, di                  ; BX = the strip that a row showed
        call    strips_move
        mov     [bp + window.shown], di
        mov     si, di                  ; SI = the one that it shows now
        mov     di, [bp + box.strips_start]
        add     di, [bp + box.strips_bytes] ; DI = the ring's end
        mov     ax, [bp + box.strip_x]
        mov     dx, [bp + box.text_y]
        mov     cx, [bp + box.strip_width]
.row:   call    [driver + driver_table.update_row]
        add     si, [bp + box.stride]
        cmp     si, di
        jb      .old
        mov     si, [bp + box.strips_start]
.old:   add     bx, [bp + box.stride]
        cmp     bx, di
        jb      .next
        mov     bx, [bp + box.strips_start]
.next:  inc     dx
        cmp     dx, [bp + box.text_bottom]
        jb      .row
        ret
