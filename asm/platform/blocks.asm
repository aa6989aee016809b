; Reads one block of the data file. A block is named by twice its number, which indexes a table of words.

        section .vars
blocks_read:    resw 1                  ; counted for the benchmark and the tests

        section .text
; Read a block, check it and unpack it.
; In:  BX = block, AX = segment of its room
; Out: CF set if it failed, and then SI = the message
; Destroys: AX, CX, DX, SI, DI
data_read_block:
        save    bx, bp
        mov     bp, ax                  ; BP = the room
        call    data_file_open
        mov     si, text_disk_wanted
        jc      .done
        call    data_read_stored
        jc      .failed
        inc     word [blocks_read]
        mov     cx, [es:si + block.read_at]
        jcxz    .done
        mov     dx, [es:si + block.bytes]
        mov     ax, bp
        add     ax, cx
        mov     es, bp
        call    unpack
        clc
        jmp     .done
.failed:
        call    data_file_blame
        stc
.done:  restore bx, bp
        ret

; Read a block as it is stored, and check it.
; In:  BX = block, BP = segment of its room
; Out: CF set if it failed; else ES:SI = its record
; Destroys: AX, CX, DX, SI
data_read_stored:
        call    block_record
        mov     ax, [es:si + block.sector]
        xor     dx, dx
        call    data_file_seek
        mov     ax, [es:si + block.stored_paragraphs]
        mov     cl, 4
        shl     ax, cl
        mov     cx, ax
        mov     ax, [es:si + block.read_at]
        add     ax, bp
        mov     es, ax
        call    data_file_read
        jc      .done
        call    data_checksum
        call    block_record
        xor     ax, [es:si + block.sum]
        xor     dx, [es:si + block.sum_of_sums]
        or      ax, dx
        carry_if_not_zero ax            ; unless both agree
.done:  ret

; Say why a block of the open file could not be read.
; In:  BX = block
; Out: SI = the message
; Destroys: AX, BX, CX, DX, DI
data_file_blame:
        mov     ax, bx
        shr     ax, 1
        mov     di, text_data_damaged.block
        call    message_set_number
        call    data_file_identify
        jc      .done
        mov     si, text_data_damaged
.done:  ret

; In:  BX = block
; Out: ES:SI = its `block` record
block_record:
        mov     es, [data_table]
        mov     si, bx
        times 3 shl si, 1
        ret

%if block_size != 16
%error "block_record finds a record by shifting"
%endif

; As checksumOf in tools/dos/stored-block.ts.
; In:  ES:0 = bytes, CX = how many: whole paragraphs
; Out: AX = the sum, DX = the sum of sums
; Destroys: CX
data_checksum:
        push    si
        mov     ax, 1
        xor     dx, dx
        xor     si, si
        jmp     .test
.paragraph:
%assign word_at 0
%rep 8
        add     ax, [es:si + word_at]
        add     dx, ax
%assign word_at word_at + 2
%endrep
        add     si, 16
.test:  cmp     si, cx
        jne     .paragraph
        pop     si
        ret
