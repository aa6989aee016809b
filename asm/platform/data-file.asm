; Loading the data file, whole, and finding its sections.

DATA_PARAGRAPHS         equ DATA_BYTES / 16
PARAGRAPHS_PER_READ     equ 0F00h

        section .text
data_file_name:
        db      DATA_FILE_NAME, 0
data_file_header:
        db      "BABODATA"
        dd      DATA_BUILD_ID, DATA_BYTES
.end:

; Load the data file, or end the program with the reason why not.
; Destroys: all
data_file_load:
        mov     si, data_file_name
        mov     di, file_found + found_file.name
.name:  cs lodsb
        mov     [di], al
        inc     di
        test    al, al
        jnz     .name
        mov     si, file_found + found_file.name
        mov     al, OPEN_TO_READ
        call    file_open
        jc      .no_file
        push    bx
        mov     bx, DATA_PARAGRAPHS
        call    memory_take
        pop     bx
        mov     bp, ax
        call    data_file_read
        call    file_close
        xor     bx, bx
.section:
        cmp     bx, DATA_SECTION_COUNT * 2
        je      .done
        mov     ax, [cs:data_section_paragraphs + bx]
        add     ax, bp
        mov     [data_section_segments + bx], ax
        add     bx, 2
        jmp     .section
.done:  ret
.no_file:
        mov     si, text_data_missing
        cmp     ax, FILE_MISSING
        je      data_file_refuse
        mov     si, text_data_unreadable
        jmp     data_file_refuse

; Read the header and check it, then read the rest.
; In:  BX = handle, BP = segment
; Destroys: AX, CX, DX, SI, DI
data_file_read:
        mov     es, bp
        mov     ax, 1
        call    data_file_read_paragraphs
        mov     si, data_file_header
        xor     di, di
        mov     cx, data_file_header.end - data_file_header
        push    ds                      ; an 8086 forgets a second prefix after an interrupt
        push    cs
        pop     ds
        repe cmpsb
        pop     ds
        mov     si, text_data_foreign
        jne     data_file_refuse
        mov     di, 1
.next:  mov     ax, DATA_PARAGRAPHS
        sub     ax, di
        jz      .done
        cmp     ax, PARAGRAPHS_PER_READ
        jbe     .read
        mov     ax, PARAGRAPHS_PER_READ
.read:  lea     dx, [bp + di]
        mov     es, dx
        add     di, ax
        call    data_file_read_paragraphs
        jmp     .next
.done:  ret

; In:  BX = handle, ES = where to, AX = paragraphs
; Destroys: AX, CX, DX, SI
data_file_read_paragraphs:
        mov     cl, 4
        shl     ax, cl
        mov     cx, ax
        xor     dx, dx
        call    file_read
        mov     si, text_data_unreadable
        jc      data_file_refuse
        mov     si, text_data_short
        cmp     ax, cx
        jb      data_file_refuse
        ret

; Does not return.
; In:  SI = message
data_file_refuse:
        mov     al, EXIT_FAILED
        jmp     platform_fail
