; Reads the words after a command to the program as the parser would: a name in any spelling.
; Each routine starts a sentence of its own, so none may be called while a command is being read.

        section .text

; In:  SI = text, CX = its length
; Out: DI = the token of its first word; SI, CX = the text after that
; Destroys: AX
text_take_word:
        call    tokens_open
        mov     di, no_token
        call    token_next
        add     si, [scan_at]
        sub     cx, [scan_at]
        ret

; In:  SI = text, CX = its length
; Out: CF set if its first word can be part of a character's name; then AX = the first character whom it names, or 0 for
;      an article or an adjective; SI, CX = the text after the word
; Destroys: AX, BX, DI
text_take_name:
        call    text_take_word
        call    language_token_calls
        jnc     .no
        xor     ax, ax
        test    bx, bx
        jz      .yes
        cmp     byte [bx + sense.kind], SENSE_NOUN
        jne     .no                     ; "everyone"
        mov     ax, [bx + sense.word]
        call    word_meaning
        mov     bx, ax
        mov     ax, [es:bx]
.yes:   stc
        ret
.no:    clc
        ret

; In:  SI = text, CX = its length
; Out: CF set if some word of it, as it was typed, reads as a verb's object rather than as a name
; Destroys: AX, CX, SI, DI
text_reads_as_object:
.word:  call    text_take_word
        cmp     byte [di + token.gap], GAP_END
        je      .no
        cmp     byte [di + token.corrected], 0
        jne     .word
        call    language_token_is_object
        jnc     .word
        ret
.no:    clc
        ret

; In:  SI = text, CX = its length
; Out: CF set if it has only fillers, or after no mark an "again". A single letter is rather a short form
; Destroys: AX, BX, CX, SI, DI
text_is_idle:
.word:  call    text_take_word
        cmp     byte [di + token.gap], GAP_END
        je      .yes
        cmp     byte [di + token.length], 1
        je      .no
        mov     al, SENSE_FILLER
        call    token_sense_of_kind
        jc      .word
        cmp     byte [di + token.gap], GAP_NONE
        jne     .no
        mov     al, SENSE_AGAIN
        call    token_sense_of_kind
        jc      .word
.no:    clc
        ret
.yes:   stc
        ret
