; What stream mode prints: the selected page, and on coming to another, whose it is and what it has to add.
; emulator/terminal/printer.ts does the same for plain play.

PRINTED_AT_ONCE equ 128

        section .vars
page_last_printed: resw 1
pages_left_at:  guarded resw MAX_PAGES * MAX_PAGES ; for each page, how far every page was printed when it was left

        section .text

; Write what the selected page has gained to the stream.
pages_print_selected:
        save    ax, bx, dx, si
        mov     word [pages_fresh_bytes], 0
        mov     bx, [selected_page]
        cmp     bx, [page_last_printed]
        je      .print
        call    page_print_arrival
.print: push    bx
        call    page_open
        mov     dx, [bx + page.written]
        mov     ax, dx
        xchg    ax, [bx + page.unprinted]
        pop     bx
        cmp     ax, dx
        je      .done
        call    page_print
.done:  restore ax, bx, dx, si
        ret

; In:  BX = page, AX = from where, DX = up to where: its end, or that of a paragraph that is no label
page_print:
        save    ax, cx, si, di
        sub     sp, PRINTED_AT_ONCE     ; any other buffer may hold what is being told
        mov     si, sp
        mov     di, sp
.piece: mov     cx, dx
        sub     cx, ax
        cmp     cx, PRINTED_AT_ONCE
        jbe     .take
        mov     cx, PRINTED_AT_ONCE
.take:  call    page_take
        call    stream_write
        jcxz    .done
        cmp     ax, dx
        jne     .piece
.done:  add     sp, PRINTED_AT_ONCE
        restore ax, cx, si, di
        ret

        far_code

; Count a page's text as printed up to a position, though the stream has not had it.
; In:  BX = page, DX = position
page_mark_printed:
        push    bx
        shl     bx, 1
%assign row 0
%rep MAX_PAGES
        mov     [pages_left_at + row * 2 * MAX_PAGES + bx], dx
%assign row row + 1
%endrep
        shr     bx, 1
        call    page_open
        mov     [bx + page.unprinted], dx
        pop     bx
        ret

; Print the echo of the line that has selected a page, its hero's name, and its latest news from before that line.
; In:  BX = page
; Destroys: AX, DX, SI
page_print_arrival:
        save    bx, cx, di, bp
        call    page_note_leaving
        mov     bp, bx                  ; BP = the page, BX = its record
        call    page_open
        call    page_trim_unprinted
        call    page_find_echo          ; DX = where the news ends
        mov     cx, dx                  ; CX = where the rest starts
        cmp     dx, [bx + page.written]
        je      .hero
        mov     ax, dx
        call    paragraph_print
        mov     cx, ax
.hero:  call    page_print_hero
        mov     ax, cx
        xchg    ax, [bx + page.unprinted]
        call    news_print
        restore bx, cx, di, bp
        ret

; In:  BX = the page that is printed from now on
; Destroys: AX, SI, DI
page_note_leaving:
        mov     ax, bx
        xchg    ax, [page_last_printed]
        call    page_row_left_at
        mov     si, pages
.page:  mov     ax, [si + page.unprinted]
        mov     [di], ax
        add     di, 2
        add     si, page_size
        cmp     si, pages + MAX_PAGES * page_size
        jb      .page
        ret

; In:  AX = page
; Out: DI = its row of `pages_left_at`
; Destroys: AX
page_row_left_at:
        mov     ah, 2 * MAX_PAGES
        mul     ah
        add     ax, pages_left_at
        mov     di, ax
        ret

; Leave unprinted only the whole paragraphs that start in a page's last MAX_BACKLOG bytes.
; In:  BX = page record, ES = its ring
; Destroys: AX
page_trim_unprinted:
        mov     ax, [bx + page.written]
        sub     ax, [bx + page.unprinted]
        cmp     ax, MAX_BACKLOG
        jbe     .done
        mov     ax, [bx + page.written]
        sub     ax, MAX_BACKLOG + 1
        call    paragraph_next
        mov     [bx + page.unprinted], ax
.done:  ret

; In:  BX = page record, ES = its ring
; Out: DX = the position of its last echo that has not been printed, or else of its end
; Destroys: AX, SI
page_find_echo:
        mov     dx, [bx + page.written]
        mov     ax, [bx + page.unprinted]
.paragraph:
        cmp     ax, [bx + page.written]
        je      .done
        mov     si, ax
        and     si, [page_mask]
        cmp     byte [es:si], CHAR_ECHO
        jne     .next
        mov     dx, ax
.next:  call    paragraph_next
        jmp     .paragraph
.done:  ret

; In:  AX = a paragraph's start; BP = page, BX = its record, ES = its ring
; Out: AX = the next one's
paragraph_print:
        save    bx, dx, es
        mov     dx, ax
        call    paragraph_next
        xchg    ax, dx
        mov     bx, bp
        call    page_print
        mov     ax, dx
        restore bx, dx, es
        ret

; Print his name in brackets, as the transcript does.
; In:  BP = page
; Destroys: AX, SI, DI
page_print_hero:
        save    bx, cx, es
        mov     ax, "["
        call    stream_write_point
        mov     bx, bp
        call    heading_of
        lea     si, [di + heading.name]
        call    caption_text
        call    stream_write
        mov     ax, "]"
        call    stream_write_point
        mov     ax, ASCII_LF
        call    stream_write_point
        restore bx, cx, es
        ret

%include "screen/unprinted-news.asm"

        near_code
