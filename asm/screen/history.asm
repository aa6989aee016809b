; The last lines sent, to be fetched back into the input line.
;
; Each is a byte of length and the text. They follow one another, the newest first, after a slot that keeps what was
; being typed while the player looks through them.

HISTORY_LINES           equ 15          ; or as many as fit
HISTORY_DRAFT_BYTES     equ 256
HISTORY_BYTES           equ HISTORY_DRAFT_BYTES + 1024
HISTORY_PARAGRAPHS      equ HISTORY_BYTES / 16

        section .vars
history_segment:        resw 1
history_lines:          resb 1
history_depth:          resb 1          ; how far back the player is looking

        section .text

; Get the memory for them.
; Destroys: AX, BX
history_start:
        mov     bx, HISTORY_PARAGRAPHS
        call    memory_allocate
        mov     [history_segment], ax
        ret

; In:  AL = how many lines back, or 0 for the draft
; Out: ES:DI = that line
; Destroys: AX
history_slot:
        mov     es, [history_segment]
        xor     di, di
        mov     ah, al                  ; AH = the lines still to pass, and one more
        test    ah, ah
        jz      .done
        mov     di, HISTORY_DRAFT_BYTES
.line:  dec     ah
        jz      .done
        call    history_pass_line
        jmp     .line
.done:  ret

; In:  ES:DI = a line
; Out: DI = past it
history_pass_line:
        push    ax
        mov     al, [es:di]
        xor     ah, ah
        inc     ax
        add     di, ax
        pop     ax
        ret

; Remember the input line, unless it repeats the last one.
; Destroys: AX, CX, SI, DI
history_add:
        mov     byte [history_depth], 0
        mov     al, 1
        call    history_slot
        mov     si, input_text
        mov     cx, [input_length]
        mov     al, cl
        scasb                           ; the last line's length
        jne     .new
        repe cmpsb
        je      .done
.new:   call    history_make_room
        mov     al, 1
        call    history_store
        jmp     history_count
.done:  ret

; Move the lines back by as much as the input line takes. What no longer fits is lost.
; Out: ES = the lines' segment
; Destroys: AX, CX, SI, DI
history_make_room:
        mov     al, [history_lines]
        inc     al
        call    history_slot
        add     di, [input_length]      ; DI = where the last byte of the lines goes
        cmp     di, HISTORY_BYTES
        jb      .fits
        mov     di, HISTORY_BYTES - 1
.fits:  lea     si, [di - 1]
        sub     si, [input_length]
        lea     cx, [si + 1 - HISTORY_DRAFT_BYTES]
        push    ds
        push    es
        pop     ds
        std
        rep movsb
        cld
        pop     ds
        ret

; Count one line more, as far as they are still whole.
; In:  ES = the lines' segment
; Destroys: AX, DI
history_count:
        mov     di, HISTORY_DRAFT_BYTES
        xor     al, al                  ; AL = the whole lines before DI
.line:  call    history_pass_line
        cmp     di, HISTORY_BYTES
        ja      .counted
        inc     al
        cmp     al, [history_lines]
        ja      .counted
        cmp     al, HISTORY_LINES
        jb      .line
.counted:
        mov     [history_lines], al
        ret

; Copy the input line to its place.
; In:  AL = as for history_slot
; Out: ES = the lines' segment
; Destroys: AX, CX, SI, DI
history_store:
        call    history_slot
        mov     si, input_text
        mov     cx, [input_length]
        mov     al, cl
        stosb
        rep movsb
        ret

; Fetch the line before, keeping what was being typed.
; Destroys: AX, CX, SI, DI
history_older:
        mov     al, [history_depth]
        cmp     al, [history_lines]
        je      .done
        test    al, al
        jnz     .back
        call    history_store           ; the draft, as AL is 0
.back:  inc     byte [history_depth]
        jmp     history_fetch
.done:  ret

; Fetch the line after, or at last what was being typed.
; Destroys: AX, CX, SI, DI
history_newer:
        cmp     byte [history_depth], 0
        je      .done
        dec     byte [history_depth]
        jmp     history_fetch
.done:  ret

; Put the line being looked at into the input line.
; Destroys: AX, CX, SI, DI
history_fetch:
        mov     al, [history_depth]
        call    history_slot
        mov     si, di
        mov     di, input_text
        xor     ah, ah
        es lodsb
        mov     [input_length], ax
        mov     cx, ax
.copy:  jcxz    .done
        es lodsb
        mov     [di], al
        inc     di
        dec     cx
        jmp     .copy
.done:  jmp     input_end
