; Run once, it stays in memory and copies the monochrome text screen whenever a video mode is set, as a program does
; when it ends. Run again, it writes that copy to standard output.

        cpu     8086
        org     100h

SCREEN_BYTES    equ 4000

        mov     ax, 3510h
        int     21h
        cmp     bx, on_video
        je      print
        mov     [bios_video], bx
        mov     [bios_video + 2], es
        mov     dx, on_video
        mov     ax, 2510h
        int     21h
        mov     dx, copy + SCREEN_BYTES
        int     27h

print:  push    es
        pop     ds
        mov     dx, copy
        mov     cx, SCREEN_BYTES
        mov     bx, 1
        mov     ah, 40h
        int     21h
        ret

on_video:
        test    ah, ah
        jnz     .pass
        push    si
        push    ds
        push    ax
        mov     ax, 0B000h
        mov     ds, ax
        mov     si, SCREEN_BYTES - 1
.byte:  mov     al, [si]
        mov     [cs:copy + si], al
        dec     si
        jns     .byte
        pop     ax
        pop     ds
        pop     si
.pass:  jmp     far [cs:bios_video]

bios_video:     dd 0
copy:
