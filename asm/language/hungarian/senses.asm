; Which of a Hungarian word's senses is the likeliest, and which are the same to a sentence.

RELATING_SENSE  equ SENSE_POSTPOSITION
RANK_POSTPOSITION equ 0                 ; after a noun that could stand before one
RANK_RARE_FORM  equ RANK_ELSEWHERE + 2  ; a verb's past or participle, which is more often a noun or an adjective: zárt, ásó

; A verb's sense may count as definite or imperative when its form is not. Its high byte keeps those bits as typed.
MERGED_BITS     equ FORM_DEFINITE | FORM_IMPERATIVE
NO_COMMAND_BITS equ FORM_PAST | FORM_PARTICIPLE

        section .text

; See language/interface.inc.
language_word_includes:
        cmp     al, CHAR_HYPHEN
        carry_if e
        ret

; See language/interface.inc.
language_rank_sense:
        cmp     dl, SENSE_VERB
        je      rank_verb
        cmp     dl, SENSE_NOUN
        je      rank_noun
        cmp     dl, SENSE_ADJECTIVE
        je      rank_adjective
        cmp     dl, SENSE_POSTPOSITION
        jne     .done
        call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_NOUN
        jne     .done
        test    byte [bx + sense.form], FORM_CASE_MASK
        jnz     .done
        mov     dh, RANK_POSTPOSITION
.done:  ret

; A verb is unlikely after an article, or after another verb with no gap between. The infinitive and the dictionary
; form can carry an object over as the definite conjugation does, so they count as definite.
; In:  DI = token, DH = rank
; Out: DH = rank
; Destroys: AX, BX
rank_verb:
        mov     ax, [new_sense + sense.form]
        test    ax, NO_COMMAND_BITS
        jz      .keep
        mov     dh, RANK_RARE_FORM
.keep:  mov     bl, al
        and     bl, MERGED_BITS
        or      [new_sense + sense.form + 1], bl
        cmp     ax, VERB_LEMMA_FORM
        je      .definite
        test    al, FORM_INFINITIVE
        jz      .rank
.definite:
        or      byte [new_sense + sense.form], FORM_DEFINITE
.rank:  call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        je      .misplaced
        mov     bx, di                  ; BX = each earlier token, back to a gap
.earlier:
        cmp     byte [bx + token.gap], GAP_NONE
        jne     .done
        sub     bx, token_size
        cmp     bx, no_token
        je      .done
        cmp     byte [bx + token.senses + sense.kind], SENSE_VERB
        jne     .earlier
        test    word [bx + token.senses + sense.form], FORM_PARTICIPLE
        jnz     .earlier
.misplaced:
        mov     dh, RANK_MISPLACED
.done:  ret

; What is talked about need not be at hand: „az aranyról” is the gold, though a golden ring is near.
; In and out as language_rank_sense.
rank_adjective:
        mov     al, [new_sense + sense.form]
        and     al, FORM_CASE_MASK
        cmp     al, CASE_DEL
        jne     rank_noun
        mov     dh, RANK_ELSEWHERE + 1
        jmp     rank_noun

; In:  DI = token, DH = rank
; Out: DH = rank
; Destroys: AX
rank_noun:
        mov     ax, [new_sense + sense.form]
        test    ah, ah                  ; a possessed form is the less likely
        jnz     .worse
        cmp     byte [di + token.corrected], 0
        je      .done
        test    al, al                  ; and so is a slip that lost the whole ending
        jnz     .done
.worse: inc     dh
.done:  ret

; The forms of one verb that can give a command are alike, and so are a noun's in one case.
; See language/interface.inc.
language_forms_are_alike:
        mov     ax, [new_sense + sense.form]
        xor     ax, [bx + sense.form]
        cmp     byte [bx + sense.kind], SENSE_VERB
        je      .verb
        test    al, FORM_CASE_MASK
        jmp     .known
.verb:  test    ax, NO_COMMAND_BITS
.known: carry_if z
        ret

; A verb is definite or imperative if any of its readings is.
; See language/interface.inc.
language_merge_forms:
        cmp     byte [bx + sense.kind], SENSE_VERB
        jne     .done
        mov     al, [new_sense + sense.form]
        and     al, MERGED_BITS
        or      [bx + sense.form], al
.done:  ret

; See language/interface.inc.
language_typed_form:
        mov     dx, [bx + sense.form]
        cmp     byte [bx + sense.kind], SENSE_VERB
        jne     .done
        push    ax
        mov     al, dh                  ; where rank_verb kept them
        and     al, MERGED_BITS
        and     dx, ~(MERGED_BITS << 8 | MERGED_BITS)
        or      dl, al
        pop     ax
.done:  ret

; A prefix, a pronoun or a noun with a case ending: „töltsd be a vizet”, but „töltsd be este”.
; See language/interface.inc.
language_token_is_object:
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_PREFIX
        je      .yes
        cmp     al, SENSE_LIVING
        jae     .yes
        cmp     al, SENSE_NOUN
        jne     .no
        test    byte [di + token.senses + sense.form], FORM_CASE_MASK
        jz      .no
.yes:   stc
        ret
.no:    clc
        ret
