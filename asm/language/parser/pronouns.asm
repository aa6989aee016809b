; What pronouns and unsaid objects stand for. They go by what the character remembers of earlier commands. This
; command's own nouns join that only once it has been understood, since the parser tries many readings of it first.

        section .text

; In:  SI = a pronoun's phrase
; Out: `candidates` = what it stands for
; Destroys: AX, CX, DI
pronoun_candidates:
        push    bx
        call    candidates_clear
        mov     bx, [doing + deed.actor]        ; BX = the one that is meant, or 0
        call    character_record
        mov     al, [si + phrase.pronoun]
        cmp     al, SENSE_SELF
        je      .one
        cmp     al, SENSE_ME
        je      .me
        cmp     al, SENSE_PLURAL
        je      .plural
        cmp     al, SENSE_LIVING
        jne     .recent
        mov     bx, [di + character.last_living]
        test    bx, bx
        jz      .bystander
        call    language_pronoun_fits
        jc      .one
        call    recent_unused
        test    bx, bx
        jnz     .one
.bystander:
        call    candidates_find_bystander
        jmp     .done
.recent:
        cmp     word [di + character.recent], 0
        jne     .named
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        je      .bystander
.named: call    recent_unused
        jmp     .one
.plural:
        call    candidates_from_memory
        cmp     word [candidates + group.count], 0
        je      .recent
        jmp     .done
.me:    mov     ax, [doing + deed.commander]
        test    ax, ax
        jz      .one                    ; with no commander, the player speaks as his hero
        mov     bx, ax
.one:   test    bx, bx
        jz      .done
        call    candidates_add
.done:  pop     bx
        ret

; In:  SI = a pronoun's phrase, DI = the actor's record
; Out: BX = the latest noun that it fits and that has no part in this command yet, or 0
; Destroys: CX, DI
recent_unused:
        add     di, character.recent
        mov     cx, RECENT_NOUNS
.noun:  mov     bx, [di]
        cmp     bx, [doing + deed.target]
        je      .next
        cmp     bx, [doing + deed.tool]
        je      .next
        push    di
        mov     di, things
        call    group_has
        pop     di
        jc      .next
        test    bx, bx
        jz      .done
        call    language_pronoun_fits
        jc      .done
.next:  add     di, 2
        loop    .noun
        xor     bx, bx
.done:  ret

; Add the last command's things to `candidates`.
; In:  DI = the actor's record
candidates_from_memory:
        save    bx, cx, di
        add     di, character.group
        mov     cx, MAX_REMEMBERED
.thing: mov     bx, [di]
        test    bx, bx
        jz      .done
        call    candidates_add
        add     di, 2
        loop    .thing
.done:  restore bx, cx, di
        ret

; Let the thing that was left unsaid be whoever gave the order, if it is one.
; In:  AL = the relation that it would have had, `wanted` for the thing
; Destroys: BX, CX, DI
things_take_commander:
        mov     bx, [doing + deed.commander]
        jmp     things_take_character

; In:  BX = character or 0, AL = the relation that he would have had, `wanted` for the thing
; Destroys: CX, DI
things_take_character:
        test    bx, bx
        jz      .done
        call    candidates_clear
        call    candidates_add
        call    things_take_unsaid
.done:  ret

; An order that lacks only to whom is for whoever gave it: "Panni, show the map".
; Destroys: AX, BX
target_take_commander:
        mov     bx, PART_TARGET
        call    wanted_load
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        jne     .done
        call    part_relation
        mov     bx, [doing + deed.commander]
        test    bx, bx
        jz      .done
        mov     [doing + deed.target], bx
        mov     [doing + deed.relations + PART_TARGET], al
        mov     byte [parts_missing], 0
.done:  ret

; Let it be the last character who was named.
; In:  AL = the relation that it would have had, `wanted` for the thing
; Destroys: BX, CX, DI
things_take_last_living:
        mov     bx, [doing + deed.actor]
        call    character_record
        mov     bx, [di + character.last_living]
        jmp     things_take_character

; Let it be the last command's things, if that was in the same sentence.
; In:  AL = the relation that it would have had, `wanted` for the thing
; Destroys: BX, CX, DI
things_take_previous:
        mov     bx, [doing + deed.actor]
        call    character_record
        cmp     byte [di + character.in_sentence], 0
        jne     things_take_remembered
        ret

; Let it be the last command's things, whenever that was.
; In:  AL = the relation that it would have had, `wanted` for the thing
; Destroys: BX, CX, DI
things_take_remembered:
        mov     bx, [doing + deed.actor]
        call    character_record
        push    ax
        call    candidates_clear
        call    candidates_from_memory
        call    candidates_prefer_held
        pop     ax
        jmp     things_take_unsaid

; Make those of `candidates` that are in reach the thing that was left unsaid.
; In:  AL = its relation
; Destroys: CX, DI
things_take_unsaid:
        push    ax
        call    candidates_keep_reachable
        jcxz    .none
        call    things_add_candidates
        pop     ax
        mov     [doing + deed.relations + PART_THING], al
        and     byte [parts_missing], ~NEEDS_THING
        ret
.none:  pop     ax
        ret

; An action on what is held may pass over the last noun for an earlier one that is held: in "take the apple, find
; Panni and give her", it is the apple that is given.
; In:  `candidates` = the last command's things, `wanted`, DI = the actor's record
; Destroys: AX, BX, CX
candidates_prefer_held:
        cmp     byte [wanted + preference.prefer], PREFER_HELD
        jne     .done
        call    carried_noun_is_doubtful
        jnc     .done
        save    dx, di
        mov     dx, [doing + deed.actor]
        add     di, character.recent
        mov     cx, RECENT_NOUNS
.noun:  mov     bx, [di]
        add     di, 2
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
        jb      .yes
        test_flags bx, FLAG_FIXED
        jnz     .yes
        mov     bx, phrases
.phrase:
        cmp     bx, [phrases_end]
        jae     .no
        cmp     byte [bx + phrase.pronoun], SENSE_GENERAL
        je      .yes
        add     bx, phrase_size
        jmp     .phrase
.no:    clc
        ret
.yes:   stc
        ret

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
        mov     bx, [things + group.members - 2 + si] ; the last of them
        call    noun_remember
        call    language_forms_group
        jnc     .done
        cmp     cx, MAX_REMEMBERED
        jbe     .group
        xor     cx, cx                  ; too many to remember, so none is
.group: push    ds
        pop     es
        mov     bx, MAX_REMEMBERED
        sub     bx, cx                  ; BX = the places left over, which are cleared
        mov     si, things + group.members
        add     di, character.group
        rep movsw
        mov     cx, bx
        xor     ax, ax
        rep stosw
.done:  restore ax, bx, cx, si, di
        ret

; Put a noun first among the recent ones.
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
        xchg    ax, [di + character.recent + place] ; each older one moves along
        cmp     ax, bx
        je      .done                   ; as far as its own old place
%assign place place + 2
%endrep
.done:  ret
