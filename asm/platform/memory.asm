; Memory above the data segment. DOS gives a COM program its largest free block, so this only has to deal it out.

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
        mov     ax, [memory_next]
        add     [memory_next], bx
        ret
.none:  mov     si, text_no_memory
        mov     al, EXIT_FAILED
        jmp     platform_fail

; Out: AX = the paragraphs that have not been taken
memory_left:
        mov     ax, [cs:PREFIX_MEMORY_TOP]
        sub     ax, [memory_next]
        ret
