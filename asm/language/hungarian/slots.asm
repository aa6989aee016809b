; The noun and verb slots of a template, in Hungarian: pronouns for the reader, valaki for what he cannot see, and a
; verb that agrees with its subject in person and with its object in definiteness.

        section .text

; See language/interface.inc.
language_slot_noun:
        mov     ax, [slot + slot_values.flags]
        mov     [naming_flags], ax
        test    ax, NOUN_SELF
        jnz     noun_self
        call    slot_choose_relation
        mov     ax, [slot + slot_values.subject]
        call    cast_single
        mov     di, ax                  ; DI = the subject, if it is one
        mov     ax, [slot + slot_values.about]
        test    byte [naming_flags], NOUN_NAME
        jz      .as_seen
        xor     di, di
        call    cast_gather_by_name
        jmp     .gathered
.as_seen:
        call    cast_gather
.gathered:
        jcxz    .no_other
        test    byte [naming_flags], NOUN_EARLY ; a pronoun stands early and a name late, so a slot may be there twice
        jz      noun_others
.done:  ret
.no_other:
        test    dl, CAST_YOU
        jz      .done
        test    byte [naming_flags], NOUN_LATE
        jnz     .done
        cmp     byte [naming_relation], CASE_NOM
        je      .done                   ; the verb's ending says it
        jmp     noun_you

; Write magad, maga or maguk, as before what is his own.
; Destroys: AX, CX, DX, SI
noun_self:
        mov     ax, [slot + slot_values.about]
        call    cast_gather
        mov     ax, [cs:relations + relation.yourself]
        test    dl, CAST_YOU
        jnz     output_prose
        call    cast_is_plural
        mov     ax, TEXT_THEMSELVES
        jc      output_prose
        mov     ax, [cs:relations + relation.himself]
        jmp     output_prose

; Set naming_relation from the slot.
; Destroys: AX, BX
slot_choose_relation:
        mov     al, [slot + slot_values.other]
        test    byte [naming_flags], NOUN_TYPED
        jz      .store
        mov     bx, [slot + slot_values.about]
        call    told_relation
.store: mov     [naming_relation], al
        ret

; Write téged, or magadat where the reader is the subject too.
; In:  DI = the subject
; Destroys: AX, SI
noun_you:
        call    naming_relation_record
        mov     ax, [cs:si + relation.you]
        cmp     di, [reader]
        jne     .write
        mov     ax, [cs:si + relation.yourself]
.write: jmp     output_prose

; Write a noun slot that stands for someone or something besides the reader.
; In:  `cast`, CX = its count, DL = its flags, DI = the subject
; Destroys: AX, BX, CX, DX, SI, DI
noun_others:
        mov     bx, [cast + group.members]
        test    dl, CAST_YOU
        jnz     .with_you
        cmp     cx, 1
        jne     .sight
        cmp     bx, di
        jne     .sight
        call    naming_relation_record  ; the subject again: magát
        mov     ax, [cs:si + relation.himself]
        jmp     output_prose
.sight: test    dl, CAST_UNSEEN
        jz      noun_names
        mov     ax, WORD_SOMEONE
        call    object_is_character
        jc      .unseen
        mov     ax, WORD_SOMETHING
.unseen:
        mov     dx, PLAIN_FORM
        mov     di, output_buffer
        call    naming_inflect
        call    output_piece
        jmp     naming_finish
.with_you:
        cmp     byte [naming_relation], CASE_NOM
        jne     .you_first
        mov     byte [naming_relation], CASE_INS    ; „Jankóval elindulsz”
        jmp     noun_names
.you_first:
        call    noun_you
        push    dx
        mov     dx, cx
        call    names_join
        pop     dx
        jmp     noun_names

; Write the names in `cast`; of a crowd of actors, only how many they are.
; In:  CX = its count, DL = its flags
; Destroys: AX, BX, CX, DX, DI
noun_names:
        cmp     cx, MAX_NAMED_COMPANIONS
        jbe     .each
        call    cast_is_the_others
        jc      .others
        mov     ax, [slot + slot_values.about]
        cmp     ax, ROLE_ACTOR
        je      .crowd
        cmp     ax, ROLE_PARTY
        je      .crowd
.each:  call    names_write
        jmp     naming_finish
.others:
        mov     word [output_buffer], CHAR_A | CHAR_SPACE << 8
        mov     di, output_buffer + 2
        mov     ax, WORD_OTHERS
        mov     dx, FORM_PLURAL
        call    naming_inflect
        call    output_piece
        jmp     naming_finish
.crowd: mov     dh, READER_PERSON + 1   ; „öt társaddal”
        test    dl, CAST_YOU
        jnz     .companions
        mov     word [cast + group.count], 1 ; „Panni és öt társa”
        call    names_write
        mov     ax, TEXT_AND
        call    output_prose
        mov     dh, PERSON_3SG + 1
        dec     cx
.companions:
        mov     ax, cx
        call    companions_write
        jmp     naming_finish

; See language/interface.inc.
language_slot_verb:
        call    verb_person             ; BX = the form so far
        call    verb_is_definite
        jnc     .mood
        or      bl, FORM_DEFINITE
.mood:  test    byte [slot + slot_values.flags], VERB_IMP
        jz      .inflect
        or      bl, FORM_IMPERATIVE
.inflect:
        mov     dx, bx
        mov     ax, [slot + slot_values.about]
        test    byte [slot + slot_values.flags], VERB_GOING | VERB_COMING
        jnz     verb_with_way
        jmp     output_slot_verb

; Write a verb with the deed's direction: „elindul észak felé”, but where a prefix says the way, „bemegy” or „bejön”.
; In:  AX = verb, DX = form
; Destroys: AX, BX, CX, SI, DI
verb_with_way:
        mov     cx, ax
        mov     bl, [told + deed.direction]
        xor     bh, bh
        word_index bx, bx
        jz      .plain
        mov     ax, [cs:direction_prefixes - 2 + bx]
        test    ax, ax
        jz      .plain
        call    output_prose
        mov     ax, WORD_GO
        test    byte [slot + slot_values.flags], VERB_GOING
        jnz     output_word
        mov     ax, WORD_COME
        jmp     output_word
.plain: mov     ax, cx
        call    output_word
        call    output_blank
        test    byte [slot + slot_values.flags], VERB_GOING
        jnz     slot_direction
        jmp     slot_origin

; Out: BX = the person of the slot's subject. A list takes the singular, as its first member does.
; Destroys: AX, CX, DX, SI
verb_person:
        mov     ax, [slot + slot_values.subject]
        call    cast_gather
        mov     bx, READER_PERSON
        test    dl, CAST_YOU
        jnz     .number
        mov     bx, PERSON_3SG
        call    cast_is_plural
        jc      .plural
.number:
        test    byte [slot + slot_values.flags], VERB_PL
        jz      .done
.plural:
        add     bx, PERSON_1PL - PERSON_1SG
.done:  ret

; In:  `cast`, CX = its count, DL = its flags, which lack CAST_YOU
; Out: CF set if it is told by a plural
; Destroys: AX, SI
cast_is_plural:
        jcxz    .no
        test    dl, CAST_UNSEEN
        jnz     .no
        call    cast_is_the_others
        jc      .done
        call    cast_first_style
        and     al, NAME_PLURAL
        carry_if_not_zero al
.done:  ret
.no:    clc
        ret

; Out: AL = the NAME_… style of the first in `cast`
; Destroys: SI
cast_first_style:
        push    bx
        xor     al, al
        mov     bx, [cast + group.members]
        test    bx, LIST_TEXT
        jnz     .done
        call    told_name
        mov     al, [es:si + name.style]
.done:  pop     bx
        ret

; The player's own verb stays definite in a question that is not after its object: „mondd”, „Kinek mondod?”
; Out: CF set if the slot is such a verb
; Destroys: AX
verb_has_unsaid_object:
        cmp     word [slot + slot_values.about], 0
        jne     .no
        test    byte [verb_form], FORM_DEFINITE
        jz      .no
        mov     ax, [asked_text]
        cmp     ax, [cs:relations + CASE_ACC * relation_size + relation.what]
        je      .no
        cmp     ax, [cs:relations + CASE_ACC * relation_size + relation.who]
        je      .no
        stc
        ret
.no:    clc
        ret

; In:  BX = the verb's person
; Out: CF set if the slot's object calls for the definite conjugation
; Destroys: AX, CX, DX, SI
verb_is_definite:
        mov     dh, [slot + slot_values.flags] ; DH = the VERB_… flags, AX = the object
        test    dh, VERB_DEF
        jnz     .yes
        call    verb_has_unsaid_object
        jc      .yes
        mov     ax, [slot + slot_values.other]
        test    dh, VERB_OBJECT_TYPED
        jz      .object
        save    ax, bx
        mov     bx, ax
        call    told_relation
        cmp     al, CASE_ACC
        restore ax, bx
        jne     .no                     ; the player gave it another case, so it is no object
.object:
        call    cast_gather
        test    dl, CAST_YOU
        jnz     .you
        jcxz    .no
        test    dl, CAST_UNSEEN
        jnz     .unseen
        test    dh, VERB_OBJECT_INDEFINITE
        jz      .yes
        call    cast_first_style
        test    al, NAME_PROPER | NAME_DEFINITE
        jnz     .yes
.no:    clc
        ret
.unseen:
        mov     cx, [cast + group.members]
        mov     ax, [slot + slot_values.subject]
        call    cast_single
        cmp     ax, cx                  ; „valaki megüti magát”
        jne     .no
.yes:   stc
        ret
.you:   cmp     bx, READER_PERSON       ; „megütöd magadat”, but „megüt téged”
%if READER_PERSON != PERSON_3SG         ; and always „megüti önt”
        jne     .no
%endif
        jmp     .yes
