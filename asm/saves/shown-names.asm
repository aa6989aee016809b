; The names that the game gives saves are the same in the files of every language, and each language shows words of its
; own for them. The two change places, so a save that a player has called by one of those words can still be reached.

        section .text
; Each name as files have it, and as it is shown.
own_name_pairs:
        dw      MSG_UNNAMED_NAME, MSG_UNNAMED_SHOWN
        dw      MSG_AUTOSAVE_NAME, MSG_AUTOSAVE_SHOWN
        dw      MSG_PREVIOUS_NAME, MSG_PREVIOUS_SHOWN
.end:

; Copy a file's name as the player knows it, or a typed name as files have it.
; In:  SI, CX = the name, DI = where it goes
; Out: DI = past it
; Destroys: CX, SI
name_add_translated:
        save    ax, bx, dx
        cmp     cx, MAX_OWN_NAME_LENGTH ; so that the longer word has room
        ja      .rest
        xor     bx, bx                  ; BX = the offset of the word that is being tried
.word:  mov     ax, [cs:own_name_pairs + bx]
        xor     bl, 2
        mov     dx, [cs:own_name_pairs + bx] ; DX = the other of its pair
        xor     bl, 2
        cmp     ax, dx
        je      .next
        call    name_skip_own
        jne     .next
        mov     ax, dx
        call    prose_copy
        jmp     .rest
.next:  add     bx, 2
        cmp     bx, own_name_pairs.end - own_name_pairs
        jb      .word
.rest:  call    text_add
        restore ax, bx, dx
        ret

; In:  AX = number of one of the program's own names; SI, CX = a name
; Out: ZF set if it is that, alone or with a number in brackets, and then SI, CX = what follows the word
; Destroys: AX
name_skip_own:
        save    dx, di
        push    cx
        call    name_is_numbered
        pop     cx
        jne     .done
        add     si, dx
        sub     cx, dx
        xor     ax, ax                  ; sets ZF
.done:  restore dx, di
        ret

; Say something with a save's name as its {quote}.
; In:  AX = text; SI, CX = the name, as files have it
; Destroys: CX, SI, DI
name_tell:
        mov     di, save_label
        call    name_add_translated
        jmp     label_tell
