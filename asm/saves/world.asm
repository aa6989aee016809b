; The saved fields that are no plain arrays: what holds what, the flags, the queues, and the scripts' values and properties.

TREE_PLACED     equ 1                   ; a thing follows, then its contents and an end
TREE_ROOTED     equ 2                   ; the same of a room, or of a thing that stands in several
FLAG_WAS_CLEARED equ 1
FLAG_WAS_SET    equ 2
PROPERTY_FOLLOWS equ 1
STAYS_PUT       equ SEVERAL_ROOMS       ; as a holder: its contents stay where the story starts them

MAX_SAVED_DEPTH equ SAVE_LIST_PARAGRAPHS * 8 ; more than the story has things

        section .text
; Write everything that nothing holds, each with its contents.
; A field's `write`: see field_kind.
tree_write:
        mov     bx, 1
.next:  word_index di, bx
        mov     dx, [object_holders + di]
        mov     al, TREE_ROOTED
        cmp     dx, SEVERAL_ROOMS
        jae     .write
        test    dx, dx
        jnz     .skip
        cmp     bx, FIRST_CHARACTER
        jb      .write
        mov     al, TREE_PLACED
.write: call    branch_write
.skip:  inc     bx
        cmp     bx, OBJECT_COUNT
        jb      .next
        ret

; Write a thing and all in it. Things nest deeper than the stack could follow, so it climbs back by their holders.
; In:  AL = TREE_PLACED or TREE_ROOTED, BX = room or thing
; Destroys: AX, DX, DI
branch_write:
        mov     dx, bx
.enter: call    put_marked_object
        word_index di, bx
        mov     ax, [object_children + di]
.next:  test    ax, ax
        jz      .leave
        mov     bx, ax
        mov     al, TREE_PLACED
        jmp     .enter
.leave: call    put_end
        cmp     bx, dx
        je      .done
        word_index di, bx
        mov     ax, [object_siblings + di]
        mov     bx, [object_holders + di]
        jmp     .next
.done:  ret

; Put each thing that the save names where it was. A field's `read`: see field_kind.
tree_read:
        mov     dx, NOWHERE
        jmp     branches_read

; Read a list of things with their contents. What was in a thing that the story has lost goes where that thing was,
; and what was in a lost room stays where the story starts it. The outer holders wait in the memory of the list of saves.
; In:  DX = their holder, NOWHERE or STAYS_PUT
; Destroys: AX, BX, CX, DX, SI, DI
branches_read:
        xor     cx, cx                  ; CX = bytes of holders waiting
.item:  call    get_byte
        mov     es, [save_list]
        mov     si, cx
        test    al, al
        jz      .leave
        cmp     cx, 2 * MAX_SAVED_DEPTH
        jae     .done                   ; no game wrote this
        mov     [es:si], dx
        add     cx, 2
        call    get_object
        cmp     al, TREE_PLACED
        je      .placed
        mov     dx, STAYS_PUT
.placed:
        test    bx, bx
        jz      .item
        call    branch_attach
        mov     dx, bx
        jmp     .item
.leave: jcxz    .done
        sub     cx, 2
        mov     dx, [es:si - 2]
        jmp     .item
.done:  ret

; Make a thing the last in its holder, and change nothing else. A room stays out, and nothing goes into itself.
; In:  BX = thing, DX = holder, NOWHERE or STAYS_PUT
; Destroys: AX, SI, DI
branch_attach:
        cmp     dx, STAYS_PUT
        je      .done
        cmp     bx, FIRST_CHARACTER
        jb      .done
        cmp     bx, dx
        je      .done
        xchg    bx, dx
        call    object_is_within
        xchg    bx, dx
        jc      .done
        call    tree_unlink
        jmp     tree_put_last
.done:  ret

; Write the flags that play has changed. The others follow the story, also where a later release has mended them.
; A field's `write`: see field_kind.
flags_write:
        mov     bx, 1
        xor     dx, dx
        call    object_record
.next:  word_index di, bx
        mov     ax, [es:si + object.flags]
        xor     ax, [object_flags + di] ; AX = the flags that differ from the story's
        jz      .same
        call    flags_write_each
.same:  add     si, object_size
        inc     bx
        cmp     bx, OBJECT_COUNT
        jb      .next
        jmp     more_flags_write

; The same for the flags past the first sixteen.
; Destroys: AX, BX, CX, DX, SI, DI
more_flags_write:
        push    bp
        xor     bp, bp                  ; BP = the next first_flags, CX = its offset
        mov     es, [more_flags_segment]
        mov     cx, [es:bp + first_flags.offset]
        mov     es, [far_state_segment]
        xor     si, si                  ; SI = the offset in their arrays
        mov     dx, 16
.array: xor     bx, bx
.next:  mov     ax, [es:object_more_flags + si]
        cmp     si, cx
        jne     .compared
        mov     es, [more_flags_segment]
        xor     ax, [es:bp + first_flags.value]
        add     bp, first_flags_size
        mov     cx, [es:bp + first_flags.offset]
        mov     es, [far_state_segment]
.compared:
        test    ax, ax
        jz      .same
        call    flags_write_each
.same:  add     si, 2
        inc     bx
        cmp     bx, OBJECT_COUNT
        jb      .next
        add     dx, 16
        cmp     dx, 16 * MORE_FLAG_WORDS
        jbe     .array
        pop     bp
        ret

; Keeps ES.
; In:  BX = room or thing, AX = the flags to write of one word, not none; DX = how many flags come before that word
; Destroys: AX
flags_write_each:
        save    dx, si, es
.flag:  inc     dx
        shr     ax, 1                   ; CF = the bit of flag DX
        jnc     .flag
        call    flag_write
        test    ax, ax
        jnz     .flag
        restore dx, si, es
        ret

; In:  BX = room or thing, DX = flag's number
; Destroys: SI
flag_write:
        save    ax, bx
        call    flag_test
        mov     al, FLAG_WAS_SET
        jc      .put
        mov     al, FLAG_WAS_CLEARED
.put:   call    put_marked_object
        mov     si, flag_keys
        mov     bx, dx
        dec     bx
        call    put_listed_key
        restore ax, bx
        ret

; Set and clear the flags that play had changed, if the story still has them. A field's `read`: see field_kind.
flags_read:
        call    get_byte
        test    al, al
        jz      .done
        call    get_object
        mov     cx, bx
        mov     si, flag_keys
        xor     bx, bx
        call    get_listed_key
        jnc     flags_read
        jcxz    flags_read
        lea     dx, [bx + 1]
        mov     bx, cx
        call    flag_clear
        cmp     al, FLAG_WAS_SET
        jne     flags_read
        call    flag_set
        jmp     flags_read
.done:  ret

; Write each queue that has text, as an array would: a row of the length and the text.
; A field's `write`: see field_kind.
queues_write:
        mov     bx, FIRST_CHARACTER
.next:  call    queue_text
        jcxz    .empty
        save    bx, si
        mov     al, cl
        add     al, 2                   ; the elements and one more
        call    put_byte
        mov     si, character_keys
        sub     bx, FIRST_CHARACTER
        call    put_listed_key
        restore bx, si
        mov     al, cl
        call    put_byte
        mov     dx, ds
        call    put_far_bytes
.empty: inc     bx
        cmp     bx, FIRST_THING
        jb      .next
        ret

; A row may lack the spaces at its end, or have old text past its length. A field's `read`: see field_kind.
queues_read:
        sub     sp, QUEUE_BYTES         ; room for a row
.row:   xor     ah, ah
        call    get_byte
        test    al, al
        jz      .done
        mov     dx, ax
        mov     di, sp
        mov     cx, QUEUE_BYTES
        call    bytes_clear
        mov     si, character_keys
        xor     bx, bx
        call    get_listed_key
        mov     di, sp
        pushf                           ; CF set if the story still has him
        mov     cx, dx
        dec     cx
        mov     al, 1 + MAX_INPUT_LINE
        call    row_read
        popf
        jnc     .row
        add     bx, FIRST_CHARACTER
        mov     di, sp
        mov     dl, 1 + MAX_INPUT_LINE
        call    text_mend
        mov     si, sp
        lodsb
        mov     cl, al
        xor     ch, ch
        call    queue_write
        jmp     .row
.done:  add     sp, QUEUE_BYTES
        ret

; Write those of the story's first properties that are nil by now, so that they do not come back, and then all that
; are set.
; A field's `write`: see field_kind.
properties_write:
        mov     si, SCRIPT_FIRST_PROPERTIES
.first: cmp     si, SCRIPT_FIRST_PROPERTIES + SCRIPT_FIRST_PROPERTY_COUNT * 4
        je      .set
        mov     es, [script_keys_segment]
        es lodsw
        xchg    ax, bx                  ; BX = its owner
        es lodsw                        ; AX = its name
        call    script_property_get
        cmp     dl, TAG_NIL
        jne     .first
        call    property_write
        jmp     .first
.set:   mov     si, script_properties
.next:  cmp     si, script_properties_end
        je      .done
        mov     dl, [si + script_property.tag]
        cmp     dl, TAG_NIL
        je      .skip
        mov     bx, [si + script_property.owner]
        mov     ax, [si + script_property.name]
        mov     cx, [si + script_property.value]
        call    property_write
.skip:  add     si, script_property_size
        jmp     .next
.done:  ret

; In:  BX = owner, AX = name, DL, CX = tag and value
; Destroys: AX, BX
property_write:
        push    ax
        mov     al, PROPERTY_FOLLOWS
        call    put_byte
        pop     ax
        call    put_object
        call    put_string
        jmp     put_value

; Set each property whose owner, name and value the story still has. A field's `read`: see field_kind.
properties_read:
        call    get_byte
        test    al, al
        jz      .done
        call    get_object
        call    get_string
        save    ax, bx
        call    get_value
        restore ax, bx
        jnc     properties_read
        test    ax, ax
        jz      properties_read
        test    bx, bx
        jz      properties_read
        call    script_property_set
        jmp     properties_read
.done:  ret

; Write a script's value: its tag, then an integer or a key if it has one.
; In:  DL, CX = tag and value
; Destroys: AX, BX
put_value:
        mov     al, dl
        call    put_byte
        mov     ax, cx
        mov     bx, cx
        cmp     dl, TAG_INTEGER
        je      put_word
        cmp     dl, TAG_HANDLE
        je      put_object
        cmp     dl, TAG_STRING
        je      put_string
        ret

; Out: DL, CX = tag and value; CF set unless it is a thing or a string that the story no longer has, or has no known tag
; Destroys: AX, BX
get_value:
        call    get_byte
        mov     dl, al
        xor     ax, ax
        cmp     dl, TAG_HANDLE
        je      .handle
        cmp     dl, TAG_STRING
        je      .string
        ja      .named
        cmp     dl, TAG_INTEGER
        jne     .plain
        call    get_word
.plain: mov     cx, ax
        stc
        ret
.handle:
        call    get_object
        mov     ax, bx
        jmp     .named
.string:
        call    get_string
.named: mov     cx, ax
        carry_if_not_zero cx
        ret
