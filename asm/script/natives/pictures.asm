; Natives that show pictures. tools/story/natives.ts declares them and says what each does.

        section .text
%include "generated/story-pictures.inc"

; In:  BX = picture
; Destroys: all
native_show_picture:
        call    native_open_picture
        xor     dx, dx
        mov     cx, 0FFFFh
        jmp     picture_draw

; In:  BX = picture, from 1
; Destroys: all
native_open_picture:
        dec     bx
        cmp     bx, PICTURE_COUNT
        jae     .unknown
        times 2 shl bx, 1               ; each has its block and its offset there
        mov     ax, [cs:picture_places + bx + 2]
        mov     bx, [cs:picture_places + bx]
        add     bx, PICTURES_BLOCKS
        jmp     picture_open
.unknown:
        mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault

; In:  BX, DX = column and row; CX, AX = columns and rows
; Destroys: all
native_draw_picture:
        call    require_cell
        mov     ch, al
        jmp     picture_draw

; In:  BX, DX = column and row; CX = text
; Destroys: all
native_label_picture:
        call    require_cell
        mov     ax, cx
        call    narrator_flush          ; which frees the one buffer that any text fits
        call    template_load
        mov     si, template
        xor     bx, bx                  ; BX = the label's length
.letter:
        cmp     byte [si + bx], FIRST_CONTROL   ; it ends before any slot or second paragraph
        jae     .label
        inc     bx
        jmp     .letter
.label: mov     cx, bx
        mov     al, PICTURE_PLAIN_LABEL
        jmp     picture_label

; In:  BX, DX = column and row; CX = hero, AX = how many letters, or 0 for his initial
; Destroys: all
native_mark_picture:
        call    require_cell
        mov     bx, cx
        mov     bp, ax
        call    object_is_hero
        mov     ax, FAULT_ARGUMENT
        jnc     script_native_fault
        call    heading_text
        cmp     bp, 1
        adc     bp, 0                   ; 0 becomes 1
        cmp     cx, bp
        jbe     .label
        mov     cx, bp
.label: mov     al, [cs:hero_colours - FIRST_CHARACTER + bx]
        jmp     picture_label

; Stop the rule unless two numbers can be a cell's place.
; In:  BX, DX = column and row
; Out: DL, DH = column and row
require_cell:
        or      dh, bh                  ; both must fit a byte
        jnz     .outside
        mov     dh, dl
        mov     dl, bl
        ret
.outside:
        mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault
