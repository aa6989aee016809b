; Natives about variants, and what the narrator needs of the scripts for a text that varies.

        section .text

; Destroys: AX, DX
variation_start:
        mov     ax, random_below
        mov     dx, variable_is_true
        jmp     variation_set_sources

; In:  DX = a variable's slot
; Out: CF set unless it is nil or false
variable_is_true:
        push    bx
        word_index bx, dx
        add     bx, dx                  ; times script_value_size
        cmp     byte [script_slots + bx + script_value.tag], TAG_TRUE
        cmc
        pop     bx
        ret

        far_code
; In:  BX = room or thing
; Out: AX = the number of the name of the variant that it shows, or 0
; Destroys: BX
native_variant_of:
        call    object_shown
        xor     ax, ax
        sub     bx, FIRST_VARIANT
        jb      .done
        shl     bx, 1
        mov     es, [variants_segment]
        mov     ax, [es:VARIANT_NAMES + bx]
.done:  ret

; A variant that a rule has chosen is one that is not hidden. Stops the rule if there is no such one to choose.
; In:  BX = room or thing, DX = the number of a variant's name, or 0
; Destroys: all
native_become:
        call    narrator_flush          ; what is held back was said of it as it was
        xor     ax, ax
        test    dx, dx
        jz      .choose
        call    variant_find_named
        jc      .choose
        mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault
.choose:
        mov     bp, ax                  ; BP = the variant, or 0
        mov     dx, FLAG_NUMBER_HIDDEN
        call    variants_find
.variant:
        jnc     .done
        xchg    ax, bx
        call    flag_set
        cmp     bx, bp
        jne     .next
        call    flag_clear
.next:  xchg    ax, bx
        call    variants_find_next
        jmp     .variant
.done:  ret

; In:  BX = room or thing, DX = the number of a variant's name
; Out: CF set if it has such a variant that a rule can choose, and AX = that
; Destroys: AX, CX, SI, DI
variant_find_named:
        call    variants_find
.variant:
        jnc     .done
        cmp     [es:VARIANT_NAMES + di - 2], dx
        je      .named
        call    variants_find_next
        jmp     .variant
.named: call    variant_test
        cmp     [es:si + test_record.subject], ax
        carry_if e
.done:  ret
        near_code
