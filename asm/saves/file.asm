; One save file: writing it so that a power cut leaves the old one or the new, and loading it.

; Whether a file may be in the place of the one that is written
WRITE_NEW               equ 0
WRITE_OVER              equ 1
CHECKSUM_BYTES          equ 4

        section .vars
save_file:      guarded resb FILE_NAME_BYTES ; the one in hand
save_draft:     guarded resb FILE_NAME_BYTES ; its name while it is being written
save_is_translated: resb 1              ; the one that was loaded last was made in another language

        section .text
; Make the home of `save_name` the file in hand.
; Destroys: AX, CX, DX, SI, DI
save_file_of_name:
        call    save_name_text
        call    home_of_name
        jmp     save_file_set

; Set `save_file` and `save_draft` from the name of either.
; In:  SI = that name
; Destroys: AX, SI, DI
save_file_set:
        xor     di, di
.next:  lodsb
        cmp     al, "."
        je      .extension
        mov     [save_file + di], al
        mov     [save_draft + di], al
        inc     di
        cmp     di, FILE_BASE_LENGTH
        jb      .next
.extension:
        mov     word [save_file + di], ".S"
        mov     word [save_file + di + 2], "AV"
        mov     byte [save_file + di + 4], 0
        mov     word [save_draft + di], ".N"
        mov     word [save_draft + di + 2], "EW"
        mov     byte [save_draft + di + 4], 0
        ret

; Write the game to `save_file`, as `save_name`. The old file goes only when the new one is whole.
; In:  AL = WRITE_NEW or WRITE_OVER
; Out: CF set if it failed, and then AX = the reason; `save_checksum`
; Destroys: all
save_write:
        push    ax
        call    draft_write
        pop     bx                      ; BL = WRITE_…
        jc      draft_drop
        call    file_sync
        cmp     bl, WRITE_OVER
        jne     .rename
        mov     si, save_file
        call    player_file_delete
        jc      draft_drop
.rename:
        mov     si, save_draft
        mov     di, save_file
        call    player_file_rename      ; if this fails the draft stays, for saves_recover
        jc      .done
        call    file_sync
        mov     byte [progress_is_unsaved], 0
.done:  ret

; Out: CF set if it failed, and then AX = the reason
; Destroys: all
draft_write:
        mov     si, save_draft
        mov     ah, DOS_CREATE
        call    player_file_create
        jc      .done
        call    save_stream_start
        call    header_write
        call    states_write
        call    pages_write
        call    put_checksum
        call    save_stream_close
.done:  ret

; Delete the draft after a failure.
; Out: CF set
; Destroys: SI
draft_drop:
        push    ax
        mov     si, save_draft
        call    player_file_delete
        pop     ax
        stc
        ret

; Open a file to be read as a stream.
; In:  SI = its name
; Out: CF set if it failed, and then AX = the reason
; Destroys: AX, BX
save_open:
        mov     al, OPEN_TO_READ
        call    player_file_open
        jc      .done
        call    save_stream_start
        clc
.done:  ret

; In:  SI = file's name
; Out: CF set unless it is whole, and then AX = the reason
; Destroys: AX, BX, CX, DX, SI
save_verify:
        call    save_open
        jc      .done
        call    get_verified
        call    save_stream_close
.done:  ret

; Read the checksum at the end of `save_file`, which tells one writing of it from another.
; Out: CF set if it failed, and then AX = the reason; else DX:AX = the checksum
; Destroys: BX, CX, SI
save_read_checksum:
        mov     si, save_file
        mov     al, OPEN_TO_READ
        mov     cx, CHECKSUM_BYTES
        call    player_file_open_near_end
        jc      .done
        call    save_stream_start
        call    get_key
        mov     cx, ax
        call    save_stream_close
        jc      .done
        mov     ax, cx
.done:  ret

; Load `save_file` as another playthrough, after an undo mark. If that fails, the running game is as it was.
; Out: CF set if it failed, and then AX = the reason
; Destroys: all
save_load:
        call    save_open_states
        jc      .done
        call    undo_mark_playthrough
        call    state_read
        call    save_stream_check
        jc      .back
        call    safe_point_take
        call    state_read
        call    save_stream_check
        jc      .back
        mov     al, [saved_language]
        xor     al, SAVES_LANGUAGE
        mov     [save_is_translated], al
        call    pages_read              ; if the disk fails now, only old text is lost
        call    save_stream_close
        clc
.done:  ret
.back:  call    undo_step
        call    world_note_change
        jmp     save_stream_close

; Make the safe point in `save_file` that of the last undo mark. The state is of no use afterwards: call undo_step next.
; Destroys: all
save_load_safe_point:
        call    save_open_states
        jc      .done
        call    undo_mark_serials
        mov     [playthrough_serial], ax
        push    dx
        call    state_read
        pop     dx
        call    save_stream_close
        jc      .done
        dec     dx                      ; so that the next serial number is the mark's own
        mov     [safe_points_taken], dx
        call    safe_point_take
.done:  ret

; Open `save_file`, check it whole, and read on to its states.
; Out: CF set if it failed, and then AX = the reason and the file is closed
; Destroys: all
save_open_states:
        mov     si, save_file
        call    save_open
        jc      .done
        call    get_verified
        mov     si, save_file
        call    header_read
        call    save_stream_check
        jc      save_stream_close
.done:  ret

; Put the state as the story's tables and scripts start it, before any rule has run.
; Destroys: all
state_reset:
        push    ds
        pop     es
        mov     di, save_heroes
        mov     cx, MAX_HERO_BITS
        xor     ax, ax
        rep stosw
        push    word [safe_point_serial]
        push    word [playthrough_serial]
        xor     di, di
        mov     cx, STATE_WORDS
        rep stosw
        pop     word [playthrough_serial]
        pop     word [safe_point_serial]
        call    world_reset
        jmp     script_reset
