; The stretches of a sentence that are tried as its value, the surest first: what is in quotation marks; a number;
; what follows a colon or an opener; and the words after the verb, less a few at either end that name a thing.
;
; Each routine `value_try_…` gives CF set once a stretch has been found, and may destroy AX, BX, CX, DX, SI and DI.

MAX_WORDS_BESIDE equ 4                  ; an unquoted text: "on the old keyboard"

        section .text

; See the head of the file.
value_try_quoted:
        mov     si, [value_source]
        mov     dx, [value_source_end]
.open:  cmp     si, [value_next_clause]
        jae     .done                   ; CF is clear
        lodsb
        call    char_is_double_quote
        jnc     .open
        lea     ax, [si - 1]
        mov     [value_cut_start], ax
        mov     [value_start], si
.inside:
        mov     [value_end], si
        cmp     si, dx
        jae     .closed
        lodsb
        call    char_is_double_quote
        jnc     .inside
        call    numeral_read_ending
.closed:
        mov     [value_cut_end], si
        call    value_drop_spaces
        jnc     .done
        mov     si, [value_start]
        mov     cx, [value_end]
        sub     cx, si
        call    text_is_numeral
        mov     ax, RELATION_BARE << 8 | VALUE_TEXT
        jnc     value_try_framed
        mov     al, VALUE_NUMBER
        jmp     value_try_framed
.done:  ret

; See the head of the file.
value_try_numerals:
        mov     si, [value_source]
.word:  mov     dx, [value_source_end]
        call    text_find_word
        cmp     si, dx
        jae     .done                   ; CF is clear
        cmp     si, [value_next_clause]
        ja      .done
        jb      .try
        call    text_follows_colon
        jnc     .done
.try:   push    si
        call    value_try_numeral
        pop     si
        jc      .done
        mov     dx, [value_source_end]
        mov     ax, si
        call    numeral_read            ; no part of a number is tried by itself
        jc      .word
        call    text_pass_word
        jmp     .word
.done:  ret

; In:  SI = a word, DX = the sentence's end. Otherwise see the head of the file.
value_try_numeral:
        cmp     si, [value_source]
        je      .read
        cmp     byte [si - 1], CHAR_HYPHEN
        jne     .read
        dec     si                      ; a sign, unless it joins two words
        cmp     si, [value_source]
        je      .read
        mov     al, [si - 1]
        call    char_is_wordy
        jc      .no
.read:  mov     [value_start], si
        mov     [value_cut_start], si
        call    numeral_read
        jnc     .no
        mov     [value_end], si
        mov     [value_cut_end], si
        call    value_cut_label
        mov     al, VALUE_NUMBER
        mov     ah, [numeral_relation]
        jc      value_try_framed
        cmp     ah, RELATION_BARE
        jne     value_try_framed
        push    ax
        call    value_counts_noun
        pop     ax
        jnc     value_try_framed
.no:    clc
        ret

; Out: CF set if a noun or an adjective comes straight after the value: "two cups"
; Destroys: AX, CX, SI, DI
value_counts_noun:
        mov     si, [value_end]
        mov     cx, [value_source_end]
        sub     cx, si
        call    text_take_word
        cmp     byte [di + token.gap], GAP_NONE
        jne     .no
        cmp     byte [di + token.senses + sense.kind], SENSE_NOUN
        je      .yes
        cmp     byte [di + token.senses + sense.kind], SENSE_ADJECTIVE
        je      .yes
.no:    clc
        ret
.yes:   stc
        ret

; See the head of the file.
value_try_text:
        call    value_find_opened
        jnc     .unmarked
        mov     ax, RELATION_BARE << 8 | VALUE_TEXT
        call    value_try_framed
        jc      .done
.unmarked:
        call    value_restore
        call    value_is_labelled
        jc      .words
        mov     al, COST_NOT_HERE       ; the words name a thing, and the text is still to be asked for
        call    reading_is_plain
        cmc
        jnc     .done
.words: mov     si, [value_prefix_end]
        call    value_try_words
        jc      value_text_is_likely
        mov     si, [value_verb_end]    ; what looked like its prefix may open the text: "type open sesame"
        cmp     si, [value_prefix_end]
        je      .done
        call    value_try_words
        jc      value_text_is_likely
.done:  ret

; Out: CF set if the words after the verb are a label and more: "the password swordfish"
; Destroys: AX, BX, CX, DX, SI
value_is_labelled:
        mov     si, [value_prefix_end]
        mov     dx, [value_clause_end]
        call    text_find_word
        mov     al, FRAME_ARTICLE
        call    text_pass_frame
        mov     al, FRAME_LABEL
        call    text_pass_frame
        jnc     .done
        cmp     si, dx
.done:  ret

; A verb with other uses takes unmarked words for a text only where there is something to take them: "enter the castle".
; Out: CF set if the command that has been read with such a text is to stand
; Destroys: AX, BX, DX, SI
value_text_is_likely:
        mov     ax, [verb_word]
        call    word_meaning
        mov     si, ax
        mov     ax, [prefix_word]
.pair:  mov     bx, [es:si + pair.usage]
        carry_if_zero bx
        jc      .done
        add     si, pair_size
        cmp     ax, [es:si - pair_size + pair.prefix]
        jne     .pair
        cmp     byte [es:bx + usage.value], 0
        jne     .pair
        mov     bx, PART_THING
        call    wanted_load
        carry_if_zero byte [wanted + preference.is]
        jc      .done
        mov     bx, FIRST_THING
.thing: mov     dl, [wanted + preference.is]
        xor     dh, dh
        call    flag_test
        jnc     .next
        call    is_reachable
        jc      .done
.next:  inc     bx
        cmp     bx, OBJECT_COUNT
        jb      .thing
.done:  ret

; In:  SI = where the words after the verb start. Otherwise see the head of the file.
value_try_words:
        mov     dx, [value_clause_end]
        call    text_find_word
        cmp     si, dx
        jae     .done                   ; CF is clear
        mov     [value_words], si
        call    value_try_splits
        jc      .done
        mov     si, [value_words]
        mov     di, [value_clause_end]
        call    value_mark_words
        mov     ax, RELATION_BARE << 8 | VALUE_TEXT
        jmp     value_try_cut
.done:  ret

; Try the text before each word after the verb, and the text from it on. See the head of the file.
value_try_splits:
        mov     si, [value_words]
        xor     bx, bx                  ; BX = the words before SI
.word:  mov     dx, [value_clause_end]
        call    text_pass_word
        mov     di, si
        call    text_find_word          ; DI = past a word, SI = the next
        cmp     si, dx
        jae     .done                   ; CF is clear
        inc     bx
        call    text_count_words
        cmp     cx, MAX_WORDS_BESIDE
        ja      .tail
        save    bx, si
        mov     si, [value_words]
        call    value_try_beside_thing
        restore bx, si
        jc      .done
.tail:  cmp     bx, MAX_WORDS_BESIDE
        ja      .word
        save    bx, si
        mov     di, [value_clause_end]
        call    value_try_beside_thing
        restore bx, si
        jnc     .word
.done:  ret

; In:  SI, DI = a stretch, beside which the command must name a thing. Otherwise see the head of the file.
value_try_beside_thing:
        call    value_mark_words
        mov     ax, RELATION_BARE << 8 | VALUE_TEXT
        call    value_cut_out
        mov     al, COST_MISSING
        call    reading_is_plain
        jnc     .done
        cmp     word [phrases_end], phrases
        carry_if ne
.done:  ret

; Find the text after a colon or an opener, which runs to the end of its sentence.
; Out: CF set if there is one, and the value's places
; Destroys: AX, BX, CX, DX, SI, DI
value_find_opened:
        mov     si, [value_verb_end]
        mov     dx, [value_source_end]
.word:  call    text_find_word
        cmp     si, dx
        jae     .done                   ; CF is clear
        cmp     si, [value_next_clause]
        ja      .done
        mov     di, si
        mov     bx, frame_words
        call    value_word_find
        jnc     .colon
        cmp     byte [cs:bx + value_word.kind], FRAME_OPENER
        je      .opened
.colon: mov     si, di
        call    text_follows_colon
        jc      .opened
        call    text_pass_word
        jmp     .word
.opened:
        call    text_find_word
        mov     [value_start], si
        mov     [value_cut_start], si
        call    text_find_stop
        mov     [value_end], si
        mov     [value_cut_end], si
        jmp     value_drop_spaces
.done:  ret

; Make a stretch the value, less a label at either end of it and its article: "the password swordfish".
; In:  SI, DI = the stretch
; Destroys: AX, BX, CX, DX, SI, DI
value_mark_words:
        mov     [value_cut_start], si
        mov     [value_cut_end], di
        mov     [value_start], si
        mov     [value_end], di
        mov     dx, di
        mov     al, FRAME_ARTICLE
        call    text_pass_frame
        mov     al, FRAME_LABEL
        call    text_pass_frame
        jc      .labelled
        push    si
        mov     si, di
        call    text_find_word_before
        pop     di                      ; DI = past the article, SI = the last word
        cmp     si, di
        jbe     .done
        push    si
        mov     al, FRAME_LABEL
        call    text_pass_frame
        pop     si
        jnc     .done
        mov     [value_end], si
        mov     si, di
.labelled:
        cmp     si, dx
        jae     .done                   ; a label alone is the text
        mov     [value_start], si
        call    value_drop_spaces
.done:  ret

; Cut out a label that follows the value too: "42 degrees".
; Out: CF set if there is one
; Destroys: AX, BX, CX, SI
value_cut_label:
        mov     si, [value_cut_end]
        inc     si
        mov     bx, frame_words
        call    value_word_find
        jnc     .done
        cmp     byte [cs:bx + value_word.kind], FRAME_LABEL
        carry_if e
        jnc     .done
        mov     [value_cut_end], si
.done:  ret

; Try the value together with the articles, labels and openers before it, and the preposition before those.
; In:  AL = its kind, AH = its relation. Otherwise see the head of the file.
value_try_framed:
        mov     di, ax
        mov     dx, [value_source_end]
.word:  mov     si, [value_cut_start]
        call    text_pass_marks_before
        mov     [value_cut_start], si
        call    text_find_word_before
        cmp     si, [value_cut_start]
        je      .try
        push    si
        mov     bx, frame_words
        call    value_word_find
        pop     si
        jnc     .try
        cmp     byte [cs:bx + value_word.kind], FRAME_HOMONYM
        je      .try
        mov     [value_cut_start], si
        cmp     byte [cs:bx + value_word.kind], FRAME_PREPOSITION
        jne     .word
        mov     ax, di
        mov     ah, [cs:bx + value_word.value]
        jmp     value_try_cut
.try:   mov     ax, di
        jmp     value_try_cut

; In:  AL = the value's kind, AH = its relation. Otherwise see the head of the file.
value_try_cut:
        call    value_cut_out
        cmc
        jnc     .done
        mov     al, COST_NOT_HERE
        jmp     reading_will_do
.done:  ret

; Take the spaces off the value's ends.
; Out: CF set if anything is left
; Destroys: SI, DI
value_drop_spaces:
        mov     si, [value_start]
        mov     di, [value_end]
.first: cmp     si, di
        jae     .done                   ; CF is clear
        cmp     byte [si], CHAR_SPACE
        jne     .last
        inc     si
        jmp     .first
.last:  dec     di
        cmp     byte [di], CHAR_SPACE
        je      .last
        inc     di
        mov     [value_start], si
        mov     [value_end], di
        stc
.done:  ret
