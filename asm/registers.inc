; Keeping registers on the stack.

; Push registers, left to right.
%macro save 1-*
%rep %0
        push    %1
%rotate 1
%endrep
%endmacro

; Pop what `save` pushed; takes the same list in the same order. Keeps the flags.
%macro restore 1-*
%rep %0
%rotate -1
        pop     %1
%endrep
%endmacro
