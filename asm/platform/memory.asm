; Memory above the data segment. DOS gives a COM program its largest free block, so this only has to deal it out.
; A guard paragraph comes before each block. Its first word is the block's length, by which the tests find the next.

ZEROED_AT_ONCE  equ 800h                ; paragraphs
PARAGRAPHS_TO_KILOBYTES equ 6           ; a shift

        section .vars
memory_next:    resw 1

        section .text
; Take zeroed memory for good. Ends the program with a message if there is not enough.
; In:  BX = paragraphs
; Out: AX = segment
memory_allocate:
        call    memory_take
        save    ax, bx, cx, dx, di
        mov     dx, ax                  ; DX = the segment to clear next, BX = the paragraphs left
        xor     ax, ax
.next:  mov     es, dx
        mov     cx, ZEROED_AT_ONCE
        cmp     cx, bx
        jbe     .clear
        mov     cx, bx
.clear: add     dx, cx
        sub     bx, cx
        times 3 shl cx, 1               ; CX = words
        xor     di, di
        rep stosw
        test    bx, bx
        jnz     .next
        restore ax, bx, cx, dx, di
        ret

; The same, with whatever was in the memory.
; In:  BX = paragraphs
; Out: AX = segment
memory_take:
        call    memory_left
        cmp     ax, bx
        jb      .none
        mov     es, [memory_next]
        mov     [es:0], bx
        mov     ax, es
        inc     ax
        mov     [memory_next], ax
        add     [memory_next], bx
        ret
.none:  mov     ax, [memory_next]
        mov     dx, cs
        sub     ax, dx
        inc     ax                      ; for its guard
        add     ax, bx                  ; AX = all that the program would have taken
        jnc     memory_refuse
        mov     ax, 0FFFFh
        jmp     memory_refuse

; End the program with a message unless DOS has given it so much.
; In:  AX = paragraphs, from the program's prefix on
; Destroys: DX
memory_require:
        push    ax
        call    memory_found
        mov     dx, ax
        pop     ax
        cmp     dx, ax
        jb      memory_refuse
        ret

; Does not return.
; In:  AX = the paragraphs that the program would need
memory_refuse:
        mov     di, text_no_memory.needed
        mov     si, text_no_memory.found
        call    memory_give_figures
        mov     si, text_no_memory
        mov     al, EXIT_FAILED
        jmp     platform_fail

; Write into a message the kilobytes needed, rounded up, and those found, rounded down. Needs no data segment.
; In:  AX = paragraphs needed; CS:DI, CS:SI = the digits for the two
; Destroys: AX, CL, DI
memory_give_figures:
        mov     cl, PARAGRAPHS_TO_KILOBYTES
        dec     ax
        shr     ax, cl
        inc     ax
        call    message_set_number
        call    memory_found
        shr     ax, cl
        mov     di, si
        jmp     message_set_number

; Out: AX = the paragraphs that DOS has given the program
memory_found:
        mov     ax, cs
        neg     ax
        add     ax, [cs:PREFIX_MEMORY_TOP]
        ret

; Out: AX = the paragraphs of the largest block that can be taken
memory_left:
        mov     ax, [cs:PREFIX_MEMORY_TOP]
        sub     ax, [memory_next]
        jz      .done
        dec     ax                      ; its guard
.done:  ret

; In:  DI = memory, CX = bytes
; Destroys: AX, CX, DI
bytes_clear:
        push    ds
        pop     es
        xor     al, al
        rep stosb
        ret
