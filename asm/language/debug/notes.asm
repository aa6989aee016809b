; The notes of a debug build. They are in English, in brackets on the selected page, and come from a section of their
; own, so that the story's words and texts are numbered as in the ordinary build.

%include "generated/debug.inc"

; Write one of the section's texts. Keeps every register.
%macro debug_text 1
        push    ax
        mov     ax, %1
        call    debug_write
        pop     ax
%endmacro

        section .text

; Say that this is a debug build.
debug_greet:
        push    ax
        mov     ax, DEBUG_GREETING
        call    debug_note
        pop     ax
        ret

; A whole note.
; In:  AX = DEBUG_…
debug_note:
        call    debug_open
        call    debug_write
        jmp     debug_close

; Start a note on the selected page, after whatever is held back.
debug_open:
        push    bx
        call    narrator_flush
        mov     bx, [selected_page]
        call    output_begin
        pop     bx
        debug_text DEBUG_OPEN
        ret

; End the note and its paragraph.
debug_close:
        debug_text DEBUG_CLOSE
        jmp     output_end

; In:  AX = DEBUG_…
; Out: ES:SI = that text, which ends in CHAR_END
debug_find_text:
        mov     es, [debug_segment]
        word_index si, ax
        mov     si, [es:si]
        ret

; In:  AX = DEBUG_…
debug_write:
        save    ax, si
        call    debug_find_text
.letter:
        mov     es, [debug_segment]
        es lodsb
        cmp     al, CHAR_END
        je      .done
        call    output_character
        jmp     .letter
.done:  restore ax, si
        ret

; Write a space and an entry of a list.
; In:  AX = the list's DEBUG_…, DL = the entry
debug_write_entry:
        push    ax
        add     al, dl
        adc     ah, 0
        debug_text DEBUG_SPACE
        call    debug_write
        pop     ax
        ret

; Write a space and a key.
; In:  BX = room or thing
debug_write_key:
        push    ax
        lea     ax, [DEBUG_KEYS + bx]
        debug_text DEBUG_SPACE
        call    debug_write
        pop     ax
        ret

; In:  SI = group
debug_write_keys:
        save    bx, cx, si
        mov     cx, [si + group.count]
        jcxz    .done
.member:
        mov     bx, [si + group.members]
        call    debug_write_key
        inc     si
        inc     si
        loop    .member
.done:  restore bx, cx, si
        ret
