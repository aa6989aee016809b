; Whom "him", "her", "it" and "his" can stand for.

        section .text

; "It" is no person, and "him" is no woman. Someone whose table gives no pronoun may be either, and "it" too unless he
; has a proper name.
; See language/interface.inc.
language_pronoun_fits:
        save    ax, si
        mov     ah, [si + phrase.pronoun]
        call    object_pronoun
        cmp     ah, SENSE_GENERAL
        je      .it
        cmp     ah, SENSE_LIVING
        jne     .yes
        call    object_is_character
        jc      .character
        cmp     al, PRONOUN_THEY
        je      .no                     ; a thing in the plural
        cmp     al, PRONOUN_IT
        je      .no
.character:
        mov     si, [si + phrase.head]
        mov     si, [si + token.choice]
        mov     ah, [si + sense.form]
        and     ah, ~ALSO_DETERMINER & 0FFh
        cmp     al, PRONOUN_HE
        je      .he
        cmp     al, PRONOUN_SHE
        jne     .yes
        cmp     ah, PERSON_HER
        jmp     .known
.he:    cmp     ah, PERSON_HIM
.known: carry_if e
        jmp     .done
.it:    cmp     al, PRONOUN_IT
        je      .yes
        cmp     al, PRONOUN_THEY
        jne     .no
        call    object_name
        test    byte [es:si + name.style], NAME_PROPER
        jmp     .known
.no:    clc
        jmp     .done
.yes:   stc
.done:  restore ax, si
        ret

; "Them" outlasts a command about one thing, unless that is called so too.
; See language/interface.inc.
language_forms_group:
        push    ax
        cmp     cx, 1
        ja      .yes
        call    object_pronoun
        cmp     al, PRONOUN_THEY
        jne     .no
        call    object_is_character
        jnc     .yes
        push    si
        call    object_name
        test    byte [es:si + name.style], NAME_PLURAL
        pop     si
        jnz     .yes
.no:    clc
        pop     ax
        ret
.yes:   stc
        pop     ax
        ret

; No object goes unsaid.
; See language/interface.inc.
language_supply_thing:
        ret

; "My" is the actor's, or in an order the commander's; "your" is the actor's; "his" is whoever was named last.
; In:  SI = phrase, AL = PERSON_…
; Destroys: AX
phrase_note_possessor:
        save    bx, di
        and     al, ~ALSO_DETERMINER & 0FFh
        cmp     al, PERSON_YOU
        je      .own
        mov     bx, [doing + deed.commander]
        cmp     al, PERSON_ME
        jne     .other
        test    bx, bx
        jnz     .owner
.own:   or      byte [si + phrase.flags], PHRASE_OWN
        jmp     .done
.other: mov     bx, [doing + deed.actor]
        call    character_record
        mov     bx, [di + character.last_living]
        test    bx, bx
        jz      .done
.owner: push    si
        call    object_name
        mov     ax, [es:si + name.head]
        pop     si
        mov     [si + phrase.owner], ax
.done:  restore bx, di
        ret
