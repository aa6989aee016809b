; A string that the player has typed equals any other that says the same, and finds such a key in a table.

        section .text

; Finish a comparison of two strings that have different numbers: one that was typed equals any that says the same.
; In:  AX, CX = the strings, SI = the next instruction
; Out: CF set if they are equal; ES = the running block
script_strings_match:
        cmp     ax, FIRST_KEPT_TEXT
        jae     .typed
        cmp     cx, FIRST_KEPT_TEXT
        jae     .typed
        clc
        ret
.typed: mov     [script_native_return], si
        call    texts_match
        jmp     script_fetch_block

; Find the key of a table that a typed text says the same as.
; In:  DI = table, BX = the text, SI = the next instruction
; Out: CF set if there is one, and then BX = it; ES = the running block
; Destroys: AX, CX
script_key_match:
        mov     [script_native_return], si
        save    dx, di
        mov     es, [script_data_segment]
        mov     dx, [es:di + script_table.fields]
        mov     cx, bx
.field: sub     dx, 1
        cmc
        jnc     .done
        add     di, script_value_size
        mov     es, [script_data_segment]
        cmp     byte [es:di + script_table.keys - script_value_size + script_value.tag], TAG_STRING
        jne     .field
        mov     ax, [es:di + script_table.keys - script_value_size + script_value.value]
        call    texts_match
        jnc     .field
        mov     bx, ax
.done:  restore dx, di
        jmp     script_fetch_block
