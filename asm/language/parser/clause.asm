; The sentence's first command: its tokens run from `tokens` to clause_end. The language says where that is.

        section .vars
clause_end:     resw 1                  ; the first token past the command

        section .text

; Read the first command of a sentence into tokens.
; In:  SI = text, CX = its length
; Out: clause_end; CF set if the sentence has no word at all
clause_find:
        save    ax, bx, cx, dx, si, di
        call    tokens_open
        mov     di, no_token
        call    token_next
        cmp     al, GAP_END
        je      .found
        call    language_find_clause
.found: mov     [clause_end], di
        cmp     di, tokens
        carry_if e
        restore ax, bx, cx, dx, si, di
        ret

; Find the command's first word that is not known.
; Out: CF set if there is one, and DI = its token
clause_find_unknown:
        mov     di, tokens
.token: carry_if_zero byte [di + token.count]
        jc      .done
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        clc
.done:  ret
