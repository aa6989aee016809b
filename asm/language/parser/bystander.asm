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
