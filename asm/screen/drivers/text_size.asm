; The size of a text mode: one that is larger than 80×25 is kept, and a host may change it while the game runs.

BIOS_COLUMNS            equ 4Ah
BIOS_LAST_ROW           equ 84h         ; only an EGA or a VGA keeps it
VIDEO_SHOW_FIRST_PAGE   equ 0500h
USUAL_COLUMNS           equ 80
USUAL_ROWS              equ 25
GRAPHICS_CONTROLLER_PORT equ 3CEh
GRAPHICS_MISCELLANEOUS  equ 06h
MISCELLANEOUS_GRAPHICS  equ 01h
LARGEST_TEXT_PARAGRAPHS equ 2 * MOST_TEXT_COLUMNS * MOST_TEXT_ROWS / 16

        section .vars
screen_resized:         host_variable
text_mode_is_kept:      resb 1
text_row_bytes:         resw 1          ; of video memory

        section .text

; Decide whether to keep the mode that was found, and set the memory to claim. Where there is plenty, it is enough
; for any size that a host may give the screen later.
; Destroys: AX, BX, CX, DX
text_choose_size:
        call    memory_left
        sub     ax, [screen_leaves_free]
        jb      .done
        mov     bx, ax                  ; BX = the paragraphs that can be spared
        call    text_mode_is_large
        jnc     .room
        mul     cl
        times 3 shr ax, 1               ; two bytes a cell
        inc     ax
        cmp     ax, bx
        jae     .room
        mov     [metrics + profile.strips_paragraphs], ax
        mov     byte [text_mode_is_kept], 1
.room:  cmp     bx, LARGEST_TEXT_PARAGRAPHS + PAGES_PARAGRAPHS + ROOMY_CACHE_PARAGRAPHS
        jb      .done
        mov     word [metrics + profile.strips_paragraphs], LARGEST_TEXT_PARAGRAPHS
.done:  ret

; Out: CF set if the screen is in a text mode of the colours wanted and larger than the usual; AX, CX = as text_find_size
; Destroys: DX
text_mode_is_large:
        cmp     byte [adapter], ADAPTER_PLAIN
        je      .no
        cmp     byte [original_mode], MODE_MONO_TEXT
        je      .text
        test    byte [switches], SWITCH_MONO
        jnz     .no
        cmp     byte [original_mode], MODE_COLOUR_TEXT
        jbe     .text
        cmp     byte [adapter], ADAPTER_VGA
        jne     .no
        mov     dx, GRAPHICS_CONTROLLER_PORT ; each maker numbers its wide modes in its own way, so ask the card
        mov     al, GRAPHICS_MISCELLANEOUS
        out     dx, al
        inc     dx
        in      al, dx
        test    al, MISCELLANEOUS_GRAPHICS
        jnz     .no
.text:  call    text_find_size
        cmp     ax, USUAL_COLUMNS
        jb      .no
        ja      .yes
        cmp     cx, USUAL_ROWS
        jbe     .no
.yes:   stc
        ret
.no:    clc
        ret

; Out: AX = the columns and CX = the rows that the BIOS knows of, up to the most that are used; DX = a row's bytes
text_find_size:
        mov     ax, BIOS_DATA_SEGMENT
        mov     es, ax
        mov     ax, [es:BIOS_COLUMNS]
        word_index dx, ax
        cmp     ax, MOST_TEXT_COLUMNS
        jbe     .rows
        mov     ax, MOST_TEXT_COLUMNS
.rows:  mov     cl, [es:BIOS_LAST_ROW]
        xor     ch, ch
        inc     cx
        cmp     cx, MOST_TEXT_ROWS
        jbe     .done
        mov     cx, MOST_TEXT_ROWS
.done:  ret

; Take the size of the mode that has been set or kept.
; Destroys: AX, BX, CX, DX
text_take_size:
        mov     word [text_row_bytes], 2 * USUAL_COLUMNS
        cmp     byte [text_mode_is_kept], 0
        jne     text_follow_size
        ret

; Fill the screen as the BIOS now has it, or its top left if the strips are too few for that.
; Destroys: AX, BX, CX, DX
text_follow_size:
        call    text_find_size
        mov     [text_row_bytes], dx
        mov     bx, ax
        mul     cl
        add     ax, 7
        times 3 shr ax, 1
        cmp     ax, [metrics + profile.strips_paragraphs]
        jbe     .fits
        mov     bx, USUAL_COLUMNS
        cmp     cx, USUAL_ROWS
        jbe     .fits
        mov     cx, USUAL_ROWS
.fits:  mov     [metrics + profile.width], bx
        mov     [metrics + profile.height], cx
        word_index ax, bx
        mov     [metrics + profile.scratch_stride], ax
        sub     bx, USUAL_COLUMNS
        sar     bx, 1
        mov     [metrics + profile.help_x], bx
        mov     ax, cx
        sub     ax, USUAL_ROWS
        sar     ax, 1
        mov     [metrics + profile.help_y], ax
        dec     cx
        mov     [metrics + profile.input_y], cx
        dec     cx
        mov     [metrics + profile.status_y], cx
        mov     [metrics + profile.area_height], cx
        ret

; Leave a mode that was kept as setting it would: blank, with the cursor at the top.
text_clear_screen:
        save    ax, bx, cx, dx, di
        xor     dx, dx
        mov     di, [metrics + profile.height]
        mov     bl, STYLE_TEXT
        call    draw_band
        xor     ax, ax
        xor     dx, dx
        call    text_cursor
        restore ax, bx, cx, dx, di
        ret
