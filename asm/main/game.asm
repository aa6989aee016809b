; Starts a game, and brings the pages and the host's counters up to date after anything has happened.

        section .vars
orders_pending: host_variable
headed_heroes:  guarded resw MAX_PAGES  ; the hero that each page's heading shows
headed_places:  guarded resw MAX_PAGES  ; and the place, as hero_place_shown gives it
titled_place:   resw 1                  ; the place whose name is in place_title, or 0
place_title:    guarded resb MAX_PIECE + 1
place_title_length: resw 1

        section .text

; Start the story from its beginning. Call game_settle next.
game_reset:
        save    ax, bx, cx, dx, si
        call    narrator_flush
        debug_call debug_greet
        call    world_reset
        call    whims_find
        mov     al, STORY_GOES_ON
        call    story_set_ending
        xor     bx, bx
        call    deed_begin
        call    script_reset
        mov     ax, EVENT_START
        call    event_run_general
        call    watched_heroes_view
        restore ax, bx, cx, dx, si
        ret

; Tell each hero who has a page where he is.
; Destroys: AX, BX, CX
watched_heroes_view:
        mov     bx, FIRST_CHARACTER
.hero:  call    character_is_watched
        jnc     .next
        call    hero_view
.next:  inc     bx
        cmp     bx, FIRST_CHARACTER + HERO_COUNT
        jb      .hero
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
        cmp     byte [foreign_word_seen], 0
        je      .note
        cmp     word [orders_pending], 0
        jne     .note
        call    foreign_words_tell
.note:  call    heroes_take_note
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
        cmp     bx, PAGE_COUNT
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

; Turn the hero or the place in AX into the variant whose name it shows, if there is one.
%macro heading_subject 0
%if VARIANT_COUNT
        xchg    ax, bx
        call    object_shown
        xchg    ax, bx
%endif
%endmacro

; Give a page's window its hero's name and place, if they have changed.
; In:  BX = page
; Destroys: AX, CX, DX, SI, DI
page_update_heading:
        word_index di, bx
        mov     dx, [page_owners + di]  ; DX = its hero
        mov     ax, dx
        heading_subject
        cmp     ax, [headed_heroes + di]
        je      .place
        mov     [headed_heroes + di], ax
        xchg    bx, dx
        call    heading_text
        mov     al, [cs:hero_colours - FIRST_CHARACTER + bx]
        xchg    bx, dx
        call    page_set_title
.place: xchg    bx, dx
        call    hero_place_shown
        xchg    bx, dx
        call    page_note_light
        call    page_note_company
        heading_subject
        cmp     ax, [headed_places + di]
        je      .done
        mov     [headed_places + di], ax
        call    place_title_text
        call    page_set_place
.done:  ret

; Tell the screen in which room a page's hero is, lit or not.
; In:  BX = page, DX = its hero, AX = his place, as hero_place_shown gives it
page_note_company:
        test    ax, LIST_TEXT
        jz      page_set_company
        push    ax
        xchg    bx, dx
        call    object_room
        xchg    bx, dx
        call    page_set_company
        pop     ax
        ret

; A party's pages all come to one place, whose name is put together only for the first.
; In:  AX = a place, as hero_place_shown gives it
; Out: SI, CX = its name with a capital
; Destroys: DI
place_title_text:
        cmp     ax, [titled_place]
        je      .known
        mov     [titled_place], ax
        push    bx
        mov     bx, ax
        mov     di, place_title
        call    name_heading
        pop     bx
        sub     di, place_title
        mov     [place_title_length], di
.known: mov     si, place_title
        mov     cx, [place_title_length]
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
