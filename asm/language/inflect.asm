; Makes the forms of a word: its root, what one of its stems adds to that, an ending, and perhaps a second.
; A `branch` is a stem. A `piece` is some letters, and the table of the endings that may follow them.

        section .vars
root_letters:   guarded resb MAX_LEMMA_LENGTH

        section .text

; Point a segment register and an index register at the record of the word in AX, and CX at its end. Destroys BX.
; The records come in banks of 256 words, each of which opens with a table of their offsets. A record is the word's
; first branch and then its root, in which a byte from 80h up stands for a pair of letters.
%macro root_locate 2
        mov     bl, ah                  ; the word's high byte is its bank
        xor     bh, bh
        shl     bx, 1
        mov     cx, [cs:word_bank_paragraphs + bx]
        add     cx, [word_roots_segment]
        mov     %1, cx
        mov     bl, al                  ; and the low byte its place there
        xor     bh, bh
        shl     bx, 1
        mov     %2, [%1:bx]
        mov     cx, [%1:bx + 2]
%endmacro

; Unpack a word's root.
; In:  AX = word
; Out: ES:DI = the root, in DS, until the next call; CX = its length; BX = the word's first branch in the endings
; Destroys: AX
word_root:
        push    si
        push    ds
        pop     es
        root_locate ds, si              ; DS = the roots for now, ES = the variables
        lodsw
        push    ax                      ; the branch
        mov     di, root_letters
        xor     bh, bh
        sub     cx, si                  ; CX = the bytes of the packed root
        jz      .done
.code:  lodsb
        test    al, al
        js      .pair
        stosb
        loop    .code
        jmp     .done
.pair:  mov     bl, al
        shl     bl, 1                   ; BX = twice the pair's number, as the top bit falls off
        mov     ax, [cs:letter_pairs + bx]
        stosw
        loop    .code
.done:  mov     cx, di
        mov     di, root_letters
        sub     cx, di
        push    es
        pop     ds
        pop     bx
        pop     si
        ret

; Write the usual variant of a form. A word that is not inflected gives itself.
; In:  AX = word, DX = form, DI = buffer of MAX_FORM_LENGTH
; Out: DI = past the form
word_inflect:
        save    cx, dx
        xor     cx, cx
        call    word_inflect_variant
        jc      .done
        call    language_substitute_form
        call    word_inflect_variant
.done:  restore cx, dx
        ret

; Write one variant of a form.
; In:  AX = word, DX = form, CX = variant (0 is the usual one), DI = buffer of MAX_FORM_LENGTH
; Out: CF set and DI = past the form, if it has that variant
word_inflect_variant:
        save    ax, bx, cx, dx, si, bp
        mov     bp, cx                  ; BP = how many variants are still to be passed over
        mov     si, di
        push    di
        push    ax
        call    word_root               ; BX = each of its branches in turn
        xchg    si, di
        rep movsb
        mov     si, di                  ; SI = where the next letter goes
        pop     ax
        call    language_form_slots     ; AL, AH = the slots to fill
        mov     es, [word_endings_segment]
.branch:
        mov     di, [es:bx + branch_size + piece.table]
        call    ending_find
        jc      .found
        mov     bx, [es:bx + branch.next]
        test    bx, bx
        jnz     .branch
        pop     di
        clc
        jmp     .done
.found: push    di
        lea     di, [bx + branch_size]
        call    piece_copy              ; what the stem adds to the root
        pop     di
        call    piece_copy              ; the first ending
        test    di, di
        jz      .whole                  ; nothing may follow it
        mov     al, ah
        xor     bp, bp
        call    ending_find
        jnc     .whole
        call    piece_copy              ; the second
.whole: pop     di
        mov     di, si
        stc
.done:  restore ax, bx, cx, dx, si, bp
        ret

; Find the ending that fills a slot. A table is a count, then each ending's slot, then each one's first letter, and
; then the offsets of their pieces, in reverse order.
; In:  ES:DI = table, AL = slot, BP = how many such endings to pass over
; Out: CF set and DI = the ending's piece, if it is there; otherwise BP less those passed
; Destroys: CX, DX, DI
ending_find:
        mov     cl, [es:di]
        xor     ch, ch
        mov     dx, cx                  ; DX = the count, CX = how many are left
        inc     di
.scan:  jcxz    .none
        repne scasb
        jne     .none
        test    bp, bp
        jz      .found
        dec     bp
        jmp     .scan
.none:  clc
        ret
.found: add     di, cx                  ; DI = past the slots
        add     di, dx                  ; and the first letters
        shl     cx, 1
        add     di, cx                  ; CX endings come after this one, so as many offsets come before its own
        mov     di, [es:di]
        stc
        ret

; Copy a piece's letters.
; In:  ES:DI = piece, SI = where to
; Out: SI = past the copy, DI = the piece's table
; Destroys: CX
piece_copy:
        push    word [es:di + piece.table]
        mov     cl, [es:di + piece.length]
        xor     ch, ch
        jcxz    .done
        push    ax
.letter:
        mov     al, [es:di + piece_size]
        mov     [si], al
        inc     si
        inc     di
        loop    .letter
        pop     ax
.done:  pop     di
        ret
