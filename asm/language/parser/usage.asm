; Chooses, from the verb's pair table, the usage of the verb and prefix that the phrases fit. A usage is one way to say
; an action: it has a set of relations for each part (the thing, the target, the tool), so a phrase's relation gives
; its part, whatever the order of the words.

NO_FIT          equ 0FFh

        section .vars
usage_chosen:   guarded resb usage_size
fits_to_pass:   resb 1                  ; how many usages that lack nothing are not to be taken
parts_filled:   resb 1                  ; NEEDS_… of what the command has
parts_missing:  resb 1                  ; and of what the usage needs besides
bare_stands_in: resb 1                  ; a bare noun has taken a part that wants another relation

        section .text

; Take the first usage that lacks nothing, else the first that lacks least.
; Out: usage_chosen, each phrase's part, parts_filled, parts_missing; CF set if none fits
; Destroys: AX, BX, CX, DX, SI, DI
usage_choose:
        mov     ax, [verb_word]
        call    word_meaning
        mov     si, ax                  ; SI = each pair of a prefix and a usage
        mov     dl, NO_FIT              ; DL = the least lacking so far, DI = that usage
        mov     dh, [fits_to_pass]
.usage: mov     es, [meanings_segment]
        cmp     word [es:si + pair.usage], 0
        je      .chosen
        mov     ax, [prefix_word]
        cmp     ax, [es:si + pair.prefix]
        jne     .next
        call    usage_try
        test    al, al
        jnz     .lacks
        dec     dh
        js      .fits
        jmp     .next
.lacks: cmp     al, dl
        jae     .next
        mov     dl, al
        mov     di, si
.next:  add     si, pair_size
        jmp     .usage
.chosen:
        cmp     dl, NO_FIT
        je      .none
        mov     si, di
        call    usage_try               ; again, for the variables that it sets
.fits:  clc
        ret
.none:  stc
        ret

; In:  SI = a pair in the meanings section
; Out: the variables that usage_choose gives; AL = 4 for each part that it lacks, plus 1 if a bare noun stands in
;      for another relation, and 1 for each doubt about it; or NO_FIT
; Destroys: AH, BX, CX
usage_try:
        save    dx, si
        mov     es, [meanings_segment]
        mov     si, [es:si + pair.usage]
%assign offset 0
%rep usage_size / 2
        es lodsw
        mov     [usage_chosen + offset], ax
%assign offset offset + 2
%endrep
        call    usage_place_direction
        jc      .no_fit
        cmp     byte [value_kind], VALUE_NONE
        je      .phrases
        call    usage_place_value
        jc      .no_fit
.phrases:
        mov     dx, phrase_place_by_relation
        call    phrases_each
        jc      .no_fit
        mov     byte [bare_stands_in], 0
        mov     dx, phrase_place_bare
        call    phrases_each
        jc      .no_fit
        mov     ah, [parts_filled]
        not     ah
        and     ah, [usage_chosen + usage.needs]
        and     ah, ~(NEEDS_ALLOWS_DIRECTION | NEEDS_ALLOWS_CODE | NEEDS_ALLOWS_TEXT) & 0FFh
        mov     [parts_missing], ah
        mov     al, [bare_stands_in]
        test    ax, ax
        jz      .done
        call    usage_doubt_purpose
        cmp     byte [bare_stands_in], 0
        je      .count
        push    ax
        call    bare_target_is_doubtful
        pop     ax
        adc     al, 1
.count: test    ah, ah
        jz      .done
        shr     ah, 1                   ; CF = the next part's bit
        jnc     .count
        add     al, 4
        jmp     .count
.no_fit:
        mov     al, NO_FIT
.done:  restore dx, si
        ret

; A typed direction wins over a prefix's: "go out north".
; Out: CF set if the usage takes none and one was typed
; Destroys: AX
usage_place_direction:
        mov     byte [parts_filled], 0
        mov     al, [typed_direction]
        test    al, al
        jz      .preset
        test    byte [usage_chosen + usage.needs], NEEDS_ALLOWS_DIRECTION
        jz      .refuse
        mov     [usage_chosen + usage.direction], al
.preset:
        cmp     byte [usage_chosen + usage.direction], 0
        je      .done
        mov     byte [parts_filled], NEEDS_DIRECTION
.done:  clc
        ret
.refuse:
        stc
        ret

; Call a routine for each phrase, until one fails.
; In:  DX = routine, which gets SI = phrase and sets CF to fail
; Out: CF set if it failed
; Destroys: SI, and whatever the routine does
phrases_each:
        mov     si, phrases
.phrase:
        cmp     si, [phrases_end]
        jae     .all
        call    dx
        jc      .done
        add     si, phrase_size
        jmp     .phrase
.all:   clc
.done:  ret

; Give a phrase the first free part that its relation can fill; if none is free, it joins a list.
; In:  SI = phrase
; Out: CF set if it can fill none and is not bare
; Destroys: AX, BX, CX
phrase_place_by_relation:
        mov     byte [si + phrase.part], NO_PART
        test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jnz     .placed
        xor     bx, bx                  ; BX = each part, AH = its NEEDS_… bit
        mov     ah, NEEDS_THING
.part:  call    part_takes
        jnc     .next
        test    [parts_filled], ah
        jz      .free
        cmp     byte [si + phrase.part], NO_PART
        jne     .next
        mov     [si + phrase.part], bl  ; the first that it could join, in case none is free
        test    byte [si + phrase.flags], PHRASE_JOINED
        jnz     .placed
.next:  inc     bx
        shl     ah, 1
        cmp     bx, PART_COUNT
        jb      .part
        cmp     byte [si + phrase.part], NO_PART
        jne     phrase_breaks_list
        cmp     byte [si + phrase.relation], RELATION_BARE
        je      .placed                 ; phrase_place_bare will see to it
        stc
        ret
.free:  mov     [si + phrase.part], bl
        or      [parts_filled], ah
.placed:
        clc
        ret

; With no comma or "and", only a phrase in the same relation goes on with a list: "jump off the bridge into the river" has none.
; In:  SI = a phrase that is not the first
; Out: CF set if it cannot be the list's next member
; Destroys: AX
phrase_breaks_list:
        mov     al, [si + phrase.relation]
        cmp     al, RELATION_BARE
        je      .done
        cmp     al, [si - phrase_size + phrase.relation]
        carry_if ne
.done:  ret

; In:  BX = part, SI = phrase
; Out: CF set if the phrase's relation is in the usage's set for that part
; Destroys: AL, CX
part_takes:
        push    bx
        call    part_set
        inc     bx                      ; CS:BX = a bit for each relation
        mov     cl, [si + phrase.relation]
        mov     al, cl
        times 3 shr al, 1
        cs xlatb                        ; AL = the byte that has its bit
        and     cl, 7
        shr     al, cl
        shr     al, 1                   ; CF = that bit
        pop     bx
        ret

; In:  BX = part
; Out: AL = the first relation of the usage's set for it, which is the usual one
part_relation:
        push    bx
        call    part_set
        mov     al, [cs:bx]
        pop     bx
        ret

; In:  BX = part
; Out: CS:BX = the usage's set of relations for it; ZF set if it has none
part_set:
        mov     bl, [usage_chosen + usage.thing + bx]
        push    ax
        mov     al, RELATION_SET_BYTES
        mul     bl
        mov     bx, relation_sets
        add     bx, ax
        test    ax, ax
        pop     ax
        ret

; A bare noun fills the first part that is still wanted, or goes on with a list: "take key and lamp".
; In:  SI = phrase
; Out: CF set if there is no such part
; Destroys: AX, BX
phrase_place_bare:
        test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jnz     .placed
        cmp     byte [si + phrase.part], NO_PART
        jne     .placed
        test    byte [si + phrase.flags], PHRASE_JOINED
        jz      .wanted
        cmp     si, phrases
        je      .wanted
        cmp     byte [si - phrase_size + phrase.part], PART_THING
        jne     .wanted
        mov     ax, [si - phrase_size + phrase.last]
        add     ax, 2 * token_size      ; no more than an article between them
        cmp     ax, [si + phrase.first]
        mov     bl, PART_THING
        jae     .store
.wanted:
        mov     al, [usage_chosen + usage.needs]
        cmp     byte [usage_chosen + usage.thing], 0
        je      .search
        or      al, NEEDS_THING
.search:
        mov     ah, [parts_filled]
        not     ah
        and     al, ah                  ; AL = the parts that are still wanted
        mov     bl, PART_THING          ; BL = each part, AH = its NEEDS_… bit
        mov     ah, NEEDS_THING
.part:  test    al, ah
        jnz     .fill
        inc     bl
        shl     ah, 1
        cmp     bl, PART_COUNT
        jb      .part
        call    optional_part_find
        jc      .fill
        stc
        ret
.fill:  or      [parts_filled], ah
.store: mov     [si + phrase.part], bl
        mov     byte [bare_stands_in], 1
.placed:
        clc
        ret
