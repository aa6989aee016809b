; The parser's way in. It reads the first command of a character's queue:
;
;   tokens.asm, senses.asm, slips.asm   the text becomes words, each with all that it may be
;   clause.asm, orders.asm              where the command ends, and whether it is for someone else
;   decide.asm                          tries the words' senses until the next three steps make a whole command
;     phrases.asm                       the words become a verb and noun phrases
;     usage.asm                         those choose an action, and each phrase gets its part in it
;     resolve.asm                       each phrase becomes things (candidates, scores, everything, pronouns)
;   speech/speech.asm                   whether it is rather something that he says
;   questions.asm, faults.asm           what is still lacking is asked for, or reported

; What parser_read_command comes to
READ_DEED       equ 0                   ; the deed and `things` are ready, and queue_release is to be called after it
READ_ORDER      equ 1                   ; he has given others an order
READ_NOUNS      equ 2                   ; it has no verb; the deed's thing is what it names, which the story may hear
READ_ON         equ 3                   ; the queue has changed, and is to be read again
READ_NOTHING    equ 4                   ; it was refused or asked about, or there was nothing to do
READ_SPEECH     equ 5                   ; the deed is ready as for READ_DEED, with the listener and the topic as its parts

        section .text

; Read a command, and tell the player whatever is wrong with it.
; In:  BX = the deed's actor, SI = his queue, CX = how much of it may be read
; Out: AL = READ_…
; Destroys: AH, CX, DX, SI, DI
parser_read_command:
        push    bx
        call    clause_find
        jc      .no_words
        call    language_reword
        mov     al, READ_ON
        jc      .done
        call    addressees_find
        jc      .order
        call    read_own_command
        jmp     .done
.no_words:
        call    read_marks
        jmp     .done
.order: call    read_order
.done:  pop     bx
        ret

; Read a command that the actor is to carry out himself.
; In:  BX = the actor
; Out: AL = READ_…
; Destroys: AH, BX, CX, DX, SI, DI
read_own_command:
        push    bx
        call    value_take
        pop     bx
        jc      read_no_further
        call    clause_decide
        cmp     byte [value_kind], VALUE_NONE
        jne     .report
        push    ax
        push    bx
        call    speech_find
        pop     bx
        pop     ax
        jc      read_speech
        cmp     al, COST_NO_USAGE
        jb      .report
        push    ax
        call    speech_find_aside
        pop     ax
        jnc     .report
        call    queue_blank_tokens
.read_on:
        mov     al, READ_ON
        ret
.report:
        call    clause_mend
        debug_call debug_show_unknown
        call    clause_refuse_unreadable
        jc      read_unknown
        mov     ah, [addressed]
        or      ah, [bare_stands_in]
        or      ah, [has_exceptions]
        or      ah, al
        jz      .own
        call    queue_call_others
        jc      .read_on
.own:   debug_call debug_show_decision
        cmp     al, COST_NO_VERB
        je      read_nouns
        call    slips_show
        cmp     byte [is_loosened], 0
        je      .judge
        call    left_out_show
.judge: cmp     al, COST_NONE
        je      .deed
        cmp     al, COST_ABSENT_MEMBER
        je      .deed                   ; the rest of its list is still carried out
        cmp     al, COST_WHICH
        je      .which
        cmp     al, COST_MISSING
        jne     read_in_part
        call    phrases_note_names
        call    ask_missing
        call    command_telling_end
        jmp     .asked
.which: call    ask_which
.asked: mov     al, READ_NOTHING
        ret
.deed:  call    absentees_report
        call    nouns_remember
        call    queue_keep_verb
        mov     [queue_in_use], bx
        mov     al, READ_DEED
        ret

; Read a command again that is no speech, if it is a saying, or has words whose senses can be guessed.
; In:  AL = its COST_…
; Out: AL = that now
; Destroys: AH, CX, DX, SI, DI
clause_mend:
        push    bx
        call    clause_reword_saying
        jnc     .unknown
        call    clause_decide
.unknown:
        cmp     al, COST_UNKNOWN_WORD
        jne     .done
        call    language_guess_words
        mov     al, COST_UNKNOWN_WORD
        jnc     .done
        call    clause_decide
.done:  pop     bx
        ret

; End a command whose unknown word has been reported. It waits only if there is something to ask about that word.
; Out: AL = READ_NOTHING
; Destroys: AH, BX, CX, DX, SI, DI
read_unknown:
        call    doubt_ask
        mov     bx, [doing + deed.actor]
        jnc     read_without_unknown
        mov     al, READ_NOTHING
        ret

; Out: AL = how far the command that was found is from whole: a COST_…
; Destroys: AH, DI
clause_decide:
        call    clause_find_unknown
        jnc     parser_decide
        mov     al, COST_UNKNOWN_WORD
        ret

; Read the speech that speech_find has found.
; In:  BX = the actor
; Out: AL = READ_…
; Destroys: AH, BX, CX, DX, SI, DI
read_speech:
        call    speech_leads_to_command
        jc      .command
        mov     word [things + group.count], 0
        cmp     word [listener_token], 0
        je      read_speech_deed
        call    listeners_resolve
        jc      .nobody
        cmp     byte [speech_kind], SPEECH_ORDER
        jne     read_speech_deed
        cmp     word [things + group.count], 1
        jbe     read_speech_deed
        call    speech_forget
        jmp     read_order_given
.nobody:
        call    speech_forget
        jmp     read_refuse
.command:
        call    speech_forget
        call    queue_advance
        mov     al, READ_ON
        ret

; In:  `things` = the listeners
; Out: AL = READ_SPEECH
; Destroys: AH, BX, CX, DX, SI, DI
read_speech_deed:
        call    speech_give_words
        call    speech_make_deed
        debug_call debug_show_speech
        mov     bx, [doing + deed.actor]
        mov     [queue_in_use], bx
        mov     word [things + group.count], 0
        call    nouns_remember
        mov     al, READ_SPEECH
        ret

; Report the fault that was noted, and drop the actor's orders.
; Out: AL = READ_NOTHING
; Destroys: BX
read_refuse:
        call    fault_report
        jmp     read_no_further

; Drop the actor's orders.
; Out: AL = READ_NOTHING
; Destroys: BX
read_no_further:
        mov     bx, [doing + deed.actor]
        call    queue_clear
        mov     al, READ_NOTHING
        ret

; Pass over marks with no word among them. Only a sentence that had nothing else is remarked on.
; In:  BX = the actor, CX = their length
; Out: AL = READ_…
; Destroys: AH, DI
read_marks:
        mov     ax, cx
        call    queue_advance
        call    character_record
        cmp     byte [di + character.queue_length], 0
        jne     .more
        cmp     byte [di + character.in_sentence], 0
        jne     read_no_further
        mov     ax, MSG_NO_WORDS
        call    narrator_say
        jmp     read_no_further
.more:  mov     al, READ_ON
        ret

; Read what is said to those whom addressees_find has found, and hand it to them if it is an order. Calling only himself is no order.
; Out: AL = READ_…
; Destroys: AH, BX, CX, DX, SI, DI
read_order:
        call    speech_find_for_addressees
        jc      .speech
        call    addressees_resolve
        debug_call debug_show_order
        jc      read_refuse
        jmp     read_order_given
.speech:
        call    addressees_resolve
        jc      .nobody
        call    things_drop_actor
        jmp     read_speech_deed
.nobody:
        call    speech_forget
        jmp     read_refuse

; In:  `things` = those who get the order
; Out: AL = READ_…
; Destroys: AH, BX, CX, DX, SI, DI
read_order_given:
        call    order_give
        mov     bx, [doing + deed.actor]
        call    character_record
        mov     byte [di + character.in_sentence], 1
        call    order_tell
        mov     al, READ_ORDER
        jc      .done
        mov     al, READ_NOTHING
.done:  ret

; Nouns with no verb borrow the last command's. Failing that the story may hear them, if they name anything anywhere.
; In:  BX = the actor
; Out: AL = READ_…
; Destroys: AH, BX, CX, SI, DI
read_nouns:
        call    queue_borrow_verb
        mov     al, READ_ON
        jc      .done
        call    slips_show
        mov     ax, [phrases + phrase.noun]
        or      ax, [phrases + phrase.adjectives]
        jz      .pronoun
        mov     al, REACH_ANY
        call    nouns_find
        jcxz    .absent
        mov     al, READ_NOUNS
.done:  ret
.pronoun:
        call    ask_verb
        mov     al, READ_NOTHING
        ret
.absent:
        jmp     nouns_refuse

; After READ_NOUNS, if the story has not heard them: ask what is to be done with the thing, if it is at hand.
; Destroys: AX, BX, CX, SI, DI
parser_ask_about_nouns:
        mov     al, REACH_NEAR
        call    nouns_find
        test    cx, cx
        jz      nouns_refuse
        cmp     cx, 1
        je      ask_verb
        mov     word [doing + deed.thing], 0    ; several fit, so the question names none
        jmp     ask_verb

; In:  AL = REACH_…
; Out: CX = how many things the first phrase can name, the deed's thing = the first of them
; Destroys: AX, SI
nouns_find:
        call    wanted_anything
        mov     si, phrases
        call    candidates_find
        mov     ax, [candidates + group.members]
        mov     [doing + deed.thing], ax
        ret

; Say that the first phrase names nothing here, and drop the actor's orders.
; Out: AL = READ_NOTHING
; Destroys: AH, BX, SI
nouns_refuse:
        mov     al, REACH_NEAR
        call    wanted_anything
        mov     si, phrases
        call    fault_not_here
        jmp     read_refuse
