; Natives that tell and that build lists. tools/story/natives.ts declares them and says what each does.

        section .text

; Define a native that tells an audience. In: BX = text; DX, CX = the values of {1} and {2}. Out: CF clear
%macro telling_native 2
%1:     mov     si, %2
        jmp     tell_values
%endmacro

; The same with a room or a character first. In: BX = it, DX = text; CX, AX = the values
%macro addressed_native 2
%1:     mov     [doing + deed.first], cx
        mov     [doing + deed.second], ax
        mov     ax, dx
        mov     cx, %2
        call    narrator_tell_at
        clc
        ret
%endmacro

        telling_native native_say, audience_actor
        telling_native native_tell_all, audience_all
        telling_native native_tell_party, audience_party
        addressed_native native_tell_in, audience_room
        addressed_native native_tell_to, audience_character

; In:  BX = text; DX, CX = the values
; Out: CF clear
; Destroys: all
native_refuse:
        mov     [doing + deed.first], dx
        mov     [doing + deed.second], cx
        mov     ax, bx
        cmp     word [list_actor], 0
        je      .now
        call    refusal_keep
        jc      .done
.now:   call    narrator_refuse
.done:  clc
        ret

; In:  BX = text; DX, CX = the values
; Destroys: all
native_tell:
        mov     si, audience_witnesses
        jmp     tell_of_actor

; In:  BX = text; DX, CX = the values
; Destroys: all
native_tell_others:
        mov     si, audience_others
        jmp     tell_of_actor

; In:  BX = text; DX, CX = the values; SI = audience
; Destroys: AX, CX
tell_of_actor:
        push    bx
        call    require_actor
        pop     bx
        jmp     tell_values

; In:  BX = text; DX, CX = the values; SI = audience
; Out: CF clear
; Destroys: AX, CX
tell_values:
        mov     [doing + deed.first], dx
        mov     [doing + deed.second], cx
        mov     ax, bx
        mov     cx, si
        call    narrator_tell_to
        clc
        ret

; Tell the selected page alone.
; In:  BX = text; DX, CX = the values
; Destroys: all
native_note:
        call    narrator_step_aside
        mov     si, audience_selected_page
        jmp     tell_values

; In:  BX = role, from 1
; Destroys: AX, BX
native_set_role:
        dec     bx
        cmp     bx, GIVEN_ROLE_COUNT
        mov     ax, FAULT_ARGUMENT
        jae     script_native_fault
        lea     ax, [bx + FIRST_ROLE_MARK]
        jmp     narrator_set_role

; In:  BX = text
; Destroys: all
native_list_text:
        call    narrator_flush
        mov     ax, bx
        call    template_load
        mov     di, template
        mov     cx, [template_end]
        sub     cx, di
        cmp     cx, MAX_NAME_LENGTH
        ja      .fault
        push    ds
        pop     es
        mov     al, CHAR_SLOT
        inc     cx
        repne scasb
        je      .fault
        add     bx, LIST_TEXT
        jmp     list_add
.fault: mov     ax, FAULT_ARGUMENT
        jmp     script_native_fault

; In:  BX = holder, DX = LISTED_…
; Out: AX = how many are in the list
; Destroys: BX, CX, DX, SI, DI, BP
native_list_contents:
        mov     cx, dx
        mov     bp, bx                  ; BP = the holder, CX = LISTED_…
        call    require_actor
        mov     dx, bx                  ; DX = the actor
        call    list_clear
        word_index bx, bp
        mov     bx, [object_children + bx]
.child: test    bx, bx
        jz      .shared
        call    list_if_shown
        shl     bx, 1
        mov     bx, [object_siblings + bx]
        jmp     .child
.shared:
        mov     bx, bp                  ; a room also has the doors and the like that it shares
        call    object_is_room
        jnc     .done
        call    room_shared_things
.thing: mov     es, [travel_segment]
        es lodsw
        word_index bx, ax
        jz      .done
        cmp     word [object_holders + bx], SEVERAL_ROOMS
        jne     .thing                  ; a rule has moved it
        mov     bx, ax
        call    list_if_shown
        jmp     .thing
.done:  mov     ax, [narrator_list + group.count]
        ret

; Those who have just come with the actor are not news to him.
; In:  BX = thing, CX = LISTED_…, DX = actor
; Destroys: AX, DI
list_if_shown:
        word_index di, bx
        mov     ax, [object_flags + di]
        test    ax, FLAG_HIDDEN | FLAG_SCENERY
        jnz     .done
        cmp     bx, FIRST_THING
        jb      .character
        test    ax, FLAG_WORN
        mov     al, LISTED_THINGS       ; AL = the listing that it belongs in
        jz      .kind
        mov     al, LISTED_WORN
.kind:  cmp     al, cl
        jne     .done
        call    is_anothers_secret
        jnc     list_add
.done:  ret
.character:
        cmp     cl, LISTED_CHARACTERS
        jne     .done
        cmp     bx, dx
        je      .done
        mov     ax, [PARTY_OF(di)]
        test    ax, ax
        jz      .sight
        word_index di, dx
        cmp     ax, [PARTY_OF(di)]
        je      .done                   ; he is in the actor's party
.sight: call    character_is_invisible
        jnc     list_add
        ret

; Of several exits to one room, only the first is listed.
; In:  BX = room
; Out: AX = how many directions are in the list
; Destroys: BX, DX, SI, BP
native_list_exits:
        call    list_clear
        mov     bp, bx                  ; BP = the room
        first_exit
.exit:  mov     es, [travel_segment]
        mov     al, [es:si + exit.direction]
        test    al, al
        jz      .done
        mov     ah, bearing_size
        mul     ah
        mov     bx, ax
        mov     dx, [es:si + exit.to]
        xchg    bx, bp
        call    room_way_to             ; AL = the first direction that leads there
        xchg    bx, bp
        cmp     al, [es:si + exit.direction]
        jne     .next
        mov     bx, [cs:bearings - bearing_size + bearing.listed + bx]
        add     bx, LIST_TEXT
        call    list_add
.next:  add     si, exit_size
        jmp     .exit
.done:  mov     ax, [narrator_list + group.count]
        ret

; In:  BX = character, DX = topic or 0
; Out: AX = what the tables have him answer, or 0
; Destroys: CX, DX, SI
native_answer_of:
        call    rules_of
        push    si
        mov     ax, dx
        add     ax, TOPIC_EVENT
        mov     dx, ax
        call    rules_find
        pop     si
        jc      .found
        mov     ax, EVENT_OTHERWISE
        mov     dx, ax
        call    rules_find
        jc      .found
        xor     cx, cx
.found: mov     ax, cx
        ret
