; Finding a save by its name, among the player's files.

; How well a file fits the name that was typed; a greater number is a better fit.
MATCH_NONE              equ 0
MATCH_FOREIGN           equ 1           ; the name fits, but it is another story's save
MATCH_ALIKE             equ 2           ; it fits if accents, spaces and marks are ignored
MATCH_FILE              equ 3           ; it is the name of the file
MATCH_EXACT             equ 4

        section .vars
best_match:     resb 1
match_is_shared: resb 1                 ; several files fit that well
home_is_taken:  resb 1                  ; by a whole save of another name or story

        section .text
; Call a routine for every file that ends in .SAV.
; In:  BP = routine, as for player_files_each
; Out: CF set if the search failed, and then AX = the reason
; Destroys: AX, SI, DI
saves_each:
        mov     si, home_file
        mov     word [si], "*."
        mov     word [si + 2], "SA"
        mov     word [si + 4], "V"
        jmp     player_files_each

; Give each whole draft whose old file has gone the name that a power cut kept from it. Call it before a save is looked
; for or written; it changes `save_file`.
; Destroys: AX, SI, DI, BP
saves_recover:
        mov     si, home_file
        mov     word [si], "*."
        mov     word [si + 2], "NE"
        mov     word [si + 4], "W"
        mov     bp, draft_recover
        jmp     player_files_each

; In:  SI = a draft's name
; Destroys: all
draft_recover:
        call    save_file_set
        mov     si, save_file
        call    player_file_find
        jnc     .done
        mov     si, save_draft
        call    save_verify
        jc      .done
        mov     si, save_draft
        mov     di, save_file
        call    player_file_rename
.done:  ret

; Look for the save called `save_name`: at its home, and failing that in every file.
; Out: CF set if the disk failed, and then AX = the reason; else `save_file` = one that fits best, AL = its MATCH_…,
;      AH = 1 if another fits as well; `home_is_taken`
; Destroys: all
save_find:
        call    saves_recover
        call    save_file_of_name
        mov     byte [match_is_shared], 0
        call    home_examine
        jc      .done
        mov     [best_match], al
        cmp     al, MATCH_EXACT
        je      .found
        mov     bp, save_consider
        call    saves_each
        jc      .done
.found: mov     al, [best_match]
        mov     ah, [match_is_shared]
        clc
.done:  ret

; See what is at the home of `save_name`. A damaged file there is taken for that save, whatever is left of its name.
; Out: CF set if the disk failed, and then AX = the reason; else AL = MATCH_EXACT or MATCH_NONE; `home_is_taken`
; Destroys: all
home_examine:
        mov     byte [home_is_taken], 0
        mov     si, save_file
        call    save_match
        cmp     al, MATCH_EXACT
        je      .done
        mov     si, save_file
        call    save_verify
        jc      .no_save
        cmp     word [header_name_length], 0
        je      .damaged
        mov     byte [home_is_taken], 1
        mov     al, MATCH_NONE
        ret
.no_save:
        cmp     ax, SAVE_DAMAGED
        jne     .no_file
.damaged:
        mov     al, MATCH_EXACT
        ret
.no_file:
        call    file_missing_is_fine
        jc      .done
        mov     al, MATCH_NONE
.done:  ret

; Make a file `save_file` if it fits better than those before.
; In:  SI = file's name
; Destroys: all
save_consider:
        call    save_match
        cmp     al, [best_match]
        jb      .done
        ja      .better
        mov     byte [match_is_shared], 1
.done:  ret
.better:
        mov     [best_match], al
        mov     byte [match_is_shared], 0
        jmp     save_file_set

; Read a file's header, and compare it with `save_name`.
; In:  SI = file's name
; Out: AL = MATCH_…
; Destroys: AH, BX, CX, DX, DI
save_match:
        push    si
        call    save_peek
        jc      .not_ours
        mov     bl, MATCH_EXACT         ; BL = the fit that is being tried, the best first
        call    both_names_text
        call    names_are_same
        je      .done
        mov     bl, MATCH_FILE
        pop     si
        push    si
        call    save_name_is_file
        je      .done
        mov     bl, MATCH_ALIKE
        call    both_names_text
        call    names_are_alike
        je      .done
.none:  mov     bl, MATCH_NONE
.done:  mov     al, bl
        pop     si
        ret
.not_ours:
        cmp     ax, SAVE_FOREIGN
        jne     .none
        mov     bl, MATCH_FOREIGN
        call    both_names_text
        call    names_are_same
        je      .done
        jmp     .none

; Out: SI, CX = `save_name`; DI, DX = the name in the header that was read
both_names_text:
        call    save_name_text
        mov     di, header_name
        mov     dx, [header_name_length]
        ret

; In:  SI = file's name
; Out: ZF set if `save_name` is that
; Destroys: AX, CX, DX, SI, DI
save_name_is_file:
        mov     di, save_label
        call    file_name_spell
        call    label_text
        mov     di, save_name
        mov     dx, [save_name_length]
        jmp     names_are_same

; List the saves that fit as well as the one that save_find found.
; Destroys: all
matches_tell:
        mov     bp, match_tell
        jmp     saves_each

; In:  SI = file's name
; Destroys: all
match_tell:
        call    save_match
        cmp     al, [best_match]
        jne     .done
        call    save_row_tell
        call    header_is_at_home
        jne     save_file_tell
.done:  ret

; Delete `save_file`.
; Out: CF set if it failed, and then AX = the reason
; Destroys: AX, SI
save_delete:
        mov     si, save_draft          ; one left by a power cut would take the save's place
        call    player_file_delete
        mov     si, save_file
        jmp     player_file_delete
