; Reads a run of tokens, each in the sense chosen for it, as a verb, a prefix, a direction and noun phrases.

MAX_PHRASES     equ 28
MAX_ADJECTIVES  equ 3

PHRASE_PLURAL   equ 1
PHRASE_EXCEPTED equ 2
PHRASE_OWN      equ 4                   ; lámpádat
PHRASE_SHARING  equ 8                   ; adjectives that wait for a later phrase's noun
PHRASE_JOINED   equ 16                  ; a comma or és stands before it
PHRASE_ABSENT   equ 32                  ; a member of a list that names nothing here

NO_PART         equ 0FFh

struc phrase
.first:         resw 1                  ; tokens: its first, its head and its last
.head:          resw 1
.last:          resw 1
.noun:          resw 1                  ; 0 for an adjective alone or a pronoun
.adjectives:    resw MAX_ADJECTIVES
.owner:         resw 1                  ; the noun in „az őr kardját”
.pronoun:       resb 1                  ; its SENSE_…, or 0
.relation:      resb 1
.flags:         resb 1
.count:         resb 1                  ; „két almát”; 0 if no number was given
.part:          resb 1                  ; PART_…, once a usage is chosen
endstruc

        section .vars
phrases:        guarded resb (MAX_PHRASES + 1) * phrase_size
phrases_end:    resw 1                  ; also the phrase being put together
verb_token:     resw 1
prefix_token:   resw 1
direction_token: resw 1
verb_word:      resw 1
verb_form:      resw 1
prefix_word:    resw 1
typed_direction: resb 1
excepting:      resb 1                  ; PHRASE_EXCEPTED after kivéve
phrase_state_end:

        section .text

; In the order of SENSE_…, up to the pronouns. Each gets DI = token, BX = its sense and SI = the open phrase, sets CF
; if the word has no place, gives SI = the phrase open now and DI = the last token that it took, and may destroy AX,
; BX, CX and DX.
sense_routines:
        dw      take_noun, take_adjective, take_verb, take_prefix, take_direction, take_nothing, take_nothing
        dw      take_auxiliary, take_nothing, take_nothing, take_nothing, take_postposition, take_number, take_every
        dw      take_except_after, take_except_before, take_pronoun

; In:  DI = the first token, BP = past the last
; Out: CF set if a word has no place, and DI = its token
; Destroys: AX, BX, CX, DX, SI, DI
phrases_read:
        push    di
        mov     di, verb_token
        mov     cx, phrase_state_end - verb_token
        call    bytes_clear
        pop     di
        mov     si, phrases
        call    phrase_open
.token: cmp     byte [di + token.gap], GAP_NONE
        je      .sense
        call    phrase_end_adjectives
        jc      .done
        or      byte [si + phrase.flags], PHRASE_JOINED
.sense: mov     bx, [di + token.choice]
        mov     al, [bx + sense.kind]
        cmp     al, SENSE_LIVING
        jbe     .routine
        mov     al, SENSE_LIVING
.routine:
        cbw
        xchg    ax, bx
        shl     bx, 1
        mov     cx, [cs:sense_routines + bx]
        mov     bx, ax
        call    cx
        jc      .done
        add     di, token_size
        cmp     di, bp
        jb      .token
        sub     di, token_size
        jmp     phrase_end_adjectives
.done:  ret

; In:  SI = the place for a new phrase
; Destroys: AX, CX
phrase_open:
        mov     [phrases_end], si
        push    di
        mov     di, si
        mov     cx, phrase_size
        call    bytes_clear
        pop     di
        ret

; Count a token into the open phrase, as its head so far.
; In:  SI = phrase, DI = token
phrase_extend:
        cmp     word [si + phrase.first], 0
        jne     .head
        mov     [si + phrase.first], di
.head:  mov     [si + phrase.head], di
        mov     [si + phrase.last], di
        ret

; Finish the open phrase with a case, and open the next.
; In:  SI = phrase, AX = its head's form
; Out: SI = the next, CF set if there are too many
; Destroys: AX, CX
phrase_close:
        test    al, FORM_PLURAL
        jz      .possessor
        or      byte [si + phrase.flags], PHRASE_PLURAL
.possessor:
        dec     ah
        cmp     ah, PERSON_2SG
        ja      .case
        or      byte [si + phrase.flags], PHRASE_OWN
.case:  and     al, FORM_CASE_MASK
        jmp     phrase_close_as

; The same with any relation.
; In:  SI = phrase, AL = relation
; Out: SI = the next, CF set if there are too many
; Destroys: AX, CX
phrase_close_as:
        mov     [si + phrase.relation], al
        mov     al, [excepting]
        or      [si + phrase.flags], al
        cmp     si, phrases + MAX_PHRASES * phrase_size
        cmc
        jc      .done
        add     si, phrase_size
        call    phrase_open
        clc
.done:  ret

; Adjectives that no noun has followed are a phrase, which a later noun may complete: „a zöld és a kék kendőt”.
; In:  SI = the open phrase
; Out: SI, CF as from phrase_close
; Destroys: AX, CX
phrase_end_adjectives:
        cmp     word [si + phrase.adjectives], 0
        jne     .adjectives
        test    byte [si + phrase.flags], PHRASE_PLURAL
        jz      .done
        mov     byte [si + phrase.pronoun], SENSE_EVERYTHING    ; minden, alone
.adjectives:
        or      byte [si + phrase.flags], PHRASE_SHARING
        mov     al, CASE_NOM
        jmp     phrase_close_as
.done:  ret

; End the open phrase, and lend its noun and case to adjectives that were waiting for one.
; A sense routine: see sense_routines.
take_noun:
        call    phrase_extend
        mov     ax, [bx + sense.word]
        mov     [si + phrase.noun], ax
        mov     dx, [bx + sense.form]
        call    phrase_take_owner
        mov     cl, dl
        and     cl, FORM_CASE_MASK
        mov     bx, si
.share: sub     bx, phrase_size
        cmp     bx, phrases
        jb      .close
        test    byte [bx + phrase.flags], PHRASE_SHARING
        jz      .close
        xor     byte [bx + phrase.flags], PHRASE_SHARING
        mov     [bx + phrase.noun], ax
        mov     [bx + phrase.relation], cl
        jmp     .share
.close: mov     ax, dx
        jmp     phrase_close

; A nominative noun right before a possessed one is its owner, not a phrase of its own.
; In:  SI = the open phrase, DX = its noun's form
; Out: SI = where it is now
; Destroys: BX, CX
phrase_take_owner:
        cmp     dh, PERSON_3SG + 1
        jne     .done
        cmp     si, phrases
        je      .done
        test    byte [si + phrase.flags], PHRASE_JOINED
        jnz     .done
        lea     bx, [si - phrase_size]
        cmp     byte [bx + phrase.relation], CASE_NOM
        jne     .done
        mov     cx, [bx + phrase.last]
        add     cx, token_size
        cmp     cx, [si + phrase.first]
        jne     .done
        push    word [bx + phrase.noun]
        pop     word [si + phrase.owner]
        push    word [bx + phrase.first]
        pop     word [si + phrase.first]
        mov     cl, [bx + phrase.flags]
        and     cl, PHRASE_JOINED
        or      [si + phrase.flags], cl
        push    di
        push    ds
        pop     es
        mov     di, bx
        mov     cx, phrase_size
        rep movsb
        pop     di
        mov     si, bx
.done:  ret

; Add to the open phrase. An inflected adjective ends it: „a zöldet”. A sense routine: see sense_routines.
take_adjective:
        call    phrase_extend
        mov     ax, [bx + sense.word]
%assign place 0
%rep MAX_ADJECTIVES
        xchg    ax, [si + phrase.adjectives + place]
%assign place place + 2
%endrep
        neg     ax                      ; one has fallen off the end
        jc      .done
        or      ax, [bx + sense.form]
        jnz     phrase_close
.done:  ret

; A pronoun is a phrase by itself, but the azt of „mondd azt, hogy…” only points ahead.
; A sense routine: see sense_routines.
take_pronoun:
        cmp     word [di + token_size + token.senses + sense.word], WORD_HOGY
        jne     .pronoun
        cmp     byte [bx + sense.kind], SENSE_GENERAL
        jne     .pronoun
        cmp     byte [di + token_size + token.count], 0
        jne     take_nothing
.pronoun:
        call    phrase_end_adjectives
        jc      .done
        call    phrase_extend
        mov     al, [bx + sense.kind]
        mov     [si + phrase.pronoun], al
        mov     al, [bx + sense.form]
        jmp     phrase_close_as
.done:  ret

; Give the open phrase its count; 0 has no place. A sense routine: see sense_routines.
take_number:
        call    phrase_extend
        mov     al, [bx + sense.form]
        mov     [si + phrase.count], al
        cmp     al, 1                   ; CF set for 0
        ret

; Make the open phrase plural: „minden almát”. A sense routine: see sense_routines.
take_every:
        call    phrase_extend
        or      byte [si + phrase.flags], PHRASE_PLURAL
        ret

; Note the verb and any prefix written onto it; a second of either has no place. A sense routine: see sense_routines.
take_verb:
        cmp     word [verb_token], 1
        cmc
        jc      .done
        mov     [verb_token], di
        mov     ax, [bx + sense.word]
        mov     [verb_word], ax
        mov     ax, [bx + sense.form]
        mov     [verb_form], ax
        mov     ax, [bx + sense.prefix]
        test    ax, ax
        jnz     prefix_note
.done:  ret

; Note a prefix that stands alone; a second has no place. A sense routine: see sense_routines.
take_prefix:
        mov     [prefix_token], di
        mov     ax, [bx + sense.word]
        jmp     prefix_note

; In:  AX = prefix
; Out: CF set if the command has one already
; Destroys: AX
prefix_note:
        xchg    ax, [prefix_word]
        neg     ax                      ; CF set unless it was 0
        ret

; Note the direction; a second has no place. A sense routine: see sense_routines.
take_direction:
        mov     [direction_token], di
        mov     al, [bx + sense.form]
        xchg    al, [typed_direction]
        neg     al                      ; CF set unless it was 0
        ret

; The meg of „próbáld meg” is no part of the verb that follows.
; A sense routine: see sense_routines.
take_auxiliary:
        lea     bx, [di + token_size]
        cmp     bx, bp
        jae     take_nothing
        mov     bx, [bx + token.choice]
        cmp     word [bx + sense.word], WORD_MEG
        jne     take_nothing
        add     di, token_size
        jmp     take_nothing

; Pass over a word. A sense routine: see sense_routines.
; Out: CF clear, and nothing destroyed, so other routines end here too
take_nothing:
        clc
        ret

; Mark the phrases that follow as exceptions: „kivéve a kulcsot”. A sense routine: see sense_routines.
take_except_before:
        mov     byte [excepting], PHRASE_EXCEPTED
        clc
        ret

; Give the phrases before it their relation: „az asztal alá”. A sense routine: see sense_routines.
take_postposition:
        mov     ax, [direction_token]
        add     ax, token_size
        cmp     ax, di
        je      take_nothing            ; „észak felé”
        mov     dl, CASE_NOM
        mov     dh, [bx + sense.form]
        xor     bx, bx
        jmp     phrases_govern

; Mark the phrases before it as exceptions: „a kulcs kivételével”. A sense routine: see sense_routines.
take_except_after:
        mov     dl, [bx + sense.form]
        mov     dh, dl
        mov     bl, PHRASE_EXCEPTED
        jmp     phrases_govern

; Let a word govern the phrase just before it, and the members of a list that ends in that phrase.
; In:  SI = the open phrase, DI = the word's token, DL = the relation that they must have, DH = the one that they
;      get, BL = flags that they get
; Out: SI, CF set if there is no such phrase
; Destroys: AX, BX, CX
phrases_govern:
        call    phrase_end_adjectives
        jc      .done
        mov     al, bl
        lea     bx, [si - phrase_size]
        cmp     bx, phrases
        jb      .done
        cmp     [bx + phrase.relation], dl
        stc
        jne     .done
        mov     [bx + phrase.last], di
.member:
        mov     [bx + phrase.relation], dh
        or      [bx + phrase.flags], al
        test    byte [bx + phrase.flags], PHRASE_JOINED
        jz      .done
        sub     bx, phrase_size
        cmp     bx, phrases
        jb      take_nothing
        cmp     [bx + phrase.relation], dl
        je      .member
        clc
.done:  ret
