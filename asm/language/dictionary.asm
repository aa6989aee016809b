; Recognises a typed word. Its first two letters choose a block, whose entries are in the order of their roots; the
; words whose roots begin the typed word are inflected and compared with it. Nothing is ever cut off its end.

MAX_TYPED_PREFIXES equ 6

; A verbal prefix that the typed word starts with.
struc typed_prefix
.word:          resw 1
.rest:          resw 1                  ; the place in typed_word past it
.distance:      resw 1
endstruc

        section .vars
typed_prefixes: guarded resb MAX_TYPED_PREFIXES * typed_prefix_size
typed_prefixes_end: resw 1

        section .text

; Find every reading of a typed word, with and without regard to accents.
; In:  SI = word in small letters, CX = its length
; Out: CX = number of `readings`
dictionary_lookup:
        mov     word [reading_count], 0
        jcxz    .counted
        cmp     cx, MAX_TYPED_LENGTH
        ja      .counted
        save    ax, bx, dx, si, di, bp
        call    typed_word_set
        mov     word [typed_prefixes_end], typed_prefixes
        mov     word [candidate_prefix], 0
        mov     si, typed_word
        mov     bp, DISTANCE_EXACT
        call    block_search            ; the word as a whole, which also notes its prefixes
        mov     di, block_search        ; then a verb after each of those
        call    typed_prefixes_each
        restore ax, bx, dx, si, di, bp
.counted:
        mov     cx, [reading_count]
        ret

; Call a routine for each prefix that the typed word starts with.
; In:  DI = routine; it gets SI = the rest in typed_word and BP = distance, and may destroy any general register
; Destroys: AX, BX, CX, DX, SI, BP
typed_prefixes_each:
        mov     bx, typed_prefixes
.next:  cmp     bx, [typed_prefixes_end]
        jae     .done
        mov     ax, [bx + typed_prefix.word]
        mov     [candidate_prefix], ax
        mov     si, [bx + typed_prefix.rest]
        mov     bp, [bx + typed_prefix.distance]
        save    bx, di
        call    di
        restore bx, di
        add     bx, typed_prefix_size
        jmp     .next
.done:  ret

; Note the readings of the typed word from some place on.
; In:  SI = place in typed_word, BP = distance so far
; Destroys: AX, BX, CX, DX, DI
block_search:
        call    block_find
        call    block_halve
        jnc     .done
.entry: mov     es, [word_index_segment]
        mov     bx, dx
        shl     bx, 1
        add     bx, dx                  ; BX = the offset of entry DX
        mov     al, [es:bx + index_entry.back]
        xor     ah, ah                  ; AX = how far back the next root lies that may begin the word, or 0
        sub     dx, ax
        save    ax, dx
        mov     ax, [es:bx + index_entry.word]
        call    candidate_try
        restore ax, dx
        test    ax, ax
        jnz     .entry
.done:  ret

%if index_entry_size != 3
%error "block_search and block_halve multiply by 3"
%endif

; Find the block of a word. The index has a list for each first letter: a count, the second letters, and where their
; blocks start, in reverse order. Words that do not start with two letters share one mixed block.
; In:  SI = place in typed_word
; Out: DX = its first entry, CX = past its last
; Destroys: AX, BX, DI
block_find:
        mov     ax, [si + PLAIN]
        dec     al                      ; AL = the first letter, counted from 0; AH = the second
        cmp     al, LETTER_COUNT
        jae     .mixed
        cmp     ah, CHAR_SPACE
        je      .mixed
        cmp     ah, FIRST_CAPITAL
        jae     .mixed
        mov     es, [word_index_segment]
        mov     bl, al
        xor     bh, bh
        shl     bx, 1
        mov     di, [es:INDEX_SEGMENTS + bx]
        mov     cl, [es:di]
        xor     ch, ch
        inc     di
        mov     al, ah
        jcxz    .none
        repne scasb
        jne     .none
        add     di, cx                  ; DI = past the second letters
        shl     cx, 1
        add     di, cx
        mov     cx, [es:di]
        mov     dx, [es:di + 2]
        ret
.none:  xor     dx, dx                  ; CX = 0 too: an empty block
        ret
.mixed: xor     dx, dx
        mov     cx, MIXED_BLOCK_END
        ret

; Find a block's last entry whose root does not come after the typed word. Every root that begins the typed word is
; that one, or is reached by going back from it.
; In:  DX = first entry, CX = past the last, SI = place in typed_word
; Out: CF set and DX = the entry, if there is one
; Destroys: AX, BX, CX, DX, DI
block_halve:
        push    bp
        push    dx
.halve: cmp     dx, cx                  ; the entries before DX do not come after it, and those from CX on do
        jae     .settled
        mov     bp, dx
        add     bp, cx
        shr     bp, 1                   ; BP = the one in the middle
        mov     bx, bp
        shl     bx, 1
        add     bx, bp
        mov     es, [word_index_segment]
        mov     ax, [es:bx + index_entry.word]
        push    cx
        call    root_compare
        pop     cx
        ja      .after
        lea     dx, [bp + 1]
        jmp     .halve
.after: mov     cx, bp
        jmp     .halve
.settled:
        pop     ax                      ; AX = the block's first entry
        pop     bp
        cmp     dx, ax
        je      .none
        dec     dx
        stc
        ret
.none:  clc
        ret

; Compare a root with the typed word, accents ignored. It is unpacked only as far as the two agree.
; In:  AX = word, SI = place in typed_word
; Out: flags as by cmp, for ja: the root comes after it
; Destroys: AX, BX, CX, DI
root_compare:
        push    si
        root_locate es, di
        add     di, 2                   ; past its first branch
        sub     cx, di                  ; CX = the bytes of the packed root
        jz      .done
        add     si, PLAIN - 1           ; SI = the last typed letter that has been compared
        mov     bx, plain_letters
.code:  mov     al, [es:di]
        inc     di
        test    al, al
        js      .pair
.last:  cs xlatb
        inc     si
        cmp     al, [si]
        loope   .code
.done:  pop     si
        ret
.pair:  mov     bl, al
        xor     bh, bh
        shl     bl, 1                   ; BX = twice the pair's number, as the top bit falls off
        mov     ax, [cs:letter_pairs + bx]
        mov     bx, plain_letters
        cs xlatb
        inc     si
        cmp     al, [si]
        jne     .done
        mov     al, ah
        jmp     .last

; Note the readings of one word. After a prefix only a verb counts.
; In:  AX = word, SI = place in typed_word, BP = distance so far
; Destroys: AX, BX, CX, DX, DI
candidate_try:
        cmp     word [candidate_prefix], 0
        je      .try
        call    word_is_verb
        jnc     .done
.try:   save    si, bp
        mov     [candidate_word], ax
        call    word_root
        call    letters_match
        jnc     .tried
%if PREFIXES_JOIN
        call    typed_prefix_note
%endif
        call    branches_match
.tried: restore si, bp
.done:  ret

; In:  AX = word
; Out: CF set if it is a verb
word_is_verb:
        carry_if_among ax, FIRST_VERB_WORD, FIRST_PREFIX_WORD - FIRST_VERB_WORD
        ret

; Remember the candidate if it is a prefix and more letters follow it.
; In:  SI = place in typed_word past the candidate's root, BP = distance
; Destroys: AX, DI
typed_prefix_note:
        mov     ax, [candidate_word]
        cmp     ax, FIRST_PREFIX_WORD
        jb      .done
        cmp     ax, FIRST_PARTICLE_WORD
        jae     .done
        cmp     byte [si + PLAIN], CHAR_END
        je      .done
        mov     di, [typed_prefixes_end]
        cmp     di, typed_prefixes + MAX_TYPED_PREFIXES * typed_prefix_size
        jae     .done
        mov     [di + typed_prefix.word], ax
        mov     [di + typed_prefix.rest], si
        mov     [di + typed_prefix.distance], bp
        add     word [typed_prefixes_end], typed_prefix_size
.done:  ret
