; Names in Hungarian: with a, az or egy, in a case or before a postposition, and in lists.

        section .vars
naming_flags:   resw 1                  ; the slot's NOUN_… flags
naming_relation: resb 1
article:        guarded resb 4

        section .text

; Out: CS:SI = the `relation` record of naming_relation
naming_relation_record:
        push    ax
        mov     al, relation_size
        mul     byte [naming_relation]
        add     ax, relations
        mov     si, ax
        pop     ax
        ret

; Inflect a word for naming_relation: before a postposition it stays nominative.
; In:  AX = word, DX = its number and possessor, DI = buffer
; Out: DI = past the form
naming_inflect:
        push    dx
        cmp     byte [naming_relation], CASE_COUNT
        jae     .inflect
        or      dl, [naming_relation]
.inflect:
        call    word_inflect
        pop     dx
        ret

; Write naming_relation's postposition, if it is one.
naming_finish:
        save    ax, si
        call    naming_relation_record
        mov     ax, [cs:si + relation.postposition]
        call    output_prose
        restore ax, si
        ret

; See language/interface.inc.
language_bare_name:
        mov     byte [naming_relation], CASE_NOM
        mov     word [naming_flags], 0
        mov     cx, 1
        jmp     name_compose

typed_cases:    db      CASE_NOM, CASE_ACC, CASE_DAT, CASE_INS, CASE_ILL, CASE_SUB, CASE_ELA, CASE_DEL, CASE_ALL
TYPED_FORM_COUNT equ $ - typed_cases

; See language/interface.inc.
language_typed_name:
        push    bx
        mov     bx, typed_cases
        cs xlatb
        pop     bx
        mov     [naming_relation], al
        mov     word [naming_flags], 0
        mov     cx, 1
        jmp     name_compose

; Put a name together, with no article.
; In:  BX = room or thing, CX = how many, DI = buffer
; Out: DI = past it, AL = its NAME_… style
; Destroys: AH
name_compose:
        save    dx, si
        cmp     cx, 1
        jbe     .name
        mov     ax, cx
        call    language_number_words
        mov     byte [di], CHAR_SPACE
        inc     di
.name:  call    told_name
        mov     dl, [es:si + name.style]
        test    byte [naming_flags], NOUN_ONE
        jz      .styled
        call    name_single_out
.styled:
        push    dx
        push    word [es:si + name.head]
        mov     ax, [es:si + name.lead] ; the words before the head, which are not inflected
        test    ax, ax
        jz      .head
        call    prose_copy
.head:  pop     ax                      ; AX = the head, DL = the style
        test    dl, NAME_PLURAL
        mov     dx, PLAIN_FORM
        jz      .inflect
        cmp     cx, 1                   ; after a numeral the noun is singular
        ja      .inflect
        mov     dl, FORM_PLURAL
.inflect:
        call    naming_inflect
        pop     ax                      ; AL = the style
        restore dx, si
        ret

; Of a thing that is told in the plural, name one: „az egyik hordóban”.
; In:  BX = room or thing, DL = its style, DI = buffer
; Out: DL = the style to tell it in, DI = past any words that were added
; Destroys: AX
name_single_out:
        test    dl, NAME_PLURAL
        jz      .done
        cmp     bx, FIRST_THING
        jb      .done
        push    es
        mov     ax, TEXT_ONE_OF
        call    prose_copy
        pop     es
        mov     dl, NAME_PROPER         ; it has its article
.done:  ret

; Write a name with the article that it and the slot call for.
; In:  BX = room or thing, or LIST_TEXT + a text's number; CX = how many
name_write:
        save    ax, cx, si, di
        mov     ax, bx
        sub     ax, LIST_TEXT
        jb      .name
        call    output_prose
        jmp     .done
.name:  mov     di, output_buffer
        call    name_compose
        call    name_choose_article
        jcxz    .bare
        call    output_text
.bare:  call    output_piece
.done:  restore ax, cx, si, di
        ret

; In:  AL = the name's style, CX = how many, `output_buffer` = the name
; Out: SI, CX = the article and a space, or nothing
; Destroys: AX
name_choose_article:
        mov     si, article
        test    al, NAME_PROPER
        jnz     .none
        mov     ah, [naming_flags]
        and     ah, NOUN_BARE | NOUN_EGY
        jz      .definite
        cmp     ah, NOUN_BARE
        je      .none
        test    al, NAME_DEFINITE
        jnz     .definite
        test    ah, NOUN_BARE           ; with both, only the „egy” is left out
        jnz     .none
        test    al, NAME_PLURAL | NAME_MASS
        jnz     .none                   ; „almák”, „víz”
        cmp     cx, 1
        ja      .none                   ; „két alma”
        mov     word [si], CHAR_E | CHAR_G << 8
        mov     word [si + 2], CHAR_Y | CHAR_SPACE << 8
        mov     cx, 4
        ret
.definite:
        mov     ah, al
        cmp     cl, 1
        jbe     .sound
        xor     ah, ah                  ; a numeral stands first, which is said as it is spelt
.sound: mov     word [si], CHAR_A | CHAR_SPACE << 8
        mov     cx, 2
        mov     al, [output_buffer]
        call    char_small
        cmp     al, FIRST_CONSONANT
        sbb     al, al                  ; AL = all bits if it is written with a vowel
        xor     al, ah
        test    al, NAME_STARTS_ODDLY
        jz      .done                   ; az stands before a vowel that is heard
        mov     word [si + 1], CHAR_Z | CHAR_SPACE << 8
        inc     cx
.done:  ret
.none:  xor     cx, cx
        ret

; Write `cast` as a list. Things of one name are counted: „három kulcs”.
names_write:
        save    ax, bx, cx, dx, si
        mov     dh, [naming_flags]
        and     dh, NOUN_OR             ; in a choice, twins are named once and not counted
        call    cast_count_twins
        mov     dx, [cast + group.count]        ; DX = how many are still to come, SI = the next one's index
        xor     si, si
.member:
        word_index bx, si
        mov     cx, [cast_counts + bx]
        mov     bx, [cast + group.members + bx]
        call    name_write
        inc     si
        dec     dx
        jz      .done
        call    names_join
        jmp     .member
.done:  restore ax, bx, cx, dx, si
        ret

; Write what goes between two members of a list.
; In:  DX = how many are still to come
; Destroys: AX
names_join:
        cmp     dx, 1
        ja      .comma
        mov     ax, TEXT_AND
        test    byte [naming_flags], NOUN_OR
        jz      .write
        mov     ax, TEXT_OR
.write: jmp     output_prose
.comma: push    di
        mov     word [output_buffer], CHAR_COMMA | CHAR_SPACE << 8
        mov     di, output_buffer + 2
        call    output_piece
        pop     di
        ret

; Write „tizenkét társa” or „tizenkét társad”, in naming_relation.
; In:  AX = how many, DH = whose: the person + 1
companions_write:
        save    ax, dx, di
        mov     di, output_buffer
        call    language_number_words
        mov     byte [di], CHAR_SPACE
        inc     di
        mov     ax, WORD_COMPANION
        xor     dl, dl
        call    naming_inflect
        call    output_piece
        restore ax, dx, di
        ret
