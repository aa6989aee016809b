; Finds where the sentence's first command ends. The sentence is read in segments, from gap to gap: one with a verb
; starts a command, and one without belongs to the command beside it, as a member of a list does.

HAS_VERB        equ 1
HAS_WAY         equ 2                   ; a direction or a prefix
HAS_NOUN        equ 4
HAS_AGAIN       equ 8
HAS_UNKNOWN_START equ 16                ; likely a verb that is not known
HAS_NEGATION    equ 32
HAS_ALL         equ 64                  ; „mindent”, or a plural
HAS_NAME        equ 128                 ; a noun that is no pronoun
HAS_HEAD        equ HAS_VERB | HAS_WAY | HAS_UNKNOWN_START ; something that can be a command by itself

; What a segment has that frames.asm or tails.asm must settle before it can be judged
SETTLE_INFINITIVE equ 1
SETTLE_COURTESY equ 2
SETTLE_VAN      equ 4
SETTLE_TAIL     equ 8
SETTLE_NEGATION equ 16
SETTLE_REMARK   equ 32                  ; in an order, a verb of what "I" or "we" do

        section .vars
clause_first_verb:    resw 1                  ; the token of its first verb, or 0
clause_verb_segment: resw 1
clause_verb_has: resb 1                 ; HAS_NAME and HAS_NEGATION, from that segment on
segment_verb:   resw 1
exceptions_token: resw 1                ; where „de a követ ne” starts, or 0
clause_has:     resb 1                  ; HAS_… of its segments so far
clause_cases:   resw 1                  ; a bit for each case that its nouns have
list_start:     resw 1                  ; a verbless segment after a comma, which may open the next command's list
list_cases:     resw 1
segment_opening: resw 1                 ; the case of the segment's first noun, if that comes before any verb

        section .text

; See language/interface.inc.
language_find_clause:
        xor     ax, ax
        mov     [clause_has], al
        mov     [clause_cases], ax
        mov     [list_start], ax
        mov     [list_cases], ax
        mov     [clause_first_verb], ax
        mov     [exceptions_token], ax
.segment:
        mov     si, di                  ; SI = the segment, DI = past it, CL = HAS_…, DX = its cases
        call    segment_read
        test    ch, ch
        jz      .judge
        call    segment_settle
        jnc     .judge
        mov     di, si
        jmp     .segment
.judge: test    byte [clause_has], HAS_HEAD
        jz      .take
        call    segment_starts_command
        jc      .split
        call    segment_note_list
        call    segment_calls
        jc      .call
.take:  or      [clause_has], cl
        or      [clause_cases], dx
        cmp     byte [di + token.gap], GAP_THEN
        ja      .found
        call    segment_note_verb
        cmp     byte [di + token.gap], GAP_THEN
        jb      .segment
        call    then_is_idle
        jnc     .found
        mov     byte [di + token.gap], GAP_COMMA
        jmp     .segment
.call:  mov     di, si
        cmp     word [list_cases], 1 << CASE_NOM        ; „…, Pali és Kati, gyertek”
        jne     .found
        mov     di, [list_start]
.found: ret
.split: mov     di, si
        cmp     byte [clause_has], HAS_VERB
        jne     clause_give_up_list
        call    opening_settle
        jc      .segment
        jmp     clause_give_up_list

; In:  SI = a segment that joins the command, CL = its HAS_…
; Destroys: AX
segment_note_verb:
        cmp     word [clause_first_verb], 0
        jne     .note
        mov     ax, [segment_verb]
        mov     [clause_first_verb], ax
        mov     [clause_verb_segment], si
        mov     byte [clause_verb_has], 0
.note:  mov     al, cl
        and     al, HAS_NAME | HAS_NEGATION
        or      [clause_verb_has], al
        ret

; In:  SI = the segment's first token, CL, DX = what it has
; Out: CF set if it is no part of the command before it
; Destroys: AX
segment_starts_command:
        test    cl, HAS_VERB | HAS_UNKNOWN_START
        jnz     .yes
        cmp     cl, HAS_AGAIN
        je      .yes
        test    cl, HAS_WAY
        jz      .nouns
        test    cl, HAS_NOUN
        jz      .yes
        cmp     byte [si + token.gap], GAP_COMMA    ; a prefix never reaches across a comma
        je      .yes
.nouns: mov     ax, dx                  ; „a kulcsot a zsákba, a lámpát az asztalra”: two cases on both sides
        call    cases_are_several
        jnc     .done
        mov     ax, [clause_cases]
        jmp     cases_are_several
.yes:   stc
.done:  ret

; In:  AX = a bit for each case
; Out: CF set if more than one is set
cases_are_several:
        push    bx
        mov     bx, ax
        dec     bx
        and     bx, ax                  ; BX = AX without its lowest bit
        carry_if_not_zero bx
        pop     bx
        ret

; In:  DI = past a verbless segment, DX = its cases
; Out: CF set if it ends in a name and a comma, and so opens an order
; Destroys: AX, BX
segment_calls:
        cmp     dx, 1 << CASE_NOM
        jne     .no
        cmp     byte [di + token.gap], GAP_COMMA
        jne     .no
        push    di
        sub     di, token_size
        call    language_token_calls
        pop     di
        jnc     .no
        carry_if_not_zero bx            ; it is a name
        ret
.no:    clc
        ret

; In:  SI = a verbless segment that joins the command, DX = its cases
segment_note_list:
        cmp     byte [si + token.gap], GAP_COMMA
        jne     .done
        mov     [list_start], si
        mov     [list_cases], dx
.done:  ret

; In „nyisd ki az ajtót, a lámpát és a kulcsot vedd fel” the list belongs to the second verb.
; In:  DI = the segment that starts the next command
; Out: DI = where this command ends
; Destroys: AX
clause_give_up_list:
        cmp     word [list_start], 0
        je      .done
        cmp     byte [di + token.gap], GAP_AND
        jne     .done
        mov     ax, [segment_opening]
        test    ax, [list_cases]
        jz      .done
        mov     di, [list_start]
.done:  ret

; Out: CF set if the command gives an order: by an imperative, by a frame round an infinitive, or with no verb by a way to go
clause_has_imperative:
        push    di
        mov     di, tokens
.token: cmp     byte [di + token.senses + sense.kind], SENSE_AUXILIARY
        je      .yes
        test    byte [clause_has], HAS_VERB
        jnz     .verb
        call    token_shows_way
        jc      .done
.verb:  cmp     byte [di + token.senses + sense.kind], SENSE_VERB
        jne     .next
        test    word [di + token.senses + sense.form], FORM_IMPERATIVE | FORM_CONDITIONAL
        jnz     .yes
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        test    byte [clause_has], HAS_VERB
        jnz     .done
        test    word [clause_cases], 1 << CASE_ILL | 1 << CASE_SUB | 1 << CASE_ALL
        jz      .done
.yes:   stc
.done:  pop     di
        ret

; In:  DI = token
; Out: CF set if it is a direction, a verb's prefix, or such a word as utánam
token_shows_way:
        save    ax, bx
        cmp     byte [di + token.senses + sense.kind], SENSE_DIRECTION
        je      .yes
        cmp     byte [di + token.senses + sense.kind], SENSE_PREFIX
        jne     .me
        cmp     word [di + token.senses + sense.word], FIRST_PARTICLE_WORD
        jb      .done
.me:    mov     al, SENSE_ME
        call    token_sense_of_kind
        jnc     .done
        cmp     byte [bx + sense.form], CASE_COUNT
        cmc
        jmp     .done
.yes:   stc
.done:  restore ax, bx
        ret

; A turn of phrase is read as it stands.
; See language/interface.inc.
language_reword:
        clc
        ret
