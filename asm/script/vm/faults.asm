; Stops a rule that cannot go on, and finds the file and line to report it with.

        section .vars
script_native_return:   resw 1          ; the address after the instruction whose native is running

        section .text

; Each stops the running rule for one reason. Jump to it with SI just past the faulty instruction's opcode or operands.
%macro fault_exit 2
script_fault_%1:
        mov     ax, %2
        jmp     script_fault
%endmacro

        fault_exit overflow, FAULT_OVERFLOW
        fault_exit division, FAULT_DIVISION
        fault_exit not_integer, FAULT_NOT_INTEGER
        fault_exit not_table, FAULT_NOT_TABLE
        fault_exit not_function, FAULT_NOT_FUNCTION
        fault_exit argument, FAULT_ARGUMENT
        fault_exit no_entry, FAULT_NO_ENTRY
        fault_exit constant, FAULT_CONSTANT
        fault_exit unsaveable, FAULT_UNSAVEABLE
        fault_exit properties, FAULT_PROPERTIES

; Stop the rule that called the running native. Jump here from any depth.
; In:  AX = prose number of the reason, such as FAULT_ARGUMENT
script_native_fault:
        mov     si, [script_native_return]
        jmp     script_fault

; Report a fault and return SCRIPT_FAULT from the innermost script_call. Does not return.
; In:  AX = prose number of the reason, SI = past the start of the faulty instruction
script_fault:
        mov     sp, [script_unwind_to]
        lea     dx, [si - 1]
        call    script_fetch_block
        mov     si, [es:script_block.lines]
        mov     bx, [es:script_block.lines_block]
        add     bx, SCRIPT_LINES_BLOCKS
        call    block_open
        jc      .leave
        call    script_find_line
        call    report_script_fault
.leave: mov     ax, SCRIPT_FAULT
        jmp     script_leave

; Find where an instruction was written. tools/lua/line-table.ts has the table's format.
; In:  ES:SI = its block's line table, DX = its offset in that block
; Out: BX = prose number of the file's name, CX = line
script_find_line:
        save    ax, dx, si, di
        xor     cx, cx
.entry: byte_operand
        cmp     al, LINE_TABLE_END
        je      .done
        cmp     al, LINE_TABLE_SET_FILE
        je      .file
        cmp     al, LINE_TABLE_SET_LINE
        je      .line
        mov     di, ax
        times LINE_TABLE_LINE_BITS shr di, 1
        sub     dx, di                  ; DX = how far the instruction still is
        jb      .done
        and     al, (1 << LINE_TABLE_LINE_BITS) - 1
        add     cx, ax
        jmp     .entry
.file:  es      lodsw
        xchg    bx, ax
        jmp     .entry
.line:  es      lodsw
        xchg    cx, ax
        jmp     .entry
.done:  restore ax, dx, si, di
        ret
