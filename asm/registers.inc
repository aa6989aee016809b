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

; Put in the first register an object's word index: twice its number, which is its offset in an array of words.
; Sets ZF if the number is 0.
%macro word_index 2
%ifnidni %1, %2
        mov     %1, %2
%endif
        shl     %1, 1
%endmacro
