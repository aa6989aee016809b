; The input line: editing it and drawing it. It moves sideways when it is longer than the screen is wide.

; One character more than a sentence may have is taken, so that a line that is too long is refused, not cut.
INPUT_CAPACITY          equ MAX_INPUT_LINE + 1
INPUT_LEFT_CONTEXT      equ 20          ; so many characters before the cursor stay in view

        section .vars
input_length:   host_variable
input_cursor:   resw 1
input_first:    resw 1                  ; the first character on the screen
input_text:     guarded resb INPUT_CAPACITY

        section .text

; Type a character at the cursor.
; In:  AL = character
; Destroys: CX, SI, DI
input_insert:
        mov     cx, [input_length]
        cmp     cx, INPUT_CAPACITY
        jae     .done
        inc     word [input_length]
        mov     di, input_text
        add     di, cx
        lea     si, [di - 1]
        sub     cx, [input_cursor]
        push    ds
        pop     es
        std                             ; move the rest of the line right, from its end
        rep movsb
        cld
        stosb                           ; DI has come to the cursor
        inc     word [input_cursor]
.done:  ret

; Delete the character before the cursor.
; Destroys: CX, SI, DI
input_backspace:
        cmp     word [input_cursor], 0
        je      .done
        dec     word [input_cursor]
        jmp     input_delete
.done:  ret

; Delete the character at the cursor.
; Destroys: CX, SI, DI
input_delete:
        mov     di, [input_cursor]
        mov     cx, [input_length]
        sub     cx, di
        jz      .done
        dec     cx
        dec     word [input_length]
        add     di, input_text
        lea     si, [di + 1]
        push    ds
        pop     es
        rep movsb
.done:  ret

; Delete back to the start of a word.
; Destroys: AX, CX, SI, DI
input_delete_word:
        mov     ax, [input_cursor]
        call    input_word_left
        sub     ax, [input_cursor]      ; AX = how many characters the cursor has passed
        jz      .done
.char:  call    input_delete
        dec     ax
        jnz     .char
.done:  ret

; Move the cursor a character to the left.
input_left:
        cmp     word [input_cursor], 0
        je      .done
        dec     word [input_cursor]
.done:  ret

; Move the cursor a character to the right.
; Destroys: SI
input_right:
        mov     si, [input_cursor]
        cmp     si, [input_length]
        je      .done
        inc     word [input_cursor]
.done:  ret

; Move the cursor back to the start of a word.
; Destroys: SI
input_word_left:
        call    input_left
        call    input_at_word
        jnc     input_word_left
        ret

; Move the cursor on to the start of a word, or to the line's end.
; Destroys: SI
input_word_right:
        call    input_right
        call    input_at_word
        jnc     input_word_right
        ret

; Move the cursor to the line's start.
input_home:
        mov     word [input_cursor], 0
        ret

; Move the cursor to the line's end.
; Destroys: SI
input_end:
        mov     si, [input_length]
        mov     [input_cursor], si
        ret

; Empty the line.
input_clear:
        mov     word [input_length], 0
        jmp     input_home

; Out: CF set if the cursor is at a word's first character or at either end of the line
; Destroys: SI
input_at_word:
        mov     si, [input_cursor]
        test    si, si
        jz      .yes
        cmp     si, [input_length]
        je      .yes
        cmp     byte [input_text + si], CHAR_SPACE
        je      .no
        cmp     byte [input_text + si - 1], CHAR_SPACE
        je      .yes
.no:    clc
        ret
.yes:   stc
        ret

; Out: CF set if the line has anything but spaces
; Destroys: AL, CX, DI
input_has_text:
        mov     cx, [input_length]
        jcxz    .no
        push    ds
        pop     es
        mov     di, input_text
        mov     al, CHAR_SPACE
        repe scasb
        je      .no
        stc
        ret
.no:    clc
        ret

; Destroys: all
input_draw:
        mov     si, text_to_draw
        mov     word [si], PROMPT_CHARS
        mov     cx, 2
        mov     ax, [metrics + profile.margin]
        mov     dx, [metrics + profile.input_y]
        mov     di, [metrics + profile.width]
        sub     di, ax
        mov     bl, STYLE_PROMPT
        call    draw_text
        call    input_show_cursor
        push    bp
        mov     cx, [input_length]
        sub     cx, [input_first]
        mov     bl, STYLE_INPUT
        call    draw_text
        mov     di, [metrics + profile.width]
        call    draw_blank
        pop     ax                      ; AX = the cursor's x
        mov     cx, [input_cursor]
        cmp     cx, [input_length]      ; ZF tells the driver that it is at the line's end
        jmp     [driver + driver_table.cursor]

; Move the line sideways as little as brings the cursor into view.
; In:  AX, DI = the x where the text begins and where it must end
; Out: SI = the first character to show, BP = the cursor's x
; Destroys: CX
input_show_cursor:
        mov     si, [input_cursor]
        sub     si, INPUT_LEFT_CONTEXT
        jae     .back
        xor     si, si
.back:  cmp     si, [input_first]
        ja      .try
        mov     [input_first], si
.try:   mov     si, [input_first]
        mov     cx, [input_cursor]
        sub     cx, si
        add     si, input_text
        push    di
        call    draw_measure
        mov     bp, di
        pop     di
        add     bp, ax
        cmp     bp, di
        jb      .done
        inc     word [input_first]
        jmp     .try
.done:  ret
