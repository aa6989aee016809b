; Text in the graphics modes. A strip is a header with its style, then a bit for each pixel, the leftmost highest.
;
; Moving text up by a pixel changes about a third of its groups of eight pixels, and only those are written. Tables
; at the start of the strips' segment have the eight pixels for each byte of a strip, in the styles that windows use most.

        cpu     386

        section .vars
graphics_row_end:       resw 1
graphics_underlines:    resb 1

        section .text

; Four pixels' masks for each four bits, the leftmost first in memory.
nibble_masks:
%assign nibble 0
%rep 16
        db      -(nibble >> 3 & 1), -(nibble >> 2 & 1), -(nibble >> 1 & 1), -(nibble & 1)
%assign nibble nibble + 1
%endrep

; In:  BL = style
; Out: EDX = four pixels of its paper, EBP = what turns those into its ink by XOR
; Destroys: BX
graphics_colours:
        call    style_look
        movzx   edx, bh
        imul    edx, 01010101h
        movzx   ebp, bl
        imul    ebp, 01010101h
        xor     ebp, edx
        ret

; Write the pixels for four bits at ES:DI, and move on.
; In:  BX = the bits, times four, among other bits; EDX, EBP as graphics_colours gives them. Destroys: EAX, BX
%macro expand_nibble 0
        and     bx, 0Fh * 4
        mov     eax, [cs:nibble_masks + bx]
        and     eax, ebp
        xor     eax, edx
        stosd
%endmacro

; Fill the tables of eight pixels for each byte and style.
; Destroys: all
graphics_build_tables:
        mov     es, [strips_segment]
        xor     di, di
        xor     cx, cx                  ; CH = style, CL = byte
.byte:  mov     bl, ch
        call    graphics_colours
        mov     bl, cl
        shr     bl, 2                   ; the byte's left four bits
        expand_nibble
        mov     bl, cl
        shl     bl, 2                   ; and its right four
        expand_nibble
        inc     cx
        cmp     ch, SCROLLING_STYLE_COUNT
        jb      .byte
        ret

; See driver_table.render.
graphics_render:
        pusha
        mov     es, [strips_segment]
        mov     fs, [strips_segment]
        cmp     al, STYLE_ROOM
        sete    [graphics_underlines]
        jne     .clear
        mov     al, STYLE_ECHO          ; it has the same colours, and a table
.clear: call    graphics_clear_strips
        add     di, STRIP_HEADER_BYTES
        xor     bp, bp                  ; BP = x
        jcxz    .done
.char:  movzx   bx, byte [si]
        cmp     bl, CHAR_ROLE
        jb      .shown
        jne     .next
        xor     byte [graphics_underlines], 1
        jmp     .next
.shown: test    bl, bl
        jz      .line
        call    graphics_render_glyph
.line:  cmp     byte [graphics_underlines], 0
        je      .next
        call    graphics_underline
.next:  movzx   ax, byte [char_widths + bx]
        add     bp, ax
        inc     si
        loop    .char
.done:  popa
        ret

; In:  ES:DI = a line's first strip, DX = a strip's size, AL = style
graphics_clear_strips:
        pusha
        movzx   ebx, al
        mov     si, [metrics + profile.line_height] ; SI = the strips left
        shr     dx, 2
        dec     dx                      ; DX = the dwords after the header
.strip: mov     eax, ebx
        stosd                           ; the header
        xor     eax, eax
        mov     cx, dx
        rep stosd
        dec     si
        jnz     .strip
        popa
        ret

; In:  BX = character, BP = x, ES:DI = the first strip's bits, DX = a strip's size, FS = the screen's section
graphics_render_glyph:
        pusha
        mov     si, [metrics + profile.line_height]
        imul    bx, si
        add     bx, [metrics + profile.font] ; FS:BX = the glyph, a byte a row
        mov     cx, bp
        and     cl, 7                   ; CL = how far into its byte the glyph starts
        shr     bp, 3
        add     di, bp
.row:   movzx   ax, byte [fs:bx]
        ror     ax, cl                  ; what passes the byte's right end lands in the next one's left
        or      [es:di], ax
        inc     bx
        add     di, dx
        dec     si
        jnz     .row
        popa
        ret

; In:  as for graphics_render_glyph
graphics_underline:
        pusha
        mov     ax, [metrics + profile.line_height]
        dec     ax
        mul     dx
        add     di, ax                  ; DI = the last strip's bits
        mov     cl, [char_widths + bx]
        mov     ax, 0FF00h
        shr     ax, cl
        xor     ah, ah                  ; AL = as many bits from the left as the character is wide
        mov     cx, bp
        and     cl, 7
        ror     ax, cl
        shr     bp, 3
        or      [es:di + bp], ax
        popa
        ret

; See driver_table.paint_row.
graphics_paint_row:
        pusha
        mov     fs, [strips_segment]
        mov     bl, [fs:si]             ; the strip's style
        call    graphics_colours
        add     si, STRIP_HEADER_BYTES
        push    ds
        pop     es
        mov     di, span
        add     cx, 7
        shr     cx, 3                   ; CX = its bytes
.byte:  mov     bl, [fs:si]
        shr     bl, 2
        expand_nibble
        mov     bl, [fs:si]
        shl     bl, 2
        expand_nibble
        inc     si
        loop    .byte
        popa
        jmp     video_put_span

; Write eight pixels if they have changed, or only the left four if the others have not. Asking the same of the left
; four would cost more time than it saved.
; In:  %1 = the changed bits, %2 = the new ones, %3 = their distance from the end of the dword that SI has just passed,
;      ES:EDI + 8 × ESI = the pixel for the bit at SI, BH = style. Destroys: BL, ECX
%macro update_group 3
        test    %1, %1
        jz      %%same
        mov     bl, %2
        mov     ecx, [fs:ebx * 8]
        mov     [es:edi + esi * 8 - %3], ecx
        test    %1, 0Fh
        jz      %%same
        mov     ecx, [fs:ebx * 8 + 4]
        mov     [es:edi + esi * 8 - %3 + 4], ecx
%%same:
%endmacro

; The same for the 32 pixels at FS:SI, whose old bits are BP bytes from their end. Destroys: EAX, EDX
%macro update_dword 0
        fs lodsd
        mov     edx, [fs:bp + si]
        xor     edx, eax
        jz      %%same
        update_group dl, al, 32
        update_group dh, ah, 24
        shr     edx, 16
        jz      %%same
        shr     eax, 16
        update_group dl, al, 16
        update_group dh, ah, 8
%%same:
%endmacro

; A row that changes its style, has one with no table, or crosses the end of the window onto video memory, is painted
; whole.
; See driver_table.update_row.
graphics_update_row:
        pusha
        call    video_locate
        movzx   ecx, cx
        lea     eax, [edi + ecx]
        cmp     eax, [video_window_bytes]
        ja      .whole
        mov     fs, [strips_segment]
        fs lodsd                        ; EAX = the new strip's header, which is its style
        cmp     al, [fs:bx]
        jne     .whole
        cmp     al, SCROLLING_STYLE_COUNT
        jae     .whole
        mov     bp, bx
        sub     bp, si                  ; BP = from past a dword of the new strip to the same dword of the old
        shl     eax, 8
        xchg    eax, ebx                ; BH = the style: with a byte of bits in BL, EBX is a row of the tables
        movzx   esi, si
        imul    eax, esi, 8
        sub     edi, eax                ; so that EDI + 8 × ESI follows the pixels as SI moves on
        shr     cx, 3
        add     cx, si
        mov     [graphics_row_end], cx
.run:
%rep STRIP_RUN_DWORDS
        update_dword
%endrep
        cmp     si, [graphics_row_end]
        jb      .run
        popa
        ret
.whole: popa
        jmp     graphics_paint_row

        cpu     8086
