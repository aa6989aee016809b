; Names in English: with the, a, an or some, as an owner, and in lists.

        section .vars
wording_flags:   resb 1                  ; the slot's NOUN_… flags

        section .text

; In:  BX = room or thing
; Out: AL = PRONOUN_…
object_pronoun:
        push    si
        call    told_name
        mov     al, [es:si + name.pronoun]
        test    byte [es:si + name.style], NAME_PLURAL
        jnz     .they
        push    ax
        call    object_count
        cmp     ax, 1
        pop     ax
        je      .done
.they:  mov     al, PRONOUN_THEY
.done:  pop     si
        ret

; See language/interface.inc.
language_bare_name:
        mov     cx, 1
        jmp     name_compose

TYPED_FORM_COUNT equ 1

; See language/interface.inc.
language_typed_name:
        jmp     language_bare_name

; Put a name together, with no article.
; In:  BX = room or thing, CX = how many, DI = buffer
; Out: DI = past it; CF set if it ends in a plural
; Destroys: AX
name_compose:
        save    dx, si
        mov     dx, PLAIN_FORM
        cmp     cx, 1
        jbe     .name
        mov     ax, cx
        call    language_number_words
        mov     byte [di], CHAR_SPACE
        inc     di
        mov     dl, FORM_PLURAL
.name:  call    told_name
        test    byte [es:si + name.style], NAME_PLURAL
        jz      .lead
        mov     dl, FORM_PLURAL
.lead:  push    word [es:si + name.tail]
        push    word [es:si + name.head]
        mov     ax, [es:si + name.lead]
        test    ax, ax
        jz      .head
        call    prose_copy
.head:  pop     ax
        call    word_inflect
        pop     ax                      ; AX = the words after the head
        test    ax, ax
        jz      .ends
        call    prose_copy
        mov     dx, PLAIN_FORM
.ends:  carry_if_not_zero dl
        restore dx, si
        ret

; Write a name with the article that it and the slot call for.
; In:  BX = room or thing, or LIST_TEXT + a text's number; CX = how many, DX = how many more follow in its list
name_write:
        save    ax, di
        mov     ax, bx
        sub     ax, LIST_TEXT
        jb      .name
        call    output_prose
        jmp     .done
.name:  call    name_single_out
        call    name_article
        call    output_prose
        mov     di, output_buffer
        call    name_compose
        sbb     al, al                  ; AL = not 0 if it ends in a plural
        test    byte [wording_flags], NOUN_POSS
        jz      .write
        test    dx, dx
        jnz     .write                  ; "Jack and Jill's"
        call    name_make_owner
.write: call    output_piece
.done:  restore ax, di
        ret

; Write the "one of" of "one of the barrels", if the slot asks for it and a thing is told in the plural.
; In:  BX = room or thing
; Destroys: AX
name_single_out:
        test    word [slot + slot_values.flags], NOUN_ONE
        jz      .done
        cmp     bx, FIRST_THING
        jb      .done
        push    si
        call    told_name
        test    byte [es:si + name.style], NAME_PLURAL
        pop     si
        mov     ax, TEXT_ONE_OF
        jnz     output_prose
.done:  ret

; Add 's to a name, or the apostrophe alone to a plural in s.
; In:  DI = past the name, AL = not 0 if it ends in a plural
; Out: DI = past that
name_make_owner:
        mov     byte [di], CHAR_APOSTROPHE
        inc     di
        test    al, al
        jz      .s
        cmp     byte [di - 2], CHAR_S
        je      .done
.s:     mov     byte [di], CHAR_S
        inc     di
.done:  ret

; In:  BX = room or thing, CX = how many
; Out: AX = the text of its article, or 0 for none
name_article:
        push    si
        call    told_name
        mov     al, [es:si + name.style]
        test    al, NAME_PROPER
        jnz     .none
        test    byte [wording_flags], NOUN_BARE
        jnz     .none
        test    al, NAME_DEFINITE
        jnz     .definite
        test    byte [wording_flags], NOUN_A
        jz      .definite
        cmp     cx, 1
        ja      .none                   ; "two apples"
        test    al, NAME_PLURAL | NAME_MASS
        mov     ax, TEXT_SOME
        jnz     .done
        mov     ax, [es:si + name.article]
        test    ax, ax                  ; a name that was typed has none
        jnz     .done
.definite:
        mov     ax, TEXT_THE
        jmp     .done
.none:  xor     ax, ax
.done:  pop     si
        ret

; Count the things of one name in `cast` as one member. In a choice they are named once and not counted.
; Out: DX = how many members that leaves
; Destroys: AX, BX, CX, SI
names_count:
        mov     dh, [wording_flags]
        and     dh, NOUN_OR
        call    cast_count_twins
        mov     dx, [cast + group.count]
        ret

; Write `cast` as a list.
; In:  DX = from names_count
; Destroys: AX, BX, CX, DX, SI
names_write:
        xor     si, si                  ; SI = the next one's index, DX = how many are still to come
.member:
        word_index bx, si
        mov     cx, [cast_counts + bx]
        mov     bx, [cast + group.members + bx]
        dec     dx
        call    name_write
        inc     si
        test    dx, dx
        jz      .done
        call    names_join
        jmp     .member
.done:  ret

; Write what goes between two members of a list.
; In:  DX = how many are still to come
; Destroys: AX
names_join:
        mov     ax, TEXT_COMMA
        cmp     dx, 1
        ja      output_prose
        mov     ax, TEXT_AND
        test    byte [wording_flags], NOUN_OR
        jz      output_prose
        mov     ax, TEXT_OR
        jmp     output_prose
