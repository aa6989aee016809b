; Properties of things and rooms, in one hash table with linear probing.
; A record that is set to nil keeps its key, so that searches still pass it, until another property takes its place.

struc script_property
.owner: resw    1                       ; 0 if the record was never used
.name:  resw    1                       ; prose number
.tag:   resb    1
.value: resw    1
endstruc

GOLDEN_RATIO            equ 40503       ; of 65536: spreads neighbouring keys evenly

        section .state
script_properties:      guarded resb SCRIPT_PROPERTY_CAPACITY * script_property_size
script_properties_end equ script_properties.guard

        section .text

; Read a property.
; In:  BX = owner, AX = name
; Out: DL, CX = its tag and value; nil if it was never set
script_property_get:
        push    di
        call    script_property_find
        mov     dl, TAG_NIL
        mov     cx, 0
        jc      .done
        mov     dl, [di + script_property.tag]
        mov     cx, [di + script_property.value]
.done:  pop     di
        ret

; Set a property.
; In:  BX = owner, AX = name; DL, CX = tag and value
; Out: CF set if there is no room for it
script_property_set:
        save    si, di
        call    script_property_find
        jnc     .store
        cmp     dl, TAG_NIL
        je      .set                    ; nil needs no record
        call    script_property_home
        mov     si, di
.probe: cmp     byte [di + script_property.tag], TAG_NIL
        je      .claim
        call    script_property_step
        jne     .probe
        stc
        jmp     .done
.claim: mov     [di + script_property.owner], bx
        mov     [di + script_property.name], ax
.store: mov     [di + script_property.tag], dl
        mov     [di + script_property.value], cx
.set:   clc
.done:  restore si, di
        ret

; Find a property's record.
; In:  BX = owner, AX = name
; Out: DI = record; CF set if there is none
script_property_find:
        push    si
        call    script_property_home
        mov     si, di
.probe: cmp     [di + script_property.owner], bx
        jne     .other
        cmp     [di + script_property.name], ax
        je      .done                   ; found, and CF is clear
.other: cmp     word [di + script_property.owner], 0
        je      .none
        call    script_property_step
        jne     .probe
.none:  stc
.done:  pop     si
        ret

; Find where the search for a property starts.
; In:  BX = owner, AX = name
; Out: DI = record
script_property_home:
        save    ax, dx
        xchg    al, ah
        add     ax, bx                  ; AX = the two mixed into one key
        mov     dx, GOLDEN_RATIO
        mul     dx                      ; AX = the key, spread over all 16 bits
        mov     dx, SCRIPT_PROPERTY_CAPACITY
        mul     dx                      ; DX = the record's number
        mov     ax, script_property_size
        mul     dx
        add     ax, script_properties
        xchg    di, ax
        restore ax, dx
        ret

; Go on to the next record, round the table's end.
; In:  DI = record, SI = where the search started
; Out: DI = the next; ZF set if the search has come full circle
script_property_step:
        add     di, script_property_size
        cmp     di, script_properties_end
        jb      .ready
        mov     di, script_properties
.ready: cmp     di, si
        ret
