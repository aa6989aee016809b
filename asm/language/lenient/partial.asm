; A command that is not carried out as it stands: it is negated, or only a part of it fits.

        section .text

; Deal with a command of the actor's own that has no place for a word, or that no usage fits.
; In:  BX = the actor
; Out: AL = READ_…
; Destroys: AH, BX, CX, DX, SI, DI
read_in_part:
        cmp     byte [is_negated], 0
        jne     read_negated
        cmp     word [fault_message], MSG_NO_SUCH_USAGE
        jne     read_refuse
        cmp     byte [fault_cost], COST_NO_USAGE
        jne     read_refuse
        call    misfit_find
        jnc     read_refuse
        cmp     al, COST_MISSING
        je      .ask
        call    draft_begin
        call    draft_add_understood
        mov     si, draft
        mov     cx, [draft_length]
        dec     cx                      ; the last space
        call    narrator_quote
        mov     ax, MSG_UNDERSTOOD_SO_FAR
        call    narrator_refuse
        mov     ax, MSG_ASK_ABOUT_MISFIT
        call    left_out_tell
        jmp     read_no_further
.ask:   mov     ax, MSG_MISFIT
        call    left_out_tell
        mov     si, [left_out_first]
        mov     di, [left_out_last]
        jmp     read_ask_without

; Find the phrases without which the command would be understood. The last that will do is taken.
; Out: CF set if there are such, and AL = the cost without them, left_out_first, left_out_last
; Destroys: AH, CX, DX, SI, DI
misfit_find:
        mov     word [loose_prefix], KEEP_PREFIX
        mov     dl, COST_MISSING + 1
        mov     cx, [phrases_end]       ; CX = each phrase
.phrase:
        cmp     cx, phrases
        je      .none
        sub     cx, phrase_size
        mov     si, cx
        mov     al, [si + phrase.relation]
        mov     ah, NO_RELATION
        call    change_try
        jnc     .next
        cmp     word [left_out_first], 0
        je      .next
        mov     ax, [verb_token]
        cmp     ax, [left_out_first]
        jb      .found
        cmp     ax, [left_out_last]
        jb      .next                   ; they lie on both sides of the verb
.found: mov     al, [fault_cost]
        stc
        ret
.next:  call    loosening_give_up
        jmp     .phrase
.none:  clc
        ret

; Add the command's words to the draft, but for those that were left out and their article.
; Destroys: CX, SI, DI
draft_add_understood:
        mov     di, tokens
.token: mov     si, di
        cmp     byte [di + token.senses + sense.kind], SENSE_ARTICLE
        jne     .place
        add     si, token_size
.place: cmp     si, [left_out_first]
        jb      .add
        cmp     di, [left_out_last]
        jbe     .next
.add:   mov     si, di
        call    tokens_text
        call    draft_add_word
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        ret

; Say so if a command that has been loosened is understood only without some of its nouns. Where it is to be done or
; where from goes unsaid, if that is here.
left_out_show:
        cmp     word [left_out_first], 0
        je      .done
        cmp     byte [left_out_matters], 0
        je      .done
        push    ax
        mov     ax, MSG_LEFT_OUT
        call    left_out_tell
        pop     ax
.done:  ret

; In:  AX = a message that quotes the nouns that were left out
left_out_tell:
        save    cx, si, di
        mov     si, [left_out_first]
        mov     di, [left_out_last]
        call    tokens_text
        call    narrator_quote
        call    narrator_refuse
        restore cx, si, di
        ret

; An unknown word has been reported. If it is the only one, and stood where a part is now lacking, ask for that.
; In:  BX = the actor
; Out: AL = READ_NOTHING
; Destroys: AH, BX, CX, DX, SI, DI
read_without_unknown:
        cmp     word [fault_message], MSG_UNKNOWN_WORD
        jne     read_no_further
        call    clause_find_unknown
        call    token_pass_over
        mov     dx, di
        call    clause_find_unknown
        jc      read_no_further
        call    parser_decide
        cmp     al, COST_MISSING
        jne     read_no_further
        cmp     word [verb_word], 0
        je      read_no_further
        mov     si, dx
        mov     di, dx
        jmp     read_ask_without

; Take some words out of the command, and ask for the part that it lacks.
; In:  BX = the actor, SI = the first of their tokens, DI = the last
; Out: AL = READ_NOTHING
; Destroys: AH, BX, CX, SI, DI
read_ask_without:
        call    narrator_flush          ; they are being quoted
        call    queue_blank_tokens
        call    ask_missing
        mov     al, READ_NOTHING
        ret

; What is not to be done is not done. The sentence goes on, and may borrow the verb: "take not this but that".
; In:  BX = the actor
; Out: AL = READ_…
; Destroys: AH, CX, SI, DI
read_negated:
        call    queue_keep_verb
        call    queue_drop_command
        call    character_record
        mov     al, READ_ON
        cmp     byte [di + character.queue_length], 0
        jne     .done
        mov     ax, MSG_NOT_DONE
        call    narrator_refuse
        jmp     read_no_further
.done:  ret
