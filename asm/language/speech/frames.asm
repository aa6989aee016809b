; Reported speech: "say: …", "tell Panni that …", or a quotation alone. The words that lead up to it are its frame.

        section .text

; Find a frame that ends at a mark or at a "that".
; In:  speech_end = past the sentence
; Out: CF set if there is one; then speech_manner, listener_token, speech_first, speech_end and speech_stop
; Destroys: AX, BX, CX, DX, SI, DI
frame_find:
        mov     byte [speech_manner], MANNER_SAY
        mov     di, tokens
        call    token_marks_before
        test    al, HAS_QUOTE
        jnz     frame_end_at
        xor     si, si                  ; SI = the frame's verb, DL = how many nouns it has, DH = how many unknown words
        xor     dx, dx
.token: call    frame_note_token
        jnc     .done
        add     di, token_size
        cmp     di, [speech_end]
        jae     .done
        call    frame_may_end_at
        jnc     .token
        jmp     frame_end_at
.done:  ret

; In:  DI = token, SI, DL, DH = as frame_find has them
; Out: SI, DL, DH with it; CF clear if it is a verb that reports nothing, or a second one
; Destroys: AX, BX, CX
frame_note_token:
        cmp     byte [di + token.count], 0
        je      .unknown
        cmp     byte [di + token.corrected], 0
        jne     .unknown
        call    language_likeliest_sense
        mov     al, [bx + sense.kind]
        cmp     al, SENSE_VERB
        je      .verb
        cmp     al, SENSE_NOUN
        jne     .fits
        inc     dl
        jmp     .fits
.unknown:
        inc     dh
.fits:  stc
        ret
.verb:  carry_if_zero si
        jnc     .done
        mov     si, di
        call    token_find_manner
        mov     [speech_manner], al
        carry_if_not_zero al
.done:  ret

; A colon or a quotation mark always ends a frame. A "that" ends one that has a verb, and so does a comma if the frame
; names nobody but a listener: not in "ask Panni about the key, go north".
; In:  DI = token, SI, DL, DH = as frame_find has them
; Out: CF set if the frame ends before the token
; Destroys: AX, BX, CX
frame_may_end_at:
        call    token_marks_before
        test    al, HAS_COLON | HAS_QUOTE
        jnz     .yes
        test    si, si
        jz      .no
        test    al, HAS_LETTERS
        jnz     .no
        test    dh, dh
        jnz     .no
        mov     al, SPEECH_THAT
        call    token_has_cue
        jc      .yes
        cmp     byte [di + token.gap], GAP_COMMA
        jne     .no
        cmp     dl, 1
        jb      .yes
        ja      .no
        save    di, bp
        mov     bp, di
        mov     di, tokens
        call    tokens_find_listener
        restore di, bp
        ret
.no:    clc
        ret
.yes:   stc
        ret

; Take what follows a frame as the speech: a quotation up to its end, and all the line after a colon.
; In:  DI = the first token past the frame
; Out: CF set, and what frame_find gives
; Destroys: AX, BX, CX, DI
frame_end_at:
        push    bp
        mov     [speech_first], di
        mov     bp, di
        mov     di, tokens
        call    frame_note_listener
        mov     di, bp
        call    token_marks_before
        test    al, HAS_QUOTE
        jnz     .quotation
        test    al, HAS_COLON
        jz      .that
        mov     ax, [sentence_length]
        call    speech_end_at
        jmp     .done
.that:  mov     al, SPEECH_THAT
        call    token_has_cue
        jnc     .done
        add     word [speech_first], token_size
        jmp     .done
.quotation:
        call    token_gap_start
        call    sentence_find_end
        call    speech_end_at
        cmp     word [listener_token], 0
        jne     .done
        call    frame_take_tail
.done:  pop     bp
        stc
        ret

; Take the words after a quotation, if they name its listener: say "hello" to Panni.
; Destroys: AX, BX, DI, BP
frame_take_tail:
        mov     ax, [speech_stop]
        call    sentence_find_end
        call    tokens_read_to
        mov     bp, di
        mov     di, [speech_end]
        push    ax
        call    token_marks_before
        test    al, HAS_LETTERS         ; after an "and" comes another command
        pop     ax
        jnz     .done
        call    frame_note_listener
        jnc     .done
        mov     [speech_stop], ax
.done:  ret

; Find a frame with nothing to end it: "say hello to Panni", "ask Panni where the key is". All after the verb is speech.
; In:  speech_end = past the sentence
; Out: CF set if there is one; then speech_manner, listener_token and speech_first
; Destroys: AX, BX, CX, DI
frame_find_open:
        push    bp
        mov     di, tokens
.token: call    language_likeliest_sense
        cmp     byte [bx + sense.kind], SENSE_VERB
        je      .verb
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        jmp     .no
.verb:  cmp     byte [di + token.corrected], 0
        jne     .no
        call    token_find_manner
        cmp     ah, MANNER_ADDRESS
        jbe     .no
        mov     [speech_manner], ah
        add     di, token_size
        mov     [speech_first], di
        mov     bp, [speech_end]
        mov     di, tokens
        call    frame_note_listener
        jc      .done
        cmp     byte [speech_manner], MANNER_ASK
        carry_if ne                     ; whom to ask must be understood
        jmp     .done
.no:    clc
.done:  pop     bp
        ret

; In:  DI = the first token, BP = past the last
; Out: CF set if one of them names the listener, and listener_token = that
; Destroys: DI
frame_note_listener:
        call    tokens_find_listener
        jnc     .done
        mov     [listener_token], di
.done:  ret

; In:  DI = the first token, BP = past the last
; Out: CF set if one of them names a listener, and DI = the first such
tokens_find_listener:
        save    ax, bx
        jmp     .test
.token: call    language_token_is_listener
        jc      .done
        add     di, token_size
.test:  cmp     di, bp
        jb      .token
.done:  restore ax, bx
        ret

; Find how a verb reports speech, by the actions that it can mean with its prefix.
; In:  DI = token, BX = its sense as a verb
; Out: AL = the MANNER_… of the first that does, AH = that of the first that needs no mark, or else AL; 0 if none does
; Destroys: BX, CX
token_find_manner:
        save    dx, si
        mov     dx, [bx + sense.prefix]
        test    dx, dx
        jnz     .pairs
        cmp     byte [di + token_size + token.senses + sense.kind], SENSE_PREFIX
        jne     .pairs
        mov     ax, [di + token_size + token.senses + sense.word]
        cmp     ax, FIRST_PARTICLE_WORD
        jae     .pairs                  ; a word such as "hello" only marks a usage of its own
        mov     dx, ax
.pairs: mov     ax, [bx + sense.word]
        call    word_meaning
        mov     si, ax
        sub     si, pair_size           ; ES:SI = each pair, DX = the prefix, CX = the result so far
        xor     cx, cx
.pair:  add     si, pair_size
        mov     bx, [es:si + pair.usage]
        test    bx, bx
        jz      .done
        cmp     dx, [es:si + pair.prefix]
        jne     .pair
        mov     ax, [es:bx + usage.action]
        call    action_manner
        test    cl, cl
        jnz     .open
        mov     cl, al
.open:  cmp     al, ch
        jbe     .pair
        mov     ch, al
        cmp     al, MANNER_ADDRESS
        je      .pair
.done:  mov     ax, cx
        restore dx, si
        ret

; In:  AX = action
; Out: AX = the MANNER_… in which it reports speech, or 0
action_manner:
        push    si
        mov     si, reporting_actions - 4
.row:   add     si, 4
        cmp     word [cs:si], 0
        je      .none
        cmp     [cs:si], ax
        jne     .row
        mov     ax, [cs:si + 2]
        pop     si
        ret
.none:  xor     ax, ax
        pop     si
        ret

; In:  SI = text, CX = its length
; Out: CF set if speech must follow: it is only a name, or only a verb that reports speech and whoever is to hear
text_opens_speech:
        save    ax, bx, cx, dx, si, di
        call    tokens_open
        mov     ax, cx
        call    tokens_read_to
        mov     dx, di                  ; DX = past its tokens
        sub     di, token_size
        cmp     di, tokens
        jb      .no
        ja      .frame
        call    token_is_name
        jc      .done
.frame: mov     di, tokens
        call    language_likeliest_sense
        cmp     byte [bx + sense.kind], SENSE_VERB
        jne     .no
        call    token_find_manner
        cmp     al, 0
        je      .no
        cmp     dx, tokens + 2 * token_size
        carry_if be
        jmp     .done
.no:    clc
.done:  restore ax, bx, cx, dx, si, di
        ret
