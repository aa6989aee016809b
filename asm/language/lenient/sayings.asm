; A verb and a fixed word that together mean another verb: "make camp". Such sayings stay on the disk, in blocks that are
; chosen by the sum of the verb's letters. tools/story/sayings.ts lays them out.

%include "generated/sayings.inc"

        section .vars
saying_prefix:       resw 1             ; that of the verb in hand, or 0
saying_prefix_token: resw 1             ; where it stands alone, or 0
saying_word_token:   resw 1             ; of the fixed word

        section .text

; Put a saying into plain words. Its fixed word has no article, or has an owner, so any other whole command has none.
; In:  AL = the cost of the command that has been read
; Out: CF set if its tokens have changed
; Destroys: BX, CX, DX, SI, DI
clause_reword_saying:
%if SAYING_BLOCK_COUNT
        cmp     al, COST_WHICH
        ja      sayings_search
        cmp     word [prefix_word], FIRST_PARTICLE_WORD
        jae     .done                   ; the story has a usage for the words as they stand
        cmp     byte [is_loosened], 0
        jne     sayings_search
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .done
        call    phrase_may_be_fixed
        jc      sayings_search
        add     si, phrase_size
        jmp     .phrase
.done:
%endif
        clc
        ret

%if SAYING_BLOCK_COUNT

; In:  SI = phrase
; Out: CF set if it has an owner, or is "oneself", "that" or a thing's noun with no article
; Destroys: BX
phrase_may_be_fixed:
        test    byte [si + phrase.flags], PHRASE_OWN
        jnz     .yes
        cmp     word [si + phrase.owner], 0
        jne     .yes
        cmp     byte [si + phrase.pronoun], SENSE_SELF
        je      .yes
        cmp     byte [si + phrase.pronoun], SENSE_GENERAL
        je      .yes
        cmp     word [si + phrase.noun], FIRST_THING_WORD   ; the words for characters come first
        jb      .no
        mov     bx, [si + phrase.first]
        cmp     byte [bx - token_size + token.senses + sense.kind], SENSE_ARTICLE
        je      .no
.yes:   stc
        ret
.no:    clc
        ret

; Out: as clause_reword_saying
; Destroys: BX, CX, DX, SI, DI
sayings_search:
        push    ax
        mov     di, tokens
.token: mov     al, SENSE_VERB
        call    token_sense_of_kind
        jnc     .next
        push    bx
        call    language_token_mood
        pop     bx
        cmp     al, MOOD_STATEMENT
        je      .next
        call    saying_find
        jnc     .next
        call    saying_apply
        jc      .done
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
.done:  pop     ax
        ret

; In:  BX = a verb's sense
; Out: CF set if the command has a saying of that verb; then ES:SI = its plain words, and the variables above
; Destroys: AX, CX, DX, SI
saying_find:
        save    bx, di
        call    saying_note_prefix
        mov     ax, [bx + sense.word]
        mov     dx, VERB_LEMMA_FORM
        mov     di, slip_spelling
        call    word_inflect
        mov     byte [di], CHAR_END
        call    sayings_open
        cmc
        jnc     .done
        xor     bx, bx                  ; ES:BX = each `saying`
.saying:
        carry_if_not_zero byte [es:bx + saying.size]
        jnc     .done
        call    saying_matches
        jc      .done
        mov     al, [es:bx + saying.size]
        cbw
        add     bx, ax
        jmp     .saying
.done:  restore bx, di
        ret

; In:  BX = a verb's sense
; Out: saying_prefix, saying_prefix_token
; Destroys: AX, DI
saying_note_prefix:
        xor     di, di
        mov     ax, [bx + sense.prefix]
        test    ax, ax
        jnz     .note
        mov     di, tokens
.token: mov     ax, [di + token.senses + sense.word]
        cmp     byte [di + token.senses + sense.kind], SENSE_PREFIX
        jne     .next
        cmp     ax, FIRST_PARTICLE_WORD
        jb      .note
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        xor     ax, ax
        xor     di, di
.note:  mov     [saying_prefix], ax
        mov     [saying_prefix_token], di
        ret

; In:  slip_spelling = a verb, DI = its end
; Out: ES:0 = the block that would have its sayings; CF set if that cannot be read
; Destroys: AX, BX, DI
sayings_open:
        xor     ax, ax
.letter:
        dec     di
        add     al, [di]
        cmp     di, slip_spelling
        ja      .letter
        mov     bl, SAYING_BLOCK_COUNT
        div     bl
        mov     al, ah
        cbw
        word_index bx, ax
        add     bx, SAYINGS_BLOCKS
        jmp     block_open

; In:  ES:BX = `saying`, slip_spelling = the verb
; Out: CF set if the command has it; then ES:SI = its plain words, and saying_word_token
; Destroys: AX, CX, DX, SI, DI
saying_matches:
        mov     ax, [es:bx + saying.prefix]
        cmp     ax, ANY_PREFIX
        je      .verb
        cmp     ax, [saying_prefix]
        jne     .no
.verb:  lea     di, [bx + saying_size]
        mov     si, slip_spelling
.letter:
        lodsb
        scasb
        jne     .no
        cmp     al, CHAR_END
        jne     .letter
        mov     dx, di                  ; ES:DX = its fixed word
        mov     di, tokens
.token: call    token_is_fixed_word
        jc      .found
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
.no:    clc
        ret
.found: mov     [saying_word_token], di
        ret

; In:  DI = token, ES:DX = a word with no accents, which a star may end in place of any ending
; Out: CF set if the token is that, and ES:SI = past the word's CHAR_END
; Destroys: AX, CX, SI
token_is_fixed_word:
        push    di
        mov     si, di
        call    tokens_text
        mov     di, dx
.letter:
        lodsb
        call    char_fold
        scasb
        loope   .letter
        je      .whole
        dec     di
        cmp     byte [es:di], CHAR_STAR
        jne     .no
.whole: cmp     byte [es:di], CHAR_STAR
        jne     .end
        inc     di
.end:   cmp     byte [es:di], CHAR_END
        jne     .no
        lea     si, [di + 1]
        stc
        jmp     .done
.no:    clc
.done:  pop     di
        ret

; In:  DI = the verb's token, BX = its sense, ES:SI = the plain verb, and what stands for the fixed word if anything
; Out: CF set if the story has that verb, and the tokens now say so
; Destroys: AX, BX, CX, DX, SI
saying_apply:
        push    di
        mov     di, slip_spelling
        call    saying_copy_word
        mov     dx, cx                  ; DX = the verb's length
        mov     di, small_word
        call    saying_copy_word
        mov     [small_length], cx
        pop     di
        mov     si, slip_spelling
        mov     cx, dx
        call    token_change_verb
        jnc     .done
        push    di
        mov     di, [saying_prefix_token]
        test    di, di
        jz      .word
        call    token_pass_over
.word:  mov     di, [saying_word_token]
        cmp     word [small_length], 0
        jne     .other
        call    token_pass_over_with_attributes
        jmp     .changed
.other: call    token_pass_over
        mov     byte [di + token.count], 0
        call    token_find_senses
.changed:
        pop     di
        stc
.done:  ret

; In:  ES:SI = a word that ends in CHAR_END, DI = buffer
; Out: SI = past that, CX = the word's length
; Destroys: AL, DI
saying_copy_word:
        mov     cx, -1
.letter:
        es lodsb
        mov     [di], al
        inc     di
        inc     cx
        cmp     al, CHAR_END
        jne     .letter
        ret

; Give a token another verb, in the form that it has.
; In:  DI = token, BX = its sense as a verb, SI = the other verb as a dictionary lists it, CX = its length
; Out: CF set if the story has that verb
; Destroys: AX, CX, DX, SI
token_change_verb:
        mov     dx, [bx + sense.form]
        call    word_lookup
        mov     si, readings
        jcxz    .no
.reading:
        mov     ax, [si + reading.word]
        call    word_is_verb
        jnc     .next
        cmp     word [si + reading.form], VERB_LEMMA_FORM
        jne     .next
        cmp     word [si + reading.distance], DISTANCE_EXACT
        je      .found
.next:  add     si, reading_size
        loop    .reading
.no:    clc
        ret
.found: call    token_pass_over
        mov     byte [di + token.senses + sense.kind], SENSE_VERB
        mov     [di + token.senses + sense.word], ax
        mov     [di + token.senses + sense.form], dx
        mov     ax, [si + reading.prefix]
        mov     [di + token.senses + sense.prefix], ax
        stc
        ret

; Pass over a word, and the adjectives, unknown words and number before it: "a deep breath".
; In:  DI = token
; Destroys: AX
token_pass_over_with_attributes:
        push    di
.token: call    token_pass_over
        cmp     byte [di + token.gap], GAP_NONE
        jne     .done
        sub     di, token_size
        cmp     di, no_token
        je      .done
        cmp     byte [di + token.count], 0
        je      .token
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_ADJECTIVE
        je      .token
        cmp     al, SENSE_NUMBER
        je      .token
        cmp     al, SENSE_EVERY
        je      .token
        cmp     al, SENSE_NOUN          ; with no ending, it can only be used as one
        jne     .done
        cmp     word [di + token.senses + sense.word], FIRST_THING_WORD     ; but not a character's name
        jb      .done
        cmp     word [di + token.senses + sense.form], PLAIN_FORM
        je      .token
.done:  pop     di
        ret

%endif
