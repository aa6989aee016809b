; A slip that may be a real word is not mended: the word stays unknown. If mending it would make sense of the command,
; the player is asked whether he meant that.

SHORTEST_SHARED_STEM equ 4

        section .vars
slips_are_trusted: resb 1               ; while the command is read a second time, to see what there is to ask

        section .text

; A real word that differs from the mended one has a stem of its own, which reaches at least up to the slip. But
; it may share a verb's, since the dictionary lacks the words that are made from verbs.
; In:  DI = token that has been corrected, its word in small_word
; Out: CF set if it may be a real word, and so is not to be corrected
; Destroys: AX, BX, CX, DX, SI
slip_is_doubtful:
        carry_if_zero byte [slips_are_trusted]
        jnc     .done
        call    language_token_mood
        cmp     al, MOOD_STATEMENT
        carry_if e
        jc      .done                   ; no command has such a verb, so it was hardly meant
        push    di
        mov     si, di
        call    token_spell_correction
        mov     byte [di], CHAR_END
        call    slip_find_place
        mov     bx, [si + token.choice]
        cmp     byte [bx + sense.kind], SENSE_ADJECTIVE
        jbe     .stem
        cmp     ax, SHORTEST_SHARED_STEM
        jbe     .stem
        mov     ax, SHORTEST_SHARED_STEM
.stem:  mov     bx, [bx + sense.prefix]
        mov     si, small_word
        mov     cx, [small_length]
        call    word_may_be_real
        jc      .known
        test    bx, bx
        jz      .known
        push    ax                      ; or it may be another verb, after the same prefix
        mov     ax, bx
        mov     dx, PLAIN_FORM
        mov     di, slip_spelling
        call    word_inflect
        sub     di, slip_spelling       ; DI = the prefix's length
        pop     ax
        add     si, di
        sub     cx, di
        sub     ax, di
        jae     .verb
        xor     ax, ax
.verb:  call    word_may_be_real
.known: pop     di
.done:  ret

; Out: AX = how many letters small_word and slip_spelling have in common at their start, accents apart
; Destroys: BX, DL
slip_find_place:
        xor     bx, bx
.letter:
        cmp     bx, [small_length]
        jae     .done
        mov     al, [slip_spelling + bx]
        call    char_fold
        mov     dl, al
        mov     al, [small_word + bx]
        call    char_fold
        cmp     al, dl
        jne     .done
        inc     bx
        jmp     .letter
.done:  mov     ax, bx
        ret

; After an unknown word has been reported: if the command makes sense with that word mended, mend it in the queue and
; ask whether it was meant.
; Out: CF set if so
; Destroys: AX, BX, CX, DX, SI, DI
doubt_ask:
        call    clause_find_unknown
        jnc     .done
        push    di
        mov     byte [slips_are_trusted], 1
        mov     si, [sentence_text]
        mov     cx, [sentence_length]
        call    clause_find
        call    language_guess_words
        call    clause_makes_sense
        mov     byte [slips_are_trusted], 0
        pop     si
        jnc     .done
        carry_if_not_zero byte [si + token.corrected]
        jnc     .done
        call    doubt_write_correction
        jnc     .done
        mov     ax, MSG_DID_YOU_MEAN
        call    narrator_say
        mov     ax, QUESTION_MEANT
        xor     cx, cx
        call    question_note
        stc
.done:  ret

; Out: CF set if the command calls someone, or is whole but for what the parser can ask
; Destroys: AX, DI
clause_makes_sense:
        call    clause_find_unknown
        cmc
        jnc     .done
        call    addressees_find
        jc      .done
        call    parser_decide
        cmp     al, COST_NOT_HERE
.done:  ret

; In:  SI = corrected token
; Out: CF set if the actor's queue has room for its correction, and now has that in its place; {quote} = the correction
; Destroys: AX, BX, CX, DX, SI, DI
doubt_write_correction:
        call    token_spell_correction
        sub     di, slip_spelling       ; DI = its length, DX = the token
        mov     dx, si
        call    draft_begin
        mov     bx, [doing + deed.actor]
        call    queue_text
        save    cx, si
        xchg    bx, dx
        mov     cl, [bx + token.start]
        call    draft_add
        mov     si, slip_spelling
        mov     cx, di
        call    draft_add
        call    narrator_quote
        mov     di, bx
        call    token_end
        restore cx, si
        add     si, ax
        sub     cx, ax
        call    draft_add
        mov     bx, dx
        jmp     draft_to_queue

; Take a yes or a no to that question.
; In:  BX = the character who has it, BP = his record; the line's first command has been found
; Out: CF set if the line is one of those
; Destroys: AX, CX, DX, DI
doubt_take_answer:
        mov     di, tokens
        mov     dx, SPEECH_YES | SPEECH_NO << 8
        call    cue_find
        jnc     .done
        xchg    ax, cx                  ; CL = which it is
        call    tokens_read_to
        cmp     byte [di + token.gap], GAP_END
        carry_if e
        jnc     .done
        mov     byte [bp + character.question], QUESTION_NONE
        cmp     cl, SPEECH_YES
        je      .taken
        mov     ax, MSG_QUESTION_DROPPED
        call    narrator_say
        call    queue_clear
.taken: stc
.done:  ret
