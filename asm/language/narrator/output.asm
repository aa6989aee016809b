; Puts a paragraph together, piece by piece, and adds it to a page. A space waits until something follows it, so that
; a slot which turns out empty leaves none behind.

MAX_PIECE       equ MAX_NAME_LENGTH + 2 * MAX_FORM_LENGTH
PARAGRAPH_BYTES equ 256                 ; a longer one goes to the page in parts
PARAGRAPH_SPARE equ 2                   ; for a space and a capital, which are added unchecked

        section .vars
paragraph:      guarded resb PARAGRAPH_BYTES + PARAGRAPH_SPARE
paragraph_end:  resw 1
paragraph_is_whole: resb 1              ; no part of it has gone ahead
output_page:    resw 1
output_muted:   resb 1                  ; in the branch of a choice that is not for this reader
output_capital: resb 1                  ; the next letter opens a sentence
output_space:   resb 1                  ; a space is waiting
output_at_start: resb 1
output_buffer:  guarded resb MAX_PIECE + 1 ; a word or a name being put together

        section .text

; In:  BX = page
output_begin:
        mov     [output_page], bx
        mov     word [paragraph_end], paragraph
        mov     byte [paragraph_is_whole], 1
        mov     word [output_muted], 0  ; and output_capital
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
        test    byte [paragraph_is_whole], 1
        jz      .done
        call    paragraph_send
        call    pages_prevent_overflow
        stc
.done:  ret

; In:  BX = page
paragraph_send:
        save    cx, si
        mov     si, paragraph
        mov     cx, [paragraph_end]
        sub     cx, paragraph
        call    page_append
        restore cx, si
        ret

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
.words: mov     al, [output_capital]
        or      al, [output_space]
        mov     ah, 0
        xchg    ah, [output_at_start]
        jz      .rest
        call    output_open
        jcxz    .add
.rest:  mov     di, si
        add     di, cx
        mov     al, [di - 1]
        cmp     al, CHAR_NEWLINE
        jne     .last
        inc     byte [output_at_start]
.last:  cmp     al, CHAR_SPACE
        jne     .add
        inc     byte [output_space]
        dec     cx
.add:   call    output_verbatim
.written:
        restore ax, cx, si, di
.done:  ret

; Write the waiting space unless a mark follows, and the first letter if it needs a capital. Call output_verbatim
; next, even with nothing.
; In:  SI = text, CX = its length, not 0; AH = whether it starts a line
; Out: SI, CX = what is left of it
; Destroys: AX, DI
output_open:
        mov     di, [paragraph_end]
        xor     al, al
        xchg    al, [output_space]
        cmp     al, ah
        jbe     .letter
        mov     al, [si]
        sub     al, CHAR_FULL_STOP
        cmp     al, CHAR_COLON - CHAR_FULL_STOP
        jbe     .letter
        mov     byte [di], CHAR_SPACE
        inc     di
.letter:
        shr     byte [output_capital], 1 ; clears it, and CF says whether it was set
        jnc     .done
        mov     al, [si]
        dec     al
        cmp     al, LETTER_COUNT
        jae     .done
        add     al, FIRST_CAPITAL
        mov     [di], al
        inc     di
        inc     si
        dec     cx
.done:  mov     [paragraph_end], di
        ret

; In:  SI, CX = text, which goes out as it is
; Destroys: AX, CX, SI, DI
output_verbatim:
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
.ahead: push    bx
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
