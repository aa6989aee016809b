; Natives that read what is being said. tools/story/speech-natives.ts declares them and says what each does.

        section .text

; Out: AX = SPEECH_…, or 0
native_speech:
        mov     al, [speech_kind]
        cbw
        ret

; Out: CF set if a question is being asked
native_is_asking:
        cmp     byte [speech_kind], FIRST_QUESTION_SPEECH
        cmc
        ret

; Out: AX = action, or 0
native_speech_action:
        call    native_speech
        test    ax, ax
        jz      .done
        mov     ax, [speech_action]
.done:  ret

; Out: AX = MANNER_…, or 0
native_speech_manner:
        call    native_speech
        test    ax, ax
        jz      .done
        mov     al, [speech_manner]
.done:  ret

; In:  DI = the last, 0 at first
; Out: AX = the next topic, or 0
; Destroys: CX, SI
native_speech_topics:
        cmp     byte [speech_kind], 0
        je      .none
        mov     si, speech_topics + group.members
        mov     cx, [speech_topics + group.count]
        jcxz    .none
        test    di, di
        jz      .take
.pass:  lodsw
        cmp     ax, di
        loopne  .pass
        jcxz    .none
.take:  lodsw
        ret
.none:  xor     ax, ax
        ret

; In:  BX = room or thing
; Out: CF set if what is being said names it
; Destroys: AX, CX, SI
native_mentioned:
        carry_if_not_zero byte [speech_kind]
        jc      speech_mentions
        ret

; In:  BX = text
; Out: CF set if what is being said fits that pattern
; Destroys: AX, BX, CX, DX, SI, DI
native_speech_has:
        carry_if_not_zero byte [speech_kind]
        jnc     .done
        mov     ax, bx
        call    text_unpack
        carry_if_not_zero cx
        jc      speech_fits_pattern
.done:  ret

; In:  BX = character, DX = SPEECH_…
; Out: AX = text, or 0
; Destroys: CX, DX, SI
native_remark_of:
        call    rules_of
        add     dx, SPEECH_EVENT
        mov     ax, dx
        call    rules_find
        mov     ax, cx
        jc      .done
        xor     ax, ax
.done:  ret

; In:  BX = listener or 0, DX = topic or 0
; Out: CF set if a rule has answered
; Destroys: all
native_announce_speech:
        push    bx
        call    require_actor
        pop     bx
        mov     si, deed_hear
        jmp     nest_untyped

; Run the listener's rules for speech, then the room's, then the general ones. A statement's topic then goes to the
; room's rules for a noun alone, as the answer that it may be wrapped round.
; In:  BX = listener or 0, DX = topic or 0
; Out: CF set if one has answered
; Destroys: AX, BX, CX, DX, SI
deed_hear:
        mov     [doing + deed.thing], bx
        mov     [doing + deed.target], dx
        mov     ax, EVENT_HEAR
        mov     dx, ax
        call    phase_run_subject
        jnz     .done
        mov     bx, [doing + deed.actor]
        call    object_room
        mov     bx, ax
        mov     ax, EVENT_HEAR
        call    event_run
        jnz     .done
        mov     ax, [doing + deed.target]
        test    ax, ax
        jz      .done
        cmp     byte [speech_kind], SPEECH_STATEMENT
        jne     .unanswered
        mov     [doing + deed.thing], ax
        mov     ax, EVENT_UTTER
        call    event_run
.done:  carry_if nz
        ret
.unanswered:
        clc
        ret

; Ask the rules of a character's room whether the story awaits an answer from him, and let the parser know.
; In:  BX = character, the deed's actor
; Out: CF set if it does
answer_check_awaited:
        save    ax, bx, cx
        call    object_room
        mov     bx, ax
        carry_if_not_zero bx
        jnc     .known
        mov     ax, EVENT_AWAIT
        call    event_run
        cmp     cx, SCRIPT_TRUE
        carry_if e
.known: call    answer_await
        carry_if_not_zero byte [answer_is_awaited]
        restore ax, bx, cx
        ret
