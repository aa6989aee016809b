; Timers, counted in game ticks. A timer's number is its place in the list "timer", from 1.

TIMER_DUE               equ 1
MAX_TIMER_SECONDS       equ 10000

        section .state
story_clock:            resd 1          ; ticks since the story began
timers_left:            guarded resw TIMER_COUNT ; ticks + TIMER_DUE; 0 if it is not running
timers_period:          guarded resw TIMER_COUNT ; what timers_left becomes when it is due

        section .vars
timers_lag:             resw 1          ; 1 while a turn is under way that the timers have still to count

        section .text

; Keep the turn in which a timer is started from counting toward it.
; In:  AL = 1 before the turn, 0 before its timers_tick
timers_set_lag:
        mov     [timers_lag], al
        ret

; Count one game tick, and run the functions of the timers that are due, in the order of their declarations.
; All are counted before any runs, so that one started by another loses no tick.
timers_tick:
        add     word [story_clock], 1
        adc     word [story_clock + 2], 0
        save    ax, bx, cx, di
        xor     ax, ax
        mov     di, timers_left
        mov     cx, TIMER_COUNT
        push    ds
        pop     es
.count: jcxz    .counted
        repe    scasw                   ; pass over those that are not running
        je      .counted
        dec     word [di - 2]
        jmp     .count
.counted:
        mov     di, timers_left
        mov     cx, TIMER_COUNT
.find:  jcxz    .done
        mov     ax, TIMER_DUE
        push    ds
        pop     es
        repne   scasw                   ; find the next that is due
        jne     .done
        mov     bx, di
        sub     bx, timers_left + 2
        call    timer_fire
        jmp     .find
.done:  restore ax, bx, cx, di
        ret

; Rewind or stop a timer that is due, and run its function.
; In:  BX = (its number - 1) * 2
; Destroys: AX
timer_fire:
        push    cx
        mov     ax, [timers_period + bx]
        mov     [timers_left + bx], ax
        mov     es, [script_data_segment]
        mov     ax, [es:SCRIPT_TIMERS + bx]
        xor     cx, cx
        call    script_call
        pop     cx
        ret

; In:  BX = timer, DX = seconds or turns, CX = whether it repeats
; Destroys: AX, BX, CX, DX
native_start_timer:
        cmp     dx, MAX_TIMER_SECONDS
        ja      .out_of_range
        mov     ax, TICKS_PER_TIMER_UNIT
        mul     dx
        mov     dx, [timers_lag]
        test    ax, ax
        jnz     .ticks
        inc     ax                      ; 0 counts as one tick: the next, or the turn that is under way
        xor     dx, dx
.ticks: add     ax, TIMER_DUE
        add     dx, ax
        shl     bx, 1
        mov     [timers_left + bx - 2], dx
        jcxz    .once
        mov     cx, ax
.once:  mov     [timers_period + bx - 2], cx
        ret
.out_of_range:
        mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault

; In:  BX = timer
; Destroys: BX
native_stop_timer:
        shl     bx, 1
        mov     word [timers_left + bx - 2], 0
        ret

; In:  BX = timer
; Out: AX = seconds or turns until it is due, rounded up; 0 if it is not running
; Destroys: BX, DX
native_time_left:
        shl     bx, 1
        mov     ax, [timers_left + bx - 2]
        add     ax, TICKS_PER_TIMER_UNIT - 1 - TIMER_DUE
        sub     ax, [timers_lag]
        jns     .left
        xor     ax, ax
.left:  xor     dx, dx
        mov     bx, TICKS_PER_TIMER_UNIT
        div     bx
        ret
