; Handles: opening, creating and closing files and devices.

HANDLE_COUNT            equ 20
STANDARD_HANDLES        equ 5
CONSOLE_HANDLES         equ 3

KIND_CLOSED             equ 0
KIND_NUL                equ 1
KIND_CONSOLE            equ 2
KIND_DISK               equ 3

ACCESS_READ             equ 0
ACCESS_WRITE            equ 1
ACCESS_BOTH             equ 2
ACCESS_MASK             equ 7

DEVICE_NUL              equ 80C4h
DEVICE_CONSOLE          equ 80D3h
DEVICE_FILE_UNCHANGED   equ 40h

struc handle
.kind:          resb 1
.access:        resb 1
.changed:       resw 1
.entry:         resw 1
.first_cluster: resw 1
.size:          resd 1
.position:      resd 1
.cluster:       resw 1                  ; the cluster last used, or 0
.cluster_index: resw 1                  ; its place in the chain
endstruc

        section .vars
handles:        resb HANDLE_COUNT * handle_size
.end:

        section .text
nul_name:       db "NUL        "
console_name:   db "CON        "

; Leave only the standard handles open, on their devices.
; Destroys: AX, CX, DI
handles_reset:
        mov     di, handles
        xor     cx, cx
.next:  mov     ax, ACCESS_BOTH << 8 | KIND_CONSOLE
        cmp     cx, CONSOLE_HANDLES
        jb      .set
        mov     al, KIND_NUL
        cmp     cx, STANDARD_HANDLES
        jb      .set
        mov     al, KIND_CLOSED
.set:   mov     [di + handle.kind], ax
        add     di, handle_size
        inc     cx
        cmp     cx, HANDLE_COUNT
        jb      .next
        ret

; Out: CF set if a file on the disk is open
handles_any_on_disk:
        push    di
        mov     di, handles
.next:  cmp     byte [di + handle.kind], KIND_DISK
        stc
        je      .done
        add     di, handle_size
        cmp     di, handles.end
        jb      .next
.done:  pop     di
        ret

; Find an open handle's record, or fail the call.
; In:  BX = handle
; Out: DI = record
handle_require:
        push    ax
        cmp     bx, HANDLE_COUNT
        jae     .bad
        mov     al, handle_size
        mul     bl
        add     ax, handles
        mov     di, ax
        cmp     byte [di + handle.kind], KIND_CLOSED
        je      .bad
        pop     ax
        ret
.bad:   mov     al, ERROR_HANDLE
        jmp     call_fail

; Prepare the lowest free handle as the call's result. If the path is a device's name, open that and end the call.
; In:  AL = access, ES:DX = path
; Out: DI = the record, still closed
; Destroys: AH, SI
handle_prepare:
        mov     di, handles
        xor     si, si
.next:  cmp     byte [di + handle.kind], KIND_CLOSED
        je      .free
        add     di, handle_size
        inc     si
        cmp     si, HANDLE_COUNT
        jb      .next
        mov     al, ERROR_NO_HANDLES
        jmp     call_fail
.free:  mov     [caller + frame.ax], si
        mov     [di + handle.access], al
        push    es
        call    name_parse
        pop     es
        mov     ah, KIND_NUL
        mov     si, nul_name
        call    name_matches
        je      .device
        mov     ah, KIND_CONSOLE
        mov     si, console_name
        call    name_matches
        je      .device
        ret
.device:
        mov     [di + handle.kind], ah
        jmp     call_return

; Open a record on a directory entry.
; In:  DI = record, AX = entry number, SI = the entry
; Destroys: AX
handle_attach:
        mov     byte [di + handle.kind], KIND_DISK
        mov     [di + handle.entry], ax
        mov     ax, [si + entry.cluster]
        mov     [di + handle.first_cluster], ax
        mov     ax, [si + entry.size]
        mov     [di + handle.size], ax
        mov     ax, [si + entry.size + 2]
        mov     [di + handle.size + 2], ax
        xor     ax, ax
        mov     [di + handle.changed], ax
        mov     [di + handle.position], ax
        mov     [di + handle.position + 2], ax
        mov     [di + handle.cluster], ax
        ret

; 3Dh. In: AL = access, DS:DX = path. Out: AX = handle
dos_open:
        and     al, ACCESS_MASK
        cmp     al, ACCESS_BOTH
        ja      .bad
        call    handle_prepare
        call    entry_require
        call    fat_load
        test    byte [si + entry.attributes], ATTRIBUTE_FOLDER
        jnz     call_deny
        cmp     byte [di + handle.access], ACCESS_READ
        je      handle_attach
        call    entry_require_writable
        jmp     handle_attach
.bad:   mov     al, ERROR_ACCESS_CODE
        jmp     call_fail

; 3Ch: make a file, or empty the one that is there. In: CX = attributes, DS:DX = path. Out: AX = handle
dos_create:
        mov     al, ACCESS_BOTH
        call    handle_prepare
        call    volume_mount
        call    fat_load
        call    entry_find
        mov     bx, ax
        jc      .new
        call    entry_require_writable
        call    entry_chain
        jmp     .fill
.new:   call    entry_find_unused
        mov     bx, ax
        xor     cx, cx
.fill:  save    ax, cx, di                      ; the old contents' chain
        call    entry_set_name
        lea     di, [si + entry.attributes]
        mov     al, [caller + frame.cx]
        and     al, ATTRIBUTE_READ_ONLY | ATTRIBUTE_HIDDEN | ATTRIBUTE_SYSTEM
        or      al, ATTRIBUTE_ARCHIVE
        stosb
        mov     cx, entry_size - entry.attributes - 1
        xor     al, al
        rep stosb
        call    entry_stamp
        call    entry_store
        restore ax, cx, di
        call    chain_free
        mov     ax, bx
        jmp     handle_attach

; 5Bh: the same, but it fails if there is such a file. In: CX = attributes, DS:DX = path. Out: AX = handle
dos_create_new:
        push    es
        call    name_parse
        pop     es
        call    volume_mount
        call    entry_find
        jc      dos_create
        mov     al, ERROR_EXISTS
        jmp     call_fail

; Bring the disk up to date with an open file: its data, the table, then its entry.
; In:  DI = record
handle_commit:
        cmp     byte [di + handle.changed], 0
        je      .done
        call    fat_flush
        call    handle_store_entry
        mov     byte [di + handle.changed], 0
.done:  ret

; Write an open file's size, first cluster and time to its entry.
; In:  DI = record
handle_store_entry:
        save    ax, si
        mov     ax, [di + handle.entry]
        call    entry_load
        mov     ax, [di + handle.first_cluster]
        mov     [si + entry.cluster], ax
        mov     ax, [di + handle.size]
        mov     [si + entry.size], ax
        mov     ax, [di + handle.size + 2]
        mov     [si + entry.size + 2], ax
        or      byte [si + entry.attributes], ATTRIBUTE_ARCHIVE
        call    entry_stamp
        call    entry_store
        restore ax, si
        ret

; 3Eh. In: BX = handle, which is free afterwards even if the disk fails
dos_close:
        call    handle_require
        cmp     byte [di + handle.kind], KIND_DISK
        mov     byte [di + handle.kind], KIND_CLOSED
        je      handle_commit
        ret

; 68h. In: BX = handle
dos_commit:
        call    handle_require
        cmp     byte [di + handle.kind], KIND_DISK
        je      handle_commit
        ret

; 42h. In: AL = from the start (0), here (1) or the end (2), BX = handle, CX:DX = distance. Out: DX:AX = position
dos_seek:
        call    handle_require
        cmp     al, 2
        ja      .bad
        lea     si, [di + handle.size]
        je      .add
        lea     si, [di + handle.position]
        test    al, al
        jz      .set
.add:   add     dx, [si]
        adc     cx, [si + 2]
.set:   cmp     byte [di + handle.kind], KIND_DISK
        je      .move
        xor     cx, cx
        xor     dx, dx
.move:  mov     [di + handle.position], dx
        mov     [di + handle.position + 2], cx
        mov     [caller + frame.ax], dx
        mov     [caller + frame.dx], cx
        ret
.bad:   mov     al, ERROR_FUNCTION
        jmp     call_fail

; 4400h. In: BX = handle. Out: DX = what kind of device or file it is
dos_get_device:
        test    al, al
        mov     al, ERROR_FUNCTION
        jnz     call_fail
        call    handle_require
        mov     dx, DEVICE_CONSOLE
        cmp     byte [di + handle.kind], KIND_CONSOLE
        je      .done
        mov     dx, DEVICE_NUL
        jb      .done
        xor     dx, dx
        cmp     [di + handle.changed], dl
        jne     .done
        mov     dl, DEVICE_FILE_UNCHANGED
.done:  mov     [caller + frame.dx], dx
        ret
