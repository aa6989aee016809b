; Which windows' heroes stand together, and so which windows are on the screen.
;
; A group is known by its leader, its first window, and is shown by its front, the one that was last selected. Heroes
; who part or meet are regrouped only when they have stayed so for a while, so that a party can pass through a door.

REGROUP_TICKS   equ 3 * TIMER_TICKS_PER_SECOND

        section .vars
window_standings: guarded resb HOST_BYTES_window_standings
groups_changed_at: resw 1               ; the timer tick at which some window's `next_leader` last changed
groups_pending: resb 1                  ; PENDING_REGROUPING or 0
groups_are_urgent: resb 1               ; the next regrouping is not to wait

        section .text

; In:  BP = window
; Out: BX = its `standing`
window_standing:
        mov     bl, [bp + window.number]
        xor     bh, bh
        times STANDING_BITS shl bx, 1
        add     bx, window_standings
        ret

; Have the next drawing regroup at once, since the pages have been dealt out anew.
groups_hurry:
        mov     byte [groups_are_urgent], 1
        or      byte [screen_dirty], DIRTY_GROUPS
        ret

; Regroup, if it is time to.
; Destroys: all
groups_update:
        test    byte [screen_dirty], DIRTY_GROUPS
        jz      .known
        call    groups_find
.known: cmp     byte [groups_are_urgent], 0
        jne     .regroup
        cmp     byte [groups_pending], 0
        je      .done
        call    clock_now
        sub     ax, [groups_changed_at]
        cmp     ax, REGROUP_TICKS
        jb      .done
.regroup:
        mov     byte [groups_are_urgent], 0
        mov     byte [groups_pending], 0
        mov     ax, window_join_group
        call    windows_all
        jmp     windows_arrange
.done:  ret

; In:  BP = window
; Destroys: AL, BX
window_join_group:
        call    window_standing
        mov     al, [bp + window.next_leader]
        mov     [bx + standing.leader], al
        ret

; Work out each window's `next_leader`, and whether any is another than it has.
; Destroys: all
groups_find:
        mov     byte [groups_pending], 0
        mov     ax, window_find_leader
        jmp     windows_all

; In:  BP = window
; Destroys: AX, BX, SI
window_find_leader:
        word_index bx, [bp + window.page]
        mov     ax, [page_rooms + bx]
        mov     si, windows - window_size
.other: add     si, window_size
        word_index bx, [si + window.page]
        cmp     ax, [page_rooms + bx]
        jne     .other
        mov     al, [si + window.number]
        call    window_standing
        cmp     al, [bx + standing.leader]
        je      .next
        mov     byte [groups_pending], PENDING_REGROUPING
.next:  cmp     al, [bp + window.next_leader]
        je      .done
        mov     [bp + window.next_leader], al
        call    clock_now
        mov     [groups_changed_at], ax
.done:  ret

; Work out the groups' fronts, and which window is where on the screen.
windows_arrange:
        save    ax, bx, cx, dx, si, di, bp
        mov     ax, window_find_front
        call    windows_all
        mov     ax, window_find_twin
        call    windows_all
        mov     ax, [windows_layout]
        cmp     ax, LAYOUT_AUTO
        jne     .count
        mov     dl, WINDOW_COUNT
        call    groups_before
.count: cmp     ax, [windows_shown]
        je      .slots
        mov     [windows_shown], ax
        or      byte [screen_dirty], DIRTY_LAYOUT
.slots: mov     ax, window_find_slot
        call    windows_all
        or      byte [screen_dirty], DIRTY_FRAMES | DIRTY_STATUS
        restore ax, bx, cx, dx, si, di, bp
        ret

; In:  BP = window
; Destroys: AX, BX, DX, SI, DI
window_find_front:
        call    window_standing
        mov     al, [bp + window.page]
        mov     [bx + standing.page], al
        mov     al, [bx + standing.leader]
        mov     ah, -1                  ; AH = the highest rank so far
        mov     si, windows
        mov     di, window_standings
.other: cmp     al, [di + standing.leader]
        jne     .next
        cmp     ah, [si + window.rank]
        jge     .next
        mov     ah, [si + window.rank]
        mov     dl, [si + window.number]
        mov     [bx + standing.front], dl
.next:  add     di, standing_size
        add     si, window_size
        cmp     si, windows + WINDOW_COUNT * window_size
        jb      .other
        ret

; Of the windows of one hero, the front speaks for him, or else the first.
; In:  BP = window
; Destroys: all but BP
window_find_twin:
        call    window_standing
        mov     byte [bx + standing.is_twin], 0
        mov     dl, [bx + standing.front]
        cmp     dl, [bp + window.number]
        je      .done
        word_index di, [bp + window.page]
        mov     ax, [page_heroes + di]
        mov     si, windows
.other: cmp     si, bp
        jb      .compare
        cmp     dl, [si + window.number]
        jne     .next
.compare:
        word_index di, [si + window.page]
        cmp     ax, [page_heroes + di]
        jne     .next
        mov     byte [bx + standing.is_twin], 1
.next:  add     si, window_size
        cmp     si, windows + WINDOW_COUNT * window_size
        jb      .other
.done:  ret

; In:  DL = a window's number, or WINDOW_COUNT
; Out: AX = how many groups have a leader before it
; Destroys: CL, SI
groups_before:
        xor     ax, ax
        xor     cl, cl
        mov     si, window_standings
.window:
        cmp     cl, dl
        jae     .done
        cmp     cl, [si + standing.leader]
        jne     .next
        inc     ax
.next:  add     si, standing_size
        inc     cl
        jmp     .window
.done:  ret

; A fixed layout of one shows the selected window, and one of two its pair: 1 and 2, or 3 and 4.
; In:  BP = window
; Destroys: AX, BX, CX, DX, SI
window_find_slot:
        mov     al, [bp + window.number]
        mov     cx, [windows_layout]
        cmp     cx, LAYOUT_AUTO
        je      .follow
        mov     ah, al
        xor     ah, [selected_window]   ; below the count if both are in one layout
        cmp     ah, cl
        jae     .hidden
        dec     cx
        and     al, cl
        jmp     .store
.follow:
        call    window_standing
        cmp     al, [bx + standing.front]
        jne     .hidden
        mov     dl, [bx + standing.leader]
        call    groups_before
        jmp     .store
.hidden:
        mov     al, NO_SLOT
.store: xchg    al, [bp + window.slot]
        cmp     al, [bp + window.slot]
        je      .done
        or      byte [screen_dirty], DIRTY_LAYOUT
        cmp     al, NO_SLOT
        je      window_come_to_present
.done:  ret
