; Drawing that is the same on every driver: a piece of text, a blank, the windows' area.

PROMPT_CHARS    equ CHAR_GREATER | CHAR_SPACE << 8
MAX_LINE_BYTES  equ 2 * MAX_LINE_CHARS  ; with its marks of emphasis
LINE_LEAD_BYTES equ MAX_LINE_CHARS / 2  ; for what goes before a window's line

        section .vars
text_to_draw:   guarded resb LINE_LEAD_BYTES + MAX_LINE_BYTES

        section .text

; Copy from the screen's section of the data file.
; In:  SI = offset there, DI = buffer, CX = length
; Out: SI = the offset after it, ES = DS
screen_data_copy:
        save    cx, di, ds
        push    ds
        pop     es
        mov     ds, [screen_segment]
        rep movsb
        restore cx, di, ds
        ret

; In:  SI, CX = text
; Out: DI = its width
draw_measure:
        push    cx
        mov     di, 0FFFFh
        call    draw_fit
        pop     cx
        ret

; Cut a text to a width.
; In:  SI, CX = text, DI = width
; Out: CX = the characters that fit, DI = their width
draw_fit:
        save    ax, bx, dx, si
        mov     bx, char_widths
        xor     dx, dx                  ; DX = the width so far, DI = what is left
        xor     ah, ah
        push    si
        jcxz    .done
.char:  mov     al, [si]
        xlatb                           ; AX = the character's width
        sub     di, ax
        jb      .done
        add     dx, ax
        inc     si
        loop    .char
.done:  mov     cx, si
        pop     si
        sub     cx, si
        mov     di, dx
        restore ax, bx, dx, si
        ret

; Draw as much of a text as fits.
; In:  AX = x, DX = y, DI = the x where it must end, not left of AX; BL = style; SI, CX = text
; Out: AX = the x after it
draw_text:
        save    cx, di
        sub     di, ax
        call    draw_fit
        call    draw_box
        add     ax, di
        restore cx, di
        ret

; Draw a blank, one line high.
; In:  AX = x, DX = y, DI = the x where it ends, not left of AX; BL = style
; Out: AX = that x
draw_blank:
        save    cx, di
        sub     di, ax
        jz      .done
        mov     cx, di
        mov     di, [metrics + profile.line_height]
        call    [driver + driver_table.fill]
        add     ax, cx
.done:  restore cx, di
        ret

; In:  AX = x, DX = y, BL = style, SI, CX = text, DI = its width
draw_box:
        test    di, di
        jz      .done
        save    bx, cx, dx, si, di
        save    ax, dx, di
        mov     al, bl
        mov     di, [metrics + profile.scratch_strips]
        mov     dx, [metrics + profile.scratch_stride]
        call    [driver + driver_table.render] ; into the scratch strips, which are then painted row by row
        mov     si, di
        restore ax, dx, cx              ; CX = the width, which was in DI
        mov     bx, [metrics + profile.line_height]
.row:   call    [driver + driver_table.paint_row]
        add     si, [metrics + profile.scratch_stride]
        inc     dx
        dec     bx
        jnz     .row
        restore bx, cx, dx, si, di
.done:  ret

; Fill a band right across the screen.
; In:  DX = its top, DI = its height, BL = style
; Destroys: AX, CX
draw_band:
        xor     ax, ax
        mov     cx, [metrics + profile.width]
        jmp     [driver + driver_table.fill]

; Clear all that is above the status line.
draw_clear_area:
        save    ax, bx, cx, dx, di
        xor     dx, dx
        mov     di, [metrics + profile.area_height]
        mov     bl, STYLE_BACKDROP
        call    draw_band
        restore ax, bx, cx, dx, di
        ret
