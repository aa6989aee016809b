; Indexing, and loops over tables. Indexing a thing or a room reaches its properties.
; A table's entries are numbered from 0, items first and then fields. Its keys never change.

struc script_table
.items:  resw   1
.fields: resw   1
.slot:   resw   1                       ; its first saved slot + 1; 0 if it is constant
.keys:                                  ; a script_value for each field; then, if it is constant, one for each entry
endstruc

; A loop over a table keeps this in one hidden local, and the key and the value in the next two.
ENTRIES_TABLE           equ 0
ENTRIES_NEXT            equ 2
ENTRIES_KEY             equ -local_size
ENTRIES_VALUE           equ -2 * local_size

        section .text

; Operand: a string. Indexes the accumulator with it.
op_get_field:
        es      lodsw
        xchg    bx, ax
        mov     dh, TAG_STRING
        mov     di, cx
        mov     al, dl
        jmp     script_get

; Indexes what is on the stack with the accumulator.
op_get_index:
        mov     bx, cx
        mov     dh, dl
        restore ax, di
        jmp     script_get

; What is indexed and then the key are on the stack; the value is in the accumulator.
op_set_index:
        restore ax, bx
        mov     dh, al
        restore ax, di
        jmp     script_set

; For a multiple assignment: the value and then what is indexed are on the stack; the key is in the accumulator.
op_store_index:
        mov     bx, cx
        restore ax, di
        mov     ah, dl
        restore dx, cx
        mov     dh, ah
        jmp     script_set

; Finish an instruction by loading an entry or a property; nil if there is none.
; In:  AL, DI = tag and value of what is indexed; DH, BX = those of the key
script_get:
        cmp     al, TAG_HANDLE
        je      .property
        cmp     al, TAG_TABLE
        jne     script_fault_not_table
        open_tables
        call    script_table_find
        jc      .none
        call    script_table_read
        close_tables
        next_op
.none:  close_tables
        cmp     bx, FIRST_KEPT_TEXT
        jb      op_load_nil
        cmp     dh, TAG_STRING
        jne     op_load_nil
        call    script_key_match
        mov     al, TAG_TABLE
        jc      script_get
        jmp     op_load_nil
.property:
        cmp     dh, TAG_STRING
        jne     op_load_nil
        xchg    ax, bx
        mov     bx, di
        call    script_property_get
        next_op

; Finish an instruction by storing the accumulator in an entry or a property.
; In:  AL, DI = tag and value of what is indexed; DH, BX = those of the key
script_set:
        cmp     al, TAG_HANDLE
        je      .property
        cmp     al, TAG_TABLE
        jne     script_fault_not_table
        open_tables
        cmp     word [es:di + script_table.slot], 0
        je      script_fault_constant
        call    script_table_find
        jc      script_fault_no_entry
        add     ax, [es:di + script_table.slot]
        close_tables
        dec     ax                      ; AX = the entry's slot
        jmp     script_set_slot
.property:
        cmp     dh, TAG_STRING
        jne     script_fault_no_entry
        cmp     dl, TAG_TABLE
        jae     script_fault_unsaveable
        xchg    ax, bx
        mov     bx, di
        call    script_property_set
        jc      script_fault_properties
        jmp     script_next

; Find a key in a table.
; In:  ES:DI = table; DH, BX = the key's tag and value
; Out: AX = the entry's number; CF set if there is none
script_table_find:
        cmp     dh, TAG_INTEGER
        jne     .fields
        lea     ax, [bx - 1]            ; items count from 1
        cmp     ax, [es:di + script_table.items]
        jae     .fields
        clc
        ret
.fields:
        save    cx, di
        mov     ax, [es:di + script_table.items]
        mov     cx, [es:di + script_table.fields]
        jcxz    .none
.field: cmp     bx, [es:di + script_table.keys + script_value.value]
        jne     .next
        cmp     dh, [es:di + script_table.keys + script_value.tag]
        je      .done                   ; found, with CF clear
.next:  inc     ax
        add     di, script_value_size
        loop    .field
.none:  stc
.done:  restore cx, di
        ret

; Read an entry of a table.
; In:  ES:DI = table, AX = the entry's number
; Out: DL, CX = its tag and value
; Destroys: BX
script_table_read:
        mov     cx, [es:di + script_table.slot]
        jcxz    .constant
        add     cx, ax                  ; CX = the entry's slot + 1
        mov     bx, cx
        shl     bx, 1
        add     bx, cx
        mov     dl, [script_slots + bx - script_value_size + script_value.tag]
        mov     cx, [script_slots + bx - script_value_size + script_value.value]
        ret
.constant:
        mov     cx, [es:di + script_table.fields]
        add     cx, ax                  ; the values come after the keys
        jmp     script_table_cell

; Read one of the keys and values that follow a table's header.
; In:  ES:DI = table, CX = which
; Out: DL, CX = its tag and value
; Destroys: BX
script_table_cell:
        mov     bx, cx
        shl     bx, 1
        add     bx, cx
        mov     dl, [es:bx + di + script_table.keys + script_value.tag]
        mov     cx, [es:bx + di + script_table.keys + script_value.value]
        ret

; Turns the table in the accumulator into its count of items, up to the last that is not nil.
op_length:
        cmp     dl, TAG_TABLE
        jne     script_fault_not_table
        mov     di, cx
        open_tables
        mov     ax, [es:di + script_table.items]
.last:  dec     ax                      ; AX = each item's number, from the end
        js      .found
        call    script_table_read
        cmp     dl, TAG_NIL
        je      .last
.found: inc     ax
        mov     cx, ax
        close_tables
        mov     dl, TAG_INTEGER
        jmp     script_next

; Operand: the loop's first local. The table is in the accumulator.
op_entries_start:
        cmp     dl, TAG_TABLE
        jne     script_fault_not_table
        local_operand
        mov     [di + ENTRIES_TABLE], cx
        mov     word [di + ENTRIES_NEXT], 0
        jmp     script_next

; Operands: the loop's first local, and the address of its body. As ipairs: ends at the first nil.
op_next_item:
        local_operand
        mov     bx, [di + ENTRIES_TABLE]
        mov     ax, [di + ENTRIES_NEXT]
        open_tables
        cmp     ax, [es:bx + script_table.items]
        close_tables
        jae     script_go_on
        call    script_take_entry
        jc      script_go_on
        jmp     op_loop

; The same as pairs: takes fields too, and passes over nil.
op_next_entry:
        local_operand
.next:  mov     bx, [di + ENTRIES_TABLE]
        open_tables
        mov     ax, [es:bx + script_table.items]
        add     ax, [es:bx + script_table.fields]
        close_tables
        cmp     [di + ENTRIES_NEXT], ax
        jae     script_go_on
        call    script_take_entry
        jc      .next
        jmp     op_loop

; Put a table's next entry in a loop's variables.
; In:  DI = the loop's first local
; Out: CF set if the value is nil
; Destroys: AX, BX, CX, DX
script_take_entry:
        save    di, bp
        open_tables
        mov     bp, di
        mov     di, [bp + ENTRIES_TABLE]
        mov     ax, [bp + ENTRIES_NEXT]
        inc     word [bp + ENTRIES_NEXT]
        mov     cx, ax
        sub     cx, [es:di + script_table.items]
        jae     .field
        mov     cx, [bp + ENTRIES_NEXT] ; an item's key is its number from 1
        mov     dl, TAG_INTEGER
        jmp     .key
.field: call    script_table_cell
.key:   mov     [bp + ENTRIES_KEY + local.value], cx
        mov     [bp + ENTRIES_KEY + local.tag], dl
        call    script_table_read
        mov     [bp + ENTRIES_VALUE + local.value], cx
        mov     [bp + ENTRIES_VALUE + local.tag], dl
        cmp     dl, TAG_NIL
        carry_if e
        close_tables
        restore di, bp
        ret
