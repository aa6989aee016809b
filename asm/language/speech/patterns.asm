; Matches what is being said with a rule's pattern, such as "? when, how long; dawn, sunris-". docs/authors/speech.md has the
; notation. As with cues, the words need not be in the dictionary.

        section .text

; In:  SI = pattern, which ends in CHAR_END; someone is speaking
; Out: CF set if each of its lists has a phrase that was said, and those after a "!" have none
; Destroys: AX, BX, CX, DX, SI, DI
speech_fits_pattern:
        inc     si                      ; past its question mark
.list:  call    pattern_pass_spaces
        xor     dx, dx                  ; DL = 1 if the list must not be said, DH = 1 once it has been
        cmp     byte [si], CHAR_EXCLAMATION
        jne     .phrase
        inc     dx
        inc     si
.phrase:
        call    pattern_pass_spaces
        test    dh, dh
        jnz     .pass
        call    phrase_was_said
        adc     dh, 0
.pass:  lodsb
        call    char_ends_phrase
        jnc     .pass
        cmp     al, CHAR_COMMA
        je      .phrase
        cmp     dl, dh
        je      .done
        cmp     al, CHAR_END
        jne     .list
        stc
.done:  ret

; In:  SI = a place in a pattern
; Out: SI = the first from there that is no space
pattern_pass_spaces:
.next:  cmp     byte [si], CHAR_SPACE
        jne     .done
        inc     si
        jmp     .next
.done:  ret

; In:  AL = a pattern's character
; Out: CF set if a phrase ends before it
char_ends_phrase:
        cmp     al, CHAR_COMMA
        je      .known
        cmp     al, CHAR_SEMICOLON
        je      .known
        cmp     al, CHAR_END
.known: carry_if e
        ret

; In:  SI = phrase
; Out: CF set if it starts at a word of the speech; or inside one, if it opens with a hyphen
; Destroys: AX, BX, CX, DI
phrase_was_said:
        mov     di, [speech_first]
        jmp     .test
.token: mov     bl, [di + token.start]
        xor     bh, bh
        mov     cl, [di + token.length]
        xor     ch, ch
        cmp     byte [si], CHAR_HYPHEN
        je      .inside
.word:  call    phrase_stands_at
        jc      .done
        call    token_find_next_word
        jc      .word
        jmp     .next
.inside:
        inc     si
        call    phrase_stands_at
        dec     si
        jc      .done
        inc     bx
        loop    .inside
.next:  add     di, token_size
.test:  cmp     di, [speech_end]
        jb      .token
.done:  ret

; One token may be several words: "anything to eat".
; In:  BX = a place in the sentence, CX = how much of its token is left from there, which is not 0
; Out: CF set if another word follows in it; then BX and CX are that word's
; Destroys: AL
token_find_next_word:
        push    di
        mov     di, [sentence_text]
        add     di, bx
        add     bx, cx
        push    ds
        pop     es
        mov     al, CHAR_SPACE
        repne scasb
        sub     bx, cx
        pop     di
        carry_if_not_zero cx
        ret

; A space matches any run of spaces and commas, and a hyphen at the end the rest of a word.
; In:  SI = phrase, BX = a place in the sentence
; Out: CF set if they agree
; Destroys: AX
phrase_stands_at:
        save    bx, si, di
        mov     di, si                  ; DI = each of the phrase's characters
        mov     si, [sentence_text]
.letter:
        call    cue_text_letter
        mov     ah, al                  ; AH = the sentence's
        mov     al, [di]
        inc     di
        call    char_fold
        cmp     al, FIRST_PUNCTUATION
        jae     .mark
.compare:
        cmp     al, ah
        jne     .no
.pass:  inc     bx
        cmp     ah, CHAR_SPACE
        jne     .letter
        call    cue_text_letter
        cmp     al, CHAR_SPACE
        je      .pass
        jmp     .letter
.mark:  cmp     al, CHAR_HYPHEN
        stc
        je      .done
        call    char_ends_phrase
        jnc     .compare
        mov     al, ah
        call    char_is_wordy
        cmc
        jmp     .done
.no:    clc
.done:  restore bx, si, di
        ret
