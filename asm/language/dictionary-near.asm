; Finds the forms of a word that a mistyped word may stand for. A form is built piece by piece, without its accents,
; and is given up as soon as it is more than one slip from the start of the typed word.

NEAR_END_MARKS  equ 2

        section .vars
near_form:      guarded resb MAX_FORM_LENGTH + NEAR_END_MARKS
near_typed:     resw 1                  ; the place in typed_plain that it is compared with

        section .text

; Find the readings of one word that are at most one slip from a typed word: a letter missing, extra or wrong, or two
; swapped. Accents are ignored. A verb may come after a rightly typed prefix.
; In:  AX = word, SI = typed word in small letters, CX = its length
; Out: CX = number of `readings`
dictionary_near:
        save    ax, bx, dx, si, di, bp
        call    typed_word_keep
        mov     [candidate_word], ax
        mov     word [reading_count], 0
        jnc     .counted
        mov     word [candidate_prefix], 0
        mov     si, typed_word
        call    near_try
        mov     ax, [candidate_word]
        call    word_is_verb
        jnc     .counted
        mov     di, near_try
        call    typed_prefixes_each
.counted:
        mov     cx, [reading_count]
        restore ax, bx, dx, si, di, bp
        ret

; Make a word the typed word, with its prefixes, unless it is already.
; In:  SI = word, CX = its length
; Out: CF set unless it is empty or too long to be any word
; Destroys: CX, DI
typed_word_keep:
        jcxz    .no
        cmp     cx, MAX_TYPED_LENGTH
        ja      .no
        cmp     cx, [typed_length]
        jne     .new
        push    ds
        pop     es
        mov     di, typed_word
        call    rests_equal
        je      .yes
.new:   call    dictionary_lookup
.yes:   stc
        ret
.no:    clc
        ret

; Note the near readings of the word from some place in the typed word on.
; In:  SI = place in typed_word
; Destroys: AX, BX, CX, DX, SI, DI, BP
near_try:
        mov     ax, [candidate_word]
        call    word_root
        mov     dx, bx                  ; DX = its first branch
        mov     bx, plain_letters
        cmp     cx, 2
        jb      .possible
        mov     al, [es:di]             ; after one slip, one of the first two letters is still among the first two
        cs xlatb
        cmp     al, [si + PLAIN]
        je      .possible
        cmp     al, [si + PLAIN + 1]
        je      .possible
        mov     al, [es:di + 1]
        cs xlatb
        cmp     al, [si + PLAIN]
        je      .possible
        cmp     al, [si + PLAIN + 1]
        jne     .done
.possible:
        add     si, PLAIN
        mov     [near_typed], si
        mov     si, near_form
        call    near_append
        jnc     .done
        mov     es, [word_endings_segment]
        mov     bp, DISTANCE_SLIP
        mov     bx, dx                  ; BX = each branch, DX = the form so far
        xor     dx, dx
.branch:
        lea     di, [bx + branch_size]
        call    near_piece
        mov     bx, [es:bx + branch.next]
        test    bx, bx
        jnz     .branch
.done:  ret

; Note each near form that goes on with a piece.
; In:  ES:DI = piece, SI = the end of the form so far in near_form, DX = that form, BP = DISTANCE_SLIP
; Destroys: AX, CX, DI
near_piece:
        save    bx, si
        mov     bx, [es:di + piece.table]
        mov     cl, [es:di + piece.length]
        xor     ch, ch
        add     di, piece_size
        call    near_append
        jnc     .done
        test    bx, bx
        jnz     .table
        mov     byte [si], CHAR_END     ; the form is whole: with end marks, its length is compared too
        mov     byte [si + 1], CHAR_END
        add     si, NEAR_END_MARKS
        call    near_compare
        jnc     .done
        call    reading_add
        jmp     .done
.table: mov     cl, [es:bx]
        xor     ch, ch
        mov     di, cx
        shl     di, 1
        shl     di, 1
        lea     di, [bx + di - 1]       ; DI = the first ending's offset, at the table's end: see ending_find
.ending:
        inc     bx                      ; BX = its slot
        save    cx, dx, di
        mov     al, [es:bx]
        call    language_form_add_slot
        mov     di, [es:di]
        call    near_piece
        restore cx, dx, di
        sub     di, 2
        loop    .ending
.done:  restore bx, si
        ret

; Add letters to the form, and compare it.
; In:  ES:DI = letters, CX = how many, SI = the end of the form in near_form
; Out: SI = its new end; CF set if it is still near
; Destroys: AX, CX, DI
near_append:
        jcxz    .nothing
        push    bx
        mov     bx, plain_letters
.letter:
        mov     al, [es:di]
        cs xlatb
        mov     [si], al
        inc     si
        inc     di
        loop    .letter
        pop     bx
        jmp     near_compare
.nothing:
        stc
        ret

; Tell whether the form so far is at most one slip from the start of the typed word.
; In:  SI = the end of the form in near_form, which is not empty
; Out: CF set if it is
; Destroys: AX, CX, DI
near_compare:
        save    es, si
        push    ds
        pop     es
        mov     cx, si
        sub     cx, near_form
        mov     si, near_form
        mov     di, [near_typed]
        repe cmpsb                      ; SI, DI = past the first difference, CX = the letters after it
        jcxz    .near                   ; no difference, or only in the last letter
        call    rests_equal             ; a wrong letter was typed
        je      .near
        dec     di
        call    rests_equal             ; one is missing from the typed word
        je      .near
        mov     ax, [si - 1]            ; AL = the form's letter that differs, AH = its next
        cmp     al, [di + 1]
        jne     .far
        add     di, 2
        call    rests_equal             ; an extra one was typed
        je      .near
        cmp     ah, [di - 2]
        jne     .far
        inc     si
        dec     cx
        jz      .near
        call    rests_equal             ; two are swapped
        je      .near
.far:   clc
        jmp     .done
.near:  stc
.done:  restore es, si
        ret

; In:  SI, ES:DI = letters, CX = how many, at least 1
; Out: ZF set if they are the same
rests_equal:
        save    cx, si, di
        repe cmpsb
        restore cx, si, di
        ret
