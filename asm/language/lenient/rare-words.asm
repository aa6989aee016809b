; Small words that are too many to keep in the dictionary. They lie in blocks of the data file, chosen by the sum of a
; word's letters. They are looked for when the dictionary lacks a word, or when a command makes no sense without them.

RANK_RARE_WORD  equ 0FFh                ; after any sense from the dictionary
MIN_MANNER_STEM equ 3

        section .text

; Give a word that the dictionary lacks its senses as a rare word, as an adverb, or as a slip.
; In:  DI = token, with its word in small_word
; Destroys: AX, BX, CX, DX, SI
token_find_unlisted_senses:
        mov     dh, RANK_PARTICLE
        call    token_add_rare_senses
        jc      .done
        call    word_is_foreign
        jc      .done
        call    word_has_manner_ending
        jnc     token_correct_slip
        call    token_pass_over
.done:  ret

; Give each word of the command that is in the dictionary its rare senses too.
; Out: CF set if some word has one
; Destroys: AX, BX, CX, DX, SI, DI
clause_add_rare_senses:
        xor     dl, dl                  ; DL = how many have
        mov     dh, RANK_RARE_WORD
        mov     di, tokens
.token: cmp     byte [di + token.count], 0
        je      .next
        cmp     word [di + token.senses + sense.word], 0
        je      .next                   ; it has them already, or is passed over
        call    token_add_rare_senses
        adc     dl, 0
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        carry_if_not_zero dl
        ret

; In:  DI = token, DH = the rank that they get
; Out: CF set if it has any
; Destroys: AX, BX, CX, SI
token_add_rare_senses:
        save    dx, bp
        mov     si, di
        call    tokens_text
        mov     bp, si                  ; BP = the typed word
        xor     dl, dl                  ; DL = how many senses have been added
        push    cx
        mov     es, [rare_filter_segment]
        call    word_filter_passes
        pop     cx
        jnc     .done
        mov     si, bp
        call    rare_block_of
        xor     si, si                  ; SI = each entry of the block
.open:  call    block_open
        jc      .done
.entry: mov     cl, [es:si + rare_word.length]
        xor     ch, ch
        jcxz    .done
        cmp     cl, [di + token.length]
        jne     .next
        call    rare_word_matches
        jnc     .next
        inc     dl
        call    token_add_rare_sense
        add     si, cx
        add     si, rare_word_size
        jmp     .open
.next:  add     si, cx
        add     si, rare_word_size
        jmp     .entry
.done:  carry_if_not_zero dl
        restore dx, bp
        ret

; In:  SI = word, CX = its length, not 0
; Out: BX = the block that would have it
; Destroys: AX, CX, SI
rare_block_of:
        xor     bx, bx
.letter:
        lodsb
        call    char_fold
        add     bl, al
        loop    .letter
        mov     ax, bx
        mov     bl, RARE_BLOCK_COUNT
        div     bl
        mov     bl, ah
        shl     bx, 1
        add     bx, RARE_WORDS_BLOCKS
        ret

; An accent may be left off or mistaken for another, but one that the word lacks makes it another word.
; In:  ES:SI = entry, BP = a typed word, CX = the length of both
; Out: CF set if it is that word
; Destroys: AX
rare_word_matches:
        save    cx, dx, si, bp
.letter:
        mov     al, [bp]
        call    char_small
        mov     dl, [es:si + rare_word_size]
        cmp     al, dl
        je      .next
        call    char_fold
        xchg    al, dl                  ; DL = the typed letter with no accent, AL = the entry's
        cmp     al, dl
        je      .no
        call    char_fold
        cmp     al, dl
        jne     .no
.next:  inc     si
        inc     bp
        loop    .letter
        stc
        jmp     .done
.no:    clc
.done:  restore cx, dx, si, bp
        ret

; In:  ES:SI = entry, DI = token, DH = rank
; Destroys: AX
token_add_rare_sense:
        save    bx, cx
        mov     word [new_sense + sense.word], 0
        mov     word [new_sense + sense.prefix], 0
        mov     ax, [es:si + rare_word.form]
        mov     [new_sense + sense.form], ax
        mov     al, [es:si + rare_word.kind]
        mov     [new_sense + sense.kind], al
        mov     [new_sense + sense.rank], dh
        cmp     byte [di + token.count], MAX_SENSES
        jb      .add
        dec     byte [di + token.count]
.add:   call    token_add_sense
        restore bx, cx
        ret

; Out: CF set if small_word ends as only an adverb of manner does
; Destroys: AX, BX, CX, SI
word_has_manner_ending:
        mov     si, manner_endings      ; each is its length and its letters
.ending:
        cs lodsb
        cbw
        mov     cx, ax
        jcxz    .no
        add     si, cx                  ; SI = past the ending, BX = past the word
        mov     bx, [small_length]
        add     ax, MIN_MANNER_STEM
        cmp     bx, ax
        jb      .ending
        push    si
.letter:
        dec     si
        dec     bx
        mov     al, [small_word + bx]
        cmp     al, [cs:si]
        loope   .letter
        pop     si
        jne     .ending
        stc
        ret
.no:    clc
        ret

; Leave a word no sense but that of a filler.
; In:  DI = token
token_pass_over:
        push    bx
        lea     bx, [di + token.senses]
        mov     [di + token.choice], bx
        mov     byte [di + token.count], 1
        mov     byte [di + token.corrected], 0
        mov     word [bx + sense.word], 0
        mov     word [bx + sense.form], 0
        mov     byte [bx + sense.kind], SENSE_FILLER
        pop     bx
        ret

; In:  SI = the first of some tokens, DI = past the last
tokens_pass_over:
        push    di
.token: cmp     di, si
        jbe     .done
        sub     di, token_size
        call    token_pass_over
        jmp     .token
.done:  pop     di
        ret
