; Matches a rewording's pattern with the sentence, going back to try each other choice. Throughout, SI is the place in the
; pattern and DI that in the sentence, which is never at a space. Words are compared as text; the other steps ask tokens.

        section .vars
capture_marks:  guarded resw 2 * MAX_CAPTURES ; where each starts and ends

        section .text

; Each gets SI = past its code, and DI; sets CF if it fits, and then gives SI and DI = where to go on; and may destroy AX,
; BX, CX and DX.
rewording_routines:
        routine_for rewording_routines, REWORDING_FORK, rewording_fork
        routine_for rewording_routines, REWORDING_JUMP, rewording_jump
        routine_for rewording_routines, REWORDING_MARK, rewording_mark
        routine_for rewording_routines, REWORDING_WORD, rewording_word
        routine_for rewording_routines, REWORDING_SENSE, rewording_sense
        routine_for rewording_routines, REWORDING_NOUN, rewording_noun
        routine_for rewording_routines, REWORDING_END, rewording_end
        routine_for rewording_routines, REWORDING_NOT, rewording_not

; In:  SI = pattern, DI = a word of the sentence
; Out: CF set if it fits, and then SI = past the pattern, DI = past what it matched
; Destroys: AX, BX, CX, DX, SI, DI
rewording_match:
        lodsb
        cmp     al, FIRST_REWORDING_OP + REWORDING_ACCEPT
        je      .yes
        mov     bx, rewording_character
        sub     al, FIRST_REWORDING_OP
        jb      .step
        cbw
        word_index bx, ax
        mov     bx, [cs:rewording_routines + bx]
.step:  call    bx
        jc      rewording_match
        ret
.yes:   stc
        ret

; A letter or a mark; for a space, the end of a word. A step: see rewording_routines.
rewording_character:
        mov     ah, [si - 1]
        call    rewording_peek
        cmp     ah, CHAR_SPACE
        je      .boundary
        cmp     al, CHAR_APOSTROPHE
        jne     .compare
        inc     di
        call    rewording_peek
.compare:
        inc     di
        cmp     al, ah
        carry_if e
        ret
.boundary:
        cmp     byte [si - 2], CHAR_COMMA
        je      rewording_pass_spaces
        cmp     al, CHAR_APOSTROPHE
        je      .done
        cmp     al, CHAR_HYPHEN
        je      .done
        call    char_is_wordy
        jnc     rewording_pass_spaces
        clc
.done:  ret

; In:  DI = a place in the sentence
; Out: AL = its character, small and plain; CHAR_END past the last
; Destroys: BX
rewording_peek:
        mov     bx, di
        sub     bx, [sentence_text]
        mov     al, CHAR_END
        cmp     bx, [sentence_length]
        jae     .done
        mov     al, [di]
        jmp     mark_plain
.done:  ret

; In:  DI = a place in the sentence
; Out: DI = past any spaces, CF set
; Destroys: AL, BX
rewording_pass_spaces:
        call    rewording_peek
        inc     di
        cmp     al, CHAR_SPACE
        je      rewording_pass_spaces
        dec     di
        stc
        ret

; In:  DI = a place in the sentence that a word comes before
; Out: DI = before any spaces
rewording_back_over_spaces:
        dec     di
        cmp     byte [di], CHAR_SPACE
        je      rewording_back_over_spaces
        inc     di
        ret

; Go on, or if that will not match to the end, jump. A step: see rewording_routines.
rewording_fork:
        save    si, di
        inc     si
        call    rewording_match
        restore ax, bx
        jc      .matched
        mov     si, ax
        mov     di, bx
        jmp     rewording_jump
.matched:
        dec     si                      ; the caller is to accept it too
        ret

; A step: see rewording_routines.
rewording_jump:
        lodsb
        xor     ah, ah
        add     ax, row_copy
        mov     si, ax
        stc
        ret

; A step: see rewording_routines.
rewording_mark:
        lodsb
        cbw
        word_index bx, ax
        mov     [capture_marks + bx], di
        stc
        ret

; Any word, or fixed phrase. A step: see rewording_routines.
rewording_word:
        call    rewording_find_token
        jnc     .done
        xchg    di, dx
        call    token_end
        add     ax, [sentence_text]
        mov     di, ax
        jmp     rewording_pass_spaces
.done:  ret

; A word with a sense of some kind and form. A step: see rewording_routines.
rewording_sense:
        call    rewording_find_token
        jnc     .done
        lodsw                           ; AL = the kind, AH = the form
        xchg    di, dx
        call    token_sense_of_kind
        xchg    di, dx
        jnc     .done
        cmp     ah, REWORDING_ANY
        je      rewording_word
        cmp     ah, [bx + sense.form]
        je      rewording_word
        clc
.done:  ret

; The noun of something at hand, or of another room. A step: see rewording_routines.
rewording_noun:
        call    rewording_find_token
        jnc     .done
        xchg    di, dx
        mov     al, SENSE_NOUN
        call    token_sense_of_kind
        xchg    di, dx
        jnc     .done
        mov     ax, [bx + sense.word]
        cmp     byte [si], REWORDING_OTHER_ROOM
        je      .room
        call    word_is_at_hand
        jnc     .done
        lodsb
        cmp     al, REWORDING_ANY
        je      rewording_word
        cmp     al, REWORDING_CHARACTER
        jne     .flag
        call    object_is_character
        jmp     .known
.flag:  mov     dl, al
        xor     dh, dh
        call    flag_test
.known: jc      rewording_word
.done:  ret
.room:  inc     si
        call    word_names_other_room
        jmp     .known

; In:  AX = noun
; Out: CF set if it names a room, and not the actor's
; Destroys: AX, BX, DX
word_names_other_room:
        mov     dx, ax
        mov     bx, [doing + deed.actor]
        call    object_room
        mov     bx, ax
        mov     ax, dx
        call    object_has_word
        cmc
        jnc     .done
        call    word_meaning
        mov     bx, ax
        mov     bx, [es:bx]             ; rooms come first in what a word names
        jmp     object_is_room
.done:  ret

; The next step, which tests a noun, does not fit here. A step: see rewording_routines.
rewording_not:
        inc     si
        save    si, di
        call    rewording_noun
        restore si, di
        inc     si
        cmc
        ret

; Nothing but idle words is left of the command. A step: see rewording_routines.
rewording_end:
        push    di
.word:  call    rewording_find_token
        cmc
        jc      .done
        xchg    di, dx
        mov     al, SENSE_FILLER
        call    token_can_be
        xchg    di, dx
        jnc     .done
        call    rewording_word
        jmp     .word
.done:  pop     di
        ret

; In:  DI = a place in the sentence
; Out: CF set if it is in a word that makes a token, and DX = that token
; Destroys: AX, BX
rewording_find_token:
        push    di
        mov     bx, di
        sub     bx, [sentence_text]
        mov     di, tokens
.token: call    token_end
        cmp     ax, bx
        ja      .found
        call    token_next
        cmp     al, GAP_END
        jne     .token
        jmp     .done
.found: cmp     bl, [di + token.start]
        cmc
        mov     dx, di
.done:  pop     di
        ret
