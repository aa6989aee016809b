; Lasting keys: from today's numbers to the CRC-32 of an author's name for something, and back.

; A run of keys in the data file, in the order of what they name.
struc key_list
.segment:       resw 1                  ; the variable that has its section's segment
.keys:          resw 1
.count:         resw 1
endstruc

struc string_key
.key:           resd 1
.prose:         resw 1
endstruc

KEY_BYTES       equ 4

        section .text
%macro keys_at 4
%1:     dw      %2, %3, %4
%endmacro
        keys_at single_keys, saves_segment, SAVES_OBJECT_KEYS, 1        ; nowhere's key, which is 0
        keys_at room_keys, saves_segment, SAVES_OBJECT_KEYS + KEY_BYTES, ROOM_COUNT
        keys_at thing_keys, saves_segment, SAVES_OBJECT_KEYS + FIRST_CHARACTER * KEY_BYTES, OBJECT_COUNT - FIRST_CHARACTER
        keys_at character_keys, saves_segment, SAVES_OBJECT_KEYS + FIRST_CHARACTER * KEY_BYTES, CHARACTER_COUNT
        keys_at pile_keys, saves_segment, SAVES_PILE_KEYS, PILE_COUNT
        keys_at flag_keys, saves_segment, SAVES_FLAG_KEYS, SAVES_FLAG_COUNT
        keys_at choice_keys, saves_segment, SAVES_CHOICE_KEYS, CHOICE_COUNT
        keys_at variable_keys, script_keys_segment, SCRIPT_SLOT_KEYS, SCRIPT_SLOT_COUNT
        keys_at timer_keys, script_keys_segment, SCRIPT_TIMER_KEYS, TIMER_COUNT

; In:  CS:SI = key_list, BX = index
; Out: ES:DI = that key
key_address:
        mov     di, [cs:si + key_list.segment]
        mov     es, [di]
        mov     di, bx
        shl     di, 1
        shl     di, 1
        add     di, [cs:si + key_list.keys]
        ret

; In:  CS:SI = key_list, BX = index
put_listed_key:
        put_open
        save    si, ds
        push    word [cs:si + key_list.keys]
        mov     si, [cs:si + key_list.segment]
        mov     ds, [si]
        pop     si
        times KEY_BYTES add si, bx      ; DS:SI = the key
        movsw
        movsw
        restore si, ds
        put_close

; Read a key and find it in a list. A save has them in order, so the search starts at the last one found.
; In:  CS:SI = key_list, BX = the index to start at
; Out: CF set if it is there, and then BX = its index
get_listed_key:
        save    ax, cx, dx, di
        call    get_key
        mov     cx, [cs:si + key_list.count]
        jcxz    .none
.next:  call    key_address
        call    key_compare
        carry_if e
        jc      .done
        inc     bx
        cmp     bx, [cs:si + key_list.count]
        jb      .more
        xor     bx, bx
.more:  loop    .next
.none:  clc
.done:  restore ax, cx, dx, di
        ret

; In:  DX:AX = key, ES:DI = another
; Out: the flags of comparing the first with the second
key_compare:
        cmp     dx, [es:di + 2]
        jne     .done
        cmp     ax, [es:di]
.done:  ret

; In:  BX = room or thing, or 0
put_object:
        put_open
        call    object_key_copy
        put_close

; In:  AL = byte, BX = the room or thing whose key follows it
put_marked_object:
        put_open
        stosb
        call    object_key_copy
        put_close

; In:  BX = room or thing, or 0; ES:DI = where its key goes
; Out: DI = past it
object_key_copy:
        save    si, ds
        mov     ds, [saves_segment]
        lea     si, [bx + SAVES_OBJECT_KEYS / KEY_BYTES]
        shl     si, 1
        shl     si, 1
        movsw
        movsw
        restore si, ds
        ret

%if SAVES_OBJECT_KEYS % KEY_BYTES
%error "object_key_copy wants the keys aligned"
%endif

; Out: BX = the room or thing that the next key names; 0 if it is 0, or the story no longer has it
get_object:
        save    ax, cx, dx, si, di, bp
        call    get_key
        mov     es, [saves_segment]
        xor     cx, cx                  ; it lies from CX up to BP in the numbers sorted by key
        mov     bp, OBJECT_COUNT
.halve: xor     bx, bx
        cmp     cx, bp
        jae     .done
        lea     si, [bp - 1]
        add     si, cx
        shr     si, 1                   ; SI = the one in the middle
        mov     bx, si
        mov     bx, [es:SAVES_OBJECTS_BY_KEY + bx + si] ; BX = its number
        mov     di, bx
        shl     di, 1
        shl     di, 1
        add     di, SAVES_OBJECT_KEYS
        call    key_compare
        je      .done
        jb      .lower
        lea     cx, [si + 1]
        jmp     .halve
.lower: mov     bp, si
        jmp     .halve
.done:  restore ax, cx, dx, si, di, bp
        ret

; The key of a text that was typed is its place among the kept ones, from 1.
; In:  AX = prose number of a string that a script can store
put_string:
        save    ax, cx, dx, di
        cmp     ax, FIRST_KEPT_TEXT
        jb      .own
        sub     ax, FIRST_KEPT_TEXT - 1
        xor     dx, dx
        jmp     .put
.own:   call    strings_open
.next:  add     di, string_key_size
        cmp     ax, [es:di + string_key.prose]
        loopne  .next
        mov     ax, [es:di + string_key.key]
        mov     dx, [es:di + string_key.key + 2]
.put:   call    put_key
        restore ax, cx, dx, di
        ret

; Out: AX = prose number of the string that the next key names; 0 if the story no longer has it
get_string:
        save    cx, dx, di
        call    get_key
        test    dx, dx
        jnz     .own
        carry_if_among ax, 1, MAX_KEPT_TEXTS
        jnc     .own
        add     ax, FIRST_KEPT_TEXT - 1
        jmp     .done
.own:   call    strings_open
        jcxz    .none
.next:  add     di, string_key_size
        call    key_compare
        loopne  .next
        mov     ax, [es:di + string_key.prose]
        je      .done
.none:  xor     ax, ax
.done:  restore cx, dx, di
        ret

; Out: ES:DI = one string_key before the first, CX = how many there are
strings_open:
        mov     es, [script_keys_segment]
        mov     di, (SCRIPT_STRING_KEYS - string_key_size) & 0FFFFh
        mov     cx, SCRIPT_STRING_COUNT
        ret
