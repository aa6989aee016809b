; What each character has in mind: how far his orders are, whom he follows, and what his pronouns mean.

RECENT_NOUNS    equ 3
MAX_REMEMBERED  equ 16                  ; things that a plural pronoun, or a verb with no object, can stand for
MAX_VERB_TEXT   equ 25

; What his orders wait to be told
QUESTION_NONE   equ 0
QUESTION_VERB   equ 1                   ; what to do with a thing
QUESTION_PART   equ 2                   ; the thing, the target, the tool or the direction
QUESTION_WHICH  equ 3                   ; which of several things
QUESTION_NUMBER equ 4                   ; the number or the code
QUESTION_TEXT   equ 5
QUESTION_MEANT  equ 6                   ; whether a word was a slip

struc character
; Up to .handles_end, each word is a room or a thing, or 0
.leader:        resw 1                  ; whom he follows
.goal:          resw 1                  ; where he is walking to
.commander:     resw 1                  ; who gave his orders, if not the player
.asked:         resw 1                  ; who has a question about an order of his
.last_living:   resw 1                  ; the last character that he was told of
.recent:        resw RECENT_NOUNS       ; the last nouns, the newest first
.group:         resw MAX_REMEMBERED     ; the last command's things, ending in 0 unless full
.handles_end:
.rest:          resb 1                  ; ticks until he can take his next step
.in_sentence:   resb 1                  ; a command of this sentence has been carried out
.from_afar:     resb 1                  ; his orders were called from the next room
.question:      resb 1                  ; QUESTION_…, while his orders wait for an answer
.question_at:   resb 1                  ; where the answer goes in the queue
.question_cut:  resb 1                  ; the length of the noun there, which another noun replaces
.question_case: resb 1                  ; the relation that the answer is to have
.verb_length:   resb 1
.verb:          resb MAX_VERB_TEXT      ; the last command's verb, for one that has none
.queue_length:  resb 1                  ; queues.asm has the text
endstruc

        section .state
        resb    ($ - $$) % 2            ; the safe point copies whole words, up to here and from here on
characters:     guarded resb CHARACTER_COUNT * character_size
page_owners:    guarded resw MAX_PAGES
; These change for many characters at once. As arrays of their own they take less room in the undo history.
characters_came_from: guarded resw CHARACTER_COUNT ; the room that he was in before
characters_whim: guarded resb CHARACTER_COUNT   ; ticks until his whim, the rule of his own, runs
characters_busy: guarded resb CHARACTER_COUNT   ; WHIMSICAL while he is about something of his own, or 0
characters_pace: guarded resb CHARACTER_COUNT   ; game ticks a step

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
        xor     bx, bx                  ; BX = each character, from 0
        mov     cx, CHARACTER_COUNT
.pace:  cs lodsb
        mov     [characters_pace + bx], al
        mov     [characters_whim + bx], al
        inc     bx
        loop    .pace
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
        carry_if e
        restore ax, cx, di
        ret

; In:  BX = hero, DX = the page that is to be his
page_set_owner:
        push    si
        word_index si, dx
        mov     [page_owners + si], bx
        pop     si
        jmp     world_note_change
