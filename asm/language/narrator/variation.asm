; Settles the parts of a text that vary, once for all its readers: of each choice or test, one branch is left in
; `template`. A choice counts only when somebody is told of it, and not while a scene is recalled.

        section .vars
variation_random: resw 1                ; routines of the scripts' layer: see variation_set_sources
variation_variable: resw 1
variation_has_words: resb 1
variation_is_trial: resb 1              ; nothing is to move on, or be drawn
variation_path: resw 1                  ; a checksum of the branches taken, but for those that come round again

        section .text

; In:  AX = a routine that gets BX = a count and gives AX = a random number below it;
;      DX = one that gets DX = a variable's slot and sets CF if that is true
variation_set_sources:
        mov     [variation_random], ax
        mov     [variation_variable], dx
        ret

; Find what a text would tell now.
; In:  AX = text
; Out: CF set if anything; AX = a number, not 0, that changes with its conditions and as its {first|…} parts move on
; Destroys: BX, CX, SI, DI
variation_try:
        call    narrator_flush
        call    template_load
        mov     word [variation_path], 0
        test    al, MERGES_VARIES
        stc
        jz      .known
        inc     byte [variation_is_trial]
        call    template_vary
        dec     byte [variation_is_trial]
.known: pushf
        mov     ax, [variation_path]
        or      ah, 80h
        popf
        ret

; Out: CF set if anything is left to tell
; Destroys: AX, BX, CX, SI, DI
template_vary:
        push    dx
        mov     word [template_number], 0       ; the next telling needs it whole again
        mov     byte [variation_has_words], 0
        mov     si, template
        mov     di, si
        mov     dl, 1
        call    variation_pass_branch
        mov     [template_end], di
        carry_if_not_zero byte [variation_has_words]
        pop     dx
        ret

; Go through the text up to its end, or past the end of the branch.
; In:  SI = what is read, DI = where it is written; DL = 1 if it is to be kept
; Out: SI, DI; BX = twice the kind of the slot that ended it
; Destroys: AX, CX
variation_pass_branch:
        cmp     si, [template_end]
        jae     .done
        mov     cx, si                  ; CX = the start of a character or a slot
        lodsb
        cmp     al, CHAR_SLOT
        je      .slot
        cmp     al, CHAR_SPACE
        je      .copy
        jmp     .word
.slot:  push    di
        push    ds
        pop     es
        call    slot_read
        pop     di
        cmp     bx, 2 * SLOT_BRANCH
        jae     .done
        cmp     bx, 2 * SLOT_CHOICE
        jae     .choice
        cmp     bx, 2 * SLOT_CAPITAL    ; it and SLOT_MERGES tell nothing
        jae     .copy
.word:  or      [variation_has_words], dl
.copy:  test    dl, dl
        jz      variation_pass_branch
        xchg    cx, si
        sub     cx, si
        push    ds
        pop     es
        rep movsb
        jmp     variation_pass_branch
.choice:
        call    variation_pass_choice
        jmp     variation_pass_branch
.done:  ret

; In:  as above, with SI past the slot that opens it; `slot`, and BX = twice its kind
; Out: SI, DI = past the choice
; Destroys: AX, BX, CX
variation_pass_choice:
        push    dx
        mov     ax, -1                  ; AX = the branches before the one to keep
        test    dl, dl
        jz      .branch
        save    si, di
        call    variation_choose
        restore si, di
.branch:
        mov     dl, 0
        sub     ax, 1
        adc     dl, 0
        push    ax
        call    variation_pass_branch
        pop     ax
        cmp     bx, 2 * SLOT_BRANCH
        je      .branch
        pop     dx
        ret

; In:  `slot`, BX = twice its kind
; Out: AX = the branch to tell, from 0
; Destroys: BX, CX, DX, SI, DI
variation_choose:
        cmp     bx, 2 * SLOT_TEST
        jne     .choice
        call    variation_test
        mov     ax, 1
        sbb     ax, 0
        jmp     variation_note_path
.choice:
        word_index si, [slot + slot_values.about]
        mov     dx, [choices_made + si] ; DX = how far it has got, BX = how many branches it has
        mov     bx, [slot + slot_values.subject]
        cmp     byte [variation_is_trial], 0
        jne     .trial
        cmp     byte [slot + slot_values.flags], CHOICE_RANDOM
        jne     .in_order
        call    variation_draw
        jmp     .note
.in_order:
        dec     bx
        cmp     dx, bx
        jb      .next
        mov     ax, bx                  ; the last: a cycle starts again, and {first|…} stays there
        mov     dx, bx
        cmp     byte [slot + slot_values.flags], CHOICE_CYCLE
        jne     .note
        xor     dx, dx
        jmp     .note
.next:  mov     ax, dx
        inc     dx
.note:  cmp     byte [narrator_confined], 0
        jne     .done
        mov     bx, si
        xchg    ax, dx
        call    choice_note
        xchg    ax, dx
.done:  ret
.trial: xor     ax, ax
        cmp     byte [slot + slot_values.flags], CHOICE_RANDOM
        je      .done
        lea     ax, [bx - 1]
        cmp     dx, ax
        jae     .tried
        mov     ax, dx
.tried: cmp     byte [slot + slot_values.flags], CHOICE_FIRST
        je      variation_note_path
        ret

; In:  AX = a branch that is taken
; Destroys: BX
variation_note_path:
        mov     bx, [variation_path]
        times 3 rol bx, 1
        add     bx, ax
        inc     bx
        mov     [variation_path], bx
        ret

; Draw a branch that has not been told in this round. The last of a round is left out of the next.
; In:  DX = a bit for each that has been told, BX = how many there are
; Out: AX = the branch, DX = the bits now
; Destroys: CX, DI
variation_draw:
        mov     cl, bl
        dec     cl
        mov     di, 2
        shl     di, cl
        dec     di                      ; DI = a bit for each branch
        and     dx, di
        cmp     dx, di
        jne     .draw
        xor     dx, dx                  ; a save from a translation that has more
.draw:  call    [variation_random]
        mov     cl, al
        push    ax
        mov     ax, 1
        shl     ax, cl
        mov     cx, ax                  ; CX = its bit
        pop     ax
        test    dx, cx
        jnz     .draw
        or      dx, cx
        cmp     dx, di
        jne     .done
        mov     dx, cx
.done:  ret

; In:  `slot` = a test
; Out: CF set if it holds; a part that the deed lacks has no flag, and is in nothing
; Destroys: AX, BX, DX
variation_test:
        mov     al, [slot + slot_values.flags]
        mov     dx, [slot + slot_values.subject]
        test    al, TEST_VARIABLE
        jz      .world
        call    [variation_variable]
        jmp     test_answer
.world: test    al, TEST_WITHIN
        jz      .subject
        mov     bx, dx
        call    variation_find_object
        mov     dx, bx
        jnc     test_answer
.subject:
        mov     bx, [slot + slot_values.about]
        call    variation_find_object
        jnc     test_answer
        jmp     test_holds

; In:  BX = a room or a thing; or, from OBJECT_COUNT on, one of the deed's roles
; Out: CF set if it stands for one, and BX = that
variation_find_object:
        cmp     bx, OBJECT_COUNT
        jb      .known
        shl     bx, 1
        mov     bx, [doing + deed.actor - 2 * OBJECT_COUNT + bx]
.known: carry_if_among bx, 1, OBJECT_COUNT - 1
        ret
