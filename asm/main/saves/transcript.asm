; The transcript: the selected page's text, added to a file in UTF-8. The file is open only while it is written.

TRANSCRIPT_PATIENCE     equ 5 * TICKS_PER_SECOND        ; ticks and lines between two writes
MAX_TRANSCRIPT_BACKLOG  equ PAGE_BYTES / 4
TRANSCRIPT_STEM_LENGTH  equ 5           ; three digits follow

        section .vars
transcript_is_on:       resb 1
transcript_wait:        resb 1
transcript_page:        resw 1
transcript_last_page:   resw 1          ; the one that the file ends in
transcript_positions:   guarded resw MAX_PAGES
transcript_file:        guarded resb FILE_NAME_BYTES
transcript_character:   guarded resb MAX_CHARACTER_BYTES

        section .text
transcript_first_file:
        db      SAVES_TRANSCRIPT_STEM, ".TXT", 0

; Start a transcript with all that the pages still have.
; Destroys: all
transcript_start:
        call    transcript_create
        mov     bx, MSG_TRANSCRIPT_FAILED
        jc      problem_tell
        mov     byte [transcript_is_on], 1
        mov     bx, [selected_page]
        mov     [transcript_page], bx
        mov     [transcript_last_page], bx
        mov     bx, MAX_PAGES - 1
.page:  call    page_bounds
        word_index si, bx
        mov     [transcript_positions + si], ax
        dec     bx
        jns     .page
        call    transcript_flush
        mov     ax, MSG_TRANSCRIPT_STARTED
        cmp     byte [transcript_is_on], 0
        jne     transcript_tell
        ret

; Destroys: all
transcript_stop:
        call    transcript_flush
        mov     ax, MSG_TRANSCRIPT_STOPPED
        shr     byte [transcript_is_on], 1 ; clears it, and CF says whether it was set
        jc      transcript_tell
        ret

; Say something with the file's name as its {quote}.
; In:  AX = text
; Destroys: CX, SI, DI
transcript_tell:
        push    ax
        xor     di, di
.letter:
        mov     al, [transcript_file + di]
        cbw
        call    character_of_point
        mov     [header_label + di], al
        inc     di
        cmp     di, FILE_NAME_BYTES - 1
        jb      .letter
        mov     si, header_label
        mov     cx, di
        call    narrator_quote
        pop     ax
        jmp     program_say

; Make an empty file under the first number that is free.
; Out: CF set if it failed, and then AX = the reason
; Destroys: AX, BX, SI
transcript_create:
        mov     bx, FILE_NAME_BYTES - 1
.copy:  mov     al, [cs:transcript_first_file + bx]
        mov     [transcript_file + bx], al
        dec     bx
        jns     .copy
        mov     si, transcript_file
.number:
        mov     bx, FILE_BASE_LENGTH
.digit: dec     bx
        cmp     bx, TRANSCRIPT_STEM_LENGTH
        mov     ax, FILE_DENIED
        jb      .done
        inc     byte [si + bx]
        cmp     byte [si + bx], "9"
        jbe     .try
        mov     byte [si + bx], "0"
        jmp     .digit
.try:   mov     al, OPEN_TO_READ
        call    player_file_open
        jc      .free
        call    file_close
        jmp     .number
.free:  call    file_missing_is_fine
        jc      .done
        mov     ah, DOS_CREATE
        call    player_file_create
        jnc     file_close
.done:  ret

; Write what the transcript lacks if that is much, or has waited long, or another page has been selected.
; Destroys: all
transcript_settle:
        mov     bx, [transcript_page]
        cmp     bx, [selected_page]
        jne     .write
        dec     byte [transcript_wait]
        js      .write
        call    transcript_backlog
        cmp     dx, MAX_TRANSCRIPT_BACKLOG
        jb      .done
.write: mov     bp, transcript_flush
        jmp     clock_run_outside
.done:  ret

; In:  BX = page
; Out: DX = the bytes of it that are not in the file, ZF set if there are none; SI = its place in transcript_positions
; Destroys: AX
transcript_backlog:
        call    page_bounds
        word_index si, bx
        add     si, transcript_positions
        sub     dx, [si]
        ret

; Bring the transcript, if there is one, up to date. If that fails it ends, with a message.
; Destroys: AX, BX, CX, DX, SI, DI
transcript_flush:
        call    narrator_flush
        cmp     byte [transcript_is_on], 0
        je      .done
        mov     byte [transcript_wait], TRANSCRIPT_PATIENCE
        mov     bx, [transcript_page]
        call    transcript_append
        jc      .failed
        mov     bx, [selected_page]
        mov     [transcript_page], bx
        call    transcript_append
        jc      .failed
.done:  ret
.failed:
        mov     byte [transcript_is_on], 0
        mov     bx, MSG_TRANSCRIPT_FAILED
        jmp     problem_tell

; In:  BX = page
; Out: CF set if it failed, and then AX = the reason
; Destroys: AX, BX, CX, DX, SI, DI
transcript_append:
        call    transcript_backlog
        clc
        jz      .done
        save    bx, si
        mov     si, transcript_file
        mov     al, OPEN_TO_UPDATE
        xor     cx, cx
        call    player_file_open_near_end
        call    save_stream_start
        restore bx, si
        jc      .done
        call    transcript_put_heading
.piece: mov     ax, [si]
        mov     di, output_buffer
        mov     cx, MAX_PIECE
        call    page_take
        mov     [si], ax
        jcxz    .close
        call    transcript_put_piece
        jmp     .piece
.close: call    put_flush
        call    save_stream_close
.done:  ret

; Where the transcript goes on to another page, name its hero.
; In:  BX = page
; Destroys: AX, CX, DX, DI
transcript_put_heading:
        mov     ax, bx
        xchg    ax, [transcript_last_page]
        cmp     ax, bx
        je      .done
        mov     ax, "[" << 8 | ASCII_LF
        call    put_word
        push    si
        word_index si, bx
        mov     dx, [page_owners + si]
        call    title_of
        pop     si
        call    transcript_put_piece
        mov     ax, ASCII_LF << 8 | "]"
        call    put_word
.done:  ret

; In:  CX = the length of the text in `output_buffer`, not 0
; Destroys: AX, CX
transcript_put_piece:
        save    bx, si
        mov     si, output_buffer
        mov     bx, transcript_put_point
.next:  lodsb
        call    character_spell
        loop    .next
        restore bx, si
        ret

; In:  AX = Unicode point
transcript_put_point:
        save    cx, si, di
        mov     si, transcript_character
        mov     di, si
        call    utf8_encode
        mov     cx, di
        sub     cx, transcript_character
        call    put_bytes
        restore cx, si, di
        ret
