; Open files, and those in the program's own folder. Every routine here sets CF on failure, with AX = FILE_… saying why.

FILE_MISSING            equ 0
FILE_DISK_FULL          equ 1
FILE_WRITE_PROTECTED    equ 2
FILE_NO_DISK            equ 3
FILE_DENIED             equ 4           ; read-only, or no room in the root folder
FILE_TAKEN              equ 5           ; another program has just made it, or is using it
FILE_FAILED             equ 6

DISK_ERROR_PROTECTED    equ 0
DISK_ERROR_NOT_READY    equ 2
DOS_ERROR_NO_FILE       equ 2
DOS_ERROR_NO_PATH       equ 3
DOS_ERROR_DENIED        equ 5
DOS_ERROR_NO_MORE       equ 18
DOS_ERROR_PROTECTED     equ 19          ; these three come from drives that are no disks, such as a network's
DOS_ERROR_FULL          equ 39
DOS_ERROR_EXISTS        equ 80

FILE_NAME_BYTES         equ 13
MAX_HOME_LENGTH         equ 128
PATH_BYTES              equ MAX_HOME_LENGTH + FILE_NAME_BYTES

        section .vars
home_length:    resw 1
file_path:      guarded resb PATH_BYTES ; starts with the program's folder

        section .text
; Find the program's folder, from the path that DOS puts after the environment. Without one it is the current folder.
; It is the folder of the player's files too, until a switch names another.
; Destroys: AX, BX, CX, SI, DI
home_find:
        mov     cx, [cs:PREFIX_ENVIRONMENT]
        jcxz    .done
        mov     es, cx
        xor     si, si
.skip:  inc     si
        cmp     word [es:si - 1], 0     ; two zeros end the environment
        jne     .skip
        cmp     word [es:si + 1], 0     ; the count of strings that follow
        je      .done
        add     si, 3
        xor     bx, bx                  ; BX = the path's length so far
.copy:  es lodsb
        mov     [file_path + bx], al
        inc     bx
        cmp     al, "\"
        je      .folder
        cmp     al, "/"
        je      .folder
        cmp     al, ":"
        jne     .more
.folder:
        mov     [home_length], bx
.more:  test    al, al
        jz      .done
        cmp     bx, MAX_HOME_LENGTH
        jb      .copy
.done:  mov     si, file_path
        mov     cx, [home_length]
        jmp     player_folder_set

; Complete a path with a file's name.
; In:  DX = path, DI = the length of the folder's part of it, SI = zero-ended name
path_complete:
        save    ax, si, di
        add     di, dx
.next:  lodsb
        mov     [di], al
        inc     di
        test    al, al
        jnz     .next
        restore ax, si, di
        ret

; Make a DOS call that may touch a disk. One that met a disk error has failed, whatever DOS says of it.
; In:  the call's registers; DS may be any segment
; Out: AX = its result
file_call:
        mov     byte [ss:disk_error], NO_DISK_ERROR
        save    bx, cx, dx
        int     21h
        mov     bl, [ss:disk_error]
        jc      .failed
        cmp     bl, NO_DISK_ERROR
        je      .done
.failed:
        call    file_explain
        stc
.done:  restore bx, cx, dx
        ret

; Pairs of DOS's error code and the FILE_… for it.
dos_errors:
        db      DOS_ERROR_NO_FILE, FILE_MISSING, DOS_ERROR_NO_PATH, FILE_MISSING, DOS_ERROR_NO_MORE, FILE_MISSING
        db      DOS_ERROR_DENIED, FILE_DENIED, DOS_ERROR_PROTECTED, FILE_WRITE_PROTECTED
        db      DOS_ERROR_FULL, FILE_DISK_FULL, DOS_ERROR_EXISTS, FILE_TAKEN
.end:

; In:  AX = DOS's error code, BL = the disk error or NO_DISK_ERROR
; Out: AX = FILE_…
; Destroys: BX, CX
file_explain:
        mov     cx, ax
        mov     ax, FILE_WRITE_PROTECTED
        cmp     bl, DISK_ERROR_PROTECTED
        je      .done
        mov     al, FILE_NO_DISK
        cmp     bl, DISK_ERROR_NOT_READY
        je      .done
        cmp     bl, NO_DISK_ERROR
        jne     .other
        mov     bx, dos_errors
.pair:  mov     al, [cs:bx + 1]
        cmp     cl, [cs:bx]
        je      .done
        add     bx, 2
        cmp     bx, dos_errors.end
        jb      .pair
.other: mov     al, FILE_FAILED
.done:  ret

; Open a file in the program's folder.
; In:  AL = OPEN_TO_READ or OPEN_TO_UPDATE, SI = name
; Out: BX = handle
; Destroys: AX
file_open:
        save    dx, di
        mov     dx, file_path
        mov     di, [home_length]
        call    path_complete
        mov     ah, DOS_OPEN
        call    file_call
        mov     bx, ax
        restore dx, di
        ret

; Seeking reads no disk, and `file_call` would not give DX back.
; In:  BX = handle, CX:DX = distance
; Out: DX:AX = the position
file_seek_from_end:
        mov     ax, DOS_SEEK << 8 | SEEK_FROM_END
        int     21h
        jnc     .done
        mov     ax, FILE_FAILED
.done:  ret

; In:  AX = why something failed
; Out: CF set unless it is FILE_MISSING
file_missing_is_fine:
        cmp     ax, FILE_MISSING
        carry_if ne
        ret

; Have DOS and any disk cache write out what they hold. Keeps the flags.
file_sync:
        pushf
        push    ax
        mov     ah, DOS_FLUSH
        int     21h
        pop     ax
        popf
        ret

; In:  BX = handle
; Destroys: AX
file_close:
        mov     ah, DOS_CLOSE
        jmp     file_call

; Read until the buffer is full or the file ends.
; In:  BX = handle, ES:DX = buffer, CX = its size
; Out: AX = bytes read
file_read:
        save    cx, dx, si, ds
        push    es
        pop     ds
        mov     si, dx                  ; SI = the buffer's start
.more:  mov     ah, DOS_READ
        call    file_call
        jc      .done
        add     dx, ax
        sub     cx, ax
        jz      .end
        test    ax, ax
        jnz     .more
.end:   mov     ax, dx
        sub     ax, si
        clc
.done:  restore cx, dx, si, ds
        ret

; In:  BX = handle, ES:DX = data, CX = its length
; Destroys: AX
file_write:
        clc
        jcxz    .done                   ; to DOS, writing nothing means cutting the file
        push    ds
        push    es
        pop     ds
        mov     ah, DOS_WRITE
        call    file_call
        pop     ds
        jc      .done
        cmp     ax, cx                  ; CF set if less was written
        mov     ax, FILE_DISK_FULL
.done:  ret

; In:  BX = handle
; Out: CF set if it is the console; never fails
file_is_console:
        save    ax, dx
        mov     ax, DOS_GET_DEVICE
        int     21h
        jc      .no
        test    dl, 80h                 ; a device
        jz      .no
        test    dl, 03h                 ; that is the console's input or output
        jz      .no
        stc
        jmp     .done
.no:    clc
.done:  restore ax, dx
        ret
