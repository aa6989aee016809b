; The data file as a file: opening it, knowing it for this program's, and reading. tools/dos/data-file.ts has the format.
;
; The file is open only from a read until the program next waits or turns to another file. DOS believes in the floppy
; that it has a file open on, so at any other time the player may change the disk.

        section .vars
data_handle:    resw 1                  ; 0 while the file is closed

        section .text
data_file_name:
        db      DATA_FILE_NAME, 0
.end:
; The linker fills these two in, since the data file has code that is assembled with them.
data_file_header:
        times   data_header_size db 0
data_table_checksum:
        dw      0, 0

; Open the data file, unless it is open.
; Out: CF set if it failed, and then AX = FILE_…
; Destroys: AX, CX, SI, DI
data_file_open:
        cmp     word [data_handle], 0
        jne     .done
        push    bx
        sub     sp, FILE_NAME_BYTES + 1
        mov     di, sp
        push    ds
        pop     es
        mov     si, data_file_name
        mov     cx, data_file_name.end - data_file_name
.name:  cs lodsb
        stosb
        loop    .name
        mov     si, sp
        mov     al, OPEN_TO_READ
        call    file_open
        jc      .opened
        mov     [data_handle], bx
.opened:
        mov     si, sp
        lea     sp, [si + FILE_NAME_BYTES + 1]  ; keeps CF
        pop     bx
.done:  ret

; Close the data file, if it is open, so that the disk may be changed. Keeps ES.
data_file_close:
        cmp     word [data_handle], 0
        je      .done
        save    ax, bx
        xor     bx, bx
        xchg    bx, [data_handle]
        call    file_close
        restore ax, bx
.done:  ret

; Check that the open file is this program's, and has all of its length. Leaves it just past the header.
; Out: CF set if it is not, and then SI = the message
; Destroys: AX, BX, CX, DX, DI
data_file_identify:
        mov     ax, [cs:data_file_header + data_header.sectors]
        dec     ax
        mov     dx, SECTOR_BYTES - 1
        call    data_file_seek
        sub     sp, data_header_size
        mov     di, sp
        mov     cx, 1
        call    data_file_read_near     ; the last byte
        mov     bx, si                  ; BX = the message about that, which a wrong header would outrank; or 0
        jc      .header
        xor     bx, bx
.header:
        xor     ax, ax
        xor     dx, dx
        call    data_file_seek
        mov     cx, data_header_size
        call    data_file_read_near
        jc      .wrong
        mov     si, data_file_header
.byte:  cs lodsb
        scasb
        loope   .byte
        mov     si, text_data_foreign
        jne     .wrong
        mov     si, bx
        test    si, si
        jnz     .wrong
        add     sp, data_header_size
        clc
        ret
.wrong: add     sp, data_header_size
        stc
        ret

; A seek reads nothing, and so cannot fail. Keeps ES.
; In:  AX = sector of the file, DX = offset in it
; Destroys: AX, CX, DX
data_file_seek:
        push    bx
        mov     bx, dx
        mov     dx, SECTOR_BYTES
        mul     dx
        add     ax, bx
        mov     cx, dx
        mov     dx, ax
        mov     bx, [data_handle]
        mov     ax, DOS_SEEK << 8 | SEEK_FROM_START
        call    file_call
        pop     bx
        ret

; In:  ES:0 = where to, CX = bytes
; Out: CF set if they were not all read, and then SI = the message
; Destroys: AX, DX, SI
data_file_read:
        xor     dx, dx
        jmp     data_file_read_to

; The same, to ES:DX.
; Destroys: AX, SI
data_file_read_to:
        push    bx
        mov     bx, [data_handle]
        call    file_read
        pop     bx
        mov     si, text_data_unreadable
        jc      .done
        mov     si, text_data_short
        cmp     ax, cx
.done:  ret

; As data_file_read, to DI in the data segment.
; Destroys: AX, DX, SI
data_file_read_near:
        push    ds
        pop     es
        mov     dx, di
        jmp     data_file_read_to

; Does not return.
; In:  SI = message
data_file_refuse:
        mov     al, EXIT_FAILED
        jmp     platform_fail
