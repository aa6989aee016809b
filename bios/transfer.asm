; Reading and writing through a handle.

MAX_POSITION_HIGH       equ 0FFh        ; no floppy reaches 16 MB, and the divisions below stay in range

        section .vars
transfer_direction:     resw 1          ; DISK_READ or DISK_WRITE
transfer_memory:        resd 1
transfer_left:          resw 1

        section .text
; 3Fh. In: BX = handle, CX = most bytes, DS:DX = buffer. Out: AX = bytes read
dos_read:
        call    handle_require
        cmp     byte [di + handle.access], ACCESS_WRITE
        je      call_deny
        cmp     byte [di + handle.kind], KIND_CONSOLE
        je      console_read
        jb      .nothing
        mov     ax, [di + handle.size]
        mov     bx, [di + handle.size + 2]
        call    transfer_clip
        mov     al, DISK_READ
        jmp     transfer
.nothing:
        mov     word [caller + frame.ax], 0
        ret

; 40h. In: BX = handle, CX = bytes (0 ends the file here), DS:DX = data. Out: AX = bytes written, fewer on a full disk
dos_write:
        call    handle_require
        cmp     byte [di + handle.access], ACCESS_READ
        je      call_deny
        mov     [caller + frame.ax], cx
        cmp     byte [di + handle.kind], KIND_CONSOLE
        je      console_write
        jb      .done
        mov     byte [di + handle.changed], 1
        call    file_extend
        jcxz    .cut
        mov     ax, [di + handle.size]
        mov     bx, [di + handle.size + 2]
        call    transfer_clip
        mov     al, DISK_WRITE
        jmp     transfer
.cut:   call    file_cut
.done:  ret

; Keep a transfer from passing an end.
; In:  DI = record, BX:AX = the end, CX = bytes wanted
; Out: CX = bytes to move
; Destroys: AX, BX
transfer_clip:
        sub     ax, [di + handle.position]
        sbb     bx, [di + handle.position + 2]
        jb      .none
        jnz     .done
        cmp     cx, ax
        jbe     .done
        mov     cx, ax
.done:  ret
.none:  xor     cx, cx
        ret

; Grow a file to hold a write, as far as the disk has room.
; In:  DI = record, CX = bytes to be written at its position
; Destroys: AX, BX, SI
file_extend:
        save    cx, dx
        mov     ax, [di + handle.position]
        mov     dx, [di + handle.position + 2]
        cmp     dx, MAX_POSITION_HIGH
        jae     .done
        add     ax, cx
        adc     dx, 0
        call    file_compare_size
        jbe     .done
        call    clusters_for
        mov     si, cx
        call    file_add_clusters
        cmp     cx, si
        je      .size
        mov     ax, [cluster_bytes]
        mul     cx
.size:  mov     [di + handle.size], ax
        mov     [di + handle.size + 2], dx
.done:  restore cx, dx
        ret

; In:  DI = record, DX:AX = a size
; Out: the flags of comparing it with the file's
file_compare_size:
        cmp     dx, [di + handle.size + 2]
        jne     .done
        cmp     ax, [di + handle.size]
.done:  ret

; In:  DI = record
; Out: CX = the clusters that its size takes
file_clusters:
        save    ax, dx
        mov     ax, [di + handle.size]
        mov     dx, [di + handle.size + 2]
        call    clusters_for
        restore ax, dx
        ret

; Lengthen a file's chain.
; In:  DI = record, SI = clusters wanted
; Out: CX = clusters that it now has
; Destroys: BX
file_add_clusters:
        save    ax, dx
        call    file_clusters
        jcxz    .next
        mov     ax, cx
        dec     ax
        call    file_cluster_at
        mov     bx, ax                  ; BX = the last cluster
.next:  cmp     cx, si
        jae     .done
        call    cluster_allocate
        jc      .done
        mov     dx, ax
        xchg    ax, bx
        jcxz    .first
        call    fat_set
        jmp     .added
.first: mov     [di + handle.first_cluster], dx
.added: inc     cx
        jmp     .next
.done:  restore ax, dx
        ret

; End a file at its position.
; In:  DI = record
; Destroys: AX, BX, CX, DX
file_cut:
        mov     ax, [di + handle.position]
        mov     dx, [di + handle.position + 2]
        call    file_compare_size
        jae     .done
        call    fat_flush
        call    file_clusters
        mov     bx, cx
        mov     [di + handle.size], ax
        mov     [di + handle.size + 2], dx
        call    file_clusters
        sub     bx, cx                  ; BX = clusters to free
        mov     ax, cx
        jcxz    .empty
        dec     ax
        call    file_cluster_at
        call    handle_store_entry
        mov     cx, ax
        call    fat_get
        xchg    ax, cx
        mov     dx, LAST_IN_CHAIN
        call    fat_set
        mov     ax, cx
        jmp     .free
.empty: mov     [di + handle.cluster], ax
        xchg    ax, [di + handle.first_cluster]
        call    handle_store_entry
.free:  mov     cx, bx
        jmp     chain_free
.done:  ret

; Follow a file's chain, or fail the call if it is broken.
; In:  DI = record, AX = place in the chain
; Out: AX = cluster
file_cluster_at:
        save    bx, cx
        mov     bx, ax
        mov     cx, ax
        mov     ax, [di + handle.cluster]
        test    ax, ax
        jz      .start
        sub     cx, [di + handle.cluster_index]
        jae     .check
.start: mov     cx, bx
        mov     ax, [di + handle.first_cluster]
.check: call    cluster_is_valid
        jnc     call_deny
        jcxz    .done
        call    fat_get
        dec     cx
        jmp     .check
.done:  mov     [di + handle.cluster], ax
        mov     [di + handle.cluster_index], bx
        restore bx, cx
        ret

; Move bytes between memory and a file, at its position, and make their count the call's result.
; In:  AL = DISK_READ or DISK_WRITE, DI = record, CX = bytes, ES:DX = memory
; Destroys: all
transfer:
        mov     [caller + frame.ax], cx
        mov     [transfer_direction], al
        mov     [transfer_left], cx
        mov     [transfer_memory], dx
        mov     [transfer_memory + 2], es
.next:  cmp     word [transfer_left], 0
        je      .done
        call    transfer_locate
        test    si, si
        jnz     .part
        call    transfer_sectors
        test    cx, cx
        jnz     .moved
.part:  call    transfer_part
.moved: add     [di + handle.position], cx
        adc     word [di + handle.position + 2], 0
        add     [transfer_memory], cx
        sub     [transfer_left], cx
        jmp     .next
.done:  ret

; Find a file's position on the disk.
; In:  DI = record
; Out: AX = sector, SI = offset in it, CX = sectors from it to the end of its cluster
; Destroys: BX, DX
transfer_locate:
        mov     ax, [di + handle.position]
        mov     dx, [di + handle.position + 2]
        div     word [cluster_bytes]
        mov     si, dx
        and     si, SECTOR_BYTES - 1
        mov     bx, dx
        mov     cl, 9
        shr     bx, cl
        call    file_cluster_at
        sub     ax, FIRST_CLUSTER
        mov     cx, [cluster_sectors]
        mul     cx
        add     ax, [data_sector]
        add     ax, bx
        sub     cx, bx
        ret

; Move whole sectors that lie together, straight between the disk and memory.
; In:  DI = record, AX = sector, CX = sectors from it to the end of its cluster
; Out: CX = bytes moved, perhaps none
; Destroys: BX, DX
transfer_sectors:
        push    ax
        mov     bl, [transfer_left + 1]
        xor     bh, bh
        shr     bx, 1                   ; BX = whole sectors wanted
        mov     dx, [di + handle.cluster]
.grow:  cmp     cx, bx
        jae     .clip
        mov     ax, dx
        call    fat_get
        inc     dx
        cmp     ax, dx
        jne     .move
        add     cx, [cluster_sectors]
        jmp     .grow
.clip:  mov     cx, bx
.move:  pop     ax
        jcxz    .done
        call    buffer_flush
        call    buffer_forget
        les     bx, [transfer_memory]
        mov     dl, [transfer_direction]
        call    disk_move_run
        xchg    ch, cl
        shl     cx, 1                   ; sectors to bytes
.done:  ret

; Move what the transfer has in one sector, through the buffer.
; In:  AX = sector, SI = offset in it
; Out: CX = bytes moved
; Destroys: SI
transfer_part:
        call    buffer_load
        mov     cx, SECTOR_BYTES
        sub     cx, si
        cmp     cx, [transfer_left]
        jbe     .copy
        mov     cx, [transfer_left]
.copy:  save    cx, di, ds
        add     si, buffer
        les     di, [transfer_memory]
        cmp     byte [transfer_direction], DISK_READ
        je      .move
        mov     byte [buffer_dirty], 1
        xchg    si, di
        save    ds, es
        restore es, ds
.move:  rep movsb
        restore cx, di, ds
        ret
