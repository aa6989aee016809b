; How the parser uses a character's queue (world/queues.asm): it reads one command at a time off the front, and
; whatever has to be remembered for the next is written back as text.

        section .vars
queue_in_use:   resw 1                  ; whose command is being carried out, until his orders are replaced

        section .text

; Drop a character's orders, with his question and the walk that he is on.
; In:  BX = character
queue_clear:
        push    di
        call    character_record
        mov     word [di + character.goal], NOWHERE
        mov     word [di + character.commander], 0
        mov     byte [di + character.queue_length], 0
        mov     byte [di + character.question], QUESTION_NONE
        mov     byte [di + character.in_sentence], 0
        mov     byte [di + character.from_afar], 0
        mov     byte [di + character.verb_length], 0
        cmp     bx, [queue_in_use]
        jne     .done
        mov     word [queue_in_use], 0
.done:  pop     di
        ret

; In:  BX = character
; Out: CF set if he is on a walk, or has orders left that wait for no answer
orders_are_under_way:
        push    di
        call    character_record
        carry_if_not_zero word [di + character.goal]
        jc      .done
        carry_if_zero byte [di + character.question]
        jnc     .done
        carry_if_not_zero byte [di + character.queue_length]
.done:  pop     di
        ret

; Replace a character's orders.
; In:  BX = character, SI = sentence, CX = its length, at most MAX_INPUT_LINE
queue_set:
        call    queue_clear
        jmp     queue_write

; End the carrying out of the command that parser_read_command gave.
; Out: CF set if it is still at the front of its queue; clear if a rule has replaced those orders
queue_release:
        carry_if_not_zero word [queue_in_use]
        mov     word [queue_in_use], 0
        ret

; Take the command that was read off the queue, unless it is to be done again.
; In:  BX = character
queue_drop_command:
        save    ax, cx, si, di
        cmp     word [repeat_token], 0
        je      .again
        call    queue_count_down
        jc      .done
.again: mov     si, [clause_end]        ; SI = the token after the command
        cmp     byte [si + token.gap], GAP_END
        je      .advance
        call    queue_use_again
        jc      .done
        mov     si, [clause_end]
.advance:
        mov     al, [si + token.start]
        xor     ah, ah
        call    queue_advance
.done:  restore ax, cx, si, di
        ret

; Take a run of words out of the queue that is being read. The others keep their places.
; In:  BX = character, SI = the first token, DI = the last
; Destroys: AX, CX, SI
queue_blank_tokens:
        mov     al, [si + token.start]
        xor     ah, ah
        call    tokens_text
        jmp     queue_blank

; Keep the command's verb and prefix, as they were typed, for a later command that has none.
; In:  BX = character
queue_keep_verb:
        save    ax, cx, si, di
        call    character_record
        mov     byte [di + character.in_sentence], 1
        mov     byte [di + character.verb_length], 0
        mov     si, [verb_token]
        call    verb_keep_token
        mov     si, [prefix_token]
        call    verb_keep_token
        restore ax, cx, si, di
        ret

; Add a word and a space to the verb that is kept, if they fit.
; In:  SI = token or 0, DI = the character's record
; Destroys: AX, CX, SI
verb_keep_token:
        test    si, si
        jz      .done
        push    di
        mov     di, si
        call    tokens_text
        pop     di
        mov     al, [di + character.verb_length]
        xor     ah, ah
        add     ax, cx
        cmp     ax, MAX_VERB_TEXT
        jae     .done
        push    di
        inc     ax
        xchg    al, [di + character.verb_length]        ; AX = the old length, which is where the word goes
        add     di, ax
        add     di, character.verb
        push    ds
        pop     es
        rep movsb
        mov     byte [di], CHAR_SPACE
        pop     di
.done:  ret

; Put the last command's verb before a command that has none: "take the lamp, then the key".
; In:  BX = character
; Out: CF set if that was done
queue_borrow_verb:
        save    ax, cx, dx, si, di
        call    character_record
        mov     cl, [di + character.verb_length]
        xor     ch, ch
        carry_if_not_zero cx
        jnc     .done
        mov     byte [di + character.verb_length], 0    ; it is lent only once
        lea     si, [di + character.verb]
        call    draft_begin
        call    draft_add
        call    queue_text
        call    draft_add
        call    draft_to_queue
.done:  restore ax, cx, dx, si, di
        ret
