; Goes on from a save that was made in another language. Its world is whole, but what the player had typed cannot be
; read in this one, and its pages have been left empty.

        section .text
; Forget all that was typed, if the save that has just been loaded is such a one.
; Destroys: AX, BX, CX, SI, DI
translated_save_take:
        cmp     byte [save_is_translated], 0
        je      .done
        call    safe_point_swap         ; going back there drops the orders by itself
        call    last_sentences_clear
        call    safe_point_swap
        call    last_sentences_clear
        call    orders_drop
.done:  ret

; Destroys: AX, CX, DI
last_sentences_clear:
        push    ds
        pop     es
        mov     di, last_sentences
        mov     cx, MAX_PAGES * (1 + MAX_INPUT_LINE)
        xor     al, al
        rep stosb
        ret

; Say so on every page, and start each with its hero's room.
; Destroys: AX, BX, CX
translated_save_tell:
        cmp     byte [save_is_translated], 0
        je      .done
        mov     ax, MSG_SAVE_IS_TRANSLATED
        call    story_tell_everyone
        call    watched_heroes_view
        call    game_settle
.done:  ret
