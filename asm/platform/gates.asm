; Reads the second code segment and opens the gates between the two. segments.inc says how to use it.

FAR_CODE_PARAGRAPHS     equ (FAR_CODE_BYTES + 15) / 16

        section .vars
far_code_segment: resw 1

        section .text
; Destroys: AX, BX, CX, DI
gates_start:
        mov     bx, FAR_CODE_PARAGRAPHS
        call    memory_take
        mov     [far_code_segment], ax
        mov     bx, DATA_FAR_CODE_BLOCK
        call    disk_demand_block       ; unpacking uses a little more, which nothing has taken yet
        push    cs
        pop     es
        mov     di, near_gates
        mov     cx, near_gates.end
        call    gates_point
        mov     es, ax
        mov     ax, cs
        mov     di, far_gates
        mov     cx, far_gates.end
        jmp     gates_point

; In:  ES:DI = the first gate, CX = the end of the last, AX = the segment that they lead to
; Destroys: DI
gates_point:
        cmp     di, cx
        je      .done
        mov     [es:di + gate.segment], ax
        add     di, gate_size
        jmp     gates_point
.done:  ret

        far_code
; Run a routine whose address the second segment has handed to the first.
; In:  BP = routine, which gets all other registers and gives back any, flags included
far_routine_run:
        jmp     bp
        near_code
