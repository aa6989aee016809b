; Finds whom a Hungarian sentence calls: „Panni, nyisd ki az ajtót”, „Pali és Kati, gyertek ide”, „kövess, Jankó”.

        section .text

; See language/interface.inc.
language_find_call:
        call    call_find_at_start
        mov     al, CALL_AT_START
        jc      .done
        call    call_find_at_end
        mov     al, CALL_AT_END
        jc      .done
        mov     al, CALL_NONE
.done:  ret

; „Panni, nyisd ki az ajtót”
; Out: CF set if the command starts with a call, and then SI = its first token, DI = past its last
; Destroys: AX, BX, SI, DI
call_find_at_start:
        xor     si, si                  ; SI = past the last name that calls, or 0
        mov     di, tokens
.token: call    language_token_calls
        jnc     .end
        add     di, token_size
        test    bx, bx
        jz      .next
        call    token_follows_call
        jnc     .next
        mov     si, di
.next:  cmp     di, [clause_end]
        jb      .token
.end:   mov     di, si
        mov     si, tokens
        carry_if_not_zero di
        ret

; „Kövess, Jankó”
; Out: CF set if the command ends with a call, and then SI = its first token, DI = past its last
; Destroys: AX, BX, CX, SI, DI
call_find_at_end:
        call    clause_has_imperative
        jnc     .done
        mov     di, [clause_end]
        xor     cx, cx                  ; CX = not 0 once a name has been met
.token: sub     di, token_size
        call    language_token_calls
        jnc     .done
        or      cx, bx
        cmp     byte [di + token.gap], GAP_COMMA
        jne     .token
        mov     si, di
        mov     di, [clause_end]
        carry_if_not_zero cx
.done:  ret

; A name is mindenki, or a character's noun in the nominative. Articles, fillers, adjectives and meg go with one.
; See language/interface.inc.
language_token_calls:
        cmp     byte [di + token.count], 0
        je      .no
        mov     al, SENSE_EVERYONE
        call    token_sense_of_kind
        jc      .name
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        jnc     .other
        cmp     word [bx + sense.word], FIRST_THING_WORD
        jae     .other                  ; the words for characters come first
        cmp     byte [di + token.senses + sense.kind], SENSE_VERB
        je      .no
.name:  test    word [bx + sense.form], ~FORM_PLURAL
        jz      .yes
.no:    clc
        ret
.other: xor     bx, bx
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_ARTICLE
        je      .yes
        cmp     al, SENSE_FILLER
        je      .yes
        cmp     al, SENSE_ADJECTIVE
        je      .yes
        cmp     word [di + token.senses + sense.word], WORD_MEG
        jne     .no
.yes:   stc
        ret

; A name calls if a comma or a stop follows it. With no mark, it calls if the command has an imperative, unless the
; next word makes the name part of a phrase: „Panni mögé”, „Panni kivételével”, „Panni kosarát”.
; In:  DI = the token after a name
; Out: CF set if the name calls
; Destroys: AX
token_follows_call:
        mov     al, [di + token.gap]
        cmp     al, GAP_COMMA
        je      .yes
        cmp     al, GAP_STOP
        je      .yes
        cmp     al, GAP_NONE
        jne     .no
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_POSTPOSITION
        je      .no
        cmp     al, SENSE_EXCEPT_AFTER
        je      .no
        cmp     al, SENSE_NOUN
        jne     clause_has_imperative
        cmp     byte [di + token.senses + sense.form + 1], PERSON_3SG + 1       ; its possessor
        jne     clause_has_imperative
.no:    clc
        ret
.yes:   stc
        ret

; In Hungarian such an order is always reported speech, which speech/frames.asm has found already.
; See language/interface.inc.
language_reports_order:
        clc
        ret
