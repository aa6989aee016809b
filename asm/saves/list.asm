; The list of a story's saves: the autosaves and then the others, each by the time played. DOS's own order differs from
; disk to disk, and a folder may have any number of saves. So each pass over the folder sorts out the next so many.

SAVES_IN_A_PASS         equ 100
SAVES_IN_A_PART         equ 50          ; few enough to stay on a page

; Entries sort as strings of bytes do.
struc listed_save
.is_named:      resb 1                  ; 0 for an autosave
.ticks:         resd 1                  ; the high byte first
.file:          resb FILE_NAME_BYTES
endstruc

SAVE_LIST_BYTES         equ SAVES_IN_A_PASS * listed_save_size

        section .vars
save_list:      resw 1                  ; segment
save_list_end:  resw 1
list_entry:     guarded resb listed_save_size ; the one that is being sorted in
list_last:      guarded resb listed_save_size ; the last that has had its turn
list_count:     resw 1                  ; how many have had theirs
list_part:      resw 1

        section .text
; Tell of this story's saves.
; In:  AX = which part of the list, from 1; 0 for all of it
; Destroys: all
saves_list:
        mov     [list_part], ax
        mov     word [list_count], 0
        mov     di, list_last
        mov     cx, listed_save_size
        call    bytes_clear
        call    saves_recover
.pass:  mov     word [save_list_end], 0
        mov     bp, save_enlist
        call    saves_each
        mov     bx, MSG_LIST_FAILED
        jc      problem_tell
        xor     si, si
.entry: cmp     si, [save_list_end]
        je      .passed
        push    si
        call    list_tell_entry
        pop     si
        add     si, listed_save_size
        jmp     .entry
.passed:
        cmp     si, SAVE_LIST_BYTES
        je      .pass
        jmp     list_tell_end

; Say how to go on after the list.
; Destroys: AX
list_tell_end:
        mov     ax, MSG_NO_SAVES
        cmp     word [list_count], 0
        je      program_say
        cmp     word [list_part], 0
        jne     .count
        cmp     word [list_count], SAVES_IN_A_PART
        jbe     .how
.count: mov     ax, [list_count]
        mov     [narrator_first], ax
        mov     ax, MSG_LIST_IS_LONG
        call    program_say
.how:   mov     ax, MSG_HOW_TO_LOAD
        jmp     program_say

; Give an entry its turn: tell of it, if it is in the part that was asked for.
; In:  SI = its offset in the list
; Destroys: all
list_tell_entry:
        mov     di, list_last
        mov     cx, listed_save_size
        push    ds
        pop     es
        mov     ds, [save_list]
        rep movsb
        push    es
        pop     ds
        mov     ax, MSG_SAVES_FOLLOW
        cmp     word [list_count], 0
        jne     .counted
        call    program_say
.counted:
        mov     ax, [list_count]
        inc     word [list_count]
        xor     dx, dx
        mov     bx, SAVES_IN_A_PART
        div     bx
        inc     ax                      ; AX = its part
        cmp     ax, [list_part]
        je      .tell
        cmp     word [list_part], 0
        jne     .done
.tell:  mov     si, list_last + listed_save.file
        call    save_peek
        jc      .done                   ; another player has just deleted it
        call    save_row_tell
        call    header_is_at_home
        je      .done
        push    si
        mov     si, home_file           ; the name would load what is there
        call    player_file_find
        pop     si
        jnc     save_file_tell
.done:  ret

; Tell the name, hero, place and time played of the header that was read.
; Destroys: AX, BX, CX, DX, DI
save_row_tell:
        push    si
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
        call    header_tell
        pop     si
        ret

; Say that the save just listed goes by the name of its file.
; In:  SI = that name
; Destroys: AX, CX, SI, DI
save_file_tell:
        mov     ax, MSG_LISTED_FILE
        jmp     file_name_tell

; Sort a file into the list, if it is one of this story's saves and has not had its turn.
; In:  SI = file's name
; Destroys: all
save_enlist:
        call    save_peek
        jc      .done
        mov     di, list_entry + listed_save.file
        call    file_name_copy
        mov     byte [list_entry + listed_save.is_named], 1
        call    header_is_autosave
        jne     .ticks
        mov     byte [list_entry + listed_save.is_named], 0
        call    autosaves_are_listed
        jnc     .done
.ticks: mov     ax, [header_ticks + 2]
        xchg    al, ah
        mov     [list_entry + listed_save.ticks], ax
        mov     ax, [header_ticks]
        xchg    al, ah
        mov     [list_entry + listed_save.ticks + 2], ax
        push    ds
        pop     es
        mov     di, list_last
        call    list_compare
        ja      list_insert
.done:  ret

; A script must read the same in stream mode, which writes no autosaves, so under /N they are left out. A host with a
; folder leaves out those of the present run by itself.
; Out: CF set if they are listed
autosaves_are_listed:
        test    byte [switches], SWITCH_NO_QUESTIONS
        jz      .yes
        cmp     byte [host_kind], HOST_FOLDER
        je      .yes
        clc
        ret
.yes:   stc
        ret

; In:  ES:DI = an entry
; Out: the flags of comparing `list_entry` with it
list_compare:
        save    cx, si, di
        mov     si, list_entry
        mov     cx, listed_save_size
        repe cmpsb
        restore cx, si, di
        ret

; Put `list_entry` in its place. If the list is full, its greatest entry is left for a later pass.
; Destroys: BX, CX, SI, DI
list_insert:
        mov     es, [save_list]
        mov     bx, [save_list_end]     ; BX = the free place, which moves down to where the entry belongs
        cmp     bx, SAVE_LIST_BYTES
        jb      .grow
        sub     bx, listed_save_size
        mov     di, bx
        call    list_compare
        jb      .sift
        ret
.grow:  add     word [save_list_end], listed_save_size
.sift:  test    bx, bx
        jz      .store
        lea     di, [bx - listed_save_size]
        call    list_compare
        jae     .store
        mov     si, di
        xchg    di, bx
        mov     cx, listed_save_size
        save    ds, es                  ; DS = ES, to copy within the list
        pop     ds
        rep movsb
        pop     ds
        jmp     .sift
.store: mov     si, list_entry
        mov     di, bx
        mov     cx, listed_save_size
        rep movsb
        ret
