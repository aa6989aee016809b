; Texts that the player has typed and a rule keeps. Each has a text's number, after those of the story's own.

MAX_TYPED_TEXT  equ 63
KEPT_TEXT_BYTES equ 1 + MAX_TYPED_TEXT  ; a length and the text

        section .state
kept_texts:     guarded resb MAX_KEPT_TEXTS * KEPT_TEXT_BYTES

        section .text

; In:  AX = which one, from 0
; Out: SI, CX = its text
kept_text:
        mov     si, ax
        mov     cl, 6
        shl     si, cl                  ; times KEPT_TEXT_BYTES
        add     si, kept_texts + 1
        mov     cl, [si - 1]
        xor     ch, ch
        ret

; In:  AX = which one, from 0; SI, CX = its new text
; Destroys: CX, SI, DI
kept_text_write:
        save    cx, si
        call    kept_text
        mov     di, si
        restore cx, si
        mov     [di - 1], cl
        touch   di - 1
        touch   di + MAX_TYPED_TEXT - 1
        push    ds
        pop     es
        rep movsb
        ret
