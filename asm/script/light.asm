; Tells a hero when the light comes or goes while he stays where he is, whatever the cause.

IN_DARKNESS     equ 8000h

        section .vars
pages_light:    guarded resw MAX_PAGES  ; the room that each page last had, plus IN_DARKNESS if it was dark there

        section .text

; Run the rules for a change of light, at the end of a tick.
; Destroys: AX, BX, CX, SI, DI
lights_tell_changes:
        cmp     byte [world_changed], 0
        je      .done
        cmp     byte [story_is_over], 0
        jne     .done
        xor     di, di
.page:  mov     bx, [page_owners + di]
        test    word [pages_light + di], IN_DARKNESS
        jnz     .look
        word_index si, bx
        mov     si, [object_holders + si]
        cmp     si, FIRST_CHARACTER
        jae     .look
        shl     si, 1
        test    word [object_flags + si], FLAG_DARK
        jz      .next                   ; he stands in a room that has light of its own
.look:  call    hero_light
        xor     ax, [pages_light + di]
        cmp     ax, IN_DARKNESS
        jne     .next
        call    light_note_told
        call    deed_begin
        mov     ax, EVENT_LIGHT
        call    event_run_general
.next:  add     di, 2
        cmp     di, 2 * PAGE_COUNT
        jb      .page
.done:  ret

; Note how a page's hero finds the light, and tell him nothing.
; In:  DI = twice the page, AX = his place, as hero_place_shown gives it
page_note_light:
        mov     [pages_light + di], ax
        test    ax, LIST_TEXT
        jz      .done
        save    ax, bx
        mov     bx, [page_owners + di]
        call    hero_light
        mov     [pages_light + di], ax
        restore ax, bx
.done:  ret

; Note that a character knows how the light is.
; In:  BX = character
; Destroys: AX, SI
light_note_told:
        call    hero_light
        mov     si, 2 * (MAX_PAGES - 1)
.page:  cmp     bx, [page_owners + si]
        jne     .next
        mov     [pages_light + si], ax
.next:  sub     si, 2
        jns     .page
        ret

; In:  BX = character
; Out: AX = his room, plus IN_DARKNESS if he has no light; 0 off stage
hero_light:
        call    sight_ceiling
        test    ax, ax
        jz      .done
        call    sight_is_lit
        jc      object_room
        call    object_room
        or      ax, IN_DARKNESS
.done:  ret
