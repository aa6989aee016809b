; Finds the phrases by which a language marks speech: question words, greetings and the like. They are matched with the
; text itself, so their words need not be in the dictionary. tools/language/speech.ts says what each kind means.

        section .text

; Find the longest cue of some kinds that starts at a token, and whose condition holds.
; In:  DI = token, DL, DH = the first and the last SPEECH_… that will do; speech_marks
; Out: CF set if there is one; then AL = its SPEECH_…, AH = its CUE_… condition, CX = the place in the text past it
; Destroys: AX, CX
cue_find:
        save    bx, si, bp
        call    cue_may_start
        jnc     .done
        mov     si, [sentence_text]
        mov     bl, [di + token.start]
        xor     bh, bh
        mov     al, [si + bx]
        call    char_fold
        cmp     al, FIRST_CAPITAL
        jae     .none
        xor     ah, ah
        word_index bx, ax
        shl     bx, 1
        mov     bp, [cs:cue_lists + bx]
        add     bp, CUES_BLOCKS         ; BP = the block, ES:BX = each cue with this initial
        mov     bx, [cs:cue_lists + bx + 2]
        call    cue_block_open
        jc      .none
.cue:   cmp     byte [es:bx + cue.length], 0
        je      .none
        mov     al, [es:bx + cue.kind]
        cmp     al, dl
        jb      .next
        cmp     al, dh
        ja      .next
        call    cue_match
        jnc     .next
        mov     al, [es:bx + cue.kind]
        mov     ah, [es:bx + cue.condition]
        call    cue_condition_holds
        jc      .done
        call    cue_block_open          ; reading on may have driven it out
        jc      .none
.next:  mov     al, [es:bx + cue.length]
        xor     ah, ah
        add     bx, ax
        add     bx, cue_size
        jmp     .cue
.none:  clc
.done:  restore bx, si, bp
        ret

; In:  DI = token
; Out: CF set if a cue may start with the word there
; Destroys: AX, CX, SI
cue_may_start:
        mov     al, [di + token.start]
        xor     ah, ah
        mov     si, [sentence_text]
        add     si, ax
        mov     cx, [sentence_length]
        sub     cx, ax
        jb      .none
        mov     es, [cue_filter_segment]
        jmp     word_filter_passes
.none:  clc
        ret

; In:  BP = block
; Out: as from block_open
cue_block_open:
        xchg    bx, bp
        call    block_open
        xchg    bx, bp
        ret

; In:  DI = token, AL = a SPEECH_… that gives no kind
; Out: CF set if such a cue starts at the token
token_has_cue:
        save    ax, cx, dx
        mov     dl, al
        mov     dh, al
        call    cue_find
        restore ax, cx, dx
        ret

; Compare a cue with the text at a token. Its spaces match any run of spaces and commas.
; In:  ES:BX = cue, DI = token, SI = sentence_text
; Out: CF set if they agree up to the end of a word, and CX = that place in the text
; Destroys: AX, CX
cue_match:
        save    bx, dx, bp
        mov     cl, [es:bx + cue.length]
        xor     ch, ch
        lea     bp, [bx + cue_size]     ; ES:BP = each of the cue's letters, BX = the place in the text
        mov     bl, [di + token.start]
        xor     bh, bh
.letter:
        cmp     bx, [sentence_length]
        jae     .no
        mov     dl, [es:bp]
        inc     bp
        call    cue_text_letter
        cmp     al, dl
        jne     .no
        cmp     al, CHAR_SPACE
        jne     .same
.spaces:
        inc     bx
        call    cue_text_letter
        cmp     al, CHAR_SPACE
        je      .spaces
        dec     bx
.same:  inc     bx
        loop    .letter
        mov     cx, bx
        call    cue_text_letter
        cmp     al, CHAR_APOSTROPHE
        je      .no
        call    char_is_wordy
        cmc
        jmp     .done
.no:    clc
.done:  restore bx, dx, bp
        ret

; In:  SI = sentence_text, BX = a place in it
; Out: AL = the character there as a cue would have it; past the end, a full stop
cue_text_letter:
        mov     al, CHAR_FULL_STOP
        cmp     bx, [sentence_length]
        jae     .done
        mov     al, [si + bx]
        call    char_fold
        cmp     al, CHAR_COMMA
        jne     .done
        mov     al, CHAR_SPACE
.done:  ret

; In:  AH = a cue's CUE_… condition, DI = its first token, CX = the place in the text past it
; Out: CF set if the condition holds
cue_condition_holds:
        save    ax, bx, di
        test    ah, CUE_ASKED
        jnz     .asked
        test    ah, CUE_FIRST
        jnz     .first
        test    ah, CUE_ALONE
        jz      .yes
        mov     ax, cx
        call    tokens_read_to
        jmp     .border
.first: cmp     di, [speech_first]
        je      .yes
        cmp     byte [di + token.gap], GAP_NONE
        jne     .yes
        sub     di, token_size
        jmp     .name
.border:
        cmp     byte [di + token.gap], GAP_NONE
        jne     .yes
.name:  call    token_is_name
        jmp     .done
.asked: test    byte [speech_marks], HAS_QUESTION_MARK
        carry_if nz
        jmp     .done
.yes:   stc
.done:  restore ax, bx, di
        ret

; In:  DI = token
; Out: CF set if it is a name by which someone can be called, and BX = that sense
; Destroys: AX, BX
token_is_name:
        call    language_token_calls
        jnc     .done
        carry_if_not_zero bx
.done:  ret
