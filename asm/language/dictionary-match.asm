; Compares the forms of one word with the typed word. A form is built piece by piece from the root on, and is given up
; at the first letter that differs.

MAX_PREFIX_LENGTH equ 12
MAX_TYPED_LENGTH  equ MAX_PREFIX_LENGTH + MAX_FORM_LENGTH
TYPED_END_MARKS   equ 3                 ; a comparison that allows a slip reads past the first

        section .vars
typed_length:   resw 1
typed_word:     guarded resb MAX_TYPED_LENGTH + TYPED_END_MARKS
typed_plain:    guarded resb MAX_TYPED_LENGTH + TYPED_END_MARKS

; From a letter of typed_word to the same without its accent.
PLAIN           equ typed_plain - typed_word

        section .text

; Take a copy of the typed word, and another without its accents.
; In:  SI = word, CX = its length, from 1 to MAX_TYPED_LENGTH
; Destroys: AX, BX, CX, SI, DI
typed_word_set:
        mov     [typed_length], cx
        mov     di, typed_word
        mov     bx, plain_letters
.letter:
        lodsb
        mov     [di], al
        cs xlatb
        mov     [di + PLAIN], al
        inc     di
        loop    .letter
        mov     byte [di], CHAR_END
%assign offset 0
%rep TYPED_END_MARKS
        mov     byte [di + PLAIN + offset], CHAR_END
%assign offset offset + 1
%endrep
        ret

; Tell whether the typed word goes on with some letters, if need be without regard to accents and capitals.
; In:  ES:DI = letters, CX = how many, SI = place in typed_word, BP = distance so far
; Out: CF set if it does, with SI = past them, BP = distance and CX = 0
; Destroys: AL, CX, SI, DI, BP
letters_match:
.rest:  jcxz    .yes
        repe cmpsb
        je      .yes
        push    bx                      ; SI and DI are now past the letters that differ
        mov     bx, plain_letters
        mov     al, [es:di - 1]
        cs xlatb
        pop     bx
        cmp     al, [si - 1 + PLAIN]
        je      .alike
        clc
        ret
.alike: mov     al, [es:di - 1]
        call    char_small
        cmp     al, [si - 1]
        je      .rest                   ; only a capital, which costs nothing
        mov     bp, DISTANCE_ACCENTS
        jmp     .rest
.yes:   stc
        ret

; Note each form of the candidate that spells the rest of the typed word.
; In:  BX = its first branch, SI = place in typed_word past its root, BP = distance so far
; Destroys: AX, BX, CX, DX, DI
branches_match:
        mov     es, [word_endings_segment]
        xor     dx, dx                  ; DX = the form so far
.branch:
        lea     di, [bx + branch_size]  ; DI = the stem's piece
        cmp     byte [es:di + piece.length], 0
        je      .try
        mov     al, [es:di + piece_size]        ; most stems differ in their first letter
        mov     cx, bx                  ; CX keeps the branch meanwhile
        mov     bx, plain_letters
        cs xlatb
        mov     bx, cx
        cmp     al, [si + PLAIN]
        jne     .next
.try:   call    piece_match
.next:  mov     bx, [es:bx + branch.next]
        test    bx, bx
        jnz     .branch
        ret

; Note each form that goes on with a piece and spells the rest of the typed word.
; In:  ES:DI = piece, SI = place in typed_word, DX = form so far, BP = distance so far
; Destroys: AX, CX, DI
piece_match:
        save    bx, si, bp
        mov     bx, [es:di + piece.table] ; BX = what may follow it, or 0
        mov     cl, [es:di + piece.length]
        xor     ch, ch
        jcxz    .whole
        add     di, piece_size
        call    letters_match
        jnc     .done
.whole: test    bx, bx
        jnz     .table
        cmp     byte [si + PLAIN], CHAR_END ; the form is whole, so the typed word must end too
        jne     .done
        call    reading_add
        jmp     .done
.table: mov     cl, [es:bx]             ; CX = how many endings are left; ending_find has a table's layout
        lea     di, [bx + 1]
        add     di, cx                  ; DI = their first letters
        mov     bx, cx
        neg     bx                      ; BX = from an ending's first letter back to its slot
.scan:  mov     al, [si + PLAIN]
        repne scasb                     ; only those that start with the next typed letter are tried
        jne     .done
        save    cx, dx, di
        mov     al, [es:di - 1 + bx]
        call    language_form_add_slot
        add     di, cx                  ; DI = past the first letters
        shl     cx, 1
        add     di, cx
        mov     di, [es:di]             ; DI = the ending's piece
        call    piece_match
        restore cx, dx, di
        test    cx, cx
        jnz     .scan
.done:  restore bx, si, bp
        ret
