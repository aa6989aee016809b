; Puts a paragraph together, piece by piece, and adds it to a page. A space waits until something follows it, so that
; a slot which turns out empty leaves none behind.

MAX_PIECE       equ MAX_NAME_LENGTH + 2 * MAX_FORM_LENGTH
PARAGRAPH_BYTES equ 256                 ; a longer one goes to the page in parts
PARAGRAPH_SPARE equ 3                   ; for a space, an emphasis and a capital, which are added unchecked

        section .vars
paragraph:      guarded resb PARAGRAPH_BYTES + PARAGRAPH_SPARE
paragraph_end:  resw 1
paragraph_is_whole: resb 1              ; no part of it has gone ahead
output_page:    resw 1
output_muted:   resb 1                  ; in the branch of a choice that is not for this reader
output_capital: resb 1                  ; the next letter opens a sentence
output_space:   resb 1                  ; a space is waiting
output_at_start: resb 1                 ; nothing has been written on this line yet
output_role:    resb 1                  ; the mark that each of its lines opens with, or 0
output_buffer:  guarded resb MAX_PIECE + 1 ; a word or a name being put together

        section .text

; Start a paragraph.
; In:  BX = page
output_begin:
        mov     [output_page], bx
        mov     word [paragraph_end], paragraph
        mov     byte [paragraph_is_whole], 1
        mov     byte [output_role], 0
        mov     byte [output_muted], 0
        mov     byte [output_capital], 0
        mov     byte [output_space], 0
        mov     byte [output_at_start], 1
        ret

; End the paragraph.
output_end:
        push    bx
        mov     bx, [paragraph_end]
        mov     byte [bx], CHAR_NEWLINE
        inc     word [paragraph_end]
        mov     bx, [output_page]
        call    paragraph_send
        pop     bx
        jmp     pages_prevent_overflow

; Add the last paragraph to another page too.
; In:  BX = page
; Out: CF set if that was done; clear if it is no longer at hand
output_repeat:
        carry_if_not_zero byte [paragraph_is_whole]
        jnc     .done
        call    paragraph_send
        call    pages_prevent_overflow
        stc
.done:  ret

; Add what there is of the paragraph to a page.
; In:  BX = page
paragraph_send:
        save    cx, si
        mov     si, paragraph
        mov     cx, [paragraph_end]
        sub     cx, paragraph
        call    page_append
        restore cx, si
        ret

; Add to the paragraph. A space at either end of the text is left waiting.
; In:  SI = text, CX = its length
output_text:
        jcxz    .done
        cmp     byte [output_muted], 0
        jne     .done
        save    ax, cx, si, di
        cmp     byte [si], CHAR_SPACE
        jne     .words
        mov     byte [output_space], 1
        inc     si
        dec     cx
        jz      .written
.words:
%if ABBREVIATION_COUNT
        mov     di, [paragraph_end]
        mov     al, [si]
        cmp     di, paragraph
        je      .open
        cmp     al, CHAR_FULL_STOP
        jne     .open
        cmp     al, [di - 1]            ; an abbreviation's full stop ends the sentence too
        jne     .open
        dec     word [paragraph_end]
.open:
%endif
        mov     al, [output_capital]
        or      al, [output_space]
        jz      .opened
        call    output_open
.opened:
        mov     byte [output_at_start], 0
        jcxz    .add
        mov     di, si
        add     di, cx
        mov     al, [di - 1]            ; AL = its last character
        cmp     al, CHAR_NEWLINE
        jne     .last
        mov     byte [output_at_start], 1
.last:  cmp     al, CHAR_SPACE
        jne     .add
        mov     byte [output_space], 1
        dec     cx
.add:   call    output_verbatim
.written:
        restore ax, cx, si, di
.done:  ret

; Write the waiting space, unless the line is empty or a mark follows, and the first letter if it needs a capital.
; Call output_verbatim next, even with nothing: that is what checks the paragraph's room.
; In:  SI = text, CX = its length, not 0
; Out: SI, CX = what is left of it
; Destroys: AX, DI
output_open:
        mov     di, [paragraph_end]
        cmp     byte [output_space], 0
        je      .letter
        mov     byte [output_space], 0
        cmp     byte [output_at_start], 0
        jne     .letter
        mov     al, [si]
        sub     al, CHAR_FULL_STOP
        cmp     al, CHAR_COLON - CHAR_FULL_STOP
        jbe     .letter                 ; one of . ! ? , ; :
        mov     byte [di], CHAR_SPACE
        inc     di
.letter:
        cmp     byte [output_capital], 0
        je      .done
        mov     al, [si]
        cmp     al, CHAR_ROLE
        je      .emphasis
        mov     byte [output_capital], 0
        call    char_capital
        cmp     al, [si]
        je      .done
        mov     [di], al
        inc     di
        inc     si
        dec     cx
        jmp     .done
.emphasis:
        mov     [di], al
        inc     di
        inc     si
        dec     cx
        jnz     .letter
.done:  mov     [paragraph_end], di
        ret

; Leave a space waiting.
output_blank:
        mov     byte [output_space], 1
        ret

; In:  SI, CX = text, which goes out as it is
; Destroys: AX, CX, SI, DI
output_verbatim:
        cmp     byte [output_role], 0
        je      paragraph_add
        jmp     output_lines_in_role

        far_code
; The same, where each new line gets the role's mark.
; In:  SI, CX = text
; Destroys: AX, CX, SI, DI
output_lines_in_role:
        jcxz    .rest
        push    ds
        pop     es
        mov     di, si
        mov     al, CHAR_NEWLINE
        push    cx
        repne scasb
        pop     ax
        xchg    ax, cx                  ; AX = what is left after the first line, CX = all of it
        jne     .rest
        sub     cx, ax
        save    ax, di
        call    paragraph_add
        call    output_mark_role
        restore cx, si
        jmp     output_lines_in_role
.rest:  jmp     paragraph_add
        near_code

; Open a line with the mark in `output_role`.
; Destroys: AX, CX, SI, DI
output_mark_role:
        mov     si, output_role
        mov     cx, 1
        jmp     paragraph_add

; In:  SI, CX = text
; Destroys: AX, CX, SI, DI
paragraph_add:
        mov     di, [paragraph_end]
        mov     ax, di
        add     ax, cx
        cmp     ax, paragraph + PARAGRAPH_BYTES
        ja      .ahead
        push    ds
        pop     es
        rep movsb
        mov     [paragraph_end], di
        ret
.ahead: push    bx                      ; it does not fit: both go to the page now
        mov     bx, [output_page]
        call    paragraph_send
        call    page_append
        pop     bx
        mov     word [paragraph_end], paragraph
        mov     byte [paragraph_is_whole], 0
        ret

; In:  AL = character, which goes out as it is
output_character:
        save    cx, si, di, ax
        mov     si, sp                  ; AL, just pushed, is a text of one character
        mov     cx, 1
        call    output_verbatim
        restore cx, si, di, ax
        ret

; Write a paragraph that is marked as the player's own.
; In:  BX = page, SI, CX = what he typed
; Destroys: AX, CX, SI, DI
output_echo:
        call    output_begin
        mov     al, CHAR_ECHO
        call    output_character
        call    output_verbatim
        jmp     output_end

; Write `output_buffer`.
; In:  DI = its end
output_piece:
        save    cx, si
        mov     si, output_buffer
        mov     cx, di
        sub     cx, output_buffer
        call    output_text
        restore cx, si
        ret

; In:  AX = number of a short text with no slots, or 0 for none
output_prose:
        test    ax, ax
        jz      .done
        push    di
        mov     di, output_buffer
        call    prose_copy
        call    output_piece
        pop     di
.done:  ret

; In:  AX = word, DX = form
output_word:
        push    di
        mov     di, output_buffer
        call    word_inflect
        call    output_piece
        pop     di
        ret
