; Says what can be said of a thing that a phrase names in vain, in place of quoting the player's words back at him.

        far_code

; In:  AX = the fault's message, fault_phrase
; Out: AX = the message to tell. The deed's first value and the typed names may be set for it
absence_explain:
        save    bx, cx, dx, si, di
        mov     si, [fault_phrase]
        cmp     ax, MSG_NOT_HERE
        je      .find
        cmp     ax, MSG_NOT_KNOWN
        jne     .done
.find:  cmp     word [si + phrase.noun], 0
        je      .done
        call    phrase_find_bearers
        jcxz    .told
        mov     [doing + deed.first], bx
        cmp     ax, MSG_NOT_KNOWN
        je      .unknown
        call    absence_is_shut_in
        jnc     .person
        mov     ax, MSG_SHUT_IN
        jmp     .done
.person:
        cmp     cx, 1
        jne     .told
        call    absence_is_known_person
        jnc     .told
        mov     ax, MSG_PERSON_NOT_HERE
        jmp     .done
.told:  cmp     ax, MSG_NOT_HERE
        jne     .done
        call    absence_is_only_told
        jnc     .done
        mov     ax, MSG_ONLY_TOLD
        jmp     .done
.unknown:
        call    absence_has_own_name
        jc      .named
        mov     di, PART_THING
        mov     dh, 1
        call    phrase_give_name
.named: mov     ax, MSG_PLACE_NOT_KNOWN
.done:  restore bx, cx, dx, si, di
        ret

; In:  SI = phrase with a noun
; Out: CX = how many things it names in the whole story, BX = one of them: the actor's own, if he has one
; Destroys: DX, DI
phrase_find_bearers:
        push    ax
        xor     cx, cx
        xor     dx, dx                  ; DX = the best so far
        mov     ax, [si + phrase.noun]
        call    word_meaning
        mov     di, ax
.thing: mov     es, [meanings_segment]
        mov     bx, [es:di]
        add     di, 2
        test    bx, bx
        jz      .done
        call    phrase_names
        jnc     .thing
        inc     cx
        test    dx, dx
        jz      .best
        call    object_bearer
        cmp     ax, [doing + deed.actor]
        jne     .thing
.best:  mov     dx, bx
        jmp     .thing
.done:  mov     bx, dx
        pop     ax
        ret

; In:  SI = phrase with a noun
; Out: CF set if the player has just read the noun, and it names nothing that can be carried or gone to
; Destroys: BX, DX, DI
absence_is_only_told:
        push    ax
        mov     ax, [si + phrase.noun]
        call    word_meaning
        mov     di, ax
.thing: mov     es, [meanings_segment]
        mov     bx, [es:di]
        add     di, 2
        test    bx, bx
        jz      .text
        cmp     bx, FIRST_THING
        jb      .route
        test_flags bx, FLAG_FIXED | FLAG_TOPIC
        jz      .done
.route: mov     dx, [doing + deed.actor]
        call    reach_rate_by_route
        cmp     al, SCORE_SEEN
        jb      .thing
        jmp     .done
.text:  mov     ax, [si + phrase.noun]
        cmp     ax, WORD_NAMELESS
        je      .done
        call    noun_was_told_lately
.done:  pop     ax
        ret

; A thing that is to be taken from something closed is not sought inside it: that would tell what is there.
; In:  SI = phrase, BX = what it names
; Out: CF set if the actor has it, or takes it, in something closed; that is then the deed's first value
; Destroys: DX, DI
absence_is_shut_in:
        save    ax, bx
        call    object_bearer
        cmp     ax, [doing + deed.actor]
        jne     .source
        call    sight_ceiling
        jmp     .closed
.source:
        mov     bx, PART_THING
        cmp     [si + phrase.part], bl
        jne     .no
        call    wanted_load
        cmp     byte [wanted + preference.prefer], PREFER_LOOSE
        jne     .no
        mov     ax, [doing + deed.target]
.closed:
        word_index di, ax
        mov     dx, [object_flags + di]
        and     dx, CLOSED_MASK
        cmp     dx, FLAG_CONTAINER
        jne     .no
        mov     [doing + deed.first], ax
        stc
        jmp     .done
.no:    clc
.done:  restore ax, bx
        ret

; In:  SI = phrase, BX = what it names
; Out: CF set if that is a character whom a hero has seen, or whose own name was typed
absence_is_known_person:
        call    object_is_character
        jnc     .done
        push    ax
        call    object_place_seen
        carry_if_not_zero ax
        pop     ax
        jnc     absence_has_own_name
.done:  ret

; In:  SI = phrase, BX = what it names
; Out: CF set if that has a name of its own, and the phrase calls it so
absence_has_own_name:
        save    ax, si
        mov     ax, [si + phrase.noun]
        call    object_name
        cmp     ax, [es:si + name.head]
        jne     .no
        test    byte [es:si + name.style], NAME_PROPER | NAME_DEFINITE
        jz      .no
        stc
        jmp     .done
.no:    clc
.done:  restore ax, si
        ret

        near_code
