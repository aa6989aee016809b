; Orders to others: „Panni, nyisd ki az ajtót”, „Pali és Kati, gyertek ide”, „kövess, Jankó”. The names are taken out
; of the sentence, and what is left of it, up to a full stop, becomes each addressee's queue.

        section .vars
names_first:    resw 1                  ; the tokens that call: the first, and past the last
names_end:      resw 1
order_start:    resw 1                  ; the order's text, as offsets in the sentence
order_end:      resw 1
order_rest:     resw 1                  ; where the commander's own text goes on

        section .text

; Find whom the command calls, at its start or at its end.
; Out: CF set if it calls someone, and then names_first, names_end, order_start, order_end and order_rest
addressees_find:
        save    ax, bx, cx, si, di
        call    addressees_find_leading
        jc      .done
        call    addressees_find_trailing
.done:  restore ax, bx, cx, si, di
        ret

; „Panni, nyisd ki az ajtót”
; Out: as from addressees_find
; Destroys: AX, BX, CX, SI, DI
addressees_find_leading:
        xor     si, si
        mov     di, tokens
.token: call    token_may_call
        jnc     .end
        add     di, token_size
        test    bx, bx
        jz      .next
        call    token_follows_call
        jnc     .next
        mov     si, di
.next:  cmp     di, [clause_end]
        jb      .token
.end:   test    si, si
        jz      .done
        mov     word [names_first], tokens
        mov     [names_end], si
        mov     al, [si + token.start]
        xor     ah, ah
        call    order_to_full_stop
        stc
.done:  ret

; Let the order run from some place in the sentence to the next full stop.
; In:  AX = that place
; Destroys: AX, BX, SI
order_to_full_stop:
        mov     [order_start], ax
        mov     bx, ax
        mov     si, [sentence_text]
.mark:  cmp     bx, [sentence_length]
        jae     .found
        mov     al, [si + bx]
        inc     bx
        call    mark_gap
        cmp     al, GAP_STOP
        jne     .mark
.found: mov     [order_end], bx
        mov     [order_rest], bx
        ret

; „Kövess, Jankó”
; Out: as from addressees_find
; Destroys: AX, BX, CX, SI, DI
addressees_find_trailing:
        call    clause_has_imperative
        jnc     .done
        mov     di, [clause_end]
        xor     cx, cx                  ; CX = whether a name has been met
.token: sub     di, token_size
        call    token_may_call
        jnc     .done
        or      cx, bx
        cmp     byte [di + token.gap], GAP_COMMA
        jne     .token
        test    cx, cx
        jz      .done
        mov     [names_first], di
        mov     si, [clause_end]
        mov     [names_end], si
        xor     ax, ax
        mov     [order_start], ax
        mov     al, [di + token.start]
        mov     [order_end], ax
        mov     al, [si + token.start]
        mov     [order_rest], ax
        stc
.done:  ret

; In:  DI = token
; Out: CF set if it can be part of a call; BX = its sense if it is a name, or 0 if it only goes with one
; Destroys: AX
token_may_call:
        cmp     byte [di + token.count], 1
        cmc
        jnc     .done
        mov     al, SENSE_EVERYONE
        call    token_sense_of_kind
        jc      .name
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        jnc     .other
        cmp     word [bx + sense.word], FIRST_THING_WORD
        jae     .other
        cmp     byte [di + token.senses + sense.kind], SENSE_VERB
        je      .no
.name:  test    word [bx + sense.form], ~FORM_PLURAL
        jz      .yes
.no:    clc
.done:  ret
.other: xor     bx, bx
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_ARTICLE
        je      .yes
        cmp     al, SENSE_FILLER
        je      .yes
        cmp     al, SENSE_ADJECTIVE
        jne     .no
.yes:   stc
        ret

; A name calls if a comma or a mark follows it; with none, if an imperative comes and the name owns or precedes nothing.
; In:  DI = the token after a name
; Out: CF set if it does
; Destroys: AX
token_follows_call:
        mov     al, [di + token.gap]
        cmp     al, GAP_COMMA
        je      .yes
        cmp     al, GAP_STOP
        je      .yes
        cmp     al, GAP_NONE
        jne     .no
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_POSTPOSITION
        je      .no
        cmp     al, SENSE_EXCEPT_AFTER
        je      .no
        cmp     al, SENSE_NOUN
        jne     clause_has_imperative
        cmp     byte [di + token.senses + sense.form + 1], PERSON_3SG + 1
        jne     clause_has_imperative
.no:    clc
        ret
.yes:   stc
        ret

; Find who is called.
; Out: `things`; CF set if someone is not there to hear it, and the fault
; Destroys: AX, BX, CX, DX, SI, DI
addressees_resolve:
        push    bp
        mov     word [things + group.count], 0
        mov     di, [names_first]
.token: call    token_may_call
        test    bx, bx
        jz      .next
        mov     [di + token.choice], bx
.next:  add     di, token_size
        cmp     di, [names_end]
        jb      .token
        mov     bp, di
        mov     di, [names_first]
        call    phrases_read
        pop     bp
        jc      fault_stray
        mov     word [wanted], REACH_EARSHOT | PREFER_ANY << 8
        mov     word [wanted + preference.is], 0 ; and is_not
        mov     dx, addressee_resolve
        jmp     phrases_place

; Add whom a phrase calls to `things`. „Mindenki” is everyone near who would obey, or failing that, next door.
; In:  SI = phrase
; Out: CF set if that is nobody
; Destroys: AX, CX, DI
addressee_resolve:
        cmp     byte [si + phrase.pronoun], 0
        jne     .everyone
        call    candidates_find
        mov     ax, MSG_NOT_IN_EARSHOT
        jcxz    .nobody
        test    byte [si + phrase.flags], PHRASE_PLURAL
        jnz     things_add_candidates
        mov     word [candidates + group.count], 1
        jmp     things_add_candidates
.everyone:
        call    candidates_find_all
        mov     di, candidates
        mov     ax, is_obedient
        call    group_filter
        cmp     word [di + group.count], 0
        jne     things_add_candidates
        call    candidates_add_in_earshot
        cmp     word [di + group.count], 0
        jne     things_add_candidates
        mov     ax, MSG_NOBODY_TO_ORDER
.nobody:
        jmp     fault_in_phrase

; Add to `candidates` everyone else who is obedient and can hear the actor.
candidates_add_in_earshot:
        save    bx, dx
        mov     dx, [doing + deed.actor]
        mov     bx, FIRST_CHARACTER
.character:
        cmp     bx, dx
        je      .next
        call    is_obedient
        jnc     .next
        call    sight_is_in_earshot
        jnc     .next
        call    candidates_add
.next:  inc     bx
        cmp     bx, FIRST_THING
        jb      .character
        restore bx, dx
        ret

; In:  BX = character
; Out: CF set if he is obedient
is_obedient:
        push    dx
        mov     dx, FLAG_NUMBER_OBEDIENT
        call    flag_test
        pop     dx
        ret

; Give the order to each of `things`, and take it off the actor's own queue, unless he has called himself too.
; Destroys: AX, BX, CX, DX, SI, DI
order_give:
        mov     dx, [doing + deed.actor]
        mov     si, things + group.members
        mov     cx, [things + group.count]
.addressee:
        lodsw
        mov     bx, ax
        cmp     bx, dx
        je      .next
        call    order_hand_to
.next:  loop    .addressee
        mov     bx, dx
        mov     di, things
        call    group_has
        mov     ax, [order_rest]
        jnc     queue_advance
        mov     si, [names_first]
        mov     di, [names_end]
        sub     di, token_size
        jmp     queue_blank_tokens

; In:  BX = addressee, DX = commander, order_start and order_end
; Destroys: AX, DI
order_hand_to:
        save    cx, si
        mov     si, [sentence_text]
        add     si, [order_start]
        mov     cx, [order_end]
        sub     cx, [order_start]
        call    queue_set
        mov     word [refusal_text], 0
        xchg    bx, dx
        call    character_record
        xchg    bx, dx
        mov     si, di                  ; SI = the commander's record, DI = the addressee's
        call    character_record
        mov     [di + character.commander], dx
        call    sight_is_near
        sbb     al, al
        inc     al                      ; AL = 0 if he is near, else 1
        mov     [di + character.from_afar], al
        push    si
        add     si, character.last_living       ; the order's pronouns are the commander's
        add     di, character.last_living
        mov     cx, character.handles_end - character.last_living
        push    ds
        pop     es
        rep movsb
        pop     si
        mov     [si + character.asked], bx
        restore cx, si
        ret

; Tell of a call to those of `things` who are not the actor.
; Out: CF set if there is anyone such
; Destroys: AX, BX, CX, SI
order_tell:
        call    list_clear
        mov     si, things + group.members
        mov     cx, [things + group.count]
.addressee:
        lodsw
        mov     bx, ax
        cmp     bx, [doing + deed.actor]
        je      .next
        call    list_add
.next:  loop    .addressee
        mov     cx, [narrator_list + group.count]
        test    cx, cx
        jz      .done
        mov     ax, MSG_GIVE_ORDER
        cmp     cx, MAX_NAMED_COMPANIONS
        jbe     .tell
        mov     ax, MSG_GIVE_ORDER_TO_MANY
.tell:  call    narrator_tell
        stc
.done:  ret
