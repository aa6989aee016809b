; Takes the words of a noun phrase: its names, its owner, a pronoun or a number. phrases.asm calls these.

        section .text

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

; Alone, somebody's noun does not stand for what is called after him: "the goblin" is no goblin sword.
; A word routine: see word_routines.
read_adjective:
        call    phrase_goes_on
        jc      .name
        cmp     byte [di + token_size + token.gap], GAP_AND     ; "the goblin and elf swords"
        je      .name
        push    bx
        call    token_names_character
        pop     bx
        jc      .done
.name:  call    phrase_continue_name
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
        cmp     word [si + phrase.count], 0     ; "one of them"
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
        cmp     al, SENSE_SELF
        jne     .pronoun
        cmp     byte [bx + sense.form], PERSON_OTHER    ; "ask Tom about himself"
        jne     .pronoun
        mov     cx, [phrases + phrase.noun]
        mov     [si + phrase.noun], cx
        test    cx, cx
        jnz     .close
.pronoun:
        mov     [si + phrase.pronoun], al
.close: mov     al, [open_relation]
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

; Where a noun is due, a word that is known only as a verb is the name of nothing here: "pick the lock". Before a noun it
; only describes that: "the broken glass".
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
.noun:  call    phrase_goes_on
        jc      .idle
        call    phrase_extend
        mov     word [si + phrase.noun], WORD_NAMELESS
.idle:  clc
.done:  ret
