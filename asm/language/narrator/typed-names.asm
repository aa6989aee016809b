; While a command is carried out, its parts can be told by the nouns that were typed for them. Scenery always is, since
; its other names are often other things: the onions that hang beside the sausage. Anything else is only in a refusal.

struc typed_name
.thing:         resw 1                  ; 0 for none
.noun:          resw 1
.style:         resw 1                  ; NAME_PLURAL or 0
endstruc

        section .vars
typed_names:    guarded resb PART_COUNT * typed_name_size
has_typed_names: resb 1
telling_refusal: resb 1
typed_record:   guarded resb name_size  ; a `name` with no words round its head

        section .text

; Find the name by which a member of `cast` is told. A language calls it in place of object_name.
; In:  BX = room or thing
; Out: ES:SI = a `name` record
told_name:
        call    object_name
        cmp     byte [has_typed_names], 0
        jne     typed_name_find
        ret

        far_code

; In:  BX = room or thing, ES:SI = its own `name`
; Out: ES:SI = the one to tell
typed_name_find:
        save    ax, di
        mov     ax, [cast_reference]
        carry_if_among ax, ROLE_THING, ROLE_2 - ROLE_THING + 1
        jnc     .done
        cmp     byte [telling_refusal], 0
        jne     .search
        test_flags bx, FLAG_SCENERY
        jz      .done
.search:
        mov     di, typed_names
.part:  cmp     [di + typed_name.thing], bx
        je      .found
        add     di, typed_name_size
        cmp     di, typed_names + PART_COUNT * typed_name_size
        jb      .part
        jmp     .done
.found: mov     al, [es:si + name.style]
        and     al, NAME_MASS
        or      al, [di + typed_name.style]
        push    ds
        pop     es
        mov     si, typed_record
        mov     [si + name.style], al
        mov     ax, [di + typed_name.noun]
        mov     [si + name.head], ax
.done:  restore ax, di
        ret

; Have a thing told by a noun, until typed_names_forget.
; In:  DI = the part that it has, BX = thing, AX = noun, DL = NAME_PLURAL or 0
typed_name_set:
        call    narrator_flush
        push    di
        word_index di, di
        push    ax
        mov     ax, di
        add     di, ax
        add     di, ax                  ; DI = the part, times typed_name_size
        pop     ax
        mov     [typed_names + di + typed_name.thing], bx
        mov     [typed_names + di + typed_name.noun], ax
        mov     [typed_names + di + typed_name.style], dl
        mov     byte [has_typed_names], 1
        pop     di
        ret
%if typed_name_size != 6
%error "typed_name_set multiplies by six"
%endif

; Tell everything by its own name again.
typed_names_forget:
        save    ax, cx, di
        call    narrator_flush
        mov     byte [has_typed_names], 0
        mov     di, typed_names
        mov     cx, PART_COUNT * typed_name_size
        call    bytes_clear
        restore ax, cx, di
        ret

        near_code
