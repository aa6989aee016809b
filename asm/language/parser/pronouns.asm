; What pronouns and left-out objects stand for. They read the character's memory of earlier commands, the old copy; this
; command's own nouns, the new copy, join it only once it has been understood.

        section .text

; In:  AL = a pronoun's sense
; Out: `candidates` = what it stands for
; Destroys: AX, CX, DI
pronoun_candidates:
        push    bx
        call    candidates_clear
        mov     bx, [doing + deed.actor]
        call    character_record
        cmp     al, SENSE_SELF
        je      .one
        cmp     al, SENSE_ME
        je      .me
        cmp     al, SENSE_PLURAL
        je      .plural
        mov     bx, [di + character.last_living]
        cmp     al, SENSE_LIVING
        je      .one
.recent:
        call    recent_unused
        jmp     .one
.plural:
        call    candidates_from_memory
        cmp     word [candidates + group.count], 0
        je      .recent
        jmp     .done
.me:    mov     ax, [doing + deed.commander]
        test    ax, ax
        jz      .one
        mov     bx, ax
.one:   test    bx, bx
        jz      .done
        call    candidates_add
.done:  pop     bx
        ret

; In:  DI = the actor's record
; Out: BX = the latest noun that has no part in this command yet, or 0
; Destroys: CX, DI
recent_unused:
        mov     cx, RECENT_NOUNS
.noun:  mov     bx, [di + character.recent]
        inc     di
        inc     di
        cmp     bx, [doing + deed.target]
        je      .next
        cmp     bx, [doing + deed.tool]
        je      .next
        push    di
        mov     di, things
        call    group_has
        pop     di
        jnc     .done
.next:  loop    .noun
        xor     bx, bx
.done:  ret

; Add the last command's things to `candidates`.
; In:  DI = the actor's record
candidates_from_memory:
        save    bx, cx, di
        mov     cx, MAX_REMEMBERED
.thing: mov     bx, [di + character.group]
        test    bx, bx
        jz      .done
        call    candidates_add
        inc     di
        inc     di
        loop    .thing
.done:  restore bx, cx, di
        ret

; In an order, an indefinite verb that has a prefix, or wants someone, means who gives it: „Panni, gyógyíts meg”.
; Destroys: AX, BX, CX, DI
things_take_commander:
        mov     bx, PART_THING
        call    wanted_load
        cmp     word [prefix_word], 0
        jne     .object
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        jne     .done
.object:
        call    part_set
        cmp     byte [cs:bx], CASE_ACC
        jne     .done
        mov     bx, [doing + deed.commander]
        test    bx, bx
        jz      .done
        call    candidates_clear
        call    candidates_add
        jmp     things_take_unsaid
.done:  ret

; Make those of `candidates` that are in reach the object that was left out.
; Destroys: AX, CX, DI
things_take_unsaid:
        call    candidates_keep_reachable
        jcxz    .done
        call    things_add_candidates
        mov     byte [doing + deed.relations + PART_THING], CASE_ACC
        and     byte [parts_missing], ~NEEDS_THING
.done:  ret

; Within a sentence, a definite verb with no object takes the last command's.
; Destroys: AX, BX, CX, DI
things_carry_over:
        test    byte [parts_missing], NEEDS_THING
        jz      .done
        test    byte [verb_form], FORM_DEFINITE
        jz      things_take_commander
        mov     bx, [doing + deed.actor]
        call    character_record
        cmp     byte [di + character.in_sentence], 0
        je      .done
        call    candidates_clear
        call    candidates_from_memory
        mov     bx, PART_THING
        call    wanted_load
        call    candidates_prefer_held
        jmp     things_take_unsaid
.done:  ret

; An action on what is held may pass over the last noun for one that is: „vedd fel az almát, keresd meg Pannit, és
; add oda neki”.
; In:  `candidates` = the last command's things, `wanted`, DI = the actor's record
; Destroys: AX, BX, CX
candidates_prefer_held:
        cmp     byte [wanted + preference.prefer], PREFER_HELD
        jne     .done
        call    carried_noun_is_doubtful
        jnc     .done
        save    dx, di
        mov     dx, [doing + deed.actor]
        mov     cx, RECENT_NOUNS
.noun:  mov     bx, [di + character.recent]
        inc     di
        inc     di
        cmp     bx, [doing + deed.target]
        je      .next
        call    object_is_within
        jc      .held
.next:  loop    .noun
        jmp     .found
.held:  mov     di, candidates
        call    group_has
        jc      .found
        call    candidates_clear
        call    candidates_add
.found: restore dx, di
.done:  ret

; Out: CF set if the first of `candidates` is nothing that could be held, or a pronoun of the command may mean it
; Destroys: AX, BX
carried_noun_is_doubtful:
        mov     bx, [candidates + group.members]
        cmp     bx, FIRST_THING
        jc      .done
        shl     bx, 1
        test    word [object_flags + bx], FLAG_FIXED
        jnz     .yes
        mov     bx, phrases - phrase_size
.phrase:
        add     bx, phrase_size
        cmp     bx, [phrases_end]
        jae     .done
        cmp     byte [bx + phrase.pronoun], SENSE_GENERAL
        jne     .phrase
.yes:   stc
.done:  ret

; Let the command's nouns be what the actor's pronouns mean from now on.
nouns_remember:
        save    ax, bx, cx, si, di
        mov     bx, [doing + deed.actor]
        call    character_record
        mov     bx, [doing + deed.tool]
        call    noun_remember
        mov     bx, [doing + deed.target]
        call    noun_remember
        mov     cx, [things + group.count]
        jcxz    .done
        word_index si, cx
        mov     bx, [things + group.members - 2 + si]
        call    noun_remember
        cmp     cx, MAX_REMEMBERED
        jbe     .group
        xor     cx, cx
.group: push    ds
        pop     es
        mov     ax, MAX_REMEMBERED
        sub     ax, cx
        mov     si, things + group.members
        add     di, character.group
        rep movsw
        xchg    ax, cx
        rep stosw
.done:  restore ax, bx, cx, si, di
        ret

; In:  BX = room, thing or 0, DI = the actor's record
; Destroys: AX, SI
noun_remember:
        test    bx, bx
        jz      .done
        cmp     bx, [doing + deed.actor]
        je      .done
        call    object_is_character
        jnc     .recent
        mov     [di + character.last_living], bx
.recent:
        mov     ax, bx
%assign place 0
%rep RECENT_NOUNS
        xchg    ax, [di + character.recent + place]
        cmp     ax, bx
        je      .done
%assign place place + 2
%endrep
.done:  ret
