; Starts a game, and brings the pages and the host's counters up to date after anything has happened.

        section .vars
orders_pending: resw 1                  ; not 0 while time has to run for someone's orders; the host reads it too
page_headings:  guarded resw 2 * MAX_PAGES ; the hero and the place that each page's heading shows

        section .text

; Start the story from its beginning.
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
        call    game_settle
        restore ax, bx, cx, dx, si
        ret

; Call it after every line and every tick, and after the state has been replaced.
game_settle:
        save    ax, bx, cx, dx, si, di
        call    narrator_flush
        call    chorus_end              ; a rule that was stopped may have left one
        xor     bx, bx
        call    deed_begin
        call    orders_note
        call    heroes_take_note
        jnc     .done
.page:  call    page_update_heading
        inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
.done:  call    saves_settle
        restore ax, bx, cx, dx, si, di
        ret

; Set orders_pending.
; Destroys: AX, CX, DI
orders_note:
        xor     ax, ax
        cmp     [time_is_paused], al
        jne     .store
        cmp     [resume_offered], al
        jne     .store
        cmp     [story_is_over], al
        jne     .store
        call    orders_find
        adc     al, al
.store: mov     [orders_pending], ax
        ret

; An open question is no order, and neither is what a character who is no hero does by himself.
; In:  AX = 0
; Out: CF set if someone has orders
; Destroys: CX, DI
orders_find:
        mov     di, characters - character_size
        mov     cx, CHARACTER_COUNT
.character:
        add     di, character_size
        cmp     [di + character.goal], ax
        jne     .busy
        cmp     [di + character.queue_length], al
        loope   .character
        je      .done
        inc     cx
        cmp     byte [di + character.question], QUESTION_NONE
        jne     .next
.busy:  cmp     cx, CHARACTER_COUNT - HERO_COUNT
        ja      .yes
        cmp     [di + character.commander], ax
        jne     .yes
.next:  loop    .character
        clc
        ret
.yes:   stc
.done:  ret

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
        pop     si
.place: push    bx
        mov     bx, dx
        call    hero_place_shown
        pop     bx
        mov     dx, ax
        xchg    ax, [page_headings + 2 * MAX_PAGES + si]
        cmp     ax, dx
        je      .done
        call    title_of
        call    page_set_place
.done:  ret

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
