; Goes through the words that may be speech, for their kind and for whether they are an order after all.

; What a word says of its sentence. The first word that says anything gives the sentence's lead.
MOOD_NONE       equ 0
MOOD_ORDER      equ 1                   ; an imperative
MOOD_OWN_DEED   equ 2                   ; "I take": a command from the player, but a statement when it is said to someone
MOOD_STATEMENT  equ 3                   ; a verb that no command has, such as one in the past
MOOD_CUE        equ 4

LONGEST_GREETING equ 3                  ; in words; a longer one with a question mark goes on to ask something

        section .vars
speech_lead:    resb 1                  ; MOOD_…
speech_wins:    resb 1                  ; it has a cue that makes speech even of a whole command
speech_requests: resb 1                 ; it has a cue such as "could you"
later_order:    resw 1                  ; the token at which an order starts after some other words, or 0
segment_start:  resw 1                  ; the token after the last mark, until a word after it has had a mood

        section .text

; In:  speech_first, speech_end, speech_marks
; Out: speech_kind, speech_lead, speech_wins, speech_requests, later_order
; Destroys: AX, BX, CX, DX, DI
speech_classify:
        mov     byte [speech_kind], SPEECH_STATEMENT
        xor     ax, ax
        mov     [speech_lead], al
        mov     [speech_wins], al
        mov     [speech_requests], al
        mov     [later_order], ax
        mov     di, [speech_first]
        jmp     .test
.token: cmp     byte [di + token.gap], GAP_NONE
        je      .word
        mov     [segment_start], di
.word:  call    speech_note_cue
        jc      .test
        call    speech_note_mood
        add     di, token_size
        cmp     byte [speech_lead], MOOD_ORDER
        je      .done                   ; no later word changes that
.test:  cmp     di, [speech_end]
        jb      .token
        test    byte [speech_marks], HAS_QUESTION_MARK
        jz      .done
        cmp     byte [speech_kind], SPEECH_STATEMENT
        je      .asks
        cmp     byte [speech_kind], SPEECH_GREETING
        jne     .done
        sub     di, [speech_first]
        cmp     di, LONGEST_GREETING * token_size
        jbe     .done
.asks:  mov     byte [speech_kind], SPEECH_QUESTION
.done:  ret

; In:  DI = token
; Out: CF set if a cue starts there, and DI = the token after the cue
; Destroys: AX, BX, CX, DX
speech_note_cue:
        mov     al, SPEECH_THAT
        call    token_has_cue
        jnc     .find
        cmp     di, [speech_first]
        je      .find
        mov     [segment_start], di     ; "that" opens a clause as a comma does
        clc
        ret
.find:  mov     dx, SPEECH_STATEMENT | LAST_KIND_CUE << 8
        call    cue_find
        jnc     .done
        cmp     al, SPEECH_NEUTRAL
        je      .request
        cmp     al, SPEECH_TELL
        jne     .note
        call    speech_names_listener   ; "tell Panni about it" is for someone else to hear
        cmc
        jnc     .done
.note:  call    speech_note_kind
        test    ah, CUE_WINNING
        jz      .lead
        cmp     byte [speech_lead], MOOD_OWN_DEED
        je      .lead
        mov     byte [speech_wins], 1
.lead:  mov     al, MOOD_CUE
        call    speech_note_lead
        jmp     .pass
.request:
        mov     byte [speech_requests], 1
.pass:  mov     ax, cx
        call    tokens_read_to
        stc
.done:  ret

; Keep a cue's kind if it says more than the kind so far: a question more than a greeting, and that more than a
; statement. Of two questions, one for yes or no and one that only asks to be told give way, and a question word gives
; way to the kinds after SPEECH_TELL, which are whole questions.
; In:  AL = SPEECH_…
; Destroys: BL
speech_note_kind:
        mov     bl, [speech_kind]
        cmp     al, FIRST_SOCIAL_SPEECH
        jb      .done
        cmp     bl, FIRST_SOCIAL_SPEECH
        jb      .keep
        cmp     al, SPEECH_REQUEST      ; it says more than the courtesy before it
        jb      .done
        cmp     bl, SPEECH_QUESTION
        jbe     .keep
        cmp     bl, SPEECH_TELL
        ja      .done
        cmp     al, SPEECH_TELL
        ja      .keep
        cmp     bl, SPEECH_TELL
        jne     .done
        cmp     al, SPEECH_QUESTION
        je      .done
.keep:  mov     [speech_kind], al
.done:  ret

; In:  DI = token
; Destroys: AX, BX
speech_note_mood:
        cmp     byte [di + token.corrected], 0
        je      .typed
        cmp     byte [di + token.count], 0
        jne     .done                   ; a guess at a slip proves nothing
.typed: call    language_token_mood
        cmp     al, MOOD_NONE
        je      .done
        cmp     al, MOOD_ORDER
        jne     speech_note_lead
        cmp     byte [speech_lead], MOOD_NONE
        je      speech_note_lead
        cmp     byte [speech_kind], FIRST_QUESTION_SPEECH
        jae     speech_note_lead
        cmp     word [later_order], 0
        jne     speech_note_lead
        mov     bx, [segment_start]
        mov     [later_order], bx
        jmp     speech_note_lead
.done:  ret

; In:  AL = MOOD_…
speech_note_lead:
        mov     word [segment_start], 0
        cmp     byte [speech_lead], MOOD_NONE
        jne     .done
        mov     [speech_lead], al
.done:  ret

; Out: CF set if some word of the speech names someone as the one who is to hear
speech_names_listener:
        save    di, bp
        mov     di, [speech_first]
        mov     bp, [speech_end]
        call    tokens_find_listener
        restore di, bp
        ret
