; What is wrong with a reading of a command. A fault is only noted at first, with its cost, since another reading may
; do better; the one that is left in the end is reported.

; How far from a whole command a reading is
COST_NONE       equ 0
COST_WHICH      equ 10                  ; a phrase fits several things
COST_ABSENT_MEMBER equ 20               ; the rest of its list is still carried out
COST_MISSING    equ 30                  ; a part is still to be asked for
COST_NOT_HERE   equ 100
COST_NO_USAGE   equ 120
COST_NO_VERB    equ 130
COST_IDLE_VERB  equ 135                 ; the story only prints it
COST_STRAY      equ 250                 ; a word has no place; less for each word before it
COST_UNKNOWN_WORD equ 255

        section .vars
fault_cost:     resb 1
fault_message:  resw 1
fault_first:    resw 1                  ; the tokens to quote
fault_last:     resw 1
fault_phrase:   resw 1

        section .text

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
        div     dl                      ; AL = how many words are before it
        pop     dx
        mov     byte [fault_cost], COST_STRAY
        sub     [fault_cost], al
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
        jne     fault_if_verb_is_idle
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
        mov     ax, MSG_NOTHING_MEANT
        cmp     byte [si + phrase.has_flag], 0
        jne     fault_in_phrase
        mov     ax, MSG_NOT_KNOWN
        cmp     byte [wanted + preference.reach], REACH_NEARBY
        ja      fault_in_phrase
        push    bx
        mov     bx, [doing + deed.actor]
        call    sight_ceiling
        pop     bx
        call    sight_is_lit
        mov     ax, MSG_NOT_FOUND_IN_DARK
        jnc     fault_in_phrase
        mov     ax, MSG_NOT_HERE
        call    mention_explain_absence
        jmp     fault_in_phrase

; Tell the actor of the fault that was noted, quoting his words.
fault_report:
        save    ax, cx, si, di
        mov     si, [fault_first]
        mov     di, [fault_last]
        call    tokens_text
        call    narrator_quote
        call    oops_keep
        mov     ax, [fault_message]
        call    absence_explain
        call    narrator_refuse
        call    command_telling_end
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
        je      .refuse                 ; the command runs on past the last token that fits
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
