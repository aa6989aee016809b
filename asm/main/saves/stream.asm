; A save as a stream of bytes, through one buffer, with its checksum. All these routines keep ES.
; An error is remembered rather than returned: after one, writing does nothing and reading gives zeros, and a zero ends
; every list in a save.

SAVE_BUFFER_BYTES       equ 4096
CRC_RESIDUE             equ 0DEBB20E3h  ; what is left after any text that ends in its own CRC-32

; The reasons go on from the platform's FILE_….
SAVE_DAMAGED            equ FILE_FAILED + 1
SAVE_NEWER              equ FILE_FAILED + 2
SAVE_FOREIGN            equ FILE_FAILED + 3
SAVE_FINE               equ 0FFFFh

        section .vars
save_buffer:    resw 1                  ; segment
save_handle:    resw 1
save_next:      resw 1
save_end:       resw 1                  ; of what has been read
save_problem:   resw 1
save_crc:       resd 1

        section .text
; In:  BX = handle of a file at its start
save_stream_start:
        mov     [save_handle], bx
        mov     word [save_next], 0
        mov     word [save_end], 0
        mov     word [save_problem], SAVE_FINE
        jmp     crc_start

; Close the stream's file.
; Out: CF set if anything has gone wrong, and then AX = the first reason
; Destroys: AX
save_stream_close:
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
        cmp     ax, SAVE_FINE
        ret

; In:  AX = reason
save_stream_fail:
        cmp     word [save_problem], SAVE_FINE
        jne     .done
        mov     [save_problem], ax
        mov     word [save_end], 0
.done:  ret

; In:  AL = byte
put_byte:
        save    di, es
        mov     es, [save_buffer]
        mov     di, [save_next]
        stosb
        mov     [save_next], di
        cmp     di, SAVE_BUFFER_BYTES
        restore di, es
        je      put_flush
        ret

; In:  AX = word
put_word:
        call    put_byte
        xchg    al, ah
        call    put_byte
        xchg    al, ah
        ret

; In:  DX:AX = key or other dword
put_key:
        call    put_word
        xchg    ax, dx
        call    put_word
        xchg    ax, dx
        ret

; In:  SI = bytes, CX = how many
put_bytes:
        save    ax, cx, si
        jcxz    .done
.next:  lodsb
        call    put_byte
        loop    .next
.done:  restore ax, cx, si
        ret

; In:  SI, CX = text
put_text:
        xchg    ax, cx
        call    put_word
        xchg    ax, cx
        jmp     put_bytes

; End a list.
put_end:
        push    ax
        xor     al, al
        call    put_byte
        pop     ax
        ret

; End the file with the checksum of all before it.
; Destroys: AX, DX
put_checksum:
        call    put_flush
        mov     ax, [save_crc]
        mov     dx, [save_crc + 2]
        not     ax
        not     dx
        call    put_key
        jmp     put_flush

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

crc_start:
        mov     word [save_crc], 0FFFFh
        mov     word [save_crc + 2], 0FFFFh
        ret

; In:  ES:SI = bytes, CX = how many
crc_add:
        jcxz    .done
        save    ax, bx, cx, dx, si, ds
        mov     ax, [save_crc]
        mov     dx, [save_crc + 2]
        mov     ds, [saves_segment]
.next:  mov     bl, [es:si]
        inc     si
        xor     bl, al
        xor     bh, bh
        shl     bx, 1
        shl     bx, 1
        mov     al, ah
        mov     ah, dl
        mov     dl, dh
        xor     dh, dh
        xor     ax, [SAVES_CRC_TABLE + bx]
        xor     dx, [SAVES_CRC_TABLE + bx + 2]
        loop    .next
        mov     [ss:save_crc], ax
        mov     [ss:save_crc + 2], dx
        restore ax, bx, cx, dx, si, ds
.done:  ret
