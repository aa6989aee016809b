; What is said beside a command: why or until when („hogy lássak”, „mert éhes vagyok”, „amíg…”), a wish that leads up to
; it („szeretném, ha…”), and what it is not to be done with („de a követ ne”).

        section .text

; In:  SI = segment, DI = past it, CL = its HAS_…, CH = its SETTLE_…
; Out: CF set if tokens have changed, so that it must be read again
; Destroys: AX, BX, DI if so
segment_settle:
        save    cx, dx
        test    ch, SETTLE_REMARK
        jz      .van
        test    byte [clause_has], HAS_HEAD
        jz      .van
        mov     cl, GAP_THEN            ; „maradj itt, mindjárt jövök”
        call    tail_pass_over
        jmp     .done
.van:   test    ch, SETTLE_VAN
        jz      .tail
        cmp     byte [si + token.senses + sense.form], FILLER_WHAT
        je      .tail
        call    bidding_settle
        jc      .done
.tail:  test    ch, SETTLE_TAIL
        jz      .courtesy
        call    tail_settle
        jc      .done
.courtesy:
        test    ch, SETTLE_COURTESY
        jz      .frame
        call    courtesy_settle
        jc      .done
.frame: test    ch, SETTLE_INFINITIVE
        jz      .negation
        push    cx
        call    frame_settle
        pop     cx
        jc      .done
.negation:
        test    ch, SETTLE_NEGATION
        jz      .done
        call    exception_settle
.done:  restore cx, dx
        ret

; A „majd” or a „de” ends no command that has not begun, and none of which only a remark or an exception follows.
; In:  DI = the token after it
; Out: CF set if the command goes on there
; Destroys: AX, BX, CX, DX, SI
then_is_idle:
        test    byte [clause_has], HAS_HEAD | HAS_AGAIN
        jnz     .begun
        cmp     word [clause_cases], (1 << CASE_NOM) + 1        ; it has at most names
        ret
.begun: cmp     word [doing + deed.commander], 0
        jne     .read
        cmp     byte [di + token.senses + sense.kind], SENSE_VERB
        je      .done
.read:  mov     si, di
        call    segment_read
        test    ch, SETTLE_TAIL | SETTLE_REMARK
        jnz     .yes
        test    cl, cl
        jz      .yes
        call    segment_is_object
        jc      .back
        test    ch, SETTLE_NEGATION
        jz      .back
        call    exception_settle
        jmp     .back
.yes:   stc
.back:  mov     di, si
.done:  ret

; In:  CL = the HAS_… of the segment after a „majd”
; Out: CF set if it has only the object that the verb before it waits for: „vedd fel majd a lámpát”
; Destroys: BX
segment_is_object:
        test    cl, HAS_HEAD
        jnz     .done
        test    byte [clause_has], HAS_NOUN
        jnz     .done
        mov     bx, [clause_first_verb]
        test    bx, bx
        jz      .done
        test    byte [bx + token.senses + sense.form + 1], FORM_DEFINITE        ; as it was typed
        jz      .done
        stc
.done:  ret

; The first verb of „menj, és nyisd ki” or „figyelj, vedd fel” only opens the sentence.
; In:  SI = the segment that starts another command, CL = its HAS_…; the command so far has only a verb
; Out: CF set if that is such a one, and has been passed over
; Destroys: AX, BX
opening_settle:
        test    cl, HAS_VERB
        jz      .done
        mov     bx, [clause_first_verb]
        carry_if_zero word [bx + token.senses + sense.prefix]
        jnc     .done
        mov     ax, [bx + token.senses + sense.word]
        mov     bx, opening_verbs
        call    word_is_among
        jc      lead_up_pass_over
.done:  ret

; After a verb with no noun, „ami az asztalon van” is everything there.
; In:  SI = a segment that opens with a conjunction, DI = past it
; Out: CF set if it is such a one, and now says so
; Destroys: AX, BX
relative_take_as_everything:
        cmp     byte [si + token.senses + sense.form], FILLER_WHAT
        jne     .no
        test    byte [clause_has], HAS_NOUN
        jnz     .no
        cmp     word [clause_first_verb], 0
        je      .no
        call    bidding_settle
        jc      .question
        mov     byte [si + token.senses + sense.kind], SENSE_EVERYTHING
        mov     word [si + token.senses + sense.form], CASE_ACC
        jmp     segment_pass_over_verbs
.question:                              ; „olvasd el, ami a táblán van” is „mi van a táblán”
        mov     byte [si + token.senses + sense.kind], SENSE_PREFIX
        mov     word [si + token.senses + sense.word], WORD_MI
        ret
.no:    clc
        ret

; Pass over a segment that opens with a conjunction, or the wish before it.
; In:  SI = the segment, whose first word is such a filler, DI = past it
; Out: CF set if tokens have been passed over
; Destroys: AX, BX; if so, CX, DX and DI too
tail_settle:
        call    clause_only_leads_up
        jc      lead_up_pass_over
        call    relative_take_as_everything
        jc      .done
        cmp     byte [si + token.senses + sense.form], FILLER_THAT
        jne     .tail
        mov     bx, [clause_first_verb]
        test    bx, bx
        jz      .done
        mov     ax, [bx + token.senses + sense.word]
        mov     bx, saying_verbs
        call    word_is_among
        cmc
        jnc     .done                   ; it is what is said
.tail:  mov     cl, GAP_AND             ; „mert fázom és éhes vagyok”
        jmp     tail_pass_over
.done:  ret

; Pass over a segment, and those after it that give no order.
; In:  SI = the segment, DI = past it, CL = the widest gap that the tail goes on through
; Out: CF set
; Destroys: AX, DX, DI
tail_pass_over:
        call    tokens_pass_over
        cmp     [di + token.gap], cl
        ja      .passed
        call    segment_gives_order
        jnc     tail_pass_over
.passed:
        stc
        ret

; In:  DI = a segment's first token
; Out: CF set if it has a direction, or an imperative that is not for "me" or "him"; DI = past it
; Destroys: AX
segment_gives_order:
        push    cx
        xor     cx, cx
.token: mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_DIRECTION
        je      .order
        cmp     al, SENSE_VERB
        jne     .next
        mov     al, [di + token.senses + sense.form]
        and     al, FORM_IMPERATIVE | FORM_PERSON_MASK
        cmp     al, FORM_IMPERATIVE | PERSON_2SG
        je      .order
        cmp     al, FORM_IMPERATIVE | PERSON_2PL
        jne     .next
.order: inc     cx
.next:  call    token_next
        cmp     al, GAP_NONE
        je      .token
        carry_if_not_zero cx
        pop     cx
        ret

; „Szeretném, ha”, „megtennéd, hogy”, „azt akarom, hogy”: a wish with no noun of its own.
; In:  SI = the segment after the command so far, which opens with a conjunction
; Out: CF set if the command so far is such a one
; Destroys: AX, BX
clause_only_leads_up:
        cmp     byte [si + token.senses + sense.form], FILLER_IF
        jb      .no
        call    clause_is_bare_verb
        jnc     .done
        mov     ax, [bx + token.senses + sense.word]
        test    word [bx + token.senses + sense.form], FORM_CONDITIONAL
        mov     bx, wishing_verbs
        jnz     word_is_among
        mov     bx, wanting_verbs
        jmp     word_is_among
.no:    clc
.done:  ret

; Out: CF set if the command so far has a verb, and no negation or noun in its segment or after; BX = the verb's token
; Destroys: AX
clause_is_bare_verb:
        mov     bx, [clause_first_verb]
        carry_if_not_zero bx
        jnc     .done
        carry_if_zero byte [clause_verb_has]
.done:  ret

; „Nézd meg, mi van a zsákban” asks only the question.
; In:  SI = a segment that has a form of van, DI = past it
; Out: CF set if the command so far is such a bidding to look, and has been passed over
; Destroys: AX, BX
bidding_settle:
        call    clause_is_bare_verb
        jnc     .done
        mov     ax, [bx + token.senses + sense.word]
        mov     bx, looking_verbs
        call    word_is_among
        jc      lead_up_pass_over
.done:  ret

; Pass over the command so far, from its verb's segment on, and the conjunction after it.
; In:  SI = the next segment
; Out: CF set
lead_up_pass_over:
        save    si, di
        mov     di, si
        cmp     byte [di + token.senses + sense.kind], SENSE_FILLER
        jne     .pass
        add     di, token_size
.pass:  mov     si, [clause_verb_segment]
        call    tokens_pass_over
        restore si, di
        and     byte [clause_has], ~HAS_HEAD
        mov     word [clause_first_verb], 0
        stc
        ret

; A negated segment with nouns names exceptions if it has no verb, or if the command is about everything.
; In:  SI = a negated segment, DI = past it, CL = its HAS_…
; Out: CF set if it does, and then it has no words left but its nouns
; Destroys: AX
exception_settle:
        test    cl, HAS_NOUN
        jz      .done
        test    byte [clause_has], HAS_NOUN
        jz      .done
        test    cl, HAS_VERB
        jz      .except
        test    byte [clause_has], HAS_ALL
        jz      .done
.except:
        mov     [exceptions_token], si
        jmp     segment_pass_over_verbs
.done:  ret

; In:  SI = a segment, DI = past it
; Out: CF set
; Destroys: AX
segment_pass_over_verbs:
        push    di
.token: sub     di, token_size
        mov     al, [di + token.senses + sense.kind]
        cmp     al, SENSE_VERB
        je      .pass
        cmp     al, SENSE_PREFIX
        jne     .next
.pass:  call    token_pass_over
.next:  cmp     di, si
        ja      .token
        pop     di
        stc
        ret
