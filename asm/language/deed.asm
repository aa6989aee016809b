; The deed in hand: who is doing what to what. The parser fills it, rules read it, and the narrator tells of it.

struc deed
.actor:         resw 1
.thing:         resw 1
.target:        resw 1
.tool:          resw 1
.first:         resw 1                  ; the values passed along with a text
.second:        resw 1
.relations:     resb PART_COUNT         ; how the sentence had the thing, the target and the tool
.direction:     resb 1
.action:        resw 1
.commander:     resw 1                  ; who ordered it
endstruc

; The roles are an array too, which a slot indexes by its ROLE_….
DEED_ROLES      equ (deed.relations - deed.actor) / 2
%macro role_is_at 2
%if %2 != deed.actor + 2 * (%1 - ROLE_ACTOR)
%error %2 is not in the place that its role has
%endif
%endmacro
        role_is_at ROLE_THING, deed.thing
        role_is_at ROLE_TARGET, deed.target
        role_is_at ROLE_TOOL, deed.tool
        role_is_at ROLE_1, deed.first
        role_is_at ROLE_2, deed.second

        section .vars
doing:          guarded resb deed_size
narrator_first  equ doing + deed.first  ; where the program puts the value of a message's {1}

        section .text

; Start a deed of which only the actor is known.
; In:  BX = actor, or 0
deed_begin:
        save    ax, cx, di
        push    ds
        pop     es
        mov     di, doing
        mov     cx, deed_size / 2
        xor     ax, ax
        rep stosw
        mov     [doing + deed.actor], bx
        restore ax, cx, di
        ret

; Call a routine that may start deeds of its own, and come back to the one in hand.
; In:  SI = routine, which gets the other registers but BP
; Out: whatever it leaves in the registers and flags
deed_nest:
%assign offset 0
%rep deed_size / 2
        push    word [doing + offset]
%assign offset offset + 2
%endrep
        call    si
%rep deed_size / 2
%assign offset offset - 2
        pop     word [doing + offset]
%endrep
        ret
