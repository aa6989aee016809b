; Pictures: grids of cells, drawn straight onto an overlay. tools/screen/picture.ts has the format.
; Without a screen these routines do nothing.

PICTURE_PLAIN_LABEL     equ 0FFh

        section .vars
picture_segment: resw 1                 ; the block's, while it is being drawn
picture_block:  resw 1
picture_row_table: resw 1               ; its offset there
picture_columns: resb 1
picture_rows:   resb 1
picture_place:  host_variable
pictures_opened: host_variable

        section .text

; Cover the windows with a blank on which parts of a picture can be drawn, until a key comes.
; In:  BX = the block that has the picture, AX = its offset there
picture_open:
        cmp     byte [screen_started], 0
        je      .done
        call    block_open
        jc      .done
        save    ax, dx, si, es
        mov     [picture_block], bx
        mov     si, ax
        mov     al, [es:si + picture.rows]
        mov     [picture_rows], al
        mov     al, [es:si + picture.columns]
        mov     [picture_columns], al
        add     si, picture_size
        mov     [picture_row_table], si
        mul     byte [metrics + profile.cell_width] ; AX = its width; it is centred both ways
        mov     [picture_place + window_place.width], ax
        mov     dx, [metrics + profile.width]
        sub     dx, ax
        shr     dx, 1
        mov     [picture_place + window_place.x], dx
        mov     al, [picture_rows]
        mul     byte [metrics + profile.cell_height]
        mov     [picture_place + window_place.height], ax
        mov     dx, [metrics + profile.area_height]
        sub     dx, ax
        shr     dx, 1
        mov     [picture_place + window_place.y], dx
        inc     word [pictures_opened]
        mov     al, OVERLAY_PICTURE
        call    overlay_open
        pop     es
        call    [driver + driver_table.picture_colours]
        restore ax, dx, si
.done:  ret

; Draw a rectangle of the open picture, as far as it lies inside.
; In:  DL, DH = its first column and row; CL, CH = its width and height, in cells
picture_draw:
        cmp     byte [overlay], OVERLAY_PICTURE
        jne     .done
        push    bx
        mov     bx, [picture_block]
        call    block_open
        pop     bx
        jc      .done
        mov     [picture_segment], es
        save    cx, dx
.row:   cmp     dh, [picture_rows]
        jae     .drawn
        test    ch, ch
        jz      .drawn
        dec     ch
        call    picture_draw_row
        inc     dh
        jmp     .row
.drawn: restore cx, dx
.done:  ret

; In:  DL, DH = column and row, CL = cells
picture_draw_row:
        save    ax, cx, dx, si
.cell:  cmp     dl, [picture_columns]
        jae     .done
        test    cl, cl
        jz      .done
        dec     cl
        call    picture_find_tile
        push    dx
        call    picture_locate
        call    [driver + driver_table.picture_cell]
        pop     dx
        inc     dl
        jmp     .cell
.done:  restore ax, cx, dx, si
        ret

; In:  DL, DH = column and row
; Out: ES:SI = that cell's tile
; Destroys: AX
picture_find_tile:
        mov     es, [picture_segment]
        mov     al, dh
        cbw
        mov     si, [picture_row_table]
        add     si, ax
        add     si, ax
        mov     si, [es:si]             ; ES:SI = the row's runs of equal cells
        mov     al, dl
.run:   sub     al, [es:si + cell_run.cells]    ; AL = how many cells past this run it lies
        jb      .found
        add     si, cell_run_size
        jmp     .run
.found: mov     si, [es:si + cell_run.tile]
        ret

; In:  DL, DH = column and row
; Out: AX, DX = x and y
picture_locate:
        mov     al, dl
        mul     byte [metrics + profile.cell_width]
        add     ax, [picture_place + window_place.x]
        xchg    ax, dx                  ; DX = x, AH = the row
        mov     al, ah
        mul     byte [metrics + profile.cell_height]
        add     ax, [picture_place + window_place.y]
        xchg    ax, dx
        ret

; Write on the open picture, centred on a cell as far as the screen's edges allow.
; In:  DL, DH = column and row; SI, CX = text; AL = an index of HERO_COLOURS, or PICTURE_PLAIN_LABEL
picture_label:
        cmp     byte [overlay], OVERLAY_PICTURE
        jne     .done
        save    ax, bx, cx, dx, di
        mov     bl, STYLE_BACKDROP
        cmp     al, PICTURE_PLAIN_LABEL
        je      .place
        add     al, STYLES_SELECTED
        mov     bl, al
.place: mov     di, [metrics + profile.width]
        call    draw_fit
        call    picture_locate
        call    picture_centre_label
        call    draw_box
        call    picture_pad_label
        restore ax, bx, cx, dx, di
.done:  ret

; Glyphs have their blank column on the right, so in the graphics modes a label needs as much on its left.
; In:  AX, DX = its x and y, BL = its style
; Destroys: AX, CX, DI
picture_pad_label:
        mov     di, ax
        mov     ax, [metrics + profile.line_height]
        mov     cl, 3
        shr     ax, cl                  ; an eighth of a line's height
        neg     ax
        add     ax, di
        js      .done
        call    draw_blank
.done:  ret

; In:  AX, DX = a cell's x and y, DI = the label's width
; Out: AX, DX = the label's
picture_centre_label:
        push    cx
        mov     cx, [metrics + profile.cell_width]
        sub     cx, di
        sar     cx, 1
        add     ax, cx
        jns     .right
        xor     ax, ax
.right: mov     cx, [metrics + profile.width]
        sub     cx, di
        cmp     ax, cx
        jbe     .bottom
        mov     ax, cx
.bottom:
        mov     cx, [metrics + profile.area_height]
        sub     cx, [metrics + profile.line_height]
        cmp     dx, cx
        jbe     .done
        mov     dx, cx
.done:  pop     cx
        ret
