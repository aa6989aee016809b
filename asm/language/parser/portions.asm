; How many of a pile a command is about: "two apples" of the five that lie there.

        section .vars
piles_asked:    guarded resw PILE_COUNT ; for each row of the piles; 0 if the command does not say

        section .text

; Have no pile asked for.
portions_forget:
        save    ax, cx, di
        mov     di, piles_asked
        mov     cx, 2 * PILE_COUNT
        call    bytes_clear
        restore ax, cx, di
        ret

        far_code

; Share out a phrase's number among its candidates, and keep only as many of them as make it up.
; In:  SI = a phrase for the deed's thing, CX = the count of `candidates`, not 0
; Out: CX = how many are left
; Destroys: AX, DI
portions_note:
        save    bx, dx, si, bp
        mov     dx, [si + phrase.count] ; DX = how many are still wanted
        test    dx, dx
        jz      .no_number
        mov     di, candidates + group.members
        mov     bp, cx                  ; BP = the candidates that are still to come, CX = those that are kept
        xor     cx, cx
.share: mov     bx, [di]
        add     di, 2
        inc     cx
        call    object_count
        dec     bp
        jz      .last
        cmp     ax, dx
        jae     .last
        call    portion_note
        sub     dx, ax
        jmp     .share
.last:  mov     ax, dx                  ; which may be more than there is
        call    portion_note
        mov     [candidates + group.count], cx
        mov     byte [candidates_overflow], 0
        jmp     .done
.no_number:
        call    portions_note_bare
.done:  restore bx, dx, si, bp
        ret

; A plural is all of each pile. What a singular is depends on the language.
; In:  SI = a phrase with no number, CX = the count of `candidates`, not 0
; Destroys: AX, BX, DX, SI, DI
portions_note_bare:
        push    cx
        mov     dl, [si + phrase.flags]
        mov     di, candidates + group.members
.pile:  mov     bx, [di]
        add     di, 2
        call    object_count
        test    dl, PHRASE_PLURAL
        jnz     .note
        mov     ax, SINGULAR_COUNT
.note:  call    portion_note
        loop    .pile
        pop     cx
        ret

; In:  BX = thing, AX = how many of it are meant
; Destroys: SI
portion_note:
        call    pile_find
        jnc     .done
        mov     [piles_asked + si], ax
.done:  ret

        near_code
