; Lets the sentence decide among its words' senses. It starts from the likeliest, and while the command does not make
; sense, changes whichever word's sense takes it further. What is left is a whole command, or the fault to report.

        section .text

; Read the command that clause_find has found, for the deed's actor.
; Out: AL = fault_cost, and the deed and `things`, or the fault
; Destroys: AH
parser_decide:
        mov     byte [is_loosened], 0
        mov     byte [fits_to_pass], 0
        call    senses_search
        test    al, al
        jnz     parser_fall_back
        ret

; Out: as parser_decide
; Destroys: AH
senses_search:
        save    bx, dx, di
.again: call    parser_interpret
        mov     dl, al                  ; DL = the lowest cost so far, DH = whether this pass has lowered it
        xor     dh, dh
        mov     di, tokens
.token: test    dl, dl
        jz      .done
        cmp     byte [di + token.count], 1
        jbe     .next
        call    token_try_senses
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        test    dh, dh
        jnz     .again
        call    parser_interpret
.done:  mov     al, dl
        restore bx, dx, di
        ret

; Leave a token in whichever sense costs least.
; In:  DI = token, DL = the cost as it is
; Out: DL = the cost now, DH = 1 if it is lower
; Destroys: AX, BX
token_try_senses:
        save    cx, si
        mov     si, [di + token.choice] ; SI = the best sense so far, BX = each in turn
        mov     cl, [di + token.count]
        xor     ch, ch
        lea     bx, [di + token.senses]
.sense: cmp     bx, si
        je      .next
        call    sense_is_lesser_verb
        jc      .next
        mov     [di + token.choice], bx
        call    parser_interpret
        cmp     al, dl
        jae     .next
        mov     dl, al
        mov     dh, 1
        mov     si, bx
        test    al, al
        jz      .done
.next:  add     bx, sense_size
        loop    .sense
.done:  mov     [di + token.choice], si
        restore cx, si
        ret

; A verb that needs an accent added must fit as it stands, where the likelier verb does not fit at all.
; In:  DI = token, BX = one of its senses, DL = the cost so far
; Out: CF set if that sense is not to be tried
; Destroys: AX
sense_is_lesser_verb:
        cmp     byte [bx + sense.kind], SENSE_VERB
        jne     .no
        cmp     byte [di + token.senses + sense.kind], SENSE_VERB
        jne     .no
        mov     al, [di + token.senses + sense.rank]
        cmp     al, [bx + sense.rank]
        jae     .no
        cmp     dl, COST_NO_USAGE
        jb      .done
        carry_if_not_zero byte [is_loosened]
.done:  ret
.no:    clc
        ret

; Read the command with each word in its chosen sense.
; Out: AL = fault_cost
; Destroys: AH
parser_interpret:
        save    bx, cx, dx, si, di, bp
        push    word [doing + deed.commander] ; clear the deed, but for its actor and commander
        mov     bx, [doing + deed.actor]
        call    deed_begin
        pop     word [doing + deed.commander]
        mov     byte [fault_cost], COST_NONE
        mov     di, tokens
        mov     bp, [clause_end]
        call    phrases_read
        jc      .stray
        cmp     byte [is_loosened], 0
        je      .usage
        call    phrases_loosen
.usage: call    usage_choose
        jc      .no_usage
        mov     ax, [verb_word]
        or      ax, [prefix_word]
        or      al, [typed_direction]
        test    ax, ax
        jnz     .action
        call    nouns_are_command
        jnc     .no_usage
.action:
        mov     ax, [usage_chosen + usage.action]
        mov     [doing + deed.action], ax
        mov     al, [usage_chosen + usage.direction]
        mov     [doing + deed.direction], al
        call    parts_resolve
        jc      .done
        mov     al, COST_MISSING
        cmp     byte [parts_missing], 0
        jne     .cost
        mov     al, COST_ABSENT_MEMBER
        cmp     word [absent_phrase], 0
        je      .done
.cost:  mov     [fault_cost], al
        jmp     .done
.stray: call    fault_stray
        jmp     .done
.no_usage:
        call    fault_no_usage
.done:  mov     al, [fault_cost]
        restore bx, cx, dx, si, di, bp
        ret
