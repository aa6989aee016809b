; Natives for a conversation that goes somewhere: what there is to ask about, and a character's own questions.
; tools/story/people.ts declares them, and makes the tables.

        far_code
; In:  BX = text
; Out: CF set if it would tell anything
; Destroys: AX, BX, CX, SI, DI
native_has_words:
        mov     ax, bx
        jmp     variation_try

; In:  BX = character, DI = the last topic, 0 at first
; Out: AX = the next that he has something new to say on, or 0
; Destroys: CX, DX, SI, DI
native_suggestions:
        call    rules_of
.pair:  mov     es, [rules_segment]
        es lodsw
        mov     dx, ax                  ; DX = its event, CX = its choice
        es lodsw
        mov     cx, ax
        xor     ax, ax
        cmp     dx, NO_MORE_RULES
        je      .done
        sub     dx, SUGGESTION_EVENT    ; DX = the topic, if it is one
        jb      .pair
        test    di, di
        jz      .try
        cmp     dx, di
        jne     .pair
        xor     di, di
        jmp     .pair
.try:   call    answer_try
        jnc     .pair
        xchg    cx, si
        shl     si, 1
        cmp     ax, [choices_made + si]
        mov     si, cx
        je      .pair
        mov     ax, dx
.done:  ret

; In:  BX = character, DX = a topic that his table has an answer on
; Out: as from variation_try
answer_try:
        save    bx, cx, dx, si, di
        call    native_answer_of
        call    variation_try
        restore bx, cx, dx, si, di
        ret

; In:  BX = character, DX = topic
; Destroys: AX, BX, CX, SI
native_note_answered:
        call    rules_of
        push    dx
        add     dx, SUGGESTION_EVENT
        mov     ax, dx
        call    rules_find
        pop     dx
        jnc     .done
        call    answer_try
        word_index bx, cx
        jmp     choice_note
.done:  ret

; In:  BX = number, DX = text
; Destroys: AX
native_say_numbered:
        mov     ax, dx
        jmp     narrator_say_numbered

; Stops the rule if the question has no rule of its own.
; In:  BX = question, DX = asker, CX = 1 for a yes, AX = option or 0
; Destroys: all
native_announce_answer:
        mov     di, ax                  ; DI = the option, BP = the asker
        mov     bp, dx
        mov     es, [rules_segment]
        mov     si, QUESTION_RULES - 4
.rule:  add     si, 4
        cmp     word [es:si], 0
        je      .fault
        cmp     [es:si], bx
        jne     .rule
        mov     si, [es:si + 2]
        push    di
        call    require_actor
        pop     di
        mov     ax, bx
        mov     dl, TAG_HANDLE
        call    script_push_tagged
        mov     ax, di
        mov     dl, TAG_INTEGER
        test    ax, ax
        jnz     .answer
        mov     dl, TAG_FALSE
        add     dl, cl                  ; TAG_TRUE is the next
.answer:
        call    script_push_tagged
        mov     ax, bp
        mov     dl, TAG_HANDLE
        call    script_push_tagged
        mov     ax, si
        mov     cx, 3
        jmp     script_call
.fault: mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault
        near_code
