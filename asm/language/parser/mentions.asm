; Words that the story prints, although no thing or action has them. A noun has tellers: the rooms and things whose
; texts show it (tools/story/tellers.ts). A verb's pair table is empty.

OWNER_UNNAMED   equ 0FFFFh              ; for a phrase's owner: "his"

        section .text

; Give a phrase that names nothing in reach what stands in for it: in talk the library's topic, and for a look the
; room or thing whose description has it. A part of someone's body is he himself.
; In:  SI = phrase, `wanted`, `candidates`, CX = their count
; Out: `candidates`, CX = their count
candidates_add_mentioned:
        jcxz    .stand_in
        cmp     word [si + phrase.owner], 0
        je      .done
.stand_in:
        save    ax, bx, dx
        call    mention_stand_in
        restore ax, bx, dx
        mov     cx, [candidates + group.count]
.done:  ret

        far_code
%include "generated/tellers.inc"

; In:  SI = phrase, `wanted`, `candidates`, CX = their count
; Out: `candidates`
; Destroys: AX, BX, CX, DX
mention_stand_in:
        test    cx, cx
        jnz     mention_take_owner
        cmp     byte [wanted + preference.prefer], PREFER_DESCRIBED
        je      .described
        cmp     word [si + phrase.owner], 0
        je      .topic
        cmp     byte [wanted + preference.reach], REACH_ANY
        jne     mention_take_fixed_owner
.topic:
        cmp     byte [wanted + preference.prefer], PREFER_ANY
        jne     .done
        cmp     byte [wanted + preference.reach], REACH_ANY
        jne     .done
        mov     bx, THE_MENTIONED
        test    bx, bx
        jnz     .add
.done:  ret
.described:
        cmp     word [si + phrase.owner], 0
        jne     mention_find_owner      ; "the sword's hilt"
        mov     ax, TELLER_DESCRIBES
        call    mention_find_teller
        jnc     .done
.add:   call    candidates_add
        ret

; What is done to a part of something fixed is done to that: "push the bush's branches". But it is not taken for it.
; In:  SI = phrase with an owner, `wanted`
; Out: `candidates`
; Destroys: AX, BX, CX
mention_take_fixed_owner:
        cmp     byte [wanted + preference.prefer], PREFER_LOOSE
        je      .done
        cmp     byte [wanted + preference.prefer], PREFER_HELD
        je      .done
        call    mention_find_owner
        jcxz    .done
        mov     bx, [candidates + group.members]
        cmp     bx, FIRST_THING
        jb      candidates_clear
        test_flags bx, FLAG_FIXED
        jz      candidates_clear
.done:  ret

; Mark a phrase as "his", if its noun is one of the things that everybody has.
; In:  SI = phrase with a noun
; Destroys: AX, BX
phrase_owner_if_personal:
        mov     ax, [si + phrase.noun]
        mov     bx, THE_BODY
        call    object_has_word
        jc      .his
        mov     bx, THE_HANDS
        call    object_has_word
        jc      .his
        mov     bx, THE_POCKETS
        call    object_has_word
        jnc     .done
.his:   mov     word [si + phrase.owner], OWNER_UNNAMED
.done:  ret

; Let "his" be whoever was named last, or else a stranger at hand. With neither, it stays what it is.
; Out: `candidates`, CX = their count
; Destroys: AX
mention_find_him:
        save    bx, dx, di
        mov     bx, [doing + deed.actor]
        mov     dx, bx
        call    character_record
        mov     bx, [di + character.last_living]
        test    bx, bx
        jz      .stranger
        call    sight_can_handle
        jnc     .stranger
        call    candidates_clear
        call    candidates_add
        jmp     .done
.stranger:
        call    candidates_find_strangers
.done:  mov     cx, [candidates + group.count]
        restore bx, dx, di
        ret

; In:  SI = phrase with an owner, `candidates`
; Out: `candidates`
; Destroys: AX, CX
mention_take_owner:
        mov     ax, [candidates + group.members]
        cmp     ax, THE_BODY
        je      mention_find_owner
        cmp     ax, THE_POCKETS
        je      mention_find_owner
        cmp     ax, THE_HANDS
        je      mention_find_owner
        ret

; In:  SI = phrase with an owner, `wanted`
; Out: `candidates` = what the owner names
; Destroys: AX, CX
mention_find_owner:
        cmp     word [si + phrase.owner], OWNER_UNNAMED
        je      mention_find_him
        push    word [si + phrase.noun]
        push    word [si + phrase.owner]
        xor     ax, ax
        xchg    ax, [si + phrase.owner]
        mov     [si + phrase.noun], ax
        call    candidates_find
        pop     word [si + phrase.owner]
        pop     word [si + phrase.noun]
        ret

; In:  SI = phrase, AX = TELLER_DESCRIBES for only a description to count, else 0
; Out: CF set if a teller of its noun is at hand, and BX = that
; Destroys: AX, BX, DX
mention_find_teller:
        save    cx, di, bp
        mov     cx, ax
        mov     ax, [si + phrase.noun]
        test    ax, ax
        jz      .done
        call    noun_tellers
        jnc     .done
        mov     bp, es
        mov     dx, [doing + deed.actor]
.teller:
        mov     es, bp
        mov     bx, [es:di]
        add     di, 2
        test    bx, bx
        jz      .done
        mov     ax, bx
        and     ax, cx
        cmp     ax, cx
        jne     .teller
        and     bx, ~TELLER_DESCRIBES & 0FFFFh
        call    sight_can_handle
        jnc     .teller
.done:  restore cx, di, bp
        ret

; In:  AX = noun
; Out: CF set if it has a list of tellers, and then ES:DI = that, until a block is opened
; Destroys: AX, BX, DX
noun_tellers:
        mov     dx, ax                  ; DX = the noun
        call    word_meaning
        mov     di, ax
        add     di, 2                   ; a guest's follow the empty list of what it names
        cmp     ax, GUEST_MEANINGS_END
        jb      .done
        mov     bx, 2 * TELLER_BLOCK_COUNT
.block: sub     bx, 2
        jb      .none
        cmp     dx, [cs:teller_block_nouns + bx]
        jb      .block
        add     bx, TELLERS_BLOCKS
        call    block_open
        jc      .none
        xor     di, di
        xor     ax, ax
.noun:  mov     bx, [es:di]
        add     di, 2
        cmp     bx, dx
        stc
        je      .done
        test    bx, bx
        jz      .none
.teller:
        scasw
        jne     .teller
        jmp     .noun
.none:  clc
.done:  ret

; Word the fault that a phrase names nothing here, so as not to deny what a text has shown.
; In:  SI = phrase, AX = the plain message
; Out: AX = message
mention_explain_absence:
        save    bx, cx, dx, di
        mov     cx, ax
        mov     ax, [si + phrase.noun]
        test    ax, ax
        jz      .done
        call    word_meaning
        mov     di, ax
.room:  mov     es, [meanings_segment]
        mov     bx, [es:di]
        add     di, 2
        test    bx, bx
        jz      .detail
        cmp     bx, FIRST_CHARACTER
        jae     .detail                 ; rooms come first
        call    phrase_names
        jnc     .room
        mov     dx, [doing + deed.actor]
        call    reach_rate_next_door
        test    al, al
        jz      .room
        mov     cx, MSG_NEXT_DOOR
        jmp     .done
.detail:
        mov     ax, [si + phrase.owner]
        dec     ax
        cmp     ax, FIRST_VERB_WORD - 1
        jae     .told                   ; it has none, or a direction
        inc     ax
        call    word_is_at_hand
        jc      .only_detail
.told:  xor     ax, ax
        call    mention_find_teller
        jnc     .done
.only_detail:
        mov     cx, MSG_ONLY_DETAIL
.done:  mov     ax, cx
        restore bx, cx, dx, di
        ret

        near_code

; In:  AX = verb
; Out: CF set if no action has it
; Destroys: AX, BX
verb_is_idle:
        call    word_meaning
        mov     bx, ax
        carry_if_zero word [es:bx + pair.usage]
        ret

; Reword the fault that no usage fits, if the command's verb has none at all.
; Out: CF set
; Destroys: AX
fault_if_verb_is_idle:
        push    bx
        mov     ax, [verb_word]
        call    verb_is_idle
        pop     bx
        jnc     .done
        mov     word [fault_message], MSG_IDLE_VERB
        mov     byte [fault_cost], COST_IDLE_VERB
.done:  stc
        ret

; A prefix or a particle is never a word that the story only prints, which it may be but for its accents: el, not él.
; In:  DI = token
; Destroys: AX, BX, CX
token_drop_printed_senses:
        cmp     word [di + token.senses + sense.word], FIRST_PREFIX_WORD
        jb      .done
        cmp     byte [di + token.count], 1
        jbe     .done
        save    dx, si
        lea     si, [di + token.senses] ; SI = each sense, BX = where it goes if it is kept
        mov     bx, si
        mov     dl, [di + token.count]  ; DL = how many are still to come
.sense: mov     ax, [si + sense.word]
        cmp     ax, FIRST_PREFIX_WORD
        jae     .keep
        call    word_meaning            ; a list of things and a pair table both open with 0 when they are empty
        xchg    ax, bx
        cmp     word [es:bx], 0
        xchg    ax, bx
        jne     .keep
        dec     byte [di + token.count]
        jmp     .next
.keep:  push    si
        call    sense_copy
        pop     si
        add     bx, sense_size
.next:  add     si, sense_size
        dec     dl
        jnz     .sense
        restore dx, si
.done:  ret
