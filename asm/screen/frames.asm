; What is round a window's text: the frame with its hero's name and place, the thumb and the dog-ear.

MAX_CAPTION     equ 48

; A short text. Longer ones are cut.
struc caption
.length:        resw 1
.text:          resb MAX_CAPTION
endstruc

struc heading
.name:          resb caption_size
.place:         resb caption_size
.colour:        resw 1
endstruc

        section .vars
headings:       guarded resb MAX_PAGES * heading_size

        section .text

; In:  BX = page
; Out: DI = its heading
heading_of:
        push    ax
        mov     al, heading_size
        mul     bl
        add     ax, headings
        xchg    ax, di
        pop     ax
        ret

; Name a page's hero.
; In:  BX = page, SI, CX = the name, AL = an index of HERO_COLOURS
page_set_title:
        push    di
        call    heading_of
        cmp     al, [di + heading.colour]
        je      .name
        mov     [di + heading.colour], al
        or      byte [screen_dirty], DIRTY_FRAMES | DIRTY_STATUS
.name:  call    heading_store
        pop     di
        ret

; Say where a page's hero is.
; In:  BX = page, SI, CX = the place's name
page_set_place:
        push    di
        call    heading_of
        add     di, heading.place
        call    heading_store
        pop     di
        ret

; In:  DI = a heading's caption, SI, CX = its new text
heading_store:
        call    caption_store
        jnc     .done
        or      byte [screen_dirty], DIRTY_FRAMES | DIRTY_STATUS
.done:  ret

; In:  DI = caption, SI, CX = its new text
; Out: CF set if that is another than it had
caption_store:
        save    cx, si, di
        cmp     cx, MAX_CAPTION
        jbe     .fits
        mov     cx, MAX_CAPTION
.fits:  push    ds
        pop     es
        cmp     cx, [di + caption.length]
        jne     .store
        jcxz    .same
        save    cx, si, di
        add     di, caption.text
        repe cmpsb
        restore cx, si, di
        jne     .store
.same:  clc
        jmp     .done
.store: mov     [di + caption.length], cx
        add     di, caption.text
        rep movsb
        stc
.done:  restore cx, si, di
        ret

; In:  SI = caption
; Out: SI, CX = its text
caption_text:
        mov     cx, [si + caption.length]
        add     si, caption.text
        ret

; In:  BP = window
; Out: BL = the style of its title; CF set if it is the selected one
; Destroys: BH
frame_style:
        push    di
        mov     bx, [bp + window.page]
        call    heading_of
        mov     bl, [di + heading.colour]
        mov     bh, [bp + window.number]
        cmp     bh, [selected_window]
        pop     di
        je      .selected
        add     bl, STYLES_UNSELECTED
        clc
        ret
.selected:
        add     bl, STYLES_SELECTED
        stc
        ret

; Draw a window's frame, with its number and hero on the left and the place on the right.
; In:  BP = window
; Destroys: all but BP
frame_draw:
        call    [driver + driver_table.frame]
        call    [driver + driver_table.marks]
        mov     bx, [bp + window.page]
        call    heading_of
        push    di
        mov     si, di
        mov     di, text_to_draw
        mov     byte [di], CHAR_SPACE
        mov     al, [bp + window.number]
        add     al, FIRST_DIGIT + 1
        mov     [di + 1], al
        add     di, 2
        call    frame_pad_caption
        call    frame_style
        mov     ax, [bp + box.title_left]
        mov     dx, [bp + box.title_y]
        mov     di, [bp + box.title_right]
        call    draw_text
        pop     si
        add     si, heading.place
        cmp     word [si + caption.length], 0
        je      .done
        mov     di, text_to_draw
        call    frame_pad_caption
        call    draw_measure
        neg     di
        add     di, [bp + box.title_right] ; DI = where the place starts, unless the name reaches further
        cmp     ax, di
        jge     .place
        mov     ax, di
.place: mov     di, [bp + box.title_right]
        call    draw_text
.done:  ret

; Add a caption to `text_to_draw`, with a space on either side.
; In:  SI = caption, DI = where in `text_to_draw`
; Out: SI, CX = all of `text_to_draw`
; Destroys: DI
frame_pad_caption:
        push    ds
        pop     es
        call    caption_text
        jcxz    .end
        mov     byte [di], CHAR_SPACE
        inc     di
        rep movsb
.end:   mov     byte [di], CHAR_SPACE
        mov     si, text_to_draw
        lea     cx, [di + 1]
        sub     cx, si
        ret

; Redraw the thumb and the dog-ear if they have changed. A window that follows its page has neither.
; In:  BP = window, BX = its page's record
; Destroys: all but BP
frame_update_marks:
        xor     ax, ax                  ; AX, CX = the thumb's top and size; DX = 1 for a dog-ear
        xor     cx, cx
        xor     dx, dx
        test    byte [bp + window.flags], WINDOW_HELD | WINDOW_WAITING
        jz      .compare
        call    frame_place_thumb
        mov     dx, 1
        test    byte [bp + window.flags], WINDOW_WAITING
        jnz     .compare
        mov     si, [bx + page.unseen]
        cmp     si, [bx + page.complete]
        jne     .compare
        dec     dx                      ; nothing is left unseen
.compare:
        cmp     ax, [bp + window.thumb_top]
        jne     .draw
        cmp     cx, [bp + window.thumb_size]
        jne     .draw
        cmp     dx, [bp + window.dog_ear]
        jne     .draw
        ret
.draw:  mov     [bp + window.thumb_top], ax
        mov     [bp + window.thumb_size], cx
        mov     [bp + window.dog_ear], dx
        jmp     [driver + driver_table.marks]

; The thumb is to its track as the window's text is to the page's.
; In:  BP = window, BX = its page's record
; Out: AX = the thumb's distance from the track's top, CX = its length, 0 if the window shows the whole page
; Destroys: DX, SI, DI
frame_place_thumb:
        mov     si, [bx + page.complete]
        sub     si, [bx + page.start]   ; SI = the page's bytes
        mov     ax, [bp + window.bottom]
        sub     ax, [bp + window.top]
        mov     di, si
        sub     di, ax                  ; DI = bytes outside the window
        jz      .none
        mul     word [bp + box.track]
        div     si                      ; AX = its length, which is to be at least a line's
        mov     cx, [metrics + profile.line_height]
        cmp     ax, cx
        jb      .sized
        mov     cx, ax
.sized: mov     ax, [bp + window.top]
        sub     ax, [bx + page.start]
        mov     dx, [bp + box.track]
        sub     dx, cx
        mul     dx
        div     di
        ret
.none:  xor     ax, ax
        xor     cx, cx
        ret
