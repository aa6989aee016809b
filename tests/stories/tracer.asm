; Writes a record to COM1 whenever a rule or a native is entered or left. traced-game.ts puts it in the VM's way.
; A record is its kind, AX, BX, CX, DX, SI, DI, the flags, and the first four arguments pushed for a rule.

PORT_COM1       equ 3F8h

        section .text

%macro trace 1
        pushf
        save    di, si, dx, cx, bx, ax
        mov     ax, %1
        call    trace_write
        restore di, si, dx, cx, bx, ax
        popf
%endmacro

; In:  AX = kind; the registers on the stack
; Destroys CX, DX, SI
trace_write:
        mov     dx, PORT_COM1
        out     dx, al
        out     dx, al
        mov     si, sp
        add     si, 2
        mov     cx, 7 * 2
        call    .bytes
        mov     si, script_arguments
        mov     cx, 4 * local_size
.bytes: lodsb
        out     dx, al
        loop    .bytes
        ret

trace_rule:
        trace   0
        call    .resume
        trace   1
        ret
.resume:
        save    bx, cx, dx              ; the three bytes that the jump to here replaces
        jmp     script_call + 3

; In:  SI = the native's number * 2
trace_native:
        trace   2
        call    [cs:trace_routines + si]
        trace   3
        ret

trace_routines:
        times 256 dw 0

trace_entries:
%assign number 0
%rep 256
        mov     si, number * 2
        jmp     near trace_native
%assign number number + 1
%endrep
TRACE_ENTRY_BYTES equ ($ - trace_entries) / 256
