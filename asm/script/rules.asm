; Finds and runs the rules for an event. A list of rules is pairs of words, an event and a function, up to NO_MORE_RULES.

        section .vars
rule_has_run:   resb 1                  ; for whoever has cleared it
script_faults:  host_variable

        section .text

; In:  BX = room or thing
; Out: SI = its own list
rules_of:
        call    object_record
        mov     si, [es:si + object.rules]
        ret

; In:  SI = list, AX = event, DX = another event that will do
; Out: CF set if the list has either; then CX = the function, SI = the rest of the list
rules_find:
        mov     es, [rules_segment]
.rule:  mov     cx, [es:si]             ; CX = the pair's event
        add     si, 4
        cmp     cx, ax
        je      .found
        cmp     cx, dx
        je      .found
        cmp     cx, NO_MORE_RULES
        jne     .rule
        ret                             ; CF is clear
.found: mov     cx, [es:si - 2]
        stc
        ret

; Run a list's rules for an event, until one returns something.
; In:  SI = list, AX = event, DX = another event that will do
; Out: CX = SCRIPT_…, ZF set if it is SCRIPT_NIL
; Destroys: SI
rules_run:
        call    rules_find
        jnc     .none
        push    ax
        call    rule_call
        mov     cx, ax
        pop     ax
        cmp     cx, SCRIPT_NIL
        je      rules_run
        ret
.none:  mov     cx, SCRIPT_NIL
        cmp     cx, SCRIPT_NIL          ; sets ZF
        ret

; Call a rule with the deed's actor, thing, target and tool. The actor or commander that it sets lasts until it returns.
; In:  CX = function
; Out: AX = SCRIPT_…
; Destroys: CX
rule_call:
%assign role 0
%rep 1 + PART_COUNT
        mov     ax, [doing + role]
        mov     [script_arguments + role / 2 * local_size + local.value], ax
        test    ax, ax
        jz      .tagged%[role]          ; nobody is nil, whose tag is 0 too
        mov     al, TAG_HANDLE
.tagged%[role]:
        mov     [script_arguments + role / 2 * local_size + local.tag], al
%assign role role + 2
%endrep
        mov     ax, cx
        mov     cx, 1 + PART_COUNT
        push    word [doing + deed.actor]
        push    word [doing + deed.commander]
        call    script_call
        mov     byte [rule_has_run], 1
        pop     word [doing + deed.commander]
        pop     word [doing + deed.actor]
        ret

; Run the rules that have no subject.
; In:  AX = event
; Out: CX = SCRIPT_…, ZF set if it is SCRIPT_NIL
event_run_general:
        save    dx, si
        word_index si, ax
        mov     es, [rules_segment]
        mov     si, [es:si]
        mov     dx, ax
        call    rules_run
        restore dx, si
        ret

; Run a subject's rules for an event, then the general ones.
; In:  AX = event, BX = room or thing
; Out: CX = SCRIPT_…, ZF set if it is SCRIPT_NIL
event_run:
        save    dx, si
        call    rules_of
        mov     dx, ax
        call    rules_run
        restore dx, si
        jz      event_run_general
        ret

; In:  AX = PHASE_…
; Out: AX = that event of the deed's action, DX = that of every action
action_events:
        add     ax, FIRST_ACTION_EVENT
        mov     dx, ax
        times PHASE_COUNT add ax, [doing + deed.action]
        ret

; Run the rules before or after the deed's action: its thing's, target's, tool's and room's, then the general ones.
; In:  AX = PHASE_…
; Out: CX = SCRIPT_…, ZF set if it is SCRIPT_NIL
phase_run:
        save    ax, bx, dx, si, di
        mov     bx, [doing + deed.actor]
        push    ax
        call    object_room
        mov     bx, ax
        pop     ax
        push    bx                      ; the actor's room, as it is before any rule has run
        call    action_events
        mov     di, doing + deed.thing  ; DI = each part in turn
.part:  mov     bx, [di]
        call    phase_run_subject
        jnz     .answered
        inc     di
        inc     di
        cmp     di, doing + deed.tool
        jbe     .part
        pop     bx
        call    phase_run_subject
        jnz     .done
        call    event_run_general
        jnz     .done
        mov     ax, dx                  ; the general rules for every action
        call    event_run_general
        jmp     .done
.answered:
        pop     bx
.done:  restore ax, bx, dx, si, di
        ret

; In:  BX = room, thing or 0; AX, DX = events
; Out: CX = SCRIPT_…, ZF set if it is SCRIPT_NIL
; Destroys: SI
phase_run_subject:
        mov     cx, SCRIPT_NIL
        test    bx, bx
        jz      .done
        call    rules_of
        call    rules_run
.done:  ret

; In:  CX = SCRIPT_…
; Out: CF set if it is a refusal or a fault
result_is_failure:
        cmp     cx, SCRIPT_FALSE
        je      .yes
        cmp     cx, SCRIPT_FAULT
        je      .yes
        clc
        ret
.yes:   stc
        ret

; Show a rule's fault on the selected page.
; In:  AX = text of the reason, BX = text of the file's name, CX = line
report_script_fault:
        inc     word [script_faults]
        push    ax
        call    narrator_flush
        call    draft_quote_fault
        mov     ax, MSG_SCRIPT_FAULT
        call    program_say
        pop     ax
        ret
