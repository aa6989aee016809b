; Recognises a command to the program at the head of a line, in any letter case and with or without accents.

NO_SUCH_NUMBER  equ -LARGEST_NUMBER - 1 ; for a number that no command can be given

        section .text
%include "generated/commands.inc"

        section .vars
command_routine: resw 1
command_row_value: resw 1               ; for a story's own command: its action
command_value:  resw 1                  ; what it gets in AX
command_name:   resw 1                  ; and in SI, CX
command_name_length: resw 1
command_length: resw 1                  ; of its text, with the marks and spaces after it
command_text_start: resw 1
command_text_end: resw 1
command_number_end: resw 1              ; past the number that was typed after it, or 0

        section .text

; Each gets SI = past the phrase and its spaces and CS:BP = the row; gives SI = past the
; argument, and CF set if this is the command; and may destroy AX, BX, CX, DX and DI.
argument_routines:
        routine_for argument_routines, ARGUMENT_NONE, command_ends
        routine_for argument_routines, ARGUMENT_NUMBER, argument_number
        routine_for argument_routines, ARGUMENT_HERO, argument_hero
        routine_for argument_routines, ARGUMENT_NAME, argument_name
        routine_for argument_routines, ARGUMENT_ANSWER, argument_answer
        routine_for argument_routines, ARGUMENT_COMMAND, argument_command

; In:  SI = text, CX = its length
; Out: CF set if it starts with a command, which command_run then runs; command_routine, command_length
command_find:
        save    ax, bx, cx, dx, di, bp
        push    si
        mov     [command_text_start], si
        add     cx, si
        mov     [command_text_end], cx
.phrase:
        call    spaces_skip
        call    command_group_find
        jnc     .done
.row:   mov     bl, [cs:bp + program_command.length] ; BX = the length of this row's phrase; 0 ends the group
        xor     bh, bh
        test    bx, bx
        jz      .done
        save    bx, si
        call    command_match
        mov     di, si                  ; DI = past the command, if it is this one
        restore bx, si
        jc      .found
        lea     bp, [bp + program_command_size]
        add     bp, bx
        jmp     .row
.found: mov     si, di
        call    marks_skip
        cmp     byte [cs:bp + program_command.argument], ARGUMENT_COMMAND
        je      .phrase
        pop     ax                      ; AX = the start of the text
        push    ax
        sub     si, ax
        mov     [command_length], si
        mov     ax, [cs:bp + program_command.routine]
        mov     [command_routine], ax
        mov     ax, [cs:bp + program_command.value]
        mov     [command_row_value], ax
        stc
.done:  pop     si
        restore ax, bx, cx, dx, di, bp
        ret

; In:  SI = in the command's text
; Out: CF set if some commands open with a word of this initial and length, and CS:BP = the first of their rows
; Destroys: AX, CX, DI
command_group_find:
        mov     di, si
        cmp     byte [si], CHAR_STAR    ; at the start it is a mark like any other
        je      .measured
.letter:
        cmp     di, [command_text_end]
        jae     .measured
        mov     al, [di]
        call    char_is_wordy
        jnc     .measured
        inc     di
        jmp     .letter
.measured:
        sub     di, si
        mov     ax, di
        mov     ah, al
        mov     al, [si]
        call    char_fold               ; AX = a key of command_keys: the word's initial and its length
        push    cs
        pop     es
        mov     di, command_keys
        mov     cx, COMMAND_GROUP_COUNT
        repne scasw
        carry_if e
        jnc     .done
        mov     bp, [cs:di - 2 + command_groups - command_keys] ; the same row of the second table
.done:  ret

; Run the command that was found.
; Destroys: all
command_run:
        mov     ax, [command_value]
        mov     si, [command_name]
        mov     cx, [command_name_length]
        cmp     ax, NO_SUCH_NUMBER
        je      .refuse
        jmp     [command_routine]
.refuse:
        mov     ax, MSG_NUMBER_OUT_OF_RANGE
        jmp     program_say

; In:  SI = text, CS:BP = row, BX = its phrase's length
; Out: CF set if the text is that command, and SI = past it
; Destroys: AX, BX, CX, DX, DI
command_match:
        lea     di, [bp + program_command_size]
        mov     cx, bx
.letter:
        cmp     si, [command_text_end]
        jae     .no
        lodsb
        call    char_fold
        cmp     al, [cs:di]
        jne     .no
        cmp     al, CHAR_SPACE
        jne     .same
        call    spaces_skip
.same:  inc     di
        loop    .letter
        cmp     al, FIRST_PUNCTUATION   ; a word may come straight after a mark
        jae     .argument
        cmp     si, [command_text_end]
        jae     .argument
        mov     al, [si]
        call    char_is_wordy
        jc      .no
.argument:
        call    spaces_skip
        mov     word [command_value], 0
        mov     word [command_number_end], 0
        mov     word [command_name_length], 0
        mov     bl, [cs:bp + program_command.argument]
        shl     bx, 1
        jmp     [cs:argument_routines + bx]
.no:    clc
        ret

; In:  SI = in the command's text
; Out: SI = past any spaces
spaces_skip:
        cmp     si, [command_text_end]
        jae     .done
        cmp     byte [si], CHAR_SPACE
        jne     .done
        inc     si
        jmp     spaces_skip
.done:  ret

; In:  SI = in the command's text
; Out: SI = at its next word, or its end
; Destroys: AX
marks_skip:
        cmp     si, [command_text_end]
        jae     .done
        mov     al, [si]
        call    char_is_wordy
        jc      .done
        inc     si
        jmp     marks_skip
.done:  ret

; In:  SI = in the command's text
; Out: SI = past any spaces; CF set if the text ends there, or has a mark that ends a command
; Destroys: AX
command_ends:
        call    spaces_skip
        cmp     si, [command_text_end]
        jae     .yes
        call    courtesy_skip
        jc      .yes
        mov     al, [si]
        call    mark_gap
        cmp     al, GAP_NONE
        jne     .yes
        clc
        ret
.yes:   stc
        ret

; A number, in digits or in words, or nothing. An argument routine: see argument_routines.
argument_number:
        call    command_ends
        jc      .done
        mov     dx, [command_text_end]
        mov     di, si
        call    numeral_read
        jnc     .done
        mov     [command_number_end], si
        xchg    si, di
        mov     cx, di
        sub     cx, si
        call    narrator_quote          ; in case it is refused
        mov     si, di
        call    numeral_value
        jc      .value
        mov     ax, NO_SUCH_NUMBER
.value: mov     [command_value], ax
        jmp     command_ends
.done:  ret

; Anyone living will do here, so that the command can say why not; "be quiet" is left to the story.
; An argument routine: see argument_routines.
argument_hero:
        call    command_ends
        jc      .done
.word:  call    command_text_left
        call    text_take_name
        jnc     .done
        test    ax, ax
        jz      .more                   ; an article or an adjective
        mov     [command_value], ax
        jmp     command_ends
.more:  call    command_ends
        jnc     .word
        clc                             ; "be careful" names nobody
.done:  ret

; In:  SI = in the command's text
; Out: CX = how much of it is left
command_text_left:
        mov     cx, [command_text_end]
        sub     cx, si
        ret

; A name is the rest of the line, whatever it has.
; An argument routine: see argument_routines.
argument_name:
        cmp     si, [command_text_end]
        jae     .yes
        cmp     byte [si], CHAR_COMMA
        je      .yes
        cmp     byte [si], CHAR_SEMICOLON
        je      .yes
        mov     [command_name], si
        cmp     word [cs:bp + program_command.value], 0
        je      .name                   ; its phrase is no verb
        call    command_text_left
        call    text_reads_as_object
        cmc
        jnc     .done
.name:  mov     si, [command_text_end]
.trim:  dec     si
        cmp     byte [si], CHAR_SPACE
        je      .trim
        inc     si
        mov     cx, si
        sub     cx, [command_name]
        cmp     cx, 1
        jne     .length
        mov     al, [si - 1]            ; a lone mark only ends the sentence
        call    mark_gap
        test    al, al
        jnz     .yes
.length:
        mov     [command_name_length], cx
.yes:   stc
.done:  ret

; The phrase is only a courtesy, so command_find goes on with what follows it.
; An argument routine: see argument_routines.
argument_command:
        call    marks_skip
        cmp     si, [command_text_end]
        ret

; Tell whether the command that was found is only the name of something at hand, as "map" or "keys" may be.
; In:  SI = text, CX = its length
; Out: CF set if it is
command_names_thing:
        save    ax, cx, si, di
        mov     ax, [command_value]
        or      ax, [command_name_length]
        jnz     .done
        call    text_take_word
        cmp     byte [di + token.corrected], 0
        jne     .done
        call    language_token_is_object
.done:  restore ax, cx, si, di
        ret

; In:  SI = in the command's text
; Out: CF set if nothing is left but words such as "please" and "now"; then SI = its end
; Destroys: AX
courtesy_skip:
        save    bx, cx, di
        push    si
        call    command_text_left
        call    text_is_idle
        pop     si
        jnc     .done
        mov     si, [command_text_end]
.done:  restore bx, cx, di
        ret
