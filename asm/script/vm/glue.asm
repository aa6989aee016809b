; Calls from bytecode to natives. Each `pass` instruction checks one argument and pushes it as a bare word.

struc script_native
.routine: resw  1
.result:  resw  1                       ; the script_result_… that takes its result
endstruc

; A loop over an iterator keeps this in three hidden locals; offsets are from the first.
ITERATOR_NEXT           equ 0
ITERATOR_ARGUMENTS      equ -2 * local_size

        section .text

; Passes the constant 0.
op_pass_zero:
        xor     cx, cx
        jmp     script_pass

; Operand: a one-byte constant to pass, which the compiler has checked.
op_pass_byte:
        byte_operand
        push    ax
        next_op

; Operand: a two-byte constant to pass, which the compiler has checked.
op_pass_word:
        es      lodsw
        push    ax
        next_op

; Comes before the one-byte check of an optional argument, and takes its place if the accumulator is nil.
op_pass_if_nil:
        cmp     dl, TAG_NIL
        jne     script_next
        inc     si
        jmp     script_pass

; Passes 1 if the accumulator counts as true, else 0.
op_pass_boolean:
        xor     cx, cx
        cmp     dl, TAG_TRUE
        jb      script_pass             ; nil and false come before true
        inc     cx
        jmp     script_pass

; Passes the accumulator, which must be a room, a thing, a string or a number.
op_pass_any:
        cmp     dl, TAG_STRING
        je      script_pass
        cmp     dl, TAG_HANDLE
        jne     op_pass_integer
        jmp     script_pass

; Passes the accumulator, which must be a number.
op_pass_integer:
        cmp     dl, TAG_INTEGER
        je      script_pass
        jmp     script_fault_argument

; Passes the accumulator, which must be a string.
op_pass_string:
        cmp     dl, TAG_STRING
        je      script_pass
        jmp     script_fault_argument

; Passes the accumulator, which must be a room.
op_pass_room:
        cmp     cx, ROOM_COUNT
        jbe     op_pass_handle
        jmp     script_fault_argument

; Passes the accumulator, which must be a thing or a character.
op_pass_thing:
        cmp     cx, ROOM_COUNT
        ja      op_pass_handle
        jmp     script_fault_argument

; Passes the accumulator, which must be a room or a thing.
op_pass_handle:
        cmp     dl, TAG_HANDLE
        je      script_pass
        jmp     script_fault_argument

; Finish a `pass` instruction.
; In:  CX = the argument
script_pass:
        push    cx
        next_op

; Passes the local that the opcode names, which must be a room or a thing.
op_pass_handle_short_local:
        short_local_operand
        cmp     byte [SHORT_LOCAL(OP_PASS_HANDLE_SHORT_LOCAL) + local.tag], TAG_HANDLE
        jne     .wrong
        push    word [SHORT_LOCAL(OP_PASS_HANDLE_SHORT_LOCAL) + local.value]
        next_op
.wrong: jmp     script_fault_argument

; Passes the local that the opcode names, which must be a thing or a character.
op_pass_thing_short_local:
        short_local_operand
        mov     cx, [SHORT_LOCAL(OP_PASS_THING_SHORT_LOCAL) + local.value]
        cmp     byte [SHORT_LOCAL(OP_PASS_THING_SHORT_LOCAL) + local.tag], TAG_HANDLE
        jne     .wrong
        cmp     cx, ROOM_COUNT
        jbe     .wrong
        push    cx
        next_op
.wrong: jmp     script_fault_argument

; Operand: a list, which is its length and then its strings.
op_pass_listed_or_nil:
        cmp     dl, TAG_NIL
        jne     op_pass_listed
        push    cx
        jmp     script_go_on

; Operand: a list. Passes the string's index + 1.
op_pass_listed:
        es      lodsw
        cmp     dl, TAG_STRING
        jne     .wrong
        mov     bx, ax
        xchg    ax, cx                  ; AX = the string, BX = the list
        mov     dx, es
        mov     es, [script_data_segment]
        mov     cx, [es:bx]
        jcxz    .wrong
        lea     di, [bx + 2]
        repne   scasw
        jne     .wrong
        neg     cx
        add     cx, [es:bx]             ; CX = the length less those that were left
        mov     es, dx
        jmp     script_pass
.wrong: jmp     script_fault_argument

; Operand: a list. Turns the index + 1 in the accumulator into the string.
op_from_list:
        es      lodsw
        xchg    bx, ax
        xchg    ax, cx
        open_tables
        call    script_list_entry
        close_tables
        xchg    cx, ax
        jmp     script_next

; In:  ES:BX = list, AX = index + 1, or 0
; Out: DL, AX = tag and value of that string, or of nil
script_list_entry:
        mov     dl, TAG_NIL
        shl     ax, 1
        jz      .done
        xchg    di, ax
        mov     di, [es:bx + di]
        xchg    di, ax
        mov     dl, TAG_STRING
.done:  ret

; The instruction for a native with so many arguments on the stack. Operand: the native's number.
%macro native_op 1
op_native_%1:
        byte_operand
        xchg    di, ax
%assign position 4
%rep 4
    %if position <= %1
        pop     ARGUMENT_REGISTER_%[position]
    %else
        xor     ARGUMENT_REGISTER_%[position], ARGUMENT_REGISTER_%[position]
    %endif
    %assign position position - 1
%endrep
        jmp     script_run_native
%endmacro

        native_op 0
        native_op 1
        native_op 2
        native_op 3
        native_op 4

; Finish an instruction by running a native and loading its result. A recalled scene may not change the world.
; In:  DI = the native's number; its arguments in their registers
script_run_native:
        shl     di, 1
        shl     di, 1
        cmp     di, SCRIPT_STEADY_NATIVES * script_native_size
        jb      .run
        cmp     byte [scene_recalling], 0
        jne     .pass_over
.run:   mov     [script_native_return], si
        save    di, bp
        call    [cs:script_natives + di + script_native.routine]
        restore di, bp
        mov     si, [script_native_return]
        mov     bx, [running_block]
        mov     cx, [block_segments + bx]
        jcxz    .fetch                  ; the native has used the cache
        mov     es, cx
        jmp     [cs:script_natives + di + script_native.result]
.fetch: call    script_fetch_block
        jmp     [cs:script_natives + di + script_native.result]
.pass_over:
        xor     ax, ax
        jmp     [cs:script_natives + di + script_native.result]

; A native with no result gives nil.
script_result_none      equ op_load_nil

; Finish an instruction by loading a native's truth value.
; In:  CF set for true
script_result_boolean:
        jc      script_load_true
        jmp     script_load_false

; Finish an instruction by loading a native's number.
; In:  AX = the number
script_result_integer:
        xchg    cx, ax
        mov     dl, TAG_INTEGER
        next_op

; The same for one that may have none.
; In:  CF set if there is a number, and AX = it
script_result_integer_or_nil:
        jc      script_result_integer
        jmp     op_load_nil

; Finish an instruction by loading a native's string.
; In:  AX = its prose number, or 0 for nil
script_result_string:
        mov     dl, TAG_STRING
        jmp     script_result_or_nil

; Finish an instruction by loading a native's room or thing.
; In:  AX = it, or 0 for nil
script_result_handle:
        mov     dl, TAG_HANDLE
        jmp     script_result_or_nil

; Finish an instruction by loading a value that may be nil.
; In:  DL, AX = tag and value; the value 0 means nil
script_result_or_nil:
        xchg    cx, ax
        jcxz    .nil
        next_op
.nil:   jmp     op_load_nil

; Operands: the loop's first local, the native's number, and how many arguments are on the stack.
op_iterator_start:
        local_operand
        es      lodsw                   ; AL = the native's number, AH = the count of arguments
        xor     dx, dx
        mov     [di + ITERATOR_NEXT], dx
        mov     bx, 4 * 2               ; BX = each of the four arguments' offsets, from the last
        shl     ah, 1
.store: sub     bx, 2
        mov     [bx + di + ITERATOR_ARGUMENTS], dx ; 0, unless it was given
        cmp     bl, ah
        jae     .stored
        pop     word [bx + di + ITERATOR_ARGUMENTS]
.stored:
        test    bx, bx
        jnz     .store
        call    script_iterator_advance
        jmp     script_next

; Operands: the loop's first local and the native's number. Loads the next item, or nil at the end.
; The one after it is fetched now, so that the loop's body may move this one.
op_iterator_next:
        local_operand
        es      lodsb
        mov     cx, [di + ITERATOR_NEXT]
        jcxz    .over
        push    cx
        call    script_iterator_advance
        pop     ax
        jmp     [cs:script_natives + bx + script_native.result]
.over:  jmp     op_load_nil

; Ask an iterator for the item after the one that a loop is holding.
; In:  DI = the loop's first local, AL = the native's number, SI = the next instruction
; Out: BX = the native's offset in script_natives; ES = the running block
; Destroys: AX, CX, DX, DI
script_iterator_advance:
        mov     [script_native_return], si
        xor     ah, ah
        shl     ax, 1
        shl     ax, 1
        save    ax, si, di, bp          ; AX = the native's offset, which comes back in BX
        xchg    si, ax
        mov     bx, [di + ITERATOR_ARGUMENTS]
        mov     dx, [di + ITERATOR_ARGUMENTS + 2]
        mov     cx, [di + ITERATOR_ARGUMENTS + 4]
        mov     ax, [di + ITERATOR_ARGUMENTS + 6]
        mov     di, [di + ITERATOR_NEXT]
        call    [cs:script_natives + si + script_native.routine]
        restore bx, si, di, bp
        mov     [di + ITERATOR_NEXT], ax
        jmp     script_fetch_block
