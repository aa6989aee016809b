; Timers, counted in game ticks. A timer's number is its place in the list "timer", from 1.

TIMER_DUE               equ 1
MAX_TIMER_SECONDS       equ 10000

        section .state
timers_left:            guarded resw TIMER_COUNT ; ticks + TIMER_DUE; 0 if it is not running
timers_period:          guarded resw TIMER_COUNT ; what timers_left becomes when it is due

        section .text

; Count one game tick, and run the functions of the timers that are due, in the order of their declarations.
; All are counted before any runs, so that one started by another loses no tick.
timers_tick:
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

; In:  BX = timer, DX = seconds, CX = whether it repeats
; Destroys: AX, BX, CX, DX
native_start_timer:
        cmp     dx, MAX_TIMER_SECONDS
        ja      .out_of_range
        mov     ax, TICKS_PER_SECOND
        mul     dx
        test    ax, ax
        jnz     .ticks
        inc     ax                      ; 0 seconds count as one tick
.ticks: add     ax, TIMER_DUE
        shl     bx, 1
        mov     [timers_left + bx - 2], ax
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
; Out: AX = seconds until it is due, rounded up; 0 if it is not running
; Destroys: BX, DX
native_time_left:
        shl     bx, 1
        mov     ax, [timers_left + bx - 2]
        add     ax, TICKS_PER_SECOND - 1 - TIMER_DUE
        xor     dx, dx
        mov     bx, TICKS_PER_SECOND
        div     bx
        ret
