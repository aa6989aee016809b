; What names and numbers need in any language: headings, digits, and counting the things of one name in a list.

        section .vars
cast_counts:    guarded resw MAX_GROUP  ; how many of its kind each member of `cast` stands for

        section .text

; Write a bare name with a capital, as a heading has it.
; In:  BX = room or thing, or LIST_TEXT + the number of a short text to stand for one; DI = buffer of MAX_PIECE
; Out: DI = past it
name_heading:
        save    ax, cx, si
        mov     ax, bx
        sub     ax, LIST_TEXT
        jb      .name
        call    prose_copy
        jmp     .done
.name:  mov     si, di
        call    language_bare_name
        mov     al, [si]
        call    char_capital
        mov     [si], al
.done:  restore ax, cx, si
        ret

; The same, for whoever uses it at once.
; In:  BX = as for name_heading
; Out: SI, CX = the text, which is good until the next call of a routine of asm/language
heading_text:
        push    di
        mov     si, output_buffer
        mov     di, si
        call    name_heading
        mov     cx, di
        sub     cx, si
        pop     di
        ret

        far_code
; In:  AX = a short text with no slots
; Out: SI, CX = it, which is good as long as heading_text's
; Destroys: DI
piece_of_text:
        mov     di, output_buffer
        call    prose_copy
        jmp     piece_so_far

; In:  BX = thing, AL = a form, as for language_typed_name
; Out: SI, CX = its name, likewise
; Destroys: AX, DI
piece_of_typed_name:
        mov     di, output_buffer
        call    language_typed_name
        jmp     piece_so_far

; In:  DI = the end of what is in `output_buffer`
; Out: SI, CX = all of it
piece_so_far:
        mov     si, output_buffer
        mov     cx, di
        sub     cx, si
        ret
        near_code

; In:  AX = number, not negative, DI = buffer
; Out: DI = past its digits
number_digits:
        save    ax, bx, dx
        mov     bx, 10
        xor     dx, dx
        div     bx                      ; DL = the last digit
        test    ax, ax
        jz      .digit
        call    number_digits           ; those before it
.digit: add     dl, FIRST_DIGIT
        mov     [di], dl
        inc     di
        restore ax, bx, dx
        ret

; Leave one thing of each name in `cast`, and fill cast_counts.
; In:  DH = 0 to count the others in, or else only to drop them
; Destroys: AX, BX, CX, SI
cast_count_twins:
        save    di, bp
        mov     cx, [cast + group.count]
        mov     bp, cast + group.members        ; BP = the next member to look at, DI = how many are kept
        xor     di, di
.member:
        mov     bx, [bp]
        add     bp, 2
        mov     ax, 1                   ; AX = how many this one stands for
        test    bx, LIST_TEXT
        jnz     .keep
        call    object_count
        call    object_name
        test    byte [es:si + name.style], NAME_TWIN
        jz      .keep                   ; nothing else has its name
        call    cast_find_twin
        jnc     .keep
        test    dh, dh
        jnz     .next
        word_index si, si
        add     [cast_counts + si], ax
        jns     .next
        mov     word [cast_counts + si], 7FFFh  ; the most that can be told
        jmp     .next
.keep:  word_index si, di
        mov     [cast_counts + si], ax
        mov     [cast + group.members + si], bx
        inc     di
.next:  loop    .member
        mov     [cast + group.count], di
        restore di, bp
        ret

; In:  BX = thing, DI = how many members of `cast` to search
; Out: CF set if one has its name, and SI = its index
; Destroys: SI
cast_find_twin:
        push    dx
        xor     si, si
.member:
        cmp     si, di
        jae     .no
        push    si
        word_index si, si
        mov     dx, [cast + group.members + si]
        pop     si
        test    dx, LIST_TEXT
        jnz     .next
        call    objects_are_twins
        jc      .done
.next:  inc     si
        jmp     .member
.no:    clc
.done:  pop     dx
        ret
