; Natives that thin out the list of what is in a room. tools/story/natives.ts declares them and says what each does.

        section .text

; Out: AX = how many are left in the list
native_say_own_sentences:
        mov     ax, lacks_own_sentence
        jmp     list_filter

; Say a thing's own sentence, if it has one that still holds.
; In:  BX = a member of the list
; Out: CF set if nothing was said
lacks_own_sentence:
        save    ax, si
        test    bx, LIST_TEXT
        jnz     .lacks
        call    object_record_shown
        mov     ax, [es:si + object.listed]
        test    ax, ax
        jz      .lacks
        call    is_as_it_was_placed
        jnc     .lacks
        mov     [doing + deed.first], bx
        call    narrator_say
        clc
        jmp     .done
.lacks: stc
.done:  restore ax, si
        ret

        far_code

; In:  BX = thing, ES:SI = its `object` record
; Out: CF set if it is where the tables or a rule first put it: nobody has had it, and it has not gone elsewhere
is_as_it_was_placed:
        save    ax, dx, di
        word_index di, bx
        mov     ax, [es:si + object.holder]
        cmp     ax, NOWHERE
        je      .placed
        cmp     ax, [object_holders + di]
        jne     .no
.placed:
        cmp     byte [object_droppers + bx], 0
        jne     .no
        call    object_is_character
        jnc     .flag
        cmp     word [characters_came_from - 2 * FIRST_CHARACTER + di], NOWHERE
        jne     .no
.flag:  mov     dx, FLAG_NUMBER_DISTURBED
        call    flag_test
        cmc
        jmp     .done
.no:    clc
.done:  restore ax, dx, di
        ret

; Out: CF set if the indefinite article would suit every member of the list that can take it
; Destroys: AX, BX, CX, SI, DI
native_list_is_new:
        mov     di, narrator_list + group.members
        mov     cx, [narrator_list + group.count]
        jcxz    .yes
.member:
        mov     bx, [di]
        add     di, 2
        test    bx, LIST_TEXT
        jnz     .next
        call    object_name
        test    byte [es:si + name.style], NAME_PROPER | NAME_DEFINITE
        jnz     .next
        test    byte [es:si + name.style], NAME_PLURAL
        jnz     .no
        call    object_place_seen
        test    ax, ax
        jnz     .no
.next:  loop    .member
.yes:   stc
        ret
.no:    clc
        ret

        near_code

; In:  BX = 1 if every hero counts, 0 if only those in the actor's own chain of followers do
; Out: AX = how many were taken out
; Destroys: BX, CX, DX, SI, DI, BP
native_list_drop_companions:
        mov     cx, [narrator_list + group.count]
        cmp     cx, MAX_NAMED_COMPANIONS
        jbe     .few
        mov     bp, bx
        call    require_actor
        call    character_first_leader
        mov     dx, ax
        mov     si, narrator_list + group.members
        xor     di, di                  ; DI = how many are companions
.member:
        lodsw
        mov     bx, ax
        call    is_no_companion
        cmc
        adc     di, 0
        loop    .member
        cmp     di, MAX_NAMED_COMPANIONS
        jbe     .few
        mov     ax, is_no_companion
        call    list_filter
        mov     ax, di
        ret
.few:   xor     ax, ax
        ret

; In:  BX = a member of the list, DX = the actor's first leader, BP = 1 if every hero is a companion
; Out: CF set unless it is one
is_no_companion:
        push    ax
        call    object_is_character
        jnc     .known
        test    bp, bp
        jz      .chain
        call    object_is_hero
        jc      .known
.chain: call    character_first_leader
        cmp     ax, dx
        carry_if e
.known: cmc
        pop     ax
        ret

; In:  BX = character
; Out: AX = who leads those whom he follows, or he himself. Where they go in a circle, one of them
character_first_leader:
        save    bx, cx, di
        mov     cx, CHARACTER_COUNT
.climb: mov     ax, bx
        call    character_record
        mov     bx, [di + character.leader]
        test    bx, bx
        loopnz  .climb
        restore bx, cx, di
        ret
