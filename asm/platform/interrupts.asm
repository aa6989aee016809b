; Hooking interrupts, and closing every way by which DOS could end the program with a hook still in place:
; Ctrl+C, Ctrl+Break, a disk error and a divide error.

INTERRUPT_DIVIDE        equ 00h
INTERRUPT_TIMER         equ 08h
INTERRUPT_BREAK_KEY     equ 1Bh
INTERRUPT_CTRL_C        equ 23h
INTERRUPT_DISK_ERROR    equ 24h
MAX_HOOKS               equ 6

DISK_ERROR_MAY_FAIL     equ 08h
DISK_ERROR_FAIL         equ 3
NO_DISK_ERROR           equ 0FFh
FLAG_CARRY              equ 1

struc hook
.previous:      resd 1
.interrupt:     resw 1
endstruc

        section .vars
hooks:          guarded resb MAX_HOOKS * hook_size
hook_bytes:     resw 1
disk_error:     resw 1                  ; the code that INT 24h last got

        section .text
data_segment:   dw 0                    ; for the handlers, which get no DS

; Take over Ctrl+C, disk errors and divide errors.
; Destroys: AX, DX
interrupts_start:
        mov     [cs:data_segment], ds
        mov     al, INTERRUPT_CTRL_C    ; DOS itself puts these two back
        mov     dx, on_ctrl_c
        call    vector_set
        mov     al, INTERRUPT_DISK_ERROR
        mov     dx, on_disk_error
        call    vector_set
        mov     al, INTERRUPT_DIVIDE
        mov     dx, on_divide_error
        jmp     interrupt_hook

; Take over an interrupt until the program ends.
; In:  AL = interrupt, DX = handler in CS
interrupt_hook:
        save    ax, bx, di
        mov     ah, DOS_GET_VECTOR
        push    ax
        int     21h
        pop     ax
        mov     di, [hook_bytes]
        mov     [hooks + di + hook.previous], bx
        mov     [hooks + di + hook.previous + 2], es
        mov     [hooks + di + hook.interrupt], al
        add     word [hook_bytes], hook_size
        call    vector_set
        restore ax, bx, di
        ret

; In:  AL = interrupt, DX = handler in CS
vector_set:
        save    ax, ds
        push    cs
        pop     ds
        mov     ah, DOS_SET_VECTOR
        int     21h
        restore ax, ds
        ret

; Give back every interrupt that was hooked.
; Destroys: AX, DX, DI
interrupts_stop:
        mov     di, [hook_bytes]
        sub     di, hook_size
        jb      .done
        push    ds
        mov     al, [hooks + di + hook.interrupt]
        lds     dx, [hooks + di + hook.previous]
        mov     ah, DOS_SET_VECTOR
        int     21h
        pop     ds
        mov     [hook_bytes], di
        jmp     interrupts_stop
.done:  ret

; INT 23h. It ends a stream, which has no other way to be stopped. In play it is ignored, and DOS repeats its call.
on_ctrl_c:
        push    ds
        mov     ds, [cs:data_segment]
        test    byte [switches], SWITCH_STREAM
        pop     ds
        jnz     .exit
        iret
.exit:  call    handler_take_over
        mov     al, EXIT_INTERRUPTED
        jmp     platform_exit

; INT 0. Ends the program with a message that has the fault's offset.
on_divide_error:
        pop     dx
        call    handler_take_over
        push    cs
        pop     es
        mov     di, text_divide_error.address
        call    hex_word
        mov     si, text_divide_error
        mov     al, EXIT_FAILED
        jmp     platform_fail

; Give a handler that will not return the program's own segments and an empty stack.
; Destroys: AX, BX
handler_take_over:
        pop     bx                      ; the return address, before its stack goes
        mov     ax, [cs:data_segment]
        mov     ds, ax
        cli
        mov     ss, ax
        mov     sp, stack_top
        sti
        cld
        jmp     bx

; INT 24h. Notes the error and fails the call, so that DOS never asks "Abort, Retry, Fail".
; In:  AH = the answers allowed, DI = error code
on_disk_error:
        save    bx, ds
        mov     ds, [cs:data_segment]
        mov     bx, di
        mov     [disk_error], bl
        restore bx, ds
        test    ah, DISK_ERROR_MAY_FAIL
        jz      .leave
        mov     al, DISK_ERROR_FAIL
        iret
.leave: add     sp, 6                   ; DOS would turn a Fail into an Abort, so return straight to its caller
        restore es, ds, bp, di, si, dx, cx, bx, ax
        push    bp
        mov     bp, sp
        or      byte [bp + 6], FLAG_CARRY
        pop     bp
        iret

; A handler that does nothing.
on_ignored:
        iret
