; Commands to the program that stand in the middle of a sentence.

        section .text

; Out: ZF set if the command that was found is "again" or "undo", which mean nothing in the middle of a sentence
command_needs_own_line:
        cmp     word [command_routine], command_again
        je      .done
        cmp     word [command_routine], command_take_back
.done:  ret

; A command to the program in the middle of a sentence runs when its turn comes. It runs from a copy of the queue,
; since its text must outlive the queue's change.
; In:  BX = character; SI, CX = his queue, in which command_find has found one
; Destroys: all
step_program_command:
        sub     sp, MAX_INPUT_LINE
        mov     di, sp
        push    cx
        push    ds
        pop     es
        rep movsb
        pop     cx
        mov     si, sp
        call    queued_command_obey
        add     sp, MAX_INPUT_LINE
        ret

; In:  BX = character; SI, CX = a copy of his queue, which starts with the command that was found
; Destroys: all
queued_command_obey:
        cmp     word [command_routine], command_window
        je      .change_hero
        cmp     word [command_routine], command_become
        je      .change_hero
        cmp     word [command_waiting], 0       ; one such at a tick's end is enough; this one comes at the next
        jne     .done
        mov     ax, [command_length]
        call    queue_advance
        call    command_find            ; again, so that its argument points into the copy
        call    command_needs_own_line
        jne     command_run_queued
.done:  ret
.change_hero:                           ; the rest of the sentence is meant for the new one
        call    queue_clear
        jmp     line_obey
