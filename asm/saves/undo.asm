; Taking sentences back.
;
; The shadow is the state as it was before the last sentence. The history is a stack of differences, each of which turns
; the shadow into what it was a sentence earlier: a length, runs of (offset, count, words), and the length again.

STATE_WORDS             equ (STATE_BYTES + 1) / 2
FAR_STATE_WORDS         equ FAR_STATE_PARAGRAPHS * 8
STATE_PARAGRAPHS        equ FAR_STATE_AT / 16 + FAR_STATE_PARAGRAPHS    ; of a copy of both
MIN_HISTORY_BYTES       equ 4096 + 256 * HERO_COUNT ; for twenty sentences and more, which all the heroes may follow
MAX_HISTORY_BYTES       equ 60 * 1024
UNDO_PARAGRAPHS         equ STATE_PARAGRAPHS + SAFE_POINT_PARAGRAPHS + MIN_HISTORY_BYTES / 16
RUN_HEAD_BYTES          equ 4

        section .state
playthrough_serial: resw 1              ; tells this state's playthrough from those that were left for it

        section .vars
playthroughs_begun: resw 1
undo_shadow:    resw 1                  ; segments
undo_history:   resw 1
history_bytes:  resw 1
history_top:    resw 1                  ; the end of the last whole difference
undo_possible:  resw 1

        section .text
; Get the memory, the safe point's too. The history takes what is left, up to its limit, so call this last.
; Destroys: AX, BX, CX
undo_start:
        mov     bx, STATE_PARAGRAPHS
        call    memory_take
        mov     [undo_shadow], ax
        mov     bx, SAFE_POINT_PARAGRAPHS
        call    memory_take
        mov     [safe_point], ax
        call    memory_left
        mov     bx, MAX_HISTORY_BYTES / 16
        cmp     ax, bx
        jae     .take
        mov     bx, ax
.take:  call    memory_take
        mov     [undo_history], ax
        mov     cl, 4
        shl     bx, cl
        mov     [history_bytes], bx
        ret

; Make the state as it is now the one that `undo_step` goes back to.
undo_mark:
        save    ax, bx, cx, dx, si, di
        cmp     byte [undo_possible], 0
        je      .copy
        call    history_push
        jnc     .marked
.copy:  mov     byte [undo_possible], 1
        mov     es, [undo_shadow]
        call    state_copy_to
.marked:
        call    world_forget_touches
        restore ax, bx, cx, dx, si, di
        ret

; The same before a load or a restart: what follows is another playthrough.
; Destroys: AX
undo_mark_playthrough:
        call    undo_mark
        jmp     undo_begin_playthrough

; Count the state as another playthrough's than the last mark.
; Destroys: AX
undo_begin_playthrough:
        inc     word [playthroughs_begun]
        mov     ax, [playthroughs_begun]
        mov     [playthrough_serial], ax
        ret

; Out: ZF set if the last mark, which there must be, is in the running playthrough
; Destroys: AX
undo_stays_in_playthrough:
        mov     es, [undo_shadow]
        mov     ax, [es:playthrough_serial]
        cmp     ax, [playthrough_serial]
        ret

; Withdraw the last mark, and leave the state as it is.
; Destroys: AX, BX, CX, SI, DI
undo_drop_mark:
        call    history_pop
        jmp     world_touch_all

; Leave nothing to take back.
undo_forget:
        mov     word [undo_possible], 0
        mov     word [history_top], 0
        ret

; Keep the state that play starts from, so that undo_return has one before the first mark.
; Destroys: AX, CX, SI, DI
undo_keep_start:
        mov     es, [undo_shadow]
        jmp     state_copy_to

; Go back to the last mark, which there must be, and make the one before it the last.
; Destroys: AX, BX, CX, DX, SI, DI
undo_step:
        call    undo_return
        jmp     history_pop

; Go back to the last mark; with none, to where the last step back or the start left the game.
; Destroys: AX, CX, SI, DI
undo_return:
        call    undo_stays_in_playthrough
        pushf
        mov     es, [undo_shadow]
        call    state_copy_from
        popf
        jne     .safe_point
        cmp     byte [story_is_over], 0 ; a disaster is no safe point: the one that is kept is the return from it
        jne     .done
.safe_point:
        mov     ax, [safe_point_serial]
        cmp     ax, [safe_points_taken]
        jne     safe_point_take         ; the one that is kept lies ahead, or in another game
.done:  ret

; Out: AX = the serial number of the last mark's playthrough, DX = that of its safe point
undo_mark_serials:
        mov     es, [undo_shadow]
        mov     ax, [es:playthrough_serial]
        mov     dx, [es:safe_point_serial]
        ret

; Push the words in which the shadow differs from the state, and bring it up to date.
; Out: CF set if they do not fit; then the history is empty and the shadow is of no use
; Destroys: AX, BX, CX, DX, SI, DI
history_push:
        mov     bx, [history_top]
        add     bx, 2                   ; BX = where the next run goes
        call    history_add_touched
        jc      .done
        mov     si, characters
        mov     cx, STATE_WORDS - (characters - state_start) / 2
        call    history_add_span
        jc      .done
        mov     es, [undo_history]
        mov     di, [history_top]
        add     bx, 2
        mov     [history_top], bx
        mov     ax, bx
        sub     ax, di                  ; AX = the difference's length, which goes at both its ends
        stosw
        mov     [es:bx - 2], ax
.done:  ret

; Add the differences in the blocks that have been touched.
; In:  BX = where the next run goes
; Out: BX = past the runs; CF set if they do not fit
; Destroys: AX, CX, DX, SI, DI
history_add_touched:
        mov     di, touched_blocks
.block: mov     cx, touched_blocks + TOUCH_BLOCKS
        sub     cx, di                  ; CX = how many blocks are left, DI = the next one's mark
        jz      .all
        push    ds
        pop     es
        mov     al, 1
        repne scasb
        jne     .all
        push    di
        lea     ax, [di - 1]
        sub     ax, touched_blocks
        xchg    al, ah                  ; times TOUCH_BLOCK_BYTES
        mov     si, ax
        call    history_add_block
        pop     di
        jnc     .block
        ret
.all:   clc
        ret

; The same for one block. Of the near state, only what comes before `characters` goes by blocks.
; In:  BX = where the next run goes, SI = the block
; Out: BX = past the runs; CF set if they do not fit
; Destroys: AX, CX, DX, SI, DI
history_add_block:
        mov     cx, TOUCH_BLOCK_BYTES / 2
        cmp     si, FAR_STATE_AT
        jae     .far
        mov     ax, characters
        sub     ax, si
        jb      .none
        shr     ax, 1
        cmp     ax, cx
        jae     history_add_span
        mov     cx, ax
        jmp     history_add_span
.none:  clc
        ret
.far:   push    ds
        mov     ds, [far_state_segment]
        call    history_add_span
        pop     ds
        ret

; The same for any part of the state. From here on DS is the part's segment, so variables are reached through SS.
; In:  BX = where the next run goes, DS:SI = the part, CX = its words
; Out: BX = past the runs, ES = the shadow; CF set if they do not fit
; Destroys: AX, CX, DX, SI, DI
history_add_span:
        mov     es, [ss:undo_shadow]
        mov     di, si
        jcxz    .same
        repe cmpsw
        jne     history_add_runs
.same:  clc
        ret

; The same, with the same outputs, once a difference has been found.
; In:  SI and ES:DI = past the word that differs, in the state and the shadow; CX = words after it
; Destroys: AX, CX, DX, SI, DI
history_add_runs:
.run:   lea     dx, [si - 2]
        repne cmpsw                     ; the run ends with the next word that is the same
        call    history_add_run
        jc      .done
        mov     di, si
        jcxz    .same
        repe cmpsw
        jne     .run
.same:  clc
.done:  ret

; Move a run of the shadow to the history, and copy the state's in its place.
; In:  BX = where it goes, DX = the run's start in the shadow, SI = its end
; Out: BX = past it, ES = the shadow; CF set if it does not fit even when all older differences are gone
; Destroys: AX, DI
history_add_run:
        save    cx, si
        mov     cx, si
        sub     cx, dx
.room:  lea     ax, [bx + RUN_HEAD_BYTES + 4]   ; and the lengths that end this difference and start the next
        add     ax, cx
        jc      .drop
        cmp     ax, [ss:history_bytes]
        jbe     .store
.drop:  carry_if_zero word [ss:history_top]
        jc      .done                   ; there is nothing older to drop
        call    history_drop_oldest
        jmp     .room
.store: mov     es, [ss:undo_history]
        mov     di, bx
        mov     ax, dx
        stosw                           ; the run's offset
        shr     cx, 1
        mov     ax, cx
        stosw                           ; its count of words
        mov     si, dx
        push    ds
        mov     ds, [ss:undo_shadow]
        rep movsw                       ; and the shadow's words
        mov     bx, di
        push    ds
        restore ds, es                  ; DS = the state, ES = the shadow
        mov     si, dx
        mov     di, dx
        xchg    cx, ax
        rep movsw
        clc
.done:  restore cx, si
        ret

; Drop the oldest differences: an eighth of the history at once, since all the rest has to move.
; In:  BX = the end of the difference being written
; Out: BX = its new end
; Destroys: AX, SI, DI
history_drop_oldest:
        save    cx, ds
        mov     es, [ss:undo_history]
        mov     ax, [ss:history_bytes]
        mov     cl, 3
        shr     ax, cl
        xor     si, si                  ; SI = past each difference in turn
.next:  add     si, [es:si]
        cmp     si, [ss:history_top]
        jae     .move
        cmp     si, ax
        jb      .next
.move:  sub     [ss:history_top], si
        sub     bx, si
        mov     cx, bx
        shr     cx, 1
        xor     di, di
        push    es
        pop     ds
        rep movsw
        restore cx, ds
        ret

; Take the shadow back by the newest difference; if there is none, there is nothing more to undo.
; Destroys: AX, BX, CX, SI, DI
history_pop:
        mov     bx, [history_top]
        test    bx, bx
        jz      .empty
        push    ds
        mov     es, [undo_shadow]
        mov     ds, [undo_history]
        mov     si, bx
        sub     bx, 2
        sub     si, [bx]                ; SI = the difference's start, BX = the end of its runs
        mov     [ss:history_top], si
        lodsw                           ; its length
.run:   cmp     si, bx
        je      .done
        lodsw                           ; a run's offset
        xchg    ax, di
        lodsw                           ; and its count of words
        xchg    ax, cx
        rep movsw
        jmp     .run
.done:  pop     ds
        ret
.empty: mov     [undo_possible], bx
        ret

; In:  ES = a copy's segment
; Destroys: CX, SI, DI
state_copy_to:
        call    state_move_near
        push    ds
        mov     ds, [far_state_segment]
        call    state_move_far
        pop     ds
        ret

; In:  ES = a copy's segment
; Destroys: AX, CX, SI, DI
state_copy_from:
        save    ds, es
        restore es, ds                  ; exchanges the two
        call    state_move_near
        mov     es, [ss:far_state_segment]
        call    state_move_far
        push    ss
        pop     ds
        jmp     world_touch_all

; In:  DS, ES = the segments to copy from and to
; Destroys: CX, SI, DI
state_move_near:
        xor     si, si
        xor     di, di
        mov     cx, STATE_WORDS
        rep movsw
        ret

; In:  DS, ES = the segments to copy from and to
; Destroys: CX, SI, DI
state_move_far:
        mov     si, FAR_STATE_AT
        mov     di, si
        mov     cx, FAR_STATE_WORDS
        rep movsw
        ret
