; What a word is, going by the words beside it. "Ring" is a verb in "ring the bell" and a noun in "the key and ring";
; "garden" is part of a name in "garden door". A naming sense is a noun's or an adjective's.

%if SENSE_NOUN != 0 || SENSE_ADJECTIVE != 1
%error "the naming senses must come first"
%endif

        section .text

; In:  DI = a word's token
; Out: SI = the next token; CF set if it follows with no gap
token_peek:
        save    ax, di
        call    token_next
        mov     si, di
        carry_if_zero al
        restore ax, di
        ret
%if GAP_NONE != 0
%error "token_peek takes no gap for 0"
%endif

; In:  DI = token, AL = a kind of sense
; Out: CF set if it has such a sense
token_can_be:
        push    bx
        call    token_sense_of_kind
        pop     bx
        ret

; In:  DI = token
; Out: CF set if it has a naming sense, and BX = the likeliest
token_naming_sense:
        push    cx
        mov     cl, [di + token.count]
        xor     ch, ch
        lea     bx, [di + token.senses]
        jcxz    .no
.sense: cmp     byte [bx + sense.kind], SENSE_ADJECTIVE + 1
        jc      .done
        add     bx, sense_size
        loop    .sense
.no:    clc
.done:  pop     cx
        ret

; In:  DI = token, AH = relation
; Out: CF set if it can be that preposition
; Destroys: AL
token_is_preposition:
        push    bx
        mov     al, SENSE_PREPOSITION
        call    token_sense_of_kind
        jnc     .done
        cmp     [bx + sense.form], ah
        carry_if e
.done:  pop     bx
        ret

; In:  DI = token
; Out: CF set if it is a word that only a noun phrase starts with: an article, "my", "all", a number or a pronoun
; Destroys: AL
token_is_determiner:
        save    bx, cx
        mov     cl, [di + token.count]
        xor     ch, ch
        lea     bx, [di + token.senses]
        jcxz    .no
.sense: mov     al, [bx + sense.kind]
        cmp     al, FIRST_DETERMINER_SENSE
        cmc
        jc      .done
        add     bx, sense_size
        loop    .sense
.no:    clc
.done:  restore bx, cx
        ret

; In:  DI = a word's token
; Out: CF set if a noun phrase may start straight after it
; Destroys: AL
phrase_follows:
        save    bx, si, di
        call    token_peek
        jnc     .done
        mov     di, si
        call    token_naming_sense
        jc      .done
        carry_if_zero byte [di + token.count]
        jc      .done
        call    token_is_determiner
.done:  restore bx, si, di
        ret

; In:  DI = token
; Out: CF set if the word before it has been taken for an article, an adjective or a possessive
; Destroys: AL
noun_is_due:
        push    bx
        call    token_sense_before
        mov     al, [bx + sense.kind]
        pop     bx
        cmp     al, SENSE_ADJECTIVE
        je      .known
        cmp     al, SENSE_ARTICLE
        je      .known
        cmp     al, SENSE_POSSESSIVE
.known: carry_if e
        ret

; In:  AX, DX = two nouns or adjectives
; Out: CF set if some room or thing has both in its names
words_name_one_thing:
        save    ax, bx, si
        call    word_meaning
        mov     si, ax
.thing: mov     es, [meanings_segment]
        mov     bx, [es:si]
        add     si, 2
        carry_if_not_zero bx
        jnc     .done
        mov     ax, dx
        call    object_has_word
        jnc     .thing
.done:  restore ax, bx, si
        ret

; In:  DI, SI = two tokens
; Out: CF set if they can be words of one name, and then BX = the first one's sense, DX = the second's
; Destroys: AX, BX, DX
tokens_name_one_thing:
        push    cx
        mov     ch, [di + token.count]  ; CH, CL = the senses that are left of the first and of the second
        lea     bx, [di + token.senses - sense_size]
.first: add     bx, sense_size
        sub     ch, 1
        jc      .no
        cmp     byte [bx + sense.kind], SENSE_ADJECTIVE
        ja      .first
        mov     cl, [si + token.count]
        lea     dx, [si + token.senses - sense_size]
.second:
        add     dx, sense_size
        sub     cl, 1
        jc      .first
        call    senses_name_one_thing
        jnc     .second
        pop     cx
        ret
.no:    clc
        pop     cx
        ret

; In:  BX = a naming sense, DX = any sense
; Out: CF set if that is one too, and some room or thing has both words
; Destroys: AX
senses_name_one_thing:
        save    dx, si
        mov     si, dx
        cmp     byte [si + sense.kind], SENSE_ADJECTIVE + 1
        jnc     .done
        mov     ax, [bx + sense.word]
        mov     dx, [si + sense.word]
        call    words_name_one_thing
.done:  restore dx, si
        ret

; In:  DI = a word's token
; Out: CF set if "of" comes next, and SI = the word after that and any article
; Destroys: AX, SI
token_peek_past_of:
        push    di
        call    token_peek
        jnc     .done
        mov     di, si
        mov     ah, RELATION_OF
        call    token_is_preposition
        jnc     .done
        call    token_peek
        jnc     .done
        mov     di, si
        mov     al, SENSE_ARTICLE
        call    token_can_be
        cmc
        jc      .done
        call    token_peek
.done:  pop     di
        ret

; Tell whether a name goes on after this word: "garden door", "hat of Anna".
; In:  DI = a word's token
; Out: CF set if it does, and then BX = the word's sense, SI = the name's next token, DX = its sense
; Destroys: AX, BX, DX, SI
name_goes_on:
        call    token_peek
        jnc     .done
        call    tokens_name_one_thing
        jc      .done
        call    token_peek_past_of
        jc      tokens_name_one_thing
.done:  ret

; In:  DI = token
; Out: CF set if it can be a verb that gives a command, and is no idle word such as "back" as well
; Destroys: AL
token_can_command:
        push    bx
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        jnc     .done
        call    verb_can_command
        jnc     .done
        mov     al, SENSE_FILLER
        call    token_can_be
        cmc
.done:  pop     bx
        ret

; Tell a verb from a noun where either could stand. It is a verb if an object or a direction follows it, if it names
; nothing special, or if it only names some thing far away and more words follow.
; In:  DI = token
; Out: CF set if it is a verb
; Destroys: AX
token_reads_as_verb:
        save    bx, dx, si
        call    token_can_command
        jnc     .done
        call    token_naming_sense
        jnc     .yes
        push    bx
        call    name_goes_on
        pop     bx
        jc      .no
        call    phrase_follows
        jc      .done
        call    direction_follows
        jc      .done
        mov     ax, [bx + sense.word]
        call    word_names_nothing_special
        jc      .done
        call    token_peek
        jnc     .done
        call    token_names_nothing_near
        jmp     .done
.no:    clc
        jmp     .done
.yes:   stc
.done:  restore bx, dx, si
        ret

; A room's noun is likely with no gap before it: "go to camp by the river".
; In:  DI = token
; Out: CF set unless it is the noun of something at hand, of somebody, or of a likely room
; Destroys: AX, BX
token_names_nothing_near:
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        cmc
        jc      .done
        mov     ax, [bx + sense.word]
        call    word_is_at_hand
        cmc
        jnc     .done
        cmp     ax, FIRST_THING_WORD    ; the words for characters come first
        cmc
        jnc     .done
        carry_if_not_zero byte [di + token.gap]
        jc      .done
        call    word_meaning
        mov     bx, ax
        mov     bx, [es:bx]             ; rooms come first in what a word names
        call    object_is_room
        cmc
.done:  ret

; In:  DI = a word's token
; Out: CF set if a direction such as "north" comes straight after it
; Destroys: AL, SI
direction_follows:
        call    token_peek
        jnc     .done
        xchg    si, di
        mov     al, SENSE_PREFIX        ; "up" may be an earlier verb's
        call    token_can_be
        cmc
        jnc     .known
        mov     al, SENSE_DIRECTION
        call    token_can_be
.known: xchg    si, di
.done:  ret

; In:  AX = a noun or an adjective
; Out: CF set if it names nothing, or only what stands everywhere, as one's own head does
; Destroys: AX, BX, SI
word_names_nothing_special:
        call    word_meaning
        mov     si, ax
.thing: es lodsw
        carry_if_zero ax
        jc      .done
        word_index bx, ax
        cmp     word [object_holders + bx], EVERYWHERE
        je      .thing
        clc
.done:  ret

; In:  DI = a word's token
; Out: CF set if it is the "to" of "to take" or of "to quietly take"
; Destroys: AX
token_opens_infinitive:
        mov     ah, RELATION_TO
        call    token_is_preposition
        jc      verb_follows
        ret

; In:  DI = a word's token
; Out: CF set if a verb comes straight after it, or after some fillers
; Destroys: AX
verb_follows:
        save    si, di
.next:  call    token_peek
        jnc     .done
        mov     di, si
        call    token_reads_as_verb
        jc      .done
        call    token_is_whole_command
        jc      .done
        mov     al, SENSE_AUXILIARY
        call    token_can_be
        jc      .next
        mov     al, SENSE_FILLER
        call    token_can_be
        jc      .next
        mov     al, SENSE_NEGATION
        call    token_can_be
        jc      .next
.done:  restore si, di
        ret

; In:  DI = token
; Out: CF set if it is only a fixed phrase that needs no verb: "make a fire"
; Destroys: AX
token_is_whole_command:
        save    bx, dx
        lea     bx, [di + token.senses]
        cmp     byte [di + token.count], 1
        jne     .no
        cmp     byte [bx + sense.kind], SENSE_PREFIX
        jne     .no
        mov     dx, [bx + sense.word]
        cmp     dx, FIRST_PARTICLE_WORD
        jb      .no
        xor     ax, ax
        call    verb_pairs_with
        jmp     .done
.no:    clc
.done:  restore bx, dx
        ret
