; Changing the game's language. A program holds only one, so it ends with an exit code of its own, and the host starts
; the other with /C, which goes on from the autosave.

        section .vars
host_switches_language: host_variable

        section .text
; The name of the other language, as a command.
; Destroys: all
command_other_language:
%if STORY_IS_BILINGUAL
        mov     ax, MSG_START_OTHER_LANGUAGE
        cmp     byte [host_switches_language], 0
        je      program_say
        schedule game_switch_language
%else
        mov     ax, MSG_NO_OTHER_LANGUAGE
        jmp     program_say
%endif

; The name of this one.
; Destroys: AX
command_own_language:
        mov     ax, MSG_OWN_LANGUAGE
        jmp     program_say

; End the program, with the bookmark on this game. Returns only if the game could not be saved, the first time.
; Destroys: all
game_switch_language:
        call    playthrough_hand_over
        mov     ax, MSG_LEAVE_UNSAVED
        mov     cx, game_switch_language
        call    game_leave
        mov     al, EXIT_OTHER_LANGUAGE
        jnc     platform_exit
        ret
