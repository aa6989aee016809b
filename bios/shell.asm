; Start-up, and the shell: it runs each line of AUTOEXEC.BAT as a COM program, with < and > redirection.
; It is a client of INT 21h like any other program.

BATCH_BYTES             equ 1024
PATH_BYTES              equ 80
MAX_TAIL_LENGTH         equ 126
SHELL_STACK_BYTES       equ 512
EXIT_NOT_STARTED        equ 255

        section .vars
batch:          resb BATCH_BYTES + 2
batch_next:     resw 1
program_path:   resb PATH_BYTES
input_path:     resb PATH_BYTES
output_path:    resb PATH_BYTES
command_tail:   resb MAX_TAIL_LENGTH + 3
                resb SHELL_STACK_BYTES
shell_stack_top:

        section .text
batch_name:     db "AUTOEXEC.BAT", 0
; In the letters that code pages 437 and 852 share: "Nem indítható: " and "Vége. Egy gombnyomásra újraindul."
not_started_text: db "Nem ind", 0A1h, "that", 0A2h, ": ", 0
ended_text:     db CR, LF, "V", 82h, "ge. Egy gombnyom", 0A0h, "sra ", 0A3h, "jraindul.", CR, LF, 0

; Pairs of an interrupt and its handler. Not INT 21h, which a resident program may have hooked.
shell_vectors:
        dw      20h, dos_end, 23h, program_abort, 24h, default_critical_error
.end:

; Clear the variables, set up the interrupts and run the batch file. Does not return.
shell_start:
        cld
        push    cs
        pop     es
        mov     di, variables_start
        mov     cx, variables_end
        sub     cx, di
        xor     al, al
        rep stosb
        mov     word [cs:call_stack_start], call_stack_top
        mov     ax, cs
        mov     ds, ax
        cli
        mov     ss, ax
        mov     sp, shell_stack_top
        sti
        mov     al, 21h
        call    vector_address
        mov     word [es:bx], call_entry
        mov     [es:bx + 2], cs
        call    shell_reset
        call    batch_read
        jmp     shell_run

; Put the DOS's interrupts and standard handles back as a program expects them.
; Destroys: AX, BX, CX, SI, DI
shell_reset:
        mov     si, shell_vectors
.next:  lodsw
        call    vector_address
        lodsw
        mov     [es:bx], ax
        mov     [es:bx + 2], cs
        cmp     si, shell_vectors.end
        jb      .next
        jmp     handles_reset

; Read AUTOEXEC.BAT into `batch`, which stays empty if there is none.
; Destroys: AX, BX, CX, DX
batch_read:
        mov     word [batch_next], batch
        mov     dx, batch_name
        mov     ax, 3D00h
        int     21h
        jc      .done
        mov     bx, ax
        mov     dx, batch
        mov     cx, BATCH_BYTES
        mov     ah, 3Fh
        int     21h
        mov     ah, 3Eh
        int     21h
.done:  ret

; Run the batch file's next line. After the last, wait for a key and start again. Does not return.
shell_run:
        mov     si, [batch_next]
.skip:  lodsb
        test    al, al
        jz      .ended
        cmp     al, " "
        jbe     .skip
        dec     si
        call    command_parse
        mov     [batch_next], si
        call    program_start                   ; returns only if it could not
        mov     si, not_started_text
        call    console_print
        mov     si, dx
        call    console_print
        mov     si, line_end_text
        call    console_print
        mov     al, EXIT_NOT_STARTED
        jmp     shell_continue
.ended: mov     si, ended_text
        call    console_print
        mov     al, REPORT_ENDED
        call    report_phase
        xor     ah, ah
        int     16h
        mov     word [batch_next], batch
        jmp     shell_run

; Go on after a program, closing the files that it left open. Does not return.
; In:  AL = exit code
shell_continue:
        cli
        mov     bx, cs
        mov     ds, bx
        mov     ss, bx
        mov     sp, shell_stack_top
        sti
        cld
        xor     bx, bx
        mov     es, bx
        mov     [es:REPORT_EXIT_CODE], al
        mov     dx, default_critical_error      ; the program's handler has gone with it
        mov     ax, 2524h
        int     21h
        mov     bx, HANDLE_COUNT - 1
.close: mov     ah, 3Eh
        int     21h
        dec     bx
        jns     .close
        call    shell_reset
        jmp     shell_run

; Tell the host how far things are.
; In:  AL = REPORT_RUNNING or REPORT_ENDED
report_phase:
        push    ax
        xor     ax, ax
        mov     es, ax
        pop     ax
        mov     [es:REPORT_PHASE], al
        ret

; Split a command line into `program_path`, `command_tail`, `input_path` and `output_path`.
; In:  SI = line
; Out: SI = its end
; Destroys: AX, BX, DI
command_parse:
        push    ds
        pop     es
        mov     byte [input_path], 0
        mov     byte [output_path], 0
        mov     di, program_path
        call    command_word
        mov     bx, command_tail + 1
.next:  lodsb
        mov     di, input_path
        cmp     al, "<"
        je      .path
        mov     di, output_path
        cmp     al, ">"
        je      .path
        cmp     al, CR
        jbe     .end
        cmp     bx, command_tail + 1 + MAX_TAIL_LENGTH
        je      .next
        mov     [bx], al
        inc     bx
        jmp     .next
.path:  call    command_word
        jmp     .next
.end:   dec     si
        mov     byte [bx], CR
        sub     bx, command_tail + 1
        mov     [command_tail], bl
        ret

; Copy a file's name from a command line, in capitals and with a zero after it.
; In:  SI = text, ES:DI = room for PATH_BYTES
; Out: SI = past the name
; Destroys: AX, DI
command_word:
        lodsb
        cmp     al, " "
        je      command_word
        mov     ah, PATH_BYTES - 1
.next:  cmp     al, " "
        jbe     .end
        cmp     al, "/"
        je      .end
        cmp     al, "<"
        je      .end
        cmp     al, ">"
        je      .end
        call    to_upper
        stosb
        lodsb
        dec     ah
        jnz     .next
.end:   dec     si
        mov     byte [es:di], 0
        ret
