; The readings of a typed word: which forms of which words it can be.

MAX_READINGS    equ 32

DISTANCE_EXACT   equ 0
DISTANCE_ACCENTS equ 1                  ; it matches only with accents ignored
DISTANCE_SLIP    equ 2

struc reading
.word:          resw 1
.prefix:        resw 1                  ; the prefix written onto a verb, or 0
.form:          resw 1
.distance:      resw 1
endstruc

        section .vars
readings:       guarded resb MAX_READINGS * reading_size
reading_count:  resw 1
candidate_word: resw 1                  ; whose forms are being tried
candidate_prefix: resw 1

        section .text

; Note a reading of the candidate. One that is there already keeps its smaller distance, and in a full list a nearer
; reading takes the place of a farther.
; In:  DX = form, BP = distance
reading_add:
        save    ax, bx, cx, si, di
        mov     ax, [candidate_word]
        mov     si, [candidate_prefix]
        mov     bx, readings            ; BX = each reading, then the place for this one
        xor     di, di                  ; DI = a farther reading, or 0
        mov     cx, [reading_count]
        jcxz    .append
.other: cmp     [bx + reading.word], ax
        jne     .differs
        cmp     [bx + reading.form], dx
        jne     .differs
        cmp     [bx + reading.prefix], si
        jne     .differs
        cmp     [bx + reading.distance], bp
        ja      .store
        jmp     .done
.differs:
        cmp     [bx + reading.distance], bp
        jbe     .next
        mov     di, bx
.next:  add     bx, reading_size
        loop    .other
        cmp     word [reading_count], MAX_READINGS
        jb      .append
        mov     bx, di
        test    bx, bx
        jnz     .store
        jmp     .done
.append:
        inc     word [reading_count]
.store: mov     [bx + reading.word], ax
        mov     [bx + reading.prefix], si
        mov     [bx + reading.form], dx
        mov     [bx + reading.distance], bp
.done:  restore ax, bx, cx, si, di
        ret
