; Changes a command that has been read into phrases, as fallback.asm asks: its prefix, and one of its relations.

KEEP_PREFIX     equ 0FFFFh
OF_ONESELF      equ 0FEh                ; for loose_from: "for me", "with you"

        section .vars
is_loosened:    resb 1                  ; the next three are in force
loose_prefix:   resw 1                  ; the prefix to take instead, 0 for none
loose_from:     resb 1                  ; the relation that changes
loose_to:       resb 1                  ; NO_RELATION leaves its phrases out
left_out_first: resw 1                  ; the tokens of the nouns that have been left out, or 0
left_out_last:  resw 1
left_out_matters: resb 1                ; one of them is more than the place where the actor is

        section .text

; Destroys: AX, BX, CX, SI, DI
phrases_loosen:
        mov     word [left_out_first], 0
        mov     byte [left_out_matters], 0
        cmp     byte [must_fit_exactly], 0
        jne     .done
        cmp     word [verb_word], 0
        je      .done
        call    prefix_loosen
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .done
        call    phrase_loosen
        jmp     .phrase
.done:  ret

; A verb's prefixes may each make it another deed. Such a verb loses only one that agrees with a place that is named.
; Destroys: AX, BX, CX, SI
prefix_loosen:
        mov     cx, [loose_prefix]
        cmp     cx, KEEP_PREFIX
        je      .done
        cmp     word [prefix_word], FIRST_PARTICLE_WORD
        jae     .done                   ; a marker is no prefix to be lost
        cmp     word [prefix_word], 0
        je      .change
        mov     ax, [verb_word]
        mov     bx, idiomatic_verbs
        call    word_is_among
        jnc     .change
        test    cx, cx
        jnz     .done
        mov     ax, [prefix_word]
        mov     bx, place_prefixes
        call    word_is_among
        jnc     .done
        call    command_names_place
        jnc     .done
.change:
        mov     [prefix_word], cx
.done:  ret

; Out: CF set if the command has a direction, or a phrase of where to or where from
; Destroys: AX, BX, SI
command_names_place:
        carry_if_not_zero byte [typed_direction]
        jc      .done
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .done
        mov     al, [si + phrase.relation]
        cbw
        mov     bx, place_relations
        call    word_is_among
        jc      .done
        add     si, phrase_size
        jmp     .phrase
.done:  ret

; In:  AX = word, CS:BX = a list of words that ends in 0
; Out: CF set if it is there
; Destroys: BX
word_is_among:
        cmp     word [cs:bx], 0
        je      .done
        add     bx, 2
        cmp     ax, [cs:bx - 2]
        jne     word_is_among
        stc
.done:  ret

; In:  SI = phrase
; Out: SI = the next
; Destroys: AX, BX, CX, DI
phrase_loosen:
        mov     al, [si + phrase.relation]
        cmp     byte [loose_to], NO_RELATION
        jne     .change
        call    phrase_is_of_oneself
        jc      phrase_leave_out
        cmp     al, [loose_from]
        jne     .next
        cmp     word [left_out_first], 0
        jne     .last
        mov     ax, [si + phrase.first]
        mov     [left_out_first], ax
.last:  mov     ax, [si + phrase.last]
        mov     [left_out_last], ax
        call    phrase_is_setting
        jc      phrase_leave_out
        inc     byte [left_out_matters]
        jmp     phrase_leave_out
.change:
        cmp     al, [loose_from]
        jne     .next
        call    change_makes_second_object
        jc      .next
        cbw
        mov     bx, partitive_relations
        call    word_is_among
        mov     al, [loose_to]
        mov     [si + phrase.relation], al
        jnc     .next
        cmp     word [si + phrase.count], 0
        jne     .next
        mov     word [si + phrase.count], 1     ; "some of the apples" is not all of them
.next:  add     si, phrase_size
        ret

; In:  SI = the phrase whose relation is to change
; Out: CF set if it would be the object, beside an earlier phrase that can be
; Destroys: BX
change_makes_second_object:
        cmp     byte [loose_to], OBJECT_RELATION
        jne     .no
        mov     bx, si
.phrase:
        sub     bx, phrase_size
        cmp     bx, phrases
        jb      .no
        test    byte [bx + phrase_size + phrase.flags], PHRASE_JOINED
        jnz     .no
        cmp     byte [bx + phrase.relation], OBJECT_RELATION
        je      .yes
        test    byte [bx + phrase.flags], PHRASE_OWN
        jz      .phrase
.yes:   stc
        ret
.no:    clc
        ret

; In:  SI = phrase
; Out: CF set if it only names a place that is at hand
; Destroys: AX, BX, CX
phrase_is_setting:
        mov     al, [si + phrase.relation]
        cbw
        mov     bx, setting_relations
        call    word_is_among
        jnc     .done
        carry_if_not_zero word [si + phrase.noun]
        jnc     .done
        mov     al, REACH_NEAR
        call    wanted_anything
        call    candidates_find
        carry_if_not_zero cx
.done:  ret

; In:  SI = phrase, AL = its relation
; Out: CF set if it is "me" or "yourself", and not as the object
phrase_is_of_oneself:
        cmp     al, OBJECT_RELATION
        je      .done
        cmp     byte [si + phrase.pronoun], SENSE_ME
        je      .yes
        cmp     byte [si + phrase.pronoun], SENSE_SELF
        je      .yes
        clc
        ret
.yes:   stc
.done:  ret

; Take a phrase out. The later ones, and the open one with them, move up.
; In:  SI = phrase
; Destroys: CX, DI
phrase_leave_out:
        push    si
        push    ds
        pop     es
        mov     di, si
        mov     cx, [phrases_end]
        sub     cx, si
        add     si, phrase_size
        rep movsb
        sub     word [phrases_end], phrase_size
        pop     si
        ret
