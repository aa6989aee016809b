; Sectors of drive A, through the BIOS, and a buffer that holds one of them.

DISK_READ               equ 2           ; the BIOS's function numbers
DISK_WRITE              equ 3
NO_SECTOR               equ 0FFFFh

BIOS_WRITE_PROTECTED    equ 03h
BIOS_NO_SECTOR          equ 04h
BIOS_BAD_CHECKSUM       equ 10h
BIOS_SEEK_FAILED        equ 40h
BIOS_TIMEOUT            equ 80h

CRITICAL_WRITING        equ 01h
CRITICAL_IN_FAT         equ 02h
CRITICAL_IN_DIRECTORY   equ 04h
CRITICAL_IN_DATA        equ 06h
CRITICAL_MAY_FAIL       equ 08h
CRITICAL_MAY_RETRY      equ 10h
CRITICAL_GENERAL        equ 0Ch

        section .vars
track_sectors:  resb 1
head_count:     resb 1
disk_status:    resw 1                  ; the BIOS's last error
buffer_sector:  resw 1
buffer_dirty:   resw 1
buffer:         resb SECTOR_BYTES       ; the DOS lies below 64 KB, so DMA can always reach this

        section .text
; The device header that INT 24h points to: a block device of one unit.
disk_device:
        dd      -1
        dw      0, 0, 0
        db      1

; Pairs of a BIOS status and the INT 24h code for it.
disk_errors:
        db      BIOS_WRITE_PROTECTED, 0, BIOS_TIMEOUT, 2, BIOS_BAD_CHECKSUM, 4, BIOS_SEEK_FAILED, 6, BIOS_NO_SECTOR, 8
.end:

; Read or write as many sectors as one BIOS call can: up to the end of the track, and of the 64 KB page of memory.
; In:  AX = first sector, CX = most sectors, DL = DISK_READ or DISK_WRITE, ES:BX = memory
; Out: CX = sectors moved; 0 if the first would cross the page's end
disk_move_run:
        save    ax, dx, si, di
        mov     si, cx
        mov     di, es
        mov     cl, 4
        shl     di, cl
        add     di, bx
        not     di                      ; DI = bytes left in the page, less one
        sub     di, SECTOR_BYTES - 1
        mov     cx, 0
        jb      .done
        mov     cl, 9
        shr     di, cl
        inc     di
        call    .limit
        push    ax
        div     byte [track_sectors]
        mov     cl, [track_sectors]
        sub     cl, ah
        mov     di, cx
        pop     ax
        call    .limit
        mov     cx, si
        call    disk_move
.done:  restore ax, dx, si, di
        ret
.limit: cmp     si, di
        jbe     .within
        mov     si, di
.within:
        ret

; Read or write sectors of one track, with retries. An error that stays goes to INT 24h.
; In:  AX = first sector, CL = count, DL = DISK_READ or DISK_WRITE, ES:BX = memory
disk_move:
        push    di
.again: mov     di, DISK_ATTEMPTS
.try:   save    ax, bx, cx, dx, di
        mov     dh, dl
        mov     dl, cl
        mov     di, dx                  ; DI = function and count
        div     byte [track_sectors]
        mov     cl, ah
        inc     cl
        xor     ah, ah
        div     byte [head_count]
        mov     ch, al
        mov     dh, ah
        xor     dl, dl
        mov     ax, di
        int     13h
        jnc     .done
        push    ax
        xor     ax, ax                  ; reset the controller
        xor     dx, dx
        int     13h
        pop     ax
        mov     [disk_status], ah
        restore ax, bx, cx, dx, di
        dec     di
        jnz     .try
        call    disk_report
        jmp     .again
.done:  restore ax, bx, cx, dx, di
        pop     di
        ret

; Tell the program about the error in `disk_status`. Returns only if it wants another try.
; In:  AX = sector, DL = DISK_READ or DISK_WRITE
; Destroys: DI
disk_report:
        save    ax, bx, si
        mov     bh, CRITICAL_IN_DATA
        cmp     ax, [data_sector]
        jae     .kind
        mov     bh, CRITICAL_IN_DIRECTORY
        cmp     ax, [root_sector]
        jae     .kind
        mov     bh, CRITICAL_IN_FAT
.kind:  or      bh, CRITICAL_MAY_FAIL | CRITICAL_MAY_RETRY
        cmp     dl, DISK_WRITE
        jne     .code
        or      bh, CRITICAL_WRITING
.code:  mov     si, disk_errors
.find:  lodsw
        cmp     al, [disk_status]
        je      .found
        cmp     si, disk_errors.end
        jb      .find
        mov     ah, CRITICAL_GENERAL
.found: mov     bl, ah
        mov     ah, bh
        xor     bh, bh
        mov     di, bx
        call    call_critical_error
        restore ax, bx, si
        ret

; Fail the call after a disk error, forgetting the sector that could not be moved. Does not return.
disk_give_up:
        call    buffer_forget
        mov     al, ERROR_DENIED
        jmp     call_fail

; Bring a sector into the buffer.
; In:  AX = sector
buffer_load:
        cmp     ax, [buffer_sector]
        je      .done
        push    dx
        call    buffer_flush
        call    buffer_forget
        mov     dl, DISK_READ
        call    buffer_move
        mov     [buffer_sector], ax
        pop     dx
.done:  ret

; Write the buffer out if it was changed.
buffer_flush:
        cmp     byte [buffer_dirty], 0
        je      .done
        save    ax, dx
        mov     ax, [buffer_sector]
        mov     dl, DISK_WRITE
        call    buffer_move
        mov     byte [buffer_dirty], 0
        restore ax, dx
.done:  ret

; Empty the buffer without writing it.
buffer_forget:
        mov     word [buffer_sector], NO_SECTOR
        mov     byte [buffer_dirty], 0
        ret

; In:  AX = sector, DL = DISK_READ or DISK_WRITE
; Keeps ES.
buffer_move:
        save    bx, cx, es
        push    ds
        pop     es
        mov     bx, buffer
        mov     cl, 1
        call    disk_move
        restore bx, cx, es
        ret

; 0Dh. Write out what is buffered.
dos_flush:
        jmp     buffer_flush
