; A question may read as a command and still be none: "Is the dragon asleep?", but "Would you open the door?"

        section .text

; In:  AL = the COST_… of the command that has been read, which some usage fits; the speech has been classified
; Out: CF set if it only asks something
; Destroys: AX
command_only_asks:
        cmp     byte [speech_kind], FIRST_QUESTION_SPEECH
        jb      .no
        cmp     byte [speech_kind], SPEECH_TELL
        je      .no                     ; its cues are imperatives
        cmp     byte [is_polite_request], 0
        jne     .no
        cmp     word [prefix_word], FIRST_PARTICLE_WORD
        jae     .own
        cmp     byte [speech_lead], MOOD_CUE
        je      .yes
        cmp     byte [speech_requests], 0
        jne     .no
        cmp     al, COST_MISSING        ; a question is not answered with another
        je      .yes
        cmp     word [verb_word], 0
        je      .unmarked
        call    language_verb_requests
        cmc
        ret
.own:   test    byte [speech_marks], HAS_QUESTION_MARK
        jz      .unmarked
        cmp     al, COST_WHICH
        ja      .yes
        je      .no
        cmp     byte [speech_kind], SPEECH_WHERE
        je      .yes
        jmp     command_asks_of_absent
.unmarked:
        cmp     al, COST_NOT_HERE       ; the question is a usage's own, so it is talk only if that finds nothing
        jne     .no
        carry_if_zero word [verb_word]
        ret
.yes:   stc
        ret
.no:    clc
        ret

; Someone who hears the question may know more of a far thing than where it was last seen.
; Out: CF set if the command that has been read is about things, and the first is not at hand
; Destroys: AX
command_asks_of_absent:
        carry_if_not_zero word [things + group.count]
        jnc     .done
        save    bx, dx
        mov     bx, [things + group.members]
        mov     dx, [doing + deed.actor]
        call    sight_can_handle
        cmc
        restore bx, dx
.done:  ret
