; The pages: a ring of unwrapped text for each, which frees its oldest paragraphs.
;
; A position is a count of the bytes ever written, modulo 65,536, so positions are compared by their distance from
; the page's start. tools/engine/pages.ts has the record.
;
; A story with one hero has one page: PAGE_COUNT is 1, and the other pages have records but no rings, and stay empty.

PAGES_PARAGRAPHS equ PAGE_COUNT * PAGE_BYTES / 16
SHORT_PAGES_PARAGRAPHS equ PAGE_COUNT * SHORT_PAGE_BYTES / 16

        section .vars
pages_segment:  host_variable
page_bytes:     host_variable
page_count:     host_variable
page_mask:      resw 1                  ; one less
pages:          guarded resb HOST_BYTES_pages

        section .text

; Get the memory for the rings: short ones, if long ones would leave too little for the cache.
; In:  BX = paragraphs that the rest of the program still needs, the cache apart
pages_allocate:
        save    ax, bx, dx
        add     bx, PAGES_PARAGRAPHS + ROOMY_CACHE_PARAGRAPHS
        call    memory_left
        cmp     ax, bx
        mov     bx, PAGES_PARAGRAPHS
        mov     dx, PAGE_BYTES
        jae     .take
        mov     bx, SHORT_PAGES_PARAGRAPHS
        mov     dx, SHORT_PAGE_BYTES
.take:  mov     byte [page_count], PAGE_COUNT
        mov     [page_bytes], dx
        mov     [page_mask], dx
        dec     word [page_mask]
        times 4 shr dx, 1               ; DX = a ring's paragraphs
        call    memory_allocate
        mov     [pages_segment], ax
        mov     bx, pages
.page:  mov     [bx + page.ring_segment], ax
        add     ax, dx
        add     bx, page_size
        cmp     bx, pages + PAGE_COUNT * page_size
        jb      .page
        restore ax, bx, dx
        ret

; In:  BX = page
; Out: BX = its record, ES = its ring
page_open:
        push    ax
        mov     al, page_size
        mul     bl
        add     ax, pages
        xchg    ax, bx
        mov     es, [bx + page.ring_segment]
        pop     ax
        ret

; Add text to a page. Windows show a paragraph once its CHAR_NEWLINE has come.
; In:  BX = page, SI, CX = text, of at most SHORT_PAGE_BYTES
page_append:
        jcxz    .done
        save    ax, bx, cx, dx, si, di
        call    page_open
        call    page_note_paragraphs
        mov     di, [bx + page.written]
        add     [bx + page.written], cx
        adc     word [bx + page.written_high], 0
        add     [pages_fresh_bytes], cx
        and     di, [page_mask]
        call    page_split_run
        rep movsb                       ; up to the ring's end
        mov     cx, dx
        xor     di, di
        rep movsb                       ; and the rest from its start
        call    page_free_overwritten
        or      byte [screen_dirty], DIRTY_TEXT
        restore ax, bx, cx, dx, si, di
.done:  ret

; Split a run of bytes at the ring's end.
; In:  DI = offset in the ring, CX = length
; Out: CX = bytes before the end, DX = the rest
page_split_run:
        mov     dx, di
        add     dx, cx
        sub     dx, [page_bytes]
        jae     .split
        xor     dx, dx
.split: sub     cx, dx
        ret

; Move `complete` past the last paragraph that ends in text about to be added.
; In:  BX = page record, SI, CX = the text, not empty
; Destroys: AX, DI
page_note_paragraphs:
        mov     di, si
        add     di, cx
        dec     di
        mov     al, CHAR_NEWLINE
        cmp     [di], al                ; mostly the text ends a paragraph
        jne     .search
        mov     ax, [bx + page.written]
        add     ax, cx
        mov     [bx + page.complete], ax
        ret
.search:
        save    cx, es
        push    ds
        pop     es
        std
        repne scasb
        cld
        jne     .done
        inc     cx                      ; CX = the text's length up to and with its last newline
        add     cx, [bx + page.written]
        mov     [bx + page.complete], cx
.done:  restore cx, es
        ret

; Move the marks out of text that has been overwritten; the start goes on to a paragraph's beginning, unless
; that would leave no whole paragraph.
; In:  BX = page record, ES = its ring
; Destroys: AX, CX, DX, SI, DI
page_free_overwritten:
        mov     dx, [bx + page.written]
        sub     dx, [page_bytes]        ; DX = the oldest position left in the ring
        lea     si, [bx + page.unprinted]
        call    page_advance_mark
        lea     si, [bx + page.start]
        call    page_advance_mark
        jnc     .done
        lea     si, [bx + page.complete]
        call    page_advance_mark
        mov     cx, [si]
        sub     cx, dx
        dec     cx                      ; CX = the whole paragraphs that are left, less their last newline
        jle     .freed
        call    page_pass_newline
.freed: mov     [bx + page.start], dx
        lea     si, [bx + page.unseen]
        jmp     page_advance_mark
.done:  ret

; In:  ES = ring, DX = position, CX = how many bytes to search, not 0
; Out: DX = the position after the first newline among them, if there is one
; Destroys: AX, CX, SI, DI
page_pass_newline:
        push    dx
        mov     si, dx
        add     si, cx                  ; SI = the position where the search ends
        mov     di, dx
        and     di, [page_mask]
        call    page_split_run          ; CX + DX = the bytes not yet searched
        mov     al, CHAR_NEWLINE
        repne scasb
        je      .found
        xor     di, di                  ; go on from the ring's start
        mov     cx, dx
        xor     dx, dx
        jcxz    .none
        repne scasb
        je      .found
.none:  pop     dx
        ret
.found: sub     si, cx
        sub     si, dx
        pop     dx
        mov     dx, si
        ret

; Move a mark up to a position, if it is behind.
; In:  SI = the mark, DX = position
; Out: CF set if it moved
page_advance_mark:
        cmp     [si], dx
        js      .behind                 ; by the sign of their difference, since positions wrap round
        clc
        ret
.behind:
        mov     [si], dx
        stc
        ret

; Replace a position that is no longer in a page's whole paragraphs by the page's start.
; In:  BX = page record, AX = position
; Out: AX = position; CF set if it was replaced
page_clamp:
        save    cx, dx
        mov     cx, [bx + page.complete]
        sub     cx, [bx + page.start]
        mov     dx, ax
        sub     dx, [bx + page.start]
        cmp     cx, dx
        jae     .done                   ; CF is the answer either way
        mov     ax, [bx + page.start]
.done:  restore cx, dx
        ret

; In:  BX = page
; Out: AX = the position of its oldest text, DX = of its end
page_bounds:
        push    bx
        call    page_open
        mov     ax, [bx + page.start]
        mov     dx, [bx + page.written]
        pop     bx
        ret

; Copy a page's text from a position on, or from the oldest if the ring no longer has that. Labels are passed over.
; In:  BX = page, AX = position, DI = buffer, CX = its size
; Out: CX = bytes copied, 0 at the page's end; AX = the position after them
page_take:
        save    bx, dx, si, di
        call    page_open
.from:  mov     dx, [bx + page.written]
        sub     dx, ax                  ; DX = bytes from there to the end
        cmp     dx, [page_bytes]
        jbe     .kept
        mov     ax, [bx + page.start]
        mov     dx, [bx + page.written]
        sub     dx, ax
.kept:  test    dx, dx
        jz      .cut
        mov     si, ax
        and     si, [page_mask]
        cmp     byte [es:si], MARK_LABEL
        jne     .cut
        call    paragraph_next
        jmp     .from
.cut:   cmp     cx, dx
        jbe     .copy
        mov     cx, dx
.copy:  jcxz    .done
        push    di
        call    page_copy
        pop     di
        call    text_before_label
        add     ax, cx
.done:  restore bx, dx, si, di
        ret

; In:  DI, CX = text, not empty
; Out: CX = how much of it comes before any label
; Destroys: DX, DI
text_before_label:
        push    ax
        push    ds
        pop     es
        mov     dx, cx
        mov     al, MARK_LABEL
        repne scasb
        jne     .done
        inc     cx                      ; CX = the label and what follows it, or 0
.done:  sub     dx, cx
        mov     cx, dx
        pop     ax
        ret

; In:  AX = a position before the page's end; BX = page record, ES = its ring
; Out: AX = the start of the next paragraph, or the page's end
paragraph_next:
        save    cx, dx, si, di
        mov     dx, ax
        mov     cx, [bx + page.written]
        sub     cx, ax
        push    ax
        call    page_pass_newline
        pop     ax
        cmp     ax, dx
        mov     ax, dx
        jne     .done
        mov     ax, [bx + page.written]
.done:  restore cx, dx, si, di
        ret

; In:  ES = ring, AX = position, CX = length, DI = buffer
; Destroys: DX, SI, DI
page_copy:
        save    cx, ds, es
        mov     si, ax
        and     si, [page_mask]
        xchg    si, di
        call    page_split_run
        xchg    si, di
        save    ds, es                  ; swap them: DS = the ring, ES = the variables
        pop     ds
        pop     es
        rep movsb
        mov     cx, dx
        xor     si, si
        rep movsb
        restore cx, ds, es
        ret

; Count all of a page's text as seen: its windows show the end at once, with no scrolling.
; In:  BX = page
page_mark_seen:
        save    ax, bx
        call    page_open
        mov     ax, [bx + page.complete]
        mov     [bx + page.unseen], ax
        or      byte [screen_dirty], DIRTY_LAYOUT
        restore ax, bx
        ret

; Empty every page, for the windows. What has not been printed or read by the host still can be.
pages_clear:
        save    ax, bx
        mov     bx, pages
.page:  mov     ax, [bx + page.written]
        mov     [bx + page.start], ax
        mov     [bx + page.complete], ax
        mov     [bx + page.unseen], ax
        add     bx, page_size
        cmp     bx, pages + MAX_PAGES * page_size
        jb      .page
        restore ax, bx
        jmp     windows_start_over
