; Corrects one slip of the finger in an unknown word, when only one word in reach fits: a word of something at hand,
; a room next door, a verb, a prefix or a direction. doubts.asm sees to a word that may be no slip at all.

MIN_SLIP_LENGTH equ 4                   ; one slip turns any shorter word into too many others
MAX_SLIPS_TRIED equ 8                   ; in one command: each try goes through all the verbs
SLIP_IN_DOUBT   equ 2                   ; in token.corrected: one noun fits, but the typed one may be real

        section .vars
slip_word:      resw 1                  ; the word that fits so far
slip_rivals:    resb 1                  ; a second word fits too, so neither is taken
slip_spelling:  guarded resb 2 * MAX_FORM_LENGTH ; a prefix and a verb

        section .text

; In:  DI = token with no senses, its word in small_word
; Destroys: AX, BX, CX, DX, SI
token_correct_slip:
        cmp     word [small_length], MIN_SLIP_LENGTH
        jb      .done
        call    slips_tried
        cmp     ax, MAX_SLIPS_TRIED
        jae     .done
        push    bp
        inc     byte [di + token.corrected]
        mov     word [slip_word], 0
        mov     byte [slip_rivals], 0
        mov     bp, [doing + deed.actor]
        mov     bx, bp
        call    sight_ceiling
        test    ax, ax
        jz      .verbs
        mov     cx, slip_try_if_at_hand
        call    surroundings_each
        call    slip_try_rooms
.verbs: mov     bx, [di - token_size + token.choice]
        cmp     byte [bx + sense.kind], SENSE_ARTICLE
        je      .judge                  ; no verb follows an article
        call    slip_try_verbs
.judge: pop     bp
        cmp     byte [di + token.count], 0
        je      .done
        cmp     byte [slip_rivals], 0
        jne     .unknown
        call    slip_is_doubtful
        jnc     .done
        cmp     byte [di + token.senses + sense.kind], SENSE_ADJECTIVE
        ja      .unknown
        mov     byte [di + token.corrected], SLIP_IN_DOUBT
.unknown:
        mov     byte [di + token.count], 0
        mov     byte [di + token.senses + sense.kind], SENSE_FILLER
.done:  ret

; In:  DI = token
; Out: AX = how many of those before it have been tried as slips
; Destroys: SI
slips_tried:
        xor     ax, ax
        mov     si, tokens
.token: cmp     si, di
        jae     .done
        cmp     byte [si + token.corrected], 0
        je      .next
        inc     ax
.next:  add     si, token_size
        jmp     .token
.done:  ret

; Try the actor's room and the rooms that its exits lead to.
; In:  DI = token, BP = actor
; Destroys: AX, BX, SI
slip_try_rooms:
        mov     bx, bp
        call    object_room
        mov     bx, ax
        test    bx, bx
        jz      .done
        call    slip_try_thing
        first_exit
.exit:  mov     es, [travel_segment]
        cmp     byte [es:si + exit.direction], 0
        je      .done
        mov     bx, [es:si + exit.to]
        add     si, exit_size
        test    bx, bx
        jz      .exit
        push    si
        call    slip_try_thing
        pop     si
        jmp     .exit
.done:  ret

; Try every verb that has a usage, every prefix and direction, and the words for everything and everyone.
; In:  DI = token
; Destroys: AX, BX, SI
slip_try_verbs:
        mov     bx, FIRST_VERB_WORD
.word:  mov     ax, bx
        call    word_meaning
        cmp     bx, FIRST_PREFIX_WORD
        jb      .verb
        cmp     bx, FIRST_PARTICLE_WORD
        jb      .try
        cmp     al, SENSE_DIRECTION     ; AL = a particle's kind
        je      .try
        cmp     al, SENSE_PREFIX
        je      .try
        cmp     al, SENSE_EVERYTHING
        je      .try
        cmp     al, SENSE_EVERYONE
        je      .try
        jmp     .next
.verb:  cmp     bx, FIRST_GUEST_VERB
        jae     .next                   ; a guest's place has whatever was typed last, and may be taken again
        mov     si, ax
        cmp     word [es:si + pair.usage], 0
        je      .next                   ; a verb with no usage is only ever told
.try:   mov     ax, bx
        call    slip_try_word
.next:  inc     bx
        cmp     bx, WORD_COUNT
        jbe     .word
        ret

; A routine for surroundings_each.
; In:  BX = thing, BP = actor, DI = token
; Destroys: AX, SI
slip_try_if_at_hand:
        cmp     bx, THE_BODY            ; its many short names would catch slips that were meant for other things
        je      .done
        push    dx
        mov     dx, bp
        call    sight_can_handle
        pop     dx
        jc      slip_try_thing
.done:  ret

; Try each word of its names.
; In:  BX = room or thing, DI = token
; Destroys: AX, SI
slip_try_thing:
        call    object_name
        add     si, name.head
.word:  mov     es, [names_segment]
        es lodsw
        test    ax, ax
        jz      .done
        call    slip_try_word
        jmp     .word
.done:  ret

; Give the token a word's readings that are one slip away. A second word that fits is a rival, unless it is only the
; same one in another class.
; In:  AX = word, DI = token
slip_try_word:
        cmp     ax, [slip_word]
        je      .done
        save    ax, bx, cx, dx, si
        mov     si, small_word
        mov     cx, [small_length]
        call    dictionary_near
        jcxz    .tried
        xchg    ax, [slip_word]         ; AX = the word that fitted before, or 0
        test    ax, ax
        jz      .add
        call    slip_compare
        je      .add
        mov     byte [slip_rivals], 1
.add:   call    token_add_readings
.tried: restore ax, bx, cx, dx, si
.done:  ret

; In:  AX = word
; Out: ZF set if slip_word is spelled the same, capitals apart, or is an uninflected word that means the same
; Destroys: AX, DX, SI
slip_compare:
        save    cx, di
        cmp     ax, FIRST_PREFIX_WORD
        jb      .spell
        call    word_meaning
        mov     dx, ax
        mov     ax, [slip_word]
        cmp     ax, FIRST_PREFIX_WORD
        jb      .done
        call    word_meaning
        cmp     ax, dx
        jmp     .done
.spell: mov     dx, PLAIN_FORM
        mov     di, output_buffer
        call    word_inflect
        mov     cx, di
        sub     cx, output_buffer       ; CX = the first one's length
        mov     ax, [slip_word]
        mov     di, slip_spelling
        call    word_inflect
        sub     di, slip_spelling
        cmp     di, cx
        jne     .done
        xor     si, si                  ; SI = the place in both
.letter:
        mov     al, [output_buffer + si]
        call    char_small
        mov     dl, al
        mov     al, [slip_spelling + si]
        call    char_small
        inc     si
        cmp     al, dl
        loope   .letter
.done:  restore cx, di
        ret

; Show each corrected word of the command as it was understood.
slips_show:
        save    ax, bx, cx, dx, si, di
        mov     si, tokens
.token: cmp     si, [clause_end]
        jae     .done
        cmp     byte [si + token.corrected], 0
        je      .next
        cmp     byte [si + token.count], 0
        je      .next
        push    si
        call    token_spell_correction
        mov     si, slip_spelling
        mov     cx, di
        sub     cx, slip_spelling
        call    narrator_quote
        mov     ax, MSG_CORRECTED
        call    narrator_say
        pop     si
.next:  add     si, token_size
        jmp     .token
.done:  restore ax, bx, cx, dx, si, di
        ret

; In:  SI = corrected token
; Out: slip_spelling, DI = its end
; Destroys: AX, BX, DX
token_spell_correction:
        mov     bx, [si + token.choice]
        mov     di, slip_spelling
        mov     dx, PLAIN_FORM
        mov     ax, [bx + sense.prefix]
        test    ax, ax
        jz      .word
        call    word_inflect
.word:  mov     ax, [bx + sense.word]
        cmp     ax, FIRST_PREFIX_WORD
        jae     word_inflect            ; it has only the one form
        call    language_typed_form
        jmp     word_inflect
