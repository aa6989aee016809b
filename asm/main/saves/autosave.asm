; The autosave: writing it, and offering to go on from it. Stream mode never writes one, so that running a script cannot
; replace a player's. An autosave of another game than the running one is not overwritten but put aside, as „előző”.

AUTOSAVE_TICKS          equ 3 * 60 * TICKS_PER_SECOND
SENTENCES_WORTH_KEEPING equ 10

        section .vars
autosave_ticks: resw 1                  ; since the last one
sentences_played: resb 1                ; counts up to SENTENCES_WORTH_KEEPING, which a loaded game starts with
autosave_is_behind: resb 1              ; the player has done something since
autosave_is_ours: resb 1
autosave_has_failed: resb 1             ; and the player has been told
resume_offered: resb 1
quit_refused:   resb 1
previous_file:  guarded resb FILE_NAME_BYTES

        section .text
; Make one of the program's own names `save_name`.
; In:  AX = its text's number
; Destroys: DI
save_name_of_text:
        mov     di, save_name
        call    prose_copy
        sub     di, save_name
        mov     [save_name_length], di
        ret

; Make the autosave `save_name` and `save_file`.
; Destroys: AX, CX, DX, SI, DI
autosave_select:
        mov     ax, MSG_AUTOSAVE_NAME
        call    save_name_of_text
        jmp     save_files_of_name

; Work out `previous_file`.
; Destroys: AX, CX, DX, SI, DI
autosave_start:
        mov     ax, MSG_PREVIOUS_NAME
        call    save_name_of_text
        call    save_files_of_name
        mov     si, save_file
        mov     di, previous_file
        mov     cx, FILE_NAME_BYTES
        jmp     text_add

; In:  SI = file's name
; Out: ZF set if it is `previous_file`, and then `save_name` is its name
; Destroys: AX, CX, SI, DI
file_is_previous:
        push    ds
        pop     es
        mov     di, previous_file
        mov     cx, FILE_NAME_BYTES
        repe cmpsb
        jne     .done
        mov     ax, MSG_PREVIOUS_NAME
        call    save_name_of_text
        cmp     ax, ax                  ; sets ZF
.done:  ret

; Note that the player has changed the game.
autosave_note_play:
        mov     byte [autosave_is_behind], 1
        mov     byte [resume_offered], 0
        mov     byte [quit_refused], 0
        cmp     byte [sentences_played], SENTENCES_WORTH_KEEPING
        adc     byte [sentences_played], 0 ; one more, up to that limit
        ret

; Count a game tick, and ask for an autosave if it is time.
autosave_count_tick:
        add     word [play_ticks], 1
        adc     word [play_ticks + 2], 0
        cmp     word [autosave_ticks], AUTOSAVE_TICKS
        adc     word [autosave_ticks], 0 ; one more, up to that limit
        cmp     word [autosave_ticks], AUTOSAVE_TICKS
        jb      .done
        cmp     byte [autosave_is_behind], 0
        je      .done
        or      byte [saves_wanted], WANT_AUTOSAVE
.done:  ret

; Write the autosave, unless nothing has been played. Of failures in a row, only the first is told.
; Destroys: all
autosave_quietly:
        call    autosave_write
        mov     bl, 0
        adc     bl, bl
        xchg    bl, [autosave_has_failed]
        cmp     bl, [autosave_has_failed]
        mov     bx, MSG_AUTOSAVE_FAILED
        jb      problem_tell
        ret

; Out: CF set if it failed, and then AX = the reason
; Destroys: all
autosave_write:
        xor     ax, ax
        mov     [autosave_ticks], ax
        mov     [autosave_is_behind], al
        test    byte [switches], SWITCH_STREAM
        jnz     .done
        cmp     [sentences_played], al
        je      .done
        cmp     [autosave_is_ours], al
        jne     .write
        call    autosave_put_aside
        jc      .done
.write: mov     byte [autosave_is_ours], 1
        call    autosave_select
        jmp     save_write
.done:  ret

; Make the autosave, if there is one, the previous game.
; Out: CF set if it failed, and then AX = the reason
; Destroys: all
autosave_put_aside:
        call    saves_recover
        call    autosave_select
        mov     si, save_file
        call    save_open
        jc      file_missing_is_fine
        call    save_stream_close
        mov     si, previous_file
        call    player_file_delete
        jc      .done
        mov     di, si
        mov     si, save_file
        jmp     player_file_rename
.done:  ret

; Before a new game: see that the next start does not offer this one, and keep it if much of it has been played.
; Destroys: all
autosave_leave_game:
        cmp     byte [sentences_played], SENTENCES_WORTH_KEEPING
        jb      .short
        test    byte [switches], SWITCH_STREAM
        jnz     .left
        call    autosave_quietly
        call    autosave_put_aside
        jmp     .left
.short: cmp     byte [autosave_is_ours], 0
        je      .left
        call    autosave_select
        mov     si, save_file
        call    player_file_delete
.left:  mov     byte [autosave_is_ours], 0
        mov     byte [sentences_played], 0
        ret

; Load the autosave, if there is one, and hold the clock until the player says whether to go on.
; Destroys: all
autosave_offer:
        test    byte [switches], SWITCH_NO_QUESTIONS
        jnz     .done
        call    saves_recover
        call    autosave_select
        call    save_load
        jc      .refused
        mov     byte [undo_possible], 0
        mov     byte [autosave_is_ours], 1
        mov     byte [sentences_played], SENTENCES_WORTH_KEEPING
        mov     byte [resume_offered], 1
        call    state_replaced
        mov     ax, MSG_RESUME_OFFER
        jmp     program_say
.refused:
        cmp     ax, FILE_MISSING
        mov     bx, MSG_RESUME_FAILED
        jne     problem_tell
.done:  ret

; Write the autosave and the transcript before the program ends.
; Out: CF set if the player has to be told first that the game would be lost
; Destroys: all
autosave_finish:
        cmp     byte [resume_offered], 0
        jne     .saved
        call    autosave_write
        jnc     .saved
        mov     bx, MSG_AUTOSAVE_FAILED
        call    problem_tell
        test    byte [switches], SWITCH_NO_QUESTIONS
        jnz     .saved
        xor     byte [quit_refused], 1
        jz      .saved
        mov     ax, MSG_QUIT_UNSAVED
        call    program_say
        stc
        ret
.saved: call    transcript_flush
        clc
        ret
