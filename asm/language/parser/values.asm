; Finds a command's value: the number or the free text that a usage may take besides its things. The rest of the
; parser never sees it. A stretch of the sentence is blanked out, and if what is left fits a usage that takes a value,
; that stretch was the value. value-places.asm says which stretches are tried.

PART_VALUE      equ usage.value - usage.thing ; its set of relations follows those of the parts

; In value_kind
VALUE_NONE      equ 0
VALUE_NUMBER    equ 1                   ; a text may be that too
VALUE_TEXT      equ 2

        section .vars
value_kind:     resb 1
value_relation: resb 1
value_is_cut:   resb 1                  ; the sentence being cut into tokens has had a value taken out
value_verb_needs: resb 1                ; NEEDS_… of the usages of the command's verb that take a value
value_source:   resw 1                  ; the sentence as it was typed, and its end
value_source_end: resw 1
value_verb_end: resw 1                  ; addresses in it: past the verb,
value_prefix_end: resw 1                ; past a prefix after that, if there is one,
value_words:    resw 1                  ; the first word that an unmarked text may have,
value_clause_end: resw 1                ; past the command's last word,
value_next_clause: resw 1               ; the first word of the next command,
value_start:    resw 1                  ; the value itself,
value_end:      resw 1
value_cut_start: resw 1                 ; and the value with its quotation marks, ending and other words
value_cut_end:  resw 1
value_rest:     guarded resb MAX_INPUT_LINE ; the sentence without those

        section .text

; Take the value out of the command that clause_find has found, if it has one.
; Out: the tokens of what is left, and the deed's typed text; CF set if the value was refused, which has been told
; Destroys: AX, BX, CX, DX, SI, DI
value_take:
        call    value_verb_find
        jc      value_search
        ret

; Out: CF set if a verb of the command can take a value; then DI = its token, and value_verb_needs
; Destroys: AX, BX, CX, DX
value_verb_find:
        mov     di, tokens
.token: lea     bx, [di + token.senses]
        mov     dl, [di + token.count]
.sense: dec     dl
        js      .next
        add     bx, sense_size
        cmp     byte [bx - sense_size + sense.kind], SENSE_VERB
        jne     .sense
        mov     ax, [bx - sense_size + sense.word]
        call    word_meaning
        push    bx
        mov     bx, ax
        mov     al, [es:bx - 1]         ; the byte before a pair table
        pop     bx
        mov     [value_verb_needs], al
        carry_if_not_zero al
        jnc     .sense
        ret
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        ret                             ; CF is clear

; Give the value its place in `usage_chosen`. There must be a value.
; Out: CF set if that takes none of its kind or its relation
; Destroys: AX, BX, CX
usage_place_value:
        mov     bx, PART_VALUE
        call    part_set
        jz      .no
        cmp     byte [value_kind], VALUE_NUMBER
        je      .relation
        test    byte [usage_chosen + usage.needs], NEEDS_ALLOWS_TEXT
        jz      .no
.relation:
        cmp     byte [value_relation], RELATION_BARE
        je      .yes
        push    si
        mov     bx, PART_VALUE
        mov     si, value_relation - phrase.relation ; all that part_takes reads of a phrase
        call    part_takes
        pop     si
        jnc     .no
.yes:   or      byte [parts_filled], NEEDS_VALUE
        clc
        ret
.no:    stc
        ret

; Ask for the value that the chosen usage lacks.
; Destroys: AX, BX, CX, SI, DI
ask_value:
        mov     al, REACH_ANY
        call    wanted_anything
        mov     bx, PART_VALUE
        call    part_relation
        mov     ah, al
        call    language_question_word
        mov     [asked_text], cx
        call    ask_with_verb
        mov     bx, [doing + deed.actor]
        call    character_record
        mov     byte [di + character.question], QUESTION_NUMBER
        test    byte [usage_chosen + usage.needs], NEEDS_ALLOWS_TEXT
        jz      .done
        mov     byte [di + character.question], QUESTION_TEXT
.done:  ret

        far_code
; As value_take, once the verb is known to take a value. A command that is whole as it stands has none.
; In:  DI = the verb's token
; Destroys: AX, BX, CX, DX, SI, DI
value_search:
        call    value_measure
        mov     word [value_words], 0
        mov     al, COST_ABSENT_MEMBER
        call    reading_is_plain
        cmc
        jnc     .done
        call    value_try_quoted
        jc      .found
        call    value_try_numerals
        jc      .found
        test    byte [value_verb_needs], NEEDS_ALLOWS_TEXT
        jz      .none
        call    value_try_text
        jc      .found
.none:  call    value_restore
        clc
        ret
.found: call    value_keep
        jnc     .done
        call    narrator_refuse
        stc
.done:  ret

; Note the places in the sentence, since its tokens will not last.
; In:  DI = the verb's token
; Destroys: AX, BX, DI
value_measure:
        mov     ax, [sentence_text]
        mov     [value_source], ax
        add     ax, [sentence_length]
        mov     [value_source_end], ax
        call    token_end
        add     ax, [value_source]
        mov     [value_verb_end], ax
        add     di, token_size
        cmp     di, [clause_end]
        jae     .verb
        mov     al, SENSE_PREFIX
        call    token_sense_of_kind
        jc      .prefix
.verb:  sub     di, token_size
.prefix:
        call    token_end
        add     ax, [value_source]
        mov     [value_prefix_end], ax
        mov     di, [clause_end]
        mov     al, [di + token.start]
        xor     ah, ah
        add     ax, [value_source]
        mov     [value_next_clause], ax
        sub     di, token_size
        call    token_end
        add     ax, [value_source]
        mov     [value_clause_end], ax
        ret

; Read the sentence again as it was typed.
; Destroys: CX, SI
value_restore:
        mov     si, [value_source]
        mov     cx, [value_source_end]
        sub     cx, si
        jmp     clause_find

; Tell whether the command reads well with no guessing: no word is unknown or corrected, and no bare noun stands in.
; In:  AL = the highest cost that will do
; Out: CF set if it does
; Destroys: AX, DI
reading_is_plain:
        mov     di, tokens
.token: cmp     byte [di + token.corrected], 0
        jne     .no
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        call    reading_will_do
        jnc     .done
        carry_if_zero byte [bare_stands_in]
        jnc     .done
        cmp     byte [is_loosened], 0
        je      .yes
        mov     ax, [loose_prefix]
        xor     ax, KEEP_PREFIX
        or      ax, [left_out_first]
        jz      .yes
        carry_if_zero byte [value_verb_needs]   ; the prefix or the words that it has lost may belong to a value
        ret
.yes:   stc
.done:  ret
.no:    clc
        ret

; In:  AL = the highest cost that will do
; Out: CF set if the command has only known words, and costs no more
; Destroys: AX, DI
reading_will_do:
        call    clause_find_unknown
        cmc
        jnc     .done
        mov     di, ax
        call    parser_decide
        xchg    ax, di
        push    bx
        mov     bx, di
        inc     al
        cmp     bl, al
        pop     bx
.done:  ret

; Read the sentence without the stretch from value_cut_start to value_cut_end.
; In:  AL = the value's kind, AH = its relation
; Out: CF set if no word is left
; Destroys: AX, CX, SI, DI
value_cut_out:
        push    ax
        mov     si, [value_source]
        mov     di, value_rest
.copy:  lodsb
        cmp     si, [value_cut_start]
        jbe     .store
        cmp     si, [value_cut_end]
        ja      .store
        mov     al, CHAR_SPACE
.store: mov     [di], al
        inc     di
        cmp     si, [value_source_end]
        jb      .copy
        mov     si, value_rest
        mov     cx, di
        sub     cx, si
        mov     byte [value_is_cut], 1
        call    clause_find
        mov     byte [value_is_cut], 0
        pop     word [value_kind]       ; and value_relation
        ret

; Give the deed the value that was found, as its usage wants it.
; Out: CF set if it cannot be had, and then AX = the text that says why
; Destroys: BX, CX, DX, SI
value_keep:
        mov     si, [value_start]
        mov     cx, [value_end]
        sub     cx, si
        cmp     byte [value_kind], VALUE_NUMBER
        je      .number
        cmp     word [value_words], 0
        je      .text
        call    language_text_as_named
        jmp     .text
.number:
        call    narrator_quote
        mov     dx, [value_end]
        call    numeral_read
        mov     si, [value_start]
        test    byte [usage_chosen + usage.needs], NEEDS_ALLOWS_CODE | NEEDS_ALLOWS_TEXT
        jnz     .ending
        call    numeral_value
        mov     ax, MSG_NUMBER_OUT_OF_RANGE
        cmc
        jc      .done
.ending:
        cmp     [numeral_stem_end], dx
        je      .text
        mov     cx, [numeral_stem_end]  ; the ending is no part of it
        sub     cx, si
        cmp     byte [numeral_flags], NUMERAL_IS_SPELT
        jne     .text
        mov     si, numeral_digits      ; and a stem alone may be no word
        mov     cx, [numeral_length]
.text:  call    typed_set
        mov     word [doing + deed.first], MAX_TYPED_TEXT
        mov     ax, MSG_TEXT_TOO_LONG
.done:  ret

; Take a line as the answer to a question for a value, unless it is a command.
; In:  BX = character, BP = his record; the line's tokens
; Out: CF set if it has been written into his orders
; Destroys: AX, CX, DX, SI, DI
value_take_answer:
        push    bx
        call    line_is_command
        pop     bx
        cmc
        jnc     .done
        call    draft_begin
        call    queue_text
        mov     dx, cx                  ; DX = the queue's length, CX = how much of it is dealt with
        mov     cl, [bp + character.question_at]
        call    draft_add_word
        call    answer_add_value
        add     si, cx
        sub     dx, cx
        mov     cx, dx
        call    draft_add
        jmp     draft_to_queue
.done:  ret

; Out: CF set if the line whose tokens have been read is a command, or an order
; Destroys: AX, BX, CX, DX, SI, DI
line_is_command:
        mov     si, [sentence_text]
        mov     al, [si]
        call    char_is_double_quote
        cmc
        jnc     .done
        call    addressees_find
        jc      .done
        cmp     byte [tokens + token.corrected], 0
        jne     .words
        call    value_verb_find
        jc      .done
.words: mov     al, COST_NOT_HERE
        jmp     reading_is_plain
.done:  ret

; Add the line to the draft: in quotation marks if it is to be a text, and has none.
; In:  BP = the asker's record
; Destroys: AX
answer_add_value:
        save    cx, si
        mov     si, [sentence_text]
        mov     al, [si]
        call    char_is_double_quote
        jc      .plain
        cmp     byte [bp + character.question], QUESTION_TEXT
        jne     .plain
        call    draft_add_quote
        mov     cx, [sentence_length]
        call    draft_add
        call    draft_add_quote
        jmp     .done
.plain: mov     cx, [sentence_length]
        call    draft_add
.done:  restore cx, si
        ret

; Destroys: CX
draft_add_quote:
        push    si
        mov     cx, CHAR_PLAIN_QUOTE
        push    cx
        mov     si, sp                  ; the mark, just pushed, is a text of one character
        mov     cx, 1
        call    draft_add
        pop     cx
        pop     si
        ret
        near_code
