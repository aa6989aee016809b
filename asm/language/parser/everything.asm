; Finds the candidates of "everything" and "everyone", which depend on what the action wants.

        section .text

; Find what "everything" or "everyone" stands for.
; In:  SI = phrase, `wanted`
; Out: `candidates`, CX = their count
candidates_find_all:
        save    ax, bx, bp
        call    candidates_clear
        mov     bp, [doing + deed.actor]
        mov     bx, bp
        call    sight_ceiling
        mov     cx, candidate_of_everything
        cmp     byte [si + phrase.pronoun], SENSE_EVERYONE
        jne     .search
        mov     cx, candidate_of_everyone
.search:
        call    surroundings_each
        cmp     word [si + phrase.owner], 0
        je      .count
        save    dx, di
        mov     dx, si
        mov     di, candidates
        mov     ax, is_the_owners
        call    group_filter
        restore dx, di
.count: mov     cx, [candidates + group.count]
        restore ax, bx, bp
        ret

; In:  BX = thing, DX = a phrase with an owner: "everything on the table"
; Out: CF set if that is who has it
is_the_owners:
        save    ax, dx, si
        mov     si, dx
        call    suits_owner
        restore ax, dx, si
        ret

; Add anyone but the actor. A routine for surroundings_each.
; In:  BX = thing nearby, BP = actor
candidate_of_everyone:
        cmp     bx, bp
        je      .done
        call    object_is_character
        jc      candidates_add
.done:  ret

; Add a thing that the actor can handle, unless it is scenery or has another part. A routine for surroundings_each.
; In:  BX = thing nearby, BP = actor
; Destroys: AX, SI
candidate_of_everything:
        push    dx
        cmp     bx, FIRST_THING
        jb      .done
        cmp     bx, [doing + deed.target]
        je      .done
        cmp     bx, [doing + deed.tool]
        je      .done
        test_flags bx, FLAG_SCENERY
        jnz     .done
        mov     dx, bp
        call    sight_can_handle
        jnc     .done
        call    is_anothers_secret
        jc      .done
        call    is_part_of_everything
        jnc     .done
        call    candidates_add
.done:  pop     dx
        ret

; "Everything" leaves what others carry, and what lies in something that would itself be taken.
; In:  BX = thing, BP = actor, `wanted`
; Out: CF set if it is meant
; Destroys: AX, DX, SI
is_part_of_everything:
        cmp     byte [wanted + preference.prefer], PREFER_HELD
        je      .flags
        call    object_holder
        test    ax, ax
        jz      .flags
        cmp     ax, [doing + deed.target]       ; "everything from the table"
        je      .yes
        cmp     word [doing + deed.target], 0
        je      .flags
        cmp     word [doing + deed.target], THE_GROUND
        jne     .no
        cmp     ax, FIRST_CHARACTER     ; it lies in a room
        jae     .no
        test_flags bx, FLAG_FIXED
        jz      .yes
        jmp     .no
.flags: call    suits_flags
        jnc     .no
        mov     dl, [wanted + preference.prefer]
        call    object_holder
        cmp     dl, PREFER_HELD
        je      .held
        cmp     dl, PREFER_LOOSE
        je      .loose
        call    object_bearer           ; with no preference: what nobody has, or the actor himself
        test    ax, ax
        jz      .yes
.held:  cmp     ax, bp
        je      .yes
.no:    clc
        ret
.loose: mov     si, ax                  ; SI = its holder, which must be a room, fixed, or the actor's seat
        call    suits_preference
        jnc     .no
        mov     dx, bx
        xchg    bx, bp
        call    object_holder           ; AX = what the actor is in or on
        call    object_is_within
        xchg    bx, bp
        jc      .no
        cmp     ax, si
        je      .yes
        cmp     si, FIRST_CHARACTER
        jb      .yes
        test_flags si, FLAG_FIXED
        jz      .no
.yes:   stc
        ret
