; Rewrites a turn of phrase as a plainer command: "give the door a good kick" becomes "kick the door". The rows lie on the
; disk, and a block of them is read only if the sentence has one of its trigger words. tools/language/rewordings.ts says
; what a row can have, and rewording-patterns.asm matches one.

MAX_FOUND_TRIGGERS equ 16
LENGTH_OF_THE   equ 3
MAX_REWORDINGS  equ 4                   ; of one command, so that rows which undo each other cannot hang the game

        section .text
%include "generated/rewordings.inc"

        section .vars
rewordings_made: resb 1                 ; in a row
found_triggers: guarded resb MAX_FOUND_TRIGGERS ; their hashes
found_trigger_count: resw 1
rare_trigger_blocks: resw 1             ; a bit for each that counts in a plain command too
row_copy:       guarded resb MAX_ROW_BYTES

        section .text

; See language/interface.inc.
language_reword:
        save    ax, bx, cx, dx, si, di, bp
        call    triggers_find
        test    dx, dx
        jz      .known
        call    command_is_plain
        jnc     .try
        mov     dx, [rare_trigger_blocks]
.try:   and     dx, ~TRIGGER_IS_RARE & 0FFFFh
        jz      .known
        call    command_reword
.known: mov     al, 0
        jnc     .count
        mov     al, [rewordings_made]
        inc     al
.count: mov     [rewordings_made], al
        restore ax, bx, cx, dx, si, di, bp
        ret

; Out: CF set if the command has only a verb, a particle and names with "the", and the sentence ends or goes on with a verb
; Destroys: AX, BX, CX, DI
command_is_plain:
        mov     di, tokens
.token: call    token_is_plain
        jnc     .done
        add     di, token_size
        cmp     di, [clause_end]
        jb      .token
        cmp     byte [di + token.gap], GAP_THEN
        cmc
        jc      .done
        carry_if_not_zero byte [di + token.gap]
        jnc     .done
        carry_if_not_zero byte [di + token.count]
        jnc     .done
        mov     al, SENSE_VERB
        jmp     token_can_be
.done:  ret

; In:  DI = token
; Out: CF set if a plain command may have it
; Destroys: AX, BX
token_is_plain:
        cmp     byte [di + token.corrected], 0
        jne     .no
        mov     bx, [di + token.choice]
        mov     al, [bx + sense.kind]
        mov     bx, [bx + sense.word]
        cmp     di, [clause_verb]
        je      .yes
        cmp     al, SENSE_ADJECTIVE
        ja      .small
        cmp     bx, FIRST_THING_WORD    ; the words for characters come first
        jae     .yes
        cmp     byte [di + token.gap], GAP_NONE ; somebody may be called after a gap, or come along after "with"
        jne     .no
        call    token_sense_before
        cmp     byte [bx + sense.kind], SENSE_PREPOSITION
        jne     .yes
        cmp     byte [bx + sense.form], RELATION_WITH
        carry_if ne
        ret
.small: cmp     al, SENSE_PREFIX
        jne     .article
        cmp     bx, FIRST_PARTICLE_WORD ; not a verb's fixed phrase
        ret
.article:
        cmp     al, SENSE_ARTICLE
        jne     .other
        cmp     byte [di + token.length], LENGTH_OF_THE
        carry_if e
        ret
.other: cmp     al, SENSE_DIRECTION
        je      .yes
        cmp     al, SENSE_PREPOSITION
        je      .yes
        cmp     al, SENSE_GENERAL
        je      .yes
.no:    clc
        ret
.yes:   stc
        ret

; Out: DX = a bit for each block that has a trigger among the sentence's words; rare_trigger_blocks, found_triggers
; Destroys: AX, BX, CX, SI, DI, BP
triggers_find:
        xor     dx, dx
        mov     [found_trigger_count], dx
        mov     [rare_trigger_blocks], dx
        mov     si, [sentence_text]
        mov     bp, si                  ; BP = the sentence's end
        add     bp, [sentence_length]
.word:  cmp     si, bp
        jae     .done
        mov     di, si                  ; DI = the word's start, CX = its key, whose low byte is its hash
        xor     cx, cx
        mov     bx, plain_letters
.letter:
        lodsb
        cs xlatb
        cmp     al, CHAR_APOSTROPHE
        je      .next
        dec     al
        cmp     al, LETTER_COUNT
        jae     .ended
        inc     al
        add     cl, cl
        add     cl, al
        add     ch, cl
.next:  cmp     si, bp
        jb      .letter
.ended: jcxz    .word
        call    trigger_note
        jmp     .word
.done:  ret

; In:  DI = a word's start, CX = its key, DX = the blocks so far
; Out: DX = those and the ones that it is a trigger of
; Destroys: AX, BX, CX, DI
trigger_note:
        mov     al, [di]
        call    char_fold
        cmp     al, LETTER_COUNT
        ja      .done
        cbw
        word_index bx, ax
        mov     ax, cx
        mov     di, [cs:trigger_starts + bx]
        mov     cx, [cs:trigger_starts + bx + 2]
        sub     cx, di
        shl     di, 1
        add     di, trigger_keys        ; which also clears ZF, in case there are none
        push    cs
        pop     es
        repne scasw
        jne     .done
        mov     cx, [cs:di - 2 + trigger_masks - trigger_keys]  ; the same row of the second table
        or      dx, cx
        test    cx, TRIGGER_IS_RARE
        jz      .keep
        or      [rare_trigger_blocks], cx
.keep:  mov     bx, [found_trigger_count]
        cmp     bx, MAX_FOUND_TRIGGERS
        jae     .done
        mov     [found_triggers + bx], al
        inc     word [found_trigger_count]
.done:  ret

        far_code
%include "language/english/rewording-patterns.asm"

; In:  DX = a bit for each block to try, not 0
; Out: CF set if the actor's queue has changed
; Destroys: AX, BX, CX, DX, SI, DI, BP
command_reword:
        cmp     byte [rewordings_made], MAX_REWORDINGS
        jae     .done
        call    command_takes_text
        cmc
        jnc     .done
        mov     bx, REWORDINGS_BLOCKS
.block: shr     dx, 1
        jnc     .next
        call    rows_find
        jc      row_apply
.next:  add     bx, 2
        test    dx, dx
        jnz     .block
.done:  ret

; Out: CF set if the command's verb can take any words as they are typed
; Destroys: AX, BX
command_takes_text:
        call    clause_verb_word
        carry_if_not_zero ax
        jnc     .done
        call    word_meaning
        mov     bx, ax
        test    byte [es:bx - 1], NEEDS_ALLOWS_TEXT ; the byte before a pair table
        carry_if nz
.done:  ret

; In:  BX = block
; Out: CF set if one of its rows fits, and then as from row_match
; Destroys: AX, CX, SI, DI, BP
rows_find:
        xor     bp, bp                  ; BP = each row
.open:  call    block_open              ; again after each try, since matching may read words from the disk
        cmc
        jnc     .done
.row:   mov     cl, [es:bp]
        xor     ch, ch
        carry_if_not_zero cx
        jnc     .done
        lea     di, [bp + 1]
        mov     si, di
        add     si, cx                  ; SI = past the triggers
        mov     al, [es:si]
        xor     ah, ah
        mov     bp, si
        add     bp, ax
        call    row_is_triggered
        jnc     .row
        mov     cx, bp
        sub     cx, si
        mov     di, row_copy
        push    ds
        save    ds, es
        restore es, ds                  ; exchanges the two
        rep movsb
        pop     ds
        save    bx, dx, bp
        call    row_match
        restore bx, dx, bp
        jnc     .open
.done:  ret

; In:  ES:DI = the hashes of a row's triggers, CX = how many
; Out: CF set if the sentence has one
; Destroys: AL
row_is_triggered:
        push    bx
        mov     bx, [found_trigger_count]
.found: mov     al, [found_triggers - 1 + bx]
        save    cx, di
        repne scasb
        restore cx, di
        stc
        je      .done
        dec     bx
        jnz     .found
        clc
.done:  pop     bx
        ret

; Try row_copy at the command's first word, and at each that only idle words come before.
; Out: CF set if it fits, and then DI = past what it matched and SI = the row's replacement
; Destroys: AX, BX, CX, DX, SI, DI, BP
row_match:
        mov     bp, tokens
.start: mov     al, [bp + token.start]
        xor     ah, ah
        add     ax, [sentence_text]
        mov     di, ax
        mov     si, row_copy + 1
        call    rewording_match
        jc      .done
        mov     di, bp
        call    token_leads_in
        jnc     .done
        add     bp, token_size
        cmp     bp, [clause_end]
        jb      .start
.done:  ret

; In:  DI = token
; Out: CF set if it can come before a command's verb: "please", "try to"
; Destroys: AX
token_leads_in:
        mov     al, SENSE_FILLER
        call    token_can_be
        jc      .done
        mov     al, SENSE_AUXILIARY
        call    token_can_be
        jc      .done
        mov     ah, RELATION_TO
        jmp     token_is_preposition
.done:  ret

; Write the replacement into the actor's queue, in place of what was matched and the idle words before it.
; In:  as from row_match
; Out: CF set if there is one, and it fits
; Destroys: AX, BX, CX, DX, SI, DI, BP
row_apply:
        mov     al, [row_copy]
        xor     ah, ah
        mov     bp, row_copy            ; BP = the row's end, DX = each code of the replacement
        add     bp, ax
        mov     dx, si
        cmp     dx, bp
        jnc     .done
        call    draft_begin
.code:  mov     si, dx
        mov     cx, 1
        cmp     byte [si], FIRST_REWORDING_OP
        jb      .add
        call    capture_text
.add:   call    draft_add
        inc     dx
        cmp     dx, bp
        jb      .code
        call    rewording_back_over_spaces
        mov     bx, [doing + deed.actor]
        call    queue_text
        add     cx, si
        sub     cx, di
        mov     si, di
        call    draft_add
        jmp     draft_to_queue
.done:  ret

; In:  SI = a replacement's code for a capture
; Out: SI = the captured text, CX = its length
; Destroys: BX
capture_text:
        push    di
        mov     bl, [si]
        xor     bh, bh
        shl     bx, 1
        mov     si, [capture_marks - 2 * FIRST_REWORDING_OP + bx]
        mov     di, [capture_marks - 2 * FIRST_REWORDING_OP + bx + 2]
        cmp     di, si
        je      .length
        call    rewording_back_over_spaces
.length:
        mov     cx, di
        sub     cx, si
        pop     di
        ret
        near_code
