; The interface that every screen driver fills, and the probes that choose one.
;
; Coordinates are pixels, or in text mode character cells. All that differs between screens by figures alone is in
; a `profile`, which the build lays out (tools/screen/profile.ts).

struc driver_table
; Turn a line of text into strips. In: SI, CX = text, AL = style, DI = its first strip, DX = a strip's size
.render:                resw 1
; Show a strip. In: SI = strip, AX = x, DX = y, CX = width
.paint_row:             resw 1
; The same, over the strip in BX, which is on the screen there
.update_row:            resw 1
; Fill a rectangle with a style's paper. In: AX = x, DX = y, CX = width, DI = height, BL = style
.fill:                  resw 1
; Draw a window's title bar and border. In: BP = window. Destroys: all but BP
.frame:                 resw 1
; Draw its thumb and dog-ear, or their absence, likewise
.marks:                 resw 1
; Show the input line's cursor. In: AX = x, DX = y, ZF set at the line's end. Destroys: all
.cursor:                resw 1
; Out: CF set if it is time for a step of scrolling; if clear, it is not before the next timer tick. Destroys: all
.pace:                  resw 1
; Get ready for a picture. In: ES = its block
.picture_colours:       resw 1
; In: ES:SI = tile, AX = x, DX = y
.picture_cell:          resw 1
endstruc

BIOS_VIDEO              equ 10h
VIDEO_SET_MODE          equ 00h
VIDEO_GET_MODE          equ 0Fh
VIDEO_EGA_SELECT        equ 12h
EGA_INFORMATION         equ 10h
VIDEO_GET_DISPLAY       equ 1A00h
DISPLAY_VGA_MONO        equ 07h
DISPLAY_VGA_COLOUR      equ 08h
MODE_COLOUR_TEXT        equ 03h
MODE_MONO_TEXT          equ 07h
MODE_NUMBER_MASK        equ 7Fh

ADAPTER_PLAIN           equ 0           ; CGA, MCGA, MDA or Hercules
ADAPTER_EGA             equ 1
ADAPTER_VGA             equ 2

FLAGS_SETTABLE_ON_386   equ 7000h
FLAGS_FIXED_ON_8086     equ 8000h

        section .vars
driver:                 guarded resb driver_table_size
metrics:                resb profile_size ; these three are filled as one
char_widths:            resb WIDTH_COUNT
style_looks:            guarded resw STYLE_COUNT ; ink and paper, or an attribute and the character in the gutter
screen_leaves_free:     resw 1          ; paragraphs that the rest of the program still needs
strips_segment:         resw 1
adapter:                resb 1
original_mode:          resb 1

        section .text

; Choose the best screen that the machine and the switches allow, and switch to it.
; Destroys: all
driver_start:
        call    video_mode
        mov     [original_mode], al
        call    probe_adapter
        mov     [adapter], al
        test    byte [switches], SWITCH_TEXT | SWITCH_MONO
        jnz     text_start
        cmp     al, ADAPTER_VGA
        jne     text_start
        call    probe_386
        jnc     text_start
        jmp     graphics_start

; In:  SI = a profile in the screen's section
; Out: CF set if there is memory enough for that screen
; Destroys: AX
driver_fits:
        call    memory_left
        sub     ax, [screen_leaves_free]
        jb      .no
        mov     es, [screen_segment]
        cmp     [es:si + profile.strips_paragraphs], ax ; CF set if that is less
        ret
.no:    clc
        ret

; Take a driver's routines and figures.
; In:  BX = its table, SI = its profile in the screen's section
; Destroys: AX, CX, SI, DI
driver_install:
        mov     di, metrics
        mov     cx, profile_size + WIDTH_COUNT + 2 * STYLE_COUNT
        call    screen_data_copy
        mov     si, bx
        mov     di, driver
        mov     cx, driver_table_size / 2
.entry: cs lodsw
        stosw
        loop    .entry
        ret

; Get the installed driver's memory, and see that the screen is given back. This comes before the change of mode,
; so that a lack of memory is reported on the user's own screen.
; Destroys: AX, BX
driver_claim:
        mov     bx, [metrics + profile.strips_paragraphs]
        call    memory_allocate
        mov     [strips_segment], ax
        mov     ax, screen_stop
        jmp     exit_hook_add

; Put back the timer and the video mode.
driver_stop:
        push    ax
        cmp     word [driver + driver_table.pace], graphics_pace
        jne     .mode
        mov     al, TIMER_SQUARE_WAVE
        call    graphics_set_timer
.mode:  cmp     byte [text_mode_is_kept], 0
        je      .set
        call    text_clear_screen
        jmp     .done
.set:   mov     ah, VIDEO_SET_MODE
        mov     al, [original_mode]
        call    video_call
.done:  pop     ax
        ret

; Call the video BIOS. Old ones destroy more registers than they document.
; In:  as the function wants
; Out: AX as it gives
video_call:
        save    bx, cx, dx, si, di, bp, es
        int     BIOS_VIDEO
        restore bx, cx, dx, si, di, bp, es
        ret

; Out: AL = the current mode
; Destroys: AH
video_mode:
        mov     ah, VIDEO_GET_MODE
        call    video_call
        and     al, MODE_NUMBER_MASK
        ret

; In:  BL = style
; Out: BX = its look
style_look:
        xor     bh, bh
        shl     bx, 1
        mov     bx, [style_looks + bx]
        ret

; Out: AL = ADAPTER_…
; Destroys: all
probe_adapter:
        mov     ax, VIDEO_GET_DISPLAY
        int     BIOS_VIDEO
        cmp     al, VIDEO_GET_DISPLAY >> 8
        jne     .older
        mov     al, ADAPTER_VGA
        cmp     bl, DISPLAY_VGA_MONO
        je      .done
        cmp     bl, DISPLAY_VGA_COLOUR
        je      .done
.older: mov     ah, VIDEO_EGA_SELECT
        mov     bl, EGA_INFORMATION
        int     BIOS_VIDEO
        cmp     bl, EGA_INFORMATION
        je      .plain                  ; an older BIOS leaves BL as it was
        call    video_mode              ; BH = 1 if the EGA has the monochrome display; another card may be in use
        cmp     al, MODE_MONO_TEXT
        mov     al, ADAPTER_EGA
        je      .mono
        xor     bh, 1                   ; BH = 1 if the EGA's display is the one in use
.mono:  cmp     bh, 1
        je      .done
.plain: mov     al, ADAPTER_PLAIN
.done:  ret

; An 8086 keeps the flags' top four bits set and a 286 in real mode keeps them clear.
; Out: CF set on a 386 or later
; Destroys: AX
probe_386:
        pushf
        mov     ax, FLAGS_SETTABLE_ON_386
        push    ax
        popf
        pushf
        pop     ax
        popf
        test    ax, FLAGS_FIXED_ON_8086
        jnz     .done
        test    ax, FLAGS_SETTABLE_ON_386
        jz      .done
        stc
.done:  ret
