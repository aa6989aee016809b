; Tells the deed in hand on every page whose hero should know of it. A simple sentence is held back for a moment, so
; that the same thing done by several, or to several, is told once with a list.

; A page's sight of a deed is 0 if its hero is not told of it. Otherwise it has a bit for each role that he can see.
SIGHT_OF_ACTOR  equ 1
SIGHT_TOLD      equ 80h                 ; he is told, even if he sees none
SIGHT_ALL       equ 0FFh
SIGHT_AS_ACTOR  equ 7Fh                 ; he sees all, and is told as if he were the actor

        section .vars
held_text:      resw 1                  ; 0 when nothing is held back
held_merges:    resb 1                  ; its MERGES_… flags
held_audience:  resw 1
held_role:      resb 1                  ; its MARK_…, or 0
next_role:      resb 1                  ; the same for the next text
held_regardless: resb 1                 ; the next text is to be held back, though nothing merges with it
refused_deed:   resw 1
refused_things: resw 1
held_sights:    guarded resb MAX_PAGES  ; each page's sight of it
new_sights:     guarded resb MAX_PAGES  ; and of the deed that has just come
refusal_text:   resw 1                  ; the last refusal of the last order, and who made it
refusal_actor:  resw 1
audience:       resw 1                  ; the room or the character that some audiences go by
narrator_confined: resb 1               ; a scene is being recalled: whatever is told is for the selected page

        section .text

; Tell the actor, and whoever gave him the order. Everything is named, seen or not.
; In:  AX = text
narrator_say:
        push    cx
        mov     cx, audience_actor
        call    narrator_tell_to
        pop     cx
        ret

; The same for a refusal. Of several who refuse one order with one text, only the first tells who gave it.
; In:  AX = text
narrator_refuse:
        cmp     byte [has_typed_names], 0
        je      refusal_say
        call    narrator_flush
        mov     byte [telling_refusal], 1
        call    refusal_say
        call    narrator_flush
        mov     byte [telling_refusal], 0
        ret

; In:  AX = text
refusal_say:
        push    bx
        push    word [doing + deed.commander]
        cmp     word [doing + deed.commander], 0
        je      .say
        mov     bx, [doing + deed.actor]
        cmp     ax, [refusal_text]
        jne     .first
        cmp     bx, [refusal_actor]
        je      .say
        mov     word [doing + deed.commander], 0
        jmp     .say
.first: mov     [refusal_text], ax
        mov     [refusal_actor], bx
.say:   call    narrator_say
        pop     word [doing + deed.commander]
        pop     bx
        ret

; Tell one refusal for several things.
; In:  AX = text, SI = the `deed` of the first of them, DI = the group of all
; Destroys: AX, CX, SI, DI
narrator_refuse_list:
        call    narrator_flush
        mov     [refused_deed], si
        mov     [refused_things], di
        mov     byte [telling_refusal], 1
        mov     si, refused_list_say
        call    deed_nest
        mov     byte [telling_refusal], 0
        ret

; In:  AX = text, refused_deed, refused_things
; Destroys: CX, SI, DI
refused_list_say:
        push    ds
        pop     es
        mov     si, [refused_deed]
        mov     di, doing
        mov     cx, deed_size
        rep movsb
        mov     byte [held_regardless], 1
        call    refusal_say
        mov     byte [held_regardless], 0
        push    ds
        pop     es
        mov     si, [refused_things]
        mov     di, told_things
        mov     cx, group_size
        rep movsb
        mov     cx, [told + deed.first]
        cmp     cx, [told + deed.thing]
        jne     .write
        mov     byte [role_of_things], ROLE_1
.write: call    narrator_flush
        mov     byte [role_of_things], 0
        ret

; In:  AX = text
; Out: CF set if it cannot wait to be told of several things
narrator_text_is_alone:
        push    ax
        call    template_load
        and     al, MERGES_NEVER
        push    ax
        mov     ax, [held_text]         ; which has to stay loaded
        test    ax, ax
        jz      .known
        call    template_load
.known: pop     ax
        carry_if_not_zero al
        pop     ax
        ret

; A new order has been given: whatever refusal comes next is news.
refusals_forget:
        mov     word [refusal_text], 0
        ret

; Tell everyone who witnesses the deed, as far as he sees it.
; In:  AX = text
narrator_tell:
        push    cx
        mov     cx, audience_witnesses
        call    narrator_tell_to
        pop     cx
        ret

; Give the next text a role.
; In:  AL = MARK_…
narrator_set_role:
        mov     [next_role], al
        ret

; Make the next text an aside, unless it has been given a role.
narrator_step_aside:
        cmp     byte [next_role], 0
        jne     .done
        mov     byte [next_role], MARK_ASIDE
.done:  ret

; Say something on the selected page, for the program itself.
; In:  AX = text
program_say:
        call    narrator_step_aside
        save    bx, cx
        push    word [doing + deed.actor]
        word_index bx, [selected_page]
        mov     bx, [page_owners + bx]
        mov     [doing + deed.actor], bx
        mov     cx, audience_selected_page
        call    narrator_tell_to
        call    narrator_flush
        pop     word [doing + deed.actor]
        restore bx, cx
        ret

; Tell the deed to an audience that goes by a room or a character.
; In:  AX = text, CX = audience_room or audience_character, BX = that room or character
narrator_tell_at:
        mov     [audience], bx
        jmp     narrator_tell_to

; Tell everything on the selected page alone from now on, or stop doing so.
; In:  AL = 1 or 0
narrator_confine:
        mov     [narrator_confined], al
        ret

; Tell the deed on the pages of an audience.
; In:  AX = text, CX = audience: a routine that gets DI = page and DX = its hero, gives AL = his sight or 0,
;      and may destroy AH and BX
narrator_tell_to:
        save    ax, bx, cx, dx, si, di
        cmp     byte [narrator_confined], 0
        je      .open
        mov     cx, audience_selected_page
.open:  mov     si, ax                  ; SI = the text, DI = each page
        xor     di, di
        mov     word [bystanders_room], NOWHERE
        xor     ah, ah                  ; AH = not 0 once any page is to be told
.page:  word_index bx, di
        mov     dx, [page_owners + bx]
        push    ax
        call    cx
        mov     bl, al
        pop     ax
        mov     [new_sights + di], bl
        or      ah, bl
        inc     di
        cmp     di, PAGE_COUNT
        jb      .page
        test    ah, ah
        jz      .done
        call    narrator_merge
        jc      .done
        call    narrator_flush
        call    narrator_hold
.done:  mov     byte [next_role], 0
        restore ax, bx, cx, dx, si, di
        ret

; Keep the deed for telling, and tell it at once if nothing could be merged with it.
; In:  SI = text, CX = audience
; Destroys: AX, BX, CX, SI, DI
narrator_hold:
        mov     [held_audience], cx
        mov     [held_text], si
        mov     al, [next_role]
        mov     [held_role], al
        mov     ax, si
        call    template_load
        mov     [held_merges], al
        test    al, MERGES_VARIES
        jz      .settled
        call    template_vary
        mov     al, [held_merges]
        jc      .settled
        mov     word [held_text], 0
        ret
.settled:
        push    ds
        pop     es
        mov     si, new_sights
        mov     di, held_sights
        mov     cx, MAX_PAGES
        rep movsb
        mov     si, doing
        mov     di, told
        mov     cx, deed_size
        rep movsb
        mov     word [told_actors + group.count], 1
        mov     word [told_things + group.count], 1
        mov     bx, [told + deed.actor]
        mov     [told_actors + group.members], bx
        mov     bx, [told + deed.thing]
        mov     [told_things + group.members], bx
        and     al, MERGES_ACTOR | MERGES_THING
        or      al, [held_regardless]
        jz      narrator_flush
        ret

; Add the deed to the one held back, if they differ only in the actor or only in the thing.
; In:  SI = text
; Out: CF set if it was added
; Destroys: AX, BX, DI
narrator_merge:
        call    narrator_holds_the_like
        jnc     .no
        mov     bx, [doing + deed.actor]
        cmp     bx, [told + deed.actor]
        je      .same_actor
        mov     ax, [doing + deed.thing]
        cmp     ax, [told + deed.thing]
        jne     .no
        test    byte [held_merges], MERGES_ACTOR
        jz      .no
        mov     di, told_actors         ; DI = the list that is to grow by BX, AX = the other one's count
        mov     ax, [told_things + group.count]
        jmp     .grow
.same_actor:
        test    byte [held_merges], MERGES_THING
        jz      .no
        mov     bx, [doing + deed.thing]
        mov     di, told_things
        mov     ax, [told_actors + group.count]
.grow:  cmp     ax, 1                   ; only one of the two may be a list
        jne     .no
        call    group_has
        jc      .no
        call    group_add
        jc      .no
        stc
        ret
.no:    clc
        ret

; In:  SI = text
; Out: CF set if that is held back for the same sights, and with the same target, tool, first value and direction
; Destroys: AX
narrator_holds_the_like:
        cmp     si, [held_text]
        jne     .no
%assign offset 0
%rep MAX_PAGES / 2
        mov     ax, [new_sights + offset]       ; two pages at a time
        cmp     ax, [held_sights + offset]
        jne     .no
%assign offset offset + 2
%endrep
        mov     ax, [doing + deed.target]
        cmp     ax, [told + deed.target]
        jne     .no
        mov     ax, [doing + deed.tool]
        cmp     ax, [told + deed.tool]
        jne     .no
        mov     ax, [doing + deed.first]
        cmp     ax, [told + deed.first]
        jne     .no
        mov     al, [doing + deed.direction]
        cmp     al, [told + deed.direction]
        jne     .no
        stc
        ret
.no:    clc
        ret

; Write what is held back. Call it before anything else writes to a page, and when a tick ends.
narrator_flush:
        cmp     word [held_text], 0
        je      .done
        save    ax, bx, cx, si, di
        cmp     word [held_audience], audience_others
        jne     .news
        word_index bx, [selected_page]
        mov     ax, [page_owners + bx]
        cmp     ax, [told + deed.actor]
        je      .write                  ; how the others saw the selected hero's own deed is no news
.news:  mov     ax, [held_text]
        mov     si, held_sights
        call    pages_note_told
.write: xor     bx, bx
        mov     [held_text], bx
        mov     [reader_sight], bl      ; no page has had this text yet
        mov     word [told_party + group.count], PARTY_NOT_FOUND
.page:  mov     al, [held_sights + bx]
        test    al, al
        jz      .next
        call    narrator_write_page
.next:  inc     bx
        cmp     bx, PAGE_COUNT
        jb      .page
        restore ax, bx, cx, si, di
.done:  ret

; Write the held text to one page. The last reader's paragraph will do if both have the same sight and standing.
; In:  BX = page, AL = its sight
; Destroys: AX, CX, SI, DI
narrator_write_page:
        word_index si, bx
        mov     si, [page_owners + si]  ; SI = the new reader
        cmp     al, [reader_sight]
        jne     .afresh
        save    ax, bx
        mov     bx, [reader]
        call    cast_standing
        mov     cx, ax
        mov     bx, si
        call    cast_standing
        cmp     ax, cx
        restore ax, bx
        jne     .afresh
        call    output_repeat
        jnc     .afresh
        ret
.afresh:
        mov     [reader], si
        mov     [reader_sight], al
        mov     byte [reader_is_actor], 0
        cmp     al, SIGHT_AS_ACTOR
        jne     .write
        mov     byte [reader_is_actor], 1
.write: mov     byte [cast_has_party], 0
        mov     di, cast_heroes
        mov     cx, HERO_COUNT
        call    bytes_clear
        jmp     template_write
