; The cache: blocks of the data file, each in a run of slots. A block's segment is good until another is opened.
;
; When room is wanted, a hand goes round the slots. The first time that it meets a block, it only takes the block out
; of `block_segments`. Opening the block puts it back with no read, and earns it a merit. One that is still out the
; next time loses a merit, and is dropped if it has none. So the blocks in use stay, those that are often used outlast a
; step that reads many, and opening one that is in `block_segments` writes nothing.

SLOT_PARAGRAPHS         equ SLOT_BYTES / 16
OWNERS_PARAGRAPHS       equ (2 * MOST_SLOTS + 15) / 16
; With a guard paragraph for each of the two blocks of memory.
LEAST_CACHE_PARAGRAPHS  equ OWNERS_PARAGRAPHS + LEAST_SLOTS * SLOT_PARAGRAPHS + 2
ROOMY_SPARE_PARAGRAPHS  equ (ROOMY_SLOTS - LEAST_SLOTS) * SLOT_PARAGRAPHS
; The memory with which cache_start gives ROOMY_SLOTS, so that few steps read anything.
ROOMY_CACHE_PARAGRAPHS  equ LEAST_CACHE_PARAGRAPHS + ROOMY_SPARE_PARAGRAPHS
MAX_MERIT               equ 3
NO_OWNER                equ 0FFFFh

        section .vars
cache_segment:  resw 1
cache_owners:   resw 1                  ; a segment: for each slot, the block that starts there, or NO_OWNER
cache_all_slots: resw 1
cache_slots:    resw 1                  ; those that are not lent
cache_hand:     resw 1

        section .text
; Take the cache's memory: the least that it works in, all that can be spared until it is roomy, and three quarters of
; the rest, up to MOST_SLOTS.
; In:  BX = paragraphs that the rest of the program still needs
; Destroys: AX, BX, CX, DI
cache_start:
        call    memory_left
        inc     ax                      ; the guard that it allows for is counted below
        sub     ax, bx
        jb      .none
        sub     ax, LEAST_CACHE_PARAGRAPHS
        jae     .spare
.none:  xor     ax, ax
.spare: mov     bx, ax
        sub     bx, ROOMY_SPARE_PARAGRAPHS
        jb      .slots
        times 2 shr bx, 1
        sub     ax, bx
.slots: push    dx
        xor     dx, dx
        mov     cx, SLOT_PARAGRAPHS
        div     cx
        add     ax, LEAST_SLOTS
        cmp     ax, MOST_SLOTS
        jbe     .take
        mov     ax, MOST_SLOTS
.take:  mov     [cache_slots], ax
        mov     [cache_all_slots], ax
        mul     cx
        pop     dx
        mov     bx, ax
        call    memory_take
        mov     [cache_segment], ax
        mov     bx, OWNERS_PARAGRAPHS
        call    memory_take
        mov     [cache_owners], ax
        mov     es, ax
        xor     di, di
        mov     cx, MOST_SLOTS
        mov     ax, NO_OWNER
        rep stosw
        ret

; Empty the last LENT_SLOTS, and leave them alone until cache_take_back. Keeps ES.
; Out: AX = their segment
cache_lend:
        save    bx, dx, si, es
        call    cache_take_back
        sub     word [cache_slots], LENT_SLOTS
        mov     dx, [cache_all_slots]   ; DX = each slot, back to the start of the last block that ends before them
.slot:  sub     dx, 1
        jb      .lent
        call    cache_owner
        je      .slot
        call    block_record
        mov     al, [es:si + block.slots]
        cbw
        add     ax, dx
        cmp     ax, [cache_slots]
        jbe     .lent
        call    cache_drop
        jmp     .slot
.lent:  mov     ax, SLOT_PARAGRAPHS
        mul     word [cache_slots]
        add     ax, [cache_segment]
        restore bx, dx, si, es
        ret

; Use every slot again.
cache_take_back:
        push    word [cache_all_slots]
        pop     word [cache_slots]
        ret

; Find a block, reading it if need be. Whoever is in a hurry looks in `block_segments` first.
; In:  BX = block
; Out: ES:0 = its bytes; CF set if the player has given up on the disk
block_open:
        cmp     word [block_segments + bx], 0
        jne     .there
        call    cache_fetch
        jc      .done
.there: mov     es, [block_segments + bx]
.done:  ret

; Put a block in `block_segments`.
; In:  BX = block
; Out: CF set if it could not be read
cache_fetch:
        save    ax, cx, dx, si, di
        call    block_record
        mov     ax, [es:si + block.segment]
        test    ax, ax
        jz      .read
        cmp     byte [es:si + block.merit], MAX_MERIT
        adc     byte [es:si + block.merit], 0 ; one more, if it is below that
        jmp     .there
.read:  mov     cl, [es:si + block.slots]
        xor     ch, ch
        call    cache_make_room
        mov     ax, SLOT_PARAGRAPHS
        mul     di
        add     ax, [cache_segment]
        call    disk_demand_block
        jc      .done
        add     cx, di
        mov     [cache_hand], cx
        mov     es, [cache_owners]
        shl     di, 1
        mov     [es:di], bx
        call    block_record
        mov     [es:si + block.segment], ax
.there: mov     [block_segments + bx], ax
        clc
.done:  restore ax, cx, dx, si, di
        ret

; Free a run of slots, from the hand on.
; In:  CX = how many
; Out: DI = the first
; Destroys: AX, DX, SI
cache_make_room:
        push    bx
        mov     dx, [cache_hand]        ; DX = the slot to look at
.run:   mov     di, dx
.slot:  mov     ax, dx
        sub     ax, di
        cmp     ax, cx
        jae     .done
        cmp     dx, [cache_slots]
        jb      .look
        xor     dx, dx
        jmp     .run
.look:  call    cache_sweep
        jc      .run
        jmp     .slot
.done:  pop     bx
        ret

; Let the hand pass a slot, or the block that starts there.
; In:  DX = slot
; Out: DX = the slot after; CF set if it has passed a block that stays
; Destroys: AX, BX, SI
cache_sweep:
        call    cache_owner
        je      .free
        call    block_record
        xor     ax, ax
        xchg    ax, [block_segments + bx]
        test    ax, ax
        jnz     .stays
        sub     byte [es:si + block.merit], 1
        jae     .stays
        call    cache_drop
.free:  inc     dx
        clc
        ret
.stays: mov     al, [es:si + block.slots]
        cbw
        add     dx, ax
        stc
        ret

; In:  DX = the slot at which a block starts
; Destroys: BX, SI
cache_drop:
        call    cache_owner
        mov     word [es:si], NO_OWNER
        mov     word [block_segments + bx], 0
        call    block_record
        mov     word [es:si + block.segment], 0
        mov     byte [es:si + block.merit], 0
        ret

; In:  DX = slot
; Out: ES:SI = its word of cache_owners; BX = that, and ZF set if it is NO_OWNER
cache_owner:
        mov     es, [cache_owners]
        mov     si, dx
        shl     si, 1
        mov     bx, [es:si]
        cmp     bx, NO_OWNER
        ret
