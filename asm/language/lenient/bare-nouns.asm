; The old style of a verb and bare nouns, where only their order and what they name tell their parts.

        section .text

; Give a bare noun that follows another a part that the usage can do without: "open chest key".
; In:  SI = phrase
; Out: CF set if there is one, and BL = that part, AH = its NEEDS_… bit
; Destroys: AX, BX
optional_part_find:
        cmp     si, phrases
        je      .no
        cmp     byte [si - phrase_size + phrase.relation], RELATION_BARE
        jne     .no
        mov     bx, PART_TOOL
        mov     ah, NEEDS_TOOL
.part:  cmp     byte [usage_chosen + usage.thing + bx], 0
        je      .next
        test    [parts_filled], ah
        jz      .yes
.next:  shr     ah, 1
        dec     bx
        jnz     .part
.no:    clc
        ret
.yes:   stc
        ret

; A usage that lacks a part or takes a bare noun is unlikely to be the one of what for: "go kitchen" is not to fetch it.
; In:  AL = its score so far
; Out: AL = with that doubt
; Destroys: BX
usage_doubt_purpose:
        push    ax
        mov     bx, PART_THING
        call    part_relation
        cmp     al, PURPOSE_RELATION
        pop     ax
        jne     .done
        inc     al
.done:  ret

; Tell whether a bare noun that is the target is not what the action wants: "put key table" is not to put it in.
; A character and a thing change places if it wants someone: "give Panni key".
; Out: CF set if it is not
; Destroys: AX, BX, CX, SI
bare_target_is_doubtful:
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .done
        add     si, phrase_size
        cmp     byte [si - phrase_size + phrase.part], PART_TARGET
        jne     .phrase
        sub     si, phrase_size
        cmp     byte [si + phrase.relation], RELATION_BARE
        jne     .no
        cmp     word [si + phrase.noun], 0
        je      .no
        push    word [doing + deed.action]
        mov     ax, [usage_chosen + usage.action]
        mov     [doing + deed.action], ax
        mov     bx, PART_TARGET
        call    wanted_load
        pop     word [doing + deed.action]
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        je      bare_nouns_put_person_last
        cmp     byte [wanted + preference.is], 0
        je      .no
        call    candidates_find
        jcxz    .no
        mov     bx, [candidates + group.members]
        push    dx
        call    suits_flags
        pop     dx
        cmc
        ret
.no:    clc
.done:  ret

; In:  SI = the bare phrase that is the target, which should be someone
; Out: CF clear
; Destroys: AX
bare_nouns_put_person_last:
        cmp     word [si + phrase.noun], FIRST_THING_WORD       ; the words for characters come first
        jb      .done
        cmp     si, phrases + phrase_size
        jne     .done
        cmp     byte [phrases + phrase.relation], RELATION_BARE
        jne     .done
        mov     ax, [phrases + phrase.noun]
        dec     ax
        cmp     ax, FIRST_THING_WORD - 1
        jae     .done
        mov     byte [phrases + phrase.part], PART_TARGET
        mov     byte [si + phrase.part], PART_THING
.done:  clc
        ret

; With no verb, only their relations can make nouns a command: "to the kitchen!" The last command's verb comes first.
; Out: CF set if the usage that was chosen is one
; Destroys: AX, BX, DI
nouns_are_command:
        mov     bx, [doing + deed.actor]
        call    character_record
        mov     al, [di + character.verb_length]
        or      al, [parts_missing]
        or      al, [bare_stands_in]
        jnz     .done
        cmp     word [phrases_end], phrases
        je      .done
        stc
.done:  ret
