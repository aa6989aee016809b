; A character's queue: the orders that he has still to carry out, kept as the text that was typed. Only these routines
; change the text, since undo and the clock have to know.
;
; The texts are in the far state, and a reader gets a copy. Each hero has a queue of his own. The other characters seldom
; have orders, so they share some room, in which each who has any has a `shared_queue`.

QUEUE_BYTES     equ 256                 ; a block for `touch`, so a hero's number is the high byte of an offset

; Its text follows. One whose character's queue_length is 0 has been given up.
struc shared_queue
.length:        resb 1                  ; 0 after the last
.character:     resb 1                  ; his place among the characters
endstruc

%if CHARACTER_COUNT - HERO_COUNT < MAX_SHARED_QUEUES
SHARED_QUEUE_BYTES equ (CHARACTER_COUNT - HERO_COUNT) * QUEUE_BYTES
%else
SHARED_QUEUE_BYTES equ MAX_SHARED_QUEUES * QUEUE_BYTES
%endif
%define SHARED_QUEUES (queues + HERO_COUNT * QUEUE_BYTES)

        section .far_state
queues:         guarded resb HERO_COUNT * QUEUE_BYTES + SHARED_QUEUE_BYTES

%if queues != far_state_start || MAX_INPUT_LINE + shared_queue_size >= QUEUE_BYTES
%error "each queue must fill one block of changes.asm"
%endif

        section .vars
queue_copy:     guarded resb MAX_INPUT_LINE

        section .text

; In:  BX = character
; Out: ES:DI = the text of his queue
queue_address:
        push    ax
        mov     es, [far_state_segment]
        lea     ax, [bx - FIRST_CHARACTER]
        mov     ah, al                  ; AH = his place among the characters
        cmp     ah, HERO_COUNT
        jae     .shared
        mov     al, 0                   ; AX = that times QUEUE_BYTES
        add     ax, queues
        mov     di, ax
        pop     ax
        ret
.shared:
        push    cx
        mov     di, SHARED_QUEUES
        xor     cx, cx                  ; CX = the length of each text that is not his
.next:  add     di, cx
        mov     cl, [es:di + shared_queue.length]
        cmp     ah, [es:di + shared_queue.character]
        lea     di, [di + shared_queue_size]
        jcxz    .found
        jne     .next
.found: pop     cx
        pop     ax
        ret

; In:  BX = character
; Out: SI = a copy of his queue, which is only to be read, and lasts until the next call; CX = its length
queue_text:
        save    di, ds
        call    character_record
        mov     cl, [di + character.queue_length]
        xor     ch, ch
        push    cx
        call    queue_address
        mov     si, di
        mov     di, queue_copy
        save    ds, es
        restore es, ds                  ; exchanges the two
        rep movsb
        pop     cx
        mov     si, queue_copy
        restore di, ds
        ret

; Replace the text of a character's orders.
; In:  BX = character, SI = text, CX = its length, at most MAX_INPUT_LINE; he is left with none if there is no room
queue_write:
        save    cx, si, di
        mov     byte [stirred - FIRST_CHARACTER + bx], STIRRED
        cmp     bx, FIRST_CHARACTER + HERO_COUNT
        jb      .write
        call    shared_queue_make
.write: call    character_record
        mov     [di + character.queue_length], cl
        call    queue_address
        touch   di
        rep movsb
        restore cx, si, di
        ret

        far_code
; Give someone who is no hero a new shared queue, after those that are still in use.
; In:  BX = character, CX = the length of its text
; Out: CX = 0 if there is no room
; Destroys: DI
shared_queue_make:
        jcxz    .done
        push    ax
        call    character_record
        mov     byte [di + character.queue_length], 0
        call    shared_queues_pack
        lea     ax, [di + shared_queue_size]
        add     ax, cx
        cmp     ax, SHARED_QUEUES + SHARED_QUEUE_BYTES
        jb      .fits
        xor     cx, cx
.fits:  lea     ax, [bx - FIRST_CHARACTER]
        mov     [es:di + shared_queue.length], cl
        jcxz    .made
        mov     [es:di + shared_queue.character], al
        add     di, cx
        mov     byte [es:di + shared_queue_size + shared_queue.length], 0
.made:  pop     ax
.done:  ret

; Close up the shared queues over those that have been given up.
; Out: ES:DI = past the last, where the caller must end the list
; Destroys: AX
shared_queues_pack:
        save    bx, cx, si
        mov     si, SHARED_QUEUES + SHARED_QUEUE_BYTES
.touch: sub     si, QUEUE_BYTES
        touch   si
        cmp     si, SHARED_QUEUES
        ja      .touch
        mov     es, [far_state_segment]
        mov     di, si                  ; ES:SI = each queue, ES:DI = where it goes
        xor     ch, ch
.queue: mov     cl, [es:si + shared_queue.length]
        jcxz    .done
        add     cx, shared_queue_size
        mov     al, [es:si + shared_queue.character]
        cbw
        add     ax, FIRST_CHARACTER
        mov     bx, ax
        push    di
        call    character_record
        cmp     byte [di + character.queue_length], 0
        pop     di
        je      .given_up
.keep:  es movsb
        loop    .keep
.given_up:
        add     si, cx
        jmp     .queue
.done:  restore bx, cx, si
        ret
        near_code

; Take text off the front of a character's queue.
; In:  BX = character, AX = how much
queue_advance:
        save    cx, si
        call    queue_text
        add     si, ax
        sub     cx, ax
        call    queue_write
        restore cx, si
        ret

; Turn a part of a character's queue into spaces, and the copy that is being read with it.
; In:  BX = character, AX = where the part starts, CX = its length
queue_blank:
        save    ax, cx, si, di
        call    queue_address
        add     di, ax
        touch   di
        mov     al, CHAR_SPACE
        rep stosb
        touch   di                      ; a shared queue may reach into the next block
        call    queue_text
        restore ax, cx, si, di
        ret
