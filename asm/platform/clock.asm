; The clock. The timer's interrupt only counts; the main loop takes the game ticks as they fall due.

        section .vars
clock_rate:     resw 1                  ; timer ticks in a game tick
clock_taken:    resw 1                  ; the timer tick at which the last game tick fell due

        section .text
timer_ticks:    dw 0
timer_previous: dd 0

; Start counting timer ticks, and switch Ctrl+Break off, which would have DOS write ^C over the game.
clock_start:
        save    ax, bx, dx
        mov     word [clock_rate], DEFAULT_CLOCK_RATE
        mov     ax, DOS_GET_VECTOR << 8 | INTERRUPT_TIMER
        int     21h
        mov     [cs:timer_previous], bx
        mov     [cs:timer_previous + 2], es
        mov     al, INTERRUPT_TIMER
        mov     dx, on_timer
        call    interrupt_hook
        mov     al, INTERRUPT_BREAK_KEY
        mov     dx, on_ignored
        call    interrupt_hook
        restore ax, bx, dx
        ret

; IRQ0.
on_timer:
        inc     word [cs:timer_ticks]
        jmp     far [cs:timer_previous]

; Count the timer tick that is under way as the game's first, however long the start has taken.
; Destroys: AX
clock_begin_game:
        mov     ax, [cs:timer_ticks]
        dec     ax
        mov     [clock_taken], ax
        ret

; Take a game tick if one is due. Those that fell due while the program was busy are still there.
; Out: CF set if one was taken
; Destroys: AX
clock_take_tick:
        mov     ax, [cs:timer_ticks]
        sub     ax, [clock_taken]
        cmp     ax, [clock_rate]
        jae     .take
        clc
        ret
.take:  mov     ax, [clock_rate]
        add     [clock_taken], ax
        stc
        ret

; Run a routine that uses the player's files, outside the game's time. They may be on another floppy than the data file.
; In:  BP = routine of the second code segment, which gets all other registers and gives back any, flags included
clock_run_outside:
        pushf
        call    data_file_close
        popf
        push    word [cs:timer_ticks]
        call    far_routine_run
        pop     word [cs:timer_ticks]
        ret

; Run a routine without the clock's counting its time.
; In:  BP = routine of the first code segment, otherwise as above
clock_run_unseen:
        push    word [cs:timer_ticks]
        call    bp
        pop     word [cs:timer_ticks]
        ret

; In:  AX = timer ticks in a game tick, at least 1
clock_set_rate:
        mov     [clock_rate], ax
        ret

; Out: AX = timer ticks since `clock_start`; it wraps about once an hour
clock_now:
        mov     ax, [cs:timer_ticks]
        ret

; Halt until the next interrupt. The player may change the disk meanwhile.
clock_idle:
        cmp     word [data_handle], 0
        je      .halt
        call    data_file_close
.halt:  sti
        hlt
        ret
