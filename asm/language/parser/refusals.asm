; How a command's things are named, and how a list of them is refused: each refusal waits until the list is through,
; and is then told once, for all the things that met it.

MAX_REFUSALS    equ 6                   ; any further ones are told as they come

struc refusal
.deed:          resb deed_size          ; of the first thing that met it
.text:          resw 1
endstruc

        section .vars
list_actor:     resw 1                  ; who is going through a list of things, or 0
list_noun:      resw 1                  ; the one plural that names them all, or 0
refusals:       guarded resb MAX_REFUSALS * refusal_size
refusals_end:   resw 1
things_refusals: guarded resw MAX_GROUP ; for each of `things`, the refusal that it met, or 0

        section .text

; Call it before the command that was read is carried out.
; Destroys: AX, CX, DX, SI, DI
command_telling_begin:
        push    bx
        cmp     word [things + group.count], 1
        jbe     .phrases
        call    refusals_begin
.phrases:
        call    phrases_note_names
        pop     bx
        ret

; Let the command's things be told by the nouns that were typed, until command_telling_end.
; Destroys: AX, BX, DX, SI, DI
phrases_note_names:
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .done
        call    phrase_note_name
        add     si, phrase_size
        jmp     .phrase
.done:  ret

; Call it afterwards. It keeps the flags.
command_telling_end:
        pushf
        cmp     word [list_actor], 0
        je      .names
        call    refusals_tell
.names: cmp     byte [has_typed_names], 0
        je      .done
        call    typed_names_forget
.done:  popf
        ret

; Note the noun of a phrase that names one thing, if that is not the thing's own.
; In:  SI = phrase
; Destroys: AX, BX, DX, DI
phrase_note_name:
        mov     al, [si + phrase.part]
        cbw
        cmp     ax, PART_COUNT
        jae     .done
        mov     di, ax
        word_index bx, ax
        mov     bx, [doing + deed.thing + bx]
        cmp     di, PART_THING
        jne     .named
        cmp     word [things + group.count], 1
        jne     .done
        mov     bx, [things + group.members]
.named: cmp     bx, FIRST_THING
        jb      .done
        mov     ax, [si + phrase.noun]
        test    ax, ax
        jz      .done
        push    si
        call    object_name
        cmp     ax, [es:si + name.head]
        pop     si
        je      .done
        call    phrase_names
        jc      phrase_give_name
.done:  ret

        far_code

; In:  SI = phrase with a noun, BX = what it names, DI = its part
; Destroys: AX, DL
phrase_give_name:
        mov     ax, [si + phrase.noun]
        call    word_is_abbreviated
        jnc     .plain
        ret                             ; only a thing's own name knows the article that such a word takes
.plain: mov     dl, NAME_PLURAL
        test    byte [si + phrase.flags], PHRASE_PLURAL
        jnz     typed_name_set
        xor     dl, dl
        jmp     typed_name_set

; In:  AX = noun
; Out: CF set if it starts with a digit, or its second character is no small letter
word_is_abbreviated:
        save    ax, bx, cx, di
        call    word_root
        jcxz    .no
        cmp     byte [di], FIRST_DIGIT
        jae     .yes
        cmp     cx, 1
        je      .no
        cmp     byte [di + 1], FIRST_CAPITAL
        jae     .yes
.no:    clc
        jmp     .done
.yes:   stc
.done:  restore ax, bx, cx, di
        ret

; Destroys: AX, CX, DX, SI, DI
refusals_begin:
        mov     ax, [doing + deed.actor]
        mov     [list_actor], ax
        mov     word [refusals_end], refusals
        mov     di, things_refusals
        mov     cx, 2 * MAX_GROUP
        call    bytes_clear
        xor     dx, dx                  ; DX = how many phrases the things have
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .counted
        cmp     byte [si + phrase.part], PART_THING
        jne     .next
        inc     dx
        mov     di, si
.next:  add     si, phrase_size
        jmp     .phrase
.counted:
        xor     ax, ax
        cmp     dx, 1
        jne     .store
        test    byte [di + phrase.flags], PHRASE_PLURAL
        jz      .store
        mov     ax, [di + phrase.noun]
.store: mov     [list_noun], ax
        ret

; Keep a refusal for the end of the list, if it is about one of the list's things and can be told of several.
; In:  AX = text
; Out: CF set if it is kept
refusal_keep:
        save    bx, cx, si, di
        mov     bx, [doing + deed.actor]
        cmp     bx, [list_actor]
        jne     .no
        mov     si, things + group.members
        mov     cx, [things + group.count]
        mov     bx, [doing + deed.thing]
.thing: cmp     [si], bx
        je      .member
        add     si, 2
        loop    .thing
        jmp     .no
.member:
        add     si, things_refusals - things - group.members
        cmp     word [si], 0
        jne     .no
        call    narrator_text_is_alone
        jc      .no
        call    refusal_find
        jnc     .no
        mov     [si], di
        jmp     .done
.no:    clc
.done:  restore bx, cx, si, di
        ret

; Find a refusal that differs from the deed in hand only in its thing, or else add one.
; In:  AX = text
; Out: CF set if there is one or was room, and DI = it
; Destroys: BX, CX
refusal_find:
        mov     di, refusals
.refusal:
        cmp     di, [refusals_end]
        jae     .add
        cmp     ax, [di + refusal.text]
        jne     .next
        call    refusal_is_alike
        je      .yes
.next:  add     di, refusal_size
        jmp     .refusal
.add:   cmp     di, refusals + MAX_REFUSALS * refusal_size
        jae     .done
        save    si, di
        push    ds
        pop     es
        mov     si, doing
        mov     cx, deed_size
        rep movsb
        stosw
        mov     [refusals_end], di
        restore si, di
.yes:   stc
.done:  ret

; In:  DI = refusal
; Out: ZF set if the deed in hand has its target, tool and values. A first value may be the thing in both
; Destroys: BX
refusal_is_alike:
        mov     bx, [doing + deed.target]
        cmp     bx, [di + deed.target]
        jne     .done
        mov     bx, [doing + deed.tool]
        cmp     bx, [di + deed.tool]
        jne     .done
        mov     bx, [doing + deed.second]
        cmp     bx, [di + deed.second]
        jne     .done
        mov     bx, [di + deed.first]
        cmp     bx, [di + deed.thing]
        jne     .first
        mov     bx, [doing + deed.thing]
.first: cmp     bx, [doing + deed.first]
.done:  ret

; Tell the refusals that were kept.
refusals_tell:
        save    ax, bx, cx, dx, si, di, bp
        mov     word [list_actor], 0
        mov     bp, refusals
.refusal:
        cmp     bp, [refusals_end]
        jae     .done
        call    refusal_gather
        call    refusal_name_together
        mov     ax, [bp + refusal.text]
        mov     si, bp
        mov     di, candidates
        call    narrator_refuse_list
        call    typed_names_forget
        add     bp, refusal_size
        jmp     .refusal
.done:  restore ax, bx, cx, dx, si, di, bp
        ret

; In:  BP = refusal
; Out: `candidates` = the things that met it
; Destroys: BX, CX, SI
refusal_gather:
        call    candidates_clear
        xor     si, si
        mov     cx, [things + group.count]
.thing: cmp     bp, [things_refusals + si]
        jne     .next
        mov     bx, [things + group.members + si]
        call    candidates_add
.next:  add     si, 2
        loop    .thing
        ret

; If `candidates` are all that a plural names, or too many to list, leave one of them and have it told by that plural.
; Destroys: AX, BX, DX, DI
refusal_name_together:
        mov     ax, [list_noun]
        test    ax, ax
        jz      .done
        mov     dx, [candidates + group.count]
        cmp     dx, MAX_NAMED_COMPANIONS
        ja      .together
        cmp     dx, [things + group.count]
        jne     .done
.together:
        mov     bx, [candidates + group.members]
        cmp     bx, [doing + deed.commander]    ; he would be told as "you"
        jne     .name
        mov     bx, [candidates + group.members + 2]
.name:  mov     [candidates + group.members], bx
        mov     word [candidates + group.count], 1
        mov     di, PART_THING
        mov     dx, NAME_PLURAL | 1 << 8
        jmp     typed_name_set
.done:  ret

        near_code
