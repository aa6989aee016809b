; When the player's files are written. It is outside the game's time, and never in the middle of a tick, when the state
; is only half changed.

WANT_SAFE_POINT         equ 1
WANT_AUTOSAVE           equ 2
WANT_OFFER              equ 4

        section .vars
saves_wanted:   resb 1                  ; WANT_…, for when the tick is over
command_is_queued: resb 1
command_waiting: resw 1                 ; the routine of a command whose turn came during this tick
host_wants_files: host_variable
autosave_has_failed: resb 1             ; and the player has been told
refused_way_out: resw 1                 ; as game_leave got it, if nothing has been played since; else 0

        section .text
; Do what had to wait for the end of a tick or a line.
; Destroys: all but BP
saves_settle:
        push    bp
        xor     bp, bp
        xchg    bp, [command_waiting]
        test    bp, bp
        jz      .wanted
        call    clock_run_outside
.wanted:
        cmp     byte [saves_wanted], 0
        je      .transcript
        mov     bp, saves_do_wanted
        call    clock_run_outside
.transcript:
        cmp     byte [transcript_state], TRANSCRIPT_OFF
        je      .done
        call    transcript_settle
.done:  pop     bp
        ret

; Do what `saves_wanted` asks for, and clear it.
; Destroys: all
saves_do_wanted:
        xor     bl, bl
        xchg    bl, [saves_wanted]
        test    bl, WANT_OFFER
        jnz     story_tell_end          ; a game that is lost makes no safe point
        test    bl, WANT_SAFE_POINT
        jz      .autosave
        call    safe_point_take
.autosave:
        test    bl, WANT_AUTOSAVE
        jz      .done
        call    autosave_note_change
        call    autosave_quietly
.done:  ret

; Bring the autosave and the transcript up to date, as the host has asked.
; Destroys: all
files_keep:
        mov     bp, .keep
        jmp     clock_run_outside
.keep:  mov     byte [host_wants_files], 0
        call    autosave_quietly
        jmp     transcript_flush

; Write the autosave. Of failures in a row, only the first is told.
; Destroys: all
autosave_quietly:
        call    autosave_write
        jc      .failed
        mov     byte [autosave_has_failed], 0
.done:  ret
.failed:
        cmp     byte [autosave_has_failed], 0
        jne     .done
        mov     byte [autosave_has_failed], 1
        mov     bx, MSG_AUTOSAVE_FAILED
        jmp     problem_tell

; Note that the player has changed the game.
game_note_play:
        mov     word [refused_way_out], 0
        jmp     autosave_note_play

; Write the autosave and the transcript before the running game is left. If that would lose the game, the player is
; told, and has to ask a second time.
; In:  AX = the text that tells him so, CX = the command's routine, since a warning holds for that command alone
; Out: CF set if the game must not be left yet
; Destroys: all
game_leave:
        save    ax, cx
        call    autosave_write
        restore dx, bp                  ; DX = the text, BP = the command
        jnc     .leave
        cmp     byte [progress_is_unsaved], 0
        je      .leave
        cmp     bp, [refused_way_out]
        je      .leave
        call    line_echo
        mov     bx, MSG_AUTOSAVE_FAILED
        call    problem_tell
        test    byte [switches], SWITCH_NO_QUESTIONS
        jnz     .leave
        mov     [refused_way_out], bp
        mov     ax, dx
        call    program_say
        stc
        ret
.leave: call    transcript_flush
        clc
        ret

; Run the command that was found in a hero's orders.
; Destroys: all
command_run_queued:
        mov     byte [command_is_queued], 1
        call    command_run
        mov     byte [command_is_queued], 0
        ret

; Run a routine now, or when the tick is over.
; In:  BP = routine
command_schedule:
        cmp     byte [command_is_queued], 0
        je      clock_run_outside
        mov     [command_waiting], bp
        ret

; All of a command that only has its routine scheduled.
%macro schedule 1
        mov     bp, %1
        jmp     command_schedule
%endmacro

; „Kilépés”, when its time comes.
; Destroys: all
command_quit:
        schedule game_quit

; End the program. Returns only if the game could not be saved, the first time.
; Destroys: all
game_quit:
        mov     ax, MSG_QUIT_UNSAVED
        mov     cx, game_quit
        call    game_leave
        jnc     .print
        ret
.print: test    byte [switches], SWITCH_STREAM
        jz      .exit
        call    pages_print_selected
.exit:  xor     al, al
        jmp     platform_exit

; Ask for a safe point when the tick is over.
native_safe_point:
        or      byte [saves_wanted], WANT_SAFE_POINT
        ret

; Ask for a safe point and an autosave when the tick is over.
native_autosave:
        or      byte [saves_wanted], WANT_SAFE_POINT | WANT_AUTOSAVE
        ret
