; What Hungarian spelling tells of a word that the story lacks. A compound is a kind of its last member: „kőülés” is an
; ülés. Any other real word is a noun that names nothing, in the case that its ending shows, or an adjective.

WORD_NAMELESS   equ WORD_SOMETHING
SHORTEST_HEAD   equ 2                   ; a compound's first member: kő, fa
SHORTEST_TAIL   equ 3                   ; and its last, with the ending: fát
SHORTEST_UNKNOWN_TAIL equ 4             ; the filter has too many shorter words

        section .vars
guess_is_real:  resb 1                  ; the word in hand is a compound of real words
guess_is_near:  resb 1                  ; and its last member names something at hand, which it may not mean

        section .text

; See language/interface.inc.
language_guess_words:
        test    byte [clause_has], HAS_VERB
        jz      .done
        push    bp
        xor     bp, bp                  ; BP = how many have been guessed
        mov     di, tokens
.token: cmp     byte [di + token.count], 0
        jne     .next
        call    token_guess
        adc     bp, 0
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        carry_if_not_zero bp
        pop     bp
.done:  ret

; A word that may mean something at hand stays unknown, so that the player is asked about it.
; In:  DI = an unknown word's token
; Out: CF set if it has a sense now
; Destroys: AX, BX, CX, DX, SI
token_guess:
        cmp     byte [di + token.length], MAX_TYPED_LENGTH + 1
        jnc     .done
        push    word [scan_at]
        mov     al, [di + token.start]
        xor     ah, ah
        mov     [scan_at], ax
        call    token_find_word
        pop     word [scan_at]
        call    token_take_last_member
        jc      .done
        cmp     byte [guess_is_near], 0
        jne     .no
        cmp     byte [di + token.corrected], SLIP_IN_DOUBT
        je      token_take_as_attribute
        cmp     byte [guess_is_real], 0
        jne     token_take_by_ending
        mov     bx, [small_length]
        cmp     bx, FILTER_LONGEST_STEM + SHORTEST_TAIL ; its stem may be too long for the filter
        jae     token_take_by_ending
        cmp     byte [small_word + bx - 1], CHAR_U_ACUTE        ; such adjectives are made freely: háromágú, kétélű
        je      token_take_by_ending
        cmp     byte [small_word + bx - 1], CHAR_U_DOUBLE_ACUTE
        je      token_take_by_ending
        mov     si, small_word
        mov     cx, bx
        xor     ax, ax
        call    word_may_be_real
        jc      token_take_by_ending
.no:    clc
.done:  ret

; Try each place at which small_word may fall into two.
; In:  DI = its token
; Out: CF set if the token is now its last member; else guess_is_real and guess_is_near
; Destroys: AX, BX, CX, DX, SI
token_take_last_member:
        mov     word [guess_is_real], 0 ; and guess_is_near
        mov     cx, SHORTEST_HEAD
.split: mov     ax, [small_length]
        sub     ax, SHORTEST_TAIL - 1
        cmp     cx, ax
        jge     .no
        call    head_is_real
        jnc     .next
        push    cx
        call    compound_try
        pop     cx
        jc      .done
.next:  inc     cx
        jmp     .split
.no:    clc
.done:  ret

; In:  CX = how many of small_word's letters
; Out: CF set if they are a word
; Destroys: AX, SI
head_is_real:
        mov     si, small_word
        call    letters_are_known_noun
        jc      .done
        cmp     cx, FILTER_LONGEST_STEM + 1
        jnc     .done
        mov     ax, FILTER_SEED_WHOLE
        jmp     filter_has
.done:  ret

; The last member is meant if it is only scenery, or if the first is at hand too: „asztalfiók”, but not „postaláda”.
; In:  DI = token, CX = the length of small_word's first member
; Out: CF set if the token is now its last
; Destroys: AX, BX, CX, DX, SI
compound_try:
        push    cx
        mov     si, small_word
        add     si, cx
        neg     cx
        add     cx, [small_length]
        call    tail_find
        pop     cx
        jnc     .done
        push    bx
        word_index bx, bx
        cmp     word [object_holders + bx], EVERYWHERE  ; „holttest”, „fekhely”
        pop     bx
        je      .other
        mov     byte [guess_is_near], 1
        test_flags bx, FLAG_SCENERY
        jnz     .take
        cmp     byte [slips_are_trusted], 0
        jne     .take
        call    head_is_at_hand
        jnc     .done
.take:  call    token_make_noun
        inc     byte [di + token.corrected]     ; so that it is shown
        stc
.done:  ret
.other: mov     byte [guess_is_real], 1
        ret                             ; CF is clear

; In:  SI = the letters of a compound's last member, CX = how many
; Out: CF set if they name something at hand; then AX = that noun, DX = its form, BX = the thing. guess_is_real
; Destroys: CX, SI
tail_find:
        push    cx
        call    word_lookup
        call    readings_find_at_hand
        pop     cx
        jc      .done
        cmp     word [reading_count], 0
        jne     .real
        cmp     cx, SHORTEST_UNKNOWN_TAIL
        jb      .no
        cmp     cx, FILTER_LONGEST_STEM
        jae     .real                   ; too long for the filter to rule out, or for a slip to make
        xor     ax, ax
        call    word_may_be_real
        jnc     .done
.real:  mov     byte [guess_is_real], 1
.no:    clc
.done:  ret

; In:  CX = number of `readings`
; Out: CF set if one is a noun of something at hand; then AX = the noun, DX = its form, BX = the thing
; Destroys: CX
readings_find_at_hand:
        push    si
        mov     si, readings
        jcxz    .no
.reading:
        mov     ax, [si + reading.word]
        mov     dx, [si + reading.form]
        cmp     ax, FIRST_ADJECTIVE_WORD
        jae     .next
        call    word_is_at_hand
        jc      .done
.next:  add     si, reading_size
        loop    .reading
.no:    clc
.done:  pop     si
        ret

; In:  CX = the length of small_word's first member
; Out: CF set if that names something at hand
; Destroys: BX, CX, SI
head_is_at_hand:
        save    ax, dx
        mov     si, small_word
        call    dictionary_lookup
        call    readings_find_at_hand
        restore ax, dx
        ret

; In:  DI = token, AX = noun, DX = form
token_make_noun:
        call    token_pass_over
        mov     byte [di + token.senses + sense.kind], SENSE_NOUN
        mov     [di + token.senses + sense.word], ax
        mov     word [di + token.senses + sense.prefix], 0
        mov     [di + token.senses + sense.form], dx
        ret

; In:  DI = the token of a real word, which is in small_word
; Out: CF set if its ending or its neighbours tell what it is, and it has that sense
; Destroys: AX, BX, CX, DX, SI
token_take_by_ending:
        mov     si, noun_endings
        call    word_find_ending
        jc      .noun
        mov     dx, CASE_NOM
        call    token_kind_after
        cmp     al, SENSE_POSTPOSITION
        je      .noun
        cmp     al, SENSE_ADJECTIVE
        jbe     token_take_as_attribute
        cmp     byte [di - token_size + token.senses + sense.kind], SENSE_ARTICLE
        carry_if e
        jnc     .done
.noun:  call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_NOUN
        jne     .make
        test    byte [bx + sense.form], FORM_CASE_MASK
        jnz     .make
        mov     dh, PERSON_3SG + 1      ; that is its owner: „a láda fogantyúját”
.make:  mov     ax, WORD_NAMELESS
        call    token_make_noun
        stc
.done:  ret

; In:  DI = token
; Out: AL = the likeliest kind of the word straight after it in the command; a filler's if there is none
token_kind_after:
        mov     al, SENSE_FILLER
        cmp     byte [di + token_size + token.gap], GAP_NONE
        jne     .done
        mov     al, [di + token_size + token.senses + sense.kind]
.done:  ret

; No thing has such an adjective, so it tells none from another. An owner might, and is not passed over.
; In:  DI = the token of a real word, which is in small_word
; Out: CF set if it stands and ends as an adjective does; it is then passed over, which is told
; Destroys: AX, BX, CX, DX, SI
token_take_as_attribute:
        call    token_kind_after
        cmp     al, SENSE_ADJECTIVE + 1
        jnc     .done
        mov     si, adjective_endings
        call    word_find_ending
        jnc     .done
        cmp     byte [di + token_size + token.senses + sense.form + 1], PERSON_3SG + 1  ; the next word's possessor
        carry_if ne
        jnc     .done
        call    token_pass_over
        cmp     byte [slips_are_trusted], 0
        jne     .passed
        mov     si, di
        call    tokens_text
        call    narrator_quote
        mov     ax, MSG_LEFT_OUT
        call    narrator_refuse
.passed:
        stc
.done:  ret

; In:  CS:SI = endings, each its length, its relation and its letters with no accents; the last is followed by 0
; Out: CF set if small_word has one of them, and DX = its relation
; Destroys: AX, BX, CX, SI
word_find_ending:
        cs lodsw
        mov     dl, ah
        xor     dh, dh
        cbw
        mov     cx, ax
        jcxz    .no
        add     si, cx                  ; SI = past the ending, BX = past the word
        mov     bx, [small_length]
        cmp     bx, cx
        jbe     word_find_ending
        push    si
.letter:
        dec     si
        dec     bx
        mov     al, [small_word + bx]
        call    char_fold
        cmp     al, [cs:si]
        loope   .letter
        pop     si
        jne     word_find_ending
        stc
        ret
.no:    clc
        ret
