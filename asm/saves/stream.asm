; A save as a stream of bytes, through a buffer that the cache lends, with its checksum. All these routines keep ES.
; An error is remembered rather than returned: after one, writing does nothing and reading gives zeros, and a zero ends
; every list in a save.

SAVE_BUFFER_BYTES       equ LENT_SLOTS * SLOT_BYTES - 16 ; a key is put whole, even at the last byte
CRC_RESIDUE             equ 0DEBB20E3h  ; what is left after any text that ends in its own CRC-32

SAVE_FINE               equ 0FFFFh      ; in place of a reason

        section .vars
save_handle:    resw 1
save_next:      resw 1
save_buffer:    resw 1                  ; segment; a far pointer with save_next
save_end:       resw 1                  ; of what has been read
save_problem:   resw 1
save_crc:       resd 1
save_checksum:  resd 1                  ; what the last file that was written ends in

        section .text
; In:  BX = handle of a file at its start
save_stream_start:
        push    ax
        call    cache_lend
        mov     [save_buffer], ax
        pop     ax
        mov     [save_handle], bx
        mov     word [save_next], 0
        mov     word [save_end], 0
        mov     word [save_problem], SAVE_FINE
        jmp     crc_start

; Close the stream's file.
; Out: CF set if anything has gone wrong, and then AX = the first reason
; Destroys: AX
save_stream_close:
        call    cache_take_back
        push    bx
        mov     bx, [save_handle]
        call    file_close
        pop     bx
        jnc     save_stream_check
        call    save_stream_fail
        jmp     save_stream_check

; Out: CF set if anything has gone wrong; AX = the first reason
save_stream_check:
        mov     ax, [save_problem]
        cmp     ax, SAVE_FINE           ; every reason is below it
        ret

; In:  AX = reason
save_stream_fail:
        cmp     word [save_problem], SAVE_FINE
        jne     .done
        mov     [save_problem], ax
        mov     word [save_end], 0
.done:  ret

; Open and close a routine that stores a few bytes at ES:DI.
%macro put_open 0
        save    di, es
        les     di, [save_next]
%endmacro

%macro put_close 0
        mov     [save_next], di
        cmp     di, SAVE_BUFFER_BYTES
        restore di, es
        jae     %%full
        ret
%%full: jmp     put_flush
%endmacro

; In:  AL = byte
put_byte:
        put_open
        stosb
        put_close

; In:  AX = word
put_word:
        put_open
        stosw
        put_close

; In:  DX:AX = key or other dword
put_key:
        call    put_word
        xchg    ax, dx
        call    put_word
        xchg    ax, dx
        ret

; In:  SI = bytes, CX = how many
put_bytes:
        save    cx, dx, si
        mov     dx, ds
        call    put_far_bytes
        restore cx, dx, si
        ret

; In:  DX:SI = bytes, CX = how many
; Destroys: CX, SI
put_far_bytes:
        save    ax, di, es
.part:  les     di, [save_next]
        mov     ax, SAVE_BUFFER_BYTES
        sub     ax, di
        xchg    ax, cx                  ; AX = the bytes to put, CX = the room in the buffer
        cmp     cx, ax
        jbe     .copy
        mov     cx, ax
.copy:  sub     ax, cx                  ; AX = what does not fit
        push    ds
        mov     ds, dx
        rep movsb
        pop     ds
        mov     [save_next], di
        cmp     di, SAVE_BUFFER_BYTES
        jb      .done
        call    put_flush
        xchg    cx, ax
        jmp     .part
.done:  restore ax, di, es
        ret

; In:  SI, CX = text
put_text:
        xchg    ax, cx
        call    put_word
        xchg    ax, cx
        jmp     put_bytes

; End a list.
put_end:
        put_open
        mov     byte [es:di], 0
        inc     di
        put_close

; End the file with the checksum of all before it.
; Destroys: AX, DX
put_checksum:
        call    put_flush
        mov     ax, [save_crc]
        mov     dx, [save_crc + 2]
        not     ax
        not     dx
        mov     [save_checksum], ax
        mov     [save_checksum + 2], dx
        call    put_key
        jmp     put_flush

; Add what is buffered to the checksum and write it; after an error, only drop it.
put_flush:
        save    ax, bx, cx, dx, si, es
        xor     cx, cx
        xchg    cx, [save_next]
        call    save_stream_check
        jc      .done
        mov     es, [save_buffer]
        xor     si, si
        call    crc_add
        mov     bx, [save_handle]
        xor     dx, dx
        call    file_write
        jnc     .done
        call    save_stream_fail
.done:  restore ax, bx, cx, dx, si, es
        ret

; Out: AL = the next byte
get_byte:
        save    si, es
        mov     si, [save_next]
        cmp     si, [save_end]
        jb      .take
        call    get_more
        xor     si, si
        xor     al, al
        cmp     si, [save_end]
        jb      .take
        push    ax
        mov     ax, SAVE_DAMAGED
        call    save_stream_fail
        pop     ax
        jmp     .done
.take:  mov     es, [save_buffer]
        es lodsb
        mov     [save_next], si
.done:  restore si, es
        ret

; Out: AX = the next word
get_word:
        call    get_byte
        mov     ah, al
        call    get_byte
        xchg    al, ah
        ret

; Out: DX:AX = the next key or other dword
get_key:
        call    get_word
        xchg    ax, dx
        call    get_word
        xchg    ax, dx
        ret

; In:  DI = buffer, CX = how many
get_bytes:
        save    ax, cx, di
        jcxz    .done
.next:  call    get_byte
        mov     [di], al
        inc     di
        loop    .next
.done:  restore ax, cx, di
        ret

; Fill the buffer from the file. It stays empty at the file's end, and after an error.
get_more:
        save    ax, bx, cx, dx, es
        xor     dx, dx
        mov     [save_next], dx
        mov     [save_end], dx
        call    save_stream_check
        jc      .done
        mov     es, [save_buffer]
        mov     bx, [save_handle]
        mov     cx, SAVE_BUFFER_BYTES
        call    file_read
        jc      .failed
        mov     [save_end], ax
.done:  restore ax, bx, cx, dx, es
        ret
.failed:
        call    save_stream_fail
        jmp     .done

; Read a file through to test its checksum, and go back to its start.
; Destroys: AX, BX, CX, DX, SI, ES
get_verified:
        call    get_more
        mov     cx, [save_end]
        mov     es, [save_buffer]
        xor     si, si
        call    crc_add
        cmp     cx, SAVE_BUFFER_BYTES
        je      get_verified
        mov     [save_end], si
        mov     ax, SAVE_DAMAGED
        cmp     word [save_crc], CRC_RESIDUE & 0FFFFh
        jne     save_stream_fail
        cmp     word [save_crc + 2], CRC_RESIDUE >> 16
        jne     save_stream_fail
        mov     bx, [save_handle]
        mov     ax, DOS_SEEK << 8 | SEEK_FROM_START
        xor     cx, cx
        xor     dx, dx
        call    file_call
        jc      save_stream_fail
        ret

; Start `save_crc` afresh.
crc_start:
        mov     word [save_crc], 0FFFFh
        mov     word [save_crc + 2], 0FFFFh
        ret

; Take one byte, already xor-ed into the first register, through the checksum. The registers are its bytes from the
; lowest; afterwards the second is the lowest and the first the highest. BH = 0, DS = the saves' section.
%macro crc_step 4
        mov     bl, %1
        xor     %2, [SAVES_CRC_TABLE + bx]
        xor     %3, [SAVES_CRC_TABLE + 100h + bx]
        xor     %4, [SAVES_CRC_TABLE + 200h + bx]
        mov     %1, [SAVES_CRC_TABLE + 300h + bx]
%endmacro

; In:  ES:SI = bytes, CX = how many
crc_add:
        save    ax, bx, cx, dx, si, di, ds
        mov     ax, [save_crc]
        mov     dx, [save_crc + 2]
        mov     ds, [saves_segment]
        xor     bh, bh
        mov     di, si
        add     di, cx                  ; DI = the bytes' end
        shr     cx, 1
        shr     cx, 1
        jz      .rest
        call    crc_add_dwords
        jmp     .rest
.byte:  xor     al, [es:si]
        inc     si
        crc_step al, ah, dl, dh
        xchg    al, ah                  ; turn the four bytes round, so that AL is the lowest again
        xchg    ah, dl
        xchg    dl, dh
.rest:  cmp     si, di
        jne     .byte
        mov     [ss:save_crc], ax
        mov     [ss:save_crc + 2], dx
        restore ax, bx, cx, dx, si, di, ds
        ret

; In:  DX:AX = checksum, ES:SI = bytes, CX = how many dwords, not 0; BH and DS as for crc_step
; Out: DX:AX = checksum, SI = past them
; Destroys: BL, CX
crc_add_dwords:
        xor     ax, [es:si]
        xor     dx, [es:si + 2]
        add     si, 4
        crc_step al, ah, dl, dh
        crc_step ah, dl, dh, al
        crc_step dl, dh, al, ah
        crc_step dh, al, ah, dl
        loop    crc_add_dwords
        ret
