; Full stops and numbers in names. The stop of "Mr. Smith" or „a Kft.-t” ends no sentence; the word is read without it.

        far_code

; In:  AL = the mark after a word, DI = the end of what has been copied of it to small_word
; Out: CF set if it is the full stop of an abbreviation
mark_abbreviates:
        cmp     al, CHAR_FULL_STOP
        clc
        jne     .done
        save    ax, bx, cx, si
        mov     cx, di
        sub     cx, small_word          ; CX = the word's length, SI = each abbreviation
        mov     si, abbreviations
.row:   cs lodsb
        cbw
        test    ax, ax
        jz      .known                  ; with CF clear
        xor     bx, bx
        add     si, ax
        cmp     ax, cx
        jne     .row
.letter:
        dec     bx                      ; from the last letter back
        mov     al, [di + bx]
        call    char_fold
        cmp     al, [cs:si + bx]
        jne     .row
        mov     ax, bx
        add     ax, cx
        jnz     .letter
        stc
.known: restore ax, bx, cx, si
.done:  ret

; A number may be a word of some name too: "the No. 2 key". It is then tried as that first.
; In:  DI = token that has its senses, with its word in small_word
; Destroys: AX, BX, CX, DX, SI
token_number_may_name:
        mov     si, small_word
        mov     cx, [small_length]
        call    text_number
        jnc     .done
        call    dictionary_lookup
        jcxz    .done
        mov     byte [di + token.senses + sense.rank], RANK_MISPLACED
        jmp     token_add_readings
.done:  ret

        near_code
