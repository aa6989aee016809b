; „@jump” and „@fetch”: move the selected hero to a room, or a thing to him, by its key or by its name in any form.

        section .text

; „@jump”
; In:  SI, CX = what was typed after it
; Destroys: all
debug_command_jump:
        mov     bp, debug_is_room
        mov     ax, DEBUG_NO_ROOM
        call    debug_choose
        jc      .done
        mov     dx, bx
        call    selected_hero
        call    queue_clear
        call    object_move
        call    hero_view
        call    native_announce_entry
.done:  ret

; „@fetch”
; In:  SI, CX = what was typed after it
; Destroys: all
debug_command_fetch:
        mov     bp, debug_is_movable
        mov     ax, DEBUG_NO_THING
        call    debug_choose
        jc      .done
        mov     cx, bx
        call    selected_hero
        mov     dx, bx
        cmp     cx, FIRST_THING
        jae     .move
        call    object_room             ; a character comes to stand beside him
        mov     dx, ax
.move:  mov     bx, cx
        mov     ax, DEBUG_CANNOT_FETCH
        test    dx, dx
        jz      debug_note
        call    object_move
        jnc     debug_note
        word_index si, bx
        and     word [object_flags + si], ~FLAG_HIDDEN
        touch   object_flags + si
        call    debug_open
        debug_text DEBUG_FETCHED
        call    debug_write_key
        call    debug_close
.done:  ret

; The test for „@jump”.
; In:  BX = room or thing
; Out: CF set if it is a room
debug_is_room:
        cmp     bx, FIRST_CHARACTER
        ret

; The test for „@fetch”.
; In:  BX = room or thing
; Out: CF set if it is a thing or a character, and neither fixed nor a topic
debug_is_movable:
        cmp     bx, FIRST_CHARACTER
        jb      .no
        push    si
        word_index si, bx
        test    word [object_flags + si], FLAG_FIXED | FLAG_TOPIC
        pop     si
        stc
        jz      .done
.no:    clc
.done:  ret

; Find the one that is meant, and let „mégse” come back to the state before its move.
; In:  SI, CX = key or name, BP = debug_is_room or debug_is_movable, AX = the note for when nothing fits
; Out: BX = room or thing; or CF set, and the reason has been told
; Destroys: AX, CX, DX, SI, DI
debug_choose:
        cmp     byte [story_is_over], 0
        jne     .over
        jcxz    .none
        mov     dx, debug_has_key
        call    debug_gather
        jnz     .found
        mov     dx, debug_has_name
        call    debug_gather
        jz      .none
.found: cmp     word [candidates + group.count], 1
        jne     .several
        mov     bx, [candidates + group.members]
        mov     cx, [command_length]
        mov     si, [command_text_end]
        sub     si, cx
        call    undo_before_sentence
        clc
        ret
.several:
        call    debug_open
        debug_text DEBUG_WHICH_KEY
        mov     si, candidates
        call    debug_write_keys
        call    debug_close
        jmp     .refused
.over:  call    story_tell_end
        jmp     .refused
.none:  call    debug_note
.refused:
        stc
        ret

; In:  SI, CX = text, BP = test, DX = debug_has_key or debug_has_name
; Out: `candidates` = all that pass both; ZF set if there is none
; Destroys: BX, DI
debug_gather:
        call    debug_read_words
        mov     di, candidates
        mov     word [di + group.count], 0
        mov     bx, 1
.object:
        call    bp
        jnc     .next
        save    ax, cx, dx, si, di
        call    dx
        restore ax, cx, dx, si, di
        jnc     .next
        call    group_add
.next:  inc     bx
        cmp     bx, OBJECT_COUNT
        jb      .object
        cmp     word [di + group.count], 0
        ret

; In:  SI, CX = text
; Out: `tokens`
; Destroys: DI
debug_read_words:
        push    ax
        call    tokens_open
        mov     di, no_token
.token: call    token_next
        cmp     al, GAP_END
        jne     .token
        pop     ax
        ret

; In:  BX = room or thing, SI, CX = text, not empty
; Out: CF set if the text is its key, in any letter case and with or without accents
; Destroys: AX, CX, SI, DI
debug_has_key:
        mov     di, si
        lea     ax, [DEBUG_KEYS + bx]
        call    debug_find_text
.letter:
        es lodsb
        cmp     al, CHAR_END
        je      .no
        call    char_fold
        mov     ah, al
        mov     al, [di]
        inc     di
        call    char_fold
        cmp     al, ah
        loope   .letter
        jne     .no
        cmp     byte [es:si], CHAR_END
        stc
        je      .done
.no:    clc
.done:  ret

; In:  BX = room or thing, `tokens`
; Out: CF set if some word is in one of its names, and so is every word but the articles
; Destroys: AX, CX, DX, SI, DI
debug_has_name:
        mov     di, no_token
        xor     dx, dx                  ; DX = how many words name it
.token: call    token_next
        cmp     al, GAP_END
        je      .end
        cmp     byte [di + token.senses + sense.kind], SENSE_ARTICLE
        je      .token
        inc     dx
        call    debug_token_names
        jc      .token
        ret
.end:   neg     dx                      ; CF set unless it is 0
        ret

; In:  DI = token, BX = room or thing
; Out: CF set if the word, as it was typed, is in one of its names
; Destroys: AX, CX, SI
debug_token_names:
        mov     cl, [di + token.count]
        xor     ch, ch
        jcxz    .no
        cmp     [di + token.corrected], ch
        jne     .no
        lea     si, [di + token.senses]
.sense: cmp     byte [si + sense.kind], SENSE_ADJECTIVE
        ja      .next
        mov     ax, [si + sense.word]
        call    debug_word_names
        jc      .done
.next:  add     si, sense_size
        loop    .sense
.no:    clc
.done:  ret

; In:  AX = noun or adjective, BX = room or thing
; Out: CF set if it is in one of its names
; Destroys: AX
debug_word_names:
        push    si
        call    word_meaning
        mov     si, ax
.bearer:
        es lodsw
        cmp     ax, bx
        stc
        je      .done
        test    ax, ax
        jnz     .bearer
.done:  pop     si
        ret
