; Breaks a page's paragraphs into a window's lines. Nothing is stored: a line is known by the position of its start.

        section .text

; Measure a line. It breaks after its last space, or anywhere in a word that is longer than a line.
; In:  AX = its start, before the page's `complete`; BP = window, BX = its page's record, ES = the ring
; Out: AX = the next line's start, CX = the bytes to show
line_next:
        save    bx, dx, si, di
        xor     cx, cx
        call    line_is_space
        jne     .text
        inc     ax
        jmp     .done
.text:  mov     dx, [bp + box.text_width] ; DX = the width that is left
        call    line_has_prompt
        jne     .start
        mov     cl, [char_widths + CHAR_ECHO]
        sub     dx, cx
.start: mov     cx, ax                  ; CX = the line's start, SI = the next byte's offset in the ring
        mov     si, ax
        mov     di, [page_mask]
        mov     bx, char_widths
        xor     ah, ah
.char:  and     si, di
        es lodsb
        cmp     al, CHAR_NEWLINE
        je      .stopped
        xlatb
        sub     dx, ax
        jae     .char
.stopped:
        lahf                            ; AH has CF set if the line is full
        dec     si
        sub     si, cx
        and     si, di
        add     si, cx                  ; SI = the position of the newline, or of what does not fit
        sahf
        jnc     .break
        call    line_find_space
.break: neg     cx
        add     cx, si
        call    line_skip_break
        mov     ax, si
.done:  restore bx, dx, si, di
        ret

; Go back to a line's last space, if it has one.
; In:  CX = the line's start, SI = the last position to look at; ES = the ring, DI = page_mask
; Out: SI = the space's position, or as it was
; Destroys: BX, DX
line_find_space:
        mov     dx, si
.back:  mov     bx, si
        and     bx, di
        cmp     byte [es:bx], CHAR_SPACE
        je      .done
        cmp     si, cx
        lea     si, [si - 1]
        jne     .back
        mov     si, dx
.done:  ret

; Pass the spaces at a line's end, and the paragraph's end if that follows them.
; In:  SI = position; ES = the ring
; Out: SI = position
; Destroys: DI
line_skip_break:
        mov     di, si
        and     di, [page_mask]
        inc     si
        cmp     byte [es:di], CHAR_SPACE
        je      line_skip_break
        cmp     byte [es:di], CHAR_NEWLINE
        je      .done
        dec     si
.done:  ret

; In:  AX = a position after the page's start; BP = window, BX = its page's record, ES = the ring
; Out: AX = the start of the line that holds the byte before it
line_previous:
        save    cx, dx, si
        mov     dx, ax
        dec     ax
        call    paragraph_start
.line:  mov     si, ax
        call    line_next
        cmp     ax, dx
        js      .line                   ; on until a line starts at DX or after
        mov     ax, si
        restore cx, dx, si
        ret

; In:  AX = position; BX = page record, ES = its ring
; Out: AX = the start of its paragraph
paragraph_start:
        save    cx, dx, si, di
        mov     si, ax
        mov     al, CHAR_NEWLINE
.run:   mov     cx, si                  ; a run goes back to the page's start or the ring's
        sub     cx, [bx + page.start]
        jz      .done
        lea     di, [si - 1]
        and     di, [page_mask]
        cmp     cx, di
        jbe     .scan
        mov     cx, di
        inc     cx
.scan:  sub     si, cx
        std
        repne scasb
        cld
        jne     .run
        add     si, cx                  ; SI = the newline before it
        inc     si
.done:  mov     ax, si
        restore cx, dx, si, di
        ret

; Fetch a line for drawing.
; In:  AX = its start; BP = window, BX = its page's record, ES = the ring
; Out: AX = the next line's start; SI, CX = its text, in `text_to_draw`; DL = its style
; Destroys: DH
line_fetch:
        push    di
        mov     si, ax
        call    line_next
        push    ax
        mov     dl, STYLE_TEXT
        jcxz    .done
        cmp     cx, MAX_LINE_BYTES
        jbe     .fits
        mov     cx, MAX_LINE_BYTES
.fits:  save    cx, si
        mov     ax, si
        mov     di, text_to_draw + LINE_LEAD_BYTES
        call    page_copy
        call    paragraph_start
        push    ax
        call    paragraph_style
        pop     ax
        pop     si
        call    emphasis_at
        mov     ax, si
        pop     cx
        mov     si, text_to_draw + LINE_LEAD_BYTES
        call    line_add_lead
.done:  pop     ax
        pop     di
        ret

; Put before a line's text what goes there: an open emphasis, the prompt, a title's indent and the gutter.
; In:  SI, CX = the text, DL = its style, DH = 1 for an emphasis; AX = its start, BP = window, ES = the ring
; Out: SI, CX = all of it
; Destroys: AX, DI
line_add_lead:
        push    bx
        mov     bx, si
        add     bx, cx                  ; BX = its end
        test    dh, dh
        jz      .prompt
        dec     si
        mov     byte [si], CHAR_ROLE
.prompt:
        call    line_has_prompt
        jne     .indent
        sub     si, 2
        mov     word [si], PROMPT_CHARS
.indent:
        cmp     dl, STYLE_TITLE
        jne     .gutter
        mov     cx, bx
        sub     cx, si
        call    draw_measure
        mov     ax, [bp + box.text_width]
        sub     ax, di
        shr     ax, 1
        div     byte [char_widths + CHAR_SPACE]
.space: dec     al
        js      .gutter
        dec     si
        mov     byte [si], CHAR_SPACE
        jmp     .space
.gutter:
        mov     cx, bx
        cmp     byte [metrics + profile.gutter], 0
        je      .done
        mov     bl, dl
        call    style_look
        dec     si
        mov     [si], bh
.done:  sub     cx, si
        pop     bx
        ret
