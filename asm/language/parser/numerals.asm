; Reads a number that stands by itself, in digits or in words, with its ending: 42, 06-1-234, forty-two. It works on
; the text and not on tokens, by the language's tables (tools/language/values.ts). What it gives is digits, so that a
; code keeps its leading zeros and no number is too large to be read.

MAX_DIGITS      equ MAX_TYPED_TEXT
LARGEST_NUMBER  equ 32767

; In numeral_flags
NUMERAL_IS_NEGATIVE equ 1
NUMERAL_IS_GROUPS   equ 2               ; it is a code or a fraction, not one number: 3.5, 10:30, four two
NUMERAL_IS_HUGE     equ 4               ; and its digits are of no use
NUMERAL_IS_SPELT    equ 8               ; in words

        section .vars
numeral_state:
numeral_flags:  resb 1
numeral_relation: resb 1                ; by its ending
numeral_stem_end: resw 1                ; where its ending starts in the text, or else its end
numeral_length: resw 1                  ; of numeral_digits
numeral_thousands: resw 1               ; the group of words being read: its thousands, times 1000,
numeral_rest:   resw 1                  ; and the rest
numeral_room:   resb 1                  ; only a number below this can be added to it
numeral_is_open: resb 1                 ; there is such a group
numeral_state_end:
numeral_digits: guarded resb MAX_DIGITS + 5 ; with room for one more group

        section .text
%include "generated/values.inc"

; In:  SI = the start of a word, DX = the end of its text
; Out: CF set if a number starts there; then SI = past it, and the variables above
numeral_read:
        save    ax, bx, cx, di
        mov     di, numeral_state
        mov     cx, numeral_state_end - numeral_state
        call    bytes_clear
        push    si
        call    numeral_read_sign
        call    text_has_digit
        jc      .digits
        call    numeral_read_words
        jmp     .read
.digits:
        call    numeral_read_digits
.read:  pop     ax
        jc      .done
        mov     si, ax
.done:  restore ax, bx, cx, di
        ret

; In:  SI, DX = text
; Out: SI = past a minus sign or its word, if there is one
; Destroys: AX, BX, CX, DI
numeral_read_sign:
        mov     di, si
        cmp     byte [si], CHAR_HYPHEN
        je      .sign
        mov     bx, numeral_words
        call    value_word_find
        jnc     .none
        cmp     byte [cs:bx + value_word.kind], NUMERAL_MINUS
        jne     .none
.sign:  inc     si                      ; past the sign, or the space after its word
        or      byte [numeral_flags], NUMERAL_IS_NEGATIVE
        ret
.none:  mov     si, di
        ret

; In:  SI = a digit, DX = the end of the text
; Out: CF set if the word is a number, and SI = past it
; Destroys: AX, BX, CX, DI
numeral_read_digits:
        xor     cx, cx                  ; CX = the digits since the last mark, DI = 0 in the first group
        xor     di, di
.digit: lodsb
        call    numeral_add_digit
        inc     cx
        call    text_has_digit
        jc      .digit
        test    di, di
        jz      .between
        cmp     cx, 3
        je      .between
        or      byte [numeral_flags], NUMERAL_IS_GROUPS
.between:
        inc     si
        call    text_has_digit
        dec     si                      ; keeps CF
        jnc     .end
        mov     al, [si]
        cmp     al, CHAR_SPACE
        je      .group
        cmp     al, THOUSANDS_MARK
        je      .group
        cmp     al, FIRST_PUNCTUATION
        jb      .end                    ; a letter
        or      byte [numeral_flags], NUMERAL_IS_GROUPS
.group: inc     si
        inc     di
        xor     cx, cx
        jmp     .digit
.end:   mov     [numeral_stem_end], si
        call    numeral_read_ending
        jc      .done
        jmp     text_ends_word
.done:  ret

; In:  SI = past a number's stem, DX = the end of the text
; Out: CF set if the word ends in an ending there; then SI = past it, and numeral_relation
; Destroys: AX, BX, CX
numeral_read_ending:
        push    si
        cmp     byte [si], CHAR_HYPHEN
        jne     .ending
        inc     si
.ending:
        mov     bx, numeral_endings
        call    value_word_find
        pop     ax
        jnc     .none
        mov     al, [cs:bx + value_word.value]
        mov     [numeral_relation], al
        ret
.none:  mov     si, ax
        ret

; In:  SI, DX = text
; Out: CF set if it starts with words of a number, and SI = past them
; Destroys: AX, BX, CX, DI
numeral_read_words:
        call    numeral_spells_word
        jnc     .done
        or      byte [numeral_flags], NUMERAL_IS_SPELT
.word:  mov     bx, numeral_words
        call    value_word_match
        call    numeral_add_word
        mov     [numeral_stem_end], si
        call    numeral_read_ending
        jc      .end
        call    text_ends_word
        jnc     .word
        call    numeral_goes_on
        jc      .word
.end:   call    numeral_end_group
        stc
.done:  ret

; In:  SI = past a word of a number, DX = the end of the text
; Out: CF set if the next word belongs to it too, and then SI = that word
; Destroys: AX, BX, CX, DI
numeral_goes_on:
        mov     di, si
        cmp     byte [si], CHAR_SPACE
        je      .next
        cmp     byte [si], CHAR_HYPHEN
        jne     .no
.next:  inc     si
        call    numeral_spells_word
        jc      .done
        cmp     byte [numeral_room], 100        ; "and" joins only after a hundred or a thousand
        jne     .no
        mov     bx, numeral_words
        call    value_word_find
        jnc     .no
        cmp     byte [cs:bx + value_word.kind], NUMERAL_JOINER
        je      .next
.no:    mov     si, di
        clc
.done:  ret

; In:  SI, DX = text
; Out: CF set if its first word is made of numerals, and perhaps an ending
; Destroys: AX, BX, CX
numeral_spells_word:
        push    si
        push    word [numeral_flags]    ; and numeral_relation, which an ending would set
        mov     bx, frame_words
        call    value_word_find
        jc      .no
.part:  mov     bx, numeral_words
        call    value_word_match
        jnc     .done
        cmp     byte [cs:bx + value_word.kind], NUMERAL_JOINER
        jae     .no
        call    text_ends_word
        jc      .done
        call    numeral_read_ending
        jnc     .part
        jmp     .done
.no:    clc
.done:  pop     word [numeral_flags]
        pop     si
        ret

; Add a numeral to the open group, or start another with it: "forty two", but "nineteen" and "fifty six".
; In:  CS:BX = its row
; Destroys: AX, CX
numeral_add_word:
        mov     al, [cs:bx + value_word.kind]
        cmp     al, NUMERAL_HUNDRED
        je      .hundred
        cmp     al, NUMERAL_THOUSAND
        je      .thousand
        ja      .huge
        mov     cl, [cs:bx + value_word.value]
        xor     ch, ch
        jcxz    .apart
        cmp     cl, [numeral_room]
        jb      .add
.apart: call    numeral_end_group
.add:   add     [numeral_rest], cx
        mov     cl, 0                   ; CL = the room that is left
        cmp     al, NUMERAL_TENS
        jne     .open
        mov     cl, 10
        jmp     .open
.hundred:
        cmp     word [numeral_rest], 100
        jae     .huge
        mov     cx, 100
        call    numeral_multiply
        mov     [numeral_rest], ax
        jmp     .multiple
.thousand:
        cmp     word [numeral_thousands], 0
        jne     .huge
        mov     cx, 1000
        call    numeral_multiply
        jc      .huge
        mov     [numeral_thousands], ax
        mov     word [numeral_rest], 0
        jmp     .multiple
.huge:  or      byte [numeral_flags], NUMERAL_IS_HUGE
.multiple:
        mov     cl, 100
.open:  mov     [numeral_room], cl
        mov     byte [numeral_is_open], 1
        ret

; In:  CX = a hundred or a thousand
; Out: AX = that many times numeral_rest, or once if it is 0; CF set if that does not fit
numeral_multiply:
        push    dx
        mov     ax, [numeral_rest]
        cmp     ax, 1
        adc     ax, 0
        mul     cx
        pop     dx
        ret

; Add the digits of the open group of words, if there is one.
numeral_end_group:
        cmp     byte [numeral_is_open], 0
        je      .done
        save    ax, di
        mov     byte [numeral_is_open], 0
        mov     di, [numeral_length]
        test    di, di
        jz      .sum
        or      byte [numeral_flags], NUMERAL_IS_GROUPS
.sum:   xor     ax, ax
        xchg    ax, [numeral_thousands]
        add     ax, [numeral_rest]
        mov     word [numeral_rest], 0
        jc      .huge
        add     di, numeral_digits
        call    number_digits
        sub     di, numeral_digits
        cmp     di, MAX_DIGITS
        ja      .huge
        mov     [numeral_length], di
        jmp     .ended
.huge:  or      byte [numeral_flags], NUMERAL_IS_HUGE
.ended: restore ax, di
.done:  ret

; In:  AL = digit
; Destroys: BX
numeral_add_digit:
        mov     bx, [numeral_length]
        cmp     bx, MAX_DIGITS
        jae     .huge
        mov     [numeral_digits + bx], al
        inc     word [numeral_length]
        ret
.huge:  or      byte [numeral_flags], NUMERAL_IS_HUGE
        ret

; Out: CF set if what was read is one whole number that a rule can hold, and AX = it
numeral_value:
        save    cx, dx, si, di
        test    byte [numeral_flags], NUMERAL_IS_GROUPS | NUMERAL_IS_HUGE
        jnz     .no
        xor     ax, ax
        mov     si, numeral_digits
        mov     cx, [numeral_length]
        mov     di, 10
.digit: mul     di
        jc      .no
        mov     dl, [si]
        inc     si
        sub     dl, FIRST_DIGIT
        add     ax, dx
        jc      .no
        loop    .digit
        cmp     ax, LARGEST_NUMBER
        ja      .no
        test    byte [numeral_flags], NUMERAL_IS_NEGATIVE
        jz      .yes
        neg     ax
.yes:   stc
        jmp     .done
.no:    clc
.done:  restore cx, dx, si, di
        ret

; In:  SI, DX = text
; Out: CF set if it starts with a digit
; Destroys: AL
text_has_digit:
        cmp     si, dx
        jae     .done                   ; CF is clear
        mov     al, [si]
        sub     al, FIRST_DIGIT
        cmp     al, 10
.done:  ret

; In:  SI, DX = text
; Out: CF set if it is empty, or starts with no letter or digit
; Destroys: AL
text_ends_word:
        cmp     si, dx
        jae     .known
        mov     al, [si]
        call    char_is_wordy
.known: cmc
        ret

; Find the whole word that a text starts with in a table.
; In:  SI, DX = text, CS:BX = table of `value_word`
; Out: CF set if it is there; then BX = its row, SI = past it
; Destroys: AX, BX, CX
value_word_find:
        push    si
        call    value_word_match
        jnc     .known
        call    text_ends_word
.known: pop     ax
        jc      .done
        mov     si, ax
.done:  ret

; Find the longest word of a table that a text starts with.
; In:  SI, DX = text, CS:BX = table of `value_word`
; Out: CF set if there is one; then BX = its row, SI = past it
; Destroys: AX, BX, CX
value_word_match:
        cmp     si, dx
        jae     .done                   ; CF is clear
        mov     al, [si]
        call    char_fold
        mov     ah, al                  ; AH = the text's first letter
        xor     ch, ch
.row:   mov     cl, [cs:bx + value_word.length]
        carry_if_not_zero cx
        jnc     .done
        cmp     ah, [cs:bx + value_word_size]
        jne     .next
        call    value_word_compare
        jc      .done
.next:  add     bx, cx
        add     bx, value_word_size
        jmp     .row
.done:  ret

; In:  SI, DX = text, CS:BX = `value_word`, CX = its length
; Out: CF set if the text starts with it, and then SI = past it
; Destroys: AL
value_word_compare:
        save    bx, cx, di
        mov     di, si
.letter:
        cmp     di, dx
        jae     .no
        mov     al, [di]
        call    char_fold
        cmp     al, [cs:bx + value_word_size]
        jne     .no
        inc     di
        inc     bx
        loop    .letter
        mov     si, di
        stc
        jmp     .done
.no:    clc
.done:  restore bx, cx, di
        ret
