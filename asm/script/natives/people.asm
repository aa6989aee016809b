; What characters do and notice by themselves. tools/story/people.ts declares the natives, and makes the tables.

MAX_REMARKS     equ 32
REMARK_MEMORY   equ 600                 ; seconds or turns

        section .state
remarks_made:   guarded resb MAX_REMARKS * script_value_size ; the newest first
remark_times:   guarded resd MAX_REMARKS ; by story_clock

        section .vars
present_witness: resw 1

        far_code
; Run the rules of those who see the deed that has just been done.
; Destroys: AX, BX, CX, DX, SI
witnesses_react:
        mov     es, [rules_segment]
        mov     si, WITNESS_RULES
.rule:  mov     dx, [doing + deed.action]       ; DX = the action, each that it is a kind of, and at last 0 for any
.kind:  cmp     dx, [es:si + witness_rule.action]
        je      .run
        test    dx, dx
        jz      .next
        word_index bx, dx
        mov     dx, [es:ACTION_KINDS + bx]
        and     dx, ~HAS_OWN_RULES & 0FFFFh
        jmp     .kind
.run:   call    witness_rule_run
        mov     es, [rules_segment]
.next:  add     si, witness_rule_size
        cmp     si, WITNESS_RULES + WITNESS_RULE_COUNT * witness_rule_size
        jb      .rule
        ret

; In:  ES:SI = witness_rule
; Destroys: AX, BX, CX
witness_rule_run:
        mov     cx, [es:si + witness_rule.function]
        mov     bx, [es:si + witness_rule.character]
        test    bx, bx
        jnz     witness_react
        mov     bx, FIRST_CHARACTER
.character:
        call    witness_react
        inc     bx
        cmp     bx, FIRST_THING
        jb      .character
        ret

; In:  BX = character, CX = the rule to run if he is awake and sees the actor
; Destroys: AX
witness_react:
        save    bx, cx, dx
        mov     dx, bx
        mov     bx, [doing + deed.actor]
        cmp     bx, dx
        je      .done
        call    sight_can_see
        jnc     .done
        mov     bx, dx
        mov     dx, FLAG_NUMBER_ASLEEP
        call    flag_test
        jc      .done
        push    word [present_witness]
        mov     [present_witness], bx
        call    rule_call
        pop     word [present_witness]
.done:  restore bx, cx, dx
        ret

; Out: AX = the witness, or 0
native_witness:
        mov     ax, [present_witness]
        ret

; In:  BX = character, DX = room
; Out: AX = direction, or 0
; Destroys: BX, CX, SI, DI
native_own_route:
        call    require_character
        call    object_room
        test    ax, ax
        jz      .done
        mov     cx, ax                  ; CX = his room
        word_index si, bx
        mov     es, [rules_segment]
        mov     si, [es:KNOWN_ROOM_LISTS - 2 * FIRST_CHARACTER + si]
        mov     al, KNOWS_ALL
        test    si, si
        jz      .find
        mov     al, KNOWS_OWN
        call    object_is_hero
        jnc     .find
        mov     al, KNOWS_MORE
.find:  mov     bx, cx
        jmp     route_find_own
.done:  ret

; In:  BX = character, DX = 1 or 0
; Destroys: DX, DI
native_set_busy:
        call    require_character
        jmp     character_set_busy

; In:  BX = character
; Out: CF set if he is busy
; Destroys: DI
native_is_busy:
        call    require_character
        carry_if_not_zero byte [characters_busy - FIRST_CHARACTER + bx]
        ret

; In:  BX = period, or 0; stops the rule if it is negative
; Out: AX = seconds or turns
; Destroys: CX, DX
native_clock:
        test    bx, bx
        js      .fault
        mov     ax, [story_clock]
        mov     dx, [story_clock + 2]
        mov     cx, TICKS_PER_TIMER_UNIT
        call    long_divide
        test    bx, bx
        jz      .whole
        mov     cx, bx
        call    long_divide
        mov     ax, cx
        ret
.whole: test    dx, dx
        jnz     .most
        test    ax, ax
        jns     .done
.most:  mov     ax, LARGEST_NUMBER
.done:  ret
.fault: mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault

; In:  DX:AX = number, CX = divisor
; Out: DX:AX = quotient, CX = remainder
long_divide:
        push    bx
        mov     bx, ax
        mov     ax, dx
        xor     dx, dx
        div     cx
        xchg    ax, bx                  ; BX = the quotient's high word
        div     cx
        mov     cx, dx
        mov     dx, bx
        pop     bx
        ret

; Out: AX = seconds or turns since the last remark, up to REMARK_MEMORY
; Destroys: BX, CX, DX
native_quiet_time:
        xor     bx, bx
        jmp     remark_age

; In:  BX = which remark, from 0 for the newest
; Out: AX = seconds or turns since it was made, up to REMARK_MEMORY, which is also the age of one that never was
; Destroys: CX, DX
remark_age:
        push    si
        word_index si, bx
        cmp     byte [remarks_made + bx + si + script_value.tag], TAG_NIL
        je      .old
        shl     si, 1
        mov     ax, [story_clock]
        mov     dx, [story_clock + 2]
        sub     ax, [remark_times + si]
        sbb     dx, [remark_times + si + 2]
        jnz     .old
        mov     cx, TICKS_PER_TIMER_UNIT
        div     cx
        cmp     ax, REMARK_MEMORY
        jb      .done
.old:   mov     ax, REMARK_MEMORY
.done:  pop     si
        ret

; In:  BX = text
; Out: CF set if it may be remarked, and has been noted
; Destroys: all
native_claim_remark:
        mov     bp, bx                  ; BP = the text, BX = each remark
        xor     bx, bx
        mov     si, remarks_made
.remark:
        cmp     bx, MAX_REMARKS - 1     ; the oldest is about to be forgotten
        je      .age
        cmp     [si + script_value.value], bp
        jne     .next
.age:   call    remark_age
        cmp     ax, REMARK_MEMORY
        cmc
        jnc     .done
.next:  add     si, script_value_size
        inc     bx
        cmp     bx, MAX_REMARKS
        jb      .remark
        mov     bx, bp
        call    native_has_words
        jnc     .done
        mov     di, remarks_made
        mov     ax, script_value_size
        call    remarks_shift
        mov     byte [remarks_made + script_value.tag], TAG_STRING
        mov     [remarks_made + script_value.value], bp
        mov     di, remark_times
        mov     ax, 4
        call    remarks_shift
        mov     si, story_clock
        mov     di, remark_times
        times 2 movsw
        stc
.done:  ret

; Move the entries of an array of remarks along by one, dropping the last.
; In:  DI = the array, AX = the bytes of an entry
; Out: ES = DS
; Destroys: CX, DX, SI, DI
remarks_shift:
        push    ax
        mov     cx, MAX_REMARKS - 1
        mul     cx
        mov     cx, ax
        pop     ax
        add     di, cx
        dec     di
        mov     si, di
        add     di, ax
        push    ds
        pop     es
        std
        rep movsb
        cld
        ret
        near_code
