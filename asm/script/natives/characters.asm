; Natives about characters and pages. tools/story/natives.ts declares them and says what each does.

STORY_GOES_ON   equ 0
STORY_HAS_ENDED equ 1
STORY_AWAITS_RETURN equ 2               ; it ended in a disaster, and the safe point is on offer

        section .state
story_is_over:  resb 1                  ; STORY_…

        section .text

; Stop the rule unless its argument is a character.
; In:  BX = handle
; Out: DI = his record
require_character:
        call    object_is_character
        jc      character_record
        mov     ax, MSG_FAULT_NOT_CHARACTER
        jmp     script_native_fault

; The same, but nobody will do too.
; In:  BX = handle or 0
; Destroys: DI
require_character_or_nobody:
        test    bx, bx
        jnz     require_character
        ret

; In:  DI = the last, 0 at first
; Out: AX = the next hero, or 0
; Destroys: CX
native_heroes:
        mov     cx, FIRST_CHARACTER + HERO_COUNT
        jmp     character_after

; In:  DI = the last, 0 at first
; Out: AX = the next character, or 0
; Destroys: CX
native_characters:
        mov     cx, FIRST_THING
        jmp     character_after

; In:  DI = the last, 0 at first
; Out: AX = the next room, or 0
; Destroys: CX
native_all_rooms:
        mov     ax, FIRST_ROOM
        mov     cx, FIRST_CHARACTER
        jmp     object_after

; In:  DI = the last, 0 at first
; Out: AX = the next thing, or 0
; Destroys: CX
native_all_things:
        mov     ax, FIRST_THING
        mov     cx, FIRST_VARIANT
        jmp     object_after

; In:  DI = a character or 0, CX = the number to stop at
; Out: AX = the next, or 0
character_after:
        mov     ax, FIRST_CHARACTER
        jmp     object_after

; In:  DI = a room or thing, or 0; AX = the first, CX = the number to stop at
; Out: AX = the next, or 0
object_after:
        test    di, di
        jz      .done
        lea     ax, [di + 1]
        cmp     ax, cx
        jb      .done
        xor     ax, ax
.done:  ret

; In:  BX = leader, DI = the last, 0 at first
; Out: AX = the next character who follows him and is with him, or 0. In the dark they follow by ear
; Destroys: BX, DX, DI
native_followers:
        mov     dx, bx
        mov     bx, di                  ; DX = the leader, BX = each character after the last
        test    bx, bx
        jnz     .next
        mov     bx, FIRST_CHARACTER - 1
.next:  inc     bx
        cmp     bx, FIRST_THING
        jae     .none
        word_index di, bx
        mov     di, [cs:character_records - 2 * FIRST_CHARACTER + di]
        cmp     [di + character.leader], dx
        jne     .next
        call    sight_is_near
        jnc     .next
        xchg    bx, dx
        call    sight_is_concealed      ; is the leader invisible to him?
        xchg    bx, dx
        jc      .next
        mov     ax, bx
        ret
.none:  xor     ax, ax
        ret

; Define a native that reads a word of a character's record. In: BX = character. Out: AX = the word
%macro character_getter 2
%1:     call    require_character
        mov     ax, [di + character.%2]
        ret
%endmacro

        character_getter native_leader, leader
        character_getter native_goal, goal

; In:  BX = character
; Out: AX = the room that he was in before, or 0
; Destroys: BX, DI
native_came_from:
        call    require_character
        shl     bx, 1
        mov     ax, [characters_came_from - 2 * FIRST_CHARACTER + bx]
        ret

; In:  BX = character, DX = character or 0
; Destroys: DI
native_set_leader:
        xchg    bx, dx
        call    require_character_or_nobody
        xchg    bx, dx
        call    require_character
        mov     [di + character.leader], dx
        ret

; In:  BX = character, DX = room, thing or 0
; Destroys: DI
native_set_goal:
        call    require_character
        jmp     character_set_goal

; In:  BX = character
; Destroys: DI
native_stop_orders:
        call    require_character
        jmp     queue_clear

; In:  BX = character
; Out: CF set if he is invisible
; Destroys: DI
native_is_invisible:
        call    require_character
        jmp     character_is_invisible

; In:  BX = hero, DX = page from 1, or 0 for the selected one
; Destroys: all
native_give_page:
        call    require_page
        call    object_is_hero
        jc      page_give
        mov     ax, MSG_FAULT_NO_SUCH_PAGE
        jmp     script_native_fault

; Stop the rule unless its argument is a page.
; In:  DX = page from 1, or 0 for the selected one
; Out: DX = page from 0
require_page:
        cmp     dx, MAX_PAGES
        ja      .fault
        test    dx, dx
        jz      .selected
        dec     dx
        ret
.selected:
        mov     dx, [selected_page]
        ret
.fault: mov     ax, MSG_FAULT_NO_SUCH_PAGE
        jmp     script_native_fault

; Give a page to a hero, and let the story show him where he is.
; In:  BX = hero, DX = page
page_give:
        save    ax, cx, si
        call    narrator_flush
        call    page_set_owner
        mov     si, hero_view
        call    deed_nest
        restore ax, cx, si
        ret

; In:  BX = hero
; Destroys: AX, CX
hero_view:
        call    deed_begin
        mov     ax, EVENT_VIEW
        jmp     event_run_general

; In:  BX = page from 1, or 0 for the selected one
; Out: AX = its hero
; Destroys: BX, DX
native_page_owner:
        mov     dx, bx
        call    require_page
        word_index bx, dx
        mov     ax, [page_owners + bx]
        ret

; Stop the game's time.
native_end_story:
        mov     byte [story_is_over], STORY_HAS_ENDED
        ret

; In:  AL = STORY_…
story_set_ending:
        mov     [story_is_over], al
        ret
