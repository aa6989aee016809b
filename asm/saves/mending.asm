; Makes a state that has just been read fit to play. A whole file may still hold what no game of today would write: the
; story may have changed since, or the file may have been edited.

        section .text
; Destroys: all
state_mend:
        call    characters_mend
        call    worn_flags_mend
        jmp     page_owners_mend

; Destroys: AX, BX, DX, SI, DI
characters_mend:
        mov     si, characters
.next:  lea     di, [si + character.leader]
        call    character_word_mend
        lea     di, [si + character.commander]
        call    character_word_mend
        lea     di, [si + character.asked]
        call    character_word_mend
        lea     di, [si + character.verb_length]
        mov     dl, 1 + MAX_VERB_TEXT
        call    text_mend
        call    question_mend
        add     si, character_size
        cmp     si, characters + CHARACTER_COUNT * character_size
        jb      .next
        ret

; In:  DI = a word that must be a character or 0
; Destroys: BX
character_word_mend:
        mov     bx, [di]
        call    object_is_character
        jc      .done
        mov     word [di], 0
.done:  ret

; Drop a question of no known kind, or one whose answer would go past the end of the orders.
; In:  SI = character's record
; Destroys: AL
question_mend:
        cmp     byte [si + character.question], QUESTION_MEANT
        ja      .drop
        mov     al, [si + character.question_at]
        add     al, [si + character.question_cut]
        jc      .drop
        cmp     al, [si + character.queue_length]
        jbe     .done
.drop:  mov     byte [si + character.question], QUESTION_NONE
.done:  ret

; Empty a text that is longer than its room, and make a space of each code that cannot be typed.
; In:  DI = a length and the text, DL = the bytes that the two have
text_mend:
        push    bx
        cmp     [di], dl
        jb      .fits
        mov     byte [di], 0
.fits:  mov     bl, [di]
        xor     bh, bh
.next:  test    bx, bx
        jz      .done
        cmp     byte [di + bx], FIRST_CONTROL
        jb      .typed
        mov     byte [di + bx], CHAR_SPACE
.typed: dec     bx
        jmp     .next
.done:  pop     bx
        ret

; Only what a character holds can be worn.
; Destroys: BX, SI
worn_flags_mend:
        mov     si, 2 * (OBJECT_COUNT - 1)
.next:  test    word [object_flags + si], FLAG_WORN
        jz      .sound
        mov     bx, [object_holders + si]
        call    object_is_character
        jc      .sound
        and     word [object_flags + si], ~FLAG_WORN
.sound: sub     si, 2
        jnz     .next
        ret

        near_code                       ; where first_page_owners is
; Give a page whose hero the story has lost to the hero that it starts with.
; Destroys: AX, BX, SI
page_owners_mend:
        xor     si, si
.page:  mov     bx, [page_owners + si]
        call    object_is_hero
        jc      .next
        mov     ax, [cs:first_page_owners + si]
        mov     [page_owners + si], ax
.next:  add     si, 2
        cmp     si, 2 * MAX_PAGES
        jb      .page
        ret
        far_code
