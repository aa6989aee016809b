; What each room and thing is: its record in the data file, its name, and the flags that change in play.

        section .state
object_flags:   guarded resw OBJECT_COUNT

; The section `more_flags` has one for each word of object_more_flags that does not start as 0, in their order.
struc first_flags
.offset:        resw 1                  ; in those arrays; the last is past their end, and has no value
.value:         resw 1
endstruc

MORE_FLAGS_BYTES equ 2 * MORE_FLAG_WORDS * OBJECT_COUNT

        section .far_state
; Such an array for each further sixteen flags, one after another.
object_more_flags: guarded resb MORE_FLAGS_BYTES

        section .vars
far_state_segment: resw 1

        section .text

; Get the memory of the far state.
; Destroys: AX, BX
world_start:
        mov     bx, FAR_STATE_PARAGRAPHS
        call    memory_allocate
        sub     ax, FAR_STATE_AT / 16
        mov     [far_state_segment], ax
        ret

; Put the world as the story's tables have it.
world_reset:
        save    ax, bx, cx, dx, si, di
        call    tree_clear
        mov     bx, OBJECT_COUNT - 1
.object:
        call    object_record
        word_index di, bx
        mov     ax, [es:si + object.flags]
        mov     [object_flags + di], ax
        mov     dx, [es:si + object.holder]
        call    tree_put_first          ; backwards, so that each holder has them in order
        dec     bx
        jnz     .object
        call    more_flags_reset
        call    piles_reset
        call    sightings_forget
        call    characters_reset
        call    world_touch_all
        call    world_note_change
        restore ax, bx, cx, dx, si, di
        ret

; Destroys: AX, CX, SI, DI
more_flags_reset:
        push    ds
        mov     es, [far_state_segment]
        mov     ds, [more_flags_segment]
        xor     si, si
        mov     di, object_more_flags
        mov     cx, MORE_FLAGS_BYTES / 2
        xor     ax, ax
        rep stosw
.first: lodsw                           ; DS:SI = each first_flags
        cmp     ax, MORE_FLAGS_BYTES
        jae     .done
        add     ax, object_more_flags
        mov     di, ax
        movsw
        jmp     .first
.done:  pop     ds
        ret

; In:  BX = room or thing
; Out: ES:SI = its `object` record
object_record:
        mov     es, [objects_segment]
        mov     si, bx
        times 4 shl si, 1               ; a record has 16 bytes
        ret

; In:  BX = room or thing
; Out: ES:SI = the record that has its name and its texts for now
object_record_shown:
%if VARIANT_COUNT
        push    bx
        call    object_shown
        call    object_record
        pop     bx
        ret
%else
        jmp     object_record
%endif

; In:  BX = room or thing
; Out: ES:SI = its `name` record
object_name:
        call    object_record
        mov     si, [es:si + object.name]
        mov     es, [names_segment]
%if VARIANT_COUNT
        test    byte [es:si + name.style], NAME_VARIES
        jz      .done
        call    object_record_shown
        mov     si, [es:si + object.name]
        mov     es, [names_segment]
%endif
.done:  ret

; Tell whether a noun or an adjective is among a thing's names.
; In:  BX = room or thing, AX = word
; Out: CF set if it is
object_has_word:
        push    si
        call    object_name
        add     si, name.head           ; ES:SI = its words, the head first, ending in 0
.word:  cmp     [es:si], ax
        je      .yes
        add     si, 2
        cmp     word [es:si], 0
        jne     .word
        clc
        pop     si
        ret
.yes:   stc
        pop     si
        ret

; Tell whether two things are told by the same name.
; In:  BX, DX = the things
; Out: CF set if they are
objects_are_twins:
        save    ax, bx, si, di
        call    object_name
        mov     di, si
        mov     bx, dx
        call    object_name
%assign side name.lead
%rep (name.style - name.lead) / 2       ; the words told round the head
        mov     ax, [es:si + side]
        cmp     ax, [es:di + side]
        jne     .known
%assign side side + 2
%endrep
        mov     ax, [es:si + name.head]
        cmp     ax, [es:di + name.head]
.known: carry_if e
        restore ax, bx, si, di
        ret

; In:  BX = any number
; Out: CF set if it is a character
object_is_character:
        carry_if_among bx, FIRST_CHARACTER, CHARACTER_COUNT
        ret

; In:  BX = any number
; Out: CF set if it is a hero
object_is_hero:
        carry_if_among bx, FIRST_CHARACTER, HERO_COUNT
        ret

; In:  BX = any number
; Out: CF set if it is a room
object_is_room:
        carry_if_among bx, FIRST_ROOM, ROOM_COUNT
        ret

; In:  BX = room or thing, DX = flag's number, from 1
; Out: ES:SI = the word that has the flag, AX = its bit
flag_find:
        push    cx
        word_index si, bx
        mov     cx, dx
        dec     cx                      ; CX = the bit's number
        cmp     cl, 16
        jae     .far
        push    ds
        pop     es
        add     si, object_flags
        jmp     .bit
.far:   mov     es, [far_state_segment]
        add     si, object_more_flags - 2 * OBJECT_COUNT
.word:  add     si, 2 * OBJECT_COUNT
        sub     cl, 16
        cmp     cl, 16
        jae     .word
.bit:   mov     ax, 1
        shl     ax, cl
        pop     cx
        ret

; In:  BX = room or thing, DX = flag's number
; Out: CF set if it has the flag
flag_test:
        save    ax, si
        call    flag_find
        and     ax, [es:si]
        carry_if_not_zero ax
        restore ax, si
        ret

; In:  BX = room or thing, DX = flag's number
flag_set:
        save    ax, si
        call    flag_find
        or      [es:si], ax
        touch   si
        restore ax, si
        jmp     world_note_change

; In:  BX = room or thing, DX = flag's number
flag_clear:
        save    ax, si
        call    flag_find
        not     ax
        and     [es:si], ax
        touch   si
        restore ax, si
        jmp     world_note_change
