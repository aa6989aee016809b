; Writes a paragraph to a page, piece by piece. A space waits until something follows it, so that a slot which turns
; out empty leaves none behind.

MAX_PIECE       equ MAX_NAME_LENGTH + 2 * MAX_FORM_LENGTH

        section .vars
output_page:    resw 1
output_muted:   resb 1                  ; in the branch of a choice that is not for this reader
output_capital: resb 1                  ; the next letter opens a sentence
output_space:   resb 1                  ; a space is waiting
output_at_start: resb 1
output_byte:    resb 1
output_buffer:  guarded resb MAX_PIECE + 1 ; a word or a name being put together

        section .text

; In:  BX = page
output_begin:
        mov     [output_page], bx
        mov     word [output_muted], 0
        mov     byte [output_space], 0
        mov     byte [output_at_start], 1
        ret

; End the paragraph.
output_end:
        push    ax
        mov     al, CHAR_NEWLINE
        call    output_character
        pop     ax
        jmp     pages_prevent_overflow

; In:  SI = text, CX = its length
output_text:
        jcxz    .done
        cmp     byte [output_muted], 0
        jne     .done
        save    ax, bx, cx, si
        cmp     byte [si], CHAR_SPACE
        jne     .words
        mov     byte [output_space], 1
        inc     si
        dec     cx
        jz      .written
.words: call    output_open
        jcxz    .written
        mov     bx, cx
        mov     al, [si + bx - 1]
        cmp     al, CHAR_NEWLINE
        jne     .last
        inc     byte [output_at_start]
.last:  cmp     al, CHAR_SPACE
        jne     .append
        inc     byte [output_space]
        dec     cx
        jz      .written
.append:
        mov     bx, [output_page]
        call    page_append
.written:
        restore ax, bx, cx, si
.done:  ret

; Write the waiting space unless a mark follows, and the first letter if it needs a capital.
; In:  SI = text, CX = its length, not 0
; Out: SI, CX = what is left of it
; Destroys: AX
output_open:
        xor     ax, ax
        xchg    al, [output_space]
        xchg    ah, [output_at_start]
        cmp     al, ah
        jbe     .letter
        mov     al, [si]
        sub     al, CHAR_FULL_STOP
        cmp     al, CHAR_COLON - CHAR_FULL_STOP
        jbe     .letter
        mov     al, CHAR_SPACE
        call    output_character
.letter:
        shr     byte [output_capital], 1
        jnc     .done
        mov     al, [si]
        dec     al
        cmp     al, LETTER_COUNT
        jae     .done
        add     al, FIRST_CAPITAL
        call    output_character
        inc     si
        dec     cx
.done:  ret

; In:  AL = character, which goes out as it is
output_character:
        save    bx, cx, si
        mov     [output_byte], al
        mov     si, output_byte
        mov     cx, 1
        mov     bx, [output_page]
        call    page_append
        restore bx, cx, si
        ret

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
