; Finds where the sentence's first command ends, and has a sense chosen for each of its words on the way. After a comma
; or an "and", a verb or a direction starts another command, and a noun goes on with a list.

MET_HEAD        equ 1                   ; a verb, or a word that is a command by itself
MET_OBJECT      equ 2                   ; a word of a noun phrase
MET_PLACE       equ 4                   ; a preposition after an object

        section .vars
clause_met:     resb 1                  ; MET_… so far
clause_verb:    resw 1                  ; its token, or 0
clause_prefix:  resw 1                  ; likewise

        section .text

; See language/interface.inc.
language_find_clause:
        xor     ax, ax
        mov     [clause_met], al
        mov     [clause_verb], ax
        mov     [clause_prefix], ax
.token: call    token_opens_tail
        jnc     .word
        call    tail_pass_over
        jmp     .next
.word:  call    token_choose_sense
        call    clause_note_sense
        call    token_next
.next:  call    clause_ends_before
        jnc     .token
        jmp     choices_put_first

; A reason, a condition or a relative clause after the verb says nothing that the parser can use.
; In:  DI = token
; Out: CF set if one starts with it: "because…", "so I can see", "the key I found"
; Destroys: AX, BX
token_opens_tail:
        test    byte [clause_met], MET_HEAD
        jz      .done
        mov     al, SENSE_TAIL
        call    token_can_be
        jc      clause_can_drop_tail
        test    byte [clause_met], MET_OBJECT
        jz      .done
        carry_if_zero byte [di + token.gap]
        jnc     .done
        call    token_starts_with_i
        jc      clause_can_drop_tail
.done:  ret

        far_code

; After "see" or "ask Tom", such a clause is the very thing that is seen or asked.
; Out: CF set unless the verb is one that takes a clause
; Destroys: AX, BX
clause_can_drop_tail:
        call    clause_verb_word
        mov     bx, clause_taking_verbs
        call    word_is_among
        cmc
        ret

        near_code

; In:  DI = token
; Out: CF set if it is "I", or a phrase such as "I am"
; Destroys: AX, BX
token_starts_with_i:
        mov     bl, [di + token.start]
        xor     bh, bh
        add     bx, [sentence_text]
        mov     al, [bx]
        call    char_small
        cmp     al, CHAR_I
        carry_if e
        jnc     .done
        cmp     byte [di + token.length], 2
        jc      .done
        mov     al, [bx + 1]
        call    char_is_wordy
        cmc
.done:  ret

; In:  DI = the first token of such a clause
; Out: DI = the token after the next gap, AL = that gap
; Destroys: AH
tail_pass_over:
        call    token_pass_over
        call    token_next
        cmp     al, GAP_NONE
        je      tail_pass_over
        ret

; In:  DI = a token whose sense has been chosen
; Destroys: AX, BX
clause_note_sense:
        mov     bx, [di + token.choice]
        mov     al, [bx + sense.kind]
        mov     ah, MET_OBJECT
        cmp     byte [di + token.count], 0
        je      .note
        cmp     al, SENSE_ADJECTIVE
        jbe     .note
        cmp     al, FIRST_DETERMINER_SENSE
        jae     .note
        cmp     al, SENSE_PREPOSITION
        je      .preposition
        mov     ah, MET_HEAD
        cmp     al, SENSE_DIRECTION
        je      .note
        cmp     al, SENSE_PREFIX
        je      .prefix
        cmp     al, SENSE_VERB
        jne     .done
        mov     [clause_verb], di
        mov     [clause_met], ah        ; what came before it was a call
.done:  ret
.prefix:
        mov     [clause_prefix], di
.note:  or      [clause_met], ah
        ret
.preposition:
        mov     ah, MET_PLACE
        test    byte [clause_met], MET_OBJECT
        jnz     .note
        ret

; In:  DI = token, AL = its gap
; Out: CF set if it is no part of the command so far
; Destroys: AX, BX, CX, DX, SI
clause_ends_before:
        cmp     al, GAP_END
        je      .yes
        cmp     byte [clause_met], 0
        je      .no                     ; only fillers so far: "All right. Then go north"
        cmp     al, GAP_THEN
        jae     .yes
        test    byte [clause_met], MET_HEAD
        jz      .no
        cmp     al, GAP_NONE
        jne     token_starts_command
        mov     al, SENSE_NEGATION
        call    token_can_be
        jc      verb_follows            ; "tell him not to go"
        cmp     byte [di + token.senses + sense.kind], SENSE_EXCEPT
        je      verb_follows            ; "…but leave the key"
        call    token_opens_infinitive
        jc      clause_ends_at_infinitive
.no:    clc
        ret
.yes:   stc
        ret

; What one is to do, or does it for, is another command. But "use the key to open the door" is one, with a tool.
; Out: CF set if the command ends here
; Destroys: AX, BX, SI
clause_ends_at_infinitive:
        mov     si, [clause_verb]
        test    si, si
        jz      .yes
        xchg    si, di
        mov     al, SENSE_AUXILIARY
        call    token_sense_of_kind
        xchg    si, di
        jnc     .yes
        cmp     byte [bx + sense.form], RELATION_WITH
        jne     .yes
        mov     [si + token.choice], bx
        mov     word [clause_verb], 0
        mov     byte [clause_met], 0
        clc
        ret
.yes:   stc
        ret

; In:  DI = a token after a comma or an "and"
; Out: CF set if another command starts with it
; Destroys: AX, BX, CX, DX, SI
token_starts_command:
        push    di
.word:  call    token_heads_command
        jc      .done
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_FILLER
        je      .pass
        cmp     al, SENSE_EXCEPT
        je      .verb
        mov     al, SENSE_NEGATION
        call    token_can_be
        jnc     .noun
.verb:  call    verb_follows
        jmp     .done
.pass:  call    token_peek
        mov     di, si
        jc      .word
        jmp     .done
.noun:  call    token_opens_call
        jc      .done
        call    segment_repeats_pattern
.done:  pop     di
        ret

; In:  DI = a word's token, in a place where a command could start
; Out: CF set if it reads as the start of one
; Destroys: AX, BX, DX, SI
token_heads_command:
        cmp     byte [di + token.count], 0
        je      token_peek              ; an unknown word with more after it is likely a verb
        call    token_reads_as_verb
        jc      .done
        test    byte [clause_met], MET_OBJECT
        jnz     .other
        call    token_can_command       ; there is no list that it could belong to
        jc      .done
.other: call    name_goes_on
        jc      .no
        mov     al, SENSE_DIRECTION
        call    token_can_be
        jc      .done
        mov     al, SENSE_AGAIN
        call    token_sense_of_kind
        jnc     .prefix
        carry_if_zero byte [bx + sense.form]    ; "twice" goes with the command before it
        ret
.prefix:
        mov     al, SENSE_PREFIX
        call    token_sense_of_kind
        jnc     .done
        xor     ax, ax
        mov     dx, [bx + sense.word]
        call    verb_pairs_with
        jnc     .done
        mov     al, SENSE_PREPOSITION
        call    token_can_be
        jnc     .yes
        call    phrase_follows
        cmc
.done:  ret
.no:    clc
        ret
.yes:   stc
        ret

; In:  DI = a word's token
; Out: CF set if it is a name with a comma and a verb after it: "take the key, and Anna, open the door"
; Destroys: AX, BX, SI
token_opens_call:
        call    language_token_calls
        jnc     .done
        carry_if_not_zero bx
        jnc     .done
        call    token_peek
        cmp     byte [si + token.gap], GAP_COMMA
        jne     .no
        cmp     byte [di + token.gap], GAP_AND
        jne     .no
        xchg    si, di
        call    token_reads_as_verb
        xchg    si, di
.done:  ret
.no:    clc
        ret

; "Put the key in the sack and the lamp on the table" is two commands, of which the second borrows the verb.
; In:  DI = the first token after a gap
; Out: CF set if the command has an object and a place already, and the words up to the next gap have both too
; Destroys: AX, BX, SI, DI
segment_repeats_pattern:
        test    byte [clause_met], MET_PLACE
        jz      .done
        mov     al, SENSE_PREPOSITION
        call    token_can_be
        jc      .no
.token: call    token_peek
        jnc     .done
        mov     di, si
        mov     al, SENSE_PREPOSITION
        call    token_sense_of_kind
        jnc     .token
        cmp     byte [bx + sense.form], RELATION_OF
        je      .token
        jmp     phrase_follows
.no:    clc
.done:  ret
