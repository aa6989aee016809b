; Gives a token every sense that its word can have, the likeliest first. Which one holds, the sentence decides.

; A sense's rank: the lower, the likelier. The language may move it from these.
RANK_PREFIX     equ 1
RANK_PARTICLE   equ 2
RANK_VERB       equ 3
RANK_AT_HAND    equ 4                   ; a noun that names something in reach
RANK_MARKER     equ 5                   ; a word that only some verb's idiom knows, which must not hide such a noun
RANK_ELSEWHERE  equ 8
RANK_IDLE_VERB  equ 11                  ; one that the story only prints
RANK_MISPLACED  equ 12                  ; a word that can hardly stand where it does
RANK_INEXACT    equ 2                   ; added where accents had to be ignored

        section .vars
new_sense:      guarded resb sense_size ; the one that is being made

        section .text

; Look a word up, or read it as a number, or else try to correct it.
; In:  DI = token, with its word in small_word
; Destroys: AX, BX, CX, DX, SI
token_find_senses:
        mov     si, small_word
        mov     cx, [small_length]
        call    text_number
        jc      .number
        call    word_lookup
        test    cx, cx
        jz      token_find_unlisted_senses
        call    readings_trust_accents
        jmp     token_add_readings
.number:
        mov     [new_sense + sense.form], ax
        mov     byte [new_sense + sense.kind], SENSE_NUMBER
        mov     byte [new_sense + sense.rank], RANK_PARTICLE
        jmp     token_add_sense

; Whoever types an accent means it. If such a word has exact readings, drop the rest.
; In:  CX = number of `readings`, of the word in small_word
; Out: CX = how many are left
; Destroys: AX, BX, DX, SI
readings_trust_accents:
        cmp     cx, 1
        je      .done
        mov     bx, [small_length]      ; look for an accent, from the end
.letter:
        dec     bx
        js      .done
        mov     al, [small_word + bx]
        call    char_fold
        cmp     al, [small_word + bx]
        je      .letter
        save    cx, di
        push    ds
        pop     es
        mov     si, readings
        mov     di, si                  ; SI = the next reading, DI = where it goes if it is kept
        mov     dx, cx                  ; DX = how many are still to come
        xor     ax, ax                  ; AX = how many are exact
.reading:
        mov     bx, si
        cmp     word [si + reading.distance], DISTANCE_EXACT
        jne     .next
        mov     cx, reading_size / 2
        rep movsw
        inc     ax
.next:  lea     si, [bx + reading_size]
        dec     dx
        jnz     .reading
        restore cx, di
        test    ax, ax
        jz      .done
        mov     cx, ax
.done:  ret

; Give a token a sense for each of `readings`.
; In:  DI = token, CX = their number, not 0
; Destroys: AX, BX, CX, DX, SI
token_add_readings:
        mov     si, readings
.reading:
        push    cx
        mov     ax, [si + reading.form]
        mov     [new_sense + sense.form], ax
        mov     ax, [si + reading.prefix]
        test    ax, ax
        jz      .prefix
        call    word_meaning            ; AX = the prefix in its usual spelling
.prefix:
        mov     [new_sense + sense.prefix], ax
        mov     ax, [si + reading.word]
        mov     [new_sense + sense.word], ax
        call    sense_classify
        call    language_rank_sense
        cmp     word [si + reading.distance], DISTANCE_ACCENTS
        jne     .add
        add     dh, RANK_INEXACT
.add:   mov     [new_sense + sense.kind], dl
        and     byte [new_sense + sense.kind], ~ALSO_MARKER & 0FFh
        mov     [new_sense + sense.rank], dh
        call    token_add_sense
        test    dl, ALSO_MARKER         ; some verb takes this particle as its prefix, which is then the likelier
        jz      .next
        mov     byte [new_sense + sense.kind], SENSE_PREFIX
        dec     byte [new_sense + sense.rank]
        call    token_add_sense
.next:  add     si, reading_size
        pop     cx
        loop    .reading
        jmp     token_drop_printed_senses

; Find new_sense's kind and rank by its word's class. A prefix becomes its usual spelling, and a particle gets its
; value for a form.
; In:  AX = its word
; Out: DL = kind, with ALSO_MARKER for some particles; DH = rank
; Destroys: AX, BX
sense_classify:
        cmp     ax, FIRST_VERB_WORD
        jb      sense_classify_noun
        cmp     ax, FIRST_PARTICLE_WORD
        jae     .particle
        cmp     ax, FIRST_PREFIX_WORD
        jae     .prefix
        mov     dl, SENSE_VERB
        mov     dh, RANK_VERB
        call    verb_is_idle
        jnc     .done
        mov     dh, RANK_IDLE_VERB
.done:  ret
.prefix:
        call    word_meaning
        mov     [new_sense + sense.word], ax
        mov     dl, SENSE_PREFIX
        mov     dh, RANK_PREFIX
        ret
.particle:
        call    word_meaning            ; AL = its kind, AH = its value
        mov     dl, al
        mov     dh, RANK_PARTICLE
        cmp     dl, SENSE_PREFIX
        jne     .value
        mov     dh, RANK_MARKER
.value: mov     al, ah
        xor     ah, ah
        mov     [new_sense + sense.form], ax
        ret

; In:  AX = a noun or an adjective
; Out: DL = kind, DH = rank
; Destroys: BX
sense_classify_noun:
        mov     dl, SENSE_NOUN
        mov     dh, RANK_AT_HAND
        cmp     word [reading_count], 1
        je      .class                  ; with no rival, its rank does not matter
        call    word_is_at_hand
        jc      .class
        mov     dh, RANK_ELSEWHERE
.class: cmp     ax, FIRST_ADJECTIVE_WORD
        jb      .done
        mov     dl, SENSE_ADJECTIVE
        inc     dh
.done:  ret

; In:  AX = a noun or an adjective
; Out: CF set if the actor can handle something that has it in its name, and BX = that
word_is_at_hand:
        save    ax, dx, si
        call    word_meaning
        mov     si, ax
        mov     dx, [doing + deed.actor]
.thing: mov     es, [meanings_segment]
        es lodsw
        mov     bx, ax
        carry_if_not_zero bx
        jnc     .done
        call    sight_can_handle
        jnc     .thing
.done:  restore ax, dx, si
        ret

; Put new_sense among a token's senses, by rank. If they are too many, the least likely is dropped.
; In:  DI = token
; Destroys: AX, BX, CX
token_add_sense:
        save    si, di
        call    token_drop_same_sense
        jc      .done
        mov     al, sense_size
        mul     byte [di + token.count]
        lea     bx, [di + token.senses]
        mov     si, bx                  ; SI = the first, BX = the free place
        add     bx, ax
        mov     al, [new_sense + sense.rank]
        cmp     byte [di + token.count], MAX_SENSES
        jb      .grow
        sub     bx, sense_size          ; it is full: take the last one's place, if that is less likely
        cmp     al, [bx + sense.rank]
        jae     .done
        jmp     .place
.grow:  inc     byte [di + token.count]
.place: cmp     bx, si                  ; move the less likely ones down, one at a time
        je      .store
        cmp     al, [bx - sense_size + sense.rank]
        jae     .store
        push    si
        lea     si, [bx - sense_size]
        call    sense_copy
        pop     si
        sub     bx, sense_size
        jmp     .place
.store: mov     si, new_sense
        call    sense_copy
.done:  restore si, di
        ret

; In:  SI = sense, BX = where to
; Destroys: CX, SI
sense_copy:
        push    di
        push    ds
        pop     es
        mov     di, bx
        mov     cx, sense_size / 2
        rep movsw
        pop     di
        ret

; If a token has a sense that means the same as new_sense, keep the likelier of the two.
; In:  DI = token
; Out: CF set if that is the one that it has; else that one is gone
; Destroys: AX, BX, CX, SI
token_drop_same_sense:
        mov     cl, [di + token.count]
        xor     ch, ch                  ; CX = how many senses there are from BX on
        lea     bx, [di + token.senses]
        jcxz    .no
.sense: call    sense_is_same
        jc      .same
        add     bx, sense_size
        loop    .sense
        jmp     .no
.same:  mov     al, [new_sense + sense.rank]
        cmp     al, [bx + sense.rank]
        jb      .drop
        ja      .keep
        call    language_merge_forms
.keep:  stc
        ret
.shift: push    cx
        lea     si, [bx + sense_size]
        call    sense_copy
        pop     cx
        add     bx, sense_size
.drop:  loop    .shift                  ; the later ones move up
        dec     byte [di + token.count]
.no:    clc
        ret

; In:  BX = sense
; Out: CF set if new_sense means the same
; Destroys: AX
sense_is_same:
        mov     ax, [new_sense + sense.word]
        cmp     ax, [bx + sense.word]
        jne     .no
        mov     ax, [new_sense + sense.prefix]
        cmp     ax, [bx + sense.prefix]
        jne     .no
        mov     al, [new_sense + sense.kind]
        cmp     al, [bx + sense.kind]
        je      language_forms_are_alike
.no:    clc
        ret

; What a word means is one number. A noun's or an adjective's is the offset, in the meanings section, of the list of
; what it can name; a verb's that of its pair table. A prefix's is its usual spelling, and a particle's its sense.
; In:  AX = word, or 0 for the usages that need no verb
; Out: AX = that number, ES = the section
word_meaning:
        push    bx
        word_index bx, ax
        mov     es, [meanings_segment]
        mov     ax, [es:bx]
        pop     bx
        ret

; Read a word of digits alone. Past 255 it counts as 255.
; In:  SI = word, CX = its length, not 0
; Out: CF set if it is one, and AX = its value
; Destroys: AX
text_number:
        save    cx, dx, si
        xor     dx, dx                  ; DX = the value so far
.digit: mov     al, 10
        mul     dl
        mov     dx, ax
        lodsb
        sub     al, FIRST_DIGIT
        cmp     al, 10
        jae     .no
        cbw
        add     dx, ax
        cmp     dx, 255
        jbe     .next
        mov     dx, 255
.next:  loop    .digit
        mov     ax, dx
        stc
        jmp     .done
.no:    clc
.done:  restore cx, dx, si
        ret
