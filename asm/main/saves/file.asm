; One save file: its header, writing it so that a power cut leaves the old one or the new, and loading it.

MAX_PLACE_LENGTH        equ 80
LABEL_MARKS             equ 5           ; the quotation marks, and a dash between spaces

        section .state
play_ticks:     resd 1

        section .vars
save_name:      guarded resb MAX_INPUT_LINE
save_name_length: resw 1
; What the last header that was read says
header_version: resw 1
header_story:   resd 1
header_ticks:   resd 1
header_label:   guarded resb MAX_INPUT_LINE + LABEL_MARKS + MAX_PLACE_LENGTH ; „name” – hero, place
header_name_length: resw 1
header_label_length: resw 1

        section .text
save_signature:
        db      SAVE_SIGNATURE
.end:

; Write the game to the file of `save_name`. The old file goes only when the new one is whole.
; Out: CF set if it failed, and then AX = the reason
; Destroys: all
save_write:
        call    saves_recover
        call    save_files_of_name
        mov     si, save_new_file
        mov     ah, DOS_CREATE
        call    player_file_create
        jc      .done
        call    save_stream_start
        call    header_write
        call    states_write
        call    pages_write
        call    put_checksum
        call    save_stream_close
        jc      .drop
        call    file_sync
        mov     si, save_file
        call    player_file_delete
        jc      .drop
        mov     si, save_new_file
        mov     di, save_file
        call    player_file_rename
        call    file_sync
.done:  ret
.drop:  push    ax
        mov     si, save_new_file
        call    player_file_delete
        pop     ax
        stc
        ret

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
        mov     si, save_name
        mov     cx, [save_name_length]
        call    put_text
        call    place_describe
        jmp     put_text

; Out: SI, CX = the selected hero's name and place
; Destroys: AX, BX, DX, DI
place_describe:
        call    selected_hero
        mov     dx, bx
        mov     di, header_label
        call    .add
        mov     word [di], CHAR_SPACE << 8 | CHAR_COMMA
        add     di, 2
        call    hero_place_shown
        mov     dx, ax
        call    .add
        mov     si, header_label
        mov     cx, di
        sub     cx, header_label
        ret
.add:   push    di
        call    title_of
        pop     di
        jmp     text_add

; In:  SI, CX = text, DI = where it goes
; Out: DI = past it
; Destroys: CX, SI
text_add:
        push    ds
        pop     es
        rep movsb
        ret

; Open a save to be read as a stream.
; In:  SI = file's name
; Out: CF set if it failed, and then AX = the reason
; Destroys: AX, BX
save_open:
        mov     al, OPEN_TO_READ
        call    player_file_open
        jc      .done
        call    save_stream_start
        clc
.done:  ret

; Read a save's header alone.
; In:  SI = file's name
; Out: CF set if it is no save that can be loaded, and then AX = the reason
; Destroys: AX, BX, CX, DX, DI
save_peek:
        call    save_open
        jc      .done
        call    header_read
        call    save_stream_close
.done:  ret

; Read the header. The stream fails unless it is one of this story's saves, in a known version.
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
        mov     cx, header_label - header_version
        call    get_bytes
        call    header_read_label
        mov     ax, SAVE_FOREIGN
        cmp     word [header_story], SAVES_STORY & 0FFFFh
        jne     save_stream_fail
        cmp     word [header_story + 2], SAVES_STORY >> 16
        jne     save_stream_fail
        mov     ax, SAVE_NEWER
        cmp     word [header_version], SAVE_VERSION
        ja      save_stream_fail
        ret

; Read the save's name and place into `header_label`.
; Destroys: AX, BX, CX, DI
header_read_label:
        mov     di, header_label
        mov     byte [di], CHAR_OPEN_QUOTE
        inc     di
        mov     bx, MAX_INPUT_LINE
        call    get_text
        mov     [header_name_length], bx
        mov     word [di], CHAR_SPACE << 8 | CHAR_CLOSE_QUOTE
        mov     word [di + 2], CHAR_SPACE << 8 | CHAR_DASH
        add     di, LABEL_MARKS - 1
        mov     bx, MAX_PLACE_LENGTH
        call    get_text
        sub     di, header_label
        mov     [header_label_length], di
        ret

; Read a text that the checksum may not have vouched for yet: only so much of it is kept, and only what has a glyph.
; In:  DI = buffer, BX = its size
; Out: DI = past the text, BX = its length
; Destroys: AX, CX
get_text:
        push    di
        add     bx, di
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

; Load `save_file`, after an undo mark. If that fails, the running game is as it was.
; Out: CF set if it failed, and then AX = the reason
; Destroys: all
save_load:
        mov     si, save_file
        call    save_open
        jc      .done
        call    get_verified
        call    header_read
        call    save_stream_check
        jc      save_stream_close
        call    undo_mark
        call    state_read
        call    save_stream_check
        jc      .back
        call    safe_point_take
        call    state_read
        call    save_stream_check
        jc      .back
        call    pages_read              ; if the disk fails now, only old text is lost
        call    save_stream_close
        clc
.done:  ret
.back:  call    undo_step
        call    world_note_change
        jmp     save_stream_close

; Put the state as the story's tables and scripts start it, before any rule has run.
; Destroys: all
state_reset:
        push    ds
        pop     es
        mov     di, save_heroes
        mov     cx, MAX_HERO_BITS
        xor     ax, ax
        rep stosw
        push    word [safe_point_serial]
        xor     di, di
        mov     cx, STATE_WORDS
        rep stosw
        pop     word [safe_point_serial]
        call    world_reset
        jmp     script_reset

; Give a page whose hero the story has lost to the hero that it starts with.
; Destroys: AX, BX, SI
state_mend:
        xor     si, si
.page:  mov     bx, [page_owners + si]
        call    object_is_hero
        jc      .next
        mov     ax, [cs:first_page_owners + si]
        mov     [page_owners + si], ax
.next:  add     si, 2
        cmp     si, 2 * MAX_PAGES
        jb      .page
        ret
