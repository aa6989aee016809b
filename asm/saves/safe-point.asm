; The safe point: a copy of the state, for the player to go back to after a disaster.

; Of each character's record it has only the first part, his mind: the text of his orders is dropped on going back.
MIND_WORDS              equ (character.verb_length + 1) / 2
WORDS_BEFORE_MINDS      equ (characters - state_start) / 2
WORDS_AFTER_MINDS       equ (STATE_BYTES - (characters - state_start) - CHARACTER_COUNT * character_size + 1) / 2
WORDS_AFTER_QUEUES      equ (FAR_STATE_BYTES - (queues.guard - far_state_start) + 1) / 2
SAFE_POINT_WORDS        equ WORDS_BEFORE_MINDS + CHARACTER_COUNT * MIND_WORDS + WORDS_AFTER_MINDS + WORDS_AFTER_QUEUES
SAFE_POINT_PARAGRAPHS   equ (SAFE_POINT_WORDS + 7) / 8
%if character_size % 2
%error "the safe point copies whole words, so a character's record must be an even number of bytes"
%endif

        section .state
safe_point_serial: resw 1               ; which safe point this state goes with

        section .vars
safe_point:     resw 1                  ; segment
safe_points_taken: resw 1

        section .text

; Make the state as it is now the safe point.
; Destroys: AX, CX, SI, DI
safe_point_take:
        inc     word [safe_points_taken]
        mov     ax, [safe_points_taken]
        mov     [safe_point_serial], ax
        mov     ax, words_keep
        jmp     safe_point_each

; Exchange the state with the safe point.
; Destroys: AX, CX, SI, DI
safe_point_swap:
        mov     ax, words_swap
        jmp     safe_point_each

; Make the state the safe point's. Everyone's orders are still to be cleared.
; Destroys: AX, CX, SI, DI
safe_point_restore:
        mov     ax, words_restore
        call    safe_point_each
        jmp     world_touch_all

; Out: CF set if nothing has changed since the safe point was taken
; Destroys: AX, CX, SI, DI, BP
safe_point_is_state:
        xor     bp, bp
        mov     ax, words_compare
        call    safe_point_each
        carry_if_zero bp
        ret

; Call a routine for each run of the state that the safe point has.
; In:  AX = routine, which gets DS:SI = the run, CX = its words and ES:DI = their copy, and moves SI and DI past them
; Destroys: AX, CX, SI, DI
safe_point_each:
        save    bx, dx
        mov     bx, ax
        mov     es, [safe_point]
        xor     si, si
        xor     di, di
        mov     cx, WORDS_BEFORE_MINDS
        call    bx
        mov     dx, CHARACTER_COUNT
.mind:  mov     cx, MIND_WORDS
        call    bx
        add     si, character_size - 2 * MIND_WORDS
        dec     dx
        jnz     .mind
        mov     cx, WORDS_AFTER_MINDS
        call    bx
        push    ds
        mov     ds, [far_state_segment]
        mov     si, queues.guard
        mov     cx, WORDS_AFTER_QUEUES
        call    bx
        pop     ds
        restore bx, dx
        ret

; Compare a run with its copy. A routine for safe_point_each.
; Out: BP = one more if they differ
; Destroys: CX
words_compare:
        repe cmpsw
        je      .done
        inc     bp
        shl     cx, 1                   ; pass the rest of the run
        add     si, cx
        add     di, cx
.done:  ret

; Copy a run to the safe point. A routine for safe_point_each.
; Destroys: CX
words_keep:
        rep movsw
        ret

; Exchange a run with its copy. A routine for safe_point_each.
; Destroys: AX, CX
words_swap:
        mov     ax, [es:di]
        xchg    ax, [si]
        stosw
        inc     si
        inc     si
        loop    words_swap
        ret

; Copy a run back from the safe point. A routine for safe_point_each.
; Destroys: AX, CX
words_restore:
        mov     ax, [es:di]
        mov     [si], ax
        add     si, 2
        add     di, 2
        loop    words_restore
        ret
