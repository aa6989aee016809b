; The last text of each page in a save, and which window shows which page.

SAVED_PAGE_BYTES        equ 2048
PAGE_PIECE_BYTES        equ 128         ; read at once, on the stack

        section .vars
pages_replaced: host_variable

        section .text
; Count the selected page's text as printed: a host prints it after every line, as stream mode does itself.
pages_note_printed:
        test    byte [switches], SWITCH_STREAM
        jnz     .done
        save    ax, bx, dx
        mov     bx, [selected_page]
        call    page_bounds
        call    page_mark_printed
        restore ax, bx, dx
.done:  ret

; Empty the pages for another game, dropping what has not been printed too.
; Call `transcript_flush` first.
; Destroys: AX, BX, CX, DX, SI
pages_discard:
        call    pages_clear
        mov     byte [pages_replaced], 1
        xor     cx, cx
        xor     bx, bx
.page:  call    page_skip_text
        inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
        ret

; Have windows and hosts pass over a page's text. The transcript gets what can be read of it: all, or under /N only what
; is still to be printed.
; In:  BX = page, CX = the bytes at its end that are still to be printed
; Destroys: AX, DX, SI
page_skip_text:
        call    page_mark_seen
        call    page_bounds
        sub     dx, cx
        test    byte [switches], SWITCH_NO_QUESTIONS
        jz      .readable
        mov     ax, dx
.readable:
        call    transcript_skip_to
        jmp     page_mark_printed

; Write which window is selected, and for each number the window's page and that page's last text.
; Destroys: all
pages_write:
        mov     al, [selected_window]
        call    put_byte
        xor     bx, bx
.page:  mov     ax, bx
        call    window_record
        mov     al, [bp + window.page]
        call    put_byte
        call    page_write
        inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
        ret

; Write the count of a page's last bytes, those bytes, and how many of them have not been printed.
; In:  BX = page
; Destroys: AX, CX, DX, SI, DI
page_write:
        mov     di, bx
        call    page_open
        call    page_saved_start
        mov     ax, [bx + page.complete]
        sub     ax, si
        mov     dx, ax
        mov     cx, ax
        call    put_word
        call    put_ring_bytes
        xor     ax, ax
        cmp     di, [selected_page]
        je      .put
        mov     ax, [bx + page.complete]
        sub     ax, [bx + page.unprinted]
        cmp     ax, dx
        jbe     .put
        mov     ax, dx
.put:   mov     bx, di
        jmp     put_word

; In:  ES = ring, SI = position, CX = how many
; Destroys: CX, SI
put_ring_bytes:
        save    dx, di
        and     si, [page_mask]
        mov     di, si
        call    page_split_run
        mov     di, dx                  ; DI = the bytes past the ring's end
        mov     dx, es
        call    put_far_bytes
        mov     cx, di
        xor     si, si
        call    put_far_bytes
        restore dx, di
        ret

; In:  BX = page record, ES = its ring
; Out: SI = the position of the paragraph in which its last SAVED_PAGE_BYTES start
; Destroys: CX
page_saved_start:
        mov     cx, [bx + page.complete]
        sub     cx, [bx + page.start]
        sub     cx, SAVED_PAGE_BYTES    ; CX = how far from the page's start; it goes back to a paragraph's
        jbe     .whole
.back:  mov     si, [bx + page.start]
        add     si, cx
        dec     si
        and     si, [page_mask]
        cmp     byte [es:si], CHAR_NEWLINE
        je      .done
        loop    .back
.whole: xor     cx, cx
.done:  mov     si, [bx + page.start]
        add     si, cx
        ret

; Replace the pages and the windows' choice of them with what pages_write wrote.
; Destroys: all
pages_read:
        call    pages_discard
        cmp     byte [save_is_translated], 0
        jne     .windows
        call    transcript_note_load
.windows:
        call    get_byte
        push    ax
        xor     bx, bx
.page:  lea     ax, [bx + 1]
        call    window_select
        call    get_byte
        inc     ax
        call    window_show_page
        call    page_read
        inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
.rank:  mov     ax, bx                  ; so that a group is shown by its first window
        call    window_select
        dec     bx
        jnz     .rank
        pop     ax
        cbw
        inc     ax
        jmp     window_select

; Text in another language is passed over, and so is that of a page that the story does not have.
; In:  BX = page
; Destroys: AX, CX, DX, SI, DI
page_read:
        call    get_word
        mov     dx, ax                  ; DX = the bytes still to come
        sub     sp, PAGE_PIECE_BYTES
        mov     si, sp
        mov     di, sp
        mov     al, CHAR_NEWLINE        ; AL = the code before the piece
.piece: mov     cx, PAGE_PIECE_BYTES
        cmp     cx, dx
        jbe     .take
        mov     cx, dx
.take:  call    get_bytes
        cmp     word [save_problem], SAVE_FINE
        je      .mend
        mov     dx, cx                  ; no more will come
.mend:  call    page_piece_mend
        cmp     byte [save_is_translated], 0
        jne     .next
        cmp     bx, PAGE_COUNT
        jae     .next
        call    page_append
.next:  sub     dx, cx
        jnz     .piece
        add     sp, PAGE_PIECE_BYTES
        call    get_word
        mov     cx, ax
        cmp     bx, PAGE_COUNT
        jae     .done
        cmp     byte [save_is_translated], 0
        jne     .done
        call    page_bounds
        sub     dx, ax                  ; DX = the bytes that the page has kept
        cmp     cx, dx
        jbe     page_skip_text
        mov     cx, dx
        jmp     page_skip_text
.done:  ret

; Make a space of each code that cannot stand where it does in a page, and let the last piece end a paragraph.
; In:  SI, CX = a piece of a page's text, DX = the bytes from its start to the text's end, AL = the code before it
; Out: AL = its last code
; Destroys: AH
page_piece_mend:
        jcxz    .done
        save    cx, si
.next:  mov     ah, al
        lodsb
        cmp     al, CHAR_ECHO           ; all below it may stand anywhere
        jb      .sound
        je      .opener
        cmp     al, FIRST_ROLE_MARK
        jb      .stray
        cmp     al, FIRST_ROLE_MARK + GIVEN_ROLE_COUNT
        jae     .stray
.opener:
        cmp     ah, CHAR_NEWLINE
        je      .sound
.stray: mov     al, CHAR_SPACE
        mov     [si - 1], al
.sound: loop    .next
        restore cx, si
        cmp     cx, dx
        jne     .done
        push    si
        add     si, cx
        mov     byte [si - 1], CHAR_NEWLINE
        pop     si
.done:  ret
