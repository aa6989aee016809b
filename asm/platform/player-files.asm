; The player's files: saves and transcripts. They are in the folder that /SAVES names, or else beside the program.
; Every routine here sets CF on failure, with AX = FILE_… saying why.

; What DOS tells of a file that a search found.
struc found_file
                resb 30
.name:          resb FILE_NAME_BYTES
endstruc

        section .vars
player_folder_length: resw 1
player_path:    guarded resb PATH_BYTES ; both start with the folder
player_new_path: guarded resb PATH_BYTES
file_found:     guarded resb found_file_size

        section .text
; Choose the folder.
; In:  SI = its path, CX = the path's length, at most MAX_HOME_LENGTH, with any backslash that it needs at its end
; Destroys: AX, BX
player_folder_set:
        mov     [player_folder_length], cx
        xor     bx, bx
.copy:  cmp     bx, cx
        je      .done
        mov     al, [si + bx]
        mov     [player_path + bx], al
        mov     [player_new_path + bx], al
        inc     bx
        jmp     .copy
.done:  ret

; Make a DOS call on one of the player's files.
; In:  AX, CX = as the call wants them, SI = name
; Out: AX = its result
player_file_call:
        save    dx, di
        mov     dx, player_path
        mov     di, [player_folder_length]
        call    path_complete
        pop     di
        call    file_call
        pop     dx
        ret

; In:  AL = OPEN_TO_READ or OPEN_TO_UPDATE, SI = name
; Out: BX = handle
; Destroys: AX
player_file_open:
        mov     ah, DOS_OPEN
        call    player_file_call
        mov     bx, ax
        ret

; In:  SI = name
; Out: CF clear if there is such a file
; Destroys: AX
player_file_find:
        push    bx
        mov     al, OPEN_TO_READ
        call    player_file_open
        jc      .done
        call    file_close
.done:  pop     bx
        ret

; In:  AH = DOS_CREATE, which empties a file of that name, or DOS_CREATE_NEW, which then fails; SI = name
; Out: BX = handle
; Destroys: AX
player_file_create:
        push    cx
        xor     cx, cx
        call    player_file_call
        mov     bx, ax
        pop     cx
        ret

; Open a file at some distance before its end.
; In:  AL = OPEN_TO_READ or OPEN_TO_UPDATE, SI = name, CX = the distance
; Out: BX = handle, DX:AX = the position
player_file_open_near_end:
        call    player_file_open
        jc      .done
        push    cx
        mov     ax, cx
        neg     ax
        cwd
        mov     cx, dx
        mov     dx, ax                  ; CX:DX = minus the distance
        call    file_seek_from_end
        pop     cx
        jnc     .done
        push    ax
        call    file_close
        pop     ax
        stc
.done:  ret

; Delete a file, if it is there.
; In:  SI = name
; Destroys: AX
player_file_delete:
        mov     ah, DOS_DELETE
        call    player_file_call
        jc      file_missing_is_fine
        ret

; In:  SI = name, DI = new name, which no file may have
; Destroys: AX
player_file_rename:
        save    dx, si, di
        push    si
        mov     si, di
        mov     dx, player_new_path
        mov     di, [player_folder_length]
        call    path_complete
        pop     si
        mov     di, dx
        push    ds
        pop     es
        mov     ah, DOS_RENAME
        call    player_file_call
        restore dx, si, di
        ret

; Call a routine for each file that a pattern matches.
; In:  SI = pattern; BP = routine of the second code segment, which gets SI = the file's name, may destroy any
;      register, and must not search
; Destroys: AX, SI, DI
player_files_each:
        save    bx, cx, dx
        mov     dx, file_found
        mov     ah, DOS_SET_TRANSFER_AREA
        int     21h
        xor     cx, cx
        mov     ah, DOS_FIND_FIRST
        call    player_file_call
.next:  jc      .end
        mov     si, file_found + found_file.name
        push    bp
        call    far_routine_run
        pop     bp
        mov     ah, DOS_FIND_NEXT
        call    file_call
        jmp     .next
.end:   restore bx, cx, dx
        jmp     file_missing_is_fine
