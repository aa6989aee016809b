; The world: rooms and things in one tree, who sees what, and the ways between rooms.
; One number space holds them all: 0 is nowhere, then come rooms, heroes, other characters and things.

%include "generated/objects.inc"

        section .text
%include "generated/travel.inc"
%include "generated/characters.inc"

; Make the first register an object's offset in the arrays of words.
%macro word_index 2
%ifnidni %1, %2
        mov     %1, %2
%endif
        shl     %1, 1
%endmacro

; Note a write to an array of objects, at this address: see changes.asm. Keeps the flags.
%macro touch 1
        push    bx
        lea     bx, [%1]
        mov     bl, bh
        mov     bh, 0
        mov     byte [touched_blocks + bx], 1
        pop     bx
%endmacro

%include "world/objects.asm"
%include "world/tree.asm"
%include "world/weight.asm"
%include "world/characters.asm"
%include "world/changes.asm"
%include "world/sight.asm"
%include "world/surroundings.asm"
%include "world/routes.asm"
