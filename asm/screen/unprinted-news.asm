; Prints a page's news, less what another page has printed since this one was left. Those pages may have printed much,
; so they are gone through once for a whole batch of paragraphs, and only those of one length are compared.

NEWS_BATCH      equ 96

        section .vars
news_count:     resw 1
news_starts:    guarded resw NEWS_BATCH
news_lengths:   guarded resw NEWS_BATCH ; 0 for one that is not to be printed

        section .text
; In:  AX = where the news starts, DX = where it ends; BP = page, BX = its record, ES = its ring
; Destroys: AX, CX, SI, DI
news_print:
        cmp     ax, dx
        je      .done
        call    news_gather
        push    ax
        call    news_strike_printed
        xor     si, si                  ; SI = the word index of each in the batch
.paragraph:
        cmp     word [news_lengths + si], 0
        je      .next
        mov     ax, [news_starts + si]
        call    paragraph_print
.next:  add     si, 2
        dec     word [news_count]
        jnz     .paragraph
        pop     ax
        jmp     news_print
.done:  ret

; Fill the batch. A label is no news.
; In:  AX = a paragraph's start, DX = where the news ends, after that; BX = page record, ES = its ring
; Out: AX = the start of the first that is left
; Destroys: CX, SI, DI
news_gather:
        xor     di, di                  ; DI = the word index of each in the batch
.paragraph:
        mov     si, ax
        mov     [news_starts + di], ax
        call    paragraph_next
        mov     cx, ax
        sub     cx, si
        and     si, [page_mask]
        cmp     byte [es:si], MARK_LABEL
        jne     .store
        xor     cx, cx
.store: mov     [news_lengths + di], cx
        add     di, 2
        cmp     ax, dx
        je      .done
        cmp     di, 2 * NEWS_BATCH
        jb      .paragraph
.done:  shr     di, 1
        mov     [news_count], di
        ret

; Strike from the batch what the other pages have printed since this one was left.
; In:  BP = page, BX = its record, ES = its ring
; Destroys: AX, CX, SI, DI
news_strike_printed:
        save    bx, dx, bp, es
        mov     ax, bp
        call    page_row_left_at
        mov     bp, es                  ; BP = its ring, DX = its record
        mov     dx, bx
        mov     bx, pages
.page:  cmp     bx, dx
        je      .next
        mov     es, [bx + page.ring_segment]
        mov     ax, [di]
        call    page_clamp
.paragraph:
        cmp     ax, [bx + page.unprinted]
        jns     .next
        mov     si, ax
        call    paragraph_next
        call    news_strike
        jmp     .paragraph
.next:  add     di, 2
        add     bx, page_size
        cmp     bx, pages + MAX_PAGES * page_size
        jb      .page
        restore bx, dx, bp, es
        ret

; Strike a paragraph from the batch, as often as it is there.
; In:  SI = its start, AX = its end, ES = its ring; BP = the batch's ring
; Destroys: CX
news_strike:
        save    ax, di
        sub     ax, si                  ; AX = its length
        mov     di, news_lengths
        mov     cx, [news_count]
.search:
        push    es
        push    ds
        pop     es
        repne scasw
        pop     es
        jne     .done
        save    ax, cx, si
        mov     ax, si
        mov     si, [di - 2 - news_lengths + news_starts]
        call    paragraphs_match
        restore ax, cx, si
        jne     .next
        mov     word [di - 2], 0
.next:  test    cx, cx
        jnz     .search
.done:  restore ax, di
        ret

; In:  AX = a paragraph's start, ES = its ring; BP:SI = another
; Out: ZF set if they are the same
; Destroys: CX
paragraphs_match:
        save    ax, si, di, ds
        mov     cx, [page_mask]
        mov     di, ax
        mov     ds, bp
.byte:  and     si, cx
        and     di, cx
        lodsb
        scasb
        jne     .done
        cmp     al, CHAR_NEWLINE
        jne     .byte
.done:  restore ax, si, di, ds
        ret
