; Natives for the number or the free text of a command.

        far_code
; Out: CF set if what was typed is a number, and AX = it
; Destroys: CX, DX, SI
native_typed_number:
        mov     si, typed_text
        mov     cx, [typed_text_length]
        carry_if_not_zero cx
        jnc     .done
        jmp     text_read_choice
.done:  ret

; Stops the rule if the story keeps too many texts already.
; Out: AX = the number of a kept text that has what was typed, or 0
; Destroys: BX, CX, DX, SI, DI
native_typed_text:
        mov     ax, [typed_text_length]
        test    ax, ax
        jz      .done
        call    kept_text_find_typed
        jc      .found
        call    kept_text_find_free
        jnc     .full
        mov     si, typed_text
        mov     cx, [typed_text_length]
        call    kept_text_write
.found: add     ax, FIRST_KEPT_TEXT
.done:  ret
.full:  mov     ax, FAULT_KEPT_TEXTS
        jmp     script_native_fault

; Out: CF set if a kept text is exactly what was typed, and AX = which, from 0
; Destroys: CX, SI, DI
kept_text_find_typed:
        mov     ax, MAX_KEPT_TEXTS - 1
.text:  call    kept_text
        cmp     cx, [typed_text_length]
        jne     .next
        mov     di, typed_text
        push    ds
        pop     es
        repe cmpsb
        stc
        je      .done
.next:  dec     ax
        jns     .text
        clc
.done:  ret

; Out: CF set if there is a kept text that no variable and no property holds, and AX = which, from 0
; Destroys: BX, CX, DX, SI
kept_text_find_free:
        mov     ax, MAX_KEPT_TEXTS - 1
.text:  mov     dx, ax
        add     dx, FIRST_KEPT_TEXT
        mov     si, script_slots + script_value.tag
        mov     bx, script_value_size
        mov     cx, SCRIPT_SLOT_COUNT
        call    values_hold_string
        jc      .next
        mov     si, script_properties + script_property.tag
        mov     bx, script_property_size
        mov     cx, SCRIPT_PROPERTY_CAPACITY
        call    values_hold_string
        cmc
        jc      .done
.next:  dec     ax
        jns     .text
        clc
.done:  ret

; In:  SI = the first of CX `script_value` records, which lie BX bytes apart; DX = a string
; Out: CF set if one of them is that string
; Destroys: CX, SI
values_hold_string:
        jcxz    .no
.value: cmp     byte [si + script_value.tag], TAG_STRING
        jne     .next
        cmp     [si + script_value.value], dx
        stc
        je      .done
.next:  add     si, bx
        loop    .value
.no:    clc
.done:  ret
        near_code
