; What is round a window's text: the frame with its hero's name and place, the thumb and the dog-ear.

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
%if MAX_PAGES * heading_size != HOST_BYTES_headings
%error "a host reads the headings"
%endif

        section .vars
headings:       guarded resb HOST_BYTES_headings
title_has_company: resb 1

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

; Draw a window's frame, with its heroes on the left and the place on the right.
; In:  BP = window
; Destroys: all but BP
frame_draw:
        call    [driver + driver_table.frame]
        call    [driver + driver_table.marks]
        mov     dl, 1
        call    frame_compose_title
        jc      .title
        xor     dl, dl
        call    frame_compose_title
.title: pushf
        call    frame_style
        mov     ax, [bp + box.title_left]
        mov     dx, [bp + box.title_y]
        mov     di, [bp + box.title_right]
        call    draw_text
        push    ax
        mov     di, text_to_draw
        call    frame_add_place
        call    frame_close_title
        pop     ax
        popf
        jc      .whole
        cmp     byte [title_has_company], 0
        jne     .done                   ; the names matter more than a part of the place
.whole: cmp     cx, 1
        je      .done
        neg     di
        add     di, [bp + box.title_right] ; DI = where the place starts, unless the name reaches further
        cmp     ax, di
        jge     .place
        mov     ax, di
.place: mov     di, [bp + box.title_right]
        call    draw_text
.done:  ret

; Put together the window's number and hero, then in the automatic layout the others of his group.
; In:  BP = window, DL = 1 to give their numbers too
; Out: SI, CX = the title, in `text_to_draw`; CF set if the place fits beside it
; Destroys: AX, BX, DH, DI
frame_compose_title:
        mov     byte [title_has_company], 0
        mov     di, text_to_draw
        mov     si, bp
        mov     al, 1
        call    frame_add_hero
        cmp     word [windows_layout], LAYOUT_AUTO
        jne     .close
        mov     dh, [bp + window.number]
        mov     si, windows
        mov     bx, window_standings
.other: cmp     si, bp
        je      .next
        cmp     [bx + standing.front], dh
        jne     .next
        cmp     byte [bx + standing.is_twin], 0
        jne     .next
        mov     byte [title_has_company], 1
        mov     byte [di], CHAR_COMMA
        inc     di
        mov     al, dl
        call    frame_add_hero
.next:  add     bx, standing_size
        add     si, window_size
        cmp     si, windows + WINDOW_COUNT * window_size
        jb      .other
.close: push    di
        mov     byte [di], CHAR_SPACE
        inc     di
        call    frame_add_place
        call    frame_close_title
        add     di, [bp + box.title_left]
        mov     ax, di                  ; AX = where both would end
        pop     di
        call    frame_close_title
        dec     ax
        cmp     ax, [bp + box.title_right]
        ret

; Add a window's hero to a title, with a star if he has news.
; In:  SI = window, AL = 1 to give its number too, DI = where in `text_to_draw`
; Out: DI = past it
; Destroys: AX, CX
frame_add_hero:
        save    bx, si
        test    al, al
        jz      .name
        mov     al, CHAR_SPACE
        mov     ah, [si + window.number]
        add     ah, FIRST_DIGIT + 1
        mov     [di], ax
        add     di, 2
.name:  mov     bx, [si + window.page]
        push    di
        call    heading_of
        lea     si, [di + heading.name]
        pop     di
        call    frame_add_caption
        cmp     byte [page_news + bx], 0
        je      .done
        mov     byte [di], CHAR_STAR
        inc     di
.done:  restore bx, si
        ret

; In:  BP = window, DI = where in `text_to_draw`
; Out: DI = past its hero's place
; Destroys: CX, SI
frame_add_place:
        save    bx, di
        mov     bx, [bp + window.page]
        call    heading_of
        lea     si, [di + heading.place]
        restore bx, di
        jmp     frame_add_caption

; Add a caption after a space, unless it is empty.
; In:  SI = caption, DI = where in `text_to_draw`
; Out: DI = past it
; Destroys: CX, SI
frame_add_caption:
        push    ds
        pop     es
        call    caption_text
        jcxz    .done
        mov     byte [di], CHAR_SPACE
        inc     di
        rep movsb
.done:  ret

; End what is in `text_to_draw` with a space.
; In:  DI = its end
; Out: SI, CX = all of it, DI = its width
frame_close_title:
        mov     byte [di], CHAR_SPACE
        mov     si, text_to_draw
        lea     cx, [di + 1]
        sub     cx, si
        jmp     draw_measure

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
.draw:  or      byte [screen_dirty], DIRTY_STATUS
        mov     [bp + window.thumb_top], ax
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
