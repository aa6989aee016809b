; The commands that save, load, delete and list, and those of the transcript.

        section .vars
list_part_wanted: resw 1
file_to_load:   guarded resb FILE_NAME_BYTES

        section .text
; Declare a command that takes a save's name in SI, CX, and whose routine, the second, is scheduled.
%macro naming_command 2
%1:     call    save_name_take
.named: schedule %2
%endmacro

        naming_command command_save, save_named
        naming_command command_load, load_named
        naming_command command_delete_save, delete_named

; „Napló”, when its time comes.
; Destroys: all
command_transcript:
        schedule transcript_toggle

; „Napló be”, when its time comes.
; Destroys: all
command_transcript_on:
        schedule transcript_start

; „Napló ki”, when its time comes.
; Destroys: all
command_transcript_off:
        schedule transcript_stop

; In:  AX = which part of the list, or 0 for all of it
; Destroys: all
command_list_saves:
        mov     [list_part_wanted], ax
        mov     bp, .list
        jmp     command_schedule
.list:  mov     ax, [list_part_wanted]
        jmp     saves_list

; Give a save that was not named the usual name.
; Out: CF set if it was named
; Destroys: AX, DI
save_name_complete:
        carry_if_not_zero word [save_name_length]
        jc      .done
        mov     ax, MSG_UNNAMED_NAME
        call    save_name_of_text
        clc
.done:  ret

; Save under `save_name`, unless that is one of the program's own names, or might replace a save of another name.
; Destroys: all
save_named:
        call    save_name_complete
        call    save_name_is_reserved
        mov     ax, MSG_NAME_RESERVED
        je      save_name_tell
        call    headings_update
        call    save_find
        jc      .failed
        cmp     ax, MATCH_EXACT         ; and no other fits as well
        jne     .new
        call    save_name_has_star
        mov     ax, MSG_NAME_HAS_STAR
        je      save_name_tell
        mov     al, WRITE_OVER
        jmp     .write
.new:   mov     ax, MSG_NAME_COLLIDES
        cmp     byte [home_is_taken], 0
        jne     save_name_tell
        call    save_file_of_name
        mov     al, WRITE_NEW
.write: call    save_write
        jc      .failed
        mov     ax, host_words.saved
        call    host_word
        jmp     save_name_tell
.failed:
        mov     bx, MSG_SAVE_FAILED
        jmp     problem_tell

; Out: ZF set if `save_name` is one of the program's own
; Destroys: AX, CX, DX, SI, DI
save_name_is_reserved:
        call    save_name_text
        mov     ax, MSG_PREVIOUS_NAME
        call    name_is_own
        jne     name_is_autosave
        ret

; Load the save called `save_name`. With no name, and no save that has none, it lists the saves.
; Destroys: all
load_named:
        call    save_name_complete
        pushf
        call    save_find
        pop     dx                      ; DL has FLAG_CARRY if a name was given
        jc      load_fail
        cmp     al, MATCH_ALIKE
        jae     .fits
        save    ax, dx
        call    bookmark_select_named
        restore ax, dx
        jnc     load_file
        cmp     al, MATCH_FOREIGN
        mov     ax, SAVE_FOREIGN
        je      load_fail
        call    line_echo
        test    dl, FLAG_CARRY
        jz      .list
        mov     ax, MSG_NO_SUCH_SAVE
        call    save_name_tell
.list:  xor     ax, ax
        jmp     saves_list
.fits:  test    ah, ah
        jz      load_file
        call    line_echo
        jmp     save_tell_ambiguous

; Leave the running game for the one in `save_file`.
; Destroys: all
load_file:
        mov     si, save_file
        mov     di, file_to_load
        call    file_name_copy
        call    autosave_spare_file
        call    game_leave_for_load
        jc      .done
        mov     si, file_to_load
        call    save_file_set
        call    playthrough_load
        jc      load_fail
        call    translated_save_take
        call    playthrough_bookmark_loaded
        mov     ax, MSG_LOAD_WORD
        call    game_replaced
        mov     ax, MSG_LOADED
        call    header_tell
        call    translated_save_tell
        call    story_tell_end
.done:  ret

; As game_leave. But a script that loads again and again would fill a floppy with the games that it leaves, so under /N,
; on DOS's own disks, the running game is not written once more.
; Out: CF set if the game must not be left yet
; Destroys: all
game_leave_for_load:
        mov     ax, MSG_LEAVE_UNSAVED
        mov     cx, load_file
        test    byte [switches], SWITCH_NO_QUESTIONS
        jz      game_leave
        cmp     byte [host_kind], HOST_DOS
        jne     game_leave
        call    transcript_flush
        clc
        ret

; In:  AX = why a load has failed
; Destroys: AX, BX, CX, SI, DI
load_fail:
        call    line_echo
        mov     bx, MSG_LOAD_FAILED
        jmp     problem_tell

; Say that several saves fit `save_name`, and list them.
; Destroys: all
save_tell_ambiguous:
        mov     ax, MSG_SEVERAL_SAVES_FIT
        call    save_name_tell
        jmp     matches_tell

; Delete the save called `save_name`. It takes the very name, or the file's, perhaps with a mark to end the sentence.
; Destroys: all
delete_named:
        mov     ax, MSG_WHICH_TO_DELETE
        cmp     word [save_name_length], 0
        je      program_say
        call    save_find
        jc      .failed
        cmp     al, MATCH_FILE
        jb      .not_found
        test    ah, ah
        jnz     save_tell_ambiguous
        call    save_delete
        jc      .failed
        mov     ax, MSG_DELETED
        call    save_name_tell
        call    autosave_is_in_hand
        mov     ax, MSG_DELETED_OWN
        je      program_say
        ret
.not_found:
        push    ax
        call    save_name_drop_stop
        pop     dx                      ; DL = how well the best file fitted
        je      delete_named
        mov     ax, MSG_NO_SUCH_SAVE
        call    save_name_tell
        cmp     dl, MATCH_ALIKE
        jne     .done
        mov     ax, MSG_DELETE_NEEDS_NAME
        call    program_say
        call    matches_tell
.done:  ret
.failed:
        mov     bx, MSG_DELETE_FAILED
        jmp     problem_tell

; Start a transcript, or stop the one that is on.
; Destroys: all
transcript_toggle:
        cmp     byte [transcript_state], TRANSCRIPT_OFF
        je      transcript_start
        jmp     transcript_stop
