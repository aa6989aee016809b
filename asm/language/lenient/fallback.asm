; Tries a command that is not whole once more: with its words' rare senses, and then changed a little at a time. The first
; change after which a usage fits is kept. Since the verb stays, so does the deed.

; One round of changes: a prefix, and the relations to try with it.
struc round
.prefix:        resw 1
.changes:       resw 1                  ; pairs of loose_from and loose_to, ending in NO_RELATION twice
endstruc

END_OF_CHANGES  equ NO_RELATION << 8 | NO_RELATION

        section .text

no_change:      db RELATION_BARE, RELATION_BARE, NO_RELATION, NO_RELATION
without_oneself: db OF_ONESELF, NO_RELATION, NO_RELATION, NO_RELATION

; From the least change to the greatest.
rounds:
        dw      KEEP_PREFIX, without_oneself
        dw      0, no_change
        dw      NEUTRAL_PREFIX, no_change
        dw      KEEP_PREFIX, kin_relations
        dw      0, without_oneself
        dw      0, kin_relations
        dw      NEUTRAL_PREFIX, kin_relations
        dw      KEEP_PREFIX, adjunct_relations
        dw      0, adjunct_relations
        dw      NEUTRAL_PREFIX, adjunct_relations
ROUND_COUNT     equ ($ - rounds) / round_size

; In:  AL = the cost of the command as it stands, which is not whole
; Out: as parser_decide
; Destroys: AH
parser_fall_back:
        save    bx, cx, dx, si, di, bp
        call    clause_add_rare_senses
        jnc     .loosen
        call    senses_search
        test    al, al
        jz      .done
        call    relating_senses_try
.loosen:
        mov     al, [fault_cost]
        cmp     al, COST_MISSING
        je      .some
        cmp     al, COST_WHICH
        je      .which
        cmp     al, COST_NOT_HERE
        je      .further
        cmp     al, COST_NO_USAGE
        jne     .done
        call    rounds_try
        jc      .done
        call    other_prefixes_try
        jc      .done
        call    without_object_try
        jmp     .tried
.further:
        call    absent_setting_try
        jc      .done
        call    nameless_way_try
        jc      .done
        call    unknown_goal_try
        jc      .done
        call    far_reaching_try
        jc      .done
        call    later_usages_try
        jmp     .tried
.which: call    any_way_try
        jmp     .tried
.some:  test    byte [parts_missing], NEEDS_THING
        jz      .done
        call    some_of_try
.tried: jc      .done
        call    loosening_give_up
.done:  mov     al, [fault_cost]
        restore bx, cx, dx, si, di, bp
        ret

; A search changes one word at a time, and may have bent another to make up for a noun that is rather "on top of".
; In:  AL = the cost as it is
; Destroys: AX, BX, CX, DX, DI
relating_senses_try:
        mov     dl, al
        xor     cx, cx                  ; CX = a token that can relate, but is not taken so
        mov     di, tokens
.count: mov     al, RELATING_SENSE
        call    token_sense_of_kind
        jnc     .next
        cmp     word [bx + sense.word], 0
        jne     .next                   ; it is no rare sense
        cmp     bx, [di + token.choice]
        je      .next
        mov     cx, di
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .count
        jcxz    .done
        call    senses_choose_likeliest
        mov     di, cx
        mov     al, RELATING_SENSE
        call    token_sense_of_kind
        mov     [di + token.choice], bx
        call    senses_search
        cmp     al, dl
        jae     senses_search_anew
.done:  ret

; Read the command as it was typed again.
; Out: AL = fault_cost
; Destroys: AH
loosening_give_up:
        mov     byte [is_loosened], 0
        mov     byte [fits_to_pass], 0
        jmp     senses_search_anew

; Out: CF set if some round makes a usage fit
; Destroys: AX, BX, CX, DX, SI, DI, BP
rounds_try:
        mov     bp, rounds
        mov     cx, ROUND_COUNT
.round: mov     ax, [cs:bp + round.prefix]
        mov     bx, [cs:bp + round.changes]
        mov     dl, COST_NO_USAGE
        call    changes_try
        jc      .done
        add     bp, round_size
        loop    .round
        clc
.done:  ret

; In:  AX = prefix, CS:BX = changes, DL = the cost to get below
; Out: CF set if one of them does, and it is left in force
; Destroys: AX, BX, SI, DI
changes_try:
        mov     [loose_prefix], ax
.change:
        mov     ax, [cs:bx]
        cmp     ax, END_OF_CHANGES
        je      .done
        add     bx, 2
        call    change_try
        jnc     .change
.done:  ret

; In:  AL = the relation to change, AH = to which, loose_prefix, DL = the cost to get below
; Out: CF set if it does
; Destroys: AX, SI, DI
change_try:
        call    change_is_of_use
        jnc     .done
        mov     [loose_from], al
        mov     [loose_to], ah
        mov     byte [is_loosened], 1
        call    senses_search_anew
        cmp     al, dl
.done:  ret

; A relation changes only if some word can have it, and never into one that the command has besides.
; In:  AL = the relation to change, AH = to which
; Out: CF set if that is worth trying
; Destroys: SI, DI
change_is_of_use:
        cmp     al, ah
        je      .yes
        cmp     al, OF_ONESELF
        je      .yes
        push    ax
        call    relation_is_typed
        jnc     .done
        mov     al, ah
        call    relation_is_typed
        cmc
.done:  pop     ax
        ret
.yes:   stc
        ret

; In:  AL = relation
; Out: CF set if a phrase has it, as the command was typed
; Destroys: SI, DI
relation_is_typed:
        cmp     byte [is_loosened], 0
        je      .search
        push    ax
        call    loosening_give_up
        pop     ax
.search:
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .done
        add     si, phrase_size
        cmp     al, [si - phrase_size + phrase.relation]
        jne     .phrase
        stc
.done:  ret

; A verb that is known only with prefixes can do without, or with another, if they all make the same deed of it.
; Out: CF set if they do
; Destroys: AX, BX, CX, DX, SI, DI, BP
other_prefixes_try:
        call    loosening_give_up
        mov     ax, [verb_word]
        mov     bx, idiomatic_verbs
        call    word_is_among
        jc      .no
        call    word_meaning
        mov     bp, ax                  ; BP = each pair, CX = the action so far
        xor     cx, cx
        push    cx                      ; the prefix that gave it
        mov     dl, COST_NO_USAGE
.pair:  mov     es, [meanings_segment]
        cmp     word [es:bp + pair.usage], 0
        je      .agreed
        mov     ax, [es:bp + pair.prefix]
        add     bp, pair_size
        test    ax, ax
        jz      .disagree               ; it has a plain sense, which has been tried
        cmp     ax, FIRST_PARTICLE_WORD
        jae     .pair
        mov     bx, no_change
        call    changes_try
        jnc     .pair
        jcxz    .first
        cmp     cx, [doing + deed.action]
        je      .pair
.disagree:
        pop     ax
.no:    clc
        ret
.first: mov     cx, [doing + deed.action]
        pop     ax
        push    word [loose_prefix]
        jmp     .pair
.agreed:
        pop     ax
        jcxz    .no
        mov     bx, no_change
        jmp     changes_try

; A thing that is here can be looked at although where it is said to be is not: "examine the map on the wall".
; Out: CF set if the command is whole without that
; Destroys: AX, BX, DX, SI, DI
absent_setting_try:
        mov     si, [fault_phrase]
        cmp     word [fault_message], MSG_NOTHING_MEANT
        je      .done
        cmp     byte [si + phrase.part], PART_TARGET
        jne     .no
        mov     bx, PART_TARGET
        call    part_relation
        cmp     al, [cs:setting_relations]
        jne     .no
        mov     bx, PART_THING
        call    wanted_load
        cmp     byte [wanted + preference.prefer], PREFER_HELD
        je      .done                   ; where it is to be put down matters
        mov     word [loose_prefix], KEEP_PREFIX
        mov     al, [si + phrase.relation]
        mov     ah, NO_RELATION
        mov     dl, COST_WHICH + 1
        jmp     change_try
.no:    clc
.done:  ret

; A direction is enough where nothing in the story is called what leads that way: "go up the ladder". One that
; has a word of its own is enough for any goal that is not known.
; Out: CF set if the command is whole without that
; Destroys: AX, BX, DX, SI, DI
nameless_way_try:
        carry_if_not_zero byte [doing + deed.direction]
        jnc     .done
        cmp     word [phrases_end], phrases + 2 * phrase_size
        jnc     .done
        mov     ax, [phrases + phrase.noun]
        carry_if_not_zero ax
        jnc     .done
        cmp     byte [typed_direction], 0
        jne     .enough
        call    word_meaning
        mov     bx, ax
        carry_if_zero word [es:bx]
        jnc     .done
.enough:
        mov     word [loose_prefix], KEEP_PREFIX
        mov     al, [phrases + phrase.relation]
        mov     ah, NO_RELATION
        mov     dl, COST_NONE + 1
        jmp     change_try
.done:  ret

; To set out for a place that is not known yet is to set out, if the verb can do without one.
; Out: CF set if it can
; Destroys: AX, BX, DX, SI, DI
unknown_goal_try:
        call    loosening_give_up
        cmp     word [fault_message], MSG_NOT_KNOWN
        jne     .no
        mov     si, [fault_phrase]
        mov     al, [si + phrase.relation]
        cbw
        mov     bx, place_relations
        call    word_is_among
        jc      without_phrase_try
        mov     bx, setting_relations
        call    word_is_among
        jc      without_phrase_try
.no:    clc
        ret

; With a direction, it does not matter which of several things is the way: "go up the stairs".
; Out: CF set if the command is whole without that
; Destroys: AX, BX, DX, SI, DI
any_way_try:
        carry_if_not_zero byte [doing + deed.direction]
        jnc     .done
        cmp     word [phrases_end], phrases + 2 * phrase_size
        jnc     .done
        mov     al, [phrases + phrase.relation]
        cbw
        mov     bx, setting_relations
        call    word_is_among
        jnc     .done
        mov     si, phrases
        jmp     without_phrase_try
.done:  ret

; One can shout to what is out of sight, or listen for it. But one person who is named is missed.
; Out: CF set if the command is whole without what is not here
; Destroys: AX, BX, DX, SI, DI
far_reaching_try:
        call    loosening_give_up
        mov     ax, [verb_word]
        mov     bx, far_reaching_verbs
        call    word_is_among
        jnc     .done
        mov     si, [fault_phrase]
        test    byte [si + phrase.flags], PHRASE_PLURAL
        jnz     without_phrase_try
        cmp     word [si + phrase.noun], FIRST_THING_WORD   ; the words for characters come first
        jae     without_phrase_try
        clc
.done:  ret

; In:  SI = phrase
; Out: CF set if the command is whole without it, which then goes unsaid
; Destroys: AX, DX, SI, DI
without_phrase_try:
        mov     word [loose_prefix], KEEP_PREFIX
        mov     al, [si + phrase.relation]
        mov     ah, NO_RELATION
        mov     dl, COST_NONE + 1
        call    change_try
        mov     byte [left_out_matters], 0
        ret

; A verb that takes no object may be given one that only says more of it: "sing a lullaby".
; Out: CF set if the command is whole without that
; Destroys: AX, BX, DX, SI, DI
without_object_try:
        call    loosening_give_up
        mov     ax, [verb_word]
        mov     bx, idiomatic_verbs
        call    word_is_among
        cmc
        jnc     .done
        mov     word [loose_prefix], KEEP_PREFIX
        mov     ax, NO_RELATION << 8 | OBJECT_RELATION
        mov     dl, COST_NONE + 1
        jmp     change_try
.done:  ret

; What is not here may be within the reach of a later usage: "carry the lamp into the garden" is not to put it in.
; Out: CF set if so; one that takes any topic does not count
; Destroys: AX, BX
later_usages_try:
        mov     byte [is_loosened], 0
        inc     byte [fits_to_pass]
        call    senses_search_anew
        cmp     al, COST_WHICH + 1
        jnc     .done
        mov     bx, PART_TARGET
.part:  call    wanted_load
        cmp     byte [wanted + preference.prefer], PREFER_LOOSE
        je      .next
        cmp     byte [wanted + preference.reach], REACH_ANY
        je      .done
.next:  dec     bx
        jns     .part
        stc
.done:  ret

; "Take from the cake" is to take the cake, but "take from the sack" still lacks its thing.
; Out: CF set if the command is about some of a thing
; Destroys: AX, BX, DX, SI, DI
some_of_try:
        mov     ax, KEEP_PREFIX
        mov     bx, some_of_relations
        mov     dl, COST_NOT_HERE
        call    changes_try
        jnc     .done
        cmp     word [things + group.count], 0
        je      .done
        mov     bx, [things + group.members]
        cmp     bx, FIRST_THING
        jb      .no
        test_flags bx, FLAG_CONTAINER | FLAG_SURFACE
        jnz     .no
        stc
.done:  ret
.no:    clc
        ret

; Search from each word's likeliest sense.
; Out: AL = fault_cost
; Destroys: AH
senses_search_anew:
        call    senses_choose_likeliest
        jmp     senses_search

; Destroys: AX
senses_choose_likeliest:
        push    di
        mov     di, tokens
.token: lea     ax, [di + token.senses]
        mov     [di + token.choice], ax
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        pop     di
        ret
