; The bookmark: a small file that names the game to offer at the next start, and the transcript that goes on with it.
; DOS's dates could not tell which game was played last, since many a PC has no calendar. Losing it loses no game.

struc bookmark_record
.game:          resb FILE_NAME_BYTES    ; an autosave, or a save that was loaded and not played on; empty for a new game
.is_autosave:   resb 1
.previous:      resb FILE_NAME_BYTES    ; the autosave of the game before
.transcript:    resw 1                  ; its number, or 0
endstruc

        section .vars
bookmark:       guarded resb bookmark_record_size
longest_ticks:  resd 1

        section .text
; Out: SI = the name of the bookmark's file
; Destroys: DX, DI
bookmark_file:
        push    ds
        pop     es
        mov     di, home_file
        mov     dx, SAVES_STORY >> 16
        call    hex_word
        mov     dx, SAVES_STORY & 0FFFFh
        call    hex_word
        mov     byte [di], "."
        mov     word [di + 1], BOOKMARK_EXTENSION & 0FFFFh
        mov     word [di + 3], BOOKMARK_EXTENSION >> 16
        mov     si, home_file
        ret

; Read the bookmark. Release 0.1.0 wrote none, and offered its one „automatikus”. Failing that, or if the bookmark's game
; has gone, take the autosave that has been played longest.
; Destroys: all
bookmark_read:
        call    saves_recover
        call    bookmark_load
        jc      .none
        mov     si, bookmark + bookmark_record.game
        cmp     byte [si], 0
        je      .done
        call    player_file_find
        jc      .guess
        ret
.none:  mov     ax, MSG_AUTOSAVE_NAME
        call    save_name_of_text
        call    save_file_of_name
        mov     si, save_file
        call    player_file_find
        jc      .guess
        mov     di, bookmark + bookmark_record.game
        call    file_name_copy
        mov     byte [bookmark + bookmark_record.is_autosave], 1
        ret
.guess: mov     byte [bookmark + bookmark_record.game], 0
        mov     byte [bookmark + bookmark_record.is_autosave], 0
        mov     bp, bookmark_consider
        call    saves_each
.done:  ret

; Out: CF set if there is no whole bookmark
; Destroys: all
bookmark_load:
        call    bookmark_file
        call    save_open
        jc      .done
        call    get_verified
        mov     di, bookmark
        mov     cx, bookmark_record_size
        call    get_bytes
        mov     byte [bookmark + bookmark_record.game + FILE_NAME_BYTES - 1], 0
        mov     byte [bookmark + bookmark_record.previous + FILE_NAME_BYTES - 1], 0
        call    save_stream_close
.done:  ret

; Make a file the bookmark's game if it is an autosave that has been played as long as any before it.
; In:  SI = file's name
; Destroys: all
bookmark_consider:
        call    save_peek
        jc      .done
        call    header_is_autosave
        jne     .done
        mov     ax, [header_ticks]
        mov     dx, [header_ticks + 2]
        sub     ax, [longest_ticks]
        sbb     dx, [longest_ticks + 2]
        jb      .done
        add     [longest_ticks], ax     ; which makes it this one's
        adc     [longest_ticks + 2], dx
        mov     di, bookmark + bookmark_record.game
        call    file_name_copy
        mov     byte [bookmark + bookmark_record.is_autosave], 1
.done:  ret

; Have the next start offer a game.
; In:  SI = its file's name, empty for a new game; AL = 1 if that is an autosave, else 0
; Destroys: all
bookmark_move:
        mov     di, bookmark + bookmark_record.game
        call    file_names_compare
        je      bookmark_write
        xchg    al, [bookmark + bookmark_record.is_autosave]
        test    al, al
        jz      .set
        save    si, di
        mov     si, di
        mov     di, bookmark + bookmark_record.previous
        call    file_name_copy
        restore si, di
.set:   call    file_name_copy
        jmp     bookmark_write

; In:  AX = the number of the transcript that is on, or 0
; Destroys: all
bookmark_note_transcript:
        mov     [bookmark + bookmark_record.transcript], ax
        jmp     bookmark_write

; A failure is not told: the autosave's own is, and with no bookmark the next start still finds a game to offer.
; Destroys: all
bookmark_write:
        test    byte [switches], SWITCH_STREAM
        jnz     .done
        call    bookmark_file
        mov     ah, DOS_CREATE
        call    player_file_create
        jc      .done
        call    save_stream_start
        mov     si, bookmark
        mov     cx, bookmark_record_size
        call    put_bytes
        call    put_checksum
        call    save_stream_close
.done:  ret

; Make the game that was played last the file in hand.
; Out: CF set if there is none
; Destroys: AX, SI, DI
bookmark_select_game:
        mov     si, bookmark + bookmark_record.game
        jmp     bookmark_select

; The same for the autosave that `save_name` stands for, if it is „automatikus” or „előző”.
; Out: CF set if it is neither, or there is none
; Destroys: AX, CX, DX, SI, DI
bookmark_select_named:
        call    save_name_text
        mov     ax, MSG_PREVIOUS_NAME
        call    own_name_text
        call    names_are_alike
        je      .previous
        call    save_name_text
        mov     ax, MSG_AUTOSAVE_NAME
        call    own_name_text
        call    names_are_alike
        carry_if ne
        jc      .done
        cmp     byte [bookmark + bookmark_record.is_autosave], 0
        jne     bookmark_select_game
.previous:
        mov     si, bookmark + bookmark_record.previous
        jmp     bookmark_select
.done:  ret

; In:  SI = one of the bookmark's names
; Out: CF set if it is empty or the file is not there; else it is `save_file`
; Destroys: AX, SI, DI
bookmark_select:
        carry_if_zero byte [si]
        jc      .done
        call    save_file_set
        mov     si, save_file
        call    player_file_find
.done:  ret
