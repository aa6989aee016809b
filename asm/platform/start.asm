; Starting and ending the program.

STACK_BYTES             equ 4608
MAX_EXIT_HOOKS          equ 6
OLDEST_DOS              equ 3

; The program, from its prefix on; the data segment; and all that it takes on the plainest screen.
CODE_PARAGRAPHS         equ (COM_ORIGIN + CODE_BYTES + 15) / 16
DATA_PARAGRAPHS         equ (DATA_SEGMENT_BYTES + 15) / 16
LEAST_PARAGRAPHS        equ CODE_PARAGRAPHS + DATA_PARAGRAPHS + DATA_FILE_PARAGRAPHS + FAR_CODE_PARAGRAPHS + 1 \
                            + LEAST_CACHE_PARAGRAPHS + MAIN_PARAGRAPHS

        section .stack
stack_bottom:   resb STACK_BYTES
stack_top:

        section .vars
exit_hooks:     guarded resw MAX_EXIT_HOOKS
exit_hook_bytes: resw 1

        section .text
; Set up the data segment, read the switches, start on the data file and go to `main`. Does not return.
; The program defines MAIN_PARAGRAPHS: the least memory that `main` will take.
; In:  the registers as DOS starts a COM program
platform_start:
        cld
        mov     ah, DOS_GET_VERSION
        int     21h
        mov     dx, text_old_dos
        cmp     al, OLDEST_DOS
        jb      .refuse
        mov     ax, cs
        add     ax, CODE_PARAGRAPHS             ; AX = the data segment
        mov     bx, ax
        add     bx, DATA_PARAGRAPHS             ; BX = the segment after it
        cmp     bx, [PREFIX_MEMORY_TOP]
        ja      .no_room
        cli
        mov     ss, ax
        mov     sp, stack_top
        sti
        mov     ds, ax
        mov     es, ax
        xor     di, di
        mov     cx, stack_top - 256             ; an interrupt may be using the rest
        xor     al, al
        rep stosb
        mov     [memory_next], bx
        call    interrupts_start
        call    stream_start
        call    home_find
        call    switches_read
        mov     ax, LEAST_PARAGRAPHS
        call    memory_require
        call    data_file_start
        call    gates_start
        jmp     main
.no_room:
        mov     ax, LEAST_PARAGRAPHS
        mov     di, text_no_room.needed
        mov     si, text_no_room.found
        call    memory_give_figures
        mov     dx, text_no_room
.refuse:
        mov     ah, DOS_WRITE_STRING
        int     21h
        cmp     dx, text_old_dos
        mov     ax, DOS_EXIT << 8 | EXIT_FAILED
        jne     .exit
        int     20h                             ; DOS 1 knows no other way out
.exit:  int     21h

; Have a routine called when the program ends, however it ends. The last one added runs first.
; In:  AX = routine, which may destroy any register but DS
exit_hook_add:
        push    bx
        mov     bx, [exit_hook_bytes]
        mov     [exit_hooks + bx], ax
        add     word [exit_hook_bytes], 2
        pop     bx
        ret

; End the program. Does not return.
; In:  AL = exit code
platform_exit:
        call    disk_exit_code
        push    ax
        call    stream_finish
        call    platform_stop
        pop     ax
        mov     ah, DOS_EXIT
        int     21h

; End the program with a message, on the screen and in the output if that is a file. Does not return.
; In:  AL = exit code, SI = zero-ended UTF-8 in CS
platform_fail:
        save    ax, si
        call    platform_stop
        restore ax, si
        call    stream_complain
        mov     ah, DOS_EXIT
        int     21h

; Run the exit hooks, each once even if one of them fails, and give back the interrupts.
; Destroys: all
platform_stop:
        mov     bx, [exit_hook_bytes]
        sub     bx, 2
        jb      .done
        mov     [exit_hook_bytes], bx
        call    [exit_hooks + bx]
        jmp     platform_stop
.done:  call    stream_flush
        jmp     interrupts_stop
