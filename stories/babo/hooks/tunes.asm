; Plays a tune on the PC speaker from the BIOS's timer tick, so that neither the clock nor the keyboard waits for it.
; The handler has no DS, so its variables are in the code segment.

INTERRUPT_USER_TICK     equ 1Ch
PORT_PIT_SPEAKER        equ 42h
PORT_PIT_MODE           equ 43h
PORT_SYSTEM_CONTROL     equ 61h
PIT_SPEAKER_SQUARE_WAVE equ 0B6h
SPEAKER_ON              equ 03h

; As tunes.lua writes it. A tune ends with a note of no ticks.
struc tune_note
.ticks:   resb  1
.divisor: resw  1                       ; 0 for a rest
endstruc

tune_next:              dd 0            ; the next note; the segment is 0 until the tick is hooked
tune_ticks_left:        db 0            ; of this note; 0 when nothing plays
tune_previous_handler:  dd 0
tunes_muted:            db 0

; Start a tune, unless the player has turned the sound off or there is no player.
; In:  BX = its offset in the section story_data
tune_play:
        test    byte [switches], SWITCH_STREAM
        jnz     .done
        cmp     byte [cs:tunes_muted], 0
        jne     .done
        cmp     word [cs:tune_next + 2], 0
        jne     .start
        call    tune_hook
.start: cli
        mov     [cs:tune_next], bx
        mov     byte [cs:tune_ticks_left], 1
        sti
.done:  ret

; Turn tunes off, or on again.
; In:  BX = 1 for on, 0 for off
; Destroys AL, BL
tunes_allow:
        xor     bl, 1
        mov     [cs:tunes_muted], bl
        jmp     tune_stop

; Out: CF set if tunes are on
tunes_are_allowed:
        cmp     byte [cs:tunes_muted], 1
        ret

; Hook the tick until the program ends.
tune_hook:
        save    ax, bx, dx
        mov     ax, [story_data_segment]
        mov     [cs:tune_next + 2], ax
        mov     ax, DOS_GET_VECTOR << 8 | INTERRUPT_USER_TICK
        int     21h
        mov     [cs:tune_previous_handler], bx
        mov     [cs:tune_previous_handler + 2], es
        mov     al, INTERRUPT_USER_TICK
        mov     dx, tune_on_tick
        call    interrupt_hook
        mov     ax, tune_stop
        call    exit_hook_add
        restore ax, bx, dx
        ret

; Stop whatever plays.
; Destroys AL
tune_stop:
        mov     byte [cs:tune_ticks_left], 0
        jmp     tune_silence

; Destroys AL
tune_silence:
        in      al, PORT_SYSTEM_CONTROL
        and     al, ~SPEAKER_ON & 0FFh
        out     PORT_SYSTEM_CONTROL, al
        ret

; INT 1Ch. A note's last tick is silent, which parts it from the next.
tune_on_tick:
        cmp     byte [cs:tune_ticks_left], 0
        je      .chain
        push    ax
        dec     byte [cs:tune_ticks_left]
        cmp     byte [cs:tune_ticks_left], 1
        ja      .done
        je      .gap
        call    tune_sound_next
        jmp     .done
.gap:   call    tune_silence
.done:  pop     ax
.chain: jmp     far [cs:tune_previous_handler]

; Start the next note.
; Destroys AX
tune_sound_next:
        save    si, ds
        call    tune_silence
        lds     si, [cs:tune_next]
        add     word [cs:tune_next], tune_note_size
        mov     al, [si + tune_note.ticks]
        mov     [cs:tune_ticks_left], al
        test    al, al
        jz      .done
        cmp     word [si + tune_note.divisor], 0
        je      .done
        mov     al, PIT_SPEAKER_SQUARE_WAVE
        out     PORT_PIT_MODE, al
        mov     ax, [si + tune_note.divisor]
        out     PORT_PIT_SPEAKER, al
        mov     al, ah
        out     PORT_PIT_SPEAKER, al
        in      al, PORT_SYSTEM_CONTROL
        or      al, SPEAKER_ON
        out     PORT_SYSTEM_CONTROL, al
.done:  restore si, ds
        ret
