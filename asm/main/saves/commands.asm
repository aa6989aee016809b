; The commands that use the disk, and the few calls that the main loop makes for them. A command runs outside the
; game's time, and never in the middle of a tick, when the state is only half changed.

WANT_SAFE_POINT         equ 1
WANT_AUTOSAVE           equ 2
WANT_OFFER              equ 4

; The list's memory also keeps the scripts' state while a scene is recalled.
%if SCRIPT_STATE_BYTES > MAX_SORTED_SAVES * listed_save_size
SAVE_LIST_PARAGRAPHS    equ (SCRIPT_STATE_BYTES + 15) / 16
%else
SAVE_LIST_PARAGRAPHS    equ (MAX_SORTED_SAVES * listed_save_size + 15) / 16
%endif
; The least that saves_start takes, with a guard paragraph for each of its five blocks.
SAVES_PARAGRAPHS        equ SAVE_BUFFER_PARAGRAPHS + SAVE_LIST_PARAGRAPHS + UNDO_PARAGRAPHS + 5

        section .vars
saves_wanted:   resb 1                  ; WANT_…, for when the tick is over
host_kind:      resb 1
host_wants_files: resb 1
command_is_queued: resb 1
command_waiting: resw 1                 ; the routine of a command whose turn came during this tick

        section .text
; In the order of FILE_… and SAVE_….
problem_texts:
        dw      MSG_PROBLEM_MISSING, MSG_PROBLEM_FULL, MSG_PROBLEM_PROTECTED, MSG_PROBLEM_NO_DISK, MSG_PROBLEM_DENIED
        dw      MSG_PROBLEM_DENIED, MSG_PROBLEM_FAILED, MSG_PROBLEM_DAMAGED, MSG_PROBLEM_NEWER, MSG_PROBLEM_FOREIGN

; Get the memory, start a game, and offer the last one instead if there is one. Call it after all else has its memory.
; Destroys: all
saves_start:
        mov     bx, SAVE_BUFFER_PARAGRAPHS
        call    memory_take
        mov     [save_buffer], ax
        mov     bx, SAVE_LIST_PARAGRAPHS
        call    memory_take
        mov     [save_list], ax
        call    undo_start
        call    autosave_start
        call    game_begin
        mov     bp, autosave_offer
        jmp     clock_run_outside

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
        cmp     byte [transcript_is_on], 0
        je      .done
        call    transcript_settle
.done:  pop     bp
        ret

; Bring the player's files up to date, as the host has asked.
; Destroys: all
saves_keep:
        mov     byte [host_wants_files], 0
        cmp     byte [autosave_is_behind], 0
        je      transcript_flush
        call    autosave_quietly
        jmp     transcript_flush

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
        jnz     autosave_quietly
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

; Declare a command whose routine, the second, is scheduled.
%macro scheduled_command 2
%1:     mov     bp, %2
        jmp     command_schedule
%endmacro

; The same for one that takes a save's name in SI, CX.
%macro naming_command 2
%1:     call    save_name_take
        scheduled_command .named, %2
%endmacro

        naming_command command_save, save_named
        naming_command command_load, load_named
        naming_command command_delete_save, delete_named
        scheduled_command command_list_saves, saves_list
        scheduled_command command_transcript, transcript_toggle
        scheduled_command command_transcript_on, transcript_turn_on
        scheduled_command command_transcript_off, transcript_turn_off
        scheduled_command command_restart, game_restart
        scheduled_command command_safe_point, safe_point_return
        scheduled_command command_quit, game_quit

; Make a typed name `save_name`, without the quotation marks round it or the mark that ends the sentence.
; In:  SI, CX = text
; Destroys: AX, BX, CX, SI, DI
save_name_take:
        mov     bx, cx
.end:   cmp     bx, 1
        jbe     .copy
        mov     al, [si + bx - 1]
        dec     bx
        cmp     al, CHAR_FULL_STOP
        je      .end
        cmp     al, CHAR_EXCLAMATION
        je      .end
        call    char_is_quote
        je      .end
        inc     bx
        mov     al, [si]
        call    char_is_quote
        jne     .copy
        inc     si
        dec     bx
.copy:  mov     cx, bx
        mov     [save_name_length], cx
        mov     di, save_name
        jmp     text_add

; In:  AL = character
; Out: ZF set if it is a quotation mark
char_is_quote:
        cmp     al, CHAR_OPEN_QUOTE
        je      .done
        cmp     al, CHAR_CLOSE_QUOTE
        je      .done
        cmp     al, CHAR_PLAIN_QUOTE
.done:  ret

; Give a save that was not named the usual name.
; Out: CF set if it was named
; Destroys: AX, DI
save_name_complete:
        cmp     word [save_name_length], 0
        stc
        jne     .done
        mov     ax, MSG_UNNAMED_NAME
        call    save_name_of_text
        clc
.done:  ret

; Say something with `save_name` as its {quote}.
; In:  AX = text
; Destroys: CX, SI
save_name_tell:
        mov     si, save_name
        mov     cx, [save_name_length]
        call    narrator_quote
        jmp     program_say

; Say what could not be done, and why.
; In:  BX = text, AX = reason, for its {quote}
; Destroys: AX, CX, SI, DI
problem_tell:
        call    line_echo
        word_index si, ax
        mov     ax, [cs:problem_texts + si]
        mov     si, header_label
        mov     di, si
        call    prose_copy
        mov     cx, di
        sub     cx, header_label
        call    narrator_quote
        mov     ax, bx
        jmp     program_say

; Save under `save_name`, unless that is one of the program's own names.
; Destroys: all
save_named:
        call    save_name_complete
        mov     ax, MSG_AUTOSAVE_NAME
        call    save_name_is
        je      .reserved
        mov     ax, MSG_PREVIOUS_NAME
        call    save_name_is
        je      .reserved
        call    save_write
        mov     bx, MSG_SAVE_FAILED
        jc      problem_tell
        mov     ax, MSG_SAVED
        jmp     save_name_tell
.reserved:
        mov     ax, MSG_NAME_RESERVED
        jmp     save_name_tell

; In:  AX = number of a text
; Out: ZF set if it is `save_name`
; Destroys: AX, BX, DL, DI
save_name_is:
        mov     di, header_label + 1
        call    prose_copy
        sub     di, header_label + 1
        mov     [header_name_length], di
        mov     dl, MATCH_EXACT
        call    name_match
        cmp     dl, MATCH_EXACT
        ret

; Load the save called `save_name`.
; With no name, and no save that has none, it lists the saves.
; Destroys: all
load_named:
        call    save_name_complete
        pushf
        call    save_find
        jc      .none
        popf
        call    transcript_flush
        call    save_load
        mov     bx, MSG_LOAD_FAILED
        jc      problem_tell
        mov     byte [sentences_played], SENTENCES_WORTH_KEEPING
        mov     byte [autosave_is_ours], 0
        mov     ax, MSG_LOAD_WORD
        call    game_replaced
        mov     si, save_file
        call    header_quote
        mov     ax, MSG_LOADED
        call    program_say
        jmp     story_tell_end
.none:  pop     dx
        mov     bx, MSG_LOAD_FAILED
        cmp     ax, FILE_MISSING
        jne     problem_tell
        call    line_echo
        test    dl, FLAG_CARRY
        jz      saves_list
        mov     ax, MSG_NO_SUCH_SAVE
        call    save_name_tell
        jmp     saves_list

; Delete the save called `save_name`.
; The name must be given, with its accents.
; Destroys: all
delete_named:
        mov     ax, MSG_WHICH_TO_DELETE
        cmp     word [save_name_length], 0
        je      program_say
        call    save_find
        jc      .failed
        mov     ax, FILE_MISSING
        cmp     byte [best_match], MATCH_EXACT
        jne     .failed
        mov     si, save_new_file       ; one left by a power cut would take the save's place
        call    player_file_delete
        mov     si, save_file
        call    player_file_delete
        jc      .failed
        mov     ax, MSG_DELETED
        jmp     save_name_tell
.failed:
        mov     bx, MSG_DELETE_FAILED
        cmp     ax, FILE_MISSING
        jne     problem_tell
        mov     ax, MSG_NO_SUCH_SAVE
        jmp     save_name_tell

; Start a transcript, or stop the one that is on.
; Destroys: all
transcript_toggle:
        cmp     byte [transcript_is_on], 0
        je      transcript_start
        jmp     transcript_stop

; Start a transcript; if one is on, only name its file.
; Destroys: all
transcript_turn_on:
        cmp     byte [transcript_is_on], 0
        je      transcript_start
        mov     ax, MSG_TRANSCRIPT_STARTED
        jmp     transcript_tell

; Stop the transcript, or say that there is none.
; Destroys: all
transcript_turn_off:
        cmp     byte [transcript_is_on], 0
        jne     transcript_stop
        mov     ax, MSG_NO_TRANSCRIPT
        jmp     program_say

; Write the autosave and end the program.
; Returns only if the game could not be saved, the first time.
; Destroys: all
game_quit:
        call    autosave_finish
        jnc     .print
        ret
.print: test    byte [switches], SWITCH_STREAM
        jz      .exit
        call    pages_print_selected
.exit:  xor     al, al
        jmp     platform_exit
