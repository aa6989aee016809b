; A party is a leader and those who follow him, for as long as they are on the move together.

        section .vars
character_parties: guarded resw CHARACTER_COUNT ; for each member its leader, himself included; 0 for the others

; A character's entry there, by a register that has his word index.
%define PARTY_OF(index) character_parties - 2 * FIRST_CHARACTER + index

        section .text

; In:  BX = character
; Out: AX = the leader of the party that he is moving with, or 0
character_party:
        push    bx
        word_index bx, bx
        mov     ax, [PARTY_OF(bx)]
        pop     bx
        ret

; In:  BX = character, DX = the party's leader
party_join:
        push    bx
        word_index bx, bx
        mov     [PARTY_OF(bx)], dx
        pop     bx
        ret

; Step through a party: its leader first, then the others in the order of their numbers.
; In:  DX = leader, DI = the last member, 0 at first
; Out: AX = the next, or 0
party_next:
        mov     ax, dx
        test    di, di
        jz      .done
        save    cx, di
        cmp     di, dx
        jne     .onward
        mov     di, FIRST_CHARACTER - 1 ; after the leader, start from the first character
.onward:
        mov     cx, FIRST_THING - 1
        sub     cx, di                  ; CX = how many characters are left to look at
        word_index di, di
        lea     di, [PARTY_OF(di) + 2]  ; DI = the next one's entry
        push    ds
        pop     es
.search:
        jcxz    .none
        mov     ax, dx
        repne scasw
        jne     .none
        mov     ax, FIRST_THING - 1
        sub     ax, cx                  ; AX = the member that was found
        cmp     ax, dx
        je      .search                 ; the leader has been given already
        jmp     .found
.none:  xor     ax, ax
.found: restore cx, di
.done:  ret

; In:  DX = the party's leader
party_disband:
        push    si
        mov     si, character_parties   ; SI = a character's entry
.character:
        cmp     [si], dx
        jne     .next
        mov     word [si], 0
.next:  add     si, 2
        cmp     si, character_parties + 2 * CHARACTER_COUNT
        jb      .character
        pop     si
        ret

; In:  DX = the party's leader
; Out: AX = its heroes, a bit for each as hero_bit gives them
party_heroes:
        push    si
        xor     ax, ax
        mov     si, 2 * (FIRST_CHARACTER + HERO_COUNT - 1) ; SI = a hero's word index, from the last to the first
.hero:  shl     ax, 1
        cmp     [PARTY_OF(si)], dx
        jne     .next
        inc     ax
.next:  sub     si, 2
        cmp     si, 2 * FIRST_CHARACTER
        jae     .hero
        pop     si
        ret
