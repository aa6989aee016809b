; File names: from a path to the eleven characters of a directory entry, and back. There is only the root of drive A.

BASE_LENGTH     equ 8
NAME_LENGTH     equ 11

        section .vars
wanted_name:    resb NAME_LENGTH + 1

        section .text
forbidden_in_names:
        db      '"+,:;<=>[]|'
.end:

; Read a path that names one file into `wanted_name`, or fail the call.
; In:  ES:DX = path
name_parse:
        call    pattern_parse
        save    cx, di, ax
        push    ds
        pop     es
        mov     di, wanted_name
        mov     cx, NAME_LENGTH
        mov     al, "?"
        repne scasb
        restore cx, di, ax
        je      name_refuse
        ret

; Fail the call because of its path. Does not return.
name_refuse:
        mov     al, ERROR_NO_PATH
        jmp     call_fail

; Read a path, which may have wildcards, into `wanted_name`, or fail the call. Parts that are too long are cut.
; In:  ES:DX = path
pattern_parse:
        save    ax, cx, si, di
        mov     si, dx
        cmp     byte [es:si + 1], ":"
        jne     .root
        es lodsw
        call    to_upper
        cmp     al, "A"
        jne     name_refuse
.root:  cmp     word [es:si], ".\"
        jne     .slash
        inc     si
.slash: cmp     byte [es:si], "\"
        jne     .name
        inc     si
.name:  mov     di, wanted_name
        mov     cx, BASE_LENGTH
        call    name_parse_part
        cmp     byte [wanted_name], " "
        je      name_refuse
        cmp     al, "."
        je      .extension
        dec     si
.extension:
        mov     cx, NAME_LENGTH - BASE_LENGTH
        call    name_parse_part
        test    al, al
        jnz     name_refuse
        restore ax, cx, si, di
        ret

; Copy a path's characters up to a full stop or its end into a padded field.
; In:  ES:SI = text, DI = field, CX = its width
; Out: AL = the character that ended it, SI and DI = past that and the field
; Destroys: AH, CX
name_parse_part:
        mov     ah, " "
.next:  es lodsb
        test    al, al
        jz      .pad
        cmp     al, "."
        je      .pad
        call    name_check_character
        cmp     al, "*"
        jne     .plain
        mov     ah, "?"
.plain: cmp     ah, "?"
        je      .next
        jcxz    .next
        call    to_upper
        mov     [di], al
        inc     di
        dec     cx
        jmp     .next
.pad:   jcxz    .done
        mov     [di], ah
        inc     di
        loop    .pad
.done:  ret

; Fail the call unless a character may stand in a name.
; In:  AL = character
name_check_character:
        cmp     al, " "
        jb      name_refuse
        cmp     al, "\"
        je      name_refuse
        cmp     al, "/"
        je      name_refuse
        push    bx
        mov     bx, forbidden_in_names
.next:  cmp     al, [bx]
        je      name_refuse
        inc     bx
        cmp     bx, forbidden_in_names.end
        jb      .next
        pop     bx
        ret

; In:  AL = character
; Out: AL = its capital
to_upper:
        cmp     al, "a"
        jb      .done
        cmp     al, "z"
        ja      .done
        sub     al, "a" - "A"
.done:  ret

; In:  SI = eleven characters
; Out: ZF set if `wanted_name` matches them
name_matches:
        save    ax, bx
        xor     bx, bx
.next:  mov     al, [wanted_name + bx]
        cmp     al, "?"
        je      .same
        cmp     al, [si + bx]
        jne     .done
.same:  inc     bx
        cmp     bx, NAME_LENGTH
        jne     .next
.done:  restore ax, bx
        ret

; Write eleven characters as NAME.EXT and a zero.
; In:  SI = the characters, ES:DI = room for thirteen
; Out: DI = past the zero
name_format:
        save    ax, cx, si
        mov     cx, BASE_LENGTH
        call    .part
        cmp     byte [si], " "
        je      .end
        mov     al, "."
        stosb
        mov     cx, NAME_LENGTH - BASE_LENGTH
        call    .part
.end:   xor     al, al
        stosb
        restore ax, cx, si
        ret
.part:  lodsb
        cmp     al, " "
        je      .skip
        stosb
.skip:  loop    .part
        ret
