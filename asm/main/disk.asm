; Goes on after the player has given up on the disk. The step that wanted it was cut short, so the game goes back to
; the last state that is known to be whole, and stands there. Saving and leaving need nothing from the disk.

        section .text
; From now on, ask for a disk that cannot be read. Call it once the game has started.
; Destroys: AX, CX, SI, DI
disk_watch:
        call    undo_keep_start
        mov     ax, disk_prompt
        test    byte [switches], SWITCH_STREAM
        jz      disk_set_asker
        mov     ax, disk_ask_nobody
        jmp     disk_set_asker

; A stream's next line is no answer, so it gives up at once. A routine for disk_set_asker.
disk_ask_nobody:
        clc
        ret

; If a read was given up, take back the last sentence and all since, say so, and stop the clock.
; Destroys: AX, BX, CX, DX, SI, DI
disk_settle:
        cmp     word [disk_given_up], 0
        je      .done
        push    bp
        call    game_return_to_mark
        call    disk_take_trouble
        sub     sp, MAX_INPUT_LINE      ; the message waits on the stack until it has been told
        mov     di, sp
        call    message_decode
        call    narrator_quote
        mov     ax, MSG_DISK_GIVEN_UP
        call    program_say
        add     sp, MAX_INPUT_LINE
        cmp     byte [time_is_paused], 0
        jne     .stands
        call    command_pause
.stands:
        pop     bp
.done:  ret

; Go back to the last undo mark, and leave it there: however often the disk fails, no more is taken back.
; Destroys: all
game_return_to_mark:
        mov     byte [saves_wanted], 0
        mov     word [command_waiting], 0
        call    undo_stays_in_playthrough
        pushf
        call    undo_return
        popf
        je      .returned
        call    playthrough_switch
.returned:
        mov     ax, MSG_PAUSE_NOTE      ; all that „mégse” would now take back
        call    own_name_text
        mov     si, di
        mov     cx, dx
        call    undone_note
        call    game_note_play
        jmp     world_note_change
