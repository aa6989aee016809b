; Scrolls four full windows a pixel at a time through the real main-loop calls, while the timer "types" keys; then
; does the same by the plain method, a copy within video memory. Writes `results` to standard output.
;
; It halts before and after each phase, so that a host can count what happens within one.

%include "conventions.inc"
        jmp     platform_start
%include "platform/platform.asm"
%include "screen/screen.asm"

MAIN_PARAGRAPHS equ SCREEN_PARAGRAPHS
%include "generated/bench.inc"

BIOS_KEY_STORE  equ 05h
TYPED_KEY       equ 1E61h               ; a
TICKS_A_KEY     equ 3
USER_TIMER      equ 1Ch
STANDARD_OUTPUT equ 1

        section .vars
results:        resb result_size
phase:          resb 1
next_line:      resw 1
key_typed_at:   resd 1                  ; 0 once it is on the screen

        section .text
        cpu     386

main:   call    clock_start
        xor     bx, bx
        call    screen_start
        call    overlay_close
        mov     cx, FILLING_LINES
        call    scroll_lines
        call    watch_cursor
        mov     al, USER_TIMER
        mov     dx, type_key
        call    interrupt_hook

        mov     al, PHASE_SCROLLING
        mov     bx, time_scrolling
        mov     di, results + result.scrolling_time
        call    run_phase
        mov     al, PHASE_COPYING
        mov     bx, time_copying
        mov     di, results + result.copying_time
        call    run_phase

        mov     ah, 40h
        mov     bx, STANDARD_OUTPUT
        mov     cx, result_size
        mov     dx, results
        int     21h
        xor     al, al
        jmp     platform_exit

; In:  AL = phase, BX = its routine, DI = where to put its time, in 256ths of a timer tick
; Destroys: all
run_phase:
        mov     [phase], al
        call    clock_idle
        call    fine_time
        save    eax, di
        call    bx
        call    fine_time
        restore edx, di
        sub     eax, edx
        shr     eax, 8
        mov     [di], ax
        mov     byte [phase], 0
        jmp     clock_idle

; Out: EAX = the time, in 65,536ths of a timer tick
fine_time:
        push    dx
.read:  mov     dx, [cs:timer_ticks]
        mov     al, TIMER_LATCH
        out     TIMER_CONTROL_PORT, al
        in      al, TIMER_COUNTER_PORT
        mov     ah, al
        in      al, TIMER_COUNTER_PORT
        xchg    al, ah
        neg     ax
        cmp     dx, [cs:timer_ticks]
        jne     .read
        save    dx, ax
        pop     eax
        pop     dx
        ret

; The BIOS calls this on every timer tick.
type_key:
        save    ax, cx, dx, ds
        mov     ds, [cs:data_segment]
        cmp     byte [phase], PHASE_SCROLLING
        jne     .done
        mov     ax, [cs:timer_ticks]
        xor     dx, dx
        mov     cx, TICKS_A_KEY
        div     cx
        test    dx, dx
        jnz     .done
        cmp     dword [key_typed_at], 0
        jne     .done
        mov     ax, [cs:timer_ticks]
        mov     [key_typed_at + 2], ax
        mov     ah, BIOS_KEY_STORE
        mov     cx, TYPED_KEY
        int     BIOS_KEYBOARD
.done:  restore ax, cx, dx, ds
        iret

; The screen's code calls these through pointers, so they are in its segment.
        far_code
watch_cursor:
        mov     word [driver + driver_table.cursor], note_key_shown
        ret

; Stands in for the driver's cursor, which is the last of the input line to be drawn.
note_key_shown:
        call    graphics_cursor
        cmp     dword [key_typed_at], 0
        je      .done
        mov     ax, [results + result.keys]
        cmp     ax, [input_length]
        je      .done
        inc     word [results + result.keys]
        call    fine_time
        sub     eax, [key_typed_at]
        mov     dword [key_typed_at], 0
        shr     eax, 8
        cmp     ax, [results + result.slowest_key]
        jbe     .done
        mov     [results + result.slowest_key], ax
.done:  ret

        near_code
time_scrolling:
        mov     word [results + result.rounds], 0
        mov     cx, TIMED_LINES
        jmp     scroll_lines

; Give every page a line and let it scroll in, so many times.
; In:  CX = lines
; Destroys: all
scroll_lines:
        push    cx
        call    feed_pages
.round: call    input_poll
        call    screen_update
        jnc     .rest
        inc     word [results + result.rounds]
        jmp     .round
.rest:  cmp     byte [scrolling_pending], 0
        je      .next
        call    clock_idle
        jmp     .round
.next:  pop     cx
        loop    scroll_lines
        ret

; Destroys: all
feed_pages:
        xor     bx, bx
.page:  mov     ax, bx
        call    window_record
        call    window_go_on
        mov     si, [next_line]
        mov     es, [lines_segment]
        mov     di, text_to_draw
        xor     cx, cx
.char:  es lodsb
        mov     [di], al
        inc     di
        inc     cx
        cmp     al, CHAR_NEWLINE
        jne     .char
        mov     [next_line], si
        mov     si, text_to_draw
        call    page_append
        inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
        ret

        far_code
time_copying:
        mov     cx, COPIED_STEPS
.step:  push    cx
        mov     ax, copy_window_up
        call    windows_each
        pop     cx
        loop    .step
        ret

; The plain method. A row that lies across the end of the window onto video memory is left out, in its favour.
; In:  BP = window
; Destroys: all
copy_window_up:
        mov     ax, [bp + box.text_x]
        mov     dx, [bp + box.text_y]
.row:   call    video_locate
        movzx   ecx, word [bp + box.text_width]
        mov     esi, edi
        add     esi, [video_pitch]
        lea     ebx, [esi + ecx]
        cmp     ebx, [video_window_bytes]
        ja      .next
        shr     cx, 2
        rep es movsd
.next:  inc     dx
        cmp     dx, [bp + box.text_bottom]
        jb      .row
        ret

        near_code
