; Whom "him" means when nobody has been named yet: the one person in sight whom it fits.

        section .vars
bystander_phrase: resw 1

        section .text

; In:  SI = a pronoun's phrase
; Out: `candidates` = that person, or nobody
; Destroys: AX, CX, DI
candidates_find_bystander:
        save    bx, bp
        mov     [bystander_phrase], si
        mov     bp, [doing + deed.actor]
        mov     bx, bp
        call    sight_ceiling
        mov     cx, candidate_of_pronoun
        call    surroundings_each
        cmp     word [candidates + group.count], 1
        je      .done
        call    candidates_clear
.done:  restore bx, bp
        ret

; Add someone else whom the actor can handle, if the pronoun fits him. A routine for surroundings_each.
; In:  BX = thing nearby, BP = actor
; Destroys: SI
candidate_of_pronoun:
        push    dx
        mov     dx, bp
        call    sight_can_handle
        pop     dx
        jnc     .done
        mov     si, [bystander_phrase]
        call    language_pronoun_fits
        jc      candidate_of_everyone
.done:  ret

        far_code

; "Them" are the strangers at hand where nothing else that it could mean is, unless the action is one for things.
; So is the "it" of "shoot at it", which need not tell a person from a thing.
; In:  SI = a pronoun's phrase, BX = the part, `wanted`, `candidates`
; Out: `candidates`
; Destroys: AX, CX, DI
candidates_or_strangers:
        save    bx, dx
        cmp     byte [si + phrase.pronoun], SENSE_PLURAL
        je      .action
        cmp     byte [si + phrase.pronoun], SENSE_GENERAL
        jne     .done
        cmp     byte [si + phrase.relation], OBJECT_RELATION
        je      .done
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        je      .action
        cmp     byte [wanted + preference.reach], REACH_NEAR
        jne     .done
        cmp     bx, PART_THING
        jne     .done
.action:
        cmp     byte [wanted + preference.prefer], PREFER_HELD
        je      .done
        cmp     byte [wanted + preference.prefer], PREFER_LOOSE
        je      .done
        mov     cx, bx
        cmp     word [candidates + group.count], 0
        je      .find
        mov     bx, [candidates + group.members]
        cmp     bx, FIRST_CHARACTER
        jb      .find                   ; a room
        mov     dx, [doing + deed.actor]
        call    sight_can_handle
        jc      .done
        call    object_is_character
        jc      .done
.find:  call    candidates_find_strangers
        cmp     byte [si + phrase.pronoun], SENSE_PLURAL
        jne     .first
        call    candidates_keep_if_several
        cmp     cx, PART_THING
        je      .done
.first:
        cmp     word [candidates + group.count], 1
        jbe     .done
        mov     word [candidates + group.count], 1      ; only "them", and only as the thing, can be several
.done:  restore bx, dx
        ret

; Empty `candidates` if it is one character whose name is no plural.
; Destroys: BX
candidates_keep_if_several:
        cmp     word [candidates + group.count], 1
        jne     .done
        mov     bx, [candidates + group.members]
        call    object_is_character
        jnc     .done
        push    si
        call    object_name
        test    byte [es:si + name.style], NAME_PLURAL
        pop     si
        jz      candidates_clear
.done:  ret

; Out: `candidates` = those at hand who take no orders; it stays as it is if there are none
; Destroys: AX, BX, DX
candidates_find_strangers:
        xor     ax, ax                  ; AX = how many there are
        mov     dx, [doing + deed.actor]
        mov     bx, FIRST_CHARACTER
.character:
        call    is_stranger_at_hand
        jnc     .next
        test    ax, ax
        jnz     .add
        call    candidates_clear
.add:   inc     ax
        call    candidates_add
.next:  inc     bx
        cmp     bx, FIRST_THING
        jb      .character
        ret

; Let the thing that was left unsaid be the one stranger at hand, if the action wants someone: "threaten".
; In:  AL = the relation that it would have had, `wanted` for the thing
; Destroys: BX, CX, DI
things_take_stranger:
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        jne     .done
        save    ax, dx
        call    candidates_clear
        call    candidates_find_strangers
        restore ax, dx
        cmp     word [candidates + group.count], 1
        je      things_take_unsaid
.done:  ret

        near_code
