; Chooses a sense for each word of a command, from left to right. It is a first guess: if the command makes no sense
; that way, parser/decide.asm tries the others.

        section .vars
name_token:     resw 1                  ; a word that has been chosen already, as the next of a name

        section .text

; In:  DI = token, and what clauses.asm has noted of the words before it
; Destroys: AX, BX, CX, DX, SI
token_choose_sense:
        cmp     di, tokens
        jne     .choose
        mov     word [name_token], 0
.choose:
        cmp     byte [di + token.count], 0
        je      .done
        cmp     word [clause_verb], 0
        jne     .name
        call    choose_verb
        jc      .chosen
.name:  call    choose_name
        jc      .chosen
        cmp     byte [di + token.count], 1
        je      .done
        call    choose_particle
        jc      .chosen
        call    choose_other
.chosen:
        mov     [di + token.choice], bx
.done:  ret

; Make each word's chosen sense its first, which is where every search for a better reading starts.
; In:  DI = past the command's last token
; Destroys: AX, BX, SI
choices_put_first:
        mov     si, tokens
.token: lea     bx, [si + token.senses]
        xchg    bx, [si + token.choice]
        cmp     bx, [si + token.choice]
        je      .next
%assign offset 0
%rep sense_size / 2
        mov     ax, [bx + offset]
        xchg    ax, [si + token.senses + offset]
        mov     [bx + offset], ax
%assign offset offset + 2
%endrep
.next:  add     si, token_size
        cmp     si, di
        jb      .token
        ret

; The routines below get DI = token. They set CF if they have a sense for it, and then BX = that. They may destroy AX,
; BX, CX, DX and SI.

; The command has no verb yet: take this word for it, or for an auxiliary before it. Chooses a sense.
choose_verb:
        cmp     di, [name_token]
        je      .no
        call    noun_is_due
        jc      .no
        mov     al, SENSE_AUXILIARY
        call    token_sense_of_kind
        jnc     .verb
        call    auxiliary_has_verb
        jc      .done
.verb:  mov     al, SENSE_VERB
        call    token_sense_of_kind
        jnc     .done
        cmp     byte [di + token.count], 1
        je      .yes
        call    token_settle_as_noun
        jc      .no
        call    token_reads_as_verb
        jc      .done
        call    verb_can_command
        jnc     .done
        cmp     byte [clause_met], 0    ; a word that could be something else is a verb where it opens the command
        jne     .after_call
        push    bx
        call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_PREPOSITION
        pop     bx
        je      .no
        call    token_peek
        jc      .yes
        mov     al, SENSE_PREFIX        ; "back" alone
        call    token_can_be
        jc      .no
        cmp     byte [si + token.gap], GAP_COMMA
        jne     .yes
        push    bx
        call    token_names_character   ; "guard, let me pass"
        pop     bx
        cmc
.done:  ret
.after_call:
        test    byte [clause_met], MET_HEAD
        jnz     .no
        cmp     byte [di + token.gap], GAP_COMMA
        jne     .no
.yes:   stc
        ret
.no:    clc
        ret

; A command's first word is a noun after all if it names something at hand, no object follows it, and either it stands
; alone or there is a verb to borrow: "take the lamp, then ring". But a verb that needs no object is a verb when it is
; alone: "exit" by an exit, "whistle" with one in hand.
; In:  DI = token, BX = its sense as a verb
; Out: CF set if it is so, and then it has no other sense left
; Destroys: AX, CX, DX, SI
token_settle_as_noun:
        push    bx
        cmp     byte [value_is_cut], 0  ; "dial 999"
        jne     .no
        cmp     di, tokens
        jne     .no
        mov     dx, [bx + sense.word]
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        jnc     .no
        cmp     byte [bx + sense.rank], RANK_ELSEWHERE
        jae     .no
        call    token_reads_as_verb
        jc      .no
        call    verb_can_be_borrowed
        jc      .settle
        call    token_peek
        cmp     byte [si + token.gap], GAP_THEN
        jb      .no
        mov     ax, dx
        xor     dx, dx
        mov     si, usage_needs_nothing
        call    verb_has_usage
        jc      .no
.settle:
        mov     si, bx
        lea     bx, [di + token.senses]
        call    sense_copy
        mov     byte [di + token.count], 1
        stc
        pop     bx
        ret
.no:    clc
        pop     bx
        ret

; Out: CF set if the actor's last command was of this sentence, and has left its verb
verb_can_be_borrowed:
        save    bx, di
        mov     bx, [doing + deed.actor]
        call    character_record
        carry_if_not_zero byte [di + character.verb_length]
        restore bx, di
        ret

; "Try to open", "go and get", "keep walking"; but "go to the well" and "try the key".
; In:  DI = the token of a word that can be an auxiliary
; Out: CF set if the verb that it leads to follows
; Destroys: AX, SI
auxiliary_has_verb:
        save    bx, di
        call    token_peek
        mov     di, si
        cmp     byte [di + token.gap], GAP_AND
        ja      .no
        call    token_opens_infinitive
        jc      .done
        call    token_is_whole_command
        jc      .done
        mov     al, SENSE_PREPOSITION   ; "go round the hill"
        call    token_can_be
        jc      .no
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        jnc     .done
        cmp     word [bx + sense.form], FORM_ING        ; though a story may tell of someone's climbing
        stc
        je      .done
        call    token_reads_as_verb
        jnc     .done
        call    token_naming_sense
        cmc
        jc      .done
        call    token_peek
        jmp     .done
.no:    clc
.done:  restore bx, di
        ret

; A word that makes one name with the next is part of that name, and so is one after an article. Chooses a sense.
choose_name:
        call    token_naming_sense
        jnc     .done
        cmp     di, [name_token]
        jne     .first
        mov     bx, [di + token.choice]
.first: push    bx
        call    name_goes_on
        pop     ax
        jnc     .last
        mov     [si + token.choice], dx
        mov     [name_token], si
.done:  ret
.last:  mov     bx, ax
        cmp     di, [name_token]
        je      .yes
        call    token_is_determiner     ; "the second one"
        jc      .no
        mov     al, SENSE_DIRECTION     ; "to the north"
        call    token_can_be
        jc      .no
        call    noun_is_due
        jc      name_take_last_word
.no:    clc
        ret
.yes:   stc
        ret

; A name ends in a noun, though something nearer may have that word as an adjective: "go to the garden", by the garden door.
; In:  DI = a token that no word of the same name follows, BX = a naming sense of it
; Out: BX = its sense as a noun, if it has one; CF set
; Destroys: AX
name_take_last_word:
        push    bx
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        pop     ax
        jc      .done
        mov     bx, ax
        stc
.done:  ret

; Take a word for the verb's particle, if the verb has such a one and it does not govern a noun. Chooses a sense.
choose_particle:
        mov     al, SENSE_PREFIX
        call    token_sense_of_kind
        jnc     .done
        call    clause_verb_word
        mov     dx, [bx + sense.word]
        call    verb_pairs_with
        jnc     .done
        cmp     word [clause_verb], 0
        jne     .governs
        mov     al, SENSE_FILLER        ; "i" alone is the inventory, but not the "I" of "I take"
        call    token_can_be
        jnc     .governs
        call    token_peek
        jc      .no
.governs:
        call    token_governs_noun
        jc      .no
        mov     si, [clause_prefix]
        test    si, si
        jz      .yes
        push    bx                      ; of two particles, the first may be idle: "put it back on"
        xchg    si, di
        mov     al, SENSE_FILLER
        call    token_sense_of_kind
        xchg    si, di
        jnc     .kept
        mov     [si + token.choice], bx
.kept:  pop     bx
.done:  ret
.yes:   stc
        ret
.no:    clc
        ret

; Out: AX = the verb that has been chosen, or 0
clause_verb_word:
        push    bx
        xor     ax, ax
        mov     bx, [clause_verb]
        test    bx, bx
        jz      .done
        mov     bx, [bx + token.choice]
        mov     ax, [bx + sense.word]
.done:  pop     bx
        ret

; Before a later object it does. Before the first, it does if the verb takes its thing so ("get on the horse"), unless the
; two make a verb that has an object ("get out the key").
; In:  DI = the token of a word that can be the verb's particle, DX = that particle
; Out: CF set if it is a preposition here
; Destroys: AX, CX, DX
token_governs_noun:
        push    bx
        mov     al, SENSE_PREPOSITION
        call    token_sense_of_kind
        jnc     .done
        call    phrase_follows
        jnc     .done
        test    byte [clause_met], MET_OBJECT
        stc
        jnz     .done
        call    clause_verb_word
        carry_if_zero ax
        jc      .done
        push    si
        mov     si, usage_is_phrasal
        call    verb_has_usage
        cmc
        jnc     .known
        xor     dx, dx
        mov     cl, [bx + sense.form]
        mov     si, usage_thing_takes
        call    verb_has_usage
.known: pop     si
.done:  pop     bx
        ret

; Take the likeliest sense that is no verb and no particle. The name of something at hand comes before a filler.
; In:  DI = token
; Out: BX = sense
; Destroys: AX, CX, SI
choose_other:
        mov     cl, [di + token.count]
        xor     ch, ch
        lea     bx, [di + token.senses]
.sense: mov     al, [bx + sense.kind]
        cmp     al, SENSE_FILLER
        je      .filler
        cmp     al, SENSE_VERB
        je      .next
        cmp     al, SENSE_PREFIX
        je      .next
        cmp     al, SENSE_AUXILIARY
        je      .next
        cmp     al, SENSE_ADJECTIVE
        je      name_take_last_word
        cmp     al, SENSE_BIDDING
        jne     .done
.next:  add     bx, sense_size
        loop    .sense
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        jc      .done
        lea     bx, [di + token.senses]
.done:  ret
.filler:
        mov     cx, bx
        call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        jne     .plain
        mov     al, SENSE_ORDINAL       ; "the first"
        call    token_sense_of_kind
        jc      .done
.plain: test    byte [clause_met], MET_HEAD     ; "well, look in the well"
        jnz     .name
        call    token_peek
        cmp     byte [si + token.gap], GAP_END
        jne     .idle
.name:  call    token_naming_sense
        jnc     .idle
        cmp     byte [bx + sense.rank], RANK_ELSEWHERE
        jb      .done
.idle:  mov     bx, cx
        ret
