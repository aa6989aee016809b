; Gives a token every sense that its word can have, the likeliest first. Which one holds, the sentence decides.

RANK_POSTPOSITION equ 0                 ; after a noun that could stand before one
RANK_PREFIX     equ 1
RANK_PARTICLE   equ 2
RANK_VERB       equ 3
RANK_AT_HAND    equ 4                   ; a noun that names something in reach
RANK_ELSEWHERE  equ 8
RANK_MISPLACED  equ 12                  ; a verb after an article, or after another verb
RANK_INEXACT    equ 2                   ; added where accents had to be ignored

        section .vars
new_sense:      guarded resb sense_size

        section .text

; In:  DI = token, with its word in small_word
; Destroys: AX, BX, CX, DX, SI
token_find_senses:
        mov     si, small_word
        mov     cx, [small_length]
        call    text_number
        jc      .number
        call    dictionary_lookup
        test    cx, cx
        jz      token_correct_slip
        call    readings_trust_accents
        jmp     token_add_readings
.number:
        mov     [new_sense + sense.form], ax
        mov     word [new_sense + sense.kind], SENSE_NUMBER | RANK_PARTICLE << 8
        jmp     token_add_sense

; Whoever types an accent means it: őt is never öt. If such a word has exact readings, drop the rest.
; In:  CX = number of `readings`, of the word in small_word
; Out: CX = how many are left
; Destroys: AX, BX, DX, SI
readings_trust_accents:
        cmp     cx, 1
        je      .done
        mov     bx, [small_length]
.letter:
        dec     bx
        js      .done
        mov     al, [small_word + bx]
        call    char_unaccented
        cmp     al, [small_word + bx]
        je      .letter
        save    cx, di
        push    ds
        pop     es
        mov     si, readings
        mov     di, si
        mov     dx, cx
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

; Read a word of digits alone. Past 255 it counts as 255.
; In:  SI = word, CX = its length, not 0
; Out: CF set if it is one, and AX = its value
text_number:
        save    cx, dx, si
        xor     dx, dx
.digit: lodsb
        sub     al, FIRST_DIGIT
        cmp     al, 10
        jnc     .done
        cbw
        xchg    ax, dx
        mov     ah, 10
        mul     ah
        add     dx, ax
        test    dh, dh
        jz      .next
        mov     dx, 255
.next:  loop    .digit
        mov     ax, dx
        stc
.done:  restore cx, dx, si
        ret

; In:  DI = token, CX = number of `readings`, not 0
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
        call    word_meaning
.prefix:
        mov     [new_sense + sense.prefix], ax
        mov     ax, [si + reading.word]
        mov     [new_sense + sense.word], ax
        call    sense_classify
        cmp     word [si + reading.distance], DISTANCE_ACCENTS
        jne     .add
        add     dh, RANK_INEXACT
.add:   mov     [new_sense + sense.kind], dx
        and     byte [new_sense + sense.kind], ~ALSO_MARKER & 0FFh
        call    token_add_sense
        test    dl, ALSO_MARKER
        jz      .next
        mov     dl, SENSE_PREFIX
        dec     dh
        mov     [new_sense + sense.kind], dx
        call    token_add_sense
.next:  add     si, reading_size
        pop     cx
        loop    .reading
        ret

; In:  AX = word, or 0 for the usages that need no verb
; Out: AX = its entry among the meanings, ES = their section
word_meaning:
        xchg    ax, bx
        shl     bx, 1
        mov     es, [meanings_segment]
        mov     bx, [es:bx]
        xchg    ax, bx
        ret

; Work out new_sense's kind and rank, and put its word and form as the parser wants them.
; In:  AX = its word, DI = token
; Out: DL = kind, with ALSO_MARKER; DH = rank
; Destroys: AX, BX, CX
sense_classify:
        cmp     ax, FIRST_VERB_WORD
        jb      sense_classify_noun
        mov     bx, [di - token_size + token.choice]
        cmp     byte [di + token.gap], GAP_NONE
        je      .follows
        mov     bx, no_token + token.senses
.follows:
        cmp     ax, FIRST_PREFIX_WORD
        jb      sense_classify_verb
        cmp     ax, FIRST_PARTICLE_WORD
        jae     .particle
        call    word_meaning
        mov     [new_sense + sense.word], ax
        mov     dx, SENSE_PREFIX | RANK_PREFIX << 8
        ret
.particle:
        call    word_meaning
        mov     dl, al
        mov     dh, RANK_PARTICLE
        mov     al, ah
        xor     ah, ah
        mov     [new_sense + sense.form], ax
        cmp     dl, SENSE_POSTPOSITION
        jne     .done
        cmp     byte [bx + sense.kind], SENSE_NOUN
        jne     .done
        test    byte [bx + sense.form], FORM_CASE_MASK
        jnz     .done
        mov     dh, RANK_POSTPOSITION
.done:  ret

; The infinitive and the dictionary form can carry an object over, as the definite conjugation does. The form as it
; was read stays in the high byte.
; In:  BX = the sense of the word just before, DI = token
; Out: DL = kind, DH = rank
; Destroys: AX, BX
sense_classify_verb:
        mov     al, [new_sense + sense.form]
        mov     [new_sense + sense.form + 1], al
        cmp     al, PERSON_3SG
        je      .definite
        test    al, FORM_INFINITIVE
        jz      .rank
.definite:
        or      byte [new_sense + sense.form], FORM_DEFINITE
.rank:  mov     dx, SENSE_VERB | RANK_VERB << 8
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        je      .misplaced
        mov     bx, di
.earlier:
        cmp     byte [bx + token.gap], GAP_NONE
        jne     .done
        sub     bx, token_size
        cmp     bx, no_token
        je      .done
        cmp     byte [bx + token.senses + sense.kind], SENSE_VERB
        jne     .earlier
.misplaced:
        mov     dh, RANK_MISPLACED
.done:  ret

; In:  AX = a noun or an adjective, DI = token
; Out: DL = kind, DH = rank
; Destroys: AX, BX
sense_classify_noun:
        mov     dx, SENSE_NOUN | RANK_AT_HAND << 8
        cmp     word [reading_count], 1
        je      .class
        call    word_is_at_hand
        jc      .class
        mov     dh, RANK_ELSEWHERE
.class: cmp     ax, FIRST_ADJECTIVE_WORD
        jb      .form
        mov     dl, SENSE_ADJECTIVE
        inc     dh
.form:  mov     ax, [new_sense + sense.form]
        test    ah, ah                  ; a possessed form is the less likely
        jnz     .worse
        cmp     byte [di + token.corrected], 0
        je      .done
        test    al, al                  ; and so is a slip that lost the whole ending
        jnz     .done
.worse: inc     dh
.done:  ret

; In:  AX = a noun or an adjective
; Out: CF set if the actor can handle something that has it in its name
; Destroys: BX
word_is_at_hand:
        save    ax, dx, si
        call    word_meaning
        mov     si, ax
        mov     dx, [doing + deed.actor]
.thing: mov     es, [meanings_segment]
        es lodsw
        mov     bx, ax
        test    bx, bx
        jz      .done
        call    sight_can_handle
        jnc     .thing
.done:  restore ax, dx, si
        ret

; Put new_sense among a token's senses, by rank. Forms of one verb are one sense, and so are a noun's in one case.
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
        sub     bx, sense_size
        cmp     al, [bx + sense.rank]
        jae     .done
        jmp     .place
.grow:  inc     byte [di + token.count]
.place: cmp     bx, si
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

; If a token has new_sense already, keep the likelier of the two.
; In:  DI = token
; Out: CF set if that is the one that it has; else that one is gone
; Destroys: AX, BX, CX, SI
token_drop_same_sense:
        mov     cl, [di + token.count]
        xor     ch, ch
        lea     bx, [di + token.senses]
        jcxz    .done
.sense: call    sense_is_same
        je      .same
        add     bx, sense_size
        loop    .sense
.done:  ret
.same:  mov     al, [new_sense + sense.rank]
        cmp     al, [bx + sense.rank]
        jb      .drop
        ja      .keep
        cmp     byte [bx + sense.kind], SENSE_VERB
        jne     .keep
        mov     al, [new_sense + sense.form]
        and     al, FORM_DEFINITE | FORM_IMPERATIVE
        or      [bx + sense.form], al
.keep:  stc
        ret
.shift: push    cx
        lea     si, [bx + sense_size]
        call    sense_copy
        pop     cx
        add     bx, sense_size
.drop:  loop    .shift
        dec     byte [di + token.count]
        clc
        ret

; In:  BX = sense
; Out: ZF set if new_sense means the same
; Destroys: AX
sense_is_same:
        mov     ax, [new_sense + sense.word]
        cmp     ax, [bx + sense.word]
        jne     .done
        mov     ax, [new_sense + sense.prefix]
        cmp     ax, [bx + sense.prefix]
        jne     .done
        mov     al, [new_sense + sense.kind]
        cmp     al, [bx + sense.kind]
        jne     .done
        cmp     al, SENSE_VERB
        je      .done
        mov     al, [new_sense + sense.form]
        xor     al, [bx + sense.form]
        test    al, FORM_CASE_MASK
.done:  ret
