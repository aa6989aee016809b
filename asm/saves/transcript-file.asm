; The transcript's file, in UTF-8. It is open only while it is written, and no two games write to one.

; A transcript's number has the language of its file's name in its top bit.
TRANSCRIPT_LANGUAGE_BIT equ 8000h

        section .vars
transcript_file:        guarded resb FILE_NAME_BYTES
transcript_size:        resd 1          ; as this game has left the file
transcript_character:   guarded resb MAX_CHARACTER_BYTES
transcript_has_moved:   resb 1          ; to a new file, and the player has yet to be told

        section .text
; A name of FILE_NAME_BYTES for each language.
transcript_templates:
        db      SAVES_TRANSCRIPT_NAMES
%if $ - transcript_templates != 2 * FILE_NAME_BYTES
%error "one bit tells only two languages apart"
%endif

; In:  AX = the number of the transcript's file
; Out: SI = `transcript_file`, which has its name
; Destroys: AX, BX, CX, DX
transcript_select:
        mov     si, transcript_templates
        test    ax, TRANSCRIPT_LANGUAGE_BIT
        jz      .template
        add     si, FILE_NAME_BYTES
        and     ax, ~TRANSCRIPT_LANGUAGE_BIT
.template:
        mov     bx, FILE_NAME_BYTES - 1
.copy:  mov     dl, [cs:si + bx]
        mov     [transcript_file + bx], dl
        dec     bx
        jns     .copy
        mov     si, transcript_file
        mov     bx, FILE_BASE_LENGTH
        mov     cx, 10
.digit: xor     dx, dx
        div     cx
        add     dl, "0"
        dec     bx
        mov     [si + bx], dl
        test    ax, ax
        jnz     .digit
        ret

; Make an empty file under the first number that is free.
; Out: CF set if it failed, and then AX = the reason
; Destroys: all
transcript_create:
        mov     di, SAVES_LANGUAGE * TRANSCRIPT_LANGUAGE_BIT ; DI = the number
.next:  mov     ax, FILE_DENIED
        inc     di
        test    di, ~TRANSCRIPT_LANGUAGE_BIT
        carry_if z                      ; every number is taken
        jc      .done
        mov     ax, di
        call    transcript_select
        mov     ah, DOS_CREATE_NEW
        call    player_file_create
        jnc     .made
        cmp     ax, FILE_TAKEN
        je      .next
        stc
.done:  ret
.made:  mov     word [transcript_size], 0
        mov     word [transcript_size + 2], 0
        call    file_close
        jc      .done
        mov     ax, di
        call    bookmark_note_transcript
        clc
        ret

; Take a file that is there for the transcript's own, as it is now.
; In:  AX = its number
; Out: CF set if it cannot be opened
; Destroys: AX, BX, CX, DX, SI
transcript_adopt:
        call    transcript_select
        call    transcript_open
        jc      .done
        mov     [transcript_size], ax
        mov     [transcript_size + 2], dx
        call    file_close
.done:  ret

; Open the file at its end.
; Out: CF set if it failed, and then AX = the reason; else BX = handle, DX:AX = the file's size
; Destroys: CX, SI
transcript_open:
        mov     si, transcript_file
        mov     al, OPEN_TO_UPDATE
        xor     cx, cx
        jmp     player_file_open_near_end

; Start a stream at the file's end. If the file has gone, or another game has written to it, go on in a new one.
; Out: CF set if it failed, and then AX = the reason
; Destroys: all
transcript_open_own:
        call    transcript_open
        jc      .not_open
        cmp     ax, [transcript_size]
        jne     .changed
        cmp     dx, [transcript_size + 2]
        je      .stream
.changed:
        call    file_close
        jmp     .move
.not_open:
        call    file_missing_is_fine
        jc      .done
.move:  call    transcript_create
        jc      .done
        mov     byte [transcript_has_moved], 1
        call    transcript_open
        jc      .done
.stream:
        call    save_stream_start
        clc
.done:  ret

        near_code                       ; where character_spell is, which calls back
; In:  SI, CX = text
; Destroys: AX, CX, SI
transcript_put_text:
        jcxz    .done
        push    bx
        mov     bx, transcript_put_point
.next:  lodsb
        call    character_spell
        loop    .next
        pop     bx
.done:  ret
        far_code

; In:  AX = Unicode point
transcript_put_point:
        save    cx, si, di
        mov     si, transcript_character
        mov     di, si
        call    utf8_encode
        mov     cx, di
        sub     cx, transcript_character
        add     [transcript_size], cx
        adc     word [transcript_size + 2], 0
        call    put_bytes
        restore cx, si, di
        ret
