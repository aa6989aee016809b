; Looks for a typed word among the rare ones, which stay on the disk (tools/story/guest-words.ts). One that fits becomes a
; guest: its root, its stems and its meaning are copied to a spare word number, and from then on it is a word like any other. The
; places of each class are taken in turn, so a guest lasts at least as long as its sentence is being read.
;
; The number after a guest's is no word. Its record is the room that the guest's root may grow into.

        section .vars
guests_next:    guarded resb GUEST_CLASSES ; by class: the place whose turn it is
guests_taken:   guarded resb GUEST_CLASSES ; and how many this sentence has

        section .text
%include "generated/guest-words.inc"

; Let a new sentence have all the places.
guests_dismiss:
%assign class 0
%rep GUEST_CLASSES
        mov     byte [guests_taken + class], 0
%assign class class + 1
%endrep
        ret

; As dictionary_lookup. A word that is not in memory as it was typed is looked for on the disk too.
; In:  SI = word in small letters, CX = its length, not 0
; Out: CX = number of `readings`
word_lookup:
        cmp     cx, MAX_TYPED_LENGTH
        ja      dictionary_lookup
        call    dictionary_lookup
        jcxz    guest_words_lookup
        call    readings_lack_accents
        jc      guest_words_lookup
        ret

; In:  CX = number of `readings`, not 0
; Out: CF set if none is exact, although the word was typed with an accent
readings_lack_accents:
        save    cx, si, di
        mov     si, readings
.reading:
        cmp     word [si + reading.distance], DISTANCE_EXACT
        je      .done
        add     si, reading_size
        loop    .reading
        push    ds
        pop     es
        mov     si, typed_word
        mov     di, typed_plain
        mov     cx, [typed_length]
        repe cmpsb
        carry_if ne
.done:  restore cx, si, di
        ret

; Add the readings that rare words give.
; Out: CX = number of `readings`
guest_words_lookup:
        save    ax, bx, dx, si, di, bp
        mov     word [candidate_prefix], 0
        mov     si, typed_word
        mov     bp, DISTANCE_EXACT
        call    guest_block_search
        mov     di, guest_block_search
        call    typed_prefixes_each
        restore ax, bx, dx, si, di, bp
        mov     cx, [reading_count]
        ret

; Note the readings of the typed word from some place on.
; In:  SI = place in typed_word, BP = distance so far
; Destroys: AX, BX, CX, DX, DI
guest_block_search:
        mov     ax, [si + PLAIN]
        cmp     ah, CHAR_END
        je      .done
        xchg    al, ah                  ; AX = a key: the first two letters
        mov     bx, 2 * GUEST_BLOCK_COUNT
.block: sub     bx, 2
        jb      .done
        cmp     ax, [cs:guest_block_keys + bx]
        jb      .block
        add     bx, GUEST_WORDS_BLOCKS
        call    block_open
        jc      .done
        xor     bx, bx                  ; ES:BX = each `guest_word`
.word:  mov     cl, [es:bx + guest_word.root_length]
        xor     ch, ch
        jcxz    .done
        save    cx, si, bp
        lea     di, [bx + guest_word_size]
        call    letters_match
        restore cx, si, bp
        jnc     .next
        save    bx, cx, es
        call    guest_try
        restore bx, cx, es
.next:  add     cl, [es:bx + guest_word.meaning_length]
        add     cl, [es:bx + guest_word.branches_length]
        add     bx, cx
        add     bx, guest_word_size
        jmp     .word
.done:  ret

; Give a rare word the next place of its class, which it keeps if the typed word is one of its forms.
; In:  ES:BX = `guest_word`, SI = place in typed_word, BP = distance so far
; Destroys: AX, BX, CX, DX, DI
guest_try:
        mov     al, [es:bx + guest_word.class]
        cbw
        mov     di, ax                  ; DI = the class
        cmp     byte [guests_taken + di], GUEST_PLACES
        jae     .done
        mov     al, [guests_next + di]
        shl     ax, 1
        push    di
        shl     di, 1
        add     ax, [cs:first_guests + di]
        save    bx, es
        call    guest_seat
        restore bx, es
        pop     di
        call    guest_seat_branches
        push    di
        push    word [reading_count]
        call    candidate_try
        pop     ax
        pop     di
        cmp     ax, [reading_count]
        je      .done
        inc     byte [guests_taken + di]
        inc     byte [guests_next + di]
        cmp     byte [guests_next + di], GUEST_PLACES
        jb      .done
        mov     byte [guests_next + di], 0
.done:  ret

; Copy a rare word's root and meaning to a guest's place.
; In:  ES:BX = `guest_word`, AX = the guest's number
; Destroys: BX, CX, DX, DI
guest_seat:
        save    ax, si, bp, ds
        save    es, bx
        push    ax
        call    word_meaning
        dec     ax
        mov     dx, ax                  ; BP:DX = the room for its meaning, which opens a byte early, as a verb's does
        mov     bp, es
        pop     ax
        root_locate es, di              ; ES:BX = the place's offset in its bank, which the next one's follows
        restore ds, si                  ; DS:SI = the rare word
        mov     cx, [si + guest_word.root_length] ; CL = that length, CH = the meaning's
        mov     ax, [si + guest_word.branch]
        stosw
        add     si, guest_word_size
        mov     al, ch
        xor     ch, ch
        rep movsb
        mov     [es:bx + 2], di
        mov     cl, al
        mov     es, bp
        mov     di, dx
        rep movsb
        restore ax, si, bp, ds
        ret

; Copy the branches that a rare verb has of its own to its place's room among the endings, and let them be its first.
; In:  ES:BX = `guest_word`, AX = the guest's number, DI = its class
; Destroys: BX, CX, DX
guest_seat_branches:
        cmp     byte [es:bx + guest_word.branches_length], 0
        je      .done
        save    ax, si, di, ds
        save    es, bx, ax
        mov     al, GUEST_BRANCH_BYTES
        mul     byte [guests_next + di]
        add     ax, FIRST_BRANCH_ROOM
        mov     dx, ax                  ; DX = the room
        pop     ax
        root_locate es, di
        mov     [es:di], dx
        mov     es, [word_endings_segment]
        mov     di, dx
        restore ds, si                  ; DS:SI = the rare word
        xor     cx, cx
        mov     cl, [si + guest_word.root_length]
        add     cl, [si + guest_word.meaning_length]
        mov     al, [si + guest_word.branches_length]
        xor     ah, ah
        add     dx, ax                  ; DX = where the copy will end
        add     si, cx
        add     si, guest_word_size
.branch:
        mov     bx, di
        mov     cl, [si + branch_size + piece.length]
        add     cx, branch_size + piece_size
        rep movsb
        cmp     di, dx
        je      .seated
        mov     [es:bx + branch.next], di
        jmp     .branch
.seated:
        restore ax, si, di, ds
.done:  ret
