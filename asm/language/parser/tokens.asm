; Cuts a sentence into words, one at a time, as far as the parser needs them. What stands between two words
; (a mark, an "and" or a "then") is the later word's gap.

MAX_TOKENS      equ 56                  ; one command and a little of the next
MAX_SENSES      equ 5

GAP_NONE        equ 0
GAP_AND         equ 1
GAP_COMMA       equ 2
GAP_THEN        equ 3                   ; from here up, a command always ends
GAP_STOP        equ 4
GAP_END         equ 5                   ; the token past the last word, which has no senses

; One thing that a word may be.
struc sense
.word:          resw 1
.prefix:        resw 1                  ; written onto a verb
.form:          resw 1                  ; a noun's or a verb's form, or a particle's value
.kind:          resb 1                  ; SENSE_…
.rank:          resb 1                  ; the lower, the likelier
endstruc

struc token
.start:         resb 1                  ; its place in the sentence
.length:        resb 1
.gap:           resb 1
.count:         resb 1                  ; of senses; an unknown word has none
.choice:        resw 1                  ; the sense that it is taken in
.corrected:     resb 1                  ; its senses are those of a word one slip away
.senses:        resb MAX_SENSES * sense_size
endstruc

        section .vars
sentence_text:  resw 1
sentence_length: resw 1
scan_at:        resw 1                  ; how much of the sentence has been cut into tokens
tokens_end:     resw 1                  ; past the last token that has been read
tokens_overflow: resb 1                 ; the sentence had more words than fit
no_token:       resb token_size         ; stands before the first, so that every token has one before it
tokens:         guarded resb MAX_TOKENS * token_size
small_word:     guarded resb MAX_INPUT_LINE ; the word being looked up
small_length:   resw 1

        section .text

; Start on a sentence.
; In:  SI = text, CX = its length
tokens_open:
        call    guests_dismiss
        mov     byte [value_kind], VALUE_NONE
        mov     [sentence_text], si
        mov     [sentence_length], cx
        mov     word [scan_at], 0
        mov     word [tokens_end], tokens
        mov     byte [tokens_overflow], 0
        mov     word [no_token + token.choice], no_token + token.senses
        mov     byte [no_token + token.senses + sense.kind], SENSE_FILLER
        ret

; Move on to the next token, reading it if that has not been done. The first follows no_token.
; In:  DI = token
; Out: DI = the next, AL = its gap
token_next:
        add     di, token_size
        cmp     di, [tokens_end]
        jb      .known
        save    bx, cx, dx, si
        push    ax
        call    token_scan
        pop     ax
        restore bx, cx, dx, si
.known: mov     al, [di + token.gap]
        ret

; Read the next word into a token. A word that only joins, such as "and", widens the gap of the one after it instead.
; In:  DI = where the token goes
; Destroys: AX, BX, CX, DX, SI
token_scan:
        add     word [tokens_end], token_size
        mov     byte [di + token.gap], GAP_NONE
.word:  lea     ax, [di + token.senses] ; until senses are found, it has none and reads as a filler
        mov     [di + token.choice], ax
        mov     byte [di + token.senses + sense.kind], SENSE_FILLER
        mov     byte [di + token.count], 0
        mov     byte [di + token.corrected], 0
        call    token_find_word
        jcxz    .end
        cmp     word [tokens_end], tokens + MAX_TOKENS * token_size
        jae     .overflow
%if IDIOM_GROUP_COUNT
        call    token_read_idiom
%endif
        call    token_find_senses
%if NUMERALS_NAME
        call    token_number_may_name
%endif
        mov     ah, [di + token.senses + sense.kind] ; AH = its likeliest kind, AL = the gap that it would make
        mov     al, GAP_AND
        cmp     ah, SENSE_AND
        je      .joins
        mov     al, GAP_THEN
        cmp     ah, SENSE_THEN
        je      .joins
        ret
.joins: call    token_widen_gap
        jmp     .word
.overflow:
        inc     byte [tokens_overflow]
.end:   mov     byte [di + token.gap], GAP_END
        ret

; Pass the marks before the next word, and copy the word to small_word.
; In:  DI = token
; Out: CX = the word's length, 0 at the end of the sentence
; Destroys: AX, BX, DX, SI
token_find_word:
        mov     si, [sentence_text]
        mov     bx, [scan_at]           ; BX = the place in the sentence, DX = its end
        mov     dx, [sentence_length]
.mark:  cmp     bx, dx
        jae     .word
        mov     al, [si + bx]
        call    char_is_wordy
        jc      .word
        call    mark_gap
        call    token_widen_gap
        inc     bx
        jmp     .mark
.word:  mov     [di + token.start], bl
        push    di
        mov     di, small_word
.letter:
        cmp     bx, dx
        jae     .done
        mov     al, [si + bx]
        cmp     al, CHAR_SPACE
        je      .done
        cmp     al, FIRST_CAPITAL
        jb      .copy                   ; a small letter
        call    char_is_wordy
        jc      .small
%if ABBREVIATION_COUNT
        call    mark_abbreviates
        jnc     .inside
        inc     bx
        jmp     .letter
.inside:
%endif
        call    language_word_includes
        jnc     .done
.small: call    char_small
.copy:  mov     [di], al
        inc     di
        inc     bx
        jmp     .letter
.done:  mov     [scan_at], bx
        mov     cx, di
        sub     cx, small_word
        pop     di
        mov     [small_length], cx
        sub     bl, [di + token.start]
        mov     [di + token.length], bl
        ret

; In:  AL = character
; Out: CF set if a word can start with it: a letter, a digit, or the star that stands for a foreign character
char_is_wordy:
        cmp     al, CHAR_SPACE
        je      .no
        cmp     al, CHAR_STAR
        je      .yes
        cmp     al, FIRST_PUNCTUATION   ; letters and digits come before it
        ret
.no:    clc
        ret
.yes:   stc
        ret

; In:  AL = character between words
; Out: AL = the gap that it makes
mark_gap:
        sub     al, CHAR_FULL_STOP      ; AL = its place in mark_gaps
        cmp     al, CHAR_ELLIPSIS - CHAR_FULL_STOP
        ja      .none
        push    bx
        mov     bx, mark_gaps
        cs xlatb
        pop     bx
        ret
.none:  cmp     al, CHAR_AMPERSAND - CHAR_FULL_STOP
        mov     al, GAP_AND
        je      .done
        mov     al, GAP_NONE
.done:  ret

; For . ! ? , ; : - – …
mark_gaps:
        db      GAP_STOP, GAP_STOP, GAP_STOP, GAP_COMMA, GAP_THEN, GAP_COMMA, GAP_NONE, GAP_COMMA, GAP_STOP

; In:  DI = token, AL = a gap that it has at least
token_widen_gap:
        cmp     al, [di + token.gap]
        jbe     .done
        mov     [di + token.gap], al
.done:  ret

; In:  DI = token, AL = a kind of sense
; Out: CF set if it has such a sense, and BX = the likeliest of them
token_sense_of_kind:
        push    cx
        mov     cl, [di + token.count]
        xor     ch, ch
        lea     bx, [di + token.senses]
        jcxz    .no
.sense: cmp     [bx + sense.kind], al
        je      .yes
        add     bx, sense_size
        loop    .sense
.no:    clc
        pop     cx
        ret
.yes:   stc
        pop     cx
        ret

; In:  DI = token
; Out: BX = the chosen sense of the word straight before it; a filler's if there is none, or a gap lies between
token_sense_before:
        mov     bx, [di - token_size + token.choice]
        cmp     byte [di + token.gap], GAP_NONE
        je      .done
        mov     bx, no_token + token.senses
.done:  ret

; In:  DI = token
; Out: AX = the place in the sentence just past its word
token_end:
        mov     al, [di + token.start]
        add     al, [di + token.length]
        xor     ah, ah
        ret

; Find the text of a run of tokens.
; In:  SI = the first, DI = the last
; Out: SI = the text, CX = its length
tokens_text:
        push    ax
        call    token_end
        mov     cx, ax
        mov     al, [si + token.start]
        sub     cx, ax
        mov     si, [sentence_text]
        add     si, ax
        pop     ax
        ret
