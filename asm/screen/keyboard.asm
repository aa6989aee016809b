; Keys from the BIOS, and the characters that they type. tools/screen/keyboard.ts has the tables.

BIOS_KEYBOARD           equ 16h
KEYBOARD_READ           equ 00h
KEYBOARD_PEEK           equ 01h
KEYBOARD_SHIFT_STATE    equ 02h
SHIFT_KEYS              equ 03h
CAPS_LOCK               equ 40h

EXTENDED_MARK           equ 0E0h        ; in place of a character, for the grey keys; but also Ó in code page 852
SCAN_FIRST_GREY_KEY     equ 47h
SCAN_LAST_MAIN_KEY      equ 35h
SCAN_EXTRA_KEY          equ 56h         ; the 102nd key, which is the language's

        section .vars
keys_taken:             resw 1          ; for the host
built_in_layout:        host_variable

        section .text

; Take a waiting key.
; Out: CF set if there was one; AH = its scancode, AL = its character in code page 852 or 0
keyboard_take:
        mov     ah, KEYBOARD_PEEK
        int     BIOS_KEYBOARD
        jz      .none
        mov     ah, KEYBOARD_READ
        int     BIOS_KEYBOARD
        inc     word [keys_taken]
        cmp     al, EXTENDED_MARK
        jne     .taken
        cmp     ah, SCAN_FIRST_GREY_KEY
        jb      .taken
        xor     al, al
.taken: stc
        ret
.none:  clc
        ret

; In:  AX = a key
; Out: CF set if it types a character, and then AL = that
; Destroys: AH
keyboard_character:
        save    bx, dx
        mov     dx, ax
        mov     es, [screen_segment]
        call    keyboard_look_up
        cmp     al, NO_CHARACTER
        jb      .done
        mov     ax, dx
.done:  restore bx, dx
        ret

; In:  AX = a key, ES = the screen's section
; Out: AL = its character or NO_CHARACTER
; Destroys: AH, BX
keyboard_look_up:
        test    al, al
        jz      .alt
        cmp     ah, SCAN_EXTRA_KEY
        je      .extra
        cmp     byte [built_in_layout], 0
        je      .plain
        dec     ah                      ; a keyboard driver's own characters come with no scancode
        cmp     ah, SCAN_LAST_MAIN_KEY
        jae     .plain
        test    al, al
        jns     keyboard_look_up_in_layout
.plain: mov     bx, SCREEN_BIOS_CHARACTERS
        es xlatb
        ret
.extra: mov     ah, CHAR_OF_EXTRA_KEY
        cmp     al, 5Ch                 ; a backslash: so it comes with no driver, and under DOSBox's `keyb hu`
        je      .letter
        cmp     al, "|"
        jne     .plain
        mov     ah, CHAR_OF_EXTRA_KEY_SHIFTED
.letter:
        mov     al, ah
        jmp     keyboard_follow_caps_lock
.alt:   mov     al, ah
        mov     bx, SCREEN_ALT_CHARACTERS
        es xlatb
        mov     bl, SHIFT_KEYS | CAPS_LOCK
        cmp     al, FIRST_CAPITAL
        jb      keyboard_swap_case_if
        ret

; In:  AL = the character on a US keyboard, ES = the screen's section
; Out: AL = the key's character in the built-in layout, or NO_CHARACTER
; Destroys: AH, BX
keyboard_look_up_in_layout:
        mov     ah, al
        mov     bx, SCREEN_LAYOUT_CHARACTERS
        es xlatb
        or      ah, "a" - "A"
        sub     ah, "a"
        cmp     ah, "z" - "a"
        ja      keyboard_follow_caps_lock
        ret                             ; the BIOS has applied Caps Lock to what it knows as a letter

; In:  AL = character
; Out: AL = the same, in the other case if Caps Lock is on
; Destroys: AH, BX
keyboard_follow_caps_lock:
        mov     bl, CAPS_LOCK
        jmp     keyboard_swap_case_if

; In:  AL = character, BL = bits of the shift state
; Out: AL = the same, in the other case if it is a letter and one of those is on
; Destroys: AH, BH
keyboard_swap_case_if:
        mov     bh, al
        mov     ah, KEYBOARD_SHIFT_STATE
        int     BIOS_KEYBOARD
        test    al, bl
        mov     al, bh
        jz      .done
        cmp     al, CHAR_SPACE
        je      .done
        cmp     al, FIRST_DIGIT
        jae     .done
        add     al, LETTER_COUNT        ; a small letter becomes its capital
        cmp     al, FIRST_DIGIT
        jb      .done
        sub     al, 2 * LETTER_COUNT    ; it was a capital
.done:  ret

; Switch the language's built-in layout on or off.
; Out: CF set if it is now on
keyboard_toggle_layout:
        xor     byte [built_in_layout], 1
        carry_if nz
        ret
