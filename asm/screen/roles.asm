; A paragraph's role, which is the style that it is set in: by the mark that it opens with, or else by its shape.
; tools/engine/text-roles.ts has the marks.

        section .text

; In the order of the marks.
role_styles:    db      STYLE_TITLE, STYLE_ROOM, STYLE_SPEECH, STYLE_ASIDE, STYLE_SCORE, STYLE_ROOM
%if $ - role_styles != GIVEN_ROLE_COUNT
%error "each role needs a style"
%endif

speech_openers: db      SPEECH_OPENERS
speech_closers: db      SPEECH_CLOSERS
sentence_ends:  db      SENTENCE_ENDS
aside_openers:  db      ASIDE_OPENERS
aside_closers:  db      ASIDE_CLOSERS

; In:  AX = a paragraph's start; BX = page record, ES = its ring
; Out: DL = its style
; Destroys: AX, CX, SI, DI
paragraph_style:
        mov     di, ax
        and     di, [page_mask]
        mov     cl, [es:di]
        mov     dl, STYLE_ECHO
        cmp     cl, CHAR_ECHO
        je      .done
        cmp     cl, FIRST_ROLE_MARK
        jb      paragraph_style_by_shape
        xor     ch, ch
        mov     si, cx
        mov     dl, [cs:role_styles - FIRST_ROLE_MARK + si]
.done:  ret

; In:  AX = a paragraph's start, DI = the same in the ring; BX = page record, ES = its ring
; Out: DL = its style
; Destroys: AX, CX, SI, DI
paragraph_style_by_shape:
        call    paragraph_next
        push    ax
        mov     cx, 1
        call    ring_read_character
        pop     di
        sub     di, 2
        mov     dl, STYLE_TEXT
        cmp     al, FIRST_PUNCTUATION
        jb      .ending
        cmp     al, CHAR_NEWLINE
        je      .done
        mov     si, speech_openers
        call    character_is_among
        je      .speech
.ending:
        mov     ah, al                  ; AH = its first character, AL = its last
        mov     cx, -1
        call    ring_read_character
        mov     si, speech_closers
        call    character_is_among
        je      .quoted
        mov     si, aside_closers
        call    character_is_among
        jne     .done
        mov     al, ah
        mov     si, aside_openers
        call    character_is_among
        jne     .done
        mov     dl, STYLE_ASIDE
.done:  ret
.quoted:
        call    ring_read_character
        mov     si, sentence_ends
        call    character_is_among
        jne     .done
.speech:
        mov     dl, STYLE_SPEECH
        ret

; In:  DI = position, CX = 1 or -1: which way to read; ES = the ring
; Out: AL = the first byte that is no mark of emphasis, DI = the position beyond it
ring_read_character:
        and     di, [page_mask]
        mov     al, [es:di]
        add     di, cx
        cmp     al, CHAR_ROLE
        je      ring_read_character
        ret

; In:  AL = character, CS:SI = some, ending in CHAR_END
; Out: ZF set if it is one of them
; Destroys: SI
character_is_among:
        cmp     al, [cs:si]
        je      .done
        inc     si
        cmp     byte [cs:si], CHAR_END
        jb      character_is_among
        test    si, si                  ; clears ZF
.done:  ret

; In:  AX = a paragraph's start, SI = a position in it; ES = the ring
; Out: DH = 1 if an emphasis is open there, else 0
; Destroys: AX, CX, DI
emphasis_at:
        push    dx
        mov     cx, si
        sub     cx, ax
        mov     di, ax
        and     di, [page_mask]
        call    page_split_run          ; CX + DX = the bytes not yet searched
        mov     ax, CHAR_ROLE           ; AH = the answer so far
.run:   jcxz    .wrap
        repne scasb
        jne     .wrap
        xor     ah, 1
        jmp     .run
.wrap:  xor     di, di
        xchg    cx, dx
        test    cx, cx
        jnz     .run
        pop     dx
        mov     dh, ah
        ret

; An echo has a blank line above it, and so has a title that does not follow another. Its mark alone is that line.
; In:  AX = a line's start; BX = page record, ES = its ring
; Out: ZF set if it is such a line
; Destroys: DI
line_is_space:
        mov     di, ax
        and     di, [page_mask]
        cmp     byte [es:di], MARK_TITLE
        je      .title
        cmp     byte [es:di], CHAR_ECHO
        ret
.title: cmp     ax, [bx + page.start]
        je      .done
        push    ax
        dec     ax
        call    paragraph_start
        and     ax, [page_mask]
        mov     di, ax
        pop     ax
        cmp     byte [es:di], MARK_TITLE
        je      .follows
        cmp     al, al                  ; sets ZF
        ret
.follows:
        test    bx, bx                  ; clears ZF
.done:  ret

; In:  AX = a line's start; ES = the ring
; Out: ZF set if it is the first of an echo's text, and so has the prompt
; Destroys: DI
line_has_prompt:
        mov     di, ax
        dec     di
        and     di, [page_mask]
        cmp     byte [es:di], CHAR_ECHO
        ret
