; Finds what a noun phrase can name. Each thing with its words gets a score, and the best are the candidates.

REACH_EARSHOT   equ REACH_ANY + 1       ; for whom an order is called to

        section .vars
wanted:         guarded resb preference_size ; what the action wants of the part being resolved
candidates:     guarded resb group_size
candidates_score: resw 1
candidates_overflow: resb 1

        section .text

; In:  BX = part
; Out: `wanted`, for the deed's action
wanted_load:
        save    ax, bx
        mov     al, PART_COUNT
        mul     byte [doing + deed.action]
        add     bx, ax
        mov     al, preference_size
        cbw
        push    dx
        mul     bx
        pop     dx
        mov     bx, ax
        mov     es, [meanings_segment]
%assign offset 0
%rep preference_size / 2
        mov     ax, [es:ACTION_PREFERENCES - PART_COUNT * preference_size + bx + offset]
        mov     [wanted + offset], ax
%assign offset offset + 2
%endrep
        restore ax, bx
        ret

; In:  SI = phrase with a noun or an adjective, `wanted`
; Out: `candidates`, CX = their count
candidates_find:
        save    ax, bx, dx, di, bp
        call    candidates_clear
        mov     ax, [si + phrase.noun]
        test    ax, ax
        jnz     .word
        mov     ax, [si + phrase.adjectives]
.word:  call    word_meaning
        mov     bp, ax
.thing: mov     es, [meanings_segment]
        mov     bx, [es:bp]
        inc     bp
        inc     bp
        test    bx, bx
        jz      .done
        call    phrase_names
        jnc     .thing
        call    reach_score
        jz      .thing
        call    suit_score
        cmp     ax, [candidates_score]
        jb      .thing
        je      .add
        call    candidates_clear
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
        save    ax, si
        push    cx
        add     si, phrase.noun
        mov     cx, 1 + MAX_ADJECTIVES
.word:  lodsw
        test    ax, ax
        jz      .next
        call    object_has_word
        jnc     .done
.next:  loop    .word
        stc
.done:  pop     cx
        restore ax, si
        ret
