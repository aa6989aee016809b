; The platform layer by itself. Under /S it writes each line back as an echo, or LONG if it was too long.
; Otherwise it counts game ticks until the host sets `order`.

%include "conventions.inc"
        jmp     platform_start
%include "platform/platform.asm"

MAIN_PARAGRAPHS equ 0

        section .vars
order:          resw 1                  ; the routine to run
ticks_taken:    resw 1
mark:           resb 1

        section .text
main:   call    clock_start
        xor     bx, bx
        call    cache_start
        test    byte [switches], SWITCH_STREAM
        jnz     copy_lines
.wait:  call    clock_idle
.tick:  call    clock_take_tick
        jnc     .order
        inc     word [ticks_taken]
        jmp     .tick
.order: xor     cx, cx
        xchg    cx, [order]
        jcxz    .wait
        call    cx
        jmp     .wait

copy_lines:
        call    stream_read_line
        jc      quit
        mov     al, CHAR_ECHO
        call    write_mark
        cmp     cx, MAX_INPUT_LINE
        ja      .long
        call    stream_write
        mov     al, CHAR_NEWLINE
        call    write_mark
        jmp     copy_lines
.long:  mov     si, long_text
        call    stream_write_utf8
        jmp     copy_lines
long_text:
        db      `LONG\n`, 0

write_mark:
        save    cx, si
        mov     si, mark
        mov     [si], al
        mov     cx, 1
        call    stream_write
        restore cx, si
        ret

quit:   xor     al, al
        jmp     platform_exit

divide_by_zero:
        xor     bl, bl
        div     bl

take_all_memory:
        mov     bx, 100h
        call    memory_allocate
        jmp     take_all_memory

stay_busy:
        call    clock_now
        mov     bx, 13
        add     bx, ax
.wait:  call    clock_now
        cmp     ax, bx
        jb      .wait
        ret
