; A password that is typed as the verb's object has an article and an ending: „írd be a körtét” is to type körte.

        section .text

; See language/interface.inc.
language_text_as_named:
        save    ax, bx, dx
        mov     bx, si
        add     bx, cx                  ; BX = the text's end
        mov     al, [bx - 1]
        call    char_fold
        cmp     al, CHAR_T
        jne     .done
        push    cx
        mov     dx, bx
        push    bx
        mov     al, FRAME_ARTICLE
        call    text_pass_frame
        pop     bx
        pop     cx
        jnc     .done
        mov     cx, bx
        sub     cx, si
        call    draft_begin
        call    draft_add
        mov     si, draft
        call    draft_take_ending_off
.done:  restore ax, bx, dx
        ret

; In:  CX = the length of the draft, whose last word is in the accusative
; Out: CX = its length with that word as a dictionary lists it
; Destroys: AX, BX, DX
draft_take_ending_off:
        save    si, di
        mov     bx, cx                  ; BX = where its last word starts
.word:  dec     bx
        jz      .small
        cmp     byte [draft + bx - 1], CHAR_SPACE
        jne     .word
.small: sub     cx, bx
        mov     [small_length], cx
        mov     di, cx
.letter:
        mov     al, [draft + bx + di - 1]
        call    char_small
        mov     [small_word + di - 1], al
        dec     di
        jnz     .letter
        lea     di, [draft + bx]
        call    known_object_write
        jc      .done
        call    unknown_object_cut
.done:  mov     cx, di
        sub     cx, draft
        restore si, di
        ret

; In:  small_word, DI = its place in the draft
; Out: CF set if it is a noun of the story's in the plain accusative, and its nominative is there now; DI = past that
; Destroys: AX, CX, DX, SI
known_object_write:
        cmp     di, draft + MAX_INPUT_LINE - MAX_FORM_LENGTH
        jnc     .done
        mov     si, small_word
        mov     cx, [small_length]
        call    word_lookup
        mov     si, readings
        jcxz    .no
.reading:
        mov     ax, [si + reading.word]
        cmp     ax, FIRST_VERB_WORD
        jae     .next
        cmp     word [si + reading.form], CASE_ACC
        je      .found
.next:  add     si, reading_size
        loop    .reading
.no:    clc
.done:  ret
.found: mov     dx, PLAIN_FORM
        call    word_inflect
        stc
        ret

; Before the -t, a short a, e, o or ö only links, unless accents are left off: „kardot”, but „kortet”.
; In:  small_word, DI = its place in the draft
; Out: DI = past its stem there
; Destroys: AX, BX, CX, SI
unknown_object_cut:
        mov     cx, [small_length]
        cmp     cx, 3
        jb      .keep
        dec     cx
        mov     bx, cx
        mov     al, [small_word + bx - 1]
        cmp     al, CHAR_HYPHEN
        je      .link
        mov     ah, al
        call    char_fold
        cmp     al, CHAR_A
        je      .low
        cmp     al, CHAR_E
        je      .low
        cmp     al, CHAR_O
        jne     .keep
        cmp     ah, CHAR_O_ACUTE
        je      .keep
        cmp     ah, CHAR_O_DOUBLE_ACUTE
        je      .keep
.short: mov     si, small_word
        mov     ax, FILTER_SEED_WHOLE
        call    filter_has
        jc      .keep
.link:  dec     cx
.keep:  add     di, cx
        ret
.low:   cmp     al, ah
        je      .short
        mov     [di + bx - 1], al       ; the ending made it long
        jmp     .keep
