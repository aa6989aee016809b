; The graphics driver, for a 386 with VGA: 640×480 through VBE, or else 320×200, both in 256 colours.

        cpu     386

VIDEO_SET_COLOURS       equ 1012h
TIMER_COUNTER_PORT      equ 40h
TIMER_CONTROL_PORT      equ 43h
TIMER_LATCH             equ 00h
TIMER_RATE_GENERATOR    equ 34h         ; counts down once a tick
TIMER_SQUARE_WAVE       equ 36h         ; twice, as the BIOS sets it up
TIMER_MAX_POLLS         equ 0FFFFh
LAST_QUARTER            equ 3

        section .vars
graphics_stepped_at:    resw 1          ; the timer tick of the last round of scrolling
graphics_step_quarter:  resb 1          ; and the quarter of that tick

        section .text

; The routines that driver_table describes.
graphics_driver:
        istruc driver_table
        at driver_table.render,          dw graphics_render
        at driver_table.paint_row,       dw graphics_paint_row
        at driver_table.update_row,      dw graphics_update_row
        at driver_table.fill,            dw graphics_fill
        at driver_table.frame,           dw graphics_frame
        at driver_table.marks,           dw graphics_marks
        at driver_table.cursor,          dw graphics_cursor
        at driver_table.pace,            dw graphics_pace
        at driver_table.picture_colours, dw graphics_picture_colours
        at driver_table.picture_cell,    dw graphics_picture_cell
        iend

; Switch to the best graphics mode that the card and the memory allow, or else to text.
; Destroys: all
graphics_start:
        test    byte [switches], SWITCH_VGA
        jnz     .vga
        mov     si, SCREEN_PROFILE_SVGA
        call    driver_fits
        jnc     .vga
        call    video_probe_svga
        jnc     .vga
        mov     si, SCREEN_PROFILE_SVGA
        call    graphics_install
        call    driver_claim
        call    video_set_svga
        mov     bx, LARGE_FONT_BLOCKS
        jc      .set
        mov     si, SCREEN_PROFILE_VGA  ; the memory claimed is more than this needs
        call    graphics_install
        jmp     .set_vga
.vga:   mov     si, SCREEN_PROFILE_VGA
        call    driver_fits
        jnc     text_start
        call    graphics_install
        call    driver_claim
.set_vga:
        call    video_set_vga
        mov     bx, SMALL_FONT_BLOCKS
.set:   mov     ax, [metrics + profile.font]
        shr     ax, 4
        add     ax, [strips_segment]
        call    disk_demand_block
        mov     es, [screen_segment]
        mov     dx, SCREEN_PALETTE
        xor     bx, bx
        mov     cx, PALETTE_COLOURS
        mov     ax, VIDEO_SET_COLOURS
        call    video_call
        mov     al, TIMER_RATE_GENERATOR
        call    graphics_set_timer
        jmp     graphics_build_tables

; In:  SI = profile
; Destroys: AX, BX, CX, SI, DI
graphics_install:
        mov     bx, graphics_driver
        jmp     driver_install

; Change how the timer counts, but not how often it ticks.
; In:  AL = TIMER_RATE_GENERATOR or TIMER_SQUARE_WAVE
; Destroys: AL
graphics_set_timer:
        pushf
        cli
        out     TIMER_CONTROL_PORT, al
        xor     al, al
        out     TIMER_COUNTER_PORT, al
        out     TIMER_COUNTER_PORT, al
        popf
        ret

; Out: AX = the timer tick, DL = which quarter of it this is
graphics_time:
        pushf
        cli
        mov     al, TIMER_LATCH
        out     TIMER_CONTROL_PORT, al
        in      al, TIMER_COUNTER_PORT
        mov     ah, al
        in      al, TIMER_COUNTER_PORT
        popf
        xchg    al, ah                  ; AX = the counter, which runs down
        neg     ax                      ; AX = how much of the tick has passed, out of 65536
        shr     ah, 6
        mov     dl, ah
        jmp     clock_now

; A round in each quarter of a tick is 73 a second. The retrace would do as well, but some emulators have none.
; See driver_table.pace.
graphics_pace:
        mov     cx, TIMER_MAX_POLLS
.poll:  call    graphics_time
        cmp     ax, [graphics_stepped_at]
        jne     .step
        cmp     dl, [graphics_step_quarter]
        ja      .step
        jb      .rest                   ; the counter has wrapped, but the tick's interrupt is still to come
        cmp     dl, LAST_QUARTER
        loopne  .poll                   ; in the last quarter the next interrupt will wake us
.rest:  clc
        ret
.step:  mov     [graphics_stepped_at], ax
        mov     [graphics_step_quarter], dl
        stc
        ret

; See driver_table.fill.
graphics_fill:
        pusha
        call    style_look
        mov     si, di                  ; SI = the rows left
        save    ax, cx
        push    ds
        pop     es
        mov     di, span
        mov     al, bh                  ; the style's paper
        rep stosb
        restore ax, cx
.row:   call    video_put_span
        inc     dx
        dec     si
        jnz     .row
        popa
        ret

; See driver_table.frame.
graphics_frame:
        call    frame_style
        mov     ax, [bp + box.x]
        mov     dx, [bp + box.y]
        mov     cx, [bp + box.width]
        mov     di, [metrics + profile.title_height]
        call    graphics_fill
        mov     cx, [metrics + profile.border]
        mov     di, [bp + box.height]
        jmp     graphics_fill

; The dog-ear cuts into the right and the bottom border, so this draws both.
; See driver_table.marks.
graphics_marks:
        call    frame_style
        mov     ax, [bp + box.x]
        mov     cx, [bp + box.width]
        mov     di, [metrics + profile.border]
        mov     dx, [bp + box.y]
        add     dx, [bp + box.height]
        sub     dx, di
        call    graphics_fill           ; the bottom border
        mov     si, dx                  ; SI = the bottom border's y
        add     ax, cx
        sub     ax, di
        mov     cx, di
        mov     dx, [bp + box.y]
        add     dx, [metrics + profile.title_height]
        mov     di, si
        sub     di, dx
        call    graphics_fill           ; the right border
        mov     cx, ax
        mov     ax, [bp + box.text_x]
        add     ax, [bp + box.text_width]
        sub     cx, ax
        mov     bl, STYLE_TEXT
        call    graphics_fill           ; the margin inside it, which clears the old thumb
        call    graphics_thumb
        cmp     word [bp + window.dog_ear], 0
        jne     graphics_dog_ear
        ret

; In:  BP = window, AX = the left of the margin right of its text, CX = the margin's width
; Destroys: all but BP
graphics_thumb:
        cmp     word [bp + window.thumb_size], 0
        je      .done
        shr     cx, 1
        add     ax, cx
        shr     cx, 1
        mov     dx, [bp + box.text_y]
        mov     di, [bp + box.track]
        mov     bl, STYLE_FRAME
        call    graphics_fill           ; the track
        add     dx, [bp + window.thumb_top]
        mov     di, [bp + window.thumb_size]
        mov     bl, STYLE_HIGHLIGHT
        call    graphics_fill           ; the thumb on it
.done:  ret

; The corner is folded over: each row has less of the flap and more of what lies behind.
; In:  BP = window
; Destroys: all but BP
graphics_dog_ear:
        mov     cx, [metrics + profile.dog_ear]
        mov     ax, [bp + box.x]
        add     ax, [bp + box.width]
        sub     ax, cx
        mov     dx, [bp + box.y]
        add     dx, [bp + box.height]
        sub     dx, cx
        mov     di, 1
.row:   push    cx
        mov     cx, [metrics + profile.dog_ear]
        mov     bl, STYLE_BACKDROP
        call    graphics_fill
        pop     cx
        mov     bl, STYLE_HIGHLIGHT
        call    graphics_fill
        inc     dx
        loop    .row
        ret

; Inside the line it is a hair in the blank column between two characters.
; See driver_table.cursor.
graphics_cursor:
        mov     cx, [metrics + profile.border]
        je      .draw
        mov     cx, 1
        dec     ax
.draw:  mov     di, [metrics + profile.line_height]
        mov     bl, STYLE_HIGHLIGHT
        jmp     graphics_fill

; See driver_table.picture_colours.
graphics_picture_colours:
        pusha
        mov     dx, gallery_size
        movzx   cx, byte [es:gallery.colours]
        mov     bx, PALETTE_COLOURS
        mov     ax, VIDEO_SET_COLOURS
        call    video_call
        popa
        ret

; On the larger screen each pixel of the tile is doubled both ways.
; See driver_table.picture_cell.
graphics_picture_cell:
        pusha
        push    es
        pop     gs
        mov     cx, [metrics + profile.cell_width]
        mov     bp, cx
        shr     bp, 4                   ; BP = 1 to double, else 0
        add     si, tile_size
        mov     bx, TILE_SIDE
.row:   call    graphics_tile_row
        call    video_put_span
        add     dx, bp
        call    video_put_span          ; the next row, or the same again
        inc     dx
        dec     bx
        jnz     .row
        popa
        ret

; Put a row of a tile into `span`.
; In:  GS:SI = the row, BP = 1 to double its pixels, else 0
; Out: SI = the next row
graphics_tile_row:
        save    ax, cx, di
        mov     di, span
        mov     cx, TILE_SIDE / 2
.pair:  cmp     byte [gs:gallery.packed], 0
        jne     .packed
        gs lodsw
        jmp     .put
.packed:
        gs lodsb                        ; two pixels in a byte, the left one high
        mov     ah, al
        shr     al, 4
        and     ah, 0Fh
.put:   add     ax, PALETTE_COLOURS * 0101h ; AL, AH = two pixels; a picture's colours follow the screen's own
%rep 2
        mov     [di], al
        mov     [bp + di], al           ; the next byte, or the same again
        lea     di, [bp + di + 1]
        mov     al, ah
%endrep
        loop    .pair
        restore ax, cx, di
        ret

        cpu     8086
