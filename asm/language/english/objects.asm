; Relates the phrases to the verb, once that and its particle are known. A phrase with no preposition is the object,
; or the receiver of "give Anna the key". A place that the verb has no use for only says which thing is meant: "read
; the letter on the table".

        section .text

; Out: CF clear
; Destroys: AX, BX, CX, DX, SI
objects_relate:
        xor     bx, bx                  ; BX = the first object, or 0
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .done
        cmp     byte [si + phrase.relation], RELATION_BARE
        je      .object
        call    phrase_only_locates
        jnc     .next
        call    phrase_fold_into_previous
        jmp     .phrase
.object:
        call    object_relate
.next:  add     si, phrase_size
        jmp     .phrase
.done:  ret

; An object stays bare if the verb wants a preposition for it, and then stands in for that: "knock door".
; In:  SI = a phrase with no preposition, BX = the first such, or 0
; Out: BX = the first such, SI = where the phrase is now
; Destroys: AX, CX
object_relate:
        test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jnz     .done
        test    bx, bx
        jz      .first
        test    byte [si + phrase.flags], PHRASE_JOINED
        jz      second_object_relate
        mov     al, [si - phrase_size + phrase.relation]
        mov     [si + phrase.relation], al
.done:  ret
.first: mov     bx, si
        call    phrase_is_lone_receiver
        jc      .relate
        mov     cl, RELATION_ACC
        call    command_takes
        jnc     .done
.relate:
        mov     [si + phrase.relation], cl
        ret

; "Give Anna" lacks the gift, not the receiver.
; In:  SI = an object
; Out: CF set if it is somebody, it is the only phrase, and the verb takes a receiver; then CL = RELATION_DAT
; Destroys: AX, CL
phrase_is_lone_receiver:
        cmp     word [phrases_end], phrases + 2 * phrase_size
        jnc     .done
        call    phrase_is_somebody
        jnc     .done
        mov     cl, RELATION_DAT
        jmp     command_takes
.done:  ret

; Of two objects the first is the receiver, unless only the second is somebody: "give key Anna". With a verb that has no
; receiver the second is the tool, "unlock chest key", or the next of a list, "take lamp key", or else stays bare for
; whatever part is still wanted.
; In:  SI = the second object, BX = the first
; Out: SI = where it is now
; Destroys: AX, CX
second_object_relate:
        mov     cl, RELATION_DAT
        call    command_takes
        jnc     .tool
        call    phrase_is_somebody
        jnc     .first
        xchg    bx, si
        call    phrase_is_somebody
        xchg    bx, si
        jc      .first
.second:
        mov     [si + phrase.relation], cl
        ret
.tool:  mov     cl, RELATION_WITH
        mov     ch, RELATION_ACC
        call    command_takes_both
        jc      .second
        push    si
        mov     si, usage_needs_only_object
        call    command_has_usage
        pop     si
        jnc     .done
        mov     ax, [si - phrase_size + phrase.noun]
        test    ax, ax
        jz      .listed
        push    bx
        call    word_is_at_hand
        pop     bx
        jnc     phrase_take_in_previous
        call    phrase_ends_name
        jc      phrase_take_in_previous
.listed:
        or      byte [si + phrase.flags], PHRASE_JOINED
        mov     cl, RELATION_ACC
        jmp     .second
.done:  ret
.first: mov     al, [bx + phrase.relation]
        mov     [si + phrase.relation], al
        push    bx
.member:
        cmp     [bx + phrase.relation], al
        jne     .next
        mov     [bx + phrase.relation], cl
.next:  add     bx, phrase_size
        cmp     bx, si
        jb      .member
        pop     bx
        ret

; In:  SI = a phrase that is not the first
; Out: CF set if its first word can make one name with the word before: "town hall" is no list
; Destroys: AX
phrase_ends_name:
        save    bx, dx, si, di
        mov     si, [si + phrase.first]
        lea     di, [si - token_size]
        call    tokens_name_one_thing
        restore bx, dx, si, di
        ret

; In:  SI = phrase
; Out: CF set if it has a pronoun such as "him" or "me", or a character's noun that here names no mere thing: some
;      waiter elsewhere may answer to "tray"
; Destroys: AX
phrase_is_somebody:
        mov     al, [si + phrase.pronoun]
        cmp     al, SENSE_LIVING
        je      .yes
        cmp     al, SENSE_ME
        je      .yes
        mov     ax, [si + phrase.noun]
        dec     ax
        cmp     ax, FIRST_THING_WORD - 1        ; the words for characters come first
        jnc     .done
        inc     ax
        push    bx
        call    word_is_at_hand
        cmc
        jc      .known
        call    object_is_character
.known: pop     bx
.done:  ret
.yes:   stc
        ret

; A place after a noun does, unless the verb has a part for each of the two.
; In:  SI = a phrase with a preposition
; Out: CF set if it only says where the phrase before it is, or whose
; Destroys: CX
phrase_only_locates:
        cmp     si, phrases
        je      .no
        mov     cl, [si + phrase.relation]
        call    relation_locates
        jc      .place
        call    phrase_leads_to_room
        jnc     .no
.place: test    byte [si + phrase.flags], PHRASE_JOINED
        jnz     .no
        mov     ch, [si - phrase_size + phrase.relation]
        cmp     ch, RELATION_BARE
        je      .alone
        call    command_takes_both
        cmc
        ret
.alone: call    command_takes
        cmc
        ret
.no:    clc
        ret

; In:  SI = phrase
; Out: CF set if it is like the end of "the door to the garden"
phrase_leads_to_room:
        save    ax, bx
        cmp     byte [si + phrase.relation], RELATION_TO
        jne     .no
        sub     si, phrase_size
        call    phrase_is_somebody
        lea     si, [si + phrase_size]
        jc      .no
        mov     ax, [si + phrase.noun]
        test    ax, ax
        jz      .no
        call    word_meaning
        mov     bx, ax
        mov     bx, [es:bx]             ; rooms come first in what a word names
        call    object_is_room
        jmp     .done
.no:    clc
.done:  restore ax, bx
        ret

; In:  CL = relation
; Out: CF set if it is one that can say which thing is meant
relation_locates:
        push    cx
        sub     cl, FIRST_LOCATING_RELATION
        cmp     cl, LOCATING_RELATIONS_END - FIRST_LOCATING_RELATION
        pop     cx
        ret

; Make a phrase's noun the owner of the phrase before it, and take it out.
; In:  SI = phrase
; Destroys: AX, CX
phrase_fold_into_previous:
        mov     ax, [si + phrase.noun]
        mov     [si - phrase_size + phrase.owner], ax
        mov     ax, [si + phrase.last]
        mov     [si - phrase_size + phrase.last], ax
        jmp     phrase_remove

; A noun that names nothing here is rather meant to describe the next: "take the iron key", where the key is of brass.
; In:  SI = the phrase after that noun's
; Out: SI = the one phrase that they are now
; Destroys: AX, CX
phrase_take_in_previous:
        mov     ax, [si - phrase_size + phrase.noun]
        call    phrase_add_adjective
        mov     ax, [si - phrase_size + phrase.first]
        mov     [si + phrase.first], ax
        mov     al, [si - phrase_size + phrase.relation]
        mov     [si + phrase.relation], al
        sub     si, phrase_size
        jmp     phrase_remove
