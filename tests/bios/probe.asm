; A program that makes whatever DOS call the host has set up in its registers, and can make the disk fail.

        cpu     8086
        org     100h

        mov     ax, 3513h
        int     21h
        mov     [bios_disk], bx
        mov     [bios_disk + 2], es
        mov     dx, on_disk
        mov     ax, 2513h
        int     21h
        mov     dx, on_critical_error
        mov     ax, 2524h
        int     21h
        mov     dx, on_ctrl_c
        mov     ax, 2523h
        int     21h
        jmp     wait_for_host
make_call:
        int     21h
wait_for_host:
        hlt
        jmp     wait_for_host

; Fails the next `failures` transfers, and refuses what a real controller would: one across a 64 KB page or a track's end.
on_disk:
        test    ah, ah
        jz      .pass
        cmp     byte [cs:failures], 0
        je      .check
        dec     byte [cs:failures]
        mov     ah, [cs:failure_status]
.fail:  stc
        sti
        retf    2
.check: push    ax
        add     al, cl
        dec     al
        cmp     [cs:track_sectors], al
        pop     ax
        jb      .refuse
        push    ax
        push    dx
        mov     dx, es
        times 4 shl dx, 1
        add     dx, bx
        mov     ah, al
        xor     al, al
        shl     ax, 1
        dec     ax
        add     ax, dx
        pop     dx
        pop     ax
        jc      .refuse
.pass:  jmp     far [cs:bios_disk]
.refuse:
        mov     ah, 9
        jmp     .fail

on_critical_error:
        inc     byte [cs:critical_count]
        mov     [cs:critical_ax], ax
        mov     [cs:critical_di], di
        push    bp
        mov     bp, sp
        mov     ax, [bp + 8]
        pop     bp
        mov     [cs:critical_caller_ax], ax
        push    bx
        push    cx
        mov     ah, 30h                 ; a handler may make this call
        int     21h
        pop     cx
        pop     bx
        mov     al, [cs:critical_answer]
        iret

on_ctrl_c:
        inc     byte [cs:ctrl_c_count]
        iret

bios_disk:      dd 0
track_sectors:  db 18
failures:       db 0
failure_status: db 0
critical_answer: db 3
critical_count: db 0
critical_ax:    dw 0
critical_di:    dw 0
critical_caller_ax: dw 0
ctrl_c_count:   db 0
first_path:     times 80 db 0
second_path:    times 80 db 0
transfer_area:  times 43 db 0
