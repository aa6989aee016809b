; Writes the BIOS's count of timer ticks to standard output, as a dword.

BIOS_SEGMENT    equ 40h
BIOS_TICKS      equ 6Ch
DOS_WRITE       equ 40h
STANDARD_OUTPUT equ 1

        cpu     8086
        org     100h
        mov     ax, BIOS_SEGMENT
        mov     ds, ax
        mov     dx, BIOS_TICKS
        mov     cx, 4
        mov     bx, STANDARD_OUTPUT
        mov     ah, DOS_WRITE
        int     21h
        ret
