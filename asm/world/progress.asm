; Notices a walk that gets nowhere, as when a rule keeps turning the walker back. His room is marked at the first, second,
; fourth… step; a walk in circles comes back to a marked room sooner or later, whatever the size of the circle.

MAX_STEPS_IN_ROOM equ 4                 ; enough to get up, unlock, open and go
HAS_LEFT        equ MAX_STEPS_IN_ROOM

struc progress
.room:          resw 1                  ; the marked one
.steps:         resb 1
.stays:         resb 1                  ; steps that have begun there since; HAS_LEFT once he has been elsewhere
endstruc

        section .vars
walks_progress: guarded resb CHARACTER_COUNT * progress_size

        section .text
; In:  BX = character who sets out anew
progress_forget:
        push    si
        call    progress_record
        mov     word [si + progress.room], NOWHERE
        mov     byte [si + progress.steps], 0
        pop     si
        ret

; The same for everyone, when another state has taken this one's place.
; Destroys: CX, DI
progress_forget_all:
        mov     di, walks_progress
        mov     cx, CHARACTER_COUNT * progress_size
        jmp     bytes_clear

; Count a step of a walk.
; In:  BX = character
; Out: CF set if it is getting nowhere
; Destroys: AX, CX, SI
progress_note_step:
        call    progress_record
        call    object_room
        cmp     ax, [si + progress.room]
        jne     .elsewhere
        inc     byte [si + progress.stays]
        cmp     byte [si + progress.stays], MAX_STEPS_IN_ROOM
        cmc
        jc      .done
        jmp     .count
.elsewhere:
        mov     byte [si + progress.stays], HAS_LEFT
.count: mov     cl, [si + progress.steps]
        inc     byte [si + progress.steps]
        test    cl, [si + progress.steps]
        jnz     .done                   ; it is no power of two; CF is clear
        mov     [si + progress.room], ax
        mov     byte [si + progress.stays], 0
.done:  ret

; In:  BX = character
; Out: SI = his `progress`
progress_record:
        lea     si, [bx - FIRST_CHARACTER]
        times 2 shl si, 1               ; times progress_size
        add     si, walks_progress
        ret
