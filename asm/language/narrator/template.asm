; Writes one text to one page, filling its slots for that page's reader.

; The four numbers of a slot.
struc slot_values
.flags:         resw 1
.about:         resw 1                  ; a reference, or a verb's word
.subject:       resw 1
.other:         resw 1                  ; a noun's relation, or a verb's object
endstruc

        section .vars
template:       guarded resb MAX_TEXT_BYTES + 1
template_number: resw 1
template_end:   resw 1
slot:           guarded resb slot_values_size
paragraph_number: resw 1                ; what the text being told is numbered with, or 0
quote_text:     resw 1
quote_length:   resw 1
asked_text:     resw 1                  ; the question word that {asked} stands for
told_verb:      resw 1                  ; what {verb} stands for: the player's own verb and prefix
told_prefix:    resw 1

        section .text

; Each writes the slot that is in `slot`, and may destroy any general register but BP.
slot_routines:
        routine_for slot_routines, SLOT_IF, slot_if
        routine_for slot_routines, SLOT_IF_ONE, slot_if_one
        routine_for slot_routines, SLOT_ELSE, slot_else
        routine_for slot_routines, SLOT_END_IF, slot_end_if
        routine_for slot_routines, SLOT_NOUN, language_slot_noun
        routine_for slot_routines, SLOT_VERB, language_slot_verb
        routine_for slot_routines, SLOT_NUMBER, slot_number
        routine_for slot_routines, SLOT_TEXT, slot_text
        routine_for slot_routines, SLOT_QUOTE, slot_quote
        routine_for slot_routines, SLOT_ASKED, slot_asked
        routine_for slot_routines, SLOT_DIRECTION, slot_direction
        routine_for slot_routines, SLOT_ORIGIN, slot_origin
        routine_for slot_routines, SLOT_CAPITAL, slot_capital
        routine_for slot_routines, SLOT_MERGES, slot_nothing

; Give {quote} its text, which must stay as it is until it is told.
; In:  SI = text, CX = its length
narrator_quote:
        mov     [quote_text], si
        mov     [quote_length], cx
        ret

; Unpack a text, unless it is the last one again.
; In:  AX = its number
; Out: AL = its MERGES_… flags
template_load:
        cmp     ax, [template_number]
        je      .loaded
        mov     [template_number], ax
        push    di
        mov     di, template
        call    prose_copy
        mov     [template_end], di
        pop     di
        cmp     ax, FIRST_KEPT_TEXT
        jb      .loaded
        mov     word [template_number], 0       ; the number may stand for another text next time
.loaded:
        xor     al, al
        cmp     byte [template], CHAR_SLOT      ; a text that can be merged opens with a slot that says how
        jne     .done
        cmp     byte [template + 1], SLOT_MERGES
        jne     .done
        mov     al, [template + 2]
.done:  ret

; Lend the buffer of texts until the next is told.
; Out: DI = MAX_TEXT_BYTES of room
template_lend:
        call    narrator_flush
        mov     word [template_number], 0
        mov     di, template
        ret

; Write the loaded text as a paragraph.
; In:  BX = page; `reader`, reader_sight and `told`
template_write:
        save    ax, bx, cx, dx, si, di
        call    output_begin
        mov     al, [held_role]
        test    al, al
        jz      .number
        mov     [output_role], al
        call    output_mark_role
.number:
        cmp     word [paragraph_number], 0
        je      .text
        call    template_write_number
.text:  mov     si, template
.run:   mov     cx, [template_end]
        sub     cx, si
        jz      .done
        push    ds
        pop     es
        mov     di, si
        mov     al, CHAR_SLOT
        repne scasb
        mov     cx, di                  ; DI = past the next slot's mark, or the text's end
        jne     .last
        sub     cx, si
        dec     cx                      ; CX = the plain text before it
        call    output_text
        mov     si, di
        push    ds                      ; output_text may have changed ES
        pop     es
        call    slot_read
        push    si
        call    [cs:slot_routines + bx]
        pop     si
        jmp     .run
.last:  sub     cx, si
        call    output_text
.done:  call    output_end
        restore ax, bx, cx, dx, si, di
        ret

        far_code
; As narrator_say, with a number before the text.
; In:  AX = text, BX = number
narrator_say_numbered:
        call    narrator_flush
        mov     [paragraph_number], bx
        call    narrator_say
        call    narrator_flush
        mov     word [paragraph_number], 0
        ret

; Destroys: AX, DI
template_write_number:
        mov     ax, [paragraph_number]
        mov     di, output_buffer
        call    number_digits
        mov     byte [di], CHAR_FULL_STOP
        inc     di
        call    output_piece
        jmp     output_blank
        near_code

; Copy one of a slot's numbers from SI to ES:DI.
%macro slot_number_read 0
        lodsb
        cbw
        cmp     al, SHORT_NUMBERS
        jb      %%store
        call    slot_read_long
%%store:
        stosw
%endmacro

; In:  SI = past a CHAR_SLOT, ES = DS
; Out: `slot`, BX = twice its kind, SI = past it
; Destroys: AX, DI
slot_read:
        lodsb
        cbw
        word_index bx, ax
        mov     di, slot
%rep slot_values_size / 2
        slot_number_read
%endrep
        ret

; In:  AL = the first byte of a number that takes two, SI = the second
; Out: AX = the number, SI = past it
slot_read_long:
        sub     al, SHORT_NUMBERS
        mov     ah, NUMBER_BASE
        mul     ah
        add     al, [si]
        adc     ah, 0
        inc     si
        ret

; Mute what follows unless the reader is among those whom the slot stands for. A slot routine: see slot_routines.
slot_if:
        mov     ax, [slot + slot_values.about]
        call    cast_gather
        mov     byte [output_muted], 0
        test    dl, CAST_YOU
        jnz     .done
        mov     byte [output_muted], 1
.done:  ret

; Mute what follows unless a value that was passed with the text is 1. A slot routine: see slot_routines.
slot_if_one:
        word_index bx, [slot + slot_values.about]
        cmp     word [told + deed.actor - 2 * ROLE_ACTOR + bx], 1
        je      .done
        mov     byte [output_muted], 1
.done:  ret

; Mute what follows if the first branch was written, and the other way round. A slot routine: see slot_routines.
slot_else:
        xor     byte [output_muted], 1
        ret

; End a choice. A slot routine: see slot_routines.
slot_end_if:
        mov     byte [output_muted], 0
        ret

; Give the next letter a capital. A slot routine: see slot_routines.
slot_capital:
        mov     byte [output_capital], 1
        ret

; For SLOT_MERGES, which template_load has already read. A slot routine: see slot_routines.
slot_nothing:
        ret

; Write the text given to narrator_quote. A slot routine: see slot_routines.
slot_quote:
        mov     si, [quote_text]
        mov     cx, [quote_length]
        jmp     output_text

; Write the question word in `asked_text`. A slot routine: see slot_routines.
slot_asked:
        mov     ax, [asked_text]
        jmp     output_prose

; Write a value that was passed with the text: in words, or in digits if the slot has flags.
; A slot routine: see slot_routines.
slot_number:
        word_index bx, [slot + slot_values.about]
        mov     cx, [told + deed.actor - 2 * ROLE_ACTOR + bx] ; CX = the value, BX = the routine that writes it
        mov     di, output_buffer
        mov     bx, language_number_words
        mov     ax, TEXT_MINUS
        cmp     byte [slot + slot_values.flags], 0
        je      .sign
        mov     bx, number_digits
        mov     ax, TEXT_MINUS_SIGN
.sign:  test    cx, cx
        jns     .write
        neg     cx
        call    prose_copy
.write: mov     ax, cx
        call    bx
        jmp     output_piece

; Write which way the deed goes. A slot routine: see slot_routines.
slot_direction:
        mov     al, [told + deed.direction]
        dec     al
        mov     si, bearing.toward
        jmp     bearing_write

; Write where the deed comes from, as seen from its end. A slot routine: see slot_routines.
slot_origin:
        mov     al, [told + deed.direction]
        dec     al
        xor     al, 1                   ; directions come in pairs of opposites
        mov     si, bearing.from
        jmp     bearing_write

; In:  AL = a direction less 1, negative for none; SI = a field of `bearing`
; Destroys: AX, SI
bearing_write:
        test    al, al
        js      .done
        mov     ah, bearing_size
        mul     ah
        add     si, ax
        mov     ax, [cs:bearings + si]
        call    output_prose
.done:  ret

; Write a verb slot's word. One with no verb of its own stands for the player's, whose prefix follows it.
; In:  AX = the slot's verb or 0, DX = form
; Destroys: AX, DX
output_slot_verb:
        test    ax, ax
        jnz     output_word
        mov     ax, [told_verb]
        call    output_word
        mov     ax, [told_prefix]
        test    ax, ax
        jz      .done
        call    output_blank
        mov     dx, PLAIN_FORM
        call    output_word
.done:  ret
