; Reads an English command's words into phrases. A phrase stays open until a word comes that cannot be part of it. It
; gets the preposition before it, which holds for the rest of its list too; objects.asm sees to those that have none.

SINGULAR_COUNT  equ 1

        section .vars
open_relation:  resb 1                  ; that of the open phrase
reading_end:    resw 1                  ; past the last token

        section .text

; Each gets DI = token, BX = its sense and SI = the open phrase, sets CF if the word has no place, gives SI = the phrase
; open now and DI = the last token that it took, and may destroy AX, BX, CX and DX.
word_routines:
        routine_for word_routines, SENSE_NOUN, read_noun
        routine_for word_routines, SENSE_ADJECTIVE, read_adjective
        routine_for word_routines, SENSE_VERB, read_verb
        routine_for word_routines, SENSE_PREFIX, read_prefix
        routine_for word_routines, SENSE_DIRECTION, read_direction
        routine_for word_routines, SENSE_FILLER, read_nothing
        routine_for word_routines, SENSE_AUXILIARY, read_auxiliary
        routine_for word_routines, SENSE_BIDDING, read_auxiliary
        routine_for word_routines, SENSE_AND, read_nothing
        routine_for word_routines, SENSE_THEN, read_nothing
        routine_for word_routines, SENSE_AGAIN, read_again
        routine_for word_routines, SENSE_NEGATION, read_negation
        routine_for word_routines, SENSE_TAIL, read_nothing
        routine_for word_routines, SENSE_PREPOSITION, read_preposition
        routine_for word_routines, SENSE_EXCEPT, read_except
        routine_for word_routines, SENSE_ARTICLE, phrase_start_next
        routine_for word_routines, SENSE_POSSESSIVE, read_possessive
        routine_for word_routines, SENSE_NUMBER, read_number
        routine_for word_routines, SENSE_EVERY, read_every
        routine_for word_routines, SENSE_ORDINAL, read_ordinal
        routine_for word_routines, SENSE_OTHER, read_other
        routine_for word_routines, SENSE_SOMETHING, read_something
        routine_for word_routines, SENSE_LIVING, read_pronoun

; See language/interface.inc.
language_read_phrases:
        mov     byte [open_relation], RELATION_BARE
        mov     [reading_end], bp
.token: cmp     byte [di + token.gap], GAP_NONE
        je      .sense
        call    phrase_finish_member
        jc      .done
        or      byte [si + phrase.flags], PHRASE_JOINED
.sense: mov     cx, word_routines
        call    take_by_sense
        jc      .done
        add     di, token_size
        cmp     di, bp
        jb      .token
        sub     di, token_size          ; the last word is to blame if its phrase is one too many
        call    phrase_finish
        jc      .done
        cmp     byte [is_negated], 0
        je      .relate
        mov     word [prefix_word], WORD_NOT
.relate:
        call    command_note_addressed
        cmp     si, phrases
        jne     objects_relate
        mov     ax, [verb_word]         ; fillers alone are worse than the noun that one of them may be: "well"
        or      ax, [prefix_word]
        or      al, [typed_direction]
        carry_if_zero ax
.done:  ret

; "Follow me" and "come with me" are said to one's companions, though they name nobody.
; In:  SI = the open phrase, past the last
; Destroys: AX, BX
command_note_addressed:
        cmp     si, phrases + phrase_size
        jne     .done
        cmp     byte [phrases + phrase.pronoun], SENSE_ME
        jne     .done
        mov     ax, [verb_word]
        call    verb_is_of_following
        jnc     .done
        mov     byte [addressed], ADDRESSED_SEVERAL
.done:  ret

        far_code
; In:  AX = verb
; Out: CF set if it is one of following
; Destroys: BX
verb_is_of_following:
        mov     bx, following_verbs
        jmp     word_is_among
        near_code

; Finish the open phrase, if it has words, as a member of a list: its adjectives may wait for a later member's noun.
; In:  SI = the open phrase
; Out: SI = the one that is open now, CF set if there are too many
; Destroys: AX, CX
phrase_finish_member:
        cmp     word [si + phrase.noun], 0
        je      .no_noun
        call    phrase_prefer_owner
        mov     cl, [open_relation]
        push    bx
        call    phrases_share_noun
        pop     bx
        mov     al, cl
        jmp     phrase_close
.no_noun:
        cmp     word [si + phrase.first], 0
        je      .done
        cmp     word [si + phrase.count], 0
        je      .words
        or      byte [si + phrase.flags], PHRASE_CHOSEN ; "take two"
.words: push    si
        call    phrase_end_adjectives
        pop     ax
        jc      .done
        cmp     ax, si
        je      .unfinished
        mov     al, [open_relation]
        mov     [si - phrase_size + phrase.relation], al
        cmp     byte [si - phrase_size + phrase.pronoun], 0
        je      .done
        and     byte [si - phrase_size + phrase.flags], ~PHRASE_SHARING
.done:  ret
.unfinished:
        stc
        ret

; Finish the open phrase, if it has words, and with it its list.
; In:  SI = the open phrase
; Out: SI = the one that is open now, CF set if there are too many
; Destroys: AX, CX
phrase_finish:
        call    phrase_finish_member
        jc      .done
        cmp     si, phrases
        je      .done
        and     byte [si - phrase_size + phrase.flags], ~PHRASE_SHARING
.done:  ret

; A word that starts a phrase comes straight after a noun, so it starts another object: "give Anna the key".
; A word routine: see word_routines.
phrase_start_next:
        cmp     word [si + phrase.noun], 0
        je      .done
        call    phrase_finish
        mov     byte [open_relation], RELATION_BARE
.done:  ret

; In:  DI = token
; Out: CF set if a noun, an adjective or a number comes straight after it
phrase_goes_on:
        push    bx
        lea     bx, [di + token_size]
        cmp     bx, [reading_end]
        jae     .done
        carry_if_zero byte [bx + token.gap]
        jnc     .done
        mov     bx, [bx + token.choice]
        cmp     byte [bx + sense.kind], SENSE_ADJECTIVE + 1
        jc      .done
        cmp     byte [bx + sense.kind], SENSE_NUMBER
        carry_if e
.done:  pop     bx
        ret

; No object comes before the verb. A word routine: see word_routines.
read_verb:
        cmp     word [verb_token], 0
        jne     read_verb_as_noun
        call    noun_is_due
        jc      read_verb_as_noun
        call    phrase_finish
        jc      .done
        mov     byte [open_relation], RELATION_BARE
        cmp     si, phrases
        je      take_verb
        carry_if_zero byte [phrases + phrase.relation]
        jnc     take_verb
.done:  ret

; A word routine: see word_routines.
read_prefix:
        call    phrase_finish
        jnc     take_prefix
        ret

; Where the verb has no use for both a thing and a direction, the direction says which thing: "the north door", "the
; door to the north". A word routine: see word_routines.
read_direction:
        cmp     word [verb_token], 0
        je      .way
        call    phrase_goes_on
        jc      .which
        cmp     si, phrases
        je      .way
        cmp     byte [open_relation], RELATION_BARE
        je      .way
.which: push    si
        mov     si, usage_directs_thing
        call    command_has_usage
        pop     si
        jc      .way
        mov     dx, [bx + sense.word]
        call    phrase_goes_on
        jc      .before
        call    phrase_finish
        mov     [si - phrase_size + phrase.owner], dx
        mov     [si - phrase_size + phrase.last], di
        ret
.before:
        call    phrase_start_next
        jc      .done
        call    phrase_extend
        mov     [si + phrase.owner], dx
        clc
.done:  ret
.way:   call    phrase_finish
        mov     byte [open_relation], RELATION_BARE
        jnc     take_direction
        ret

; It has a place only before the verb. Its value is the relation of a noun after it: "use the key to open the door".
; A word routine: see word_routines.
read_auxiliary:
        mov     al, [bx + sense.form]
        mov     [open_relation], al
        carry_if_not_zero word [verb_token]
        ret

; Pass over a word. A word routine: see word_routines.
read_nothing:
        clc
        ret
