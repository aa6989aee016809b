; What its neighbours tell of a real word that the story lacks. Before a name it only describes that: "the front door".
; Where a noun is due, it is the name of nothing here.

        far_code

; See language/interface.inc.
language_guess_words:
        push    bp
        xor     bp, bp                  ; BP = how many have been guessed
        mov     di, [clause_verb]
        test    di, di
        jz      .done
.token: add     di, token_size
        cmp     di, [clause_end]
        jae     .done
        cmp     byte [di + token.count], 0
        jne     .token
        call    token_is_real_word
        jnc     .token
        call    token_guess
        adc     bp, 0
        jmp     .token
.done:  carry_if_not_zero bp
        pop     bp
        ret

; In:  DI = an unknown word's token
; Out: CF set if it is English, and not what the player is to be asked about as a slip
; Destroys: AX, BX, CX, DX, SI
token_is_real_word:
        cmp     byte [di + token.corrected], SLIP_IN_DOUBT
        je      .done
        push    word [scan_at]
        mov     al, [di + token.start]
        xor     ah, ah
        mov     [scan_at], ax
        call    token_find_word
        pop     word [scan_at]
        cmp     cx, FILTER_LONGEST_STEM + 1     ; the filter lacks the long ones
        cmc
        jc      .done
        mov     si, small_word
        xor     ax, ax
        jmp     word_may_be_real
.done:  ret

; In:  DI = the token of a real word, after the verb
; Out: CF set if it has a sense now
; Destroys: AX, BX, CX, SI
token_guess:
        call    token_sense_before
        mov     al, [bx + sense.kind]
        cmp     al, SENSE_NOUN
        je      .done                   ; it may be anything: "the door is open"
        cmp     al, SENSE_LIVING
        jae     .done
        call    token_peek
        jnc     .noun
        xchg    si, di
        call    token_naming_sense
        xchg    si, di
        jc      .describes
.noun:  call    token_pass_over
        mov     byte [di + token.senses + sense.kind], SENSE_NOUN
        mov     word [di + token.senses + sense.word], WORD_NAMELESS
        stc
.done:  ret
.describes:
        call    token_pass_over
        cmp     byte [slips_are_trusted], 0
        jne     .told
        mov     si, di
        call    tokens_text
        call    narrator_quote
        mov     ax, MSG_LEFT_OUT
        call    narrator_refuse
.told:  stc
        ret

        near_code
