; Reads one segment of a sentence, from gap to gap, and notes what it has. clauses.asm names the flags.

        section .text

; A conjunction such as mert starts a segment, whether or not a comma stands before it.
; In:  DI = the segment's first token
; Out: DI = the first past it, CL = HAS_… flags, CH = SETTLE_… flags, DX = a bit for each case, segment_opening,
;      segment_verb
; Destroys: AX, BX
segment_read:
        xor     cx, cx
        xor     dx, dx
        mov     [segment_opening], dx
        mov     [segment_verb], dx
        cmp     [di + token.count], cl
        jne     .token
        mov     cl, HAS_UNKNOWN_START
.token: lea     bx, [di + token.senses]
        call    segment_note_sense
        call    token_next
        cmp     al, GAP_NONE
        jne     .gap
        cmp     byte [di + token.senses + sense.kind], SENSE_FILLER
        jne     .question
        call    filler_opens_clause
        jnc     .token
        jmp     .comma
.question:
        cmp     word [di + token.senses + sense.word], WORD_HOL
        je      .asks
        cmp     word [di + token.senses + sense.word], WORD_MI
        jne     .token
.asks:
        test    cl, HAS_VERB            ; „nézd meg mi van benne”
        jz      .token
.comma: mov     byte [di + token.gap], GAP_COMMA
        ret
.gap:   cmp     al, GAP_STOP
        jne     .done
        call    number_take_as_ordinal
        jc      .token
.done:  ret

; In:  DI = the token of a filler or of an unknown word
; Out: CF set if it is a conjunction that opens a clause
; Destroys: AX
filler_opens_clause:
        carry_if_not_zero byte [di + token.count]
        jnc     .done
        mov     al, [di + token.senses + sense.form]
        dec     al
        cmp     al, FILLER_THAT
.done:  ret

; In:  DI = token, BX = its likeliest sense, CL = HAS_… flags, CH = SETTLE_… flags, DX = cases
; Out: CX, DX with it
; Destroys: AX
segment_note_sense:
        mov     al, [bx + sense.kind]
        cmp     al, SENSE_NOUN
        je      .name
        cmp     al, SENSE_VERB
        je      segment_note_verb_sense
        cmp     al, SENSE_PREFIX
        je      .prefix
        cmp     al, SENSE_ARTICLE
        je      .done
        cmp     al, SENSE_ORDINAL
        jae     .pronoun
        cmp     al, SENSE_FILLER
        je      .filler
        mov     ah, HAS_NOUN | HAS_NAME
        cmp     al, SENSE_ADJECTIVE
        je      .note
        mov     ah, HAS_WAY
        cmp     al, SENSE_DIRECTION
        je      .note
        mov     ah, HAS_ALL
        cmp     al, SENSE_EVERY
        je      .note
        mov     ah, HAS_AGAIN
        cmp     al, SENSE_AGAIN
        jne     .done
        cmp     byte [bx + sense.form], 0       ; „háromszor” is part of its command
        jne     .done
.note:  or      cl, ah
.done:  ret
.prefix:
        cmp     word [bx + sense.word], WORD_MI     ; „megnézem, mi csöpög”
        jne     .way
        or      ch, SETTLE_VAN
.way:
        cmp     word [bx + sense.word], WORD_MEG    ; it is a conjunction too
        je      .done
        or      cl, HAS_WAY
        cmp     byte [bx + sense.form], PREFIX_NEGATES
        jne     .done
        or      cx, SETTLE_NEGATION << 8 | HAS_NEGATION
        ret
.filler:
        call    filler_opens_clause
        jnc     .courtesy
        or      ch, SETTLE_TAIL
.courtesy:
        cmp     byte [bx + sense.form], FILLER_COURTESY
        jne     .done
        or      ch, SETTLE_COURTESY
        ret
.pronoun:
        cmp     al, SENSE_EVERYTHING
        jb      .noun
        or      cl, HAS_ALL
        jmp     .noun
.name:  or      cl, HAS_NAME
        test    byte [bx + sense.form], FORM_PLURAL
        jz      .noun
        or      cl, HAS_ALL
.noun:  push    cx
        mov     cl, [bx + sense.form]
        and     cl, 0Fh                 ; a word has bits for sixteen; the rarer relations share them
        mov     ax, 1
        shl     ax, cl                  ; AX = its case's bit
        pop     cx
        test    cl, HAS_VERB
        jnz     .case
        test    dx, dx
        jnz     .case
        mov     [segment_opening], ax
.case:  or      dx, ax
        or      cl, HAS_NOUN
        ret

; In:  DI = token, BX = its sense as a verb, CL = HAS_… flags, CH = SETTLE_… flags
; Out: CX with it
; Destroys: AX
segment_note_verb_sense:
        test    word [bx + sense.form], FORM_PARTICIPLE
        jz      .verb
        test    byte [bx + sense.form], FORM_GERUND & 0FFh
        jz      .done
.verb:  or      cl, HAS_VERB
        mov     [segment_verb], di
        test    byte [bx + sense.form], FORM_INFINITIVE
        jz      .person
        or      ch, SETTLE_INFINITIVE
        ret
.person:
        test    word [bx + sense.form], FORM_POTENTIAL
        jz      .order
        mov     al, [bx + sense.form]
        and     al, FORM_PERSON_MASK
        cmp     al, PERSON_3SG
        je      .remark                 ; „tedd el, jól jöhet”
.order:
        cmp     word [doing + deed.commander], 0
        je      .van
        mov     al, [bx + sense.form]
        and     al, FORM_IMPERATIVE | FORM_PERSON_MASK
        jz      .remark
        cmp     al, PERSON_1PL
        jne     .van
.remark:
        or      ch, SETTLE_REMARK
.van:   cmp     word [bx + sense.word], WORD_VAN
        jne     .done
        or      ch, SETTLE_VAN
.done:  ret
