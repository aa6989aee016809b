; The game's one source of chance: Marsaglia's xorshift on two words, with the shifts 5, 3, 1 and a period of 2^32 - 1.

RANDOM_FILLER           equ 9E37h       ; the state must never be all zero
RANDOM_WARM_UP          equ 32          ; rounds after which neighbouring seeds no longer look alike

        section .state
random_state:           resw 2

        section .text

; Start the sequence.
; In:  AX = seed
random_seed:
        save    ax, cx
        mov     [random_state], ax
        mov     word [random_state + 2], RANDOM_FILLER
        mov     cx, RANDOM_WARM_UP
.round: call    random_word
        loop    .round
        restore ax, cx
        ret

; Out: AX = the next 16 random bits
random_word:
        save    cx, dx
        mov     ax, [random_state]
        mov     dx, ax
        mov     cl, 5
        shl     dx, cl
        xor     ax, dx                  ; AX = first ^ first << 5
        mov     dx, ax
        mov     cl, 3
        shr     dx, cl
        xor     ax, dx                  ; AX ^= AX >> 3
        mov     dx, [random_state + 2]
        mov     [random_state], dx      ; the second word becomes the first
        xor     ax, dx
        shr     dx, 1
        xor     ax, dx                  ; AX ^= second ^ second >> 1
        mov     [random_state + 2], ax
        restore cx, dx
        ret

; In:  BX = a count, from 1
; Out: AX = a random number from 0 to BX - 1
random_below:
        push    dx
        call    random_word
        mul     bx                      ; DX = BX times a random fraction of 65536
        xchg    ax, dx
        pop     dx
        ret

; In:  BX = a count; stops the rule if it is below 1
; Out: AX = a random number from 1 to BX
native_random:
        cmp     bx, 1
        jl      .empty
        call    random_below
        inc     ax
        ret
.empty: mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault
