; Saves among the files of the program's folder. A file is called after the checksum of the story and of the name that
; was typed, so that no name can become a path; but any file that ends in .SAV is found by the name inside it.

FILE_BASE_LENGTH        equ 8
MAX_SORTED_SAVES        equ 200

MATCH_NONE              equ 0
MATCH_REFUSED           equ 1           ; the name fits, but it is from another story or a later release
MATCH_ACCENTS           equ 2           ; it fits if accents are ignored
MATCH_SEVERAL           equ 3           ; and so does another
MATCH_EXACT             equ 4

struc listed_save
.ticks:         resd 1
.file:          resb FILE_NAME_BYTES
endstruc

        section .vars
save_file:      guarded resb FILE_NAME_BYTES
save_new_file:  guarded resb FILE_NAME_BYTES
best_match:     resw 1
save_list:      resw 1                  ; segment
save_list_end:  resw 1

        section .text
; Set `save_file` and `save_new_file` from `save_name`, in which letter case does not count.
; Destroys: AX, CX, DX, SI, DI
save_files_of_name:
        mov     word [save_crc], SAVES_STORY & 0FFFFh
        mov     word [save_crc + 2], SAVES_STORY >> 16
        mov     di, save_name
        mov     dx, [save_name_length]
        mov     si, save_file
        mov     cx, 1
        push    ds
        pop     es
.letter:
        mov     al, [di]
        inc     di
        call    char_small
        mov     [si], al
        call    crc_add
        dec     dx
        jnz     .letter
        mov     di, si
        mov     dx, [save_crc + 2]
        call    hex_word
        mov     dx, [save_crc]
        call    hex_word
        mov     byte [di], "."
        jmp     save_files_of_file

; Set `save_file` and `save_new_file` from the name of either.
; In:  SI = that name
; Destroys: AX, SI, DI
save_files_of_file:
        xor     di, di
.next:  lodsb
        mov     [save_file + di], al
        mov     [save_new_file + di], al
        inc     di
        cmp     al, "."
        jne     .next
        mov     word [save_file + di], "SA"
        mov     word [save_file + di + 2], "V"
        mov     word [save_new_file + di], "NE"
        mov     word [save_new_file + di + 2], "W"
        ret

; Call a routine for every file that ends in .SAV.
; In:  BP = routine, as for player_files_each
; Out: CF set if the search failed, and then AX = the reason
; Destroys: AX, SI, DI
saves_each:
        call    save_files_of_all
        mov     si, save_file
        jmp     player_files_each

; Make `save_file` and `save_new_file` patterns that match every save.
; Destroys: AX, SI, DI
save_files_of_all:
        mov     si, save_file
        mov     word [si], "*."
        jmp     save_files_of_file

; Give each whole new file whose old one has gone the name that a power cut kept from it.
; Destroys: AX, SI, DI, BP
saves_recover:
        call    save_files_of_all
        mov     si, save_new_file
        mov     bp, save_recover
        jmp     player_files_each

; In:  SI = a new file's name
; Destroys: all
save_recover:
        call    save_files_of_file
        mov     si, save_file
        call    save_open
        jnc     save_stream_close
        mov     si, save_new_file
        call    save_open
        jc      .done
        call    get_verified
        call    save_stream_close
        jc      .done
        mov     si, save_new_file
        mov     di, save_file
        jmp     player_file_rename
.done:  ret

; Set `save_file` to the save called `save_name`.
; Out: CF set if there is none, and then AX = the reason; `best_match`
; Destroys: all
save_find:
        call    saves_recover
        call    save_files_of_name
        mov     byte [best_match], MATCH_EXACT
        mov     si, save_file
        call    save_open
        jnc     save_stream_close
        cmp     ax, FILE_MISSING
        stc
        jne     .done
        mov     byte [best_match], MATCH_NONE
        mov     bp, save_consider
        call    saves_each
        jc      .done
        mov     ax, FILE_MISSING
        cmp     byte [best_match], MATCH_SEVERAL
        stc
        je      .done
        cmp     byte [best_match], MATCH_REFUSED
.done:  ret

; Make a file `save_file` if its name fits better than those before.
; In:  SI = file's name
; Destroys: all
save_consider:
        mov     word [header_name_length], 0
        call    save_peek
        mov     dl, MATCH_REFUSED
        jc      .compare
        mov     dl, MATCH_EXACT
.compare:
        call    name_match
        cmp     dl, [best_match]
        jb      .done
        ja      .better
        cmp     dl, MATCH_ACCENTS
        jne     .done
        mov     dl, MATCH_SEVERAL
.better:
        mov     [best_match], dl
        jmp     save_files_of_file
.done:  ret

; Compare `save_name` with the name in the header.
; In:  DL = the best MATCH_… that it can be
; Out: DL = the one that it is
; Destroys: AX, BX
name_match:
        mov     bx, [save_name_length]
        cmp     bx, [header_name_length]
        jne     .none
.next:  mov     al, [save_name + bx - 1]
        call    char_small
        mov     ah, al
        mov     al, [header_label + bx]
        call    char_small
        cmp     al, ah
        je      .same
        call    char_unaccented
        xchg    al, ah
        call    char_unaccented
        cmp     al, ah
        jne     .none
        cmp     dl, MATCH_EXACT
        jne     .same
        mov     dl, MATCH_ACCENTS
.same:  dec     bx
        jnz     .next
        ret
.none:  mov     dl, MATCH_NONE
        ret

; Tell of this story's saves, in the order of how long they had been played; DOS's own order differs from disk to disk.
; Destroys: all
saves_list:
        call    saves_recover
        mov     word [save_list_end], 0
        mov     bp, save_enlist
        call    saves_each
        mov     bx, MSG_LIST_FAILED
        jc      problem_tell
        mov     ax, MSG_NO_SAVES
        cmp     word [save_list_end], 0
        je      program_say
        mov     ax, MSG_SAVES_FOLLOW
        call    program_say
.next:  call    save_list_take_first
        call    save_tell
        cmp     word [save_list_end], 0
        jne     .next
        mov     ax, MSG_HOW_TO_LOAD
        jmp     program_say

; Add a file to the list if it is one of this story's saves. When the list is full, tell of it at once.
; In:  SI = file's name
; Destroys: all
save_enlist:
        call    save_peek
        jnc     .listed
        cmp     ax, SAVE_NEWER
        je      .listed
        ret
.listed:
        call    header_is_unlisted
        jne     .add
        ret
.add:   mov     di, [save_list_end]
        cmp     di, MAX_SORTED_SAVES * listed_save_size
        je      save_tell
        mov     es, [save_list]
        mov     ax, [header_ticks + 2]  ; high byte first, so that entries compare as strings do
        xchg    al, ah
        stosw
        mov     ax, [header_ticks]
        xchg    al, ah
        stosw
        mov     cx, FILE_NAME_BYTES
        rep movsb
        mov     [save_list_end], di
        ret

; Scripted play lists no autosaves, so that it reads the same in stream mode, which writes none.
; Out: ZF set if the header that was read is of such a one
; Destroys: AX, BX, DX, DI
header_is_unlisted:
        mov     al, [switches]
        not     al
        test    al, SWITCH_NO_QUESTIONS
        jnz     .done
        mov     ax, MSG_AUTOSAVE_NAME
        call    save_name_of_text
        mov     dl, MATCH_EXACT
        call    name_match
        cmp     dl, MATCH_EXACT
.done:  ret

; Take the least entry out of the list.
; Out: SI = its file's name
; Destroys: AX, BX, CX, DX, DI
save_list_take_first:
        sub     word [save_list_end], listed_save_size
        mov     dx, [save_list_end]
        push    ds
        mov     ds, [save_list]
        push    ds
        pop     es
        mov     bx, dx                  ; BX = the least so far
        xor     ax, ax
.next:  mov     si, ax
        mov     di, bx
        mov     cx, listed_save_size
        repe cmpsb
        jae     .more
        mov     bx, ax
.more:  add     ax, listed_save_size
        cmp     ax, dx
        jb      .next
        pop     es
        lea     si, [bx + listed_save.file]
        mov     di, output_buffer
        mov     cx, FILE_NAME_BYTES
        rep movsb
        push    es
        push    ds
        pop     es
        mov     si, dx                  ; the last entry takes its place
        mov     di, bx
        mov     cx, listed_save_size
        rep movsb
        pop     ds
        mov     si, output_buffer
        ret

; Tell of one save in the list.
; In:  SI = file's name
; Destroys: all
save_tell:
        call    save_peek
        call    header_quote
        mov     ax, [header_ticks]
        mov     dx, [header_ticks + 2]
        mov     bx, 60 * TICKS_PER_SECOND
        cmp     dx, 30 * TICKS_PER_SECOND
        jb      .divide
        mov     dx, 30 * TICKS_PER_SECOND - 1   ; three weeks are as far as a number goes
.divide:
        div     bx
        mov     [narrator_first], ax
        mov     ax, MSG_LISTED_SAVE
        jmp     program_say

; Give {quote} the label of the header that was read. An autosave that was put aside is called what loads it now.
; In:  SI = its file's name
; Destroys: AX, CX, DX, SI, DI
header_quote:
        call    file_is_previous
        mov     si, header_label
        mov     cx, [header_label_length]
        jne     narrator_quote
        mov     di, [header_name_length]
        sub     di, [save_name_length]
        jb      narrator_quote
        sub     cx, di
        add     si, di
        call    narrator_quote
        mov     byte [si], CHAR_OPEN_QUOTE
        lea     di, [si + 1]
        mov     si, save_name
        mov     cx, [save_name_length]
        jmp     text_add
