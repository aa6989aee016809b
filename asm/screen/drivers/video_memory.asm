; The two graphics modes, as one way to reach a byte a pixel: mode 13h is a VBE mode whose window never moves.
; Video memory is only ever written.

        cpu     386

MODE_VGA                equ 13h
MODE_SVGA               equ 101h
VGA_SEGMENT             equ 0A000h
VGA_PITCH               equ 320
VGA_WINDOW_BYTES        equ 10000h
VBE_MODE_INFORMATION    equ 4F01h
VBE_SET_MODE            equ 4F02h
VBE_MOVE_WINDOW         equ 4F05h
VBE_SUCCESS             equ 004Fh
VBE_MODE_SUPPORTED      equ 01h
VBE_MODE_LINEAR_ONLY    equ 40h
VBE_WINDOW_WRITABLE     equ 05h         ; it exists, and can be written
KILOBYTE_SHIFT          equ 10
MAX_SPAN                equ 640

struc vbe_mode
.attributes:            resw 1
.window_attributes:     resb 2          ; of windows A and B
.granularity:           resw 1          ; in KB
.window_size:           resw 1
.window_segments:       resw 2
.window_function:       resd 1
.pitch:                 resw 1
endstruc

        section .vars
video_pitch:            resd 1
video_granularity:      resd 1
video_window_bytes:     resd 1
video_window_start:     resd 1          ; the offset in video memory that the window shows
video_window:           resw 1          ; 0 for window A, 1 for B
video_segment:          resw 1
span:                   guarded resb MAX_SPAN ; a run of pixels on its way to the screen

        section .text

; Ask VBE how 640×480×256 is addressed.
; Out: CF set if the mode is there, with a window to write through
; Destroys: all
video_probe_svga:
        push    ds
        pop     es
        mov     di, span
        mov     cx, MODE_SVGA
        mov     ax, VBE_MODE_INFORMATION
        call    video_call
        cmp     ax, VBE_SUCCESS
        jne     .no
        mov     al, [di + vbe_mode.attributes]
        and     al, VBE_MODE_SUPPORTED | VBE_MODE_LINEAR_ONLY
        cmp     al, VBE_MODE_SUPPORTED
        jne     .no
        xor     bx, bx                  ; BX = window A, then B
.window:
        mov     al, [di + vbe_mode.window_attributes + bx]
        and     al, VBE_WINDOW_WRITABLE
        cmp     al, VBE_WINDOW_WRITABLE
        je      video_take_window
        inc     bx
        cmp     bx, 2
        jb      .window
.no:    clc
        ret

; In:  DI = VBE's description of the mode, BX = the window to use
; Out: CF set if its figures are usable
; Destroys: AX, BX, DX
video_take_window:
        mov     [video_window], bx
        shl     bx, 1
        mov     ax, [di + vbe_mode.window_segments + bx]
        mov     [video_segment], ax
        movzx   eax, word [di + vbe_mode.pitch]
        mov     [video_pitch], eax
        movzx   edx, word [di + vbe_mode.window_size]
        shl     edx, KILOBYTE_SHIFT
        mov     [video_window_bytes], edx
        movzx   eax, word [di + vbe_mode.granularity]
        shl     eax, KILOBYTE_SHIFT
        mov     [video_granularity], eax
        dec     eax                     ; 0 wraps round, so CF is set for 1 KB up to the window's size
        cmp     eax, edx
        ret

; Out: CF set if the card has switched to 640×480×256
; Destroys: AX, BX, DI
video_set_svga:
        mov     ax, VBE_SET_MODE
        mov     bx, MODE_SVGA
        call    video_call
        cmp     ax, VBE_SUCCESS
        carry_if e
        jnc     .done
        xor     edi, edi
        call    video_move_window
        stc
.done:  ret

; Destroys: AX
video_set_vga:
        mov     word [video_segment], VGA_SEGMENT
        mov     dword [video_pitch], VGA_PITCH
        mov     dword [video_window_bytes], VGA_WINDOW_BYTES
        mov     ax, VIDEO_SET_MODE << 8 | MODE_VGA
        jmp     video_call

; Bring an offset of video memory into the window, as near its start as the granularity allows.
; In:  EDI = offset
video_move_window:
        pushad
        mov     eax, edi
        xor     edx, edx
        div     dword [video_granularity] ; AX = the window's new place, in granules
        sub     edi, edx
        mov     [video_window_start], edi
        mov     dx, ax
        mov     bx, [video_window]
        mov     ax, VBE_MOVE_WINDOW
        int     BIOS_VIDEO
        popad
        ret

; In:  AX = x, DX = y
; Out: ES:EDI = that pixel
video_locate:
        movzx   edi, dx
        imul    edi, [video_pitch]
        cwde
        add     edi, eax
        sub     edi, [video_window_start]
        cmp     edi, [video_window_bytes]
        jb      .inside
        add     edi, [video_window_start]
        call    video_move_window
        sub     edi, [video_window_start]
.inside:
        mov     es, [video_segment]
        ret

; Copy the start of `span` to the screen, in two pieces where it crosses the window's end.
; In:  AX = x, DX = y, CX = pixels
video_put_span:
        pusha
        mov     si, span
        movzx   ebx, cx                 ; EBX = pixels left
.piece: call    video_locate
        mov     ecx, [video_window_bytes]
        sub     ecx, edi                ; ECX = the pixels up to the window's end
        cmp     ecx, ebx
        jbe     .copy
        mov     cx, bx
.copy:  add     ax, cx
        sub     bx, cx
        mov     bp, cx
        shr     cx, 2
        rep movsd
        mov     cx, bp
        and     cx, 3
        rep movsb
        test    bx, bx
        jnz     .piece
        popa
        ret

        cpu     8086
