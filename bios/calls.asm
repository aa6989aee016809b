; INT 21h: the way in and out, the table of functions, and the calls back to the program (INT 23h and 24h).
;
; A function gets the caller's AX, BX, CX, DX and DI, with DS = CS and ES = the caller's DS, and may destroy any
; register. It gives its results by writing to `caller`, and fails by jumping to `call_fail`, from any depth.

ERROR_FUNCTION          equ 1
ERROR_NO_FILE           equ 2
ERROR_NO_PATH           equ 3
ERROR_NO_HANDLES        equ 4
ERROR_DENIED            equ 5
ERROR_HANDLE            equ 6
ERROR_ACCESS_CODE       equ 12
ERROR_NO_MORE_FILES     equ 18
ERROR_EXISTS            equ 80

FLAG_CARRY              equ 1
FIRST_CARRY_FUNCTION    equ 38h         ; the older functions leave the flags alone
LAST_CONSOLE_FUNCTION   equ 0Ch
FUNCTION_VERSION        equ 30h
DOS_VERSION             equ 30 << 8 | 3
CODE_PAGE               equ 437
CALL_STACK_BYTES        equ 1024

CRITICAL_RETRY          equ 1
CRITICAL_ABORT          equ 2
CRITICAL_FAIL           equ 3

; Pushed in this order, the caller's registers make a `frame`.
%define FRAME_REGISTERS es, ds, bp, di, si, dx, cx, bx, ax

        section .vars
caller:         resb frame_size
caller_stack:   resd 1
call_stack_start: resw 1                ; lower than the top while an INT 24h handler runs
                resb CALL_STACK_BYTES
call_stack_top:

        section .text
%macro function 2
        db      %1
        dw      %2
%endmacro
; Each function's number and routine.
functions:
        function 00h, dos_end
        function 02h, dos_write_character
        function 09h, dos_write_string
        function 0Dh, dos_flush
        function 19h, dos_get_drive
        function 1Ah, dos_set_transfer_area
        function 25h, dos_set_vector
        function 2Ch, dos_get_time
        function FUNCTION_VERSION, dos_get_version
        function 31h, dos_stay_resident
        function 35h, dos_get_vector
        function 3Ch, dos_create
        function 3Dh, dos_open
        function 3Eh, dos_close
        function 3Fh, dos_read
        function 40h, dos_write
        function 41h, dos_delete
        function 42h, dos_seek
        function 44h, dos_get_device
        function 4Ch, dos_exit
        function 4Eh, dos_find_first
        function 4Fh, dos_find_next
        function 56h, dos_rename
        function 5Bh, dos_create_new
        function 66h, dos_get_code_page
        function 68h, dos_commit
.end:

; INT 21h.
; In:  AH = function
call_entry:
        save    FRAME_REGISTERS
        cld
        mov     [cs:caller_stack], sp
        mov     [cs:caller_stack + 2], ss
        mov     si, sp
        mov     bp, cs
        mov     es, bp
        push    ss
        pop     ds
        mov     di, caller
        mov     cx, frame_size / 2
        rep movsw
        mov     ds, bp
        cmp     ah, LAST_CONSOLE_FUNCTION       ; an INT 24h handler may call these, so its call must survive them
        jbe     .stack
        cmp     ah, FUNCTION_VERSION
        je      .stack
        mov     word [call_stack_start], call_stack_top
.stack: mov     ss, bp
        mov     sp, [call_stack_start]
        sti
        call    call_dispatch
        jmp     call_return

; Run the function that the caller asked for. An unknown one gives AL = 0.
; In:  AX, BX, DX = the caller's
; Destroys: all
call_dispatch:
        mov     si, functions
.find:  cmp     ah, [si]
        je      .found
        add     si, 3
        cmp     si, functions.end
        jb      .find
        mov     byte [caller + frame.ax], 0
        ret
.found: cmp     ah, FIRST_CARRY_FUNCTION
        jb      .run
        and     byte [caller + frame.flags], ~FLAG_CARRY
.run:   mov     cx, [caller + frame.cx]
        mov     di, [caller + frame.di]
        mov     es, [caller + frame.ds]
        jmp     [si + 1]

; End the call with an error. Does not return.
; In:  AL = error code
call_fail:
        xor     ah, ah
        mov     [caller + frame.ax], ax
        or      byte [caller + frame.flags], FLAG_CARRY
        jmp     call_return

; End the call with the registers in `caller`. Does not return.
call_return:
        cli
        les     di, [caller_stack]
        mov     ax, es
        mov     ss, ax
        mov     sp, di
        mov     si, caller
        mov     cx, frame_size / 2
        rep movsw
        restore FRAME_REGISTERS
        iret

; Drop the call because of Ctrl+C and tell the program; if its handler returns, make the call again. Does not return.
call_break:
        cli
        mov     ss, [caller_stack + 2]
        mov     sp, [caller_stack]
        restore FRAME_REGISTERS
        mov     [cs:caller_stack], sp
        clc
        int     23h
        jnc     .again
        cmp     sp, [cs:caller_stack]
        jne     program_abort                   ; a far return with the carry set
.again: cli
        mov     sp, [cs:caller_stack]
        jmp     call_entry

; Ask the program what to do about a disk error. Returns only if the answer is to retry.
; In:  AH = what was being done and the answers allowed, DI = error code, both as INT 24h takes them
call_critical_error:
        save    ax, bx, cx, dx, si, di, bp, es
        mov     si, caller
.keep:  push    word [si]                       ; `caller`, `caller_stack` and `call_stack_start`
        add     si, 2
        cmp     si, call_stack_start
        jbe     .keep
        mov     [call_stack_start], sp
        cli
        mov     ss, [caller_stack + 2]
        mov     sp, [caller_stack]
        xor     al, al                          ; drive A
        mov     bp, cs
        mov     si, disk_device
        int     24h
        cli
        mov     bp, cs
        mov     ds, bp
        mov     ss, bp
        mov     sp, [call_stack_start]
        sti
        mov     si, call_stack_start
.back:  pop     word [si]
        sub     si, 2
        cmp     si, caller
        jae     .back
        cmp     al, CRITICAL_ABORT
        je      program_abort
        cmp     al, CRITICAL_RETRY
        jne     disk_give_up                    ; ignoring is not allowed, so it fails too
        restore ax, bx, cx, dx, si, di, bp, es
        ret

; INT 24h until a program sets its own.
default_critical_error:
        mov     al, CRITICAL_FAIL
        iret

; 19h. Out: AL = 0, drive A
dos_get_drive:
        mov     byte [caller + frame.ax], 0
        ret

; 25h. In: AL = interrupt, DS:DX = handler
dos_set_vector:
        call    vector_address
        cli
        mov     [es:bx], dx
        mov     ax, [caller + frame.ds]
        mov     [es:bx + 2], ax
        sti
        ret

; 35h. In: AL = interrupt. Out: ES:BX = handler
dos_get_vector:
        call    vector_address
        les     bx, [es:bx]
        mov     [caller + frame.bx], bx
        mov     [caller + frame.es], es
        ret

; In:  AL = interrupt
; Out: ES:BX = its vector
vector_address:
        xor     bx, bx
        mov     es, bx
        mov     bl, al
        shl     bx, 1
        shl     bx, 1
        ret

; 30h. Out: AL.AH = version, BX = CX = 0
dos_get_version:
        mov     word [caller + frame.ax], DOS_VERSION
        mov     word [caller + frame.bx], 0
        mov     word [caller + frame.cx], 0
        ret

; 6601h. Out: BX = the active code page, DX = the system's
dos_get_code_page:
        cmp     al, 1
        mov     al, ERROR_FUNCTION
        jne     call_fail
        mov     word [caller + frame.bx], CODE_PAGE
        mov     word [caller + frame.dx], CODE_PAGE
        ret
