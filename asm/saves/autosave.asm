; The autosave. Each playthrough has its own, „automatikus (N)”, and none is ever dropped. A playthrough writes over its
; file only while that is as it left it: if another player has gone on from there, it takes the next free number.
; Stream mode writes none, so that running a script leaves nothing behind.

AUTOSAVE_TICKS          equ 3 * 60 * TICKS_PER_SECOND

struc playthrough
.serial:        resw 1                  ; as playthrough_serial
.checksum:      resd 1                  ; of its autosave, as it last wrote or loaded that
.file:          resb FILE_NAME_BYTES    ; empty while it has none
.name_length:   resw 1
.name:          resb MAX_OWN_NAME_LENGTH
endstruc

        section .vars
this_game:      guarded resb playthrough_size
left_game:      guarded resb playthrough_size ; the one before, which „mégse” may go back to
game_is_played: resb 1                  ; something has changed since it was started or loaded
game_is_fresh:  resb 1                  ; it is at the story's start: neither played nor loaded
player_has_acted: resb 1                ; since the last autosave
progress_is_unsaved: host_variable
autosave_ticks: resw 1                  ; since he first did

        section .text
; Note that the player has changed the game.
autosave_note_play:
        mov     byte [player_has_acted], 1
        mov     byte [progress_is_unsaved], 1
        jmp     autosave_note_change

; Note that the story has moved on by itself, far enough to be worth keeping.
autosave_note_change:
        mov     byte [game_is_played], 1
        mov     byte [game_is_fresh], 0
        ret

; Note that the story has just begun.
autosave_note_fresh:
        mov     byte [game_is_fresh], 1
        ret

; Count a game tick.
; Out: CF set if it is time for an autosave
autosave_count_tick:
        add     word [play_ticks], 1
        adc     word [play_ticks + 2], 0
        cmp     byte [player_has_acted], 0
        je      .done                   ; CF is clear
        inc     word [autosave_ticks]
        cmp     word [autosave_ticks], AUTOSAVE_TICKS
        carry_if ae
.done:  ret

; Write the autosave, unless nothing has been played.
; Out: CF set if it failed, and then AX = the reason
; Destroys: all
autosave_write:
        mov     word [autosave_ticks], 0
        test    byte [switches], SWITCH_STREAM
        jnz     .done                   ; CF is clear
        cmp     byte [game_is_played], 0
        je      .done
        call    saves_recover
        cmp     byte [this_game + playthrough.file], 0
        je      autosave_write_new
        mov     bp, this_game
        call    autosave_examine
        jc      .lost
        jne     autosave_write_new
        jmp     autosave_write_over
.lost:  cmp     ax, FILE_MISSING
        jne     autosave_write_new
        cmp     byte [player_has_acted], 0
        jne     autosave_write_new
        mov     byte [game_is_played], 0 ; he has deleted it, and it stays so until he plays on
.done:  ret

; Make a playthrough's autosave, which it must have, the file in hand, and see whether it is as the playthrough left it.
; In:  BP = `this_game` or `left_game`
; Out: CF set if it cannot be read, and then AX = the reason; else ZF set if it is unchanged
; Destroys: AX, BX, CX, DX, SI, DI
autosave_examine:
        lea     si, [bp + playthrough.file]
        call    save_file_set
        call    save_read_checksum
        jc      .done
        xor     ax, [bp + playthrough.checksum]
        xor     dx, [bp + playthrough.checksum + 2]
        or      ax, dx
.done:  ret

; Write over the playthrough's own file, which is `save_file`. The outputs are autosave_write's.
; Destroys: all
autosave_write_over:
        mov     si, this_game + playthrough.name
        mov     cx, [this_game + playthrough.name_length]
        call    save_name_set
        mov     al, WRITE_OVER
        call    save_write
        jc      .failed
        call    autosave_note_written
        cmp     byte [player_has_acted], 0 ; a window that is merely left open must not become the last one played
        jne     autosave_bookmark
        ret
.failed:
        cmp     ax, FILE_TAKEN          ; the host knows that another player is still using it
        je      autosave_write_new
        stc
        ret

; Write an autosave under the first number that is free. The outputs are autosave_write's.
; Destroys: all
autosave_write_new:
        xor     bx, bx                  ; BX = the number
.next:  inc     bx
        mov     ax, MSG_AUTOSAVE_NAME
        call    save_name_of_text
        mov     ax, bx
        call    save_name_add_number
        call    save_file_of_name
        mov     si, save_file
        call    player_file_find
        jnc     .next
        call    file_missing_is_fine
        jc      .done
        push    bx
        mov     al, WRITE_NEW
        call    save_write
        pop     bx
        jnc     .written
        cmp     ax, FILE_TAKEN
        je      .next
        stc
.done:  ret
.written:
        call    save_name_text
        call    autosave_take
        call    autosave_note_written
        jmp     autosave_bookmark

; Note the checksum of the autosave that has just been written.
; Destroys: AX
autosave_note_written:
        mov     ax, [save_checksum]
        mov     [this_game + playthrough.checksum], ax
        mov     ax, [save_checksum + 2]
        mov     [this_game + playthrough.checksum + 2], ax
        ret

; Make the playthrough, whose autosave has just been written, the one that the next start offers.
; Out: CF clear
; Destroys: all
autosave_bookmark:
        mov     byte [player_has_acted], 0
        mov     si, this_game + playthrough.file
        mov     al, 1
        call    bookmark_move
        clc
        ret

; Make `save_file` the playthrough's autosave.
; In:  SI, CX = its name, of at most MAX_OWN_NAME_LENGTH
; Destroys: CX, SI, DI
autosave_take:
        mov     [this_game + playthrough.name_length], cx
        mov     di, this_game + playthrough.name
        call    text_add
        mov     si, save_file
        mov     di, this_game + playthrough.file
        jmp     file_name_copy

; Out: ZF set if the file in hand is the running game's autosave
; Destroys: SI, DI
autosave_is_in_hand:
        mov     si, save_file
        mov     di, this_game + playthrough.file
        jmp     file_names_compare

; The file in hand is about to be loaded. If it is the running game's own autosave, that game must not write over it.
; Destroys: SI, DI
autosave_spare_file:
        call    autosave_is_in_hand
        jne     .done
        mov     byte [this_game + playthrough.file], 0
        cmp     byte [player_has_acted], 0
        jne     .done
        mov     byte [game_is_played], 0 ; the file has all that he did
.done:  ret

; Load `save_file`. If it is an autosave, its playthrough goes on in it, unless it is in another language: that
; one keeps its pages and orders for the day when it is loaded in its own.
; Out: CF set if it failed, and then AX = the reason and the running game is as it was
; Destroys: all
playthrough_load:
        call    save_read_checksum      ; first, so that a file which changes meanwhile is not taken for the one loaded
        save    ax, dx
        call    save_load
        restore cx, dx
        jc      .done
        save    cx, dx
        call    playthrough_switch
        pop     word [this_game + playthrough.checksum + 2]
        pop     word [this_game + playthrough.checksum]
        cmp     byte [save_is_translated], 0
        jne     .loaded
        call    header_is_autosave
        jne     .loaded
        mov     si, save_file
        call    header_is_at_home
        jne     .loaded
        call    header_name_text
        cmp     cx, MAX_OWN_NAME_LENGTH
        ja      .loaded
        call    autosave_take
.loaded:
        clc
.done:  ret

; Make the save that has just been loaded the one that the next start offers.
; Destroys: all
playthrough_bookmark_loaded:
        mov     si, save_file
        xor     al, al
        cmp     [this_game + playthrough.file], al
        je      bookmark_move
        inc     al
        jmp     bookmark_move

; Begin a new playthrough, after an undo mark. The next start offers nothing until it has been played.
; Destroys: all
playthrough_restart:
        call    undo_mark_playthrough
        call    playthrough_switch
        mov     si, this_game + playthrough.file
        xor     al, al
        jmp     bookmark_move

; See to it that the next start takes up this very game, once its autosave has been written. A fresh one is better
; begun anew, with its opening.
; Destroys: all
playthrough_hand_over:
        cmp     byte [game_is_fresh], 0
        jne     .fresh
        mov     byte [player_has_acted], 1
        jmp     autosave_note_change
.fresh: mov     si, this_game + playthrough.file
        xor     al, al
        jmp     bookmark_move

; Go on as another playthrough from the state as it is, and leave the autosave to the one before.
; Destroys: AX, BX
playthrough_branch:
        call    undo_begin_playthrough
        jmp     playthrough_switch

; Take back a load, a restart or a jump. Only one safe point is kept in memory, so that of the game which was left comes
; from its autosave.
; Destroys: all
playthrough_undo:
        call    undo_mark_serials
        cmp     ax, [left_game + playthrough.serial]
        jne     .step
        cmp     byte [left_game + playthrough.file], 0
        je      .step
        mov     bp, left_game
        call    autosave_examine
        jc      .step
        jne     .step
        call    save_load_safe_point
.step:  call    undo_step
        jmp     playthrough_switch

; Follow the state to the playthrough that it now belongs to: the one that was left last, or else one with no autosave.
; Destroys: AX, BX
playthrough_switch:
        xor     bx, bx
.swap:  mov     al, [this_game + bx]
        xchg    al, [left_game + bx]
        mov     [this_game + bx], al
        inc     bx
        cmp     bx, playthrough_size
        jb      .swap
        xor     al, al
        mov     [game_is_played], al
        mov     [game_is_fresh], al
        mov     [player_has_acted], al
        mov     [progress_is_unsaved], al
        mov     bx, [playthrough_serial]
        cmp     bx, [this_game + playthrough.serial]
        je      .done
        mov     [this_game + playthrough.serial], bx
        mov     [this_game + playthrough.file], al
.done:  ret

; Say under which name the game that has just been left can be loaded, if it has an autosave and someone is asking.
; Destroys: AX, CX, SI, DI
playthrough_tell_left:
        test    byte [switches], SWITCH_NO_QUESTIONS
        jnz     .done
        cmp     byte [left_game + playthrough.file], 0
        je      .done
        mov     si, left_game + playthrough.file
        call    player_file_find
        jc      .done
        mov     si, left_game + playthrough.name
        mov     cx, [left_game + playthrough.name_length]
        mov     ax, MSG_LEFT_GAME_KEPT
        call    name_tell
.done:  ret
