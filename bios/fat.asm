; The volume and its FAT12 table, which is kept whole in memory.
;
; A power cut must harm no other file. So new clusters are written, then the table, then the directory; freeing goes
; the other way round. A chain is followed only as far as the directory's size reaches, because a cut may have left
; the link after that half written.

MAX_FAT_SECTORS         equ 12
FIRST_CLUSTER           equ 2
FREE_CLUSTER            equ 0
LAST_IN_CHAIN           equ 0FFFh
ENTRIES_PER_SECTOR_LOG  equ 4
CRITICAL_UNKNOWN_MEDIA  equ 7

        section .vars
fat_sector:     resw 1
fat_sectors:    resw 1
fat_count:      resw 1
root_sector:    resw 1
root_entries:   resw 1
data_sector:    resw 1
cluster_sectors: resw 1
cluster_bytes:  resw 1
cluster_limit:  resw 1                  ; one past the last cluster
free_search:    resw 1                  ; no cluster below this is free
fat_is_loaded:  resw 1
fat_dirty:      resw 1                  ; a bit for each sector of the table
fat:            resb MAX_FAT_SECTORS * SECTOR_BYTES

        section .text
; Read the volume afresh, since the floppy may have been changed, unless a file on it is open. Keeps ES.
volume_mount:
        call    handles_any_on_disk
        jc      .done
        save    ax, bx, cx, dx, es
        mov     word [fat_is_loaded], 0
.again: call    buffer_forget
        mov     word [track_sectors], 0101h     ; enough geometry for sector 0
        xor     ax, ax
        call    buffer_load
        call    volume_measure
        jnc     .mounted
        push    di
        mov     ah, CRITICAL_MAY_FAIL | CRITICAL_MAY_RETRY
        mov     di, CRITICAL_UNKNOWN_MEDIA
        call    call_critical_error
        pop     di
        jmp     .again
.mounted:
        restore ax, bx, cx, dx, es
.done:  ret

; Read the mounted volume's table, unless that has been done. A search or a name that is not there needs none. Keeps ES.
fat_load:
        cmp     word [fat_is_loaded], 0
        jne     .done
        save    ax, bx, cx, dx, si, es
        push    ds
        pop     es
        mov     ax, [fat_sector]
        mov     bx, fat
        mov     si, [fat_sectors]
        mov     dl, DISK_READ
.read:  mov     cx, si
        call    disk_move_run
        add     ax, cx
        add     bh, cl                  ; twice: a sector is two times 256 bytes
        add     bh, cl
        sub     si, cx
        jnz     .read
        mov     [fat_dirty], si
        mov     word [free_search], FIRST_CLUSTER
        mov     word [fat_is_loaded], 1
        restore ax, bx, cx, dx, si, es
.done:  ret

; Work out where things are from the boot sector in the buffer.
; Out: CF set if it is not a floppy that this DOS can use
; Destroys: AX, BX, CX, DX
volume_measure:
        cmp     word [buffer + volume.sector_bytes], SECTOR_BYTES
        jne     .bad
        mov     al, [buffer + volume.track_sectors]
        mov     ah, [buffer + volume.heads]
        mov     [track_sectors], ax
        mul     ah
        mov     bl, [buffer + volume.cluster_sectors]
        xor     bh, bh
        mul     bx
        test    ax, ax
        jz      .bad
        mov     [cluster_sectors], bx
        mov     ax, SECTOR_BYTES
        mul     bx
        mov     [cluster_bytes], ax
        mov     cx, [buffer + volume.fat_sectors]
        mov     [fat_sectors], cx
        mov     al, [buffer + volume.fat_count]
        cbw
        mov     [fat_count], ax
        mul     cx
        dec     cx
        cmp     cx, MAX_FAT_SECTORS
        jae     .bad
        mov     dx, [buffer + volume.reserved_sectors]
        mov     [fat_sector], dx
        add     ax, dx
        mov     [root_sector], ax
        mov     dx, [buffer + volume.root_entries]
        mov     [root_entries], dx
        mov     cl, ENTRIES_PER_SECTOR_LOG
        shr     dx, cl
        add     dx, ax
        mov     [data_sector], dx
        mov     ax, [buffer + volume.total_sectors]
        sub     ax, dx
        xor     dx, dx
        div     bx
        add     ax, FIRST_CLUSTER               ; leaves CF clear
        mov     [cluster_limit], ax
        ret
.bad:   stc
        ret

; In:  AX = cluster
; Out: AX = its entry in the table
fat_get:
        save    bx, cx
        mov     bx, ax
        shr     bx, 1
        sbb     cl, cl
        and     cl, 4                   ; an odd cluster has the word's upper twelve bits
        add     bx, ax
        mov     ax, [fat + bx]
        shr     ax, cl
        and     ax, LAST_IN_CHAIN
        restore bx, cx
        ret

; In:  AX = cluster, DX = its new entry
fat_set:
        save    ax, bx, cx, dx
        mov     bx, ax
        shr     bx, 1
        sbb     cl, cl
        and     cl, 4
        add     bx, ax
        mov     ax, LAST_IN_CHAIN
        shl     ax, cl
        shl     dx, cl
        not     ax
        and     [fat + bx], ax
        or      [fat + bx], dx
        call    .touch
        inc     bx                      ; an entry may straddle two sectors
        call    .touch
        restore ax, bx, cx, dx
        ret
.touch: mov     cl, bh
        shr     cl, 1
        mov     ax, 1
        shl     ax, cl
        or      [fat_dirty], ax
        ret

; In:  AX = an entry of the table
; Out: CF set if it names a cluster
cluster_is_valid:
        cmp     ax, FIRST_CLUSTER
        cmc
        jnc     .done
        cmp     ax, [cluster_limit]
.done:  ret

; Take a free cluster, as the last of a chain.
; Out: AX = cluster; CF set if the disk is full
cluster_allocate:
        push    dx
.next:  mov     ax, [free_search]
        cmp     ax, [cluster_limit]
        cmc
        jc      .done
        inc     word [free_search]
        mov     dx, ax
        call    fat_get
        test    ax, ax
        jnz     .next
        mov     ax, dx
        mov     dx, LAST_IN_CHAIN
        call    fat_set
        clc
.done:  pop     dx
        ret

; Free clusters along a chain, and write the table.
; In:  AX = the first, CX = how many
chain_free:
        save    ax, bx, cx, dx
        mov     word [free_search], FIRST_CLUSTER
        mov     dx, FREE_CLUSTER
        jcxz    .done
.next:  call    cluster_is_valid
        jnc     .done
        mov     bx, ax
        call    fat_get
        xchg    ax, bx
        call    fat_set
        mov     ax, bx
        loop    .next
.done:  call    fat_flush
        restore ax, bx, cx, dx
        ret

; In:  DX:AX = a size in bytes
; Out: CX = the clusters that it takes
clusters_for:
        save    ax, dx
        div     word [cluster_bytes]
        neg     dx
        adc     ax, 0                   ; one more if there is a remainder
        mov     cx, ax
        restore ax, dx
        ret

; Write the table's changed sectors to every copy, after the data that they describe.
fat_flush:
        save    ax, bx, cx, dx, si, di
        call    buffer_flush
        push    ds
        pop     es
        mov     ax, [fat_sector]
        mov     di, [fat_count]
        mov     dl, DISK_WRITE
.copy:  mov     si, [fat_dirty]
        mov     bx, fat
        mov     ch, [fat_sectors]
.sector:
        shr     si, 1
        jnc     .clean
        mov     cl, 1
        call    disk_move
.clean: inc     ax
        add     bx, SECTOR_BYTES
        dec     ch
        jnz     .sector
        dec     di
        jg      .copy
        mov     word [fat_dirty], 0
        restore ax, bx, cx, dx, si, di
        ret
