; „@parse”: shows each word of a command in the sense that was chosen for it, then the action or why there is none.

        section .vars
debug_shows_parse: resb 1

        section .text

; „@parse”: switch the showing on or off.
; Destroys: AX
debug_command_parse:
        mov     ax, DEBUG_PARSE_OFF
        xor     byte [debug_shows_parse], 1
        jz      debug_note
        mov     ax, DEBUG_PARSE_ON
        jmp     debug_note

; Show the command if it has an unknown word. Keeps the flags.
debug_show_unknown:
        pushf
        push    di
        call    clause_find_unknown
        jnc     .done
        mov     di, debug_write_unknown
        call    debug_show
.done:  pop     di
        popf
        ret

; Show an order to others. Keeps the flags.
; In:  CF set if those called were not found
debug_show_order:
        push    di
        mov     di, debug_write_order
        jnc     .show
        mov     di, debug_write_nobody
.show:  call    debug_show
        pop     di
        ret

; Show speech, once its deed is made.
debug_show_speech:
        push    di
        mov     di, debug_write_speech
        call    debug_show
        pop     di
        ret

; Destroys: AX, BX, DX, SI
debug_write_speech:
        debug_text DEBUG_SPEECH
        mov     ax, DEBUG_SPEECH_KINDS
        mov     dl, [speech_kind]
        call    debug_write_entry
        mov     bx, [doing + deed.thing]
        test    bx, bx
        jz      .topics
        debug_text DEBUG_LISTENER
        call    debug_write_key
.topics:
        mov     ax, [speech_action]
        test    ax, ax
        jz      .nouns
        debug_text DEBUG_SPEECH_VERB
        call    debug_write_action
.nouns: cmp     word [speech_topics + group.count], 0
        je      .done
        debug_text DEBUG_TOPICS
        mov     si, speech_topics
        call    debug_write_keys
.done:  ret

; Show what parser_decide has made of the command. Keeps the flags.
debug_show_decision:
        push    di
        mov     di, debug_write_decision
        call    debug_show
        pop     di
        ret

; Write the words, then the actor and the outcome. Keeps the flags.
; In:  DI = routine that writes the outcome, and may destroy AX, BX, CX, DX, SI and DI
debug_show:
        pushf
        cmp     byte [debug_shows_parse], 0
        je      .done
        save    ax, bx, cx, dx, si, di
        push    di
        call    debug_write_words
        pop     di
        call    debug_open
        mov     ax, [doing + deed.actor]
        add     ax, DEBUG_KEYS
        call    debug_write
        debug_text DEBUG_COLON
        call    di
        call    debug_close
        restore ax, bx, cx, dx, si, di
.done:  popf
        ret

; Write a note of the command's words, each with its reading.
; Destroys: AX, BX, CX, DX, SI, DI
debug_write_words:
        call    debug_open
        mov     di, tokens
.token: mov     si, di
        call    tokens_text
        call    output_text
        debug_text DEBUG_COLON
        call    debug_write_reading
        add     di, token_size
        cmp     di, [clause_end]
        jae     debug_close
        debug_text DEBUG_BETWEEN
        jmp     .token

; In:  DI = token
; Destroys: AX, BX, DX
debug_write_reading:
        mov     ax, DEBUG_UNKNOWN
        cmp     byte [di + token.count], 0
        je      debug_write
        mov     bx, [di + token.choice]
        mov     dl, [bx + sense.kind]
        mov     ax, DEBUG_SENSES
        call    debug_write_entry
        call    debug_write_sense
        mov     ax, DEBUG_CORRECTED
        cmp     byte [di + token.corrected], 0
        jne     debug_write
        ret

; Write what there is to a sense beyond its kind.
; In:  BX = sense, DL = its kind
; Destroys: AX, DX
debug_write_sense:
        mov     dh, dl
        mov     dl, [bx + sense.form]
        cmp     dh, SENSE_NOUN
        je      debug_write_noun
        cmp     dh, SENSE_ADJECTIVE
        je      debug_write_noun
        cmp     dh, SENSE_VERB
        je      debug_write_verb
        cmp     dh, SENSE_NUMBER
        je      debug_write_number
        mov     ax, DEBUG_DIRECTIONS
        cmp     dh, SENSE_DIRECTION
        je      debug_write_entry
        mov     ax, DEBUG_RELATIONS
        cmp     dh, RELATING_SENSE
        je      debug_write_entry
        cmp     dh, SENSE_LIVING
        jae     debug_write_entry
        ret

; In:  BX = sense
; Destroys: AX, DX
debug_write_noun:
        debug_text DEBUG_SPACE
        mov     ax, [bx + sense.word]
        mov     dx, PLAIN_FORM
        call    output_word
        call    language_typed_form
        mov     al, dl
        xor     ah, ah
        push    ax
        mov     dl, dh                  ; the high byte's tag stands before the low one's
        mov     ax, DEBUG_POSSESSORS
        call    debug_write_entry
        pop     ax
        add     ax, DEBUG_NOUN_FORMS
        jmp     debug_write

; In:  BX = sense
; Destroys: AX, DX
debug_write_verb:
        debug_text DEBUG_SPACE
        mov     dx, VERB_LEMMA_FORM
        mov     ax, [bx + sense.prefix]
        test    ax, ax
        jz      .verb
        call    output_word
        debug_text DEBUG_PLUS
.verb:  mov     ax, [bx + sense.word]
        call    output_word
        call    language_typed_form
        save    cx, di
        mov     ax, dx
        mov     es, [debug_segment]
        mov     di, 2 * DEBUG_VERB_FORM_VALUES
        mov     cx, DEBUG_VERB_FORM_COUNT
        repne scasw
        mov     dx, DEBUG_VERB_FORM_COUNT - 1
        sub     dx, cx                  ; DL = the form's place in the list
        restore cx, di
        mov     ax, DEBUG_VERB_FORMS
        jmp     debug_write_entry

; In:  BX = sense
; Destroys: AX
debug_write_number:
        push    di
        debug_text DEBUG_SPACE
        mov     ax, [bx + sense.form]
        mov     di, output_buffer
        call    number_digits
        call    output_piece
        pop     di
        ret

; A word is not known. An outcome: see debug_show.
debug_write_unknown:
        mov     ax, DEBUG_HAS_UNKNOWN
        jmp     debug_write

; Nobody hears the order. An outcome: see debug_show.
debug_write_nobody:
        mov     ax, DEBUG_NOBODY_HEARS
        jmp     debug_write

; Who gets the order. An outcome: see debug_show.
debug_write_order:
        debug_text DEBUG_ORDER
        mov     si, things
        jmp     debug_write_keys

; The action and its parts, or the fault that `fault_cost` stands for. An outcome: see debug_show.
debug_write_decision:
        mov     cl, [fault_cost]
        cmp     cl, COST_NO_USAGE
        je      debug_write_usages
        mov     ax, DEBUG_NO_VERB
        cmp     cl, COST_NO_VERB
        je      debug_write
        mov     ax, DEBUG_STRAY
        ja      debug_write_fault
        mov     ax, [doing + deed.action]
        call    debug_write_action
        mov     ax, DEBUG_UNRESOLVED
        cmp     cl, COST_NOT_HERE
        je      debug_write_fault
        cmp     cl, COST_WHICH
        je      .which
        call    debug_write_parts
        cmp     cl, COST_MISSING
        je      debug_write_missing
        mov     ax, DEBUG_ABSENT_MEMBER
        cmp     cl, COST_ABSENT_MEMBER
        je      debug_write
        ret
.which: debug_text DEBUG_SEVERAL_FIT
        mov     si, candidates
        jmp     debug_write_keys

; Write a reason, and the words that it is about.
; In:  AX = DEBUG_…
; Destroys: CX, SI, DI
debug_write_fault:
        call    debug_write
        mov     si, [fault_first]
        mov     di, [fault_last]
        call    tokens_text
        jmp     output_text

; Write the deed's things, target, tool and direction, as far as it has them.
; Destroys: AX, BX, DX, SI
debug_write_parts:
        mov     si, things
        cmp     word [si + group.count], 0
        je      .target
        debug_text DEBUG_THING
        call    debug_write_keys
.target:
        mov     bx, [doing + deed.target]
        mov     ax, DEBUG_TARGET
        call    debug_write_part
        mov     bx, [doing + deed.tool]
        mov     ax, DEBUG_TOOL
        call    debug_write_part
        mov     dl, [doing + deed.direction]
        test    dl, dl
        jz      .done
        debug_text DEBUG_DIRECTION
        mov     ax, DEBUG_DIRECTIONS
        jmp     debug_write_entry
.done:  ret

; In:  AX = a part's DEBUG_…, BX = its thing, or 0 for none
debug_write_part:
        test    bx, bx
        jz      .done
        call    debug_write
        call    debug_write_key
.done:  ret

; Name each of `parts_missing`.
; Destroys: AX, DX
debug_write_missing:
        debug_text DEBUG_LACKS
        mov     dh, [parts_missing]
        xor     dl, dl
        mov     ax, DEBUG_NEEDS
.need:  shr     dh, 1
        jnc     .next
        call    debug_write_entry
.next:  inc     dl
        test    dh, dh
        jnz     .need
        ret

; Name the actions that the verb and its prefix can mean, since their usages are what the words did not fit.
; Destroys: AX, DX, SI
debug_write_usages:
        mov     ax, [verb_word]
        call    word_meaning
        mov     si, ax
        xor     dx, dx                  ; DX = the action last named
.usage: mov     es, [meanings_segment]
        mov     ax, [es:si + pair.usage]
        test    ax, ax
        jz      .end
        push    bx
        mov     bx, [es:si + pair.prefix]
        add     si, pair_size
        cmp     bx, [prefix_word]
        mov     bx, ax
        mov     ax, [es:bx + usage.action]
        pop     bx
        jne     .usage
        cmp     ax, dx
        je      .usage
        xchg    ax, dx
        test    ax, ax
        jnz     .name
        debug_text DEBUG_NO_USAGE_FITS
.name:  mov     ax, dx
        call    debug_write_action
        jmp     .usage
.end:   mov     ax, DEBUG_NO_SUCH_PAIR
        test    dx, dx
        jz      debug_write
        ret

; Write a space and an action's key.
; In:  AX = action
; Destroys: AX
debug_write_action:
        add     ax, DEBUG_ACTIONS
        debug_text DEBUG_SPACE
        jmp     debug_write
