; When and how fast windows move: unseen text comes out by itself, in the selected window up to the dog-ear.
; Times are in timer ticks.

CATCH_UP_TICKS          equ 18          ; new text is all out within this, by longer steps if need be
PAGING_TICKS            equ 6           ; likewise a page turned by the reader
READ_LINE_TICKS         equ 18          ; a window at rest for this long has one unread line fewer
DOG_EAR_TICKS           equ 110
LONG_BACKLOG_BYTES      equ 2000        ; with more than this unseen, catching up comes before reading
MAX_SCROLL_STEP         equ 16

        section .vars
scroll_step_less_one:   resw 1          ; so that the step is 1 while the variables are still zero

        section .text

; Plan each window's motion and, if the driver says that it is time, move each by a step.
; Out: CF set if they moved
; Destroys: all
scroll_round:
        mov     ax, window_plan
        call    windows_each
        test    byte [scrolling_pending], PENDING_MOVING
        jz      .done                   ; and CF is clear
        call    [driver + driver_table.pace]
        jnc     .done
        mov     ax, window_step
        call    windows_each
        stc
.done:  ret

; Decide what a window is to do, and add that to `scrolling_pending`.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: all but BP
window_plan:
        test    byte [bp + window.flags], WINDOW_SENT
        jz      .check
        call    window_answer_sentence
.check: call    window_keep_up
        mov     ax, [bp + window.top]
        call    page_clamp
        jc      .stale
        test    byte [bp + window.flags], WINDOW_STALE
        jz      .sound
.stale: call    window_start_afresh
.sound: call    window_release_at_end
        test    byte [bp + window.flags], WINDOW_HELD
        jnz     .planned
        call    window_plan_unseen
.planned:
        call    window_is_moving
        jz      .marks
        or      byte [scrolling_pending], PENDING_MOVING
.marks: jmp     frame_update_marks

; In:  BP = window
; Out: ZF clear if the window has a move to make
; Destroys: AX
window_is_moving:
        mov     ax, [bp + window.wanted]
        or      ax, [bp + window.shift]
        ret

; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX, DX, SI, DI
window_start_afresh:
        and     byte [bp + window.flags], ~(WINDOW_STALE | WINDOW_WAITING)
        call    view_rebuild
        mov     ax, [bp + window.bottom]
        mov     [bp + window.planned], ax
        mov     word [bp + window.wanted], 0
        mov     word [bp + window.shift], 0
        call    clock_now
        mov     [bp + window.moved_at], ax
        jmp     strips_repaint

; Let a window that is not selected skip to its page's end, if that is far.
; In:  BP = window, BX = its page's record
; Destroys: AX
window_keep_up:
        mov     ax, [bp + window.page]
        cmp     ax, [selected_page]
        je      .done
        test    byte [bp + window.flags], WINDOW_HELD
        jnz     .done
        mov     ax, [bx + page.complete]
        sub     ax, [bx + page.unseen]
        cmp     ax, LONG_BACKLOG_BYTES
        jbe     .done
        add     [bx + page.unseen], ax
        or      byte [bp + window.flags], WINDOW_STALE
.done:  ret

; The player has sent a sentence, so he has read the window and wants to see the answer.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: AX, DX, SI
window_answer_sentence:
        mov     word [bp + window.unread], 0
        mov     ax, [bp + window.sent_at]
        call    page_clamp
        mov     dx, ax
        sub     ax, [bx + page.unseen]
        jle     .near
        cmp     dx, [bp + window.planned]
        je      .near
        mov     [bx + page.unseen], dx  ; a dog-ear would come before the answer: skip to the sentence
        jmp     .jump
.near:  test    byte [bp + window.flags], WINDOW_HELD
        jz      .done
.jump:  or      byte [bp + window.flags], WINDOW_STALE
.done:  and     byte [bp + window.flags], WINDOW_STALE ; all its other flags go
        ret

; Let a window follow its page again once the reader has come back to where the text had got to.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: AX
window_release_at_end:
        test    byte [bp + window.flags], WINDOW_HELD
        jz      .done
        call    window_is_moving
        jnz     .done
        mov     ax, [bp + window.bottom]
        cmp     ax, [bx + page.unseen]
        js      .done
        mov     [bp + window.planned], ax
        and     byte [bp + window.flags], ~WINDOW_HELD
.done:  ret

; Want as many new lines as push no unread one away; if more are left, wait at the dog-ear.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX, DX
window_plan_unseen:
        mov     ax, [bp + window.planned]
        cmp     ax, [bx + page.complete]
        je      .done
        call    window_count_reading
.line:  mov     al, [bp + window.number]
        cmp     al, [selected_window]
        jne     .want
        mov     ax, [bp + window.unread]
        add     ax, [bp + window.wanted]
        cmp     ax, [bp + box.rows]
        jae     .full
.want:  inc     word [bp + window.wanted]
        call    clock_now
        add     ax, CATCH_UP_TICKS
        mov     [bp + window.due], ax
        mov     ax, [bp + window.planned]
        call    line_next
        mov     [bp + window.planned], ax
        cmp     ax, [bx + page.complete]
        jne     .line
        ret
.full:  call    window_is_moving
        jnz     .done
        or      byte [bp + window.flags], WINDOW_WAITING
        or      byte [scrolling_pending], PENDING_DOG_EAR
.done:  ret

; Take off the unread lines what the reader has had time for since the window last moved. At the dog-ear this
; comes in one go, after a few seconds.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX, DX
window_count_reading:
        call    window_is_moving
        jnz     .done
        call    clock_now
        sub     ax, [bp + window.moved_at] ; AX = how long it has rested
        test    byte [bp + window.flags], WINDOW_WAITING
        jz      .resting
        cmp     ax, DOG_EAR_TICKS
        jb      .done
        and     byte [bp + window.flags], ~WINDOW_WAITING
        mov     cx, [bx + page.complete]
        sub     cx, [bp + window.bottom]
        cmp     cx, LONG_BACKLOG_BYTES
        ja      window_go_on
.resting:
        xor     dx, dx
        mov     cx, READ_LINE_TICKS
        div     cx                      ; AX = the lines read in that time
        sub     [bp + window.unread], ax
        jb      window_go_on
.done:  ret

; Count everything in a window as read.
; In:  BP = window
window_go_on:
        mov     word [bp + window.unread], 0
        and     byte [bp + window.flags], ~WINDOW_WAITING
        or      byte [screen_dirty], DIRTY_TEXT
        ret

; Move a window by one step.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: all but BP
window_step:
        call    window_is_moving
        jz      .done
        call    clock_now
        mov     [bp + window.moved_at], ax
        cmp     word [metrics + profile.line_height], 1
        je      window_jump
        call    window_step_size
        mov     cx, [metrics + profile.line_height]
        xor     dx, dx
        push    ax
        div     cx                      ; AX = whole lines in the step
        pop     dx                      ; DX = the step in pixels
        cmp     ax, 1
        ja      window_leap
        jb      .glide
        mov     dx, cx                  ; a glide is of one line at most
.glide: call    window_refill_shift
        mov     ax, [bp + window.shift] ; AX = what is left to glide, cut down to between -DX and DX
        cmp     ax, dx
        jle     .not_more
        mov     ax, dx
.not_more:
        neg     dx
        cmp     ax, dx
        jge     .move
        mov     ax, dx
.move:  sub     [bp + window.shift], ax
        jmp     strips_scroll
.done:  ret

; The step as set, doubled as often as it takes to end the motion when it is due.
; In:  AX = the time; BP = window
; Out: AX = pixels
; Destroys: CX, DX, SI, DI
window_step_size:
        neg     ax
        add     ax, [bp + window.due]   ; AX = ticks left
        mov     di, 1                   ; DI = rounds left
        jle     .distance
        mul     word [metrics + profile.rounds_a_tick]
        mov     di, ax
.distance:
        mov     ax, [bp + window.wanted]
        imul    word [metrics + profile.line_height]
        add     ax, [bp + window.shift] ; AX = pixels left
        jns     .positive
        neg     ax
.positive:
        xor     dx, dx
        add     ax, di
        dec     ax                      ; so that the division rounds up
        div     di
        mov     cx, ax                  ; CX = the step that it needs
        mov     ax, [scroll_step_less_one]
        inc     ax
        cmp     ax, [metrics + profile.line_height]
        jbe     .double
        mov     ax, [metrics + profile.line_height]
.double:
        cmp     ax, cx
        jae     .done
        shl     ax, 1
        jmp     .double
.done:  ret

; Take in a line if the step would otherwise run out of pixels. A motion the other way ends first.
; In:  DX = the step; BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX, SI, DI
window_refill_shift:
        push    dx
        mov     ax, [bp + window.shift]
        cmp     word [bp + window.wanted], 0
        je      .done
        jg      .along
        neg     ax
.along: cmp     ax, dx                  ; unsigned, so that a shift the other way is never short
        jae     .done
        call    window_take_line
        jc      .done
        add     [bp + window.shift], dx
        test    dx, dx
        js      .above
        call    strips_add_below
        jmp     .done
.above: call    strips_add_above
.done:  pop     dx
        ret

; Take one wanted line into the view.
; In:  BP = window, BX = its page's record, ES = the ring
; Out: AX = its start, DX = a line's height, negative at the top; CF set if the page has no more
window_take_line:
        mov     dx, [metrics + profile.line_height]
        cmp     word [bp + window.wanted], 0
        jl      .back
        dec     word [bp + window.wanted]
        call    view_advance
        jmp     .taken
.back:  neg     dx
        inc     word [bp + window.wanted]
        call    view_retreat
.taken: jnc     .done
        mov     word [bp + window.wanted], 0
.done:  ret

; Take in all the wanted lines and show them, as a text mode does.
; In:  BP = window, BX = its page's record, ES = the ring
; Destroys: all but BP
window_jump:
        mov     ax, [bp + window.wanted]
        cmp     ax, [bp + box.rows]
        jae     window_leap             ; and so does a move back, which is negative
.line:  call    window_take_line
        jc      .show
        call    strips_add_below
        cmp     word [bp + window.wanted], 0
        jne     .line
.show:  mov     ax, [bp + window.head]
        mov     [bp + window.shown], ax
        xor     ax, ax
        jmp     strips_scroll

; Move by whole lines at once, which no glide can.
; In:  AX = how many; BP = window, BX = its page's record, ES = the ring
; Destroys: AX, CX, DX, SI, DI
window_leap:
        mov     cx, ax
.line:  cmp     word [bp + window.wanted], 0
        je      .paint
        call    window_take_line
        loop    .line
.paint: mov     word [bp + window.shift], 0
        jmp     strips_repaint

; Set how many pixels windows move in a step.
; In:  AX = 1, 2, 4, 8 or 16
; Out: CF set if it is another number
scroll_set_step:
        push    dx
        mov     dx, ax
        dec     dx
        cmp     dx, MAX_SCROLL_STEP
        jae     .refuse
        test    dx, ax                  ; a power of two shares no bit with the number before it
        jnz     .refuse
        mov     [scroll_step_less_one], dx
        clc
        pop     dx
        ret
.refuse:
        stc
        pop     dx
        ret

; Out: AX = how many pixels windows move in a step
scroll_step:
        mov     ax, [scroll_step_less_one]
        inc     ax
        ret
