; Orders that do not open with the names of those who are to carry them out. The queue is reworded so that they do.

        section .text

; In:  BX = the actor, AL = the cost of the command that has been read
; Out: CF set if his queue has changed
; Destroys: CX, SI, DI
queue_call_others:
        cmp     word [doing + deed.commander], 0
        jne     queue_skip_if_excepted
        call    queue_call_subject
        jc      .done
        cmp     byte [addressed], ADDRESSED_SEVERAL
        je      queue_call_unnamed
        cmp     byte [addressed], ADDRESSED_ANOTHER
        je      queue_call_unnamed
        cmp     byte [addressed], ADDRESSED_STRANGER
        je      queue_call_stranger
        clc
.done:  ret

; A bare name is who is to do it if the verb's form or a direction says so, or if no usage has a part for it: "north, everyone".
; In:  BX = the actor, AL = the command's cost
; Out: CF set if his queue now opens with that name
; Destroys: CX, SI, DI
queue_call_subject:
        push    ax
        cmp     al, COST_NO_USAGE
        je      .find
        cmp     al, COST_NO_VERB
        ja      .no
        cmp     byte [typed_direction], 0
        jne     .find
        cmp     byte [addressed], 0
        je      .no
.find:  call    subject_find
        jnc     .done
        mov     di, [si + phrase.last]
        mov     si, [si + phrase.first]
        push    si
        call    tokens_text
        call    draft_begin
        call    draft_add
        pop     si
        call    queue_blank_tokens
        mov     di, output_buffer
        call    queue_open_with_call
        jmp     .done
.no:    clc
.done:  pop     ax
        ret

; Out: CF set if a bare phrase is a character's name or "everyone", and SI = that
; Destroys: AX, DI
subject_find:
        mov     si, phrases - phrase_size
.phrase:
        add     si, phrase_size
        cmp     si, [phrases_end]
        jae     .done
        cmp     byte [si + phrase.relation], RELATION_BARE
        jne     .phrase
        test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jnz     .phrase
        mov     di, [si + phrase.last]
        cmp     byte [di + token_size + token.gap], GAP_COMMA
        jne     .name
        cmp     word [si + phrase.first], tokens
        je      .phrase                 ; it stands as a call does, and is none
.name:  cmp     byte [si + phrase.pronoun], SENSE_EVERYONE
        je      .found
        mov     ax, [si + phrase.noun]
        dec     ax
        cmp     ax, FIRST_THING_WORD - 1        ; the words for characters come first
        jae     .phrase
.found: stc
.done:  ret

; "Everyone, go north, except Panni" is no order to Panni.
; In:  BX = the actor, who has been given the order
; Out: CF set if the command excepts him, and he has dropped it
; Destroys: SI
queue_skip_if_excepted:
        mov     si, phrases - phrase_size
.phrase:
        add     si, phrase_size
        cmp     si, [phrases_end]
        jae     .done
        test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jz      .phrase
        cmp     word [si + phrase.noun], 0
        je      .phrase
        cmp     word [things + group.count], 1
        ja      .done                   ; it is an exception to them
        call    phrase_names
        jnc     .phrase
        call    queue_keep_verb
        call    queue_drop_command
        stc
.done:  ret

; An order that names nobody and nothing is for whoever was named last, or for the actor's companions: "follow me".
; In:  BX = the actor, AL = the command's cost
; Out: CF set if someone such is in earshot, and the queue now calls him
; Destroys: CX, SI, DI
queue_call_unnamed:
        push    ax
        cmp     al, COST_MISSING
        ja      .no
        cmp     byte [doing + deed.direction], 0
        jne     .no
        mov     si, [phrases_end]
.phrase:
        sub     si, phrase_size
        cmp     si, phrases
        jb      .call
        cmp     byte [si + phrase.pronoun], SENSE_ME
        je      .phrase
.no:    clc
        jmp     .done
.call:  call    last_living_write_name
        jc      .named
        call    everyone_write_name
        jnc     .done
.named: call    draft_begin
        call    queue_open_with_call
.done:  pop     ax
        ret

; In:  BX = the actor
; Out: CF set if the order is for one, and he who was named last can hear it; output_buffer = his noun, DI = its end
; Destroys: AX, SI, DI
last_living_write_name:
        save    bx, dx
        cmp     byte [addressed], ADDRESSED_ANOTHER
        jne     .no
        call    character_record
        mov     dx, bx
        mov     bx, [di + character.last_living]
        test    bx, bx
        jz      .done
        call    sight_is_in_earshot
        jnc     .done
        call    character_write_noun
        jmp     .done
.no:    clc
.done:  restore bx, dx
        ret

; In:  BX = character
; Out: CF set, output_buffer = his noun, DI = its end
; Destroys: AX, DX, SI
character_write_noun:
        call    object_name
        mov     ax, [es:si + name.head]
        mov     dx, PLAIN_FORM
        mov     di, output_buffer
        call    word_inflect
        stc
        ret

; What is to be done to "us" is asked of someone near who is none of us: the one named last, or else the last to have
; come into the story.
; In:  BX = the actor
; Out: CF set if there is someone, and the queue now calls him
; Destroys: CX, SI, DI
queue_call_stranger:
        save    ax, dx
        push    bx
        call    character_record
        mov     dx, bx
        mov     bx, [di + character.last_living]
        call    is_stranger_at_hand
        jc      .found
        mov     bx, FIRST_THING
.character:
        dec     bx
        cmp     bx, FIRST_CHARACTER - 1
        je      .none
        call    is_stranger_at_hand
        jnc     .character
.found: call    character_write_noun
        pop     bx
        call    draft_begin
        call    queue_open_with_call
        jmp     .done
.none:  pop     bx
.done:  restore ax, dx
        ret

; In:  BX = character or 0, DX = the actor
; Out: CF set if he is at hand, and takes no orders
is_stranger_at_hand:
        test    bx, bx
        jz      .done
        cmp     bx, dx
        je      .done
        call    is_obedient
        cmc
        jc      sight_can_handle
.done:  ret

; Out: CF set if someone obedient can hear the actor; output_buffer = the word that calls them all, DI = its end
; Destroys: AX, SI, DI
everyone_write_name:
        call    candidates_clear
        call    candidates_add_in_earshot
        mov     si, word_for_everyone
        mov     di, output_buffer
.letter:
        cs lodsb
        cmp     al, CHAR_END
        je      .written
        mov     [di], al
        inc     di
        jmp     .letter
.written:
        carry_if_not_zero word [candidates + group.count]
        ret

; Put the draft, some more letters and a comma before a character's queue.
; In:  BX = character, DI = the end of those letters in output_buffer
; Out: CF set if it all fits
; Destroys: CX, SI, DI
queue_open_with_call:
        mov     byte [di], CHAR_COMMA
        inc     di
        call    draft_add_piece
        call    queue_text
        call    draft_add
        jmp     draft_to_queue
