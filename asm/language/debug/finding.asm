; Finds a room or a thing for a debug command, wherever it is: by its key, or by its name in any form.

        section .text

; In:  SI, CX = text, BP = test, DX = debug_has_key or debug_has_name
; Out: `candidates` = all that pass both; ZF set if there is none
; Destroys: BX, DI
debug_gather:
        call    debug_read_words
        mov     di, candidates
        mov     word [di + group.count], 0
        mov     bx, 1
.object:
        call    bp
        jnc     .next
        save    ax, cx, dx, si, di
        call    dx
        restore ax, cx, dx, si, di
        jnc     .next
        call    group_add
.next:  inc     bx
        cmp     bx, OBJECT_COUNT
        jb      .object
        cmp     word [di + group.count], 0
        ret

; In:  SI, CX = text
; Out: `tokens`
; Destroys: DI
debug_read_words:
        push    ax
        call    tokens_open
        mov     di, no_token
.token: call    token_next
        cmp     al, GAP_END
        jne     .token
        pop     ax
        ret

; In:  BX = room or thing, SI, CX = text, not empty
; Out: CF set if the text is its key, in any letter case and with or without accents
; Destroys: AX, CX, SI, DI
debug_has_key:
        mov     di, si
        lea     ax, [DEBUG_KEYS + bx]
        call    debug_find_text
.letter:
        es lodsb
        cmp     al, CHAR_END
        je      .no
        call    char_fold
        mov     ah, al
        mov     al, [di]
        inc     di
        call    char_fold
        cmp     al, ah
        loope   .letter
        jne     .no
        cmp     byte [es:si], CHAR_END
        carry_if e
        ret
.no:    clc
        ret

; In:  BX = room or thing, `tokens`
; Out: CF set if some word is in one of its names, and so is every word but the articles
; Destroys: AX, CX, DX, SI, DI
debug_has_name:
        mov     di, no_token
        xor     dx, dx                  ; DX = how many words name it
.token: call    token_next
        cmp     al, GAP_END
        je      .end
        cmp     byte [di + token.senses + sense.kind], SENSE_ARTICLE
        je      .token
        inc     dx
        call    debug_token_names
        jc      .token
        ret
.end:   carry_if_not_zero dx
        ret

; In:  DI = token, BX = room or thing
; Out: CF set if the word, as it was typed, is in one of its names
; Destroys: AX, CX, SI
debug_token_names:
        mov     cl, [di + token.count]
        xor     ch, ch
        jcxz    .no
        cmp     [di + token.corrected], ch
        jne     .no
        lea     si, [di + token.senses]
.sense: cmp     byte [si + sense.kind], SENSE_NOUN
        je      .word
        cmp     byte [si + sense.kind], SENSE_ADJECTIVE
        jne     .next
.word:  mov     ax, [si + sense.word]
        call    debug_word_names
        jc      .done
.next:  add     si, sense_size
        loop    .sense
.no:    clc
.done:  ret

; In:  AX = noun or adjective, BX = room or thing
; Out: CF set if it is in one of its names
; Destroys: AX
debug_word_names:
        push    si
        call    word_meaning
        mov     si, ax
.bearer:
        es lodsw
        cmp     ax, bx
        carry_if e
        jc      .done
        test    ax, ax
        jnz     .bearer
        clc
.done:  pop     si
        ret
