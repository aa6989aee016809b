; Keeps text from being overwritten before anyone has read it. A stream is printed, and a host reads the pages, only
; when the game waits; one line or tick that tells more than a ring holds must therefore make a stop of its own.

LONGEST_PARAGRAPH equ 4096              ; the room that a ring keeps for what is told next
HOST_PATIENCE_TICKS equ 2               ; a real PC has no host to answer, and one tick may be due already

        section .vars
pages_fresh_bytes: resw 1               ; on all pages together, since the game last waited
pages_reader:   resw 1                  ; a routine, or 0
pages_overflowing: host_variable

        section .text

; In:  AX = a routine to call after every paragraph, which keeps all registers; 0 for none
pages_set_reader:
        mov     [pages_reader], ax
        ret

; Let the pages be read if they have gained much. Call it between paragraphs.
pages_prevent_overflow:
        cmp     word [pages_reader], 0
        je      .fresh
        call    [pages_reader]
.fresh: push    ax
        mov     ax, [pages_fresh_bytes]
        add     ax, LONGEST_PARAGRAPH
        cmp     ax, [page_bytes]
        pop     ax
        jb      .done
        test    byte [switches], SWITCH_STREAM
        jnz     pages_print_selected
        save    ax, dx
        mov     byte [pages_overflowing], 1
        call    clock_now
        mov     dx, ax
.wait:  call    pages_await_interrupt
        call    clock_now
        sub     ax, dx
        cmp     ax, HOST_PATIENCE_TICKS
        jae     .go_on
        cmp     byte [pages_overflowing], 0
        jne     .wait
.go_on: mov     byte [pages_overflowing], 0
        restore ax, dx
.done:  ret

; Halt until the next interrupt. A host reads the pages meanwhile.
pages_await_interrupt:
        mov     word [pages_fresh_bytes], 0
        jmp     clock_idle
