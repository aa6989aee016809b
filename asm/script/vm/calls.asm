; Calls: from the engine into a script, and from one Lua function to another.
; A frame is the arguments, the other locals, and then the caller's SI, BP and block.

SCRIPT_NIL              equ TAG_NIL
SCRIPT_FALSE            equ TAG_FALSE
SCRIPT_TRUE             equ TAG_TRUE
SCRIPT_FAULT            equ TAG_TRUE + 1
MAX_SCRIPT_ARGUMENTS    equ 8

struc script_function
.params: resb   1
.locals: resb   1                       ; parameters included
.code:
endstruc

        section .vars
script_arguments:       guarded resb MAX_SCRIPT_ARGUMENTS * local_size
script_arguments_end:   resw 1          ; bytes in use
script_unwind_to:       resw 1          ; SP in the innermost script_call; 0 outside any
script_stack_floor:     resw 1
script_steps_left:      resw 1
running_block:          resw 1

        section .text

; Add any value to the arguments of the next script_call.
; In:  DL = tag, AX = value
script_push_tagged:
        push    bx
        mov     bx, [script_arguments_end]
        mov     [script_arguments + bx + local.value], ax
        mov     [script_arguments + bx + local.tag], dl
        add     word [script_arguments_end], local_size
        pop     bx
        ret

; Run a script's function. A native may call this in turn; the rules then share one allowance of stack and steps.
; In:  AX = the function, CX = how many arguments were pushed for it
; Out: AX = SCRIPT_NIL, SCRIPT_FALSE, SCRIPT_TRUE (any other value) or SCRIPT_FAULT (already reported)
script_call:
        save    bx, cx, dx, si, di, bp
        push    word [running_block]
        push    word [script_native_return]
        push    word [script_unwind_to]
        cmp     word [script_unwind_to], 0
        jne     .nested
        mov     [script_stack_floor], sp
        sub     word [script_stack_floor], SCRIPT_STACK_BYTES
        mov     word [script_steps_left], SCRIPT_STEPS
.nested:
        mov     [script_unwind_to], sp
        call    script_open_function
        mov     dx, bx                  ; return to the `exit` of its own block
        cmp     cl, [es:di + script_function.params]
        jbe     .taken
        mov     cl, [es:di + script_function.params]
.taken: mov     bx, cx                  ; BX = the arguments that it takes; any more are dropped
        mov     si, script_arguments
        jcxz    .enter
.copy:  push    word [si + local.tag]
        push    word [si + local.value]
        add     si, local_size
        loop    .copy
.enter: mov     [script_arguments_end], cx ; CX has run down to 0
        xor     si, si
        jmp     script_enter_padded

; Make a function's block the running one.
; In:  AX = function
; Out: ES:DI = its script_function, BX = its block
; Destroys: AX
script_open_function:
.probe: nop                             ; for coverage: AX = function
        xor     bx, bx
        xchg    bl, ah                  ; a function's high byte is its block, and the low one its place in the block's table
        shl     bx, 1                   ; the script's blocks are the first of the file
        mov     [running_block], bx
        xchg    di, ax
        cmp     word [block_segments + bx], 0
        je      .fetch
        mov     es, [block_segments + bx]
.there: mov     di, [es:di]
        ret
.fetch: call    script_fetch_block
        jmp     .there

%if SCRIPT_BLOCKS
%error "script_open_function wants the script's blocks first"
%endif

; Point ES at the running block, or stop the rule if it cannot be read. Keeps the flags.
script_fetch_block:
        pushf
        push    bx
        mov     bx, [running_block]
        call    block_open
        jc      .given_up
        pop     bx
        popf
        ret
.given_up:
        mov     word [script_arguments_end], 0
        mov     ax, SCRIPT_FAULT
        jmp     script_leave

; The outermost function has returned.
op_exit:
        mov     ax, SCRIPT_TRUE
        cmp     dl, al
        jae     script_leave            ; any value but nil and false
        mov     al, dl
        jmp     script_leave

; Return from the innermost script_call, from any depth.
; In:  AX = its result
script_leave:
        mov     sp, [script_unwind_to]
        pop     word [script_unwind_to]
        pop     word [script_native_return]
        pop     word [running_block]
        restore bx, cx, dx, si, di, bp
        ret

; Operand: a function. Its arguments are on the stack, the last in the accumulator.
op_call:
        es      lodsw
        save    dx, cx
        mov     dx, [running_block]
        call    script_open_function
        mov     bl, [es:di + script_function.params]
        and     bx, 0FFh
        jnz     script_enter
        add     sp, local_size          ; the accumulator was no argument
        jmp     script_enter

; Operand: a count of arguments. The function and then the arguments are on the stack, the last in the accumulator.
op_call_value:
        byte_operand
        save    dx, cx
        mov     cx, ax
        shl     cx, 1                   ; CX = words of arguments
        mov     bx, sp
        add     bx, cx
        add     bx, cx                  ; BX = the function's place
        cmp     byte [bx + local.tag], TAG_FUNCTION
        jne     script_fault_not_function
        mov     di, [bx + local.value]
        jcxz    .moved
.move:  sub     bx, 2                   ; the arguments move up into its place
        mov     dx, [bx]
        mov     [bx + local_size], dx
        loop    .move
.moved: add     sp, local_size
        xchg    cx, ax                  ; CX = the count of arguments
        xchg    ax, di                  ; AX = the function
        mov     dx, [running_block]
        call    script_open_function
        mov     bx, cx
        jmp     script_enter_padded

; Enter a function, with nil for the arguments that it lacks.
; In:  ES:DI = its script_function, BX = arguments on the stack; DX, SI = the block and the place to return to
script_enter_padded:
        xor     ax, ax
.pad:   cmp     bl, [es:di + script_function.params]
        jae     script_enter
        save    ax, ax
        inc     bx
        jmp     .pad

; Enter a function.
; In:  the same, with no fewer arguments than it has parameters
script_enter:
        shl     bx, 1
        shl     bx, 1
        add     bx, sp                  ; BX = the new frame
        mov     al, [es:di + script_function.locals]
        xor     ah, ah
        shl     ax, 1
        shl     ax, 1
        neg     ax
        add     ax, bx                  ; AX = the end of its locals
        cmp     ax, [script_stack_floor]
        jb      .deep
        cmp     word [script_steps_left], 0
        je      .spent
        dec     word [script_steps_left]
        mov     sp, ax
        save    si, bp, dx
        mov     bp, bx
        lea     si, [di + script_function.code]
        next_op
.spent: mov     ax, FAULT_ENDLESS
        jmp     .refuse
.deep:  mov     ax, FAULT_STACK
.refuse:
        mov     [running_block], dx
        test    si, si
        jnz     script_fault
        lea     si, [di + script_function.code]         ; the engine called it, so there is no calling line to blame
        jmp     script_fault

; Return nil.
op_return_nil:
        xor     cx, cx
        mov     dl, TAG_NIL
        jmp     op_return

; Return the accumulator.
op_return:
        restore si, ax, bx              ; the caller's place, frame and block
        mov     sp, bp
        xchg    bp, ax
        cmp     bx, [running_block]
        jne     .other_block
        next_op
.other_block:
        mov     [running_block], bx
        call    script_fetch_block
        next_op
