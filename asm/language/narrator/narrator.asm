; Tells the deed in hand on every page whose hero should know of it. A simple sentence is held back for a moment, so
; that the same thing done by several, or to several, is told once with a list.

SIGHT_TOLD      equ 80h                 ; in a page's sight: its hero is told at all. The low bits are the roles he sees
SIGHT_ALL       equ 0FFh
SIGHT_AS_ACTOR  equ 7Fh                 ; he sees all, and is told as if he were the actor

        section .vars
chorus:         guarded resb MAX_PAGES  ; whether what is said to the actor is said to this page's hero too
held_text:      resw 1                  ; 0 when nothing is held back
held_merges:    resb 1
held_sights:    guarded resb MAX_PAGES
new_sights:     guarded resb MAX_PAGES
refusal_text:   resw 1                  ; the last refusal of the last order, and who made it
refusal_actor:  resw 1
audience:       resw 1                  ; the room or the character that some audiences go by
narrator_confined: resb 1                ; a scene is being recalled: whatever is told is for the selected page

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
        push    word [doing + deed.commander]
        push    bx
        mov     bx, [doing + deed.commander]
        test    bx, bx
        jz      .say
        mov     bx, [doing + deed.actor]
        xchg    bx, [refusal_actor]
        cmp     ax, [refusal_text]
        mov     [refusal_text], ax
        jne     .say
        cmp     bx, [doing + deed.actor]
        je      .say
        mov     [refusal_actor], bx
        mov     word [doing + deed.commander], 0
.say:   call    narrator_say
        pop     bx
        pop     word [doing + deed.commander]
        ret

; Tell everyone who witnesses the deed, as far as he sees it.
; In:  AX = text
narrator_tell:
        push    cx
        mov     cx, audience_witnesses
        call    narrator_tell_to
        pop     cx
        ret

; Say something on the selected page, for the program itself.
; In:  AX = text
program_say:
        save    bx, cx
        mov     bx, [selected_page]
        mov     [audience], bx
        shl     bx, 1
        mov     cx, [page_owners + bx]
        xchg    cx, [doing + deed.actor]
        push    cx
        mov     cx, audience_page
        call    narrator_tell_to
        call    narrator_flush
        pop     word [doing + deed.actor]
        restore bx, cx
        ret

; Tell the deed on the pages of an audience.
; In:  AX = text, CX = audience: a routine that gets DI = page and DX = its hero, gives AL = his sight or 0,
;      and may destroy AH and BX
narrator_tell_to:
        save    ax, bx, cx, dx, si, di
        cmp     byte [narrator_confined], 0
        je      .open
        mov     si, [selected_page]
        mov     [audience], si
        mov     cx, audience_page
.open:  mov     si, ax
        xor     di, di
        mov     [bystanders_room], di
        xor     ah, ah                  ; AH = any page's sight
.page:  word_index bx, di
        mov     dx, [page_owners + bx]
        push    ax
        call    cx
        mov     bl, al
        pop     ax
        mov     [new_sights + di], bl
        or      ah, bl
        inc     di
        cmp     di, MAX_PAGES
        jb      .page
        test    ah, ah
        jz      .done
        call    narrator_merge
        jc      .done
        call    narrator_flush
        call    narrator_hold
.done:  restore ax, bx, cx, dx, si, di
        ret

; Keep the deed for telling, and tell it at once if nothing could be merged with it.
; In:  SI = text
; Destroys: AX, BX, CX, SI, DI
narrator_hold:
        mov     [held_text], si
        mov     ax, si
        call    template_load
        mov     [held_merges], al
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
        inc     cx                      ; CX = 1
        mov     [told_actors + group.count], cx
        mov     [told_things + group.count], cx
        mov     bx, [told + deed.actor]
        mov     [told_actors + group.members], bx
        mov     bx, [told + deed.thing]
        mov     [told_things + group.members], bx
        test    al, al
        jz      narrator_flush
        ret

; Add the deed to the one held back, if they differ only in the actor or only in the thing.
; In:  SI = text
; Out: CF set if it was added
; Destroys: AX, BX, CX, DX, DI
narrator_merge:
        cmp     si, [held_text]
        jne     .no
%assign offset 0
%rep MAX_PAGES / 2
        mov     ax, [new_sights + offset]
        cmp     ax, [held_sights + offset]
        jne     .no
%assign offset offset + 2
%endrep
%assign offset deed.target
%rep (deed.second - deed.target) / 2
        mov     ax, [doing + offset]
        cmp     ax, [told + offset]
        jne     .no
%assign offset offset + 2
%endrep
        mov     al, [doing + deed.direction]
        cmp     al, [told + deed.direction]
        jne     .no
        mov     al, MERGES_THING
        mov     bx, [doing + deed.thing]
        mov     di, told_things
        mov     cx, [doing + deed.actor]
        mov     dx, told_actors
        cmp     cx, [told + deed.actor]
        je      .grow
        mov     al, MERGES_ACTOR
        xchg    bx, cx
        xchg    di, dx
        cmp     cx, [told + deed.thing]
        jne     .no
.grow:  test    al, [held_merges]
        jz      .no
        xchg    di, dx
        cmp     word [di + group.count], 1          ; only one of the two may be a list
        mov     di, dx
        jne     .no
        call    group_has
        jc      .no
        call    group_add
        cmc
        ret
.no:    clc
        ret

; Write what is held back. Call it before anything else writes to a page, and when a tick ends.
narrator_flush:
        cmp     word [held_text], 0
        je      .done
        save    ax, bx, cx, si, di
        xor     bx, bx
        mov     [held_text], bx
        mov     [reader_sight], bx      ; no page has had this text yet
        mov     word [told_party + group.count], -1
.page:  mov     al, [held_sights + bx]
        test    al, al
        jz      .next
        call    narrator_write_page
.next:  inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
        restore ax, bx, cx, si, di
.done:  ret

; Write the held text to one page. It reads as it did for the last reader if both see the same and stand alike.
; In:  BX = page, AL = its sight
; Destroys: AX, CX, SI, DI
narrator_write_page:
        word_index si, bx
        mov     si, [page_owners + si]
        cmp     al, [reader_sight]
        jne     .afresh
        save    ax, bx
        mov     bx, [reader]
        call    cast_standing
        xchg    cx, ax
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
        sub     al, SIGHT_AS_ACTOR
        cmp     al, 1
        sbb     al, al                  ; AL = 0FFh if the sight was SIGHT_AS_ACTOR, else 0
        mov     [reader_is_actor], al
        mov     byte [cast_has_party], 0
        mov     di, cast_heroes
        mov     cx, HERO_COUNT
        call    bytes_clear
        jmp     template_write

; Say things to the actor alone again.
chorus_end:
%assign offset 0
%rep MAX_PAGES / 2
        mov     word [chorus + offset], 0
%assign offset offset + 2
%endrep
        ret
