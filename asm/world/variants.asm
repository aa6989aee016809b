; What depends on the state of the world: which name and texts a room or a thing has, and which exits are there.
; A variant is an object that is never on stage, and lends its own to its owner while its test holds.

; In the section `variants`, after the owners
VARIANT_NAMES   equ 2 * VARIANT_COUNT
VARIANT_TESTS   equ 4 * VARIANT_COUNT

        section .state
choices_made:   guarded resw CHOICE_COUNT ; for each part of a text that varies: how far it has got

        section .text

; In:  BX = the word index of a choice, AX = how far it has got
choice_note:
        mov     [choices_made + bx], ax
        touch   choices_made + bx
        touch   choices_made + bx + 1
        ret

; In:  BX = room or thing
; Out: BX = the variant that it shows, or else itself
object_shown:
        save    ax, cx, si, di
        call    variants_find
.variant:
        jnc     .done
        push    ax
        call    variant_test
        call    test_record_holds
        pop     ax
        jc      .shown
        call    variants_find_next
        jmp     .variant
.shown: mov     bx, ax
.done:  restore ax, cx, si, di
        ret

; Find the first variant of a room or a thing.
; In:  BX = it
; Out: as variants_find_next
variants_find:
        xor     di, di
        mov     cx, VARIANT_COUNT
        jmp     variants_find_next

; In:  BX = room or thing; CX, DI as the last search left them
; Out: CF set if it has another variant; then AX = that, ES:DI = past its word among the owners; CX
variants_find_next:
        jcxz    .none
        mov     es, [variants_segment]
        mov     ax, bx
        repne scasw
        jne     .none
        mov     ax, OBJECT_COUNT - 1
        sub     ax, cx
        stc
        ret
.none:  clc
        ret

; In:  AX = variant
; Out: SI = its `test_record` in the section
variant_test:
        save    ax, dx
        sub     ax, FIRST_VARIANT
        mov     dx, test_record_size
        mul     dx
        add     ax, VARIANT_TESTS
        mov     si, ax
        restore ax, dx
        ret

; In:  ES:SI = `test_record`
; Out: CF set if it holds
; Destroys: AX
test_record_holds:
        save    bx, dx, es
        mov     al, [es:si + test_record.kind]
        mov     bx, [es:si + test_record.subject]
        mov     dx, [es:si + test_record.operand]
        call    test_holds
        restore bx, dx, es
        ret

; In:  AL = TEST_FLAG or TEST_WITHIN, with any TEST_NEGATED; BX = its subject; DX = the flag's number, or the holder
; Out: CF set if it holds
test_holds:
        test    al, TEST_WITHIN
        jnz     .within
        call    flag_test
        jmp     test_answer
.within:
        call    object_is_within
        jmp     test_answer

; In:  AL = a test's kind, CF = what was found
; Out: CF set if the test holds
test_answer:
        pushf
        test    al, TEST_NEGATED
        jnz     .negated
        popf
        ret
.negated:
        popf
        cmc
        ret

; In:  ES:SI = an exit that has tests
; Out: CF set if they all hold
; Destroys: AX
exit_is_there:
        save    cx, si
        mov     si, [es:si + exit.tests]
        es lodsw
        mov     cx, ax
.test:  call    test_record_holds
        jnc     .done
        lea     si, [si + test_record_size]
        loop    .test
.done:  restore cx, si
        ret
