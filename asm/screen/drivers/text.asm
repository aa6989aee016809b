; The text-mode driver, for any PC. A strip is a row of cells as video memory holds them.

COLOUR_TEXT_SEGMENT     equ 0B800h
MONO_TEXT_SEGMENT       equ 0B000h
VIDEO_SET_CURSOR        equ 02h
VIDEO_LOAD_GLYPHS       equ 1100h
BIOS_DATA_SEGMENT       equ 40h
BIOS_GLYPH_HEIGHT       equ 85h
CGA_STATUS_PORT         equ 3DAh
CGA_NOT_DISPLAYING      equ 01h
CGA_VERTICAL_RETRACE    equ 08h
CGA_MAX_POLLS           equ 200         ; many scan lines' worth
ATTRIBUTE_INK           equ 0Fh
FIRST_BRIGHT_INK        equ 09h         ; after dark grey

; The glyphs of a frame, in code page 437.
struc border
.top_left:      resb 1
.top_right:     resb 1
.bottom_left:   resb 1
.bottom_right:  resb 1
.across:        resb 1
.down:          resb 1
endstruc

GLYPH_SPACE     equ 20h
GLYPH_THUMB     equ 0DBh
GLYPH_DOG_EAR   equ 1Fh

        section .vars
text_segment:   resw 1
text_snows:     resb 1                  ; a CGA shows specks if it is written to while it displays
text_glyphs:    guarded resb CODE_COUNT ; the byte of video memory for each character

        section .text

; The routines that driver_table describes.
text_driver:
        istruc driver_table
        at driver_table.render,          dw text_render
        at driver_table.paint_row,       dw text_paint_row
        at driver_table.update_row,      dw text_paint_row
        at driver_table.fill,            dw text_fill
        at driver_table.frame,           dw text_frame
        at driver_table.marks,           dw text_marks
        at driver_table.cursor,          dw text_cursor
        at driver_table.pace,            dw text_pace
        at driver_table.picture_colours, dw text_picture_colours
        at driver_table.picture_cell,    dw text_picture_cell
        iend

single_border:  db 0DAh, 0BFh, 0C0h, 0D9h, 0C4h, 0B3h
double_border:  db 0C9h, 0BBh, 0C8h, 0BCh, 0CDh, 0BAh

; Switch to a text mode, with our own letters if the card can load them.
; Destroys: all
text_start:
        mov     bx, text_driver
        mov     si, SCREEN_PROFILE_COLOUR
        cmp     byte [original_mode], MODE_MONO_TEXT
        je      .mono
        test    byte [switches], SWITCH_MONO
        jz      .install
.mono:  mov     si, SCREEN_PROFILE_MONO
.install:
        call    driver_install
        call    text_choose_size
        call    driver_claim
        call    text_set_mode
        call    text_take_size
        mov     si, SCREEN_ROM_GLYPHS
        cmp     byte [adapter], ADAPTER_PLAIN
        je      .glyphs
        mov     si, SCREEN_LOADED_GLYPHS
.glyphs:
        mov     di, text_glyphs
        mov     cx, CODE_COUNT
        call    screen_data_copy
        cmp     byte [adapter], ADAPTER_PLAIN
        jne     text_load_font
        cmp     word [text_segment], COLOUR_TEXT_SEGMENT
        jne     .done
        mov     byte [text_snows], 1
.done:  ret

; Only a VGA can be asked for the monochrome mode when it is in another, and its BIOS may decline.
; Destroys: AX
text_set_mode:
        cmp     byte [text_mode_is_kept], 0
        je      .usual
        mov     ax, VIDEO_SHOW_FIRST_PAGE
        jmp     .set
.usual: mov     ax, VIDEO_SET_MODE << 8 | MODE_MONO_TEXT
        cmp     al, [original_mode]
        je      .set
        test    byte [switches], SWITCH_MONO
        jz      .colour
        cmp     byte [adapter], ADAPTER_VGA
        je      .set
.colour:
        mov     al, MODE_COLOUR_TEXT
.set:   call    video_call
        call    video_mode
        mov     word [text_segment], MONO_TEXT_SEGMENT
        cmp     al, MODE_MONO_TEXT
        je      .done
        mov     word [text_segment], COLOUR_TEXT_SEGMENT
.done:  ret

; Load all of our letters, not only those that the ROM lacks, so that they match each other. An EGA on a CGA's
; monitor has cells of eight lines, which our font does not fit; it gets the nearest glyphs.
; Destroys: all
text_load_font:
        mov     ax, BIOS_DATA_SEGMENT
        mov     es, ax
        mov     bh, [es:BIOS_GLYPH_HEIGHT]
        mov     bp, LARGE_FONT_BLOCKS
        cmp     bh, LARGE_FONT_HEIGHT
        je      .load
        mov     bp, EGA_FONT_BLOCKS
        cmp     bh, EGA_FONT_HEIGHT
        je      .load
        mov     byte [adapter], ADAPTER_PLAIN
        mov     si, SCREEN_ROM_GLYPHS
        mov     di, text_glyphs
        mov     cx, CODE_COUNT
        jmp     screen_data_copy
.load:  xchg    bx, bp
        call    block_read_aside
        mov     bx, bp
        xor     bp, bp
        xor     bl, bl                  ; the first block of glyphs
        mov     cx, 1
        xor     dh, dh
        xor     si, si                  ; SI = each character, ES:BP = its glyph of BH lines
.glyph: mov     dl, [text_glyphs + si]
        mov     ax, VIDEO_LOAD_GLYPHS
        call    video_call
        mov     al, bh
        cbw
        add     bp, ax
        inc     si
        cmp     si, FIRST_CONTROL
        jb      .glyph
        ret

; In:  AX = x, DX = y
; Out: ES:DI = that cell
text_locate:
        push    ax
        mov     di, ax
        shl     di, 1
        push    dx
        mov     ax, [ss:text_row_bytes]
        mul     dx
        pop     dx
        add     di, ax
        mov     es, [ss:text_segment]
        pop     ax
        ret

; Write a cell; on a CGA, as the beam leaves a scan line, with no interrupt in between. DS may be any segment.
; In:  AX = glyph and attribute, ES:DI = cell
; Out: DI = the next cell
text_put:
        cmp     byte [ss:text_snows], 0
        jne     .wait
        stosw
        ret
.wait:  save    bx, cx, dx
        mov     bx, ax
        mov     dx, CGA_STATUS_PORT
        mov     cx, CGA_MAX_POLLS
        pushf
        cli
.busy:  in      al, dx                  ; wait until the beam is drawing a line
        test    al, CGA_VERTICAL_RETRACE
        jnz     .write
        test    al, CGA_NOT_DISPLAYING
        loopnz  .busy
        inc     cx                      ; CX may have run out, and must not wrap
.line:  in      al, dx                  ; and then until it has just left it
        test    al, CGA_NOT_DISPLAYING
        loopz   .line
.write: xchg    ax, bx
        stosw
        popf
        restore bx, cx, dx
        ret

; In:  AX = glyph and attribute, ES:DI = the first cell, CX = how many
; Out: DI = the next cell, CX = 0
text_repeat:
        cmp     byte [text_snows], 0
        jne     .cell
        rep stosw
        ret
.cell:  call    text_put
        loop    .cell
        ret

; See driver_table.render.
text_render:
        save    ax, bx, cx, dx, si, di
        mov     bl, al
        call    style_look
        mov     ah, bl
        push    ax
        mov     es, [strips_segment]
        mov     bx, text_glyphs
        add     dx, di
        push    dx                      ; the strip's end
        mov     dl, [style_looks + 2 * STYLE_EMPHASIS] ; DL = the attribute that a mark of emphasis changes to
        jcxz    .pad
.char:  lodsb
        cmp     al, CHAR_ROLE
        jae     .mark
        xlatb
        stosw
        loop    .char
        jmp     .pad
.mark:  jne     .next
        xchg    ah, dl
.next:  loop    .char
.pad:   pop     cx
        sub     cx, di
        shr     cx, 1
        pop     ax
        cmp     ah, [style_looks + 2 * STYLE_SCORE]
        jne     .blank
        mov     ah, [style_looks + 2 * STYLE_TEXT] ; or monochrome would rule the whole line, as it does a room's name
.blank: mov     al, GLYPH_SPACE
        rep stosw
        restore ax, bx, cx, dx, si, di
        ret

; See driver_table.paint_row. It is update_row too, and then writes the whole row.
text_paint_row:
        save    ax, cx, si, di, ds
        call    text_locate
        cmp     byte [text_snows], 0
        mov     ds, [strips_segment]
        jne     .cell
        rep movsw
        jmp     .done
.cell:  lodsw
        call    text_put
        loop    .cell
.done:  restore ax, cx, si, di, ds
        ret

; See driver_table.fill.
text_fill:
        save    bx, dx, si, di
        call    style_look
        mov     si, di
.row:   save    ax, cx
        call    text_locate
        mov     ah, bl
        mov     al, GLYPH_SPACE
        call    text_repeat
        restore ax, cx
        inc     dx
        dec     si
        jnz     .row
        restore bx, dx, si, di
        ret

; See driver_table.frame.
text_frame:
        mov     ax, [bp + box.x]
        mov     dx, [bp + box.y]
        call    text_locate
        call    text_border
        push    di
        mov     dx, [cs:si + border.top_left] ; DL = that corner, DH = the top right one
        call    text_edge
        pop     di
        mov     cx, [bp + box.rows]
        mov     al, [cs:si + border.down]
.side:  add     di, [text_row_bytes]
        call    text_put
        sub     di, 2
        loop    .side
        ret

; The thumb runs on the right edge and the dog-ear is on the bottom one, so this draws both edges.
; See driver_table.marks.
text_marks:
        mov     ax, [bp + box.x]
        add     ax, [bp + box.width]
        dec     ax
        mov     dx, [bp + box.text_y]
        call    text_locate
        call    text_border
        mov     cx, [bp + box.rows]
        mov     bx, [bp + window.thumb_top]
        neg     bx                      ; BX = the row, counted from the thumb's top
.side:  mov     al, [cs:si + border.down]
        cmp     bx, [bp + window.thumb_size]
        jae     .put
        mov     al, GLYPH_THUMB
.put:   call    text_put
        add     di, [text_row_bytes]
        sub     di, 2
        inc     bx
        loop    .side
        add     di, 2
        sub     di, [bp + box.width]    ; back to the bottom left corner, at two bytes a cell
        sub     di, [bp + box.width]
        mov     dx, [cs:si + border.bottom_left] ; DL = that corner, DH = the bottom right one
        call    text_edge
        cmp     word [bp + window.dog_ear], 0
        jne     text_dog_ear
        ret

; In:  ES:DI = the cell after a frame's last
; Destroys: AX, DI
text_dog_ear:
        sub     di, 3 * 2
        mov     ah, [style_looks + 2 * STYLE_HIGHLIGHT]
        mov     al, GLYPH_SPACE
        call    text_put
        mov     al, GLYPH_DOG_EAR
        call    text_put
        mov     al, GLYPH_SPACE
        jmp     text_put

; The selected window has a double border in its hero's colour.
; In:  BP = window
; Out: CS:SI = its border, AH = the attribute
; Destroys: BX
text_border:
        call    frame_style
        jc      .selected
        mov     si, single_border
        mov     bl, STYLE_FRAME
        jmp     .look
.selected:
        mov     si, double_border
        add     bl, STYLES_UNSELECTED - STYLES_SELECTED ; his colour as ink, not as paper
.look:  call    style_look
        mov     ah, bl
        ret

; Draw a frame's top or bottom.
; In:  BP = window, ES:DI = the first cell, CS:SI = border, DL, DH = the corners, AH = attribute
; Out: DI = the cell after
; Destroys: AL, CX
text_edge:
        mov     al, dl
        call    text_put
        mov     al, [cs:si + border.across]
        mov     cx, [bp + box.width]
        sub     cx, 2
        call    text_repeat
        mov     al, dh
        jmp     text_put

; See driver_table.cursor.
text_cursor:
        mov     dh, dl
        mov     dl, al
        xor     bh, bh                  ; the first page of video memory
        mov     ah, VIDEO_SET_CURSOR
        jmp     video_call

; Text does not scroll here, but comes at once. See driver_table.pace.
text_pace:
        stc
        ret

; Text mode has no palette to set. See driver_table.picture_colours.
text_picture_colours:
        ret

; See driver_table.picture_cell.
text_picture_cell:
        save    ax, bx, cx, di
        push    word [es:si + tile.right]
        push    word [es:si + tile.left]
        call    text_locate
        pop     ax
        call    text_put_pictured
        pop     ax
        call    text_put_pictured
        restore ax, bx, cx, di
        ret

; Write a picture's cell as near as this adapter can show it.
; In:  AX = glyph and attribute, ES:DI = cell
; Out: DI = the next cell
; Destroys: AX, BX
text_put_pictured:
        push    es
        mov     es, [screen_segment]
        cmp     byte [adapter], ADAPTER_PLAIN
        jne     .colour
        mov     bx, SCREEN_NEAREST_GLYPHS
        es xlatb
.colour:
        pop     es
        cmp     byte [metrics + profile.mono], 0
        je      text_put
        mov     bl, ah
        and     bl, ATTRIBUTE_INK
        jz      .inverse
        mov     ah, [style_looks + 2 * STYLE_TEXT]
        cmp     bl, FIRST_BRIGHT_INK
        jb      text_put
        mov     ah, [style_looks + 2 * STYLE_ECHO]
        jmp     text_put
.inverse:
        test    ah, ah
        jz      text_put
        mov     ah, [style_looks + 2 * STYLE_HIGHLIGHT]
        jmp     text_put
