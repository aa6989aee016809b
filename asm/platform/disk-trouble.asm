; What happens when a block cannot be read. The player is asked for the disk until it works or he gives up. From then
; on every read fails at once, so that whatever is running comes to its end; main/disk.asm then takes it back.

        section .vars
disk_asker:     resw 1                  ; see disk_set_asker; with none, a failed read ends the program
disk_given_up:  resw 1                  ; the message about the read that was given up, or 0
disk_has_failed: resb 1                 ; some read has been given up

        section .text
; Let a failed read be something that the program lives through.
; In:  AX = a routine that gets SI = the message, may destroy any register, and sets CF for another try
disk_set_asker:
        mov     [disk_asker], ax
        ret

; Read a block, asking for the disk as often as it takes. No game time passes.
; In:  BX = block, AX = segment of its room
; Out: CF set if the player has given up
disk_demand_block:
        cmp     word [disk_given_up], 0
        stc
        jne     .done
        save    cx, dx, si, di, bp
        mov     bp, disk_insist
        call    clock_run_unseen
        restore cx, dx, si, di, bp
.done:  ret

; The same, with the clock running.
; Destroys: CX, DX, SI, DI, BP
disk_insist:
        push    ax
        call    disk_try_block
        pop     ax
        jnc     .done
        call    disk_ask
        jc      disk_insist
        mov     [disk_given_up], si
        mov     byte [disk_has_failed], 1
        stc
.done:  ret

; Read a block. If a file that was open already fails, the disk may have been changed under it, so open it afresh.
; In:  BX = block, AX = segment of its room
; Out: CF set if it failed, and then SI = the message
; Destroys: AX, CX, DX, SI, DI
disk_try_block:
        cmp     word [data_handle], 0
        je      data_read_block
        push    ax
        call    data_read_block
        pop     ax
        jnc     .done
        call    data_file_close
        jmp     data_read_block
.done:  ret

; In:  SI = message
; Out: CF set for another try
; Destroys: CX, DX, DI, BP
disk_ask:
        call    data_file_close
        cmp     word [disk_asker], 0
        je      data_file_refuse
        save    ax, bx, si
        call    [disk_asker]
        restore ax, bx, si
        ret

; End the program over the read that was given up. Does not return.
disk_end_program:
        mov     si, [disk_given_up]
        jmp     data_file_refuse

; Let reads be tried again.
; Out: SI = the message about the one that was given up
disk_take_trouble:
        xor     si, si
        xchg    si, [disk_given_up]
        ret

; A stream that has lost a step has not been played as it was written, and whoever runs it must learn so.
; In:  AL = the exit code that the program wants
; Out: AL = the one to give
disk_exit_code:
        test    byte [switches], SWITCH_STREAM
        jz      .done
        cmp     byte [disk_has_failed], 0
        je      .done
        mov     al, EXIT_FAILED
.done:  ret
