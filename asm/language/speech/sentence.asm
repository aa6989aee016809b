; Where a sentence ends, and which marks it has. Inside quotation marks, a full stop ends nothing.

HAS_QUESTION_MARK equ 1
HAS_COLON       equ 2
HAS_QUOTE       equ 4
HAS_LETTERS     equ 8                   ; between two tokens, that is an "and" or a "then"

        section .text

; Find the end of the sentence that starts at some place in the text. One that opens with a quotation mark ends at the
; closing one.
; In:  AX = that place
; Out: AX = the place past its last mark
sentence_find_end:
        save    bx, dx, si
        mov     si, [sentence_text]
        mov     bx, ax
        xor     dx, dx                  ; DL = 1 inside a quotation, DH = 1 once a word has come outside one
.next:  cmp     bx, [sentence_length]
        jae     .done
        mov     al, [si + bx]
        inc     bx
        cmp     al, FIRST_PUNCTUATION
        jae     .mark
        cmp     al, CHAR_SPACE
        je      .next
        test    dl, dl
        jnz     .next
        mov     dh, 1
        jmp     .next
.mark:  call    char_is_quote
        jc      .quote
        test    dl, dl
        jnz     .next
        call    mark_gap
        cmp     al, GAP_STOP
        jne     .next
        jmp     .marks
.quote: xor     dl, 1
        test    dx, dx
        jnz     .next
.marks: cmp     bx, [sentence_length]   ; "?!" is all one end
        jae     .done
        mov     al, [si + bx]
        call    mark_gap
        cmp     al, GAP_STOP
        jne     .done
        inc     bx
        jmp     .marks
.done:  mov     ax, bx
        restore bx, dx, si
        ret

; In:  AL = character
; Out: CF set if it is a double quotation mark of any shape
char_is_quote:
        save    cx, di
        push    cs
        pop     es
        mov     di, quotation_marks
        mov     cx, QUOTATION_MARK_COUNT
        repne scasb
        carry_if e
        restore cx, di
        ret

; In:  AX, DX = places in the text: the first, and past the last
; Out: AL = HAS_… of what lies between
; Destroys: AH
sentence_marks:
        save    bx, si
        mov     si, [sentence_text]
        mov     bx, ax
        xor     ah, ah
.next:  cmp     bx, dx
        jae     .done
        mov     al, [si + bx]
        inc     bx
        cmp     al, FIRST_PUNCTUATION
        jae     .mark
        cmp     al, CHAR_SPACE
        je      .next
        or      ah, HAS_LETTERS
        jmp     .next
.mark:  cmp     al, CHAR_QUESTION
        jne     .colon
        or      ah, HAS_QUESTION_MARK
.colon: cmp     al, CHAR_COLON
        jne     .quote
        or      ah, HAS_COLON
.quote: call    char_is_quote
        jnc     .next
        or      ah, HAS_QUOTE
        jmp     .next
.done:  mov     al, ah
        restore bx, si
        ret

; In:  DI = token
; Out: AL = HAS_… of what stands between it and the token before
; Destroys: AH
token_marks_before:
        push    dx
        call    token_gap_start
        mov     dl, [di + token.start]
        xor     dh, dh
        call    sentence_marks
        pop     dx
        ret

; In:  DI = token
; Out: AX = the place in the text past the token before it, or 0 for the first
token_gap_start:
        xor     ax, ax
        cmp     di, tokens
        je      .done
        sub     di, token_size
        call    token_end
        add     di, token_size
.done:  ret

; Read tokens up to some place in the text.
; In:  AX = that place
; Out: DI = the first token that starts there or later, or the one past the last word
tokens_read_to:
        save    ax, dx
        mov     dx, ax
        mov     di, no_token
.token: call    token_next
        cmp     al, GAP_END
        je      .done
        cmp     [di + token.start], dl
        jb      .token
.done:  restore ax, dx
        ret
