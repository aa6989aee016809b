; While the story awaits an answer, a lone word that could be one is taken as that, though it be a verb or a command too.

        section .vars
answer_is_awaited: resb 1

        section .text

; In:  CF set if the story awaits an answer from whoever types next
answer_await:
        mov     byte [answer_is_awaited], 0
        adc     byte [answer_is_awaited], 0
        ret

; In:  SI = text, CX = its length
; Out: CF set if it is one word that could be an answer, and none of the commands that always work
text_could_be_answer:
        save    ax, bx, di
        call    tokens_open
        call    tokens_find_lone_word
        jnc     .done
        mov     al, SPEECH_COMMAND
        call    token_has_cue
        cmc
        jnc     .done
        call    token_could_be_noun
.done:  restore ax, bx, di
        ret

; Out: CF set if the sentence is one word, but for an article, and DI = its token
; Destroys: AX
tokens_find_lone_word:
        mov     di, no_token
        call    token_next
        cmp     al, GAP_END
        je      .no
        cmp     byte [di + token.senses + sense.kind], SENSE_ARTICLE
        jne     .word
        call    token_next
        cmp     al, GAP_END
        je      .no
.word:  call    token_next
        sub     di, token_size
        cmp     al, GAP_END
        carry_if e
        ret
.no:    clc
        ret

; In:  DI = token
; Out: CF set if it is a noun of the story's, or one that the language knows to be spelt as a verb or a command is
; Destroys: AX, BX
token_could_be_noun:
        mov     al, SPEECH_NOUN
        call    token_has_cue
        jc      .done
        carry_if_zero byte [di + token.corrected]
        jnc     .done
        mov     al, SENSE_DIRECTION
        call    token_sense_of_kind
        cmc
        jnc     .done
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
.done:  ret
