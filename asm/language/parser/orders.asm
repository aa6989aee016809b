; Orders to others: "Panni, open the door", "follow me, Jankó". The names are taken out of the sentence, and what is left
; of it, up to a full stop, becomes each addressee's queue.

; Where a command names those who are to carry it out
CALL_NONE       equ 0
CALL_AT_START   equ 1
CALL_AT_END     equ 2

        section .vars
names_first:    resw 1                  ; the tokens that call: the first, and past the last
names_end:      resw 1
order_start:    resw 1                  ; the order's text, as offsets in the sentence
order_end:      resw 1
order_rest:     resw 1                  ; where the commander's own text goes on

        section .text

; Find whom the command calls, and the order that they are given.
; Out: CF set if it calls someone, and then names_first, names_end, order_start, order_end and order_rest
addressees_find:
        save    ax, bx, cx, si, di
        call    language_find_call
        cmp     al, CALL_NONE
        je      .none
        mov     [names_first], si
        mov     [names_end], di
        cmp     al, CALL_AT_START
        mov     al, [di + token.start]
        mov     ah, 0                   ; AX = where the text goes on after the names
        je      .at_start
        mov     [order_rest], ax
        mov     word [order_start], 0
        mov     al, [si + token.start]
        mov     [order_end], ax
        jmp     .found
.at_start:
        call    order_to_full_stop
.found: stc
        jmp     .done
.none:  clc
.done:  restore ax, bx, cx, si, di
        ret

; Let the order run from some place in the sentence to the next full stop, or to the end of its quotation.
; In:  AX = that place
; Destroys: AX, BX
order_to_full_stop:
        mov     [order_start], ax
        mov     bx, [sentence_text]
        add     bx, ax
        test    ax, ax
        jz      .end
        push    ax
        mov     al, [bx - 1]
        call    char_is_quote
        pop     ax
        sbb     ax, 0                   ; start at the mark that opens a quotation
.end:   call    sentence_find_end
        mov     [order_end], ax
        mov     [order_rest], ax
        ret

; Find who is called.
; Out: `things`; CF set if someone is not there to hear it, and the fault
; Destroys: AX, BX, CX, DX, SI, DI
addressees_resolve:
        push    bp
        mov     word [things + group.count], 0
        mov     di, [names_first]
.token: call    language_token_calls
        test    bx, bx
        jz      .next
        mov     [di + token.choice], bx ; take it as a name, whatever else it could be
.next:  add     di, token_size
        cmp     di, [names_end]
        jb      .token
        mov     bp, di
        mov     di, [names_first]
        call    phrases_read
        pop     bp
        jc      fault_stray
        mov     al, REACH_EARSHOT
        call    wanted_anything
        mov     dx, addressee_resolve
        jmp     phrases_each

; Add whom a phrase calls to `things`. "Everyone" is everyone near who would obey, or failing that, next door.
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
        jnz     addressees_add
        mov     word [candidates + group.count], 1 ; of several with one name, the first
        jmp     addressees_add
.everyone:
        call    candidates_find_all
        mov     di, candidates
        mov     ax, is_obedient
        call    group_filter
        cmp     word [di + group.count], 0
        jne     addressees_add
        call    candidates_add_in_earshot
        cmp     word [di + group.count], 0
        jne     addressees_add
        mov     ax, MSG_NOBODY_TO_ORDER
.nobody:
        jmp     fault_in_phrase

; Add `candidates` to `things`, but no more than the phrase asks for: "two dwarves".
; In:  SI = phrase
; Out: as from things_add_candidates
; Destroys: AX, CX, DI
addressees_add:
        mov     ax, [si + phrase.count]
        dec     ax                      ; with no number, it is now the largest
        cmp     ax, [candidates + group.count]
        jae     things_add_candidates
        inc     ax
        mov     [candidates + group.count], ax
        jmp     things_add_candidates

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

; Take the actor out of `things`.
; Out: CF clear
; Destroys: AX, DI
things_drop_actor:
        mov     di, things
        mov     ax, is_not_actor
        call    group_filter
        clc
        ret

; In:  BX = thing
; Out: CF set unless it is the deed's actor
is_not_actor:
        cmp     bx, [doing + deed.actor]
        carry_if ne
        ret

; Say once that orders are dropped, if any of `things` but the actor has some.
; In:  DX = the actor
; Destroys: AX, BX, CX, SI
addressees_tell_dropped:
        mov     si, things + group.members
        mov     cx, [things + group.count]
.addressee:
        lodsw
        mov     bx, ax
        cmp     bx, dx
        je      .next
        call    addressee_tell_dropped
        jc      .done
.next:  loop    .addressee
.done:  ret

; In:  BX = character who is about to get an order
; Out: CF set if he has others, whose loss has now been told
; Destroys: AX
addressee_tell_dropped:
        call    orders_are_under_way
        jnc     .done
        mov     ax, MSG_ORDERS_DROPPED
        call    narrator_say
        stc
.done:  ret

; Give the order to each of `things`, and take it off the actor's own queue, unless he has called himself too.
; Destroys: AX, BX, CX, DX, SI, DI
order_give:
        mov     dx, [doing + deed.actor]
        call    addressees_tell_dropped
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
        mov     si, [names_first]       ; he is among them, so only the names go
        mov     di, [names_end]
        sub     di, token_size
        jmp     queue_blank_tokens

; Make the order someone's queue. Its pronouns mean what the commander's do.
; In:  BX = addressee, DX = commander, order_start and order_end
; Destroys: AX, DI
order_hand_to:
        save    cx, si
        mov     si, [sentence_text]
        add     si, [order_start]
        mov     cx, [order_end]
        sub     cx, [order_start]
        call    queue_set
        call    refusals_forget
        xchg    bx, dx
        call    character_record
        xchg    bx, dx
        mov     si, di                  ; SI = the commander's record, DI = the addressee's
        call    character_record
        jcxz    .handed
        cmp     byte [di + character.queue_length], 0
        jne     .handed
        mov     ax, MSG_TOO_MANY_ORDERS
        call    narrator_say
        jmp     .done
.handed:
        mov     [di + character.commander], dx
        mov     [si + character.asked], bx
        call    sight_is_near
        jc      .pronouns
        mov     byte [di + character.from_afar], 1
.pronouns:
        add     si, character.last_living
        add     di, character.last_living
        mov     cx, character.handles_end - character.last_living
        push    ds
        pop     es
        rep movsb
.done:  restore cx, si
        ret

; Where the command in hand goes on to say what someone is to do, as "tell Panni to open the door" does, give him that
; as an order, and take it off the actor's queue together with the command.
; In:  BX = character
; Out: CF set if that was done
; Destroys: AX, BX, DX, SI, DI
order_pass_on:
        mov     dx, [doing + deed.actor]
        cmp     dx, [queue_in_use]
        jne     .no
        cmp     dx, bx
        je      .no
        cmp     byte [speech_kind], SPEECH_ORDER
        je      .hand
        cmp     byte [speech_kind], 0
        jne     .no
        mov     si, [clause_end]
        call    language_reports_order
        jnc     .no
        mov     al, [si + token.start]
        xor     ah, ah
        push    bx
        call    order_to_full_stop
        pop     bx
.hand:  call    addressee_tell_dropped
        call    order_hand_to
        mov     word [queue_in_use], 0
        mov     bx, dx
        mov     ax, [order_rest]
        call    queue_advance
        stc
        ret
.no:    clc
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
        carry_if_not_zero cx
        jnc     .done
        mov     ax, MSG_GIVE_ORDER
        cmp     cx, MAX_NAMED_COMPANIONS
        jbe     .tell
        mov     ax, MSG_GIVE_ORDER_TO_MANY
.tell:  call    narrator_tell
        stc
.done:  ret
