; Memory above the data segment. DOS gives a COM program its largest free block, so this only has to deal it out.
; A guard paragraph comes before each block. Its first word is the block's length, by which the tests find the next.

ZEROED_AT_ONCE  equ 800h                ; paragraphs

        section .vars
memory_next:    resw 1

        section .text
; Take zeroed memory for good. Ends the program with a message if there is not enough.
; In:  BX = paragraphs
; Out: AX = segment
memory_allocate:
        call    memory_take
        save    ax, bx, cx, dx, di
        mov     dx, ax
        xor     ax, ax
.next:  mov     es, dx
        mov     cx, ZEROED_AT_ONCE
        cmp     cx, bx
        jbe     .clear
        mov     cx, bx
.clear: add     dx, cx
        sub     bx, cx
        times 3 shl cx, 1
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
.none:  mov     si, text_no_memory
        mov     al, EXIT_FAILED
        jmp     platform_fail

; Out: AX = the paragraphs of the largest block that can be taken
memory_left:
        mov     ax, [cs:PREFIX_MEMORY_TOP]
        sub     ax, [memory_next]
        sub     ax, 1                   ; its guard
        adc     ax, 0
        ret

; In:  DI = memory, CX = bytes
; Destroys: AX, CX, DI
bytes_clear:
        push    ds
        pop     es
        xor     al, al
        rep stosb
        ret
