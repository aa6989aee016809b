; Whose turn it is. On each tick a character counts down his rest; once that is over he takes a step if he has orders,
; or else counts down to his whim, if he has one. Most have nothing to count, and `stirred` lets a tick pass over them.

; In `stirred`
IDLE            equ 0
STIRRED         equ 1                   ; he may have orders or a rest, so his record has to be read
WHIMSICAL       equ 2                   ; he has neither, but has a whim

; What turn_next finds
TURNS_OVER      equ 0
TURN_FOR_ORDERS equ 1
TURN_FOR_WHIM   equ 2

        section .vars
stirred:        guarded resb CHARACTER_COUNT
when_settled:   guarded resb CHARACTER_COUNT    ; what he is when he is not STIRRED: IDLE or WHIMSICAL

        section .text

; Have the next tick look at everyone's record.
; Destroys: AX, CX, DI
characters_stir_all:
        push    ds
        pop     es
        mov     al, STIRRED
        mov     di, stirred
        mov     cx, CHARACTER_COUNT
        rep stosb
        ret

; In:  BX = character who has a rule of his own
character_give_whim:
        mov     byte [when_settled - FIRST_CHARACTER + bx], WHIMSICAL
        ret

; In:  BX = character, DL = 1 if he is to be about something of his own, or 0
; Destroys: DL
character_set_busy:
        shl     dl, 1                   ; WHIMSICAL
        mov     [characters_busy - FIRST_CHARACTER + bx], dl
        mov     byte [stirred - FIRST_CHARACTER + bx], STIRRED
        ret

; In:  BX = character, DX = the room or thing that he is to walk to, or 0
; Destroys: DI
character_set_goal:
        call    progress_forget
        call    character_record
        mov     [di + character.goal], dx
        mov     byte [stirred - FIRST_CHARACTER + bx], STIRRED
        ret

; Let a character who has taken a step rest for as long as his pace says.
; In:  BX = character, who is STIRRED
; Out: DI = his record
; Destroys: AL
character_start_rest:
        call    character_record
        mov     al, [characters_pace - FIRST_CHARACTER + bx]
        mov     [di + character.rest], al
        ret

; Add a tick to a rest.
; In:  DI = his record
character_rest_longer:
        inc     byte [di + character.rest]
        ret

; Count this tick for one character after another, until it is someone's turn.
; In:  BX = who had the last turn of this tick; FIRST_CHARACTER - 1 at first
; Out: AL = TURN…, BX = whose it is
; Destroys: CX, SI, DI
turn_next:
        push    ds
        pop     es
        lea     di, [stirred - FIRST_CHARACTER + bx + 1]
        mov     cx, FIRST_THING - 1
        sub     cx, bx                  ; CX = how many are left, DI = the next one's byte in `stirred`
.search:
        jcxz    .over
        mov     al, IDLE
        repe scasb
        je      .over
        mov     bx, FIRST_THING - 1
        sub     bx, cx                  ; BX = the one who was not idle
        cmp     byte [stirred - FIRST_CHARACTER + bx], STIRRED
        je      .stirred
.whim:  dec     byte [characters_whim - FIRST_CHARACTER + bx]
        jnz     .search
        mov     al, [characters_pace - FIRST_CHARACTER + bx]
        mov     [characters_whim - FIRST_CHARACTER + bx], al
        mov     al, TURN_FOR_WHIM
        ret
.stirred:
        word_index si, bx
        mov     si, [cs:character_records - 2 * FIRST_CHARACTER + si]
        cmp     byte [si + character.rest], 0
        je      .rested
        dec     byte [si + character.rest]
        jnz     .search
.rested:
        cmp     word [si + character.goal], NOWHERE
        jne     .orders
        mov     al, [when_settled - FIRST_CHARACTER + bx]
        or      al, [characters_busy - FIRST_CHARACTER + bx]
        cmp     byte [si + character.queue_length], 0
        je      .settle
        cmp     byte [si + character.question], QUESTION_NONE
        jne     .free                   ; he stays STIRRED while a question holds his orders up
.orders:
        mov     al, TURN_FOR_ORDERS
        ret
.settle:
        mov     [stirred - FIRST_CHARACTER + bx], al
.free:  cmp     al, WHIMSICAL
        je      .whim
        jmp     .search
.over:  mov     al, TURNS_OVER
        ret

; Tell whether anyone is busy with what the player wanted. An open question is no order, and neither is what a
; character who is no hero does by himself.
; Out: CF set if someone is
; Destroys: AX, CX, SI, DI
anyone_has_orders:
        push    ds
        pop     es
        mov     di, stirred
        mov     cx, CHARACTER_COUNT
.search:
        jcxz    .no
        mov     al, STIRRED
        repne scasb
        jne     .no
        mov     ax, CHARACTER_COUNT - 1
        sub     ax, cx                  ; AX = which character he is, from 0
        word_index si, ax
        mov     si, [cs:character_records + si]
        cmp     word [si + character.goal], NOWHERE
        jne     .busy
        cmp     byte [si + character.queue_length], 0
        je      .search
        cmp     byte [si + character.question], QUESTION_NONE
        jne     .search
.busy:  cmp     ax, HERO_COUNT
        jb      .yes
        cmp     word [si + character.commander], 0
        je      .search
.yes:   stc
        ret
.no:    clc
        ret

; The same of one character.
; In:  BX = character
; Out: CF set if he is busy with what the player wanted
; Destroys: DI
character_serves_player:
        call    character_record
        cmp     word [di + character.goal], NOWHERE
        jne     .busy
        cmp     byte [di + character.queue_length], 0
        je      .done                   ; CF is clear
        carry_if_zero byte [di + character.question]
        jnc     .done
.busy:  call    object_is_hero
        jc      .done
        carry_if_not_zero word [di + character.commander]
.done:  ret
