; The status line: the selected page's hero and place on the left; on the right a notice, the game's note or a hint.

        section .vars
status_note:    guarded resb caption_size
status_notice:  resw 1                  ; one of the screen's own texts, or 0

        section .text

; Show a note until it is replaced; an empty one takes it away.
; In:  SI, CX = text
status_set_note:
        push    di
        mov     di, status_note
        call    caption_store
        jnc     .done
        or      byte [screen_dirty], DIRTY_STATUS
.done:  pop     di
        ret

; Show one of the screen's own texts in place of the note.
; In:  SI = SCREEN_TEXT_…, or 0 for none
status_set_notice:
        cmp     si, [status_notice]
        je      .done
        mov     [status_notice], si
        or      byte [screen_dirty], DIRTY_STATUS
.done:  ret

; Fetch one of the screen's own texts.
; In:  SI = its offset in the screen's section, where a byte of length comes first
; Out: SI, CX = the text, in `text_to_draw`
screen_text:
        mov     es, [screen_segment]
        jmp     far_text_fetch

; The same from any segment.
; In:  ES:SI = the byte of length
; Out: SI, CX = the text, in `text_to_draw`
far_text_fetch:
        save    di, ds
        save    ds, es
        restore es, ds                  ; exchanges the two
        xor     cx, cx
        mov     cl, [si]
        inc     si
        mov     di, text_to_draw
        push    cx
        rep movsb
        pop     cx
        mov     si, text_to_draw
        restore di, ds
        ret

; Paint the backgrounds of the status line and the input line.
; Destroys: AX, BX, CX, DX, DI
status_draw_bands:
        mov     dx, [metrics + profile.area_height]
        mov     di, [metrics + profile.status_height]
        mov     bl, STYLE_STATUS
        call    draw_band
        add     dx, di
        mov     di, [metrics + profile.height]
        sub     di, dx
        mov     bl, STYLE_INPUT
        jmp     draw_band

; Destroys: all
status_draw:
        mov     dx, [metrics + profile.status_y]
        call    status_draw_hero
        call    status_right_text
        call    draw_measure
        mov     bp, [metrics + profile.width]
        sub     bp, [metrics + profile.margin]
        neg     di
        add     di, bp                  ; DI = where the right side begins; it covers the end of a long place
        cmp     ax, di
        jae     .right
        call    draw_blank
.right: mov     ax, di
        mov     di, bp
        jmp     draw_text

; In:  DX = y
; Out: AX = the x after the place
; Destroys: BX, CX, SI, DI, BP
status_draw_hero:
        mov     bx, [selected_page]
        call    heading_of
        mov     bp, di
        mov     ax, [metrics + profile.margin]
        mov     di, [metrics + profile.width]
        sub     di, ax
        lea     si, [bp + heading.name]
        call    caption_text
        mov     bl, [bp + heading.colour]
        add     bl, STYLES_NAMED
        call    draw_text
        cmp     word [bp + heading.place + caption.length], 0
        je      .done
        mov     si, SCREEN_TEXT_SEPARATOR
        call    screen_text
        mov     bl, STYLE_HINT
        call    draw_text
        lea     si, [bp + heading.place]
        call    caption_text
        mov     bl, STYLE_STATUS
        call    draw_text
.done:  ret

; Out: SI, CX = what the right side shows, BL = its style
status_right_text:
        mov     bl, STYLE_NOTE
        mov     si, [status_notice]
        test    si, si
        jnz     screen_text
        cmp     byte [overlay], OVERLAY_HELP
        jae     .go_on                  ; or a picture
        mov     si, status_note
        call    caption_text
        jcxz    .hint
        ret
.hint:  push    bp
        call    window_selected
        cmp     word [bp + window.dog_ear], 0
        pop     bp
        jne     .go_on
        mov     bl, STYLE_HINT
        mov     si, SCREEN_TEXT_HINT
        jmp     screen_text
.go_on: mov     si, SCREEN_TEXT_GO_ON
        jmp     screen_text
