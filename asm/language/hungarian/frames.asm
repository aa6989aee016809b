; A verb round an infinitive: „ki tudod nyitni?”, „próbáld meg felvenni”, „menj aludni”, „kérj enni”. The infinitive is the
; command, so the other verb's token is passed over.

        section .vars
frame_token:    resw 1
infinitive_token: resw 1

        section .text

; In:  SI = the first token of a segment that has an infinitive, DI = past its last
; Out: CF set if a token has changed
; Destroys: AX, BX, CX, DX
frame_settle:
        call    frame_find_verbs
        jnc     .done
        push    di
        mov     di, [frame_token]
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        pop     di
        mov     dx, [bx + sense.form]   ; DX = the frame's form, AX = its verb
        mov     ax, [bx + sense.word]
        test    dx, NO_COMMAND_BITS
        jnz     .done
        cmp     ax, WORD_HELP
        jne     .modal
        call    helping_settle
        jc      .done
.modal: mov     bx, modal_verbs
        call    word_is_among
        jc      .drop
        mov     bx, going_verbs
        call    word_is_among
        jnc     infinitive_take_as_object
        call    going_is_own_command
        jc      frame_split
.drop:  call    frame_drop
        stc
.done:  ret

; In:  SI = a segment's first token, DI = past its last
; Out: CF set if it has two verbs, and infinitive_token = the last infinitive, frame_token = another verb
; Destroys: AX, BX
frame_find_verbs:
        push    di
        mov     word [frame_token], 0
        mov     word [infinitive_token], 0
.token: sub     di, token_size
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        jnc     .next
        test    word [bx + sense.form], FORM_PARTICIPLE
        jnz     .next
        cmp     word [infinitive_token], 0
        jne     .frame
        test    byte [bx + sense.form], FORM_INFINITIVE
        jz      .frame
        mov     [infinitive_token], di
        jmp     .next
.frame: cmp     byte [di + token.senses + sense.kind], SENSE_VERB
        je      .found
        mov     ax, [bx + sense.word]   ; a word that is rather something else counts only as an auxiliary: fog, mer
        mov     bx, modal_verbs
        call    word_is_among
        jnc     .next
        cmp     byte [di - token_size + token.senses + sense.kind], SENSE_ARTICLE
        je      .next
.found: mov     [frame_token], di
.next:  cmp     di, si
        ja      .token
        pop     di
        carry_if_not_zero word [frame_token]
        jnc     .done
        carry_if_not_zero word [infinitive_token]
.done:  ret

; „Segíts kimászni Panninak” is to help her, not to climb.
; In:  SI = the segment's first token, DI = past its last
; Out: CF set if a noun says who is helped and none is an object; the infinitive is then passed over
; Destroys: BX, CX
helping_settle:
        save    ax, di
        xor     cx, cx                  ; CX = how many are helped
.token: sub     di, token_size
        cmp     byte [di + token.senses + sense.kind], SENSE_NOUN
        jne     .next
        mov     al, [di + token.senses + sense.form]
        and     al, FORM_CASE_MASK
        cmp     al, CASE_ACC
        je      .done
        cmp     al, CASE_DAT
        jne     .next
        inc     cx
.next:  cmp     di, si
        ja      .token
        carry_if_not_zero cx
        jnc     .done
        mov     di, [infinitive_token]
        call    token_pass_over
        stc
.done:  restore ax, di
        ret

; Pass over the frame, and the prefix of „próbáld meg” or „menj el”; that of „fel tudod venni” is the infinitive's.
; In:  SI = the segment's first token, DI = past its last, DX = the frame's form
; Destroys: AX, BX
frame_drop:
        push    di
        mov     bx, [infinitive_token]
        test    dl, FORM_DEFINITE
        jnz     .frame
        and     byte [bx + token.senses + sense.form], ~FORM_DEFINITE   ; „fel tudsz emelni?”
.frame: mov     di, [frame_token]
        call    token_pass_over
        mov     byte [di + token.senses + sense.kind], SENSE_AUXILIARY
        mov     [di + token.senses + sense.form], dx
        add     di, token_size
        cmp     byte [di + token.senses + sense.kind], SENSE_PREFIX
        jne     .done
        cmp     word [bx + token.senses + sense.prefix], 0
        jne     .prefix
        test    dl, FORM_IMPERATIVE
        jz      .done
        mov     ax, [di + token.senses + sense.word]
        mov     bx, frame_prefixes
        call    word_is_among
        jnc     .done
.prefix:
        call    token_pass_over
.done:  pop     di
        ret

; Going is a command of its own if it says where to before the infinitive and its object: „menj a kamrába pipát keresni”.
; Out: CF set if it does, and BX = the first token past that
; Destroys: AX, CX
going_is_own_command:
        xor     cx, cx                  ; CX = past the last word that says where
        mov     bx, [frame_token]
.token: add     bx, token_size
        cmp     bx, [infinitive_token]
        jae     .end
        mov     al, [bx + token.senses + sense.kind]
        cmp     al, SENSE_DIRECTION
        je      .where
        cmp     al, SENSE_POSTPOSITION
        je      .where
        cmp     al, SENSE_PREFIX
        je      .prefix
        cmp     al, SENSE_NOUN
        jne     .token
        mov     al, [bx + token.senses + sense.form]
        and     al, FORM_CASE_MASK
        cmp     al, CASE_ILL
        je      .where
        cmp     al, CASE_SUB
        je      .where
        cmp     al, CASE_ALL
        je      .where
        cmp     al, CASE_ACC
        jne     .token
        jmp     .end
.prefix:
        mov     ax, [bx + token.senses + sense.word]
        push    bx
        mov     bx, frame_prefixes
        call    word_is_among
        pop     bx
        jc      .token
.where: lea     cx, [bx + token_size]
        jmp     .token
.end:   mov     bx, cx
        carry_if_not_zero cx
        ret

; In:  BX = the token at which a second command starts
; Out: CF set
frame_split:
        mov     byte [bx + token.gap], GAP_THEN
        stc
        ret

; After any other verb, „enni” and „inni” are something to eat and to drink.
; Out: CF set if the infinitive is one of them
; Destroys: AX, BX
infinitive_take_as_object:
        mov     bx, [infinitive_token]
        mov     ax, FOOD_FLAG << 8 | CASE_ACC
        cmp     word [bx + token.senses + sense.word], WORD_ESZIK
        je      .object
        mov     ah, DRINK_FLAG
        cmp     word [bx + token.senses + sense.word], WORD_ISZIK
        je      .object
        clc
        ret
.object:
        xchg    bx, di
        call    token_pass_over
        xchg    bx, di
        mov     byte [bx + token.senses + sense.kind], SENSE_SOMETHING
        mov     [bx + token.senses + sense.form], ax
        stc
        ret

; The verb of „légy szíves” and „lennél olyan kedves” is no command.
; In:  SI = the first token of a segment that has such a word, DI = past its last
; Out: CF set if a token has changed
; Destroys: AX, BX
courtesy_settle:
        save    cx, di
        xor     cx, cx                  ; CX = how many have changed
.token: sub     di, token_size
        mov     al, SENSE_VERB
        call    token_sense_of_kind
        jnc     .next
        cmp     word [bx + sense.word], WORD_VAN
        je      .be
        cmp     word [bx + sense.word], WORD_LESZ
        jne     .next
.be:    test    word [bx + sense.form], FORM_IMPERATIVE | FORM_CONDITIONAL
        jz      .next
        call    token_pass_over
        inc     cx
.next:  cmp     di, si
        ja      .token
        carry_if_not_zero cx
        restore cx, di
        ret
