; Tab after the start of a word completes it, and each further Tab puts the next completion in its place.

        section .vars
input_completer: resw 1                 ; a routine, or 0
completion_round: resw 1                ; the Tabs in a row so far
completion_from: resw 1                 ; where the word starts in the line
completion_typed: resw 1                ; how much of it was typed

        section .text

; In:  AX = a routine that gets SI, CX = the start of a word and DX = which completion, counting round from 0. It gives
;      CF set and SI, CX = that word if there is any, and may destroy any register
input_set_completer:
        mov     [input_completer], ax
        ret

; Complete the word before the cursor, or if there is none, select the next window. A key's routine: see `binding`.
key_complete:
        cmp     word [input_completer], 0
        je      key_other_window
        mov     dx, [completion_round]
        test    dx, dx
        jnz     .ask
        call    completion_find_word
        jcxz    .other
.ask:   inc     word [completion_round]
        mov     si, [completion_from]
        add     si, input_text
        mov     cx, [completion_typed]
        call    [input_completer]
        jc      completion_put
        mov     si, SCREEN_TEXT_NO_COMPLETION
        jmp     status_set_notice
.other: jmp     key_other_window

; Out: CX = the length of the word before the cursor
; Destroys: BL, SI
completion_find_word:
        mov     si, [input_cursor]
        xor     cx, cx
.letter:
        test    si, si
        jz      .done
        mov     bl, [input_text + si - 1]
        cmp     bl, CHAR_SPACE
        je      .done
        cmp     bl, FIRST_PUNCTUATION
        jae     .done
        dec     si
        inc     cx
        jmp     .letter
.done:  mov     [completion_from], si
        mov     [completion_typed], cx
        ret

; In:  SI, CX = the word to put in place of the one before the cursor
; Destroys: AX, BX, CX, DX, SI, DI
completion_put:
        mov     bx, si
        mov     dx, cx
.erase: mov     ax, [input_cursor]
        cmp     ax, [completion_from]
        je      .letter
        call    input_backspace
        jmp     .erase
.letter:
        mov     al, [bx]
        call    input_insert
        inc     bx
        dec     dx
        jnz     .letter
        ret
