; The author's commands, which only a debug build has. „@jump” and „@fetch” move the selected hero to a room, or a thing
; to him; „@parse” is in language/debug.

; The table of commands is in the second code segment, and needs its routines there.
        far_code

; „@parse”, as the table of commands names it.
command_debug_parse:
        jmp     debug_command_parse

; „@jump”, as the table of commands names it.
command_debug_jump:
        jmp     debug_command_jump

; „@fetch”, as the table of commands names it.
command_debug_fetch:
        jmp     debug_command_fetch
        near_code

; „@jump”
; In:  SI, CX = what was typed after it
; Destroys: all
debug_command_jump:
        mov     bp, debug_is_room
        mov     ax, DEBUG_NO_ROOM
        call    debug_choose
        jc      .done
        mov     dx, bx
        call    selected_hero
        call    queue_clear
        call    object_move
        call    hero_view
        call    native_announce_entry
.done:  ret

; „@fetch”
; In:  SI, CX = what was typed after it
; Destroys: all
debug_command_fetch:
        mov     bp, debug_is_movable
        mov     ax, DEBUG_NO_THING
        call    debug_choose
        jc      .done
        mov     cx, bx
        call    selected_hero
        mov     dx, bx
        cmp     cx, FIRST_THING
        jae     .move
        call    object_room             ; a character comes to stand beside him
        mov     dx, ax
.move:  mov     bx, cx
        mov     ax, DEBUG_CANNOT_FETCH
        test    dx, dx
        jz      debug_note
        call    object_move
        jnc     debug_note
        mov     dx, FLAG_NUMBER_HIDDEN
        call    flag_clear
        call    debug_open
        debug_text DEBUG_FETCHED
        call    debug_write_key
        call    debug_close
.done:  ret

; The test for „@jump”.
; In:  BX = room or thing
; Out: CF set if it is a room
debug_is_room:
        cmp     bx, FIRST_CHARACTER
        ret

; The test for „@fetch”.
; In:  BX = room or thing
; Out: CF set if it is a thing or a character, and neither fixed nor a topic
debug_is_movable:
        cmp     bx, FIRST_CHARACTER
        jb      .no
        test_flags bx, FLAG_FIXED | FLAG_TOPIC
        jnz     .no
        stc
        ret
.no:    clc
        ret

; Find the one that is meant, and let an undo come back to the state before its move.
; In:  SI, CX = key or name, BP = debug_is_room or debug_is_movable, AX = the note for when nothing fits
; Out: BX = room or thing; or CF set, and the reason has been told
; Destroys: AX, CX, DX, SI, DI
debug_choose:
        cmp     byte [story_is_over], 0
        jne     .over
        jcxz    .none
        mov     dx, debug_has_key
        call    debug_gather
        jnz     .found
        mov     dx, debug_has_name
        call    debug_gather
        jz      .none
.found: cmp     word [candidates + group.count], 1
        jne     .several
        mov     bx, [candidates + group.members]
        mov     cx, [command_length]
        mov     si, [command_text_end]
        sub     si, cx
        call    undo_before_sentence
        clc
        ret
.several:
        call    debug_open
        debug_text DEBUG_WHICH_KEY
        mov     si, candidates
        call    debug_write_keys
        call    debug_close
        jmp     .refused
.over:  call    story_tell_end
        jmp     .refused
.none:  call    debug_note
.refused:
        stc
        ret
