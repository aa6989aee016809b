; HOSTDISK.COM: gives any DOS a drive whose files the emulator's host keeps. It stays resident, and shows the host each
; INT 21h call. The host carries out those that name its drive or one of its handles, and DOS gets the rest.

        cpu     8086
        org     100h

%include "generated/host.inc"
%include "../asm/registers.inc"

DOS_INTERRUPT           equ 21h
DOS_SET_VECTOR          equ 25h
DOS_STAY_RESIDENT       equ 31h
DOS_GET_VECTOR          equ 35h

        jmp     install

dos_entry:      dd 0

; INT 21h. The host finds the caller's registers in a `frame` at SS:SP, and leaves its results there.
on_dos_call:
        save    es, ds, bp, di, si, dx, cx, bx, ax
.ask:   in      al, HOST_DRIVE_PORT
        cmp     al, VERDICT_BUSY
        jne     .answered
        sti
        hlt                             ; the host ends this when its storage has answered
        cli
        jmp     .ask
.answered:
        cmp     al, VERDICT_DONE
        restore es, ds, bp, di, si, dx, cx, bx, ax
        jne     .pass_on
        iret
.pass_on:
        jmp     far [cs:dos_entry]

RESIDENT_PARAGRAPHS     equ ($ - $$ + 100h + 15) / 16

; Hook INT 21h, and end the program with all above kept in memory. Does not return.
install:
        mov     ax, DOS_GET_VECTOR << 8 | DOS_INTERRUPT
        int     21h
        mov     [dos_entry], bx
        mov     [dos_entry + 2], es
        mov     dx, on_dos_call
        mov     ax, DOS_SET_VECTOR << 8 | DOS_INTERRUPT
        int     21h
        mov     dx, RESIDENT_PARAGRAPHS
        mov     ax, DOS_STAY_RESIDENT << 8
        int     21h
