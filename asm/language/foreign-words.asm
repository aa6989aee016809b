; Notices a player who types in the other language, and tells him in that one how to switch.

%include "generated/foreign-words.inc"

        section .vars
foreign_word_seen: resb 1

        section .text
; In:  small_word, which the dictionary lacks
; Out: CF set if it is one of the other language's commonest words
; Destroys: AX, BX, CX, SI
word_is_foreign:
        mov     bx, FOREIGN_WORDS_BLOCKS
        call    block_open
        jc      .no
        xor     si, si                  ; SI = each entry: a length and the letters, with no accents
.entry: es lodsb
        cbw
        mov     cx, ax
        jcxz    .no
        add     si, cx
        cmp     cx, [small_length]
        jne     .entry
        push    si
        mov     bx, cx
.letter:
        dec     si
        mov     al, [small_word + bx - 1]
        call    char_fold
        cmp     al, [es:si]
        jne     .compared
        dec     bx
        jnz     .letter
.compared:
        pop     si
        jne     .entry
        stc
        jmp     foreign_word_note
.no:    clc
        ret

; Note that one has been typed. It keeps the flags.
foreign_word_note:
        mov     byte [foreign_word_seen], 1
        ret

; Forget such words: those of a save's name, say, were not meant for the story. It keeps the flags.
foreign_words_forget:
        mov     byte [foreign_word_seen], 0
        ret

; Say how to switch, after the orders that had such a word.
; Destroys: AX
foreign_words_tell:
        call    foreign_words_forget
%if STORY_IS_BILINGUAL
        mov     ax, MSG_HOW_TO_SWITCH
%else
        mov     ax, MSG_NO_OTHER_LANGUAGE
%endif
        jmp     program_say
