; Tells speech from a command. A sentence is read as a command first, so that a story's own sentences always work.
; It is speech if it is reported, if it is said to someone and is no order, or if it fails and has the look of talk:
;
;   sentence.asm    where it ends, and its marks
;   frames.asm      "say: …", "tell Panni that …"
;   cues.asm        the phrases that mark a greeting, a question or a statement
;   kinds.asm       which of those it is, or whether it is an order
;   asking.asm      whether a question asks for a deed
;   topics.asm      who is to hear it, and what it is about
;   awaited.asm     lone words while an answer is awaited
;   patterns.asm    the words that a rule looks for in it

        section .vars
speech_kind:    resb 1                  ; SPEECH_…, or 0 while nobody is speaking
speech_manner:  resb 1                  ; MANNER_… of its frame, or 0 if it has none
speech_marks:   resb 1                  ; HAS_…
speech_first:   resw 1                  ; its tokens: the first, and past the last
speech_end:     resw 1
speech_stop:    resw 1                  ; the place in the text at which the queue goes on
listener_token: resw 1                  ; or 0

        section .text
%include "generated/speech.inc"
%include "language/speech/sentence.asm"
%include "language/speech/cues.asm"
%include "language/speech/kinds.asm"
%include "language/speech/asking.asm"
%include "language/speech/frames.asm"
%include "language/speech/topics.asm"
%include "language/speech/awaited.asm"
%include "language/speech/patterns.asm"

        section .text

; Tell whether a sentence that calls nobody is speech. Nothing that the parser has found is changed.
; In:  AL = how far its first command is from whole: a COST_…
; Out: CF set if it is speech, and then the variables above
; Destroys: AH, BX, CX, DX, SI, DI
speech_find:
        push    ax
        call    speech_is_out_of_question
        jc      .no
        xor     ax, ax
        call    speech_begin
        call    frame_find
        jc      .framed
        mov     byte [speech_manner], 0
        call    speech_classify
        pop     ax
        push    ax
        cmp     al, COST_NO_USAGE
        jb      .unframed
        cmp     byte [speech_wins], 0
        jne     .unframed
        call    frame_find_open
        jc      .framed
        mov     byte [speech_manner], 0
        mov     word [speech_first], tokens
        pop     ax
        push    ax
.unframed:
        call    speech_beats_command
        jnc     .no
        call    listener_find_at_edge
        jmp     .yes
.framed:
        call    speech_classify_framed
.yes:   pop     ax
        stc
        ret
.no:    call    speech_forget
        pop     ax
        clc
        ret

; Spare the usual command the search: one that is whole, opens with an imperative or a direction, and reports nothing.
; In:  AL = its COST_…
; Out: CF set if it is such a one
; Destroys: AX, BX, DX, DI
speech_is_out_of_question:
        cmp     al, COST_NONE
        jne     .no
        cmp     byte [answer_is_awaited], 0
        jne     .no
        mov     ax, [doing + deed.action]
        call    action_manner
        test    ax, ax
        jnz     .no
        mov     di, tokens
        cmp     byte [di + token.start], 0
        jne     .no                     ; a quotation mark may stand before it
        cmp     byte [di + token.senses + sense.kind], SENSE_DIRECTION
        je      .known
        call    language_token_mood
        cmp     al, MOOD_ORDER
.known: carry_if e
        ret
.no:    clc
        ret

; Take the sentence that starts at some place in the text as the speech, for a start.
; In:  AX = that place
; Destroys: AX, DX, DI
speech_begin:
        mov     word [listener_token], 0
        mov     byte [speech_manner], 0
        call    tokens_read_to
        mov     [speech_first], di
        call    sentence_find_end
        jmp     speech_end_at

; In:  AX = the place in the text past the speech
; Destroys: AX, DX, DI
speech_end_at:
        mov     [speech_stop], ax
        call    tokens_read_to
        mov     [speech_end], di
        mov     dx, ax
        xor     ax, ax
        call    sentence_marks
        mov     [speech_marks], al
        ret

; Note that nobody is speaking. Keeps the flags.
speech_forget:
        mov     byte [speech_kind], 0
        ret

; In:  AL = the COST_… of its first command; the speech has been classified
; Out: CF set if it is rather speech
; Destroys: AX, BX, DI
speech_beats_command:
        mov     ah, [speech_lead]
        cmp     byte [speech_wins], 0
        jne     .yes
        cmp     byte [answer_is_awaited], 0
        je      .usual
        push    ax
        call    tokens_find_lone_word
        pop     ax
        jnc     .words
        cmp     al, COST_NONE
        jne     .yes
        jmp     token_could_be_noun
.words: cmp     al, COST_MISSING
        jb      .usual
        cmp     ah, MOOD_ORDER
        carry_if ne
        ret
.usual: cmp     al, COST_NO_USAGE
        jb      .fitting
        test    byte [speech_marks], HAS_QUESTION_MARK
        jnz     .yes
.fitting:
        cmp     ah, MOOD_ORDER
        je      .no
        cmp     ah, MOOD_STATEMENT
        je      .yes
        cmp     al, COST_NO_USAGE
        jae     .failed
        call    command_only_asks
        jnc     speech_asks_someone
        ret
.failed:
        call    speech_is_numeral
        jc      .yes
        cmp     ah, MOOD_CUE
        carry_if e
        ret
.yes:   stc
        ret
.no:    clc
        ret

; Out: CF set if the speech is a question with a name at its end: "where is the key, Panni?"
; Destroys: AX, BX, DI
speech_asks_someone:
        cmp     byte [speech_kind], FIRST_QUESTION_SPEECH
        jb      .no
        mov     di, [speech_end]
        sub     di, token_size
        cmp     byte [di + token.gap], GAP_COMMA
        je      token_is_name
.no:    clc
        ret

; Find a name that calls, at either end of the speech. It needs no comma before a cue, or after a greeting.
; Out: listener_token, if there is one
; Destroys: AX, BX, CX, DX, DI
listener_find_at_edge:
        mov     di, [speech_end]
        sub     di, token_size
        cmp     di, [speech_first]
        jbe     .done
        call    token_is_name
        jnc     .start
        cmp     byte [di + token.gap], GAP_COMMA
        je      .found
        sub     di, token_size          ; a title may follow the name
        call    token_is_name
        jc      .greeted
        add     di, token_size
.greeted:
        cmp     byte [di + token.gap], GAP_COMMA
        je      .found
        mov     al, [speech_kind]
        cbw
        carry_if_among ax, FIRST_SOCIAL_SPEECH, SPEECH_INTRODUCTION - FIRST_SOCIAL_SPEECH
        jc      .found
.start: mov     di, [speech_first]
        call    token_is_name
        jnc     .done
        cmp     byte [di + token_size + token.gap], GAP_COMMA
        je      .found
        add     di, token_size
        mov     dx, SPEECH_YES | SPEECH_THIS << 8
        call    cue_find
        jnc     .done
        sub     di, token_size
        cmp     al, SPEECH_INTRODUCTION
        je      .done
.found: mov     [listener_token], di
.done:  ret

; Classify what a frame reports. The speech itself may name the listener: "Panni, come here".
; Destroys: AX, BX, CX, DX, DI
speech_classify_framed:
        call    speech_classify
        cmp     word [listener_token], 0
        jne     .named
        call    listener_find_at_edge
        mov     di, [listener_token]
        test    di, di
        jz      .asked
        cmp     di, [speech_first]
        jne     .named
        add     word [speech_first], token_size
        call    speech_classify
.named: call    speech_take_as_order
        jc      .done
.asked: cmp     byte [speech_manner], MANNER_ASK
        jne     .done
        cmp     byte [speech_kind], SPEECH_STATEMENT
        jne     .done
        mov     byte [speech_kind], SPEECH_TELL
.done:  ret

; If the speech is an imperative, or comes to one, make that the order.
; Out: CF set if so; then speech_kind, speech_stop, order_start, order_end and order_rest
; Destroys: AX, DI
speech_take_as_order:
        mov     di, [speech_first]
        cmp     byte [speech_lead], MOOD_ORDER
        je      .order
        mov     di, [later_order]
        carry_if_not_zero di
        jnc     .done
.order: mov     byte [speech_kind], SPEECH_ORDER
        mov     al, [di + token.start]
        xor     ah, ah
        mov     [order_start], ax
        mov     di, [speech_end]
        call    token_gap_start
        mov     [order_end], ax
        mov     ax, [speech_stop]
        mov     [order_rest], ax
        stc
.done:  ret

; Tell whether what is said to those whom addressees_find has found is speech. If it is an order, that may start later.
; Out: CF set if it is speech, and then the variables above
; Destroys: AX, BX, CX, DX, SI, DI
speech_find_for_addressees:
        call    addressed_words_classify
        cmp     byte [speech_lead], MOOD_ORDER
        je      .order
        cmp     word [later_order], 0
        jne     .later
        cmp     byte [speech_lead], MOOD_NONE
        jne     .speech
        call    speech_is_numeral
        jc      .speech
        call    order_makes_sense
        jc      .order
        call    addressed_words_classify
.speech:
        stc
        ret
.later: mov     di, [later_order]
        mov     al, [di + token.start]
        mov     [order_start], al
.order: call    speech_forget
        clc
        ret

; Destroys: AX, BX, CX, DX, DI
addressed_words_classify:
        mov     ax, [order_start]
        call    speech_begin
        mov     ax, [order_rest]
        call    speech_end_at
        mov     ax, [order_end]
        call    tokens_read_to
        mov     [speech_end], di
        jmp     speech_classify

; Try the order as a command, and then read the sentence's tokens anew.
; Out: CF set if some usage fits it, or it is only nouns that neither ask nor answer anything
; Destroys: AX, BX, CX, SI, DI
order_makes_sense:
        mov     si, [sentence_text]
        mov     cx, [sentence_length]
        save    cx, si
        add     si, [order_start]
        mov     cx, [order_end]
        sub     cx, [order_start]
        mov     al, COST_UNKNOWN_WORD
        call    clause_find
        jc      .tried
        call    clause_decide
        cmp     al, COST_NO_USAGE
        jae     .tried
        push    ax
        call    command_only_asks
        pop     ax
        jnc     .tried
        mov     al, COST_NO_USAGE
.tried: restore cx, si
        call    clause_find
        call    addressees_find
        cmp     al, COST_NO_VERB
        je      .nouns
        cmp     al, COST_NO_USAGE
        ret
.nouns: mov     al, [speech_marks]
        and     al, HAS_QUESTION_MARK
        or      al, [answer_is_awaited]
        carry_if z
        ret

; Tell whether the line whose first command has been found opens as talk does, and so answers no question of the parser's.
; Out: CF set if so
; Destroys: AX, BX, CX, DX, SI, DI
speech_is_likely:
        mov     al, COST_UNKNOWN_WORD
        call    speech_find
        jmp     speech_forget

; A command may end in a remark that is no part of it: "take the key, you fool".
; Out: CF set if the command has a cue straight after a comma; then SI, DI = the first and the last token of the remark
; Destroys: AX, CX, DX, SI, DI
speech_find_aside:
        mov     si, tokens
.token: add     si, token_size
        cmp     si, [clause_end]
        jae     .done
        cmp     byte [si + token.gap], GAP_COMMA
        jne     .token
        mov     di, si
        mov     dx, SPEECH_STATEMENT | (FIRST_QUESTION_SPEECH - 1) << 8
        call    cue_find
        jnc     .token
        mov     di, [clause_end]
        sub     di, token_size
        stc
.done:  ret

; A yes, a no, thanks or an apology may only lead up to the speaker's own command: "fine, go north".
; Out: CF set if so, and AX = the place in the text at which that starts
; Destroys: AX, DI
speech_leads_to_command:
        mov     di, [later_order]
        test    di, di
        jz      .no
        cmp     byte [speech_manner], 0
        jne     .no
        mov     al, [speech_kind]
        cbw
        carry_if_among ax, SPEECH_YES, SPEECH_GREETING - SPEECH_YES
        mov     al, [di + token.start]
        mov     ah, 0
        ret
.no:    clc
        ret

; Let the rules have the words that were said, as the deed's typed text.
; Destroys: CX, SI, DI
speech_give_words:
        call    speech_words
        jmp     typed_set

; Out: SI, CX = the words that were said
; Destroys: DI
speech_words:
        xor     cx, cx
        mov     si, [speech_first]
        mov     di, [speech_end]
        sub     di, token_size
        cmp     si, di
        jbe     tokens_text
        ret

; Out: CF set if nothing was said but a number or an ordinal, as in answer to a menu
; Destroys: DI
speech_is_numeral:
        save    ax, cx, dx, si
        call    speech_words
        carry_if_not_zero cx
        jnc     .done
        call    text_is_numeral
        jc      .done
        call    speech_words
        call    text_read_choice
.done:  restore ax, cx, dx, si
        ret

; Make the deed of the speech: its thing is the first of `things`, and its target the first topic.
; Destroys: AX, BX, CX, DX, SI, DI
speech_make_deed:
        push    word [doing + deed.commander]
        mov     bx, [doing + deed.actor]
        call    deed_begin
        pop     word [doing + deed.commander]
        cmp     word [things + group.count], 0
        je      .topics
        mov     ax, [things + group.members]
        mov     [doing + deed.thing], ax
.topics:
        call    topics_find
        cmp     word [speech_topics + group.count], 0
        je      .done
        mov     ax, [speech_topics + group.members]
        mov     [doing + deed.target], ax
.done:  ret
