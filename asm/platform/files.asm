; Files in the program's own folder. Every routine here sets CF on failure, with AX = FILE_… saying why.

FILE_MISSING            equ 0
FILE_DISK_FULL          equ 1
FILE_WRITE_PROTECTED    equ 2
FILE_NO_DISK            equ 3
FILE_DENIED             equ 4           ; read-only, or no room in the root folder
FILE_FAILED             equ 5

DISK_ERROR_PROTECTED    equ 0
DISK_ERROR_NOT_READY    equ 2
DOS_ERROR_NO_FILE       equ 2
DOS_ERROR_NO_PATH       equ 3
DOS_ERROR_DENIED        equ 5
DOS_ERROR_NO_MORE       equ 18

FILE_NAME_BYTES         equ 13
MAX_HOME_LENGTH         equ 128
PATH_BYTES              equ MAX_HOME_LENGTH + FILE_NAME_BYTES

; What DOS tells of a file that a search found.
struc found_file
                resb 30
.name:          resb FILE_NAME_BYTES
endstruc

        section .vars
home_length:    resw 1
file_path:      guarded resb PATH_BYTES ; both start with the program's folder
file_new_path:  guarded resb PATH_BYTES
file_found:     guarded resb found_file_size

        section .text
; Find the program's folder, from the path that DOS puts after the environment. Without one it is the current folder.
; Destroys: AX, BX, CX, SI, DI
home_find:
        mov     cx, [cs:PREFIX_ENVIRONMENT]
        jcxz    .done
        mov     es, cx
        xor     si, si
.skip:  inc     si
        cmp     word [es:si - 1], 0
        jne     .skip
        cmp     word [es:si + 1], 0     ; the count of strings that follow
        je      .done
        add     si, 3
        xor     bx, bx
.copy:  es lodsb
        mov     [file_path + bx], al
        mov     [file_new_path + bx], al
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
.done:  ret

; Complete a path with a file's name.
; In:  DX = `file_path` or `file_new_path`, SI = zero-ended name
path_complete:
        save    ax, si, di
        mov     di, dx
        add     di, [home_length]
.next:  lodsb
        mov     [di], al
        inc     di
        test    al, al
        jnz     .next
        restore ax, si, di
        ret

; Make a DOS call on a named file.
; In:  AX, CX = as the call wants them, SI = name
; Out: AX = its result
file_call_named:
        push    dx
        mov     dx, file_path
        call    path_complete
        call    file_call
        pop     dx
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

; In:  AX = DOS's error code, BL = the disk error or NO_DISK_ERROR
; Out: AX = FILE_…
; Destroys: CX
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
        mov     al, FILE_DENIED
        cmp     cx, DOS_ERROR_DENIED
        je      .done
        mov     al, FILE_MISSING
        cmp     cx, DOS_ERROR_NO_FILE
        je      .done
        cmp     cx, DOS_ERROR_NO_PATH
        je      .done
        cmp     cx, DOS_ERROR_NO_MORE
        je      .done
.other: mov     al, FILE_FAILED
.done:  ret

; In:  AL = OPEN_TO_READ or OPEN_TO_UPDATE, SI = name
; Out: BX = handle
; Destroys: AX
file_open:
        mov     ah, DOS_OPEN
        call    file_call_named
        mov     bx, ax
        ret

; Make a file, or empty the one of that name.
; In:  SI = name
; Out: BX = handle
; Destroys: AX
file_create:
        push    cx
        xor     cx, cx
        mov     ah, DOS_CREATE
        call    file_call_named
        mov     bx, ax
        pop     cx
        ret

; Open a file to add to it.
; In:  SI = name
; Out: BX = handle
; Destroys: AX
file_open_at_end:
        mov     al, OPEN_TO_UPDATE
        call    file_open
        jc      .done
        save    cx, dx
        mov     ax, DOS_SEEK << 8 | SEEK_FROM_END
        xor     cx, cx
        xor     dx, dx
        call    file_call
        restore cx, dx
        jnc     .done
        push    ax
        call    file_close
        pop     ax
        stc
.done:  ret

; Delete a file, if it is there.
; In:  SI = name
; Destroys: AX
file_delete:
        mov     ah, DOS_DELETE
        call    file_call_named
        jc      file_missing_is_fine
        ret

; In:  AX = why something failed
; Out: CF set unless it is FILE_MISSING
file_missing_is_fine:
        cmp     ax, FILE_MISSING + 1
        cmc
        ret

; In:  SI = name, DI = new name, which no file may have
; Destroys: AX
file_rename:
        save    dx, di
        xchg    si, di
        mov     dx, file_new_path
        call    path_complete
        mov     si, di
        mov     di, dx
        push    ds
        pop     es
        mov     ah, DOS_RENAME
        call    file_call_named
        restore dx, di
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

; Call a routine for each file that a pattern matches.
; In:  SI = pattern; BP = routine, which gets SI = the file's name, may destroy any register, and must not search
; Destroys: AX, SI, DI
file_each:
        save    bx, cx, dx
        mov     dx, file_found
        mov     ah, DOS_SET_TRANSFER_AREA
        int     21h
        xor     cx, cx
        mov     ah, DOS_FIND_FIRST
        call    file_call_named
.next:  jc      .end
        mov     si, file_found + found_file.name
        push    bp
        call    bp
        pop     bp
        mov     ah, DOS_FIND_NEXT
        call    file_call
        jmp     .next
.end:   restore bx, cx, dx
        jmp     file_missing_is_fine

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
        mov     si, dx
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
        cmp     ax, cx
        mov     ax, FILE_DISK_FULL
.done:  ret

; In:  BX = handle
; Out: CF set if it is the console; never fails
file_is_console:
        save    ax, dx
        mov     ax, DOS_GET_DEVICE
        int     21h
        cmc
        jnc     .done
        test    dl, 80h                 ; a device
        jz      .done
        and     dl, 03h                 ; that is the console's input or output
        neg     dl                      ; CF set unless it is 0
.done:  restore ax, dx
        ret
