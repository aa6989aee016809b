; Finds what a noun phrase can name. Each thing with its words gets a score, and the best are the candidates.

REACH_EARSHOT   equ REACH_ANY + 1       ; for whom an order is called to

        section .vars
wanted:         guarded resb preference_size ; what the action wants of the part being resolved
candidates:     guarded resb group_size
candidates_score: resw 1
candidates_overflow: resb 1             ; more fitted than a group holds

        section .text

; In:  BX = part
; Out: `wanted`, for the deed's action
wanted_load:
        save    ax, bx
        times 2 shl bx, 1               ; a part's row has four bytes
        mov     ax, bx
        word_index bx, [doing + deed.action]
        mov     es, [meanings_segment]
        mov     bx, [es:ACTION_PREFERENCES + bx - 2]    ; BX = the action's rows; actions count from 1
        add     bx, ax
        mov     ax, [es:bx]
        mov     [wanted], ax
        mov     ax, [es:bx + 2]
        mov     [wanted + 2], ax
        restore ax, bx
        ret
%if preference_size != 4
%error "wanted_load copies four bytes"
%endif

; Want whatever is in some reach, with no preference.
; In:  AL = REACH_…
wanted_anything:
        mov     [wanted + preference.reach], al
        mov     byte [wanted + preference.prefer], PREFER_ANY
        mov     byte [wanted + preference.is], 0
        mov     byte [wanted + preference.is_not], 0
        ret

; In:  SI = phrase, `wanted`
; Out: `candidates`, CX = their count
candidates_find:
        save    ax, bx, dx, di, bp
        call    candidates_clear
        mov     ax, [si + phrase.noun]
        test    ax, ax
        jnz     .word
        or      ax, [si + phrase.adjectives]
        jz      .done                   ; "the other" alone
.word:  call    word_meaning
        mov     bp, ax                  ; ES:BP = the list of all that has this word
.thing: mov     es, [meanings_segment]
        mov     bx, [es:bp]
        add     bp, 2
        test    bx, bx
        jz      .done
        call    phrase_names
        jnc     .thing
        test    byte [si + phrase.flags], PHRASE_OTHER
        jz      .score
        call    is_not_the_one_before
        jnc     .thing
.score: call    reach_score
        jz      .thing
        cmp     ah, SCORE_EVERYWHERE
        jne     .suit
        cmp     word [si + phrase.noun], 0
        je      .thing                  ; the ground has the adjectives of every text, and none of them names it
.suit:  call    suit_score              ; AX = its score
        cmp     ax, [candidates_score]
        jb      .thing
        je      .add
        call    candidates_clear        ; it beats all before it
        mov     [candidates_score], ax
.add:   call    candidates_add
        jmp     .thing
.done:  mov     cx, [candidates + group.count]
        restore ax, bx, dx, di, bp
        ret

; Empty `candidates`, and forget their score and overflow.
candidates_clear:
        mov     word [candidates + group.count], 0
        mov     word [candidates_score], 0
        mov     byte [candidates_overflow], 0
        ret

; In:  BX = thing
candidates_add:
        push    di
        mov     di, candidates
        call    group_add
        jnc     .done
        mov     byte [candidates_overflow], 1
.done:  pop     di
        ret

; In:  SI = phrase, BX = room or thing
; Out: CF set if it has all the phrase's words
phrase_names:
        save    ax, cx, si
        add     si, phrase.noun         ; the adjectives follow it
        mov     cx, 1 + MAX_ADJECTIVES
.word:  lodsw
        test    ax, ax
        jz      .next
        call    object_has_word
        jnc     .done
.next:  loop    .word
        stc
.done:  restore ax, cx, si
        ret
