; Moving about in the text of a sentence, for value-places.asm. SI is the place, and DX the end of the text.

        section .text

; In:  AL = character
; Out: CF set if it is a double quotation mark of any kind
char_is_double_quote:
        cmp     al, CHAR_PLAIN_QUOTE
        je      .yes
        cmp     al, CHAR_ENGLISH_QUOTE
        je      .yes
        push    ax
        sub     al, CHAR_OPEN_QUOTE     ; the next three codes are quotation marks too
        cmp     al, 4
        pop     ax
        ret
.yes:   stc
        ret

; In:  SI, DX = text
; Out: SI = its first word, or its end
; Destroys: AL
text_find_word:
        cmp     si, dx
        jae     .done
        call    text_ends_word
        jnc     .done
        inc     si
        jmp     text_find_word
.done:  ret

; In:  SI, DX = text
; Out: SI = its first space, comma or colon, or its end
text_pass_word:
        cmp     si, dx
        jae     .done
        cmp     byte [si], CHAR_SPACE
        je      .done
        call    text_has_pause
        jc      .done
        inc     si
        jmp     text_pass_word
.done:  ret

; In:  SI, DX = text that starts with a word
; Out: CX = its words
; Destroys: AL
text_count_words:
        push    si
        xor     cx, cx
.word:  inc     cx
        call    text_pass_word
        call    text_find_word
        cmp     si, dx
        jb      .word
        pop     si
        ret

; In:  SI, DX = text
; Out: SI = the mark that ends its first sentence, or its end. A mark inside a word ends none.
; Destroys: AL
text_find_stop:
        cmp     si, dx
        jae     .done
        lodsb
        call    mark_gap
        cmp     al, GAP_THEN
        jb      text_find_stop
        call    text_ends_word
        jnc     text_find_stop
        dec     si
.done:  ret

; In:  SI, DX = text, AL = FRAME_…
; Out: CF set if it starts with such a word, and then SI = the next word
; Destroys: AX, BX, CX
text_pass_frame:
        save    ax, si
        mov     bx, frame_words
        call    value_word_find
        restore ax, cx
        xchg    cx, si                  ; CX = past the word
        jnc     .done
        cmp     al, [cs:bx + value_word.kind]
        carry_if e
        jnc     .done
        mov     si, cx
        call    text_find_word
        stc
.done:  ret

; In:  SI = a place in the sentence
; Out: SI = before the spaces, commas and colons that stand straight before it
text_pass_marks_before:
        cmp     si, [value_source]
        je      .done
        dec     si
        cmp     byte [si], CHAR_SPACE
        je      text_pass_marks_before
        call    text_has_pause
        jc      text_pass_marks_before
        inc     si
.done:  ret

; In:  SI = a place in the sentence
; Out: SI = the start of the word that ends there
; Destroys: AL
text_find_word_before:
        cmp     si, [value_source]
        je      .done
        mov     al, [si - 1]
        call    char_is_wordy
        jnc     .done
        dec     si
        jmp     text_find_word_before
.done:  ret

; In:  SI = a word of the sentence
; Out: CF set if a colon is among the marks before it
; Destroys: AL
text_follows_colon:
        push    si
.mark:  cmp     si, [value_source]
        je      .done                   ; CF is clear
        dec     si
        mov     al, [si]
        cmp     al, CHAR_COLON
        stc
        je      .done
        call    char_is_wordy
        jnc     .mark
        clc
.done:  pop     si
        ret

; In:  SI = text
; Out: CF set if it starts with a comma or a colon
text_has_pause:
        cmp     byte [si], CHAR_COMMA
        je      .known
        cmp     byte [si], CHAR_COLON
.known: carry_if e
        ret
