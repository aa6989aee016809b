; Starts a game, and brings the pages and the host's counters up to date after anything has happened.

        section .vars
titled_place:   resw 1                  ; the place whose name is still in output_buffer, or 0
titled_length:  resw 1
orders_pending: host_variable
page_headings:  guarded resw 2 * MAX_PAGES ; the hero and the place that each page's heading shows

        section .text

; Start the story from its beginning. Call game_settle next.
game_reset:
        save    ax, bx, cx, dx, si
        call    narrator_flush
        debug_call debug_greet
        call    world_reset
        call    whims_find
        mov     byte [story_is_over], 0
        xor     bx, bx
        call    deed_begin
        call    script_reset
        mov     ax, EVENT_START
        call    event_run_general
        mov     bx, FIRST_CHARACTER
.hero:  call    character_is_watched
        jnc     .next
        call    hero_view
.next:  inc     bx
        cmp     bx, FIRST_CHARACTER + HERO_COUNT
        jb      .hero
        restore ax, bx, cx, dx, si
        ret

; Call it after every line and every tick, and after the state has been replaced.
game_settle:
        save    ax, bx, cx, dx, si, di
        call    narrator_flush
        call    chorus_end              ; a rule that was stopped may have left one
        call    disk_settle
        xor     bx, bx
        call    deed_begin
        call    orders_note
        call    heroes_take_note
        jnc     .done
        call    headings_update
.done:  call    saves_settle
        restore ax, bx, cx, dx, si, di
        ret

; Give each page's window its hero's name and place.
; Destroys: AX, BX, CX, DX, SI, DI
headings_update:
        xor     bx, bx
        mov     [titled_place], bx
.page:  call    page_update_heading
        inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
        ret

; Set orders_pending.
; Destroys: AX, CX, SI, DI
orders_note:
        xor     ax, ax
        cmp     [time_is_paused], al
        jne     .store
        cmp     [resume_offered], al
        jne     .store
        cmp     [story_is_over], al
        jne     .store
        call    anyone_has_orders
        mov     ax, 0
        jnc     .store
        inc     ax
.store: mov     [orders_pending], ax
        ret

; Give a page's window its hero's name and place, if they have changed.
; In:  BX = page
; Destroys: AX, CX, DX, SI, DI
page_update_heading:
        word_index si, bx
        mov     dx, [page_owners + si]
        mov     ax, dx
        xchg    ax, [page_headings + si]
        cmp     ax, dx
        je      .place
        push    si
        call    title_of
        mov     di, dx
        mov     al, [cs:hero_colours - FIRST_CHARACTER + di]
        call    page_set_title
        mov     word [titled_place], 0
        pop     si
.place: push    bx
        mov     bx, dx
        call    hero_place_shown
        pop     bx
        mov     dx, ax
        xchg    ax, [page_headings + 2 * MAX_PAGES + si]
        cmp     ax, dx
        je      .done
        call    title_of_place
        call    page_set_place
.done:  ret

; As title_of, but a party's pages share the work.
; In:  DX = a place, as hero_place_shown gives it
; Out: SI, CX = its name with a capital
; Destroys: AX, DI
title_of_place:
        cmp     dx, [titled_place]
        je      .known
        mov     [titled_place], dx
        call    title_of
        mov     [titled_length], cx
.known: mov     si, output_buffer
        mov     cx, [titled_length]
        ret

; In:  BX = hero
; Out: AX = his room, or LIST_TEXT + the text that stands for it where he cannot see
hero_place_shown:
        call    sight_ceiling
        test    ax, ax
        jz      .away
        call    sight_is_lit
        jc      object_room
        mov     ax, LIST_TEXT + MSG_IN_THE_DARK
        ret
.away:  mov     ax, LIST_TEXT + MSG_NOWHERE
        ret

; In:  DX = room or thing, or LIST_TEXT + a text's number
; Out: SI, CX = its name with a capital
; Destroys: AX, DI
title_of:
        mov     di, output_buffer
        mov     si, di
        mov     ax, dx
        sub     ax, LIST_TEXT
        jb      .name
        call    prose_copy
        jmp     .length
.name:  xchg    bx, dx
        call    name_heading
        xchg    bx, dx
.length:
        mov     cx, di
        sub     cx, output_buffer
        ret
