; Where each window is on the screen, and where its strips are. tools/screen/layout.ts has the same sums.

struc edges
.left:          resb 1                  ; in halves of the windows' area
.right:         resb 1
.top:           resb 1
.bottom:        resb 1
endstruc

        section .vars
window_places:  guarded resb HOST_BYTES_window_places
strips_free:    resw 1                  ; the first strip that no window has been given

        section .text

; The `edges` of the windows of a layout of one, then of two, three and four.
window_edges:   db      WINDOW_EDGES

; Clear the windows' area and give each window on the screen its place.
; Destroys: all
windows_lay_out:
        call    draw_clear_area
        mov     di, window_places
        mov     cx, WINDOW_COUNT * window_place_size
        call    bytes_clear
        mov     ax, [metrics + profile.scratch_stride]
        mul     word [metrics + profile.line_height]
        add     ax, [metrics + profile.scratch_strips]
        mov     [strips_free], ax
        mov     ax, window_take_place
        jmp     windows_each

; In:  BP = window
; Destroys: all but BP
window_take_place:
        call    box_place_frame
        call    box_place_columns
        call    box_place_rows
        call    box_take_strips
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

; In:  BP = window
; Destroys: AX, BX, CX, DX, SI
box_place_frame:
        mov     al, [windows_shown]
        mov     ah, al
        dec     ah
        mul     ah
        shr     al, 1                   ; AL = the windows of all the smaller layouts
        add     al, [bp + window.slot]
        mov     ah, edges_size
        mul     ah
        mov     si, ax
        mov     bx, [cs:window_edges + si + edges.left]
        mov     cx, [metrics + profile.width]
        call    box_span
        mov     [bp + box.x], ax
        mov     [bp + box.width], cx
        mov     bx, [cs:window_edges + si + edges.top]
        mov     cx, [metrics + profile.area_height]
        call    box_span
        mov     [bp + box.y], ax
        mov     [bp + box.height], cx
        ret

; In:  BL, BH = from and to, in halves; CX = the whole
; Out: AX = the start, CX = the size, inside the gaps
; Destroys: BX, DX
box_span:
        mov     al, bh
        call    box_edge
        sub     ax, [metrics + profile.gap]
        xchg    ax, bx
        call    box_edge
        add     ax, [metrics + profile.gap]
        mov     cx, bx
        sub     cx, ax
        ret

; In:  AL = halves, CX = the whole
; Out: AX = so much of it, rounded up
; Destroys: DX
box_edge:
        cbw
        mul     cx
        inc     ax
        shr     ax, 1
        ret

; In:  BP = window
; Destroys: AX, CX, DX
box_place_columns:
        mov     ax, [bp + box.x]
        mov     cx, [bp + box.width]
        mov     dx, [metrics + profile.title_margin]
        mov     [bp + box.title_left], ax
        add     [bp + box.title_left], dx
        mov     [bp + box.title_right], ax
        add     [bp + box.title_right], cx
        sub     [bp + box.title_right], dx
        add     ax, [metrics + profile.text_left]
        sub     cx, [metrics + profile.text_left]
        sub     cx, [metrics + profile.text_right]
        mov     dx, cx
        sub     dx, [metrics + profile.measure] ; DX = by how much a line would be too long to read
        jbe     .measured
        sub     cx, dx
        shr     dx, 1
        add     ax, dx
.measured:
        mov     [bp + box.text_x], ax
        mov     [bp + box.text_width], cx
        sub     ax, [metrics + profile.gutter]
        add     cx, [metrics + profile.gutter]
        mov     [bp + box.strip_x], ax
        mov     [bp + box.strip_width], cx
        ret

; In:  BP = window
; Destroys: AX, CX, DX
box_place_rows:
        mov     cx, [metrics + profile.line_height]
        mov     ax, [metrics + profile.title_height]
        sub     ax, cx
        shr     ax, 1
        add     ax, [bp + box.y]
        mov     [bp + box.title_y], ax
        mov     ax, [bp + box.height]
        sub     ax, [metrics + profile.title_height]
        sub     ax, [metrics + profile.border]
        xor     dx, dx
        div     cx                      ; DX = the room left over, half of which goes above the text
        mov     [bp + box.rows], ax
        shr     dx, 1
        add     dx, [bp + box.y]
        add     dx, [metrics + profile.title_height]
        mov     [bp + box.text_y], dx
        mul     cl
        add     dx, ax
        mov     [bp + box.text_bottom], dx
        sub     ax, [metrics + profile.track_gap]
        mov     [bp + box.track], ax
        ret

; In:  BP = window
; Destroys: AX, CX, DX
box_take_strips:
        mov     ax, [bp + box.strip_width]
        dec     ax
        xor     dx, dx
        div     word [metrics + profile.run_width]
        inc     ax
        mul     word [metrics + profile.run_bytes]
        add     ax, [metrics + profile.strip_header]
        mov     [bp + box.stride], ax
        mul     word [metrics + profile.line_height]
        mov     [bp + box.line_bytes], ax
        mov     cx, [bp + box.rows]
        add     cx, SPARE_LINES
        mul     cx
        mov     [bp + box.strips_bytes], ax
        mov     cx, [strips_free]
        mov     [bp + box.strips_start], cx
        add     [strips_free], ax
        ret
