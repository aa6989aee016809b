; What the game tells the screen of each page's hero: where he is, and whether he has news of his own.

RECENT_TEXTS    equ 16                  ; a power of two
STANDING_BITS   equ 2
%if standing_size != 1 << STANDING_BITS
%error "a standing is found by shifting"
%endif

        section .vars
page_news:      guarded resb HOST_BYTES_page_news
news_is_void:   resb 1                  ; a game has just started, and all that it has told is its opening
page_rooms:     guarded resw MAX_PAGES
page_heroes:    guarded resw MAX_PAGES
; What the pages on show have been told since the last drawing, each at its number modulo the count. A room that is
; described to its heroes one by one is no news to the second.
recent_texts:   guarded resw RECENT_TEXTS

        section .text

; In:  BX = page, DX = its hero, AX = his room
page_set_company:
        shl     bx, 1
        cmp     ax, [page_rooms + bx]
        jne     .store
        cmp     dx, [page_heroes + bx]
        je      .done
.store: mov     [page_rooms + bx], ax
        mov     [page_heroes + bx], dx
        or      byte [screen_dirty], DIRTY_GROUPS
.done:  shr     bx, 1
        ret

; Note which pages a text goes to. What the selected page is told is news to none.
; In:  AX = the text's number, SI = a byte for each page, not 0 if it is told
; Destroys: BX, CX, DI
pages_note_told:
        mov     di, ax
        and     di, RECENT_TEXTS - 1
        shl     di, 1
        mov     bx, [selected_page]
        cmp     byte [si + bx], 0
        je      news_spread
        mov     [recent_texts + di], ax
        ret

        far_code

; Mark the pages that are told, but for those whose text the front of their group shows too.
; In:  AX, SI = as for pages_note_told, DI = the text's place in `recent_texts`
; Destroys: BX, CX
news_spread:
        cmp     ax, [recent_texts + di]
        je      .done
        push    bp
        xor     cx, cx
        mov     bp, windows
.window:
        mov     bx, [bp + window.page]
        cmp     byte [si + bx], 0
        je      .next
        cmp     byte [bp + window.slot], NO_SLOT
        je      .hidden
        mov     [recent_texts + di], ax
        jmp     .mark
.hidden:
        call    window_standing
        mov     cl, [bx + standing.front]
        cmp     cl, [bp + window.number]
        je      .mark
        mov     bx, cx
        times STANDING_BITS shl bx, 1
        mov     bl, [window_standings + bx + standing.page]
        cmp     byte [si + bx], 0
        jne     .next
.mark:  mov     bx, [bp + window.page]
        call    news_mark
.next:  add     bp, window_size
        cmp     bp, windows + WINDOW_COUNT * window_size
        jb      .window
        pop     bp
.done:  ret

; In:  BX = page
news_mark:
        cmp     byte [page_news + bx], 0
        jne     .done
        mov     byte [page_news + bx], 1
        or      byte [screen_dirty], DIRTY_FRAMES
.done:  ret

; Call it before each drawing.
; Destroys: AX, CX, DI
news_settle:
        cmp     byte [news_is_void], 0
        je      .texts
        mov     byte [news_is_void], 0
        mov     di, page_news
        mov     cx, MAX_PAGES
        call    bytes_clear
.texts: mov     di, recent_texts
        mov     cx, 2 * RECENT_TEXTS
        jmp     bytes_clear

        near_code
