; Looks for a noun in what the player has just read, so that a refusal does not deny it. Only wording depends on this.
; His own sentences do not count, nor the rest of a paragraph after a quotation mark, where a refusal has his words.

LATELY_BYTES    equ 2048                ; about a screen

        section .vars
lately_at:      resw 1                  ; a position on the selected page
lately_end:     resw 1

        section .text
        far_code

; In:  AX = noun
; Out: CF set if the end of the selected page has a form of it
noun_was_told_lately:
        save    bx, cx, dx, si, di, bp
        push    ax
        mov     bx, [selected_page]
        call    page_bounds
        mov     [lately_end], dx
        sub     dx, ax
        mov     [lately_at], ax
        sub     dx, LATELY_BYTES
        jbe     .words
        add     [lately_at], dx
        call    lately_pass_paragraph   ; it may start inside a sentence of the player's
.words: pop     ax
.word:  call    lately_read_word
        jnc     .done
        call    small_word_is_form_of
        jnc     .word
.done:  restore bx, cx, dx, si, di, bp
        ret

; Out: CF set if there is one more word, and small_word = it, CX = its length
; Destroys: BX
lately_read_word:
        push    ax
        xor     cx, cx
.character:
        call    lately_read
        jnc     .done
        cmp     al, CHAR_SPACE
        je      .gap
        cmp     al, FIRST_DIGIT
        jae     .mark
        cmp     cx, MAX_TYPED_LENGTH
        jae     .character
        call    char_small
        mov     bx, cx
        mov     [small_word + bx], al
        inc     cx
        jmp     .character
.mark:  cmp     al, CHAR_ECHO
        je      .pass
        cmp     al, CHAR_OPEN_SQUARE    ; a note of the debug build
        je      .pass
        call    char_is_double_quote
        jnc     .gap
.pass:  call    lately_pass_paragraph
.gap:   jcxz    .character
        stc
.done:  pop     ax
        ret

; Pass the rest of the paragraph.
; Destroys: AL
lately_pass_paragraph:
        call    lately_read
        jnc     .done
        cmp     al, CHAR_NEWLINE
        jne     lately_pass_paragraph
.done:  ret

; Out: CF set if the page has one more character, and AL = that
lately_read:
        push    bx
        mov     bx, [lately_at]
        cmp     bx, [lately_end]
        je      .done
        mov     bx, [selected_page]
        call    page_open
        mov     bx, [lately_at]
        inc     word [lately_at]
        and     bx, [page_mask]
        mov     al, [es:bx]
        stc
.done:  pop     bx
        ret

; In:  AX = word, CX = the length of small_word
; Out: CF set if small_word is one of its forms
; Destroys: BX, CX, DX, SI, DI, BP
small_word_is_form_of:
        push    ax
        mov     si, small_word
        call    typed_word_set
        pop     ax
        push    ax
        mov     word [reading_count], 0
        mov     word [candidate_prefix], 0
        mov     si, typed_word
        mov     bp, DISTANCE_EXACT
        call    candidate_try
        pop     ax
        carry_if_not_zero word [reading_count]
        jnc     .done
        carry_if_zero word [readings + reading.distance]
.done:  ret

        near_code
