; The root directory: finding, deleting and renaming files.

ATTRIBUTE_READ_ONLY     equ 01h
ATTRIBUTE_HIDDEN        equ 02h
ATTRIBUTE_SYSTEM        equ 04h
ATTRIBUTE_LABEL         equ 08h         ; long names have it too
ATTRIBUTE_FOLDER        equ 10h
ATTRIBUTE_ARCHIVE       equ 20h
ENTRY_NEVER_USED        equ 0
ENTRY_DELETED           equ 0E5h

struc entry
.name:          resb NAME_LENGTH
.attributes:    resb 1
                resb 10
.time:          resw 1
.date:          resw 1
.cluster:       resw 1
.size:          resd 1
endstruc

; What a search keeps in the transfer area. The first 21 bytes are the DOS's own.
struc search
.pattern:       resb NAME_LENGTH
.excluded:      resb 1
.next_entry:    resw 1
                resb 7
.attributes:    resb 1
.time:          resw 1
.date:          resw 1
.size:          resd 1
.name:          resb 13
endstruc

        section .vars
transfer_area:  resd 1

        section .text
; Bring a directory entry into the buffer.
; In:  AX = its number
; Out: SI = the entry
entry_load:
        save    ax, cx
        mov     si, ax
        mov     cl, ENTRIES_PER_SECTOR_LOG
        shr     ax, cl
        add     ax, [root_sector]
        call    buffer_load
        and     si, (1 << ENTRIES_PER_SECTOR_LOG) - 1
        mov     cl, 5
        shl     si, cl
        add     si, buffer
        restore ax, cx
        ret

; Write the entry that was changed in the buffer.
entry_store:
        mov     byte [buffer_dirty], 1
        jmp     buffer_flush

; Find `wanted_name`.
; Out: AX = entry number, SI = the entry; CF set if there is none
entry_find:
        xor     ax, ax
        jmp     entry_find_from

; Find the next entry that `wanted_name` matches.
; In:  AX = the number to start at
; Out: AX = entry number, SI = the entry; CF set if there is none
entry_find_from:
        cmp     ax, [root_entries]
        jae     .none
        call    entry_load
        cmp     byte [si], ENTRY_NEVER_USED
        je      .none
        cmp     byte [si], ENTRY_DELETED
        je      .skip
        test    byte [si + entry.attributes], ATTRIBUTE_LABEL
        jnz     .skip
        call    name_matches
        jne     .skip
        ret
.skip:  inc     ax
        jmp     entry_find_from
.none:  stc
        ret

; Find the file that a path names, or fail the call.
; In:  ES:DX = path
; Out: AX = entry number, SI = the entry
entry_require:
        call    name_parse
        call    volume_mount
        call    entry_find
        jc      .none
        ret
.none:  mov     al, ERROR_NO_FILE
        jmp     call_fail

; Fail the call unless an entry is a file that may be changed.
; In:  SI = entry
entry_require_writable:
        test    byte [si + entry.attributes], ATTRIBUTE_READ_ONLY | ATTRIBUTE_FOLDER
        jnz     call_deny
        ret

; Fail the call with "access denied". Does not return.
call_deny:
        mov     al, ERROR_DENIED
        jmp     call_fail

; Find an unused entry, or fail the call.
; Out: AX = its number, SI = the entry
entry_find_unused:
        xor     ax, ax
.next:  cmp     ax, [root_entries]
        jae     call_deny
        call    entry_load
        cmp     byte [si], ENTRY_NEVER_USED
        je      .done
        cmp     byte [si], ENTRY_DELETED
        je      .done
        inc     ax
        jmp     .next
.done:  ret

; Give an entry in the buffer the name in `wanted_name`.
; In:  SI = entry
entry_set_name:
        save    cx, si, di
        push    ds
        pop     es
        mov     di, si
        mov     si, wanted_name
        mov     cx, NAME_LENGTH
        rep movsb
        restore cx, si, di
        ret

; In:  SI = entry
; Out: AX = its first cluster, CX = how many it has
entry_chain:
        push    dx
        mov     ax, [si + entry.size]
        mov     dx, [si + entry.size + 2]
        call    clusters_for
        mov     ax, [si + entry.cluster]
        pop     dx
        ret

; 41h. In: DS:DX = path
dos_delete:
        call    entry_require
        call    entry_require_writable
        call    fat_load
        call    entry_chain
        mov     byte [si], ENTRY_DELETED
        call    entry_store
        jmp     chain_free

; 56h. In: DS:DX = path, ES:DI = new path, which must not exist
dos_rename:
        call    entry_require
        push    ax
        mov     es, [caller + frame.es]
        mov     dx, di
        call    name_parse
        call    entry_find
        jnc     call_deny
        pop     ax
        call    entry_load
        call    entry_set_name
        jmp     entry_store

; 1Ah. In: DS:DX = where searches put what they find
dos_set_transfer_area:
        mov     [transfer_area], dx
        mov     [transfer_area + 2], es
        ret

; 4Eh. In: DS:DX = path with wildcards, CX = attributes to find beside plain files. Out: the transfer area
dos_find_first:
        call    pattern_parse
        call    volume_mount
        les     di, [transfer_area]
        not     cl
        and     cl, ATTRIBUTE_HIDDEN | ATTRIBUTE_SYSTEM | ATTRIBUTE_FOLDER
        mov     [es:di + search.excluded], cl
        mov     word [es:di + search.next_entry], 0
        mov     si, wanted_name
        mov     cx, NAME_LENGTH
        rep movsb
        jmp     dos_find_next

; 4Fh. In and out: the transfer area
dos_find_next:
        les     di, [transfer_area]
        mov     bx, NAME_LENGTH - 1
.name:  mov     al, [es:di + search.pattern + bx]
        mov     [wanted_name + bx], al
        dec     bx
        jns     .name
        mov     ax, [es:di + search.next_entry]
.next:  call    entry_find_from
        jc      .none
        inc     ax
        mov     bl, [si + entry.attributes]
        test    bl, [es:di + search.excluded]
        jnz     .next
        mov     [es:di + search.next_entry], ax
        add     di, search.attributes
        mov     al, bl
        stosb
        push    si
        add     si, entry.time
        movsw
        movsw
        add     si, entry.size - entry.cluster
        movsw
        movsw
        pop     si
        jmp     name_format
.none:  mov     al, ERROR_NO_MORE_FILES
        jmp     call_fail
