; Finds whom an English sentence calls: "Anna, open the door", "tell Tom and Anna to wait", "follow me, Tom".

        section .text

; See language/interface.inc.
language_find_call:
        call    call_find_opening
        mov     al, CALL_AT_START
        jc      .done
        call    call_find_closing
        mov     al, CALL_AT_END
        jc      .done
        mov     al, CALL_NONE
.done:  ret

; "Anna, open the door", "Anna open the door", "tell Anna to open the door", "have Anna open the door"
; Out: CF set if the command starts with a call, and then SI = its first token, DI = past its last
; Destroys: AX, BX, CX, SI, DI
call_find_opening:
        push    dx
        call    call_pass_bidding
        xor     si, si                  ; SI = past the last name that calls, or 0
.token: cmp     di, [clause_end]
        jae     .end
        cmp     di, [clause_verb]
        je      .end
        call    language_token_calls
        jnc     .end
        add     di, token_size
        test    bx, bx
        jz      .token
        call    order_starts_at
        jnc     .token
        mov     si, di
        jmp     .token
.end:   mov     di, si
        carry_if_not_zero di
        jnc     .done
        test    dx, dx
        jz      .found
        mov     si, cx
        mov     [si + token.choice], dx
.found: mov     si, tokens
        stc
.done:  pop     dx
        ret

; Out: DI = the token after a verb such as "tell" or "want", if the command opens with one, and then CX = that verb's
;      token and DX = its sense as a mere lead-in; otherwise DI = the first token and DX = 0
; Destroys: AX, BX, CX
call_pass_bidding:
        xor     dx, dx
        mov     di, tokens
.token: mov     al, SENSE_BIDDING
        call    token_sense_of_kind
        jc      .bids
        mov     al, SENSE_AUXILIARY
        call    token_sense_of_kind
        jc      .bids
        mov     bx, [di + token.choice]
        cmp     byte [bx + sense.kind], SENSE_FILLER
        je      .next
        test    dx, dx
        jz      .none
        mov     ah, RELATION_TO         ; "I want to tell Anna to…"
        call    token_is_preposition
        jnc     .found
        jmp     .next
.bids:  mov     cx, di
        mov     dx, bx
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        xor     dx, dx
.none:  mov     di, tokens
.found: ret

; After "tell" and a name, only a verb starts an order. After a name alone, a comma or a stop does too.
; In:  DI = the token after a name, DX = the sense of the verb such as "tell" before it, or 0
; Out: CF set if what he is to do starts there
; Destroys: AX
order_starts_at:
        mov     al, [di + token.gap]
        cmp     al, GAP_END
        je      .no
        test    dx, dx
        jnz     .bidden
        cmp     al, GAP_COMMA
        je      .yes
        cmp     al, GAP_STOP
        je      .yes
        cmp     al, GAP_NONE
        jne     .no
        test    byte [clause_met], MET_HEAD
        jz      .no
        cmp     byte [di + token.count], 0
        je      .no
        push    bx
        mov     bx, [di + token.choice]
        cmp     byte [bx + sense.kind], SENSE_VERB
        stc
        jne     .known
        call    verb_can_command        ; "Anna, the miller lost his key" does not call the miller
.known: pop     bx
        jnc     .no
        mov     al, SENSE_EXCEPT
        call    token_can_be
        jc      .no
.yes:   stc
        ret
.bidden:
        cmp     al, GAP_NONE
        jne     .no
        push    bx
        mov     bx, dx
        cmp     byte [bx + sense.form], RELATION_TO
        pop     bx
        je      token_starts_way
        mov     al, SENSE_NEGATION
        call    token_can_be
        jc      .yes
        call    token_opens_infinitive
        jnc     token_reads_as_verb
        ret
.no:    clc
        ret

; After "send" and a name, the way is the order: "send Tom up", "send Tom to the mill".
; In:  DI = token
; Out: CF set if it is a direction or "to"
; Destroys: AX
token_starts_way:
        mov     ah, RELATION_TO
        call    token_is_preposition
        jc      .done
        mov     al, SENSE_DIRECTION
        call    token_can_be
        jc      .done
        mov     ah, RELATION_UP
        call    token_is_preposition
        jc      .done
        mov     ah, RELATION_DOWN
        jmp     token_is_preposition
.done:  ret

; "Follow me, Tom", but not "greet Anna, Tom" or "hello, Tom"
; Out: CF set if the command ends with a call, and then SI = its first token, DI = past its last
; Destroys: AX, BX, CX, SI, DI
call_find_closing:
        carry_if_not_zero word [clause_verb]
        jnc     .done
        mov     di, [clause_end]
        xor     cx, cx                  ; CX = not 0 once a name has been met
.token: sub     di, token_size
        cmp     di, [clause_verb]
        jbe     .no
        call    language_token_calls
        jnc     .done
        or      cx, bx
        jcxz    .token                  ; "…, Tom, please"
        mov     si, di
        cmp     byte [di + token.gap], GAP_COMMA
        je      .comma
        call    command_ends_before_name
        jnc     .token
        mov     di, [clause_end]
        ret
.comma: sub     di, token_size
        call    token_names_character
        cmc
        mov     di, [clause_end]
.done:  ret
.no:    clc
        ret

; With no comma, a name calls where it could be no object: "follow me Tom", "go east Tom", "come here Tom".
; In:  DI = the token of a name after the verb
; Out: CF set if it does
; Destroys: AX, BX
command_ends_before_name:
        save    cx, dx, si
        carry_if_zero byte [di + token.gap]
        jnc     .done
        call    token_sense_before
        mov     cl, [bx + sense.kind]
        cmp     cl, SENSE_DIRECTION
        je      .direction
        call    clause_verb_word
        xor     dx, dx
        cmp     cl, SENSE_ME
        je      .me
        cmp     cl, SENSE_FILLER
        jne     .no
        mov     si, usage_needs_nothing
        call    verb_has_usage
        jmp     .done
.me:    mov     cl, RELATION_DAT
        mov     si, usage_takes
        call    verb_has_usage
        cmc
        jmp     .done
.direction:
        stc
        jmp     .done
.no:    clc
.done:  restore cx, dx, si
        ret

; In:  DI = token
; Out: CF set if it can be a character's noun, and BX = that sense
; Destroys: AL
token_names_character:
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        jnc     .done
        test    byte [bx + sense.form], FORM_POSSESSIVE
        jnz     .done
        cmp     word [bx + sense.word], FIRST_THING_WORD ; the words for characters come first
.done:  ret

; A name is "everyone", "the others", or a character's noun. Articles, numbers, fillers and adjectives go with one.
; See language/interface.inc.
language_token_calls:
        cmp     byte [di + token.count], 0
        je      .no
        mov     al, SENSE_EVERYONE
        call    token_sense_of_kind
        jc      .done
        call    token_names_character
        jc      .done
        mov     al, SENSE_OTHER
        call    token_sense_of_kind
        jnc     .other
        test    byte [bx + sense.form], OTHER_MAY_BE_PEOPLE
        jnz     .yes
.other: mov     bx, [di + token.choice]
        mov     al, [bx + sense.kind]
        xor     bx, bx
        cmp     al, SENSE_ARTICLE
        je      .yes
        cmp     al, SENSE_FILLER
        je      .yes
        cmp     al, SENSE_NUMBER
        je      .yes
        cmp     al, SENSE_ADJECTIVE
        jne     .no
.yes:   stc
.done:  ret
.no:    xor     bx, bx
        ret

; "Tell him to open the door"
; See language/interface.inc.
language_reports_order:
        carry_if_zero byte [si + token.gap]
        ret
