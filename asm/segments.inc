; The second code segment, which is read from the data file at the start, and the second segment of the state.
;
; Whatever stands between `far_code` and `near_code` goes there, and is written as any other code. A `call` or a `jmp`
; to a routine of the other segment goes through a gate, which keeps every register and flag and costs four
; instructions. tools/dos/gates.ts finds the names that need one.
;
; What a gate cannot carry:
;   - a `cs:` table is read only by its own segment;
;   - a routine's address is good only in the segment whose code took it. To hand one to the other segment, write a
;     routine there that jumps to it, and hand over that;
;   - interrupt handlers, and a routine that looks under its return address, stay in the first segment.

; .far_state is the part of the state that the data segment has no room for, read through [far_state_segment]. Its
; offsets go on from those of .state, so that one copy holds both, and an offset tells them apart.
        section .far_state nobits vfollows=.state valign=256
far_state_start:
        section .text

; Each name that has a gate stands for FAR_ROUTINE(name) or NEAR_ROUTINE(name), so a change of segment defines only those.
%macro names_for_near_code 0
%define FAR_ROUTINE(name) to_far. %+ name
%define NEAR_ROUTINE(name) name
%endmacro

%macro names_for_far_code 0
%define FAR_ROUTINE(name) name
%define NEAR_ROUTINE(name) to_near. %+ name
%endmacro

%macro names_as_they_are 0
%define FAR_ROUTINE(name) name
%define NEAR_ROUTINE(name) name
%endmacro

%include "generated/gates.inc"

; In place of NASM's own, so that `section .text` means whichever code segment is being assembled.
%define CODE_SECTION .text
%unimacro section 1+
%imacro section 1+
%ifidn %1, .text
%xdefine __?SECT?__ [section CODE_SECTION]
%else
%xdefine __?SECT?__ [section %1]
%endif
        __?SECT?__
%endmacro

%macro far_code 0
        names_for_far_code
%define CODE_SECTION .far
        section .text
%endmacro

%macro near_code 0
        names_for_near_code
%define CODE_SECTION .text
        section .text
%endmacro

; A gate is a far call, whose segment gates_start fills in, to an entry on the other side.
struc gate
.call:          resb 1
.entry:         resw 1
.segment:       resw 1
.return:        resb 1
endstruc

%macro gate_to_far 1
to_far.%1:
        call    0:from_near.%1
        ret
%endmacro

%macro gate_to_near 1
to_near.%1:
        call    0:from_far.%1
        ret
%endmacro

%macro entry_from_near 1
from_near.%1:
        call    %1
        retf
%endmacro

%macro entry_from_far 1
from_far.%1:
        call    %1
        retf
%endmacro

        names_for_near_code
