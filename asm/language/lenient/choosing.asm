; Phrases that choose among the things that fit: "the other key", "the second", "the rest", "something to eat".

        section .text

; The routines below each take one word, as those of parser/phrases.asm do.

; "The second", or with ORDINAL_LAST "the last". Takes a word.
; In:  AL = which
take_ordinal:
        mov     [si + phrase.ordinal], al
        mov     al, PHRASE_CHOSEN
        jmp     phrase_extend_with_flags

; "The other"; in a plural phrase, "the rest". Takes a word.
take_other:
        mov     al, PHRASE_CHOSEN | PHRASE_OTHER
        jmp     phrase_extend_with_flags

; "Two", where no noun need follow. Takes a word.
; In:  AL = how many
take_amount:
        xor     ah, ah
        mov     [si + phrase.count], ax
        mov     al, PHRASE_CHOSEN
        jmp     phrase_extend_with_flags

; "Something to eat". Takes a word.
; In:  AL = the number of the flag that it must have, or FLAG_AS_WANTED
take_something:
        mov     [si + phrase.has_flag], al
        mov     al, PHRASE_CHOSEN
        jmp     phrase_extend_with_flags

; In:  SI = the open phrase, DI = token, AL = PHRASE_… flags
; Out: CF clear
phrase_extend_with_flags:
        call    phrase_extend
        or      [si + phrase.flags], al
        ret

; Find the things of a phrase that has PHRASE_CHOSEN.
; In:  SI = phrase, `wanted`
; Out: `candidates`, CX = their count
; Destroys: AX
candidates_choose:
        cmp     byte [si + phrase.has_flag], 0
        jne     candidates_find_something
        mov     ax, [si + phrase.noun]
        or      ax, [si + phrase.adjectives]
        jz      .no_words
        call    candidates_find
        jmp     candidates_keep_ordinal
.no_words:
        call    candidates_find_like_last
        test    cx, cx
        jnz     candidates_keep_ordinal
        test    byte [si + phrase.flags], PHRASE_PLURAL
        jnz     .all
        cmp     word [doing + deed.target], 0   ; "one from the sack"
        je      .done
.all:   call    candidates_find_all
        mov     ax, is_not_the_one_before
        call    candidates_filter
        jmp     candidates_keep_ordinal
.done:  ret

; With no noun, it is one of the kind that was named last.
; In:  SI = phrase, `wanted`
; Out: `candidates`, CX = their count
; Destroys: AX
candidates_find_like_last:
        save    bx, di
        call    candidates_clear
        xor     cx, cx
        mov     bx, [doing + deed.actor]
        call    character_record
        mov     bx, [di + character.recent]
        test    bx, bx
        jz      .done
        push    si
        call    object_name
        mov     ax, [es:si + name.head]
        pop     si
        mov     di, ax
        call    word_meaning
        mov     bx, ax
        cmp     word [es:bx + 2], 0
        je      .done                   ; nothing else has that name
        mov     [si + phrase.noun], di
        call    candidates_find
        mov     word [si + phrase.noun], 0
.done:  restore bx, di
        ret

; In:  SI = phrase, `candidates`, CX = their count
; Out: `candidates`, CX = their count
; Destroys: AX
candidates_keep_ordinal:
        mov     al, [si + phrase.ordinal]
        test    al, al
        jz      .done
        jcxz    .done
        xor     ah, ah
        cmp     al, ORDINAL_LAST
        jne     .counted
        mov     ax, cx
.counted:
        cmp     cx, ax
        mov     cx, 0
        jb      .store
        inc     cx
        push    bx
        word_index bx, ax
        mov     ax, [candidates + group.members - 2 + bx]
        mov     [candidates + group.members], ax
        pop     bx
.store: mov     [candidates + group.count], cx
.done:  ret

; "The other" is not the latest thing that its words name, and "the rest" none of the last command's.
; In:  SI = phrase, BX = room or thing
; Out: CF set if the phrase can mean it
is_not_the_one_before:
        save    ax, bx, cx, di
        test    byte [si + phrase.flags], PHRASE_OTHER
        jz      .yes
        mov     ax, bx                  ; AX = the thing, BX = each one that is remembered
        mov     bx, [doing + deed.actor]
        call    character_record
        test    byte [si + phrase.flags], PHRASE_PLURAL
        jnz     .group
        mov     cx, RECENT_NOUNS
.recent:
        mov     bx, [di + character.recent]
        add     di, 2
        test    bx, bx
        jz      .yes
        call    phrase_names
        jc      .compare
        loop    .recent
        jmp     .yes
.group: mov     bx, [di + character.recent]     ; a language may leave a lone thing out of the group
        cmp     ax, bx
        je      .done
        mov     cx, MAX_REMEMBERED
.member:
        mov     bx, [di + character.group]
        add     di, 2
        cmp     ax, bx
        loopne  .member
.compare:
        cmp     ax, bx
        je      .done
.yes:   stc
.done:  restore ax, bx, cx, di
        ret

; Find the one thing with the phrase's flag that is nearest and suits best.
; In:  SI = phrase, `wanted`
; Out: `candidates`, CX = their count
; Destroys: AX
candidates_find_something:
        save    bx, dx, di
        call    candidates_clear
        mov     al, [si + phrase.has_flag]
        cmp     al, FLAG_AS_WANTED
        jne     .flag
        mov     al, [wanted + preference.is]
        cbw
        mov     bx, flags_of_something  ; any food will do, but not any door
        call    word_is_among
        jnc     .done
.flag:  cbw
        mov     di, ax                  ; DI = the flag's number
        mov     bx, FIRST_THING
.thing: mov     dx, di
        call    flag_test
        jnc     .next
        call    reach_score
        jz      .next
        cmp     byte [wanted + preference.prefer], PREFER_LOOSE
        jne     .score
        mov     dx, [doing + deed.actor]
        call    object_is_within
        jc      .next                   ; he has it already
.score: call    suit_score
        cmp     ax, [candidates_score]
        jbe     .next
        call    candidates_clear
        mov     [candidates_score], ax
        call    candidates_add
.next:  inc     bx
        cmp     bx, OBJECT_COUNT
        jb      .thing
.done:  mov     cx, [candidates + group.count]
        restore bx, dx, di
        ret

; "The others" are the actor's companions: those near, or else one of whom he knows where he is. A part that takes one
; gets the first of them.
; In:  SI = phrase, BX = its part, `wanted`, `candidates` = everyone near
; Out: `candidates`, CX = their count
; Destroys: AX
candidates_keep_companions:
        mov     ax, is_companion
        call    candidates_filter
        cmp     byte [wanted + preference.reach], REACH_NEAR
        jne     .far
        cmp     bx, PART_THING
        je      .done
.one:   jcxz    .done
        mov     cx, 1
        mov     [candidates + group.count], cx
.done:  ret
.far:   test    cx, cx
        jnz     .one
        save    bx, dx
        mov     bx, FIRST_CHARACTER
.character:
        call    is_companion
        jnc     .next
        call    reach_score
        cmp     ax, [candidates_score]
        jbe     .next
        call    candidates_clear
        mov     [candidates_score], ax
        call    candidates_add
.next:  inc     bx
        cmp     bx, FIRST_THING
        jb      .character
        restore bx, dx
        mov     cx, [candidates + group.count]
        ret

; In:  BX = character
; Out: CF set if he is obedient, and not the actor
is_companion:
        cmp     bx, [doing + deed.actor]
        jne     is_obedient
        ret

; Find which of `things` an exception that chooses means: "all but the first".
; In:  SI = its phrase
; Out: `candidates`
; Destroys: AX, CX
candidates_choose_among_things:
        call    candidates_clear
        save    bx, di
        mov     di, things + group.members
        mov     cx, [things + group.count]
.thing: mov     bx, [di]
        add     di, 2
        call    phrase_names
        jnc     .next
        call    candidates_add
.next:  loop    .thing
        restore bx, di
        mov     cx, [candidates + group.count]
        call    candidates_keep_ordinal
        mov     ax, [si + phrase.count]
        test    ax, ax
        jz      .done
        cmp     ax, cx
        jae     .done
        mov     [candidates + group.count], al
.done:  ret

; Keep those of `candidates` for which a routine of this segment sets CF.
; In:  AX = routine, which gets BX = thing and the caller's SI, and preserves every register
; Out: CX = how many are left
candidates_filter:
        save    bx, di, bp
        mov     cx, [candidates + group.count]
        mov     bp, candidates + group.members  ; BP = the next to look at, DI = where it goes if it is kept
        mov     di, bp
        jcxz    .count
.member:
        mov     bx, [bp]
        add     bp, 2
        call    ax
        jnc     .next
        mov     [di], bx
        add     di, 2
.next:  loop    .member
.count: mov     cx, di
        sub     cx, candidates + group.members
        shr     cx, 1
        mov     [candidates + group.count], cx
        restore bx, di, bp
        ret
