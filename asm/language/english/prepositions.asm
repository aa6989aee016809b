; Takes the words that stand between noun phrases: a preposition, "of" and "but". phrases.asm calls these.

        section .text

; Of two prepositions together, one of place holds: "from under the table", "up on the roof".
; A word routine: see word_routines.
read_preposition:
        call    preposition_is_stranded
        jc      .done
        push    bx
        call    token_sense_before
        mov     cl, [bx + sense.form]
        cmp     byte [bx + sense.kind], SENSE_PREPOSITION
        pop     bx
        jne     .alone
        call    relation_locates
        jc      .within
.alone: cmp     byte [bx + sense.form], RELATION_OF
        jne     .relation
        call    phrase_includes_of
        jc      .within
.relation:
        call    phrase_finish
        jc      .done
        mov     al, [bx + sense.form]
        mov     [open_relation], al
        and     byte [si + phrase.flags], ~PHRASE_JOINED
        cmp     al, RELATION_OF
        je      .done
        call    exceptions_end
.within:
        clc
.done:  ret

; In:  DI = a preposition's token
; Out: CF set if it ends the command and can be the verb's particle, which it then must be: "look at"
; Destroys: AX, DX
preposition_is_stranded:
        push    bx
        lea     ax, [di + token_size]
        cmp     ax, [reading_end]
        cmc
        jnc     .done
        carry_if_zero word [prefix_word]
        jnc     .done
        mov     al, SENSE_PREFIX
        call    token_sense_of_kind
        jnc     .done
        mov     ax, [verb_word]
        mov     dx, [bx + sense.word]
        call    verb_pairs_with
.done:  pop     bx
        ret

; "Two of the hoods" and "the hat of Anna" are one phrase each.
; In:  DI = the token of an "of", SI = the open phrase
; Out: CF set if the phrase goes on through it, and then DI = the last token before its next word
; Destroys: AX, DX
phrase_includes_of:
        save    bx, si
        mov     ax, [si + phrase.noun]
        test    ax, ax
        jnz     .name
        carry_if_not_zero word [si + phrase.first]
        jc      .done
        call    token_sense_before      ; "some of"
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        carry_if e
        jmp     .done
.name:  mov     si, di
.next:  add     si, token_size
        cmp     si, [reading_end]
        jae     .done
        mov     bx, [si + token.choice]
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        je      .next
        cmp     byte [bx + sense.kind], SENSE_ADJECTIVE + 1
        jnc     .done
        mov     dx, [bx + sense.word]
        call    words_name_one_thing
        jnc     .done
        lea     di, [si - token_size]
.done:  restore bx, si
        ret

; With no phrase or verb before it, "but" only joins. It ends no command: "the iron bar". A word routine: see word_routines.
read_except:
        lea     ax, [di + token_size]
        cmp     ax, [reading_end]
        cmc
        jc      .done
        call    phrase_finish
        jc      .done
        mov     byte [open_relation], RELATION_BARE
        cmp     si, phrases
        jne     take_except_before
        cmp     word [verb_token], 0
        jne     take_except_before
.done:  ret
