; The noun and verb slots of a template, in English: you for the reader, someone for whom he cannot see, himself for
; the subject again, and a verb that agrees with its subject in number.

; A row of pronoun_texts. The first rows are PRONOUN_…, and then come these.
struc pronoun
.subject:       resw 1
.object:        resw 1
.owner:         resw 1
.self:          resw 1
endstruc
ROW_YOU         equ PRONOUN_THEY + 1
ROW_YOU_ALL     equ PRONOUN_THEY + 2
ROW_SOMEONE     equ PRONOUN_THEY + 3
ROW_SOMETHING   equ PRONOUN_THEY + 4
ROW_OTHERS      equ PRONOUN_THEY + 5

        section .vars
wording_relation: resb 1
naming_case:    resw 1                  ; the field of `pronoun` that the slot takes
asked_preposition: resw 1               ; the text that ends the question: "What do you want to open it with?"

        section .text

; See language/interface.inc.
language_slot_noun:
        call    slot_choose_case
        mov     ax, [slot + slot_values.subject]
        call    cast_single
        mov     di, ax                  ; DI = the subject, if it is one
        mov     ax, [slot + slot_values.about]
        test    byte [wording_flags], NOUN_NAME
        jz      .as_seen
        call    cast_gather_by_name
        jcxz    .done
        call    noun_preposition
        jmp     noun_names
.as_seen:
        call    cast_gather
        test    cx, cx
        jnz     .somebody
        test    dl, CAST_YOU
        jz      .done
        test    byte [wording_flags], NOUN_OTHER ; "What do you want Jack to take?", but "What do you want to take?"
        jnz     .done
.somebody:
        call    noun_preposition
        test    byte [wording_flags], NOUN_PRON
        jnz     noun_pronoun
        call    noun_is_the_subject
        jne     noun_afresh
        test    byte [wording_flags], NOUN_POSS
        jnz     noun_pronoun
        mov     word [naming_case], pronoun.self
        jmp     noun_pronoun
.done:  ret

; Set wording_flags, wording_relation and naming_case from the slot.
; Destroys: AX, BX
slot_choose_case:
        mov     ah, [slot + slot_values.flags]
        mov     [wording_flags], ah
        mov     al, [slot + slot_values.other]
        mov     word [naming_case], pronoun.object
        test    ah, NOUN_TYPED
        jz      .given
        mov     bx, [slot + slot_values.about]
        call    told_relation
        jmp     .store
.given: cmp     al, RELATION_BARE
        jne     .store
        mov     word [naming_case], pronoun.subject
.store: mov     [wording_relation], al
        test    byte [wording_flags], NOUN_POSS
        jz      .done
        mov     word [naming_case], pronoun.owner
.done:  ret

; In:  AL = relation
; Out: CS:SI = its `relation` record
; Destroys: AX
relation_record:
        mov     ah, relation_size
        mul     ah
        add     ax, relations
        mov     si, ax
        ret

; Write wording_relation's preposition, if it has one.
; Destroys: AX, SI
noun_preposition:
        mov     al, [wording_relation]
        call    relation_record
        mov     ax, [cs:si + relation.preposition]
        test    ax, ax
        jz      .done
        call    output_prose
        call    output_blank
.done:  ret

; In:  `cast`, CX = its count, DL = its flags, DI = the subject, if it is one
; Out: ZF set if the slot stands for its clause's subject
; Destroys: AX
noun_is_the_subject:
        mov     ax, [slot + slot_values.about]
        cmp     ax, [slot + slot_values.subject]
        je      .done
        test    dl, CAST_YOU
        jz      .other
        test    cx, cx
        jnz     .done
        cmp     di, [reader]
        ret
.other: cmp     cx, 1
        jne     .done
        cmp     di, [cast + group.members]
.done:  ret

; In:  `cast`, CX = its count, DL = its flags
; Out: AL = the row of pronoun_texts that stands for them
; Destroys: BX
cast_pronoun:
        test    dl, CAST_YOU
        jz      .others
        mov     al, ROW_YOU
        jcxz    .done
        mov     al, ROW_YOU_ALL
        ret
.others:
        mov     bx, [cast + group.members]
        mov     al, PRONOUN_THEY
        test    dl, CAST_UNSEEN
        jnz     .unseen
        cmp     cx, 1
        jne     .done
        test    bx, LIST_TEXT
        jz      object_pronoun
.it:    mov     al, PRONOUN_IT
.done:  ret
.unseen:
        call    object_is_character     ; he or she would give away who it is
        jnc     .it
        ret

; Write the pronoun for `cast`.
; In:  CX = its count, DL = its flags
; Destroys: AX, BX
noun_pronoun:
        call    cast_pronoun
        jmp     pronoun_write

; Write a pronoun in naming_case.
; In:  AL = its row of pronoun_texts
; Destroys: AX, BX
pronoun_write:
        mov     ah, pronoun_size
        mul     ah
        mov     bx, [naming_case]
        add     bx, ax
        mov     ax, [cs:pronoun_texts + bx]
        jmp     output_prose

; Write a noun slot that does not stand for its clause's subject.
; In:  `cast`, CX = its count, DL = its flags
; Destroys: AX, BX, CX, DX, SI, DI
noun_afresh:
        jcxz    noun_pronoun
        test    dl, CAST_YOU
        jnz     noun_names
        test    dl, CAST_UNSEEN
        jz      noun_names
        mov     bx, [cast + group.members]
        mov     al, ROW_SOMEONE
        call    object_is_character
        jc      pronoun_write
        mov     al, ROW_SOMETHING
        jmp     pronoun_write

; Write the names in `cast`, after "you" if the reader is among them; of a crowd of actors, only the first.
; In:  CX = its count, DL = its flags
; Destroys: AX, BX, CX, DX, SI, DI
noun_names:
        cmp     cx, MAX_NAMED_COMPANIONS
        jbe     .each
        mov     ax, [slot + slot_values.about]
        cmp     ax, ROLE_ACTOR
        je      noun_crowd
        cmp     ax, ROLE_PARTY
        je      noun_crowd
.each:  test    dl, CAST_YOU
        jnz     .with_you
        call    names_count
        jmp     names_write
.with_you:
%if READER_IS_I
        call    names_count
        call    names_write
        mov     ax, TEXT_AND
        call    output_prose
        mov     al, ROW_YOU             ; "Jack and I"
        jmp     pronoun_write
%else
        mov     al, ROW_YOU
        call    pronoun_write
        call    names_count
        call    names_join
        jmp     names_write
%endif

; Write "you and five others", "Jack and five others", or "the others".
; In:  `cast`, CX = its count, DL = its flags
; Destroys: AX, BX, CX, DX, DI
noun_crowd:
        test    dl, CAST_YOU
        jz      .without_you
        mov     al, ROW_YOU
        call    pronoun_write
        jmp     .rest
.without_you:
        call    cast_is_the_others
        jnc     .first
        mov     ax, TEXT_THE
        call    output_prose
        jmp     .others
.first: dec     cx
        push    cx
        mov     dx, cx
        mov     bx, [cast + group.members]
        mov     cl, 1
        call    name_write
        pop     cx
.rest:  mov     ax, TEXT_AND
        call    output_prose
        mov     ax, cx
        mov     di, output_buffer
        call    language_number_words
        call    output_piece
        call    output_blank
.others:
        mov     al, ROW_OTHERS
        jmp     pronoun_write

; See language/interface.inc.
language_slot_verb:
        test    byte [slot + slot_values.flags], VERB_PREPOSITION
        jnz     verb_preposition
        call    verb_form_to_tell
%if READER_IS_I
        call    verb_after_i
        jnc     .write
        ret
.write:
%endif
        mov     ax, [slot + slot_values.about]
        jmp     output_slot_verb

%if READER_IS_I
; "I" takes the verb of a plural, but for "am" and "was".
; In:  DX = the form for a plural subject or a singular one
; Out: CF set if the verb has been written; otherwise DX = its form
; Destroys: AX, CX, DI
verb_after_i:
        push    dx
        mov     ax, [slot + slot_values.subject]
        call    cast_gather
        test    dl, CAST_YOU
        pop     dx
        jz      .no
        test    cx, cx
        jnz     .no
        cmp     dx, FORM_WERE
        jne     .present
        mov     dx, FORM_PAST
.present:
        mov     ax, [slot + slot_values.about]
        test    ax, ax
        jz      .no
        cmp     dx, FORM_ARE
        jne     .no
        mov     cx, 1                   ; "am" is the second variant of "are"
        mov     di, output_buffer
        call    word_inflect_variant
        jnc     .no
        call    output_piece
        stc
        ret
.no:    clc
        ret
%endif

; Out: DX = the form of the slot's verb
; Destroys: AX, BX, CX, SI
verb_form_to_tell:
        mov     dx, FORM_BASE
        test    byte [slot + slot_values.flags], VERB_BASE
        jnz     .done
        call    subject_is_plural
        mov     dx, FORM_ARE            ; DX = the present, AX = the past
        mov     ax, FORM_WERE
        jc      .tense
        mov     dx, FORM_THIRD
        mov     ax, FORM_PAST
.tense: test    byte [slot + slot_values.flags], VERB_PAST
        jz      .done
        mov     dx, ax
.done:  ret

; Out: CF set if the slot's subject takes a verb in the plural, as "you" does too
; Destroys: AX, BX, CX, DX, SI
subject_is_plural:
        mov     ax, [slot + slot_values.subject]
        test    byte [slot + slot_values.flags], VERB_SUBJECT_NAME
        jz      .as_seen
        call    cast_gather_by_name
        jmp     .gathered
.as_seen:
        call    cast_gather
.gathered:
        test    dl, CAST_YOU
        jnz     .yes
        jcxz    .no
        test    byte [slot + slot_values.flags], VERB_SUBJECT_PRON
        jnz     .pronoun
        test    dl, CAST_UNSEEN
        jnz     .no
        cmp     cx, 1
        ja      .yes
        mov     bx, [cast + group.members]
        test    bx, LIST_TEXT
        jnz     .no
        call    told_name
        test    byte [es:si + name.style], NAME_PLURAL
        jnz     .yes
        push    ax
        call    object_count
        cmp     ax, 1
        pop     ax
        ja      .yes
.no:    clc
        ret
.pronoun:
        call    cast_pronoun
        cmp     al, PRONOUN_THEY
        jne     .no
.yes:   stc
        ret

; "Where" needs no preposition. After "what" and "who" it waits for the end of the question.
; See language/interface.inc.
language_question_word:
        push    ax
        mov     al, ah
        call    relation_record
        mov     ax, [cs:si + relation.preposition]
        mov     [asked_preposition], ax
        mov     cx, [cs:si + relation.question]
        cmp     byte [wanted + preference.prefer], PREFER_LIVING
        jne     .done
        mov     cx, TEXT_WHO
.done:  pop     ax
        ret

; Write the preposition that belongs to {asked}, if that word takes one. Several things have no slot to name them, so
; they come first: "What do you want to cut those with?"
; Destroys: AX
verb_preposition:
        test    byte [parts_filled], NEEDS_THING
        jz      .preposition
        cmp     word [told + deed.thing], 0
        jne     .preposition
        mov     ax, TEXT_THOSE
        call    output_prose
        call    output_blank
.preposition:
        mov     ax, [asked_preposition]
        cmp     word [asked_text], TEXT_WHAT
        je      output_prose
        cmp     word [asked_text], TEXT_WHO
        je      output_prose
        ret
