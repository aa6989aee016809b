; Turns the phrases into the deed's things. Nouns come first, so that a pronoun can mean something else than they do,
; and "everything" last.

        section .vars
things:         guarded resb group_size ; the deed is done with each in turn
absent_phrase:  resw 1                  ; the last member of the list that names nothing here

        section .text

; Out: `things`, the deed's target, tool and relations; CF set on a fault
; Destroys: AX, BX, CX, DX, SI, DI
parts_resolve:
        mov     word [things + group.count], 0
        mov     word [absent_phrase], 0
%if PILE_COUNT
        call    portions_forget
%endif
        mov     dx, resolve_noun
        call    parts_each
        jc      .done
        test    byte [parts_missing], NEEDS_THING
        jz      .pronouns
        call    language_supply_thing
.pronouns:
        cmp     byte [parts_missing], NEEDS_TARGET
        jne     .stand_for
        call    target_take_commander
.stand_for:
        mov     dx, resolve_pronoun
        call    parts_each
        jc      .done
        test    byte [parts_filled], NEEDS_THING
        jnz     .everything
        call    unsaid_thing_check
.everything:
        mov     dx, resolve_everything
        call    parts_each
        jc      .done
        call    things_drop_exceptions
        jc      .done
        mov     si, [absent_phrase]
        test    si, si
        jz      .done
        cmp     word [things + group.count], 0
        je      fault_not_here          ; no member of the list is here
        clc
.done:  ret

; A thing that was left unsaid is never the target too: "find Panni, and give her" still lacks what.
; Destroys: AX
unsaid_thing_check:
        cmp     word [things + group.count], 1
        jne     .done
        mov     ax, [things + group.members]
        cmp     ax, [doing + deed.target]
        jne     .done
        dec     word [things + group.count]
        or      byte [parts_missing], NEEDS_THING
.done:  ret

; Call a routine for the phrases of the tool, then the target, then the thing.
; In:  DX = routine, which gets SI = phrase and BX = its part, sets CF on a fault and may destroy AX, CX and DI
; Out: CF set on a fault
; Destroys: AX, BX, CX, SI, DI
parts_each:
        mov     bx, PART_COUNT - 1
.part:  mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .next_part
        cmp     [si + phrase.part], bl
        jne     .next
        call    dx
        jc      .done
.next:  add     si, phrase_size
        jmp     .phrase
.next_part:
        dec     bx
        jns     .part
        clc
.done:  ret

; Give a phrase that is no pronoun its things. One that names nothing is no fault yet if it is for the deed's thing,
; where the rest of its list may. A routine for parts_each.
resolve_noun:
        cmp     byte [si + phrase.pronoun], 0
        jne     .done
        call    wanted_load
        test    byte [si + phrase.flags], PHRASE_CHOSEN
        jz      .named
        call    candidates_choose
        jmp     .found
.named: call    candidates_find
        call    candidates_add_mentioned
.found: jcxz    .absent
%if PILE_COUNT
        cmp     bx, PART_THING
        jne     .count
        call    portions_note
.count:
%endif
        mov     ax, [si + phrase.count] ; AX = how many of the CX candidates are to be taken
        test    ax, ax
        jnz     .counted
        test    byte [si + phrase.flags], PHRASE_PLURAL
        jz      .one
        cmp     bx, PART_THING
        je      part_fill
        cmp     word [si + phrase.noun], FIRST_THING_WORD
        jae     .one
        cmp     word [si + phrase.noun], 0
        mov     ax, 1                   ; any of "the dwarves" will do
        jne     .counted
.one:   mov     ax, 1
        cmp     byte [candidates_score + 1], SCORE_CUT_OFF  ; asking would name what the player cannot get to yet
        jbe     .counted
        cmp     byte [wanted + preference.reach], REACH_ANY
        je      .counted
        call    candidates_are_alike
        jnc     fault_which
.counted:
        cmp     ax, cx
        jae     part_fill
        mov     [candidates + group.count], al
        mov     byte [candidates_overflow], 0
        jmp     part_fill
.absent:
        cmp     bx, PART_THING
        jne     fault_not_here
        or      byte [si + phrase.flags], PHRASE_ABSENT
        mov     [absent_phrase], si
.done:  clc
        ret

; In:  CX = the count of `candidates`
; Out: CF set if no name tells them apart
candidates_are_alike:
        save    bx, cx, dx, si
        mov     dx, [candidates + group.members]
        mov     si, candidates + group.members
        jmp     .next
.other: add     si, 2
        mov     bx, [si]
        call    objects_are_twins
        jnc     .done
.next:  loop    .other
        stc
.done:  restore bx, cx, dx, si
        ret

; Give a pronoun other than "everything" and "everyone" its things. A routine for parts_each.
resolve_pronoun:
        mov     al, [si + phrase.pronoun]
        test    al, al
        jz      .done
        cmp     al, SENSE_EVERYTHING
        jae     .done
        call    wanted_load
        call    pronoun_candidates
        call    candidates_or_strangers
        cmp     word [candidates + group.count], 0
        je      .no_antecedent
        call    candidates_keep_reachable
        jcxz    .gone
        cmp     word [si + phrase.count], 0
        je      part_fill
%if PILE_COUNT
        call    portions_note
%endif
        mov     ax, [si + phrase.count] ; "two of them"
        cmp     ax, cx
        jae     part_fill
        mov     [candidates + group.count], al
        jmp     part_fill
.gone:  jmp     fault_not_here
.no_antecedent:
        mov     ax, MSG_NO_ANTECEDENT
        jmp     fault_in_phrase
.done:  clc
        ret

; Out: CX = how many `candidates` are left
; Destroys: AX, DI
candidates_keep_reachable:
        mov     di, candidates
        mov     ax, is_reachable
        call    group_filter
        mov     cx, [di + group.count]
        ret

; In:  BX = room or thing, `wanted`
; Out: CF set if it is in the reach that is wanted
is_reachable:
        save    ax, dx
        call    reach_score
        carry_if_not_zero ah
        restore ax, dx
        ret

; Give "everything" or "everyone" its things. A routine for parts_each.
resolve_everything:
        cmp     byte [si + phrase.pronoun], SENSE_EVERYTHING
        jb      .other
        call    wanted_load
        call    candidates_find_all
        test    byte [si + phrase.flags], PHRASE_OTHER
        jz      .found
        call    candidates_keep_companions
.found: test    cx, cx
        jnz     part_fill
        mov     ax, MSG_NOTHING_MEANT
        jmp     fault_in_phrase
.other: clc
        ret

; Give `candidates` their part. Only the thing can be several.
; In:  SI = phrase, BX = part
; Out: CF set on a fault
; Destroys: AX, CX, DI
part_fill:
        mov     al, [si + phrase.relation]
        cmp     al, RELATION_BARE
        jne     .relation
        call    part_relation
.relation:
        mov     [doing + deed.relations + bx], al
        cmp     bx, PART_THING
        je      .things
        word_index di, bx
        mov     ax, [candidates + group.members]
        xchg    ax, [doing + deed.thing + di]
        test    ax, ax
        jnz     .several                ; another phrase has had this part
        cmp     word [candidates + group.count], 1
        jne     .several
        clc
        ret
.several:
        mov     ax, MSG_ONLY_ONE
        jmp     fault_in_phrase
.things:
        call    things_add_candidates
        mov     ax, MSG_TOO_MANY_THINGS
        jc      fault_in_phrase
        ret

; Add `candidates` to `things`.
; Out: CF set if they are too many
; Destroys: AX, CX, DI
things_add_candidates:
        save    bx, si
        mov     si, candidates
        lodsw
        mov     cx, ax
        mov     di, things
        jcxz    .added
.thing: lodsw
        mov     bx, ax
        call    group_add
        jc      .done
        loop    .thing
.added: carry_if_not_zero byte [candidates_overflow]
.done:  restore bx, si
        ret

; Take out of `things` what "all but" names.
; Out: CF set if nothing is left
; Destroys: AX, BX, CX, DX, SI, DI
things_drop_exceptions:
        mov     si, phrases - phrase_size
.phrase:
        add     si, phrase_size
        cmp     si, [phrases_end]
        jae     .done
        test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jz      .phrase
        cmp     word [things + group.count], 0
        je      .done                   ; "go down without the lamp"
        test    byte [si + phrase.flags], PHRASE_CHOSEN
        jz      .pronoun
        call    candidates_choose_among_things
        jmp     .filter
.pronoun:
        cmp     byte [si + phrase.pronoun], 0
        je      .filter
        push    word [things + group.count]     ; hidden for a moment, since a pronoun passes over what is in it
        mov     word [things + group.count], 0
        call    pronoun_candidates
        pop     word [things + group.count]
.filter:
        mov     dx, si
        mov     di, things
        mov     ax, is_not_excepted
        call    group_filter
        cmp     word [things + group.count], 0
        jne     .phrase
        mov     ax, MSG_NOTHING_MEANT
        jmp     fault_in_clause
.done:  clc
        ret

; In:  BX = thing, DX = an excepted phrase; `candidates` if it is a pronoun or chooses
; Out: CF set if the phrase does not name it
is_not_excepted:
        save    si, di
        mov     si, dx
        test    byte [si + phrase.flags], PHRASE_CHOSEN
        jnz     .chosen
        cmp     byte [si + phrase.pronoun], 0
        je      .words
.chosen:
        mov     di, candidates
        call    group_has
        jmp     .done
.words: call    phrase_names
.done:  cmc
        restore si, di
        ret
