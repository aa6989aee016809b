; The number or the free text of the deed in hand, and how such a text is compared with another and told.

FIRST_KEPT_TEXT equ TEXT_COUNT + 1

        section .vars
typed_text_length:   resw 1                  ; 0 if the deed has none
typed_text:     guarded resb MAX_TYPED_TEXT
text_buffer:    guarded resb MAX_TEXT_BYTES + 1
text_gist:      guarded resb MAX_TYPED_TEXT + 1

        section .text

; Give the deed its text. One that is too long leaves it with none.
; In:  SI, CX = text
; Out: CF set if it is too long
typed_set:
        save    cx, si, di
        mov     word [typed_text_length], 0
        cmp     cx, MAX_TYPED_TEXT + 1
        cmc
        jc      .done
        mov     [typed_text_length], cx
        mov     di, typed_text
        push    ds
        pop     es
        rep movsb
.done:  restore cx, si, di
        ret

; The deed is over.
typed_forget:
        mov     word [typed_text_length], 0
        ret

; As prose_copy, for a text that a rule has kept.
; In:  AX = its number, DI = buffer
; Out: DI = past the text, where a CHAR_END stands
kept_text_copy:
        save    ax, cx, si
        sub     ax, FIRST_KEPT_TEXT
        call    kept_text
        push    ds
        pop     es
        rep movsb
        mov     byte [di], CHAR_END
        restore ax, cx, si
        ret

; Write a string that was passed with the text, up to any slot of its own. A slot routine: see slot_routines.
slot_text:
        word_index bx, [slot + slot_values.about]
        mov     ax, [told + deed.actor - 2 * ROLE_ACTOR + bx]
        carry_if_among ax, 1, TEXT_COUNT + MAX_KEPT_TEXTS
        jnc     .done
        call    text_unpack
        mov     di, si
        mov     bx, cx
        mov     byte [si + bx], CHAR_SLOT
        inc     cx
        push    ds
        pop     es
        mov     al, CHAR_SLOT
        repne scasb
        lea     cx, [di - 1]
        sub     cx, si
        jmp     output_text
.done:  ret

; In:  AX = a text's number
; Out: SI, CX = it, in text_buffer
; Destroys: DI
text_unpack:
        mov     si, text_buffer
        mov     di, si
        call    prose_copy
        mov     cx, di
        sub     cx, si
        ret

        far_code
; Tell whether two texts say the same, whatever their letter case, accents, spaces and marks, and however a number is
; written.
; In:  AX, CX = their numbers
; Out: CF set if they do
texts_match:
        save    ax, bx, cx, dx, si, di
        push    cx
        call    text_reduce
        pop     ax
        cmp     cx, MAX_TYPED_TEXT + 1
        ja      .no
        push    cx
        mov     di, text_gist
        push    ds
        pop     es
        rep movsb
        call    text_reduce
        pop     ax
        cmp     ax, cx
        jne     .no
        mov     di, text_gist
        push    ds
        pop     es
        repe cmpsb
        jne     .no
        stc
        jmp     .done
.no:    clc
.done:  restore ax, bx, cx, dx, si, di
        ret

; In:  AX = a text's number
; Out: SI, CX = what counts of it, in text_buffer: its sign and digits if it is a number, else its plain letters and digits
; Destroys: AX, DX, DI
text_reduce:
        call    text_unpack
        jcxz    .done
        mov     di, si                  ; DI = where the next character that counts goes
        call    text_is_numeral
        jnc     .letter
        mov     si, numeral_digits
        mov     cx, [numeral_length]
        test    byte [numeral_flags], NUMERAL_IS_NEGATIVE
        jz      .letter
        mov     byte [di], CHAR_HYPHEN
        inc     di
.letter:
        lodsb
        call    char_is_wordy
        jnc     .next
        call    char_fold
        mov     [di], al
        inc     di
.next:  loop    .letter
        mov     si, text_buffer
        mov     cx, di
        sub     cx, si
.done:  ret

; In:  SI, CX = text, not empty
; Out: CF set if all of it is a number whose digits are known, which has then been read
; Destroys: DX
text_is_numeral:
        push    si
        mov     dx, si
        add     dx, cx
        call    numeral_read
        jnc     .done
        cmp     si, dx
        jne     .no
        test    byte [numeral_flags], NUMERAL_IS_HUGE
        stc
        jz      .done
.no:    clc
.done:  pop     si
        ret

; Read a number as it may be said in answer to a menu: "2", "the second".
; In:  SI, CX = text, not empty
; Out: CF set if all of it is one whole number or an ordinal, with or without an article; then AX = its value
; Destroys: CX, DX
text_read_choice:
        save    bx, si
        mov     dx, si
        add     dx, cx
        mov     al, FRAME_ARTICLE
        call    text_pass_frame
        mov     cx, dx
        sub     cx, si
        jz      .done                   ; CF is clear
        call    text_is_numeral
        jnc     .ordinal
        call    numeral_value
        jmp     .done
.ordinal:
        mov     bx, option_words
        call    value_word_match
        jnc     .done
        push    word [cs:bx + value_word.value]
        call    numeral_read_ending
        pop     ax
        xor     ah, ah
        cmp     si, dx
        carry_if e
.done:  restore bx, si
        ret
        near_code
