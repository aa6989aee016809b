; The words that say which or how many ("the second", "the other", "something"), how often, and "not".

        section .text

; Add to the open phrase. A word routine: see word_routines.
read_ordinal:
        call    phrase_start_next
        mov     al, [bx + sense.form]
        jnc     take_ordinal
        ret

; "The others" are one's companions where people or places are wanted. A word routine: see word_routines.
read_other:
        call    phrase_start_next
        jc      .done
        test    byte [bx + sense.form], OTHER_IS_PLURAL
        jz      take_other
        or      byte [si + phrase.flags], PHRASE_PLURAL
        test    byte [bx + sense.form], OTHER_MAY_BE_PEOPLE
        jz      take_other
        cmp     byte [open_relation], RELATION_BARE
        jne     .people
        cmp     word [verb_token], 0
        je      .people
        push    si
        mov     si, usage_wants_people
        call    command_has_usage
        pop     si
        jnc     take_other
.people:
        call    phrase_extend
        or      byte [si + phrase.flags], PHRASE_OTHER
        mov     byte [si + phrase.pronoun], SENSE_EVERYONE
        mov     al, [open_relation]
        jmp     phrase_close
.done:  ret

; Its thing is likelier somebody than something, or need not be at hand. A test for verb_has_usage.
usage_wants_people:
        push    bx
        word_index bx, [es:bx + usage.action]
        mov     bx, [es:ACTION_PREFERENCES + bx - 2]    ; what it wants of its thing; actions count from 1
        cmp     byte [es:bx + preference.prefer], PREFER_LIVING
        je      .known
        cmp     byte [es:bx + preference.reach], REACH_KNOWN
.known: carry_if e
        pop     bx
        ret

; Its value is the flag that the thing must have. A word routine: see word_routines.
read_something:
        call    phrase_start_next
        mov     al, [bx + sense.form]
        jnc     take_something
        ret

; "Three times" has a value; "again" only colours the command. A word routine: see word_routines.
read_again:
        cmp     byte [bx + sense.form], 0
        je      .done
        mov     [repeat_token], di
.done:  clc
        ret

; After a noun it leaves the next ones out: "the key, not the lamp". Otherwise it stands for the verb's particle, so
; that only such a usage as follow+not fits. A word routine: see word_routines.
read_negation:
        call    phrase_finish
        jc      .done
        cmp     si, phrases
        jne     read_except
        mov     byte [is_negated], 1
.done:  ret
