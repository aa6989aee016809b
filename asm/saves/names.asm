; The names of saves: the one in hand, the file that it stands for, and which names are the program's own.
;
; A save's file is called after the checksum of the story and the name, so that no name can become a path. That is its
; home. A save that is anywhere else, because someone has renamed its file, is found by the name inside it.

FILE_BASE_LENGTH        equ 8
MAX_OWN_NAME_LENGTH     equ 32          ; of the names that the program gives

        section .vars
save_name:      guarded resb MAX_INPUT_LINE
save_name_length: resw 1
own_name:       guarded resb MAX_OWN_NAME_LENGTH
home_file:      guarded resb FILE_NAME_BYTES
previous_file:  guarded resb FILE_NAME_BYTES ; where release 0.1.0 put an autosave aside, with its old name inside

        section .text
; Work out `previous_file`.
; Destroys: AX, CX, DX, SI, DI
names_start:
        mov     ax, MSG_PREVIOUS_NAME
        call    save_name_of_text
        call    save_name_text
        call    home_of_name
        mov     di, previous_file
        jmp     file_name_copy

; Out: SI, CX = `save_name`
save_name_text:
        mov     si, save_name
        mov     cx, [save_name_length]
        ret

; In:  SI, CX = the name to make `save_name`
; Destroys: CX, SI, DI
save_name_set:
        mov     [save_name_length], cx
        mov     di, save_name
        jmp     text_add

; Make one of the program's own names `save_name`.
; In:  AX = its text's number
; Destroys: DI
save_name_of_text:
        mov     di, save_name
        call    prose_copy
        sub     di, save_name
        mov     [save_name_length], di
        ret

; Add a number in brackets to `save_name`, which is one of the program's own.
; In:  AX = number
; Destroys: DI
save_name_add_number:
        mov     di, [save_name_length]
        add     di, save_name
        mov     word [di], CHAR_OPEN_BRACKET << 8 | CHAR_SPACE
        add     di, 2
        call    number_digits
        mov     byte [di], CHAR_CLOSE_BRACKET
        sub     di, save_name - 1
        mov     [save_name_length], di
        ret

; Make a typed name `save_name`. Quotation marks round it are left out, with any mark that ends the sentence after
; them; every other mark is a part of the name.
; In:  SI, CX = text
; Destroys: AX, BX, CX, SI, DI
save_name_take:
        mov     bx, cx                  ; BX = the length up to the closing quotation mark
        cmp     bx, 3
        jb      .take
        mov     al, [si]
        call    char_is_quote
        jnc     .take
        mov     al, [si + bx - 1]
        call    char_ends_sentence
        jne     .closing
        dec     bx
.closing:
        mov     al, [si + bx - 1]
        call    char_is_quote
        jnc     .take
        inc     si
        lea     cx, [bx - 2]
.take:  mov     di, save_name
        call    name_add_translated
        sub     di, save_name
        mov     [save_name_length], di
        ret

; Take a full stop or an exclamation mark off the end of `save_name`.
; Out: ZF set if it had one
; Destroys: AL, BX
save_name_drop_stop:
        mov     bx, [save_name_length]
        mov     al, [save_name + bx - 1]
        call    char_ends_sentence
        jne     .done
        lea     bx, [bx - 1]
        mov     [save_name_length], bx
.done:  ret

; In:  AL = character
; Out: ZF set if it is a full stop or an exclamation mark
char_ends_sentence:
        cmp     al, CHAR_FULL_STOP
        je      .done
        cmp     al, CHAR_EXCLAMATION
.done:  ret

; A star is all that is left of a character that the game does not have, so two such names may have been different.
; Out: ZF set if `save_name`, which is not empty, has one
; Destroys: AL, CX, SI, DI
save_name_has_star:
        call    save_name_text
        mov     di, si
        push    ds
        pop     es
        mov     al, CHAR_STAR
        repne scasb
        ret

; Say something with `save_name` as its {quote}.
; In:  AX = text
; Destroys: CX, SI
save_name_tell:
        push    di
        call    save_name_text
        call    name_tell
        pop     di
        ret

; In:  AX = number of one of the program's own names, SI, CX = a name
; Out: ZF set if they are the same
; Destroys: AX, DX, DI
name_is_own:
        call    own_name_text
        jmp     names_are_same

; In:  AX = number of one of the program's own names
; Out: DI, DX = that name
own_name_text:
        mov     di, own_name
        call    prose_copy
        mov     dx, di
        mov     di, own_name
        sub     dx, di
        ret

; In:  SI, CX = a name
; Out: ZF set if it is an autosave's: the word alone, or with a number in brackets
; Destroys: AX, CX, DX, DI
name_is_autosave:
        mov     ax, MSG_AUTOSAVE_NAME
        jmp     name_is_numbered

; In:  AX = number of one of the program's own names; SI, CX = a name
; Out: ZF set if it is that word alone, or with a number in brackets; DX = the word's length
; Destroys: AX, CX, DI
name_is_numbered:
        call    own_name_text
        cmp     cx, dx
        jbe     names_are_same
        save    dx, di
        add     di, dx
        mov     word [di], CHAR_OPEN_BRACKET << 8 | CHAR_SPACE
        pop     di
        add     dx, 2
        cmp     cx, dx
        jb      .compare
        mov     cx, dx                  ; only its start is compared
.compare:
        call    names_are_same
        pop     dx
        ret

; In:  SI, CX = a name; DI, DX = another
; Out: ZF set if they differ in letter case at most
; Destroys: AX
names_are_same:
        cmp     cx, dx
        jne     .done
        push    bx
        xor     bx, bx
.next:  cmp     bx, cx
        je      .compared
        mov     al, [si + bx]
        call    char_small
        mov     ah, al
        mov     al, [di + bx]
        call    char_small
        inc     bx
        cmp     al, ah
        je      .next
.compared:
        pop     bx
.done:  ret

; In:  SI, CX = a name; DI, DX = another
; Out: ZF set if they differ in letter case, accents, spaces and marks at most
; Destroys: AX, CX, DX, SI, DI
names_are_alike:
        call    name_next_letter
        mov     ah, al
        xchg    si, di                  ; the two names take turns
        xchg    cx, dx
        call    name_next_letter
        cmp     al, ah
        jne     .done
        cmp     al, CHAR_END
        jne     names_are_alike
.done:  ret

; In:  SI, CX = what is left of a name
; Out: AL = its next letter or digit, small and with no accent, or CHAR_END; SI, CX = what is left after that
name_next_letter:
        mov     al, CHAR_END
        jcxz    .done
        lodsb
        dec     cx
        call    char_is_wordy
        jnc     name_next_letter
        call    char_fold
.done:  ret

; Work out the home of a save.
; In:  SI, CX = its name
; Out: SI = `home_file`, which has it
; Destroys: AX, CX, DX, DI
home_of_name:
        mov     word [save_crc], SAVES_STORY & 0FFFFh
        mov     word [save_crc + 2], SAVES_STORY >> 16
        mov     di, si
        mov     dx, cx                  ; DI, DX = the letters still to go into the checksum
        mov     si, home_file           ; each waits here
        mov     cx, 1
        push    ds
        pop     es
.letter:
        test    dx, dx
        jz      .spell
        mov     al, [di]
        call    char_small
        mov     [si], al
        call    crc_add
        inc     di
        dec     dx
        jmp     .letter
.spell: mov     di, si
        mov     dx, [save_crc + 2]
        call    hex_word
        mov     dx, [save_crc]
        call    hex_word
        mov     word [di], ".S"
        mov     word [di + 2], "AV"
        mov     byte [di + 4], 0
        ret

; Copy a file's name, and fill its place up with zeros so that whole places can be compared.
; In:  SI = zero-ended name, DI = room for FILE_NAME_BYTES
file_name_copy:
        save    ax, cx, si, di
        mov     cx, FILE_NAME_BYTES
.next:  mov     al, [si]
        mov     [di], al
        inc     di
        test    al, al
        jz      .more
        inc     si
.more:  loop    .next
        restore ax, cx, si, di
        ret

; In:  SI, DI = zero-ended names of two files
; Out: ZF set if they are the same
file_names_compare:
        save    ax, si, di
.next:  lodsb
        cmp     al, [di]
        jne     .done
        inc     di
        test    al, al
        jnz     .next
.done:  restore ax, si, di
        ret

; Write a file's name in the game's own characters.
; In:  SI = zero-ended name, DI = buffer
; Out: DI = past it
; Destroys: AX, SI
file_name_spell:
        lodsb
        xor     ah, ah
        test    al, al
        jz      .done
        call    character_of_point
        jnc     .store
        mov     al, CHAR_STAR
.store: mov     [di], al
        inc     di
        jmp     file_name_spell
.done:  ret

; In:  SI, CX = text, DI = where it goes
; Out: DI = past it
; Destroys: CX, SI
text_add:
        push    ds
        pop     es
        rep movsb
        ret
