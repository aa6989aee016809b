; Reads a fixed phrase as one word ("in front of"), and a short form as the whole ("x", "what's"), in a language that has
; any. tools/story/idioms.ts lays out the table.

%include "generated/idioms.inc"

%if IDIOM_GROUP_COUNT
        section .vars
idiom_spelling: guarded resb MAX_FORM_LENGTH

        section .text

; If an idiom starts at a token's word, let the token cover it, and put the word that it stands for in small_word.
; In:  DI = token, with its first word in small_word
; Destroys: AX, BX, CX, DX, SI
token_read_idiom:
        push    di
        mov     bx, [small_length]
        mov     al, [small_word + bx - 1]
        call    char_fold
        times 3 shl al, 1
        add     al, bl
        mov     ah, al
        mov     al, [small_word]
        call    char_fold               ; AX = the key of its group
        mov     es, [idioms_segment]
        xor     di, di
        mov     cx, IDIOM_GROUP_COUNT
        repne scasw
        mov     si, di
        pop     di
        jne     .done
        mov     si, [es:si - 2 + 2 * IDIOM_GROUP_COUNT]
.idiom: mov     cl, [es:si + idiom.length]
        xor     ch, ch
        jcxz    .done
        call    idiom_match
        jc      .found
        add     si, idiom_size
        add     si, cx
        jmp     .idiom
.found: mov     [scan_at], bx
        sub     bl, [di + token.start]
        mov     [di + token.length], bl
        push    di
        mov     ax, [es:si + idiom.word]
        mov     dx, PLAIN_FORM
        mov     di, small_word
        call    word_inflect
        sub     di, small_word
        mov     [small_length], di
        pop     di
.done:  ret

; Compare an idiom with the sentence, whatever its letter case and however many spaces it has between words.
; In:  ES:SI = idiom, CX = its length, DI = the token at which it may start
; Out: CF set if it is there, and BX = the place in the sentence past it
; Destroys: AX, DX
idiom_match:
        cmp     byte [es:si + idiom.is_spelt], 0
        lea     ax, [si + idiom_size]
        je      idiom_letters_match
        call    token_next_initial
        cmp     al, [es:si + idiom_size]
        clc
        jne     .done
        save    cx, es, di
        mov     ax, [es:si + idiom.word]
        mov     dx, PLAIN_FORM
        mov     di, idiom_spelling
        call    word_inflect
        mov     ax, idiom_spelling
        mov     cx, di
        sub     cx, ax
        pop     di
        push    ds
        pop     es
        call    idiom_letters_match
        restore cx, es
.done:  ret

; In:  DI = token, with its first word in small_word
; Out: AL = the first character after that word that is no space, as a small letter with no accent; a space at the end
; Destroys: BX
token_next_initial:
        push    si
        mov     si, [sentence_text]
        mov     bl, [di + token.start]
        xor     bh, bh
        add     bx, [small_length]
        mov     al, CHAR_SPACE
.next:  cmp     bx, [sentence_length]
        jae     .done
        mov     al, [si + bx]
        inc     bx
        cmp     al, CHAR_SPACE
        je      .next
        call    char_fold
.done:  pop     si
        ret

; As idiom_match, for any letters.
; In:  ES:AX = the letters, CX = how many, DI = token
; Out: as from idiom_match
; Destroys: AX, DX
idiom_letters_match:
        save    cx, si, di
        mov     bl, [di + token.start]
        xor     bh, bh
        mov     di, ax
        mov     si, [sentence_text]
        mov     dx, [sentence_length]
.letter:
        cmp     bx, dx
        jae     .done
        mov     al, [si + bx]
        inc     bx
        push    bx
        mov     bx, plain_letters
        cs xlatb
        pop     bx
        scasb
        loope   .letter
        je      .whole
        inc     cx                      ; a further space is passed over
        dec     di
        cmp     al, CHAR_SPACE
        jne     .no
        cmp     al, [es:di - 1]
        je      .letter
.no:    clc
        jmp     .done
.whole: cmp     bx, dx                  ; its last word must end where the sentence's does
        cmc
        jc      .done
        mov     al, [si + bx]
        call    char_is_wordy
        jc      .no
        call    language_word_includes
        cmc
.done:  restore cx, si, di
        ret
%endif
