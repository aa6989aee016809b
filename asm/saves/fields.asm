; Writing and reading the game's state, field by field. tools/saves/fields.ts lists the fields.
;
; Most are arrays, with a row for each key of a list. A row is written as its count of elements + 1, its key, and the
; elements. The rest have routines of their own.

struc saved_field
.key:           resd 1
.kind:          resw 1
.rows:          resw 1                  ; key_list
.address:       resw 1                  ; of the first row
.stride:        resw 1
.elements:      resb 1
.sparse:        resb 1                  ; it starts as zeros, so zeros at a row's end are left out
endstruc

struc field_kind
.write:         resw 1                  ; In: CS:BP = saved_field. Destroys all but BP
.read:          resw 1                  ; the same
.element_bytes: resw 1                  ; the rest is for arrays
.put:           resw 1                  ; In: DI = element. Destroys AX, BX, CX, DX
.get:           resw 1                  ; the same
endstruc

        section .vars
row_bytes:      resw 1                  ; of the array that is being written
save_heroes:    guarded resw MAX_HERO_BITS ; today's number of the hero that each saved bit stands for
saved_language: resb 1                  ; of the state that is being written or read; release 0.1.0 wrote none
save_discarded: guarded resb script_value_size ; takes what the story no longer has a place for

        section .text
kind_byte:      dw array_write, array_read, 1, 0, get_byte_element          ; row_write puts these itself
kind_text:      dw array_write, text_field_read, 1, 0, get_byte_element
kind_object:    dw array_write, array_read, 2, put_object_element, get_object_element
kind_character: dw array_write, array_read, 1, put_character_element, get_character_element
kind_heroes:    dw array_write, array_read, 2, put_heroes_element, get_heroes_element
kind_value:     dw array_write, array_read, script_value_size, put_value_element, get_value_element
kind_queues:    dw queues_write, queues_read, 1, 0, get_byte_element
kind_tree:      dw tree_write, tree_read
kind_flags:     dw flags_write, flags_read
kind_properties: dw properties_write, properties_read

; A saved_field for each field, in the order in which they are written.
saved_fields:
        SAVED_FIELDS
.end:

; Destroys: all
state_write:
        mov     byte [saved_language], SAVES_LANGUAGE
        xor     bx, bx
        mov     ax, FIRST_CHARACTER
.hero:  mov     [save_heroes + bx], ax
        inc     ax
        add     bx, 2
        cmp     bx, SAVES_HERO_BITS * 2
        jb      .hero
        mov     bp, saved_fields
.field: mov     ax, [cs:bp + saved_field.key]
        mov     dx, [cs:bp + saved_field.key + 2]
        call    put_key
        mov     bx, [cs:bp + saved_field.kind]
        call    [cs:bx + field_kind.write]
        call    put_end
        add     bp, saved_field_size
        cmp     bp, saved_fields.end
        jb      .field
        jmp     fields_end

; End a state's list of fields.
; Destroys: AX, DX
fields_end:
        xor     ax, ax
        xor     dx, dx
        jmp     put_key

; Start from a fresh game and change whatever the save speaks of. A field that is not known is from a later engine.
; A state with no fields at all is the same as the one before it.
; Destroys: all
state_read:
        call    get_key
        mov     bx, ax
        or      bx, dx
        jnz     .reset
        ret
.reset: save    ax, dx
        call    state_reset
        mov     byte [saved_language], 0
        restore ax, dx
.field: mov     bx, ax
        or      bx, dx
        jz      state_mend
        push    cs
        pop     es
        mov     di, saved_fields
.find:  call    key_compare
        je      .found
        add     di, saved_field_size
        cmp     di, saved_fields.end
        jb      .find
        mov     ax, SAVE_NEWER
        jmp     save_stream_fail
.found: mov     bp, di
        mov     bx, [cs:bp + saved_field.kind]
        call    [cs:bx + field_kind.read]
        call    get_key
        jmp     .field

; Write the safe point and then the state, which at the start of a chapter is the same.
; Destroys: all
states_write:
        call    safe_point_is_state
        jnc     .both
        call    state_write
        jmp     fields_end
.both:  call    safe_point_swap
        call    state_write
        call    safe_point_swap
        jmp     state_write

; Write each row that has something to write. A field's `write`: see field_kind.
array_write:
        mov     bx, [cs:bp + saved_field.kind]
        mov     al, [cs:bp + saved_field.elements]
        mul     byte [cs:bx + field_kind.element_bytes]
        mov     [row_bytes], ax
        mov     si, [cs:bp + saved_field.rows]
        mov     di, [cs:bp + saved_field.address]
        xor     bx, bx
.row:   call    row_find
        jnc     .done
        mov     al, cl
        inc     ax
        call    put_byte
        call    put_listed_key
        call    row_write
        add     di, [cs:bp + saved_field.stride]
        inc     bx
        jmp     .row
.done:  ret

; Go on to the next row that has something to be written. Most rows are a byte or a word, and are tested here.
; In:  CS:BP = saved_field, CS:SI = its key_list, BX = a row's index, DI = that row
; Out: CF set if there is one: BX, DI = it, CX = how many of its elements must be written
; Destroys: AX, DX
row_find:
        mov     dx, [cs:si + key_list.count]
        cmp     bx, dx
        jae     .none
        mov     cl, [cs:bp + saved_field.elements]
        xor     ch, ch
        cmp     byte [cs:bp + saved_field.sparse], 0
        je      .found
        cmp     word [row_bytes], 2
        ja      row_find_long
        mov     ax, 0FFFFh              ; AX = the bits of a word that are the row's
        je      .row
        mov     ax, 00FFh
.row:   test    [di], ax
        jnz     .not_zero
        add     di, [cs:bp + saved_field.stride]
        inc     bx
        cmp     bx, dx
        jb      .row
.none:  clc
        ret
.not_zero:
        cmp     cx, 1
        jne     row_find_long           ; two bytes, of which the second may be left out
.found: stc
        ret

; The same for a sparse field's rows of several elements.
; In:  DX = the count of rows; BP, BX and DI as for row_find
; Out: CF, BX, CX and DI as from row_find
; Destroys: AX
row_find_long:
        push    ds
        pop     es
        mov     cx, [row_bytes]
        push    di
        add     di, cx
        dec     di
        xor     al, al
        std
        repe scasb
        cld
        pop     di
        jne     .found
        add     di, [cs:bp + saved_field.stride]
        inc     bx
        cmp     bx, dx
        jb      row_find_long
        clc
        ret
.found: mov     ax, cx                  ; the offset of the last byte that is not 0
        push    bx
        mov     bx, [cs:bp + saved_field.kind]
        div     byte [cs:bx + field_kind.element_bytes]
        pop     bx
        xor     ah, ah
        inc     ax
        mov     cx, ax
        stc
        ret

; In:  CS:BP = saved_field, DI = row, CX = elements
; Destroys: AX, CX, DX
row_write:
        save    bx, si, di
        mov     si, [cs:bp + saved_field.kind]
        cmp     word [cs:si + field_kind.put], 0
        je      .bytes
.next:  push    cx
        call    [cs:si + field_kind.put]
        pop     cx
        add     di, [cs:si + field_kind.element_bytes]
        loop    .next
        restore bx, si, di
        ret
.bytes: mov     si, di
        mov     dx, ds
        call    put_far_bytes
        restore bx, si, di
        ret

; Read rows up to the list's end, passing over those whose key the story has lost. A field's `read`: see field_kind.
array_read:
        mov     si, [cs:bp + saved_field.rows]
        xor     bx, bx
.row:   xor     ah, ah
        call    get_byte
        mov     cx, ax
        jcxz    .done
        dec     cx
        call    get_listed_key
        mov     al, 0                   ; a row that the story has lost has room for nothing
        jnc     .read
        mov     ax, [cs:bp + saved_field.stride]
        mul     bx
        add     ax, [cs:bp + saved_field.address]
        mov     di, ax
        mov     al, [cs:bp + saved_field.elements]
.read:  call    row_read
        jmp     .row
.done:  ret

; One row, which is a length and a text. A field's `read`: see field_kind.
text_field_read:
        call    array_read
        mov     di, [cs:bp + saved_field.address]
        mov     dl, [cs:bp + saved_field.elements]
        jmp     text_mend

; In:  CS:BP = saved_field, DI = row, AL = the elements that it has room for, CX = those in the save
; Destroys: AX, CX, DX, DI
row_read:
        save    bx, si
        mov     si, [cs:bp + saved_field.kind]
        jcxz    .done
.next:  test    al, al
        jnz     .room
        mov     di, save_discarded
        jmp     .get
.room:  dec     al
.get:   save    ax, cx
        call    [cs:si + field_kind.get]
        restore ax, cx
        add     di, [cs:si + field_kind.element_bytes]
        loop    .next
.done:  restore bx, si
        ret

; An array's `get`: see field_kind.
get_byte_element:
        call    get_byte
        mov     [di], al
        ret

; A room or a thing goes as its key. An array's `put`: see field_kind.
put_object_element:
        mov     bx, [di]
        jmp     put_object

; What the story has lost becomes 0. An array's `get`: see field_kind.
get_object_element:
        call    get_object
        mov     [di], bx
        ret

; A byte that counts characters from 1 goes as a key. An array's `put`: see field_kind.
put_character_element:
        mov     bl, [di]
        xor     bh, bh
        add     bx, FIRST_CHARACTER - 1
        jmp     put_object

; The element stays as it is unless the key is a character's. An array's `get`: see field_kind.
get_character_element:
        call    get_object
        call    object_is_character
        jnc     .done
        sub     bx, FIRST_CHARACTER - 1
        mov     [di], bl
.done:  ret

; A bit for each hero, in the order that the field before it gave. An array's `put`: see field_kind.
put_heroes_element:
        mov     ax, [di]
        jmp     put_word

; Move each bit to its hero's place today, by `save_heroes`. An array's `get`: see field_kind.
get_heroes_element:
        push    si
        call    get_word
        mov     si, save_heroes
.bit:   shr     ax, 1
        jnc     .next
        mov     cx, [si]
        sub     cx, FIRST_CHARACTER     ; CX = that hero's bit today
        cmp     cx, SAVES_HERO_BITS
        jae     .next
        mov     dx, 1
        shl     dx, cl
        or      [di], dx
.next:  add     si, 2
        test    ax, ax
        jnz     .bit
        pop     si
        ret

; A script_value. An array's `put`: see field_kind.
put_value_element:
        mov     dl, [di + script_value.tag]
        mov     cx, [di + script_value.value]
        jmp     put_value

; The element stays as it is if the story has lost what the value names. An array's `get`: see field_kind.
get_value_element:
        call    get_value
        jnc     .done
        mov     [di + script_value.tag], dl
        mov     [di + script_value.value], cx
.done:  ret
