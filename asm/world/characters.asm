; What each character has in mind: his orders, still as text, whom he follows, and what his pronouns mean.

RECENT_NOUNS    equ 3
MAX_REMEMBERED  equ 16                  ; things that „őket”, or a verb with no object, can stand for
MAX_VERB_TEXT   equ 25

struc character
; Rooms and things, in one run
.leader:        resw 1
.goal:          resw 1                  ; where he is walking to
.commander:     resw 1                  ; who gave his orders, if not the player
.asked:         resw 1                  ; who has a question about an order of his
.last_living:   resw 1
.recent:        resw RECENT_NOUNS       ; the last nouns, the newest first
.group:         resw MAX_REMEMBERED     ; the last command's things, ending in 0 unless full
.handles_end:
.rest:          resb 1                  ; ticks until he can take his next step
.in_sentence:   resb 1                  ; a command of this sentence has been carried out
.from_afar:     resb 1                  ; his orders were called from the next room
.question:      resb 1                  ; QUESTION_…, while his orders wait for an answer
.question_at:   resb 1                  ; where the answer goes in the queue
.question_cut:  resb 1                  ; the length of the noun there, which another noun replaces
.question_case: resb 1
.verb_length:   resb 1
.verb:          resb MAX_VERB_TEXT      ; the last command's verb, for one that has none
.queue_length:  resb 1
.queue:         resb MAX_INPUT_LINE
endstruc

        section .state
        resb    ($ - $$) % 2            ; the safe point copies whole words, up to here and from here on
characters:     guarded resb CHARACTER_COUNT * character_size
page_owners:    guarded resw MAX_PAGES
; These change for many characters at once. Side by side, they are one run to undo.
characters_came_from: guarded resw CHARACTER_COUNT
characters_whim: guarded resb CHARACTER_COUNT   ; ticks until his own rule runs
characters_pace: guarded resb CHARACTER_COUNT   ; game ticks a step

        section .vars
character_parties: guarded resw CHARACTER_COUNT ; while a party is on the move: its leader, for each member

        section .text

; The address of each character's record, which saves a multiplication.
character_records:
%assign index 0
%rep CHARACTER_COUNT
        dw      characters + index * character_size
%assign index index + 1
%endrep

; In:  BX = character
; Out: DI = his record
character_record:
        word_index di, bx
        mov     di, [cs:character_records - 2 * FIRST_CHARACTER + di]
        ret

; Give every character an empty mind, and every page its first hero.
; Destroys: AX, BX, CX, SI, DI
characters_reset:
        push    ds
        pop     es
        mov     di, characters
        mov     cx, CHARACTER_COUNT * character_size
        xor     al, al
        rep stosb
        mov     si, first_page_owners
        mov     di, page_owners
        mov     cx, MAX_PAGES
.page:  cs lodsw
        stosw
        loop    .page
        mov     di, characters_came_from
        mov     cx, 2 * CHARACTER_COUNT
        call    bytes_clear
        mov     si, character_paces
        xor     bx, bx
        mov     cx, CHARACTER_COUNT
.pace:  cs lodsb
        mov     [characters_pace + bx], al
        mov     [characters_whim + bx], al
        inc     bx
        loop    .pace
        ret

; In:  BX = character
; Out: AX = the leader of the party that he is moving with, or 0
character_party:
        push    bx
        shl     bx, 1
        mov     ax, [character_parties - 2 * FIRST_CHARACTER + bx]
        pop     bx
        ret

; In:  BX = character, DX = the party's leader
party_join:
        push    bx
        shl     bx, 1
        mov     [character_parties - 2 * FIRST_CHARACTER + bx], dx
        pop     bx
        ret

; Step through a party: its leader first, then the others.
; In:  DX = leader, DI = the last member, 0 at first
; Out: AX = the next, or 0
party_next:
        mov     ax, dx
        test    di, di
        jz      .done
        lea     ax, [di + 1]            ; members mostly come in a row
        cmp     di, dx
        je      .further
        cmp     ax, dx
        je      .further
        shl     di, 1
        cmp     dx, [character_parties - 2 * (FIRST_CHARACTER - 1) + di]        ; or the guard, past the last
        mov     di, ax
        lea     di, [di - 1]
        je      .done
.further:
        save    cx, di
        push    ds
        pop     es
        cmp     di, dx
        jne     .search
        mov     di, FIRST_CHARACTER - 1
.search:
        mov     cx, FIRST_THING - 1
        sub     cx, di
        shl     di, 1
        add     di, character_parties - 2 * (FIRST_CHARACTER - 1)       ; clears ZF, for when none is left
        mov     ax, dx
        repne scasw
        mov     ax, 0
        jne     .found
        mov     ax, FIRST_THING - 1
        sub     ax, cx
        cmp     ax, dx
        mov     di, ax
        je      .search
.found: restore cx, di
.done:  ret

; In:  DX = the party's leader
party_disband:
        save    ax, cx, di
        push    ds
        pop     es
        mov     ax, dx
        mov     di, character_parties
        mov     cx, CHARACTER_COUNT
.member:
        repne scasw
        jne     .done
        mov     word [di - 2], 0
        test    cx, cx
        jnz     .member
.done:  restore ax, cx, di
        ret

; Tell whether a player looks through a character's eyes.
; In:  BX = character
; Out: CF set if some page is his
character_is_watched:
        save    ax, cx, di
        push    ds
        pop     es
        mov     ax, bx
        mov     di, page_owners
        mov     cx, MAX_PAGES
        repne scasw
        stc
        je      .done
        clc
.done:  restore ax, cx, di
        ret
