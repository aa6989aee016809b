; What a command's words come to: a verb, a prefix, a direction and noun phrases. The language reads the tokens, and
; builds them with these routines. From here on the parser sees only these, and no longer the order of the words.

MAX_PHRASES     equ 28
MAX_ADJECTIVES  equ 3

PHRASE_PLURAL   equ 1
PHRASE_EXCEPTED equ 2                   ; what "all but" leaves out
PHRASE_OWN      equ 4                   ; "your lamp"
PHRASE_SHARING  equ 8                   ; adjectives that wait for a later phrase's noun
PHRASE_JOINED   equ 16                  ; a comma or an "and" stands before it
PHRASE_ABSENT   equ 32                  ; a member of a list that names nothing here
PHRASE_OTHER    equ 64                  ; "the other", "the rest"
PHRASE_CHOSEN   equ 128                 ; that, an ordinal or the like, which need no noun: see lenient/choosing.asm

; Whom the form of a verb gives its order to, where that is not just the one who is spoken to
ADDRESSED_SEVERAL equ 1
ADDRESSED_ANOTHER equ 2                 ; "come here"
ADDRESSED_STRANGER equ 3                ; "let us in"
ADDRESSED_BY_NAME equ 4                 ; "let Panni go"

ORDINAL_LAST    equ 0FFh
FLAG_AS_WANTED  equ 0FFh                ; "something" of the kind that the action wants
NO_PART         equ 0FFh

struc phrase
.first:         resw 1                  ; tokens: its first, its head and its last
.head:          resw 1
.last:          resw 1
.noun:          resw 1                  ; 0 for an adjective alone or a pronoun
.adjectives:    resw MAX_ADJECTIVES
.owner:         resw 1                  ; the guard of "the guard's sword"
.pronoun:       resb 1                  ; its SENSE_…, or 0
.relation:      resb 1
.flags:         resb 1
.count:         resw 1                  ; "two apples"; 0 if no number was given
.ordinal:       resb 1                  ; "the second"
.has_flag:      resb 1                  ; the number of the flag that "something" must have
.part:          resb 1                  ; PART_…, once a usage is chosen
endstruc

        section .vars
phrases:        guarded resb (MAX_PHRASES + 1) * phrase_size
phrases_end:    resw 1                  ; also the phrase being put together
verb_token:     resw 1                  ; from here to phrase_state_end, 0 for what the command lacks
prefix_token:   resw 1
direction_token: resw 1
verb_word:      resw 1
verb_form:      resw 1
prefix_word:    resw 1
typed_direction: resb 1
excepting:      resb 1                  ; PHRASE_EXCEPTED after a "but"
repeat_token:   resw 1                  ; "three times", with the number as its sense's form
has_exceptions: resb 1
is_polite_request: resb 1               ; its negation is only that of "wouldn't you"
is_negated:     resb 1
addressed:      resb 1                  ; ADDRESSED_…
must_fit_exactly: resb 1                ; it may well be no command, so nothing in it is to be loosened
phrase_state_end:

        section .text

; Read a run of tokens, each in its chosen sense.
; In:  DI = the first token, BP = past the last
; Out: CF set if a word has no place, and DI = its token
; Destroys: AX, BX, CX, DX, SI, DI
phrases_read:
        push    di
        mov     di, verb_token
        mov     cx, phrase_state_end - verb_token
        call    bytes_clear
        pop     di
        mov     si, phrases
        call    phrase_open
        jmp     language_read_phrases

; In:  SI = the place for a new phrase
; Destroys: AX, CX
phrase_open:
        mov     [phrases_end], si
        push    di
        mov     di, si
        mov     cx, phrase_size
        call    bytes_clear
        pop     di
        ret

; Count a token into the open phrase, as its head so far.
; In:  SI = phrase, DI = token
phrase_extend:
        cmp     word [si + phrase.first], 0
        jne     .head
        mov     [si + phrase.first], di
.head:  mov     [si + phrase.head], di
        mov     [si + phrase.last], di
        ret

; In:  SI = the open phrase, AX = adjective
; Out: CF set if it has too many
; Destroys: AX
phrase_add_adjective:
%assign place 0
%rep MAX_ADJECTIVES
        xchg    ax, [si + phrase.adjectives + place] ; the newest comes first, and each older one moves along
%assign place place + 2
%endrep
        carry_if_not_zero ax            ; one has fallen off the end
        ret

; Finish the open phrase, and open the next.
; In:  SI = phrase, AL = its relation
; Out: SI = the next, CF set if there are too many
; Destroys: AX, CX
phrase_close:
        mov     [si + phrase.relation], al
        mov     al, [excepting]
        or      [si + phrase.flags], al
        cmp     si, phrases + MAX_PHRASES * phrase_size
        jae     .full
        add     si, phrase_size
        call    phrase_open
        clc
        ret
.full:  stc
        ret

; Finish the open phrase if it has words but no noun. Adjectives alone are a phrase, which a later noun may complete:
; "the green and the blue scarf". "Every" alone is everything.
; In:  SI = the open phrase
; Out: SI, CF as from phrase_close
; Destroys: AX, CX
phrase_end_adjectives:
        cmp     word [si + phrase.adjectives], 0
        jne     .adjectives
        test    byte [si + phrase.flags], PHRASE_PLURAL | PHRASE_CHOSEN
        jz      .empty
        test    byte [si + phrase.flags], PHRASE_CHOSEN
        jnz     .adjectives
        mov     byte [si + phrase.pronoun], SENSE_EVERYTHING
.adjectives:
        or      byte [si + phrase.flags], PHRASE_SHARING
        mov     al, RELATION_BARE
        jmp     phrase_close
.empty: clc
        ret

; Take a finished phrase out. The later ones move up.
; In:  SI = phrase
; Destroys: CX
phrase_remove:
        save    si, di
        mov     di, si
        add     si, phrase_size
        mov     cx, [phrases_end]
        sub     cx, di
        push    ds
        pop     es
        rep movsb
        sub     word [phrases_end], phrase_size
        restore si, di
        ret

; Let the phrases that follow be no exceptions: "put all but the key in the sack".
exceptions_end:
        mov     byte [excepting], 0
        ret

; Lend the open phrase's noun to the phrases just before it that are waiting for one.
; In:  SI = the open phrase, CL = the relation that it will have
; Destroys: AX, BX
phrases_share_noun:
        mov     ax, [si + phrase.noun]
        mov     bx, si
.earlier:
        sub     bx, phrase_size
        cmp     bx, phrases
        jb      .done
        test    byte [bx + phrase.flags], PHRASE_SHARING
        jz      .done
        and     byte [bx + phrase.flags], ~PHRASE_SHARING
        mov     [bx + phrase.noun], ax
        mov     [bx + phrase.relation], cl
        jmp     .earlier
.done:  ret

; The routines below each take one word. They get DI = its token, BX = its sense and SI = the open phrase; give SI = the
; phrase that is open now, and CF set if the word has no place; and may destroy AX and CX.

; A pronoun is a phrase by itself; its value is its relation. Takes a word.
take_pronoun:
        call    phrase_end_adjectives
        jc      .done
        call    phrase_extend
        mov     al, [bx + sense.kind]
        mov     [si + phrase.pronoun], al
        mov     al, [bx + sense.form]
        call    phrase_close
.done:  ret

; Give the open phrase its count; 0 has no place. Takes a word.
take_number:
        call    phrase_extend
        mov     ax, [bx + sense.form]
        mov     [si + phrase.count], ax
        carry_if_zero ax
        ret

; Make the open phrase plural: "every apple". Takes a word.
take_every:
        call    phrase_extend
        or      byte [si + phrase.flags], PHRASE_PLURAL
        clc
        ret

; Take a word by the routine that a language has for the kind of its chosen sense. The pronouns share one row.
; In:  DI = token, SI = the open phrase, CS:CX = a table of routines, which get those and BX = the sense
; Out: as from that routine
; Destroys: AX, BX, CX, DX
take_by_sense:
        mov     bx, [di + token.choice]
        mov     bl, [bx + sense.kind]
        cmp     bl, SENSE_LIVING
        jbe     .row
        mov     bl, SENSE_LIVING
.row:   xor     bh, bh
        shl     bx, 1
        add     bx, cx
        mov     cx, [cs:bx]
        mov     bx, [di + token.choice]
        jmp     cx

; Mark the phrases that follow as exceptions: "but the key". Takes a word.
take_except_before:
        mov     byte [excepting], PHRASE_EXCEPTED
        mov     byte [has_exceptions], 1
        clc
        ret

; Note the verb and any prefix written onto it; a second of either has no place. Takes a word.
take_verb:
        carry_if_not_zero word [verb_token]
        jc      .done
        mov     [verb_token], di
        mov     ax, [bx + sense.word]
        mov     [verb_word], ax
        mov     ax, [bx + sense.form]
        mov     [verb_form], ax
        mov     ax, [bx + sense.prefix]
        test    ax, ax
        jnz     prefix_note
        clc
.done:  ret

; Note a prefix that stands alone; a second has no place. Takes a word.
take_prefix:
        mov     [prefix_token], di
        mov     ax, [bx + sense.word]
        jmp     prefix_note

; In:  AX = prefix
; Out: CF set if the command had one already
prefix_note:
        carry_if_not_zero word [prefix_word]
        mov     [prefix_word], ax
        ret

; Note the direction; a second has no place. Takes a word.
take_direction:
        carry_if_not_zero byte [typed_direction]
        mov     [direction_token], di
        mov     al, [bx + sense.form]
        mov     [typed_direction], al
        ret
