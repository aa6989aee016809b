; Between the engine's code, Unicode, UTF-8 and the console's code page.

BYTE_ORDER_MARK         equ 0FEFFh
UNKNOWN_POINT           equ 0FFFDh
CENTRAL_EUROPEAN_PAGE   equ 852

        section .vars
utf8_point:     resw 1                  ; the character being put together
utf8_missing:   resb 1                  ; how many of its bytes are still to come
utf8_too_long:  resb 1
console_column: resw 1                  ; which of console_character's code pages the console has

FIRST_COMBINING_POINT   equ 300h

        section .text
character_points:
        dw      CHARACTER_POINTS

; In:  AL = a character of the engine's that has a glyph
; Out: AX = its Unicode point
point_of_character:
        push    bx
        mov     bl, al
        xor     bh, bh
        shl     bx, 1
        mov     ax, [cs:character_points + bx]
        pop     bx
        ret

; In:  AX = Unicode point
; Out: AL = the engine's character for it; CF set if there is none
; Destroys: AH
character_of_point:
        save    cx, di
        mov     di, stand_ins
.stand_in:
        cmp     ax, [cs:di]
        jne     .other
        mov     ax, [cs:di + 2]
.other: add     di, 4
        cmp     di, stand_ins.end
        jb      .stand_in
        push    cs
        pop     es
        mov     di, character_points
        mov     cx, FIRST_CONTROL
        repne scasw
        carry_if ne
        jc      .done
        mov     al, FIRST_CONTROL - 1
        sub     al, cl                  ; AL = its place in the table; CF stays clear
.done:  restore cx, di
        ret

; Put a combining accent on a letter.
; In:  AX = the accent's point, DX = the letter's
; Out: CF set if they make a letter, and then AX = its point
point_compose:
        cmp     ax, FIRST_COMBINING_POINT
        carry_if ae
        jnc     .done
        push    bx
        mov     bx, compositions
.next:  cmp     dx, [cs:bx]
        jne     .other
        cmp     ax, [cs:bx + 2]
        je      .found
.other: add     bx, 6
        cmp     bx, compositions.end
        jb      .next
        pop     bx
        ret
.found: mov     ax, [cs:bx + 4]
        stc
        pop     bx
.done:  ret

; Out: ZF set unless utf8_decode has had only a part of a character
utf8_is_between_characters:
        cmp     byte [utf8_missing], 0
        ret

; In:  AL = byte
; Out: CF set if UTF-8 text can go on with it. A zero cannot: it comes from UTF-16.
utf8_may_follow:
        call    utf8_is_between_characters
        jne     .inside
        test    al, al
        jz      .no
        cmp     al, 80h
        jb      .done
        cmp     al, 0C2h                ; the first bytes of longer characters go from here
        jb      .no
        cmp     al, 0F5h
.done:  ret
.inside:
        cmp     al, 80h
        jb      .no
        cmp     al, 0C0h
        ret
.no:    clc
        ret

; Take the next byte of UTF-8 text.
; In:  AL = byte, one that may follow
; Out: CF set if it ends a character, and then AX = its point: UNKNOWN_POINT if past U+FFFF
; Destroys: AX
utf8_decode:
        xor     ah, ah
        cmp     al, 80h
        jb      .whole                  ; ASCII
        cmp     al, 0C0h
        jae     .first
        push    cx                      ; 10xxxxxx: six more bits of the character
        mov     cl, 6
        shl     word [utf8_point], cl
        pop     cx
        and     al, 3Fh
        or      [utf8_point], al
        dec     byte [utf8_missing]
        jnz     .more
        mov     ax, [utf8_point]
        cmp     byte [utf8_too_long], 0
        je      .whole
        mov     ax, UNKNOWN_POINT
.whole: stc
        ret
.first: mov     byte [utf8_missing], 1  ; 110xxxxx starts two bytes
        mov     byte [utf8_too_long], 0
        cmp     al, 0E0h
        jb      .keep
        inc     byte [utf8_missing]     ; 1110xxxx three
        cmp     al, 0F0h
        jb      .keep
        inc     byte [utf8_missing]     ; and 11110xxx four
        mov     byte [utf8_too_long], 1
.keep:  and     al, 1Fh
        mov     [utf8_point], ax
.more:  clc
        ret

; In:  AX = Unicode point, DI = room for three bytes
; Out: DI = past its UTF-8
utf8_encode:
        save    ax, bx, cx
        mov     bx, ax                  ; BX = the point, AL = each byte in turn
        mov     cl, 6
        cmp     ax, 80h
        jb      .last
        shr     ax, cl
        cmp     bx, 800h
        jae     .three
        or      al, 0C0h                ; the first of two bytes
        jmp     .tail
.three: push    ax
        shr     ax, cl
        or      al, 0E0h                ; the first of three
        mov     [di], al
        inc     di
        pop     ax
        and     al, 3Fh
        or      al, 80h
.tail:  mov     [di], al
        inc     di
        mov     al, bl                  ; the last has the lowest six bits
        and     al, 3Fh
        or      al, 80h
.last:  mov     [di], al
        inc     di
        restore ax, bx, cx
        ret

; Ask DOS for the console's code page.
; Destroys: AX, BX, DX
console_find_page:
        mov     word [console_column], console_character.page_437
        mov     ax, DOS_GET_CODE_PAGE
        xor     bx, bx
        int     21h
        jc      .done
        cmp     bx, CENTRAL_EUROPEAN_PAGE
        jne     .done
        mov     word [console_column], console_character.page_852
.done:  ret

; In:  AX = Unicode point
; Out: AL = the console's nearest character
console_from_point:
        save    bx, si
        mov     bx, [console_column]
        mov     si, console_characters
.next:  cmp     ax, [cs:si + console_character.point]
        je      .found
        add     si, console_character_size
        cmp     si, console_characters.end
        jb      .next
        jmp     .done
.found: mov     al, [cs:si + bx]
.done:  restore bx, si
        ret

; In:  AL = a character typed at the console
; Out: AX = its Unicode point
console_to_point:
        xor     ah, ah
        cmp     al, 80h
        jb      .ascii
        save    bx, si
        mov     bx, [console_column]
        mov     si, console_characters
.next:  cmp     al, [cs:si + bx]
        je      .found
        add     si, console_character_size
        cmp     si, console_characters.end
        jb      .next
        mov     ax, UNKNOWN_POINT
        jmp     .done
.found: mov     ax, [cs:si + console_character.point]
.done:  restore bx, si
.ascii: ret

; Write a number as four hexadecimal digits, in ASCII.
; In:  DX = number, ES:DI = room for them
; Out: DI = past them
hex_word:
        save    ax, cx
        mov     cl, 4                   ; the bits of a digit
        mov     ch, 4                   ; the digits left
.digit: rol     dx, cl
        mov     al, dl
        and     al, 0Fh
        add     al, "0"
        cmp     al, "9"
        jbe     .store
        add     al, "A" - "9" - 1
.store: stosb
        dec     ch
        jnz     .digit
        restore ax, cx
        ret
