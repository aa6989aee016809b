; A save's header: writing it, reading it, and telling what it says.

MAX_PLACE_LENGTH        equ 2 * MAX_CAPTION + 2
LABEL_MARKS             equ 5           ; the quotation marks, and a dash between spaces

        section .state
play_ticks:     resd 1

        section .vars
; What the last header that was read says
header_version: resw 1
header_story:   resd 1
header_ticks:   resd 1
header_name:    guarded resb MAX_INPUT_LINE
header_name_length: resw 1
header_place:   guarded resb MAX_PLACE_LENGTH
header_place_length: resw 1
save_label:     guarded resb MAX_INPUT_LINE + LABEL_MARKS + MAX_PLACE_LENGTH ; the {quote} of a message

        section .text
save_signature:
        db      SAVE_SIGNATURE
.end:

; Write the header of a save called `save_name`.
; Destroys: AX, BX, CX, DX, SI, DI
header_write:
        mov     si, save_signature
.letter:
        cs lodsb
        call    put_byte
        cmp     si, save_signature.end
        jb      .letter
        mov     ax, SAVE_VERSION
        call    put_word
        mov     ax, SAVES_STORY & 0FFFFh
        mov     dx, SAVES_STORY >> 16
        call    put_key
        mov     si, play_ticks
        mov     cx, 4
        call    put_bytes
        call    save_name_text
        call    put_text
        call    place_describe
        jmp     put_text

; Out: SI, CX = the selected page's hero and his place, as its window has them
; Destroys: BX, DI
place_describe:
        mov     bx, [selected_page]
        call    heading_of
        mov     bx, di
        mov     di, save_label
        lea     si, [bx + heading.name]
        call    caption_text
        call    text_add
        mov     word [di], CHAR_SPACE << 8 | CHAR_COMMA
        add     di, 2
        lea     si, [bx + heading.place]
        call    caption_text
        call    text_add
        jmp     label_text

; Read a save's header alone. One from a later release counts, since it is one of this story's saves.
; In:  SI = file's name
; Out: CF set if it is none of those, and then AX = the reason
; Destroys: AX, BX, CX, DX, DI
save_peek:
        mov     word [header_name_length], 0
        call    save_open
        jc      .done
        call    header_read
        call    save_stream_close
        jnc     .done
        cmp     ax, SAVE_NEWER
        je      .done                   ; CF is clear
        stc
.done:  ret

; Read the header. The stream fails unless it is one of this story's saves, in a known version.
; In:  SI = file's name
; Destroys: AX, BX, CX, DX, DI
header_read:
        mov     bx, save_signature
.letter:
        call    get_byte
        cmp     al, [cs:bx]
        mov     ax, SAVE_DAMAGED
        jne     save_stream_fail
        inc     bx
        cmp     bx, save_signature.end
        jb      .letter
        mov     di, header_version
        mov     cx, header_name - header_version
        call    get_bytes
        call    header_read_texts
        mov     ax, SAVE_FOREIGN
        cmp     word [header_story], SAVES_STORY & 0FFFFh
        jne     save_stream_fail
        cmp     word [header_story + 2], SAVES_STORY >> 16
        jne     save_stream_fail
        mov     ax, SAVE_NEWER
        cmp     word [header_version], SAVE_VERSION
        ja      save_stream_fail
        ret

; Read the save's name and place. The one in `previous_file` is called after that file.
; In:  SI = file's name
; Destroys: AX, BX, CX, DI
header_read_texts:
        mov     di, header_name
        mov     bx, MAX_INPUT_LINE
        call    get_text
        mov     di, previous_file
        call    file_names_compare
        jne     .named
        mov     ax, MSG_PREVIOUS_NAME
        mov     di, header_name
        call    prose_copy
        mov     bx, di
        sub     bx, header_name
.named: mov     [header_name_length], bx
        mov     di, header_place
        mov     bx, MAX_PLACE_LENGTH
        call    get_text
        mov     [header_place_length], bx
        ret

; Read a text that the checksum may not have vouched for yet: only so much of it is kept, and only what has a glyph.
; In:  DI = buffer, BX = its size
; Out: DI = past the text, BX = its length
; Destroys: AX, CX
get_text:
        push    di
        add     bx, di                  ; BX = the buffer's end
        call    get_word
        mov     cx, ax
        jcxz    .done
.next:  call    get_byte
        cmp     di, bx
        je      .skip
        cmp     al, FIRST_CONTROL
        jae     .skip
        mov     [di], al
        inc     di
.skip:  loop    .next
.done:  pop     ax
        mov     bx, di
        sub     bx, ax
        ret

; Out: SI, CX = the name in the header that was read
header_name_text:
        mov     si, header_name
        mov     cx, [header_name_length]
        ret

; Out: ZF set if the header that was read is an autosave's
; Destroys: AX, CX, DX, DI
header_is_autosave:
        push    si
        call    header_name_text
        call    name_is_autosave
        pop     si
        ret

; In:  SI = the name of the file whose header was read
; Out: ZF set if that file is the save's home; `home_file` = the home
; Destroys: AX, CX, DX, DI
header_is_at_home:
        push    si
        call    header_name_text
        call    home_of_name
        mov     di, si
        pop     si
        jmp     file_names_compare

; Say something with the header that was read as its {quote}: „name” – hero, place.
; In:  AX = text
; Destroys: CX, SI, DI
header_tell:
        mov     byte [save_label], SAVES_OPEN_QUOTE
        mov     di, save_label + 1
        call    header_name_text
        call    name_add_translated
        mov     word [di], CHAR_SPACE << 8 | CHAR_CLOSE_QUOTE
        mov     word [di + 2], CHAR_SPACE << 8 | CHAR_DASH
        add     di, LABEL_MARKS - 1
        mov     si, header_place
        mov     cx, [header_place_length]
        call    text_add
        jmp     label_tell

; Say something with a file's name as its {quote}.
; In:  AX = text, SI = zero-ended name
; Destroys: CX, SI, DI
file_name_tell:
        push    ax
        mov     di, save_label
        call    file_name_spell
        pop     ax
        jmp     label_tell

; Say something with `save_label` as its {quote}.
; In:  AX = text, DI = the label's end
; Destroys: CX, SI
label_tell:
        call    label_text
        call    narrator_quote
        jmp     program_say

; In:  DI = the end of what has been put in `save_label`
; Out: SI, CX = that
label_text:
        mov     si, save_label
        mov     cx, di
        sub     cx, si
        ret
