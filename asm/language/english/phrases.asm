; Reads an English command's words into phrases. A phrase stays open until a word comes that cannot be part of it. It
; gets the preposition before it, which holds for the rest of its list too; objects.asm sees to those that have none.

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
.sense: mov     bx, [di + token.choice]
        mov     bl, [bx + sense.kind]
        cmp     bl, SENSE_LIVING
        jbe     .routine
        mov     bl, SENSE_LIVING        ; the pronouns share one row
.routine:
        xor     bh, bh
        shl     bx, 1
        mov     cx, [cs:word_routines + bx]
        mov     bx, [di + token.choice]
        call    cx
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
        cmp     si, phrases
        jne     objects_relate
        mov     ax, [verb_word]         ; fillers alone are worse than the noun that one of them may be: "well"
        or      ax, [prefix_word]
        or      al, [typed_direction]
        carry_if_zero ax
.done:  ret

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
        cmp     byte [si + phrase.count], 0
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

; The hands and pockets that stand everywhere are the actor's own. Another's stand for him: "search the guard's pockets".
; In:  SI = a phrase with a noun
; Destroys: AX
phrase_prefer_owner:
        mov     ax, [si + phrase.owner]
        dec     ax
        cmp     ax, FIRST_THING_WORD - 1        ; the words for characters come first
        jae     .done
        save    bx, si
        mov     ax, [si + phrase.noun]
        call    word_meaning
        mov     bx, ax
        carry_if_not_zero word [es:bx]
        jnc     .known
        mov     ax, [si + phrase.noun]
        call    word_names_nothing_special
.known: restore bx, si
        jnc     .done
        xor     ax, ax
        xchg    ax, [si + phrase.owner]
        mov     [si + phrase.noun], ax
        and     byte [si + phrase.flags], ~PHRASE_PLURAL
.done:  ret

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

; A word routine: see word_routines.
read_noun:
        cmp     byte [bx + sense.form], 0
        je      .noun
        call    phrase_goes_on
        jnc     .noun
        test    byte [bx + sense.form], FORM_POSSESSIVE
        jnz     read_owner
        call    plural_is_possessive
        jc      read_owner
.noun:  call    phrase_continue_name
        jc      .done
        call    phrase_extend
        test    byte [bx + sense.form], FORM_PLURAL
        jz      .head
        or      byte [si + phrase.flags], PHRASE_PLURAL
.head:  mov     ax, [bx + sense.word]
        xchg    ax, [si + phrase.noun]
        test    ax, ax
        jnz     phrase_add_adjective    ; the noun before it only tells it apart
.done:  ret

; "The guards sword" has only lost its apostrophe, if there is but one guard.
; In:  BX = the sense of a noun in the plural
; Out: CF set if it names just one character, who is not told in the plural
; Destroys: AX
plural_is_possessive:
        save    bx, si
        mov     ax, [bx + sense.word]
        cmp     ax, FIRST_THING_WORD
        jnc     .done
        call    word_meaning
        mov     si, ax
        carry_if_zero word [es:si + 2]
        jnc     .done
        mov     bx, [es:si]
        call    object_name
        test    byte [es:si + name.style], NAME_PLURAL
        carry_if z
.done:  restore bx, si
        ret

; A word routine: see word_routines.
read_adjective:
        call    phrase_continue_name
        jc      .done
        call    phrase_extend
        mov     ax, [bx + sense.word]
        jmp     phrase_add_adjective
.done:  ret

; After a noun, a word is part of the same name if something is called by both; otherwise it starts another object.
; In:  SI = the open phrase, BX = a naming sense
; Out: SI = the phrase that it belongs to, CF set if there are too many
; Destroys: AX, CX, DX
phrase_continue_name:
        mov     ax, [si + phrase.noun]
        test    ax, ax
        jz      .done
        mov     dx, [bx + sense.word]
        call    words_name_one_thing
        jnc     phrase_start_next
        clc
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

; "The old guard's sword": the adjectives so far were the owner's. A word routine: see word_routines.
read_owner:
        call    phrase_start_next
        jc      .done
        call    phrase_extend
        mov     ax, [bx + sense.word]
        mov     [si + phrase.owner], ax
        xor     ax, ax
%assign place 0
%rep MAX_ADJECTIVES
        mov     [si + phrase.adjectives + place], ax
%assign place place + 2
%endrep
.done:  ret

; "My", "your", "his". A word routine: see word_routines.
read_possessive:
        call    phrase_start_next
        jc      .done
        mov     al, [bx + sense.form]
        call    phrase_note_possessor
        clc
.done:  ret

; A pronoun is a phrase by itself, but "that" and "her" may only point at a noun. A word routine: see word_routines.
read_pronoun:
        test    byte [bx + sense.form], ALSO_DETERMINER
        jz      .phrase
        call    phrase_goes_on
        jnc     .phrase
        cmp     byte [bx + sense.kind], SENSE_LIVING
        jne     phrase_start_next
        cmp     si, phrases
        jne     read_possessive
        call    pronoun_is_receiver
        jnc     read_possessive
.phrase:
        cmp     byte [si + phrase.count], 0     ; "one of them"
        jne     .own
        test    byte [si + phrase.flags], PHRASE_CHOSEN ; "the rest of them"
        jz      .apart
        cmp     byte [bx + sense.kind], SENSE_PLURAL
        je      .listed
.apart: cmp     word [si + phrase.first], 0
        je      .own
        call    phrase_finish
        jc      .done
        mov     byte [open_relation], RELATION_BARE
.own:   call    phrase_extend
        mov     al, [bx + sense.kind]
        mov     [si + phrase.pronoun], al
        mov     al, [open_relation]
        call    phrase_close
        jc      .done
        cmp     byte [di + token_size + token.gap], GAP_NONE
        jne     .listed
        mov     byte [open_relation], RELATION_BARE
.listed:
        clc
.done:  ret

; "Give her flowers", but "give her flowers to Anna" and "take her flowers".
; In:  DI = the token of a "her" that comes before a noun
; Out: CF set if it stands for who gets something
; Destroys: CX
pronoun_is_receiver:
        push    di
        cmp     byte [open_relation], RELATION_BARE
        jne     .no
.token: add     di, token_size
        cmp     di, [reading_end]
        jae     .verb
        push    bx
        mov     bx, [di + token.choice]
        cmp     byte [bx + sense.kind], SENSE_PREPOSITION
        pop     bx
        jne     .token
.no:    clc
        pop     di
        ret
.verb:  mov     cl, RELATION_DAT
        call    command_takes
        pop     di
        ret

; After adjectives, "one" only stands for the noun: "the green one". A word routine: see word_routines.
read_number:
        call    phrase_start_next
        jc      .done
        cmp     byte [bx + sense.form], 1
        jne     take_number
        test    byte [si + phrase.flags], PHRASE_CHOSEN | PHRASE_PLURAL
        jnz     .noun
        cmp     word [si + phrase.adjectives], 0
        je      take_number
.noun:  call    phrase_extend
        clc
.done:  ret

; "All", "both", and the "ones" of "the green ones". A word routine: see word_routines.
read_every:
        call    phrase_start_next
        jnc     take_every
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

; Where a noun is due, a word that is known only as a verb is the name of nothing here: "pick the lock".
; A word routine: see word_routines.
read_verb_as_noun:
        call    token_naming_sense
        jc      .done
        call    token_sense_before
        mov     al, [bx + sense.kind]
        cmp     al, SENSE_ADJECTIVE
        je      .noun
        cmp     al, SENSE_VERB
        je      .noun
        cmp     al, SENSE_PREPOSITION
        je      .noun
        cbw
        carry_if_among ax, FIRST_DETERMINER_SENSE, SENSE_LIVING - FIRST_DETERMINER_SENSE
        cmc
        jc      .done
.noun:  call    phrase_extend
        mov     word [si + phrase.noun], WORD_NAMELESS
        clc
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

; "Two of the hoods" and "the key of Thrór" are one phrase each.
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

; With no phrase before it, "but" only joins. A word routine: see word_routines.
read_except:
        call    phrase_finish
        jc      .done
        mov     byte [open_relation], RELATION_BARE
        cmp     si, phrases
        jne     take_except_before
.done:  ret
