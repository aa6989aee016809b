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
        call    block_search
        mov     di, block_search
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
        add     bx, dx
        mov     al, [es:bx + index_entry.back]
        xor     ah, ah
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

; Find the block of a word.
; In:  SI = place in typed_word
; Out: DX = its first entry, CX = past its last
; Destroys: AX, BX, DI
block_find:
        mov     ax, [si + PLAIN]
        dec     ax                      ; AL = the first letter, counted from 0; AH = the second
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
        inc     di                      ; clears ZF, for a segment with no blocks
        mov     al, ah
        repne scasb
        mov     dx, cx
        jne     .done
        add     di, cx
        shl     cx, 1
        add     di, cx
        mov     cx, [es:di]
        mov     dx, [es:di + 2]
.done:  ret
.mixed: xor     dx, dx
        mov     cx, MIXED_BLOCK_END
        ret

; Find a block's last entry whose root does not come after the typed word. Every root that begins the typed word is
; that one, or is reached by going back from it.
; In:  DX = first entry, CX = past the last, SI = place in typed_word
; Out: CF set and DX = the entry, if there is one
; Destroys: AX, BX, CX, DX, DI
block_halve:
        save    bp, dx
.halve: cmp     dx, cx
        jae     .settled
        mov     bp, dx
        add     bp, cx
        shr     bp, 1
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
        restore bp, ax
        cmp     ax, dx
        dec     dx                      ; keeps CF
        ret

; Compare a root with the typed word, accents ignored. It is unpacked only as far as the two agree.
; In:  AX = word, SI = place in typed_word
; Out: flags as by cmp, for ja: the root comes after it
; Destroys: AX, BX, CX, DI
root_compare:
        push    si
        root_locate es, di
        add     di, 2                   ; past its first branch
        sub     cx, di
        jz      .done
        add     si, PLAIN - 1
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
.pair:  shl     al, 1
        mov     ah, 0
        xchg    ax, bx
        mov     bx, [cs:letter_pairs + bx]
        xchg    ax, bx
        cs xlatb
        inc     si
        cmp     al, [si]
        mov     al, ah
        je      .last
        jmp     .done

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
        call    typed_prefix_note
        call    branches_match
.tried: restore si, bp
.done:  ret

; In:  AX = word
; Out: CF set if it is a verb
word_is_verb:
        cmp     ax, FIRST_VERB_WORD
        cmc
        jnc     .done
        cmp     ax, FIRST_PREFIX_WORD
.done:  ret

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
