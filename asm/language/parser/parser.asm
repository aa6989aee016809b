; Lets the sentence decide among its words' senses. It starts from the likeliest, and while the command does not make
; sense, changes whichever word's sense takes it further. What is left is a whole command, or the fault to report.

; How far from a whole command a reading is
COST_NONE       equ 0
COST_WHICH      equ 10
COST_ABSENT_MEMBER equ 20               ; the rest of its list is still carried out
COST_MISSING    equ 30
COST_NOT_HERE   equ 100
COST_NO_USAGE   equ 120
COST_NO_VERB    equ 130
COST_STRAY      equ 250                 ; less for each word before it

        section .vars
fault_cost:     resb 1
fault_message:  resw 1
fault_first:    resw 1                  ; the tokens to quote
fault_last:     resw 1
fault_phrase:   resw 1

        section .text

; Read the command that clause_find has found, for the deed's actor.
; Out: AL = fault_cost, and the deed and `things`, or the fault
; Destroys: AH
parser_decide:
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
        mov     si, [di + token.choice]
        mov     cl, [di + token.count]
        xor     ch, ch
        lea     bx, [di + token.senses]
.sense: cmp     bx, si
        je      .next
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

; Read the command with each word in its chosen sense.
; Out: AL = fault_cost
; Destroys: AH
parser_interpret:
        save    bx, cx, dx, si, di, bp
        push    word [doing + deed.commander]
        mov     bx, [doing + deed.actor]
        call    deed_begin
        pop     word [doing + deed.commander]
        mov     byte [fault_cost], COST_NONE
        mov     di, tokens
        mov     bp, [clause_end]
        call    phrases_read
        jc      .stray
        call    usage_choose
        jc      .no_usage
        mov     ax, [verb_word]
        or      ax, [prefix_word]
        or      al, [typed_direction]
        test    ax, ax
        jz      .no_usage
        mov     al, [usage_chosen + usage.action]
        mov     [doing + deed.action], al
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

; Note the fault that a word has no place in the command.
; In:  DI = its token
; Out: CF set
; Destroys: AX
fault_stray:
        mov     word [fault_message], MSG_STRAY_WORD
        mov     [fault_first], di
        mov     [fault_last], di
        cmp     di, [prefix_token]      ; of two prefixes, either may be the stray one
        jne     .cost
        mov     ax, MSG_NO_SUCH_USAGE
        call    fault_in_clause
.cost:  push    dx
        mov     ax, di
        sub     ax, tokens
        mov     dl, token_size
        div     dl
        pop     dx
        neg     al
        add     al, COST_STRAY
        mov     [fault_cost], al
        stc
        ret

; Note the fault that no usage fits the command, or that it has nouns and no verb.
; Out: CF set
; Destroys: AX
fault_no_usage:
        mov     ax, MSG_NO_SUCH_USAGE
        call    fault_in_clause
        mov     byte [fault_cost], COST_NO_USAGE
        cmp     word [verb_word], 0
        jne     .done
        cmp     word [phrases_end], phrases
        je      .done
        mov     byte [fault_cost], COST_NO_VERB
.done:  stc
        ret

; Note a fault that quotes the whole command.
; In:  AX = message
; Out: CF set
; Destroys: AX
fault_in_clause:
        mov     [fault_message], ax
        mov     word [fault_first], tokens
        mov     ax, [clause_end]
        sub     ax, token_size
        mov     [fault_last], ax
        mov     byte [fault_cost], COST_NOT_HERE
        stc
        ret

; Note a fault that quotes a phrase.
; In:  SI = phrase, AX = message
; Out: CF set
; Destroys: AX
fault_in_phrase:
        mov     [fault_message], ax
        mov     [fault_phrase], si
        mov     ax, [si + phrase.first]
        mov     [fault_first], ax
        mov     ax, [si + phrase.last]
        mov     [fault_last], ax
        mov     byte [fault_cost], COST_NOT_HERE
        stc
        ret

; Note the fault that a phrase fits several `candidates`.
; In:  SI = phrase
; Out: CF set
; Destroys: AX
fault_which:
        mov     ax, MSG_ASK_WHICH
        call    fault_in_phrase
        mov     byte [fault_cost], COST_WHICH
        ret

; Note the fault that a phrase names nothing in the reach that is `wanted`.
; In:  SI = phrase
; Out: CF set
; Destroys: AX
fault_not_here:
        mov     ax, MSG_NOT_KNOWN
        cmp     byte [wanted + preference.reach], REACH_NEARBY
        ja      fault_in_phrase
        push    bx
        mov     bx, [doing + deed.actor]
        call    sight_ceiling
        pop     bx
        call    sight_is_lit
        mov     ax, MSG_NOT_HERE
        jc      fault_in_phrase
        mov     ax, MSG_NOT_FOUND_IN_DARK
        jmp     fault_in_phrase

; Tell the actor of the fault that was noted, quoting his words.
fault_report:
        save    ax, cx, si, di
        mov     si, [fault_first]
        mov     di, [fault_last]
        call    tokens_text
        call    narrator_quote
        mov     ax, [fault_message]
        call    narrator_refuse
        restore ax, cx, si, di
        ret

; Report the first unknown word of the command, or that it is too long.
; Out: CF set if there was such a fault
clause_refuse_unreadable:
        save    ax, di
        mov     ax, MSG_TOO_MANY_WORDS
        mov     di, [clause_end]
        cmp     byte [tokens_overflow], 0
        je      .words
        cmp     byte [di + token.gap], GAP_END
        je      .refuse
.words: call    clause_find_unknown
        jnc     .done
        mov     ax, MSG_UNKNOWN_WORD
.refuse:
        mov     [fault_message], ax
        mov     [fault_first], di
        mov     [fault_last], di
        call    fault_report
        stc
.done:  restore ax, di
        ret

; Report each member of the command's list that names nothing here.
absentees_report:
        save    ax, bx, si
        mov     bx, PART_THING
        call    wanted_load
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .done
        test    byte [si + phrase.flags], PHRASE_ABSENT
        jz      .next
        call    fault_not_here
        call    fault_report
.next:  add     si, phrase_size
        jmp     .phrase
.done:  restore ax, bx, si
        ret
