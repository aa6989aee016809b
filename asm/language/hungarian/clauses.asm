; Finds where the sentence's first command ends. The sentence is read in segments, from gap to gap: one with a verb
; starts a command, and one without belongs to the command beside it, as a member of a list does.

HAS_VERB        equ 1
HAS_WAY         equ 2                   ; a direction or a prefix
HAS_NOUN        equ 4
HAS_AGAIN       equ 8
HAS_UNKNOWN_START equ 16                ; likely a verb that is not known
HAS_HEAD        equ HAS_VERB | HAS_WAY | HAS_UNKNOWN_START ; something that can be a command by itself

        section .vars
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
.segment:
        mov     si, di                  ; SI = the segment, DI = past it, CL = HAS_…, DX = its cases
        call    segment_read
        test    byte [clause_has], HAS_HEAD
        jz      .take
        call    segment_starts_command
        jc      .split
        call    segment_note_list
        call    segment_calls
        jc      .call
.take:  or      [clause_has], cl
        or      [clause_cases], dx
        cmp     byte [di + token.gap], GAP_THEN
        jb      .segment
        ret
.call:  mov     di, si
        cmp     word [list_cases], 1 << CASE_NOM        ; „…, Pali és Kati, gyertek”
        jne     .found
        mov     di, [list_start]
.found: ret
.split: mov     di, si
        jmp     clause_give_up_list

; In:  DI = the segment's first token
; Out: DI = the first past it, CL = HAS_… flags, DX = a bit for each case, segment_opening
; Destroys: AX, BX
segment_read:
        xor     cl, cl
        xor     dx, dx
        mov     [segment_opening], dx
        cmp     [di + token.count], cl
        jne     .token
        mov     cl, HAS_UNKNOWN_START
.token: lea     bx, [di + token.senses]
        call    segment_note_sense
        call    token_next
        cmp     al, GAP_NONE
        je      .token
        ret

; In:  BX = a token's likeliest sense, CL = HAS_… flags, DX = cases
; Out: CL, DX with it
; Destroys: AX
segment_note_sense:
        mov     al, [bx + sense.kind]
        cmp     al, SENSE_NOUN
        je      .noun
        cmp     al, SENSE_LIVING
        jae     .noun                   ; a pronoun
        mov     ah, HAS_NOUN
        cmp     al, SENSE_ADJECTIVE
        je      .note
        mov     ah, HAS_VERB
        cmp     al, SENSE_VERB
        je      .note
        mov     ah, HAS_AGAIN
        cmp     al, SENSE_AGAIN
        je      .note
        mov     ah, HAS_WAY
        cmp     al, SENSE_DIRECTION
        je      .note
        cmp     al, SENSE_PREFIX
        jne     .done
        cmp     word [bx + sense.word], WORD_MEG    ; it is a conjunction too
        je      .done
.note:  or      cl, ah
.done:  ret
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

; Out: CF set if the likeliest sense of some word of the command is a verb in the imperative
clause_has_imperative:
        push    di
        mov     di, tokens
.token: cmp     byte [di + token.senses + sense.kind], SENSE_VERB
        jne     .next
        test    byte [di + token.senses + sense.form], FORM_IMPERATIVE
        jnz     .yes
.next:  add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        clc
        pop     di
        ret
.yes:   stc
        pop     di
        ret
