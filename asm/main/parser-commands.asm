; The commands to the program that are about the player's own words: putting one right, and what his pronouns mean.

        section .text

; "Oops": give the refused sentence again, with these words in place of those that were quoted.
; In:  SI = the words, CX = their length
; Destroys: all
command_oops:
        mov     ax, MSG_OOPS_NEEDS_WORD
        test    cx, cx
        jz      program_say
        call    selected_hero
        call    oops_mend
        mov     ax, MSG_NOTHING_TO_MEND
        jnc     program_say
        mov     word [narrator_first], MAX_INPUT_LINE
        mov     ax, MSG_LINE_TOO_LONG
        cmp     cx, MAX_INPUT_LINE
        ja      program_say
        sub     sp, MAX_INPUT_LINE      ; it is given from a copy, since an answer is written in the draft too
        mov     di, sp
        push    cx
        push    ds
        pop     es
        rep movsb
        pop     cx
        mov     si, sp
        call    sentence_give
        add     sp, MAX_INPUT_LINE
        ret

; Name what the selected hero's pronouns can stand for, the latest first.
; Destroys: AX, BX, CX, SI, DI
command_pronouns:
        call    selected_hero
        call    character_record
        call    list_clear
        lea     si, [di + character.recent]
        mov     cx, RECENT_NOUNS
.noun:  lodsw
        mov     bx, ax
        test    bx, bx
        jz      .tell
        call    list_add
        loop    .noun
.tell:  mov     ax, MSG_PRONOUNS_MEAN
        cmp     cx, RECENT_NOUNS
        jne     program_say
        mov     ax, MSG_NOTHING_NAMED
        jmp     program_say

; A remark for the transcript, which has it as the line's echo.
; Destroys: AX
command_remark:
        mov     ax, MSG_REMARK_NOTED
        jmp     program_say
