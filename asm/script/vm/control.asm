; Jumps and counting loops. A `skip` has a one-byte distance, a `jump` and a `loop` an address.
; Every jump backward goes through op_loop, which counts it, so that no rule runs for ever.

; A numeric `for` keeps this in two hidden locals and its variable in the next; offsets are from the first.
COUNT_NOW               equ 0
COUNT_LIMIT             equ 2
COUNT_STEP              equ -local_size
COUNT_VARIABLE          equ -2 * local_size

        section .text

; Operand: the opcode of one of the rarer instructions, whose own operands follow.
op_rare:
        byte_operand
        xchg    di, ax
        jmp     [cs:script_rare_dispatch + di]

; Operand: a distance forward, taken if the accumulator counts as true.
op_skip_if:
        cmp     dl, TAG_TRUE
        jae     op_skip
        inc     si
        next_op

; Operand: a distance forward, taken if the accumulator is nil or false.
op_skip_unless:
        cmp     dl, TAG_TRUE
        jb      op_skip
        inc     si
        next_op

; Operand: a distance forward, from the next instruction.
op_skip:
        byte_operand
        add     si, ax
        next_op

; Operand: an address ahead, taken if the accumulator counts as true.
op_jump_if:
        cmp     dl, TAG_TRUE
        jae     op_jump
        jmp     script_go_on

; Operand: an address ahead, taken if the accumulator is nil or false.
op_jump_unless:
        cmp     dl, TAG_TRUE
        jb      op_jump
        jmp     script_go_on

; Operand: an address behind, taken if the accumulator counts as true.
op_loop_if:
        cmp     dl, TAG_TRUE
        jae     op_loop
        jmp     script_go_on

; Operand: an address behind, taken if the accumulator is nil or false.
op_loop_unless:
        cmp     dl, TAG_TRUE
        jb      op_loop
        jmp     script_go_on

; Operand: an address ahead.
op_jump:
        mov     si, [es:si]
        next_op

; Operand: an address behind. Stops the rule if it has spent its steps.
op_loop:
        cmp     word [script_steps_left], 0
        je      .spent
        dec     word [script_steps_left]
        mov     si, [es:si]
        next_op
.spent: mov     ax, FAULT_ENDLESS
        jmp     script_fault

; Finish a jump that is not taken: pass over its address.
script_go_on:
        add     si, 2
        next_op

; Operand: the loop's first local. The start and the limit are on the stack, the step in the accumulator.
; Leaves true if the body is to run.
op_count_start:
        local_operand
        mov     [di + COUNT_STEP], cx
        restore bx, word [di + COUNT_LIMIT]
        restore ax, word [di + COUNT_NOW]
        cmp     dl, TAG_INTEGER
        jne     script_fault_not_integer
        cmp     bl, TAG_INTEGER         ; the limit's tag
        jne     script_fault_not_integer
        cmp     al, TAG_INTEGER         ; the start's
        jne     script_fault_not_integer
        call    script_count_round
        jnc     script_load_false
        jmp     script_load_true

; Operands: the loop's first local, and the address of its body.
op_count_next:
        local_operand
        mov     cx, [di + COUNT_STEP]
        add     [di + COUNT_NOW], cx
        jo      script_go_on
        call    script_count_round
        jnc     script_go_on
        jmp     op_loop

; Give a counting loop's variable its value, unless that is past the limit.
; In:  DI = the loop's first local, CX = its step
; Out: CF set if the body is to run
; Destroys: AX
script_count_round:
        mov     ax, [di + COUNT_NOW]
        mov     [di + COUNT_VARIABLE + local.value], ax
        mov     byte [di + COUNT_VARIABLE + local.tag], TAG_INTEGER
        test    cx, cx
        jle     .down                   ; as in Lua 5.3, a step of 0 counts as downward
        cmp     ax, [di + COUNT_LIMIT]
        jg      .over
.run:   stc
        ret
.down:  cmp     ax, [di + COUNT_LIMIT]
        jge     .run
.over:  clc
        ret
