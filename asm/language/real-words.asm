; Tells whether some letters may be a real word of the language, which the story does not know: a stem, or a stem and an
; ending. It asks a Bloom filter (tools/language/real-words.ts), so "no" is certain, and "yes" only likely.

%include "generated/real-words.inc"

SHORTEST_STEM   equ 2

        section .text

; In:  SI = word in small letters, CX = its length, AX = how long its stem is at least
; Out: CF set if it may be real
word_may_be_real:
        save    ax, bx, cx, dx
        mov     dx, cx                  ; DX = the word's length, CX = that of each stem, the longest first
        mov     bx, SHORTEST_STEM
        cmp     bx, ax
        jae     .stem
        mov     bx, ax                  ; BX = the least
.stem:  cmp     cx, bx
        jb      .no
        call    stem_fits
        jc      .done
        dec     cx
        jmp     .stem
.no:    clc
.done:  restore ax, bx, cx, dx
        ret

; A noun that the dictionary has does not count, since all of its real forms would have been recognised.
; In:  SI = word, DX = its length, CX = that of a stem
; Out: CF set if the filter has that stem, and the rest of the word as an ending
; Destroys: AX
stem_fits:
        cmp     cx, FILTER_LONGEST_STEM
        ja      .no
        cmp     cx, dx
        je      .whole
        save    cx, si
        add     si, cx
        neg     cx
        add     cx, dx
        mov     ax, FILTER_SEED_ENDING
        cmp     cx, FILTER_LONGEST_ENDING + 1
        jnc     .ending
        call    filter_has
.ending:
        restore cx, si
        jnc     .no
        call    letters_are_known_noun
        jc      .no
        mov     ax, FILTER_SEED_CUT
        call    filter_has
        jc      .done
.whole: mov     ax, FILTER_SEED_WHOLE
        jmp     filter_has
.no:    clc
.done:  ret

; In:  SI = letters, CX = how many
; Out: CF set if they are a form of one of the dictionary's nouns or adjectives
letters_are_known_noun:
        save    bx, cx
        call    dictionary_lookup
        mov     bx, readings
        clc
        jcxz    .done
.reading:
        cmp     word [bx + reading.word], FIRST_VERB_WORD
        jb      .done
        add     bx, reading_size        ; clears CF
        loop    .reading
.done:  restore bx, cx
        ret

; In:  SI = letters, CX = how many, AX = FILTER_SEED_…
; Out: CF set if the filter has them, or cannot be read
filter_has:
        save    ax, bx, cx, dx, si, di
        mov     di, ax                  ; DI = the seed
        mov     bx, FILTER_FIRST_FACTOR
        call    letters_hash
        push    ax
        mov     ax, di
        mov     bx, FILTER_SECOND_FACTOR
        call    letters_hash
        mov     si, ax                  ; SI = the second hash, which chooses the block and is the step between probes
        xor     dx, dx
        cmp     di, FILTER_SEED_ENDING
        je      .block
        mov     bx, FILTER_STEM_BLOCKS
        div     bx
        inc     dx
.block: word_index bx, dx
        add     bx, REAL_WORDS_BLOCKS
        pop     dx                      ; DX = each bit's number
        call    block_open
        jc      .done
        or      si, 1
        mov     di, FILTER_PROBES
.probe: and     dx, FILTER_BLOCK_BITS - 1
        mov     bx, dx
        times 3 shr bx, 1
        mov     cl, dl
        and     cl, 7
        inc     cl
        mov     al, [es:bx]
        shr     al, cl                  ; CF = that bit
        jnc     .done
        add     dx, si
        dec     di
        jnz     .probe
        stc
.done:  restore ax, bx, cx, dx, si, di
        ret

; In:  SI = letters, CX = how many, AX = seed, BX = factor
; Out: AX = their hash, whatever their accents
; Destroys: DX
letters_hash:
        save    cx, si
.letter:
        mov     dx, ax
        lodsb
        call    char_fold
        xor     ah, ah
        xor     ax, dx
        mul     bx
        xor     ax, dx
        loop    .letter
        restore cx, si
        ret
