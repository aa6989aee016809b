; The world: rooms and things in one tree, who sees what, and the ways between rooms.
; One number space holds them all: 0 is nowhere, then come rooms, heroes, other characters and things.

%include "generated/objects.inc"

FIRST_ROOM      equ 1

%include "generated/travel.inc"
%include "generated/variants.inc"

        section .text
%include "generated/characters.inc"
%include "generated/time.inc"
%include "generated/piles.inc"

; Test an object's flags as `test` would: `test_flags bx, FLAG_FIXED`. The register, BX, SI or DI, keeps its number.
%macro test_flags 2
        push    %1
        word_index %1, %1
        test    word [object_flags + %1], %2
        pop     %1
%endmacro

; Note a write to an array of objects, at this address: see changes.asm. Keeps the flags.
%macro touch 1
        push    bx
        lea     bx, [%1]
        mov     bl, bh                  ; BX = the address / TOUCH_BLOCK_BYTES
        mov     bh, 0
        mov     byte [touched_blocks + bx], 1
        pop     bx
%endmacro

%include "world/queues.asm"             ; first, since the queues open the far state
%include "world/objects.asm"
%include "world/tree.asm"
%include "world/weight.asm"
%include "world/sightings.asm"
%include "world/variants.asm"
%include "world/kept-texts.asm"
%include "world/characters.asm"
%include "world/piles.asm"
%include "world/changes.asm"
%include "world/turns.asm"
%include "world/parties.asm"
%include "world/sight.asm"
%include "world/surroundings.asm"
%include "world/routes.asm"
%include "world/progress.asm"
