; Reading the data file: its table of blocks and the resident image at the start, and any block when it is wanted.
; tools/dos/data-file.ts has the format. A block is named by twice its number, which indexes a table of words.
;
; The file is open only from a read until the program next waits or turns to another file. DOS believes in the floppy
; that it has a file open on, so at any other time the player may change the disk.

TABLE_PARAGRAPHS        equ DATA_TABLE_BYTES / 16
; With a guard paragraph for each of the two blocks of memory.
DATA_FILE_PARAGRAPHS    equ TABLE_PARAGRAPHS + DATA_IMAGE_PARAGRAPHS + 2

        section .vars
data_handle:    resw 1                  ; 0 while the file is closed
data_table:     resw 1                  ; the segment of the `block` records
data_image:     resw 1                  ; the segment of the resident image
blocks_read:    resw 1                  ; counted for the benchmark and the tests
data_is_whole:  resb 1                  ; the image's late pieces have been read too

        section .text
data_file_name:
        db      DATA_FILE_NAME, 0
.end:
; The linker fills these two in, since the data file has code that is assembled with them.
data_file_header:
        times   data_header_size db 0
data_table_checksum:
        dw      0, 0
; Pairs: a variable, and the paragraph of the image whose segment it gets.
data_places:
        data_places_each
.end:

; Read the table and all that the opening needs, or end the program with the reason why not.
; Destroys: all
data_file_start:
        mov     bx, TABLE_PARAGRAPHS
        call    memory_take
        mov     [data_table], ax
        mov     bx, DATA_IMAGE_PARAGRAPHS
        call    memory_take
        mov     [data_image], ax
        call    data_file_read_table
        jc      data_file_refuse
        mov     si, data_places
.place: cmp     si, data_places.end
        je      .read
        mov     bx, [cs:si]             ; the variable
        mov     ax, [cs:si + 2]         ; and its paragraph of the image
        add     ax, [data_image]
        mov     [bx], ax
        add     si, 4
        jmp     .place
.read:  mov     bx, DATA_EARLY_PIECES
        mov     cx, DATA_LATE_PIECES
        jmp     data_read_pieces

; Read the rest of the resident image, which only the parser needs, unless that has been done. Call it before
; anything is played: if the player gives up on the disk, the program ends.
data_file_finish:
        cmp     byte [data_is_whole], 0
        jne     .done
        save    ax, bx, cx
        mov     bx, DATA_LATE_PIECES
        mov     cx, DATA_PIECES_END
        call    data_read_pieces
        mov     byte [data_is_whole], 1
        call    cache_read_small_story
        restore ax, bx, cx
.done:  ret

; In:  BX = the first piece of the image to read, CX = the one after the last
; Destroys: AX, BX
data_read_pieces:
        cmp     bx, cx
        je      .done
        push    si
        call    block_record
        mov     ax, [es:si + block.segment]
        pop     si
        add     ax, [data_image]
        call    disk_demand_block
        jc      disk_end_program
        add     bx, 2
        jmp     data_read_pieces
.done:  ret

; Out: CF set if it failed, and then SI = the message
; Destroys: AX, BX, CX, DX, DI
data_file_read_table:
        call    data_file_open
        jc      .no_file
        call    data_file_identify
        jc      .done
        mov     es, [data_table]
        mov     cx, DATA_TABLE_BYTES
        call    data_file_read
        jc      .done
        call    data_checksum
        xor     ax, [cs:data_table_checksum]
        xor     dx, [cs:data_table_checksum + 2]
        or      ax, dx
        mov     si, text_data_unreadable
        carry_if_not_zero ax            ; unless both agree
.done:  ret
.no_file:
        mov     si, text_data_missing
        cmp     ax, FILE_MISSING
        je      .failed
        mov     si, text_data_unreadable
.failed:
        stc
        ret

; Check that the open file is this program's, and has all of its length. Leaves it just past the header.
; Out: CF set if it is not, and then SI = the message
; Destroys: AX, BX, CX, DX, DI
data_file_identify:
        mov     ax, [cs:data_file_header + data_header.sectors]
        dec     ax
        mov     dx, SECTOR_BYTES - 1
        call    data_file_seek
        sub     sp, data_header_size
        mov     di, sp
        mov     cx, 1
        call    data_file_read_near     ; the last byte
        mov     bx, si                  ; BX = the message about that, which a wrong header would outrank; or 0
        jc      .header
        xor     bx, bx
.header:
        xor     ax, ax
        xor     dx, dx
        call    data_file_seek
        mov     cx, data_header_size
        call    data_file_read_near
        jc      .wrong
        mov     si, data_file_header
.byte:  cs lodsb
        scasb
        loope   .byte
        mov     si, text_data_foreign
        jne     .wrong
        mov     si, bx
        test    si, si
        jnz     .wrong
        add     sp, data_header_size
        clc
        ret
.wrong: add     sp, data_header_size
        stc
        ret

; As data_file_read, to DI in the data segment.
; Destroys: AX, DX, SI
data_file_read_near:
        push    ds
        pop     es
        mov     dx, di
        jmp     data_file_read_to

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

; Open the data file, unless it is open.
; Out: CF set if it failed, and then AX = FILE_…
; Destroys: AX, CX, SI, DI
data_file_open:
        cmp     word [data_handle], 0
        jne     .done
        push    bx
        sub     sp, FILE_NAME_BYTES + 1
        mov     di, sp
        push    ds
        pop     es
        mov     si, data_file_name
        mov     cx, data_file_name.end - data_file_name
.name:  cs lodsb
        stosb
        loop    .name
        mov     si, sp
        mov     al, OPEN_TO_READ
        call    file_open
        jc      .opened
        mov     [data_handle], bx
.opened:
        mov     si, sp
        lea     sp, [si + FILE_NAME_BYTES + 1]  ; keeps CF
        pop     bx
.done:  ret

; Close the data file, if it is open, so that the disk may be changed. Keeps ES.
data_file_close:
        cmp     word [data_handle], 0
        je      .done
        save    ax, bx
        xor     bx, bx
        xchg    bx, [data_handle]
        call    file_close
        restore ax, bx
.done:  ret

; A seek reads nothing, and so cannot fail. Keeps ES.
; In:  AX = sector of the file, DX = offset in it
; Destroys: AX, CX, DX
data_file_seek:
        push    bx
        mov     bx, dx
        mov     dx, SECTOR_BYTES
        mul     dx
        add     ax, bx
        mov     cx, dx
        mov     dx, ax
        mov     bx, [data_handle]
        mov     ax, DOS_SEEK << 8 | SEEK_FROM_START
        call    file_call
        pop     bx
        ret

; In:  ES:0 = where to, CX = bytes
; Out: CF set if they were not all read, and then SI = the message
; Destroys: AX, DX, SI
data_file_read:
        xor     dx, dx
        jmp     data_file_read_to

; The same, to ES:DX.
; Destroys: AX, SI
data_file_read_to:
        push    bx
        mov     bx, [data_handle]
        call    file_read
        pop     bx
        mov     si, text_data_unreadable
        jc      .done
        mov     si, text_data_short
        cmp     ax, cx
.done:  ret

; Does not return.
; In:  SI = message
data_file_refuse:
        mov     al, EXIT_FAILED
        jmp     platform_fail
