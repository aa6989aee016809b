; Loading, starting and ending a COM program. It owns all the memory above the DOS and the resident programs.

PREFIX_BYTES            equ 100h
SEGMENT_PARAGRAPHS      equ 1000h
EXIT_ABORTED            equ 3

; The program segment prefix.
struc prefix
.end_call:      resw 1
.memory_top:    resw 1
                resb 28h
.environment:   resw 1
                resb 52h
.tail:          resb 80h
endstruc

        section .vars
resident_paragraphs: resw 1

        section .text
environment_start:
        db      0, 0
        dw      1
        db      "A:\"
.end:

; Out: AX = the first segment above the DOS and the resident programs
program_segment:
        mov     ax, variables_end + 15
        times 4 shr ax, 1
        add     ax, DOS_SEGMENT
        add     ax, [resident_paragraphs]
        ret

; Run the command that was parsed. Returns only if a file of it cannot be opened or read.
; Out: DX = that file's path
; Destroys: all
program_start:
        call    program_describe
        mov     dx, environment + environment_start.end - environment_start
        call    program_load
        jc      .done
        xor     bx, bx
        mov     dx, input_path
        mov     ax, 3D00h
        call    program_redirect
        jc      .done
        inc     bx
        mov     dx, output_path
        mov     ah, 3Ch
        call    program_redirect
        jnc     program_enter
.done:  ret

; Put the program's full path, which ends in .COM, into the environment.
; Destroys: AX, CX, SI, DI
program_describe:
        push    ds
        pop     es
        mov     di, environment
        mov     si, environment_start
        mov     cx, environment_start.end - environment_start
        rep movsb
        mov     si, program_path
        cmp     word [si], "A:"
        jne     .root
        lodsw
.root:  cmp     byte [si], "\"
        jne     .name
        inc     si
.name:  mov     cx, BASE_LENGTH
.next:  lodsb
        cmp     al, "."
        je      .end
        test    al, al
        jz      .end
        stosb
        loop    .next
.end:   mov     ax, ".C"
        stosw
        mov     ax, "OM"
        stosw
        mov     byte [di], 0
        ret

; Out: CX = the bytes of its segment that a program has, less the word on its stack; BX = the segment past memory
; Destroys: AX
program_room:
        int     12h
        mov     cl, 6
        shl     ax, cl
        mov     bx, ax
        call    program_segment
        neg     ax
        add     ax, bx
        cmp     ax, SEGMENT_PARAGRAPHS
        jb      .bytes
        xor     ax, ax
.bytes: mov     cl, 4
        shl     ax, cl
        mov     cx, ax
        sub     cx, 2
        ret

; In:  DX = path
; Out: CF set if it cannot be read, or does not fit
; Destroys: AX, BX, CX
program_load:
        call    program_room
        sub     cx, PREFIX_BYTES
        mov     ax, 3D00h
        int     21h
        jc      .done
        mov     bx, ax
        save    dx, ds
        call    program_segment
        mov     ds, ax
        mov     dx, PREFIX_BYTES
        mov     ah, 3Fh
        int     21h
        restore dx, ds
        jc      .done
        cmp     ax, cx
        cmc
        jc      .done
        mov     ah, 3Eh
        int     21h
.done:  ret

; Put a file in the place of a standard handle, if the command named one.
; In:  BX = handle, DX = path or an empty string, AX = the call that opens it
; Out: CF set if it cannot be opened
; Destroys: AX, CX, SI
program_redirect:
        mov     si, dx
        cmp     byte [si], 0
        je      .done
        push    ax
        mov     ah, 3Eh
        int     21h
        pop     ax
        xor     cx, cx
        int     21h                     ; gets the lowest free handle
.done:  ret

; Build the prefix and jump to the loaded program. Does not return.
program_enter:
        mov     al, REPORT_RUNNING
        call    report_phase
        call    program_room
        mov     dx, cx
        call    program_segment
        mov     es, ax
        mov     word [transfer_area], prefix.tail
        mov     [transfer_area + 2], ax
        xor     di, di
        mov     cx, prefix.tail
        xor     ax, ax
        rep stosb
        mov     si, command_tail
        mov     cx, prefix_size - prefix.tail
        rep movsb
        mov     word [es:prefix.end_call], 20CDh        ; INT 20h
        mov     [es:prefix.memory_top], bx
        mov     ax, environment
        times 4 shr ax, 1
        add     ax, DOS_SEGMENT
        mov     [es:prefix.environment], ax
        mov     ax, es
        mov     ds, ax
        cli
        mov     ss, ax
        mov     sp, dx
        sti
        mov     bx, dx
        mov     word [bx], prefix.end_call      ; a near return ends the program
        push    ax
        mov     ax, PREFIX_BYTES
        push    ax
        xor     ax, ax
        retf

; 00h and INT 20h. Does not return.
dos_end:
        xor     al, al
        jmp     shell_continue

; 4Ch. In: AL = exit code. Does not return.
dos_exit:
        jmp     shell_continue

; 31h. In: AL = exit code, DX = the paragraphs of the program that stay, from its prefix on. Does not return.
dos_stay_resident:
        add     [resident_paragraphs], dx
        jmp     shell_continue

; End the program because of Ctrl+C or a disk error. Does not return.
program_abort:
        mov     al, EXIT_ABORTED
        jmp     shell_continue
