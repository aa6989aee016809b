; Chooses, from the pair table, the usage of the verb and prefix that the phrases fit. A phrase's case gives its part,
; so the order of the words does not matter.

NO_FIT          equ 0FFh

        section .vars
usage_chosen:   guarded resb usage_size
parts_filled:   resb 1                  ; NEEDS_… of what the command has
parts_missing:  resb 1
bare_stands_in: resb 1

        section .text

; Take the first usage that lacks nothing, else the first that lacks least.
; Out: usage_chosen, each phrase's part, parts_filled, parts_missing; CF set if none fits
; Destroys: AX, BX, CX, DX, SI, DI
usage_choose:
        mov     ax, [verb_word]
        call    word_meaning
        mov     si, ax
        mov     dl, NO_FIT              ; DL = the least lacking so far, DI = that usage
.usage: mov     es, [meanings_segment]
        cmp     word [es:si + pair.usage], 0
        je      .chosen
        mov     ax, [prefix_word]
        cmp     ax, [es:si + pair.prefix]
        jne     .next
        call    usage_try
        test    al, al
        jz      .done
        cmp     al, dl
        jae     .next
        mov     dl, al
        mov     di, si
.next:  add     si, pair_size
        jmp     .usage
.chosen:
        cmp     dl, NO_FIT
        stc
        je      .done
        mov     si, di
        call    usage_try
        clc
.done:  ret

; In:  SI = a pair in the meanings section
; Out: the variables that usage_choose gives; AL = twice the parts that it lacks, plus 1 if a bare noun stands in
;      for another case; or NO_FIT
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
        mov     dx, phrase_place_by_case
        call    phrases_place
        jc      .no_fit
        mov     byte [bare_stands_in], 0
        mov     dx, phrase_place_nominative
        call    phrases_place
        jc      .no_fit
        mov     ah, [parts_filled]
        not     ah
        and     ah, [usage_chosen + usage.needs]
        and     ah, ~NEEDS_ALLOWS_DIRECTION
        mov     [parts_missing], ah
        xor     al, al
.count: shr     ah, 1
        adc     al, 0
        test    ah, ah
        jnz     .count
        shl     al, 1
        or      al, [bare_stands_in]
        jmp     .done
.no_fit:
        mov     al, NO_FIT
.done:  restore dx, si
        ret

; A typed direction wins over a prefix's: „menj ki északra”.
; Out: CF set if the usage takes none and one was typed
; Destroys: AX
usage_place_direction:
        mov     byte [parts_filled], 0
        mov     al, [typed_direction]
        test    al, al
        jz      .preset
        test    byte [usage_chosen + usage.needs], NEEDS_ALLOWS_DIRECTION
        stc
        jz      .done
        mov     [usage_chosen + usage.direction], al
.preset:
        test    byte [usage_chosen + usage.direction], 0FFh
        jz      .done
        mov     byte [parts_filled], NEEDS_DIRECTION
.done:  ret

; In:  DX = routine, which gets SI = phrase and sets CF if it has no part
; Out: CF set if one has none
; Destroys: AX, BX, CX, SI
phrases_place:
        mov     si, phrases - phrase_size
.phrase:
        add     si, phrase_size
        cmp     si, [phrases_end]
        jae     .done
        call    dx
        jnc     .phrase
.done:  ret

; Give a phrase the first free part that its relation can fill; if none is free, it joins a list.
; In:  SI = phrase
; Out: CF set if it can fill none and is not nominative
; Destroys: AX, BX, CX
phrase_place_by_case:
        mov     byte [si + phrase.part], NO_PART
        test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jnz     .done
        xor     bx, bx
        mov     ah, NEEDS_THING
.part:  call    part_takes
        jnc     .next
        test    [parts_filled], ah
        jz      .free
        cmp     byte [si + phrase.part], NO_PART
        jne     .next
        mov     [si + phrase.part], bl
        test    byte [si + phrase.flags], PHRASE_JOINED
        jnz     .done
.next:  inc     bx
        shl     ah, 1
        cmp     bx, PART_COUNT
        jb      .part
        cmp     byte [si + phrase.part], NO_PART
        jne     .placed
        mov     al, [si + phrase.relation]
        neg     al                      ; CF set unless it is CASE_NOM, which is 0
        ret
.free:  mov     [si + phrase.part], bl
        or      [parts_filled], ah
.placed:
        clc
.done:  ret

; In:  BX = part, SI = phrase
; Out: CF set if the phrase's relation is in the usage's set for that part
; Destroys: AL, CX
part_takes:
        push    bx
        call    part_set
        mov     cl, [si + phrase.relation]
        mov     al, cl
%rep 3
        shr     al, 1
%endrep
        inc     bx
        cs xlatb
        and     cl, 7
        inc     cl
        shr     al, cl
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

; A bare noun fills the first part that is still wanted, or goes on with a list: „felvesz kulcs és lámpa”.
; In:  SI = phrase
; Out: CF set if there is no such part
; Destroys: AX, BX
phrase_place_nominative:
        test    byte [si + phrase.flags], PHRASE_EXCEPTED
        jnz     .done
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
        and     al, ah
        mov     bl, PART_THING
        mov     ah, NEEDS_THING
.part:  test    al, ah
        jnz     .fill
        inc     bl
        shl     ah, 1
        cmp     bl, PART_COUNT
        jb      .part
        stc
        ret
.fill:  or      [parts_filled], ah
.store: mov     [si + phrase.part], bl
        mov     byte [bare_stands_in], 1
.placed:
        clc
.done:  ret
