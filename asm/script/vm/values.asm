; Instructions that load and store the accumulator: constants, locals and saved slots.

        section .text

; Open a load, and its twin that pushes the accumulator first.
%macro load_op 1
op_push_load_%1:
        save    dx, cx
        jmp     op_load_%1
op_load_%1:
%endmacro

; A load of a value that its tag alone makes.
%macro bare_load_op 2
        load_op %1
        xor     cx, cx
        mov     dl, %2
        next_op
%endmacro

; A load whose one-byte operand is the value.
%macro byte_load_op 2
        load_op %1
        byte_operand
        xchg    cx, ax
        mov     dl, %2
        next_op
%endmacro

; A load whose two-byte operand is the value.
%macro word_load_op 2
        load_op %1
        es      lodsw
        xchg    cx, ax
        mov     dl, %2
        next_op
%endmacro

        bare_load_op nil, TAG_NIL
        bare_load_op false, TAG_FALSE
        bare_load_op true, TAG_TRUE
        byte_load_op integer_byte, TAG_INTEGER
        byte_load_op handle_byte, TAG_HANDLE
        word_load_op integer, TAG_INTEGER
        word_load_op handle, TAG_HANDLE
        word_load_op string, TAG_STRING

; Operands: a tag and a value.
        load_op constant
        es      lodsb
        mov     dl, al
        es      lodsw
        xchg    cx, ax
        next_op

; Operand: a local's number.
        load_op local
        local_operand
        mov     cx, [di + local.value]
        mov     dl, [di + local.tag]
        next_op

; Pushes the accumulator, then loads the local that the opcode names.
op_push_load_short_local:
        save    dx, cx
        sub     di, OP_PUSH_LOAD_SHORT_LOCAL - OP_LOAD_SHORT_LOCAL ; DI = the opcode of the plain load
        jmp     op_load_short_local

; Loads the local that the opcode names.
op_load_short_local:
        short_local_operand
        mov     cx, [SHORT_LOCAL(OP_LOAD_SHORT_LOCAL) + local.value]
        mov     dl, [SHORT_LOCAL(OP_LOAD_SHORT_LOCAL) + local.tag]
        next_op

; Operand: a local's number.
op_set_local:
        local_operand
        mov     [di + local.value], cx
        mov     [di + local.tag], dl
        next_op

; Stores the accumulator in the local that the opcode names.
op_set_short_local:
        short_local_operand
        mov     [SHORT_LOCAL(OP_SET_SHORT_LOCAL) + local.value], cx
        mov     [SHORT_LOCAL(OP_SET_SHORT_LOCAL) + local.tag], dl
        next_op

; Operand: a slot's number, in one byte or in two.
        load_op slot_byte
        byte_operand
        jmp     script_load_slot

        load_op slot
        es      lodsw
        jmp     script_load_slot

; Operand: a slot's number, in one byte.
op_set_slot_byte:
        byte_operand
        jmp     script_set_slot

; Operand: a slot's number, in two bytes.
op_set_slot:
        es      lodsw
        jmp     script_set_slot

; Finish an instruction by loading a saved slot.
; In:  AX = its number
script_load_slot:
        mov     di, ax
        shl     di, 1
        add     di, ax                  ; DI = its offset, at three bytes a slot
        mov     dl, [script_slots + di + script_value.tag]
        mov     cx, [script_slots + di + script_value.value]
        next_op

; Finish an instruction by storing the accumulator in a saved slot.
; In:  AX = its number
script_set_slot:
        cmp     dl, TAG_TABLE
        jae     script_fault_unsaveable
        mov     di, ax
        shl     di, 1
        add     di, ax                  ; DI = its offset, at three bytes a slot
        mov     [script_slots + di + script_value.tag], dl
        mov     [script_slots + di + script_value.value], cx
        next_op

; Pushes the accumulator.
op_push:
        save    dx, cx
        jmp     script_next

; Pops the accumulator.
op_pop:
        restore dx, cx
        jmp     script_next

; Run the next instruction; for the rarer ones, which need not have a copy of next_op.
script_next:
        next_op
