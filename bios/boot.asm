; The boot sector. The DOS is the floppy's first file, so it lies in one piece at the start of the data area.

DISKETTE_VECTOR         equ 1Eh * 4
DISKETTE_TABLE          equ 0522h       ; where MS-DOS keeps its copy
DISKETTE_TABLE_BYTES    equ 11
DISKETTE_LAST_SECTOR    equ 4

; Where the BIOS jumps: over the description of the volume.
boot_sector:
        jmp     short boot_start
        nop
        times volume_size - ($ - $$) db 0       ; filled in when the image is made

; Load the DOS and start it.
; In:  DL = boot drive
boot_start:
        cli
        xor     ax, ax
        mov     ss, ax
        mov     sp, boot_sector
        mov     es, ax
        cld
        lds     si, [es:DISKETTE_VECTOR]        ; the BIOS's table may end a track too early for this disk
        mov     di, DISKETTE_TABLE
        mov     cx, DISKETTE_TABLE_BYTES
        rep movsb
        mov     ds, ax
        mov     word [DISKETTE_VECTOR], DISKETTE_TABLE
        mov     [DISKETTE_VECTOR + 2], ax
        mov     al, [boot_sector + volume.track_sectors]
        mov     [DISKETTE_TABLE + DISKETTE_LAST_SECTOR], al
        sti

        mov     al, [boot_sector + volume.fat_count]
        mul     word [boot_sector + volume.fat_sectors]
        add     ax, [boot_sector + volume.reserved_sectors]
        mov     si, [boot_sector + volume.root_entries]
        mov     cl, 4
        shr     si, cl
        add     si, ax                          ; SI = the first sector of the data area
        mov     bx, DOS_SEGMENT * 16
.next:  call    boot_read
        inc     si
        add     bx, SECTOR_BYTES
        cmp     bx, DOS_SEGMENT * 16 + DOS_SECTORS * SECTOR_BYTES
        jb      .next
        jmp     DOS_SEGMENT:dos_start

; Read one sector of drive A, or say that it cannot be read and boot again after a key.
; In:  SI = sector, ES:BX = buffer
; Destroys: AX, CX, DX, DI
boot_read:
        mov     di, DISK_ATTEMPTS
.try:   mov     ax, si
        div     byte [boot_sector + volume.track_sectors]
        mov     cl, ah
        inc     cx
        xor     ah, ah
        div     byte [boot_sector + volume.heads]
        mov     ch, al
        mov     dh, ah
        xor     dl, dl
        mov     ax, 0201h
        int     13h
        jc      .reset
        ret
.reset: xor     ax, ax
        xor     dx, dx
        int     13h
        dec     di
        jnz     .try
        mov     si, boot_failure
.print: lodsb
        mov     ah, 0Eh
        mov     bx, 7
        int     10h
        cmp     si, boot_failure.end
        jb      .print
        xor     ah, ah
        int     16h
        int     19h

boot_failure:
        db      "Lemezhiba. Nyomj meg egy gombot!", 13, 10
.end:

        times SECTOR_BYTES - 2 - ($ - $$) db 0
        dw      0AA55h
