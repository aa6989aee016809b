; Reads what stays in memory of the data file: its table of blocks, and the resident image that has the sections.

TABLE_PARAGRAPHS        equ DATA_TABLE_BYTES / 16
; With a guard paragraph for each of the two blocks of memory.
DATA_FILE_PARAGRAPHS    equ TABLE_PARAGRAPHS + DATA_IMAGE_PARAGRAPHS + 2

        section .vars
data_table:     resw 1                  ; the segment of the `block` records
data_image:     resw 1                  ; the segment of the resident image
data_is_whole:  resb 1                  ; the image's late pieces have been read too

        section .text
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
        restore ax, bx, cx
.done:  ret

; Read a block that is wanted only at the start, before the cache and the pages have their memory, into that memory.
; In:  BX = block
; Out: ES:0 = its bytes, until more memory is taken
; Destroys: AX
block_read_aside:
        mov     ax, [memory_next]
        call    disk_demand_block
        mov     es, ax
        ret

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
