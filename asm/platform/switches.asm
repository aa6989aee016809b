; The command line. A switch starts with / or -, in any letter case.

SWITCH_STREAM           equ 01h
SWITCH_TEXT             equ 02h
SWITCH_MONO             equ 04h
SWITCH_VGA              equ 08h
SWITCH_SEED             equ 10h
SWITCH_NO_QUESTIONS     equ 20h         ; nobody is there to answer: no offer to go on, no confirmations
SWITCH_HELP             equ 40h
SWITCH_CONTINUE         equ 80h         ; go on with the last game, unasked
ASCII_SMALL_BIT         equ 20h

        section .vars
switches:       resw 1
switch_seed:    resw 1

        section .text
; Pairs of a letter and the switches that it sets.
switch_letters:
        db      "s", SWITCH_STREAM | SWITCH_NO_QUESTIONS, "t", SWITCH_TEXT, "m", SWITCH_MONO, "v", SWITCH_VGA
        db      "n", SWITCH_NO_QUESTIONS, "c", SWITCH_CONTINUE, "?", SWITCH_HELP, "h", SWITCH_HELP
.end:
seed_name:
        db      "seed=", 0
saves_name:
        db      "saves=", 0

; Read the switches. Ends the program after /? and after a bad one.
; Destroys: AX, BX, CX, DX, SI, DI
switches_read:
        mov     si, PREFIX_TAIL + 1
        mov     bl, [cs:PREFIX_TAIL]
        and     bx, 7Fh                 ; BX = the command line's length
        mov     byte [cs:si + bx], ASCII_CR
.next:  cs lodsb
        cmp     al, ASCII_CR
        je      .end
        cmp     al, " "
        jbe     .next
        cmp     al, "/"
        je      .switch
        cmp     al, "-"
        jne     switch_refuse
.switch:
        mov     bx, seed_name
        call    switch_is_named
        jnc     .saves
        call    switch_read_seed
        jmp     .next
.saves: mov     bx, saves_name
        call    switch_is_named
        jnc     .letter
        call    switch_read_folder
        jmp     .next
.letter:
        call    switch_read_letter
        jmp     .next
.end:   test    byte [switches], SWITCH_HELP
        jnz     .help
        ret
.help:  mov     si, text_usage
        call    stream_write_utf8
        xor     al, al
        jmp     platform_exit

; End the program because of a bad switch. Does not return.
switch_refuse:
        mov     si, text_bad_switch
        mov     al, EXIT_BAD_SWITCH
        jmp     platform_fail

; In:  CS:SI = a switch's letter
; Out: SI = past it
; Destroys: AX, BX
switch_read_letter:
        cs lodsb
        or      al, ASCII_SMALL_BIT
        mov     bx, switch_letters
.next:  cmp     al, [cs:bx]
        je      .found
        add     bx, 2
        cmp     bx, switch_letters.end
        jb      .next
        jmp     switch_refuse
.found: mov     al, [cs:bx + 1]
        or      [switches], al
        ret

; In:  CS:SI = a switch, CS:BX = a zero-ended name in small letters
; Out: CF set if the switch starts with that, and then SI = past it
; Destroys: AX, BX, DI
switch_is_named:
        mov     di, si
.next:  mov     al, [cs:di]
        or      al, ASCII_SMALL_BIT
        cmp     al, [cs:bx]
        carry_if e
        jnc     .done
        inc     bx
        inc     di
        cmp     byte [cs:bx], 0
        jne     .next
        mov     si, di
        stc
.done:  ret

; In:  CS:SI = the seed's digits
; Out: SI = past them
; Destroys: AX, BX, CX, DX
switch_read_seed:
        xor     bx, bx
        mov     cx, si
        xor     ax, ax
.digit: mov     bl, [cs:si]
        sub     bl, "0"
        cmp     bl, 9
        ja      .end
        mov     dx, 10
        mul     dx
        jc      switch_refuse
        add     ax, bx
        jc      switch_refuse
        inc     si
        jmp     .digit
.end:   cmp     si, cx
        je      switch_refuse
        mov     [switch_seed], ax
        or      byte [switches], SWITCH_SEED
        ret

; Take the folder of the player's files. It ends at a space, or at the slash of the next switch.
; In:  CS:SI = its path
; Out: SI = past it
; Destroys: AX, BX, CX, DI
switch_read_folder:
        mov     di, player_path
.copy:  mov     al, [cs:si]
        cmp     al, " "
        jbe     .end
        cmp     al, "/"
        je      .end
        mov     [di], al
        inc     si
        inc     di
        jmp     .copy
.end:   cmp     di, player_path
        je      switch_refuse
        cmp     byte [di - 1], ":"      ; a drive or a backslash must end the path
        je      .set
        cmp     byte [di - 1], "\"
        je      .set
        mov     byte [di], "\"
        inc     di
.set:   push    si
        mov     si, player_path
        mov     cx, di
        sub     cx, player_path
        call    player_folder_set
        pop     si
        ret
