; Operators. The left side is on the stack and the right in the accumulator, where the result goes.

        section .text

; Pop the left side into AX, and stop the rule unless both sides are numbers.
%macro integer_operands 0
        restore bx, ax
        cmp     bl, TAG_INTEGER
        jne     script_operand_not_integer
        cmp     dl, bl
        jne     script_operand_not_integer
%endmacro

; Left + right. Like the other arithmetic, it stops the rule if a side is no number or the result does not fit.
op_add:
        integer_operands
        add     cx, ax
        jo      script_result_too_large
        next_op

; Left - right.
op_subtract:
        integer_operands
        xchg    cx, ax                  ; CX = left, AX = right
        sub     cx, ax
        jo      script_result_too_large
        next_op

; Left * right.
op_multiply:
        integer_operands
        imul    cx
        jo      script_result_too_large
        xchg    cx, ax
        mov     dl, TAG_INTEGER
        jmp     script_next

; Negates the accumulator; takes nothing from the stack.
op_negate:
        cmp     dl, TAG_INTEGER
        jne     script_operand_not_integer
        neg     cx
        jo      script_result_too_large
        jmp     script_next

; Keeps script_fault_not_integer within reach of the 8086's short conditional jumps.
script_operand_not_integer:
        jmp     script_fault_not_integer

; Keeps script_fault_overflow within reach of the 8086's short conditional jumps.
script_result_too_large:
        jmp     script_fault_overflow

; Left // right.
op_divide:
        integer_operands
        call    script_divide
        jc      script_result_too_large
        xchg    cx, ax
        mov     dl, TAG_INTEGER
        jmp     script_next

; Left % right.
op_modulo:
        integer_operands
        call    script_divide
        mov     cx, dx
        mov     dl, TAG_INTEGER
        jmp     script_next

; Divide as Lua does, rounding down. Stops the rule if the divisor is 0.
; In:  AX = dividend, CX = divisor
; Out: AX = quotient, CF set if that does not fit; DX = remainder, with the divisor's sign
script_divide:
        jcxz    .zero
        xor     dx, dx
        cmp     cx, 1                   ; the 8086's idiv traps on a quotient of -32768 as well as on 32768
        je      .fits
        cmp     cx, -1
        je      .negate
        cwd
        idiv    cx
        test    dx, dx
        jz      .fits
        push    dx
        xor     dx, cx                  ; idiv rounds toward 0, which is upward if the signs differ
        pop     dx
        jns     .fits
        dec     ax
        add     dx, cx
.fits:  clc
        ret
.negate:
        neg     ax
        jno     .fits
        stc
        ret
.zero:  jmp     script_fault_division

; A comparison of two numbers, true on the given condition.
%macro order_op 2
op_%1:
        call    script_compare
        j%+2    script_load_true
        jmp     script_load_false
%endmacro

        order_op less, l
        order_op less_or_equal, le
        order_op greater, g
        order_op greater_or_equal, ge

; Compare the number that was on top of the stack with the accumulator. Stops the rule if either is no number.
; In:  DL, CX = the accumulator
; Out: the flags of left - right; the left side is popped
; Destroys: AX, BX, DI
script_compare:
        pop     di                      ; the return address lies above the left side
        integer_operands
        cmp     ax, cx
        jmp     di

; Leaves true if the accumulator is nil or false; takes nothing from the stack.
op_not:
        cmp     dl, TAG_TRUE
        jb      script_load_true
        jmp     script_load_false

; Leaves true if the sides differ in tag or in value.
op_unequal:
        restore bx, ax
        cmp     bl, dl
        jne     script_load_true
        cmp     ax, cx
        je      script_load_false
        cmp     dl, TAG_STRING
        jne     script_load_true
        call    script_strings_match
        jc      script_load_false
        jmp     script_load_true

; Leaves true if the sides have the same tag and value.
op_equal:
        restore bx, ax
        cmp     bl, dl
        jne     script_load_false
        cmp     ax, cx
        je      script_load_true
        cmp     dl, TAG_STRING
        jne     script_load_false
        call    script_strings_match
        jc      script_load_true
        jmp     script_load_false

; Finish an instruction by loading true.
script_load_true:
        xor     cx, cx
        mov     dl, TAG_TRUE
        next_op

; Finish an instruction by loading false.
script_load_false:
        xor     cx, cx
        mov     dl, TAG_FALSE
        next_op

; In:  BX, DX = numbers
; Out: AX = the smaller
native_min:
        mov     ax, bx
        cmp     ax, dx
        jle     .done
        mov     ax, dx
.done:  ret

; In:  BX, DX = numbers
; Out: AX = the larger
native_max:
        mov     ax, bx
        cmp     ax, dx
        jge     .done
        mov     ax, dx
.done:  ret

; In:  BX = number
; Out: AX = its size; stops the rule on -32768
native_abs:
        mov     ax, bx
        test    ax, ax
        jns     .done
        neg     ax
        jo      .too_large
.done:  ret
.too_large:
        mov     ax, FAULT_OVERFLOW
        jmp     script_native_fault
