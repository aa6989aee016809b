; Routines answer in the carry flag. These give the usual questions a name. Each keeps every register.

; Set CF if a register or a sized memory operand is 0, and clear it otherwise.
%macro carry_if_zero 1
        cmp     %1, 1                   ; only 0 is below 1
%endmacro

; Set CF if it is not 0, and clear it otherwise.
%macro carry_if_not_zero 1
        carry_if_zero %1
        cmc
%endmacro

; Set CF if a condition of the flags holds, and clear it otherwise: `carry_if e` after a comparison.
%macro carry_if 1
        j%+1    %%yes
        clc
        jmp     short %%done
%%yes:  stc
%%done:
%endmacro

; Set CF if a register, the first, is one of so many numbers, the third, from the second on.
%macro carry_if_among 3
        push    %1
        sub     %1, %2                  ; a lower number wraps round to a very high one
        cmp     %1, %3
        pop     %1
%endmacro
