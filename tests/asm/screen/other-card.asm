; Makes the video BIOS that of another card, as generated/card.inc describes it. Its window is a buffer in RAM, which
; is exchanged with the real video memory whenever it moves.

%include "generated/card.inc"

PIECE_KB        equ 4

        cpu     386
real_video:     dd 0
card_segment:   dw 0
card_piece:     dw 0                    ; the first piece of video memory in the window

fixture_prepare:
        mov     bx, CARD_WINDOW_KB * 64 + 64
        call    memory_allocate
        mov     [cs:card_segment], ax
        push    0
        pop     es
        mov     eax, [es:10h * 4]
        mov     [cs:real_video], eax
        mov     al, 10h
        mov     dx, card_bios
        jmp     interrupt_hook

card_bios:
        cmp     ah, 4Fh
        jne     .real
        cmp     al, CARD_FAILING_FUNCTION
        je      .fail
        cmp     al, 01h
        je      .describe
        cmp     al, 05h
        je      .move
.real:  jmp     far [cs:real_video]
.fail:  mov     ax, 014Fh
        iret
.describe:
        mov     word [es:di + vbe_mode.attributes], 1Bh
        mov     word [es:di + vbe_mode.window_attributes], 0503h        ; A is for reading, B for writing
        mov     word [es:di + vbe_mode.granularity], CARD_GRANULARITY_KB
        mov     word [es:di + vbe_mode.window_size], CARD_WINDOW_KB
        mov     word [es:di + vbe_mode.window_segments], 0B000h
        push    word [cs:card_segment]
        pop     word [es:di + vbe_mode.window_segments + 2]
        mov     word [es:di + vbe_mode.pitch], CARD_PITCH
        mov     ax, 004Fh
        iret
.move:  cmp     bx, 1
        jne     .fail
        call    card_flush
        imul    dx, CARD_GRANULARITY_KB / PIECE_KB
        mov     [cs:card_piece], dx
        mov     al, 0
        call    card_exchange
        mov     ax, 004Fh
        iret

card_flush:
        mov     al, 1
; In:  AL = 1 to write the window to video memory, 0 to fill it from there
card_exchange:
        pusha
        save    ds, es
        xor     bp, bp
.piece: push    ax
        mov     dx, [cs:card_piece]
        add     dx, bp
        imul    di, dx, PIECE_KB * 1024
        shr     dx, 4
        xor     bx, bx
        mov     ax, 4F05h
        pushf
        call    far [cs:real_video]
        pop     ax
        imul    si, bp, PIECE_KB * 1024
        mov     ds, [cs:card_segment]
        push    0A000h
        pop     es
        test    al, al
        jnz     .copy
        xchg    si, di
        save    ds, es
        pop     ds
        pop     es
.copy:  mov     cx, PIECE_KB * 256
        rep movsd
        inc     bp
        cmp     bp, CARD_WINDOW_KB / PIECE_KB
        jb      .piece
        restore ds, es
        popa
        ret
