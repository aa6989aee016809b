; The words for what the selected hero has at hand: for the key that completes a word, and for a host that offers them.
;
; An answer is a run of entries, each a HAND_… kind, a text and CHAR_END, in the narrator's buffer of texts.

MAX_AT_HAND     equ 96

        section .vars
host_question:  host_variable
host_typed_word: guarded resb HOST_BYTES_host_typed_word
host_answer:    host_variable
host_answer_end: host_variable
hand_count:     resw 1
hand_things:    guarded resw MAX_AT_HAND
hand_taker:     resw 1                  ; a routine for each name: SI, CX = it, AL = its kind. It may destroy AX, CX, SI and DI
typed_start:    resw 1                  ; what is to be completed
typed_start_length: resw 1
initial_is_met: resb 1                  ; a word of the last name has the same first letter

        section .text

; Answer `host_question`.
; Destroys: all
host_question_answer:
        call    hand_answer_open
        xor     ax, ax
        xchg    al, [host_question]
        cmp     al, HOST_ASKS_COMPLETIONS
        je      .word
        mov     word [hand_taker], hand_answer_add
        jb      hand_take_exits
        sub     al, HOST_ASKS_NAMES
        cmp     al, TYPED_FORM_COUNT
        jae     .done
        push    ax
        call    hand_gather
        pop     dx
        jmp     hand_take_names
.word:  mov     si, host_typed_word
        lodsb
        mov     cx, ax
        jmp     completions_find
.done:  ret

; A routine for input_set_completer.
; In:  SI, CX = the start of a word, not empty; DX = which completion, counting round from 0
; Out: CF set if there is any, and SI, CX = that one
; Destroys: AX, BX, DX, DI, BP
word_complete:
        push    dx
        call    hand_answer_open
        call    completions_find
        pop     dx
.round: mov     di, [host_answer]
        cmp     di, [host_answer_end]
        je      .done                   ; with CF clear
.entry: call    hand_answer_read
        sub     dx, 1
        jc      .done
        cmp     di, [host_answer_end]
        jb      .entry
        jmp     .round
.done:  ret

; Answer with the words that go on from a start: the exits, then the names form by form.
; In:  SI, CX = the start
; Destroys: all
completions_find:
        mov     [typed_start], si
        mov     [typed_start_length], cx
        mov     word [hand_taker], completions_take
        call    hand_take_exits
        call    hand_gather
        xor     dx, dx
.form:  call    hand_take_names
        inc     dx
        cmp     dx, TYPED_FORM_COUNT
        jb      .form
        ret

; Add those words of a name that complete the start. A routine for `hand_taker`.
completions_take:
        mov     byte [initial_is_met], 0
.word:  mov     di, si
.letter:
        jcxz    .end
        cmp     byte [di], CHAR_SPACE
        je      .end
        inc     di
        dec     cx
        jmp     .letter
.end:   save    cx, di
        mov     cx, di
        sub     cx, si
        call    word_goes_on_from_start
        jnc     .next
        call    hand_answer_has
        jc      .next
        mov     al, HAND_THING
        call    hand_answer_add
.next:  restore cx, si
        inc     si
        dec     cx
        jg      .word
        ret

; In:  SI, CX = word
; Out: CF set if it is longer than the start and begins with it, but for case and accents
; Destroys: AX, DI
word_goes_on_from_start:
        push    bx
        mov     di, [typed_start]
        xor     bx, bx
.letter:
        cmp     bx, cx
        jae     .no
        cmp     bx, [typed_start_length]
        je      .yes
        mov     al, [di + bx]
        call    char_fold
        mov     ah, al
        mov     al, [si + bx]
        call    char_fold
        cmp     al, ah
        jne     .no
        mov     byte [initial_is_met], 1
        inc     bx
        jmp     .letter
.yes:   stc
        jmp     .done
.no:    clc
.done:  pop     bx
        ret

; Give `hand_taker` the ways out that the selected hero can see.
; Destroys: all
hand_take_exits:
        call    selected_hero
        call    hero_place_shown
        mov     bx, ax
        test    bx, LIST_TEXT
        jnz     .done
        call    native_list_exits
        xor     bp, bp
.exit:  cmp     bp, [narrator_list + group.count]
        jae     .done
        word_index si, bp
        mov     bx, [narrator_list + group.members + si]
        lea     ax, [bx - LIST_TEXT]
        call    piece_of_text
        mov     al, HAND_THING
        call    [hand_taker]
        inc     bp
        jmp     .exit
.done:  ret

; Give `hand_taker` each of `hand_things`. One whose words cannot be completions in any form is then dropped.
; In:  DL = the form
; Destroys: AX, BX, CX, SI, DI, BP
hand_take_names:
        xor     bp, bp
.thing: cmp     bp, [hand_count]
        jae     .done
        word_index si, bp
        mov     bx, [hand_things + si]
        test    bx, bx
        jz      .next
        push    si
        mov     al, dl
        call    piece_of_typed_name
        call    hand_kind
        mov     byte [initial_is_met], 1
        call    [hand_taker]
        pop     si
        cmp     byte [initial_is_met], 0
        jne     .next
        mov     word [hand_things + si], 0
.next:  inc     bp
        jmp     .thing
.done:  ret

; In:  BX = thing
; Out: AL = HAND_…
; Destroys: AH, DI
hand_kind:
        mov     al, HAND_PERSON
        cmp     bx, FIRST_THING
        jb      .done
        mov     al, HAND_SCENERY
        test_flags bx, FLAG_SCENERY
        jnz     .done
        call    object_bearer
        word_index di, [selected_page]
        cmp     ax, [page_owners + di]
        mov     al, HAND_CARRIED
        je      .done
        mov     al, HAND_THING
.done:  ret

        near_code                       ; where surroundings_each is, which calls back
; Fill `hand_things` for the selected hero.
; Destroys: AX, BX, CX, DI, BP
hand_gather:
        mov     word [hand_count], 0
        call    selected_hero
        call    sight_ceiling
        test    ax, ax
        jz      .done
        mov     bp, bx
        mov     di, bx
        mov     cx, hand_consider
        jmp     surroundings_each
.done:  ret

; A routine for surroundings_each.
; In:  DI = the hero
hand_consider:
        jmp     hand_add
        far_code

; Add a thing that he can name, but for himself and what is everywhere, such as the sky.
; In:  BX = thing, SI = its word index, DI = the hero
; Destroys: AX, SI
hand_add:
        push    dx
        mov     dx, di
        cmp     bx, dx
        je      .done
        cmp     word [object_holders + si], EVERYWHERE
        je      .done
        cmp     word [hand_count], MAX_AT_HAND
        jae     .done
        call    sight_can_handle
        jnc     .done
        call    is_anothers_secret
        jc      .done
        word_index si, [hand_count]
        mov     [hand_things + si], bx
        inc     word [hand_count]
.done:  pop     dx
        ret

; Start an empty answer.
; Destroys: DI
hand_answer_open:
        call    template_lend
        mov     [host_answer], di
        mov     [host_answer_end], di
        ret

; Add an entry, unless the answer is nearly full. A routine for `hand_taker`.
hand_answer_add:
        mov     di, [host_answer_end]
        cmp     di, template + MAX_TEXT_BYTES - MAX_PIECE - 2
        ja      .done
        push    ds
        pop     es
        stosb
        rep movsb
        mov     al, CHAR_END
        stosb
        mov     [host_answer_end], di
.done:  ret

; In:  DI = an entry
; Out: SI, CX = its text, DI = the next entry, ES = DS
; Destroys: AL
hand_answer_read:
        push    ds
        pop     es
        lea     si, [di + 1]
        mov     cx, MAX_TEXT_BYTES
        mov     al, CHAR_END
        repne scasb
        lea     cx, [di - 1]
        sub     cx, si
        ret

; In:  SI, CX = text
; Out: CF set if an entry has it
; Destroys: AL, DI
hand_answer_has:
        save    bx, cx, dx, si
        mov     bx, si
        mov     dx, cx
        mov     di, [host_answer]
.entry: cmp     di, [host_answer_end]
        jae     .done                   ; with CF clear
        call    hand_answer_read
        cmp     cx, dx
        jne     .entry
        push    di
        mov     di, bx
        repe cmpsb
        pop     di
        jne     .entry
        stc
.done:  restore bx, cx, dx, si
        ret

; Let the key for it complete words.
; Destroys: AX
completion_start:
        mov     ax, word_complete
        jmp     input_set_completer
