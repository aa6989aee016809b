; „emlékek”: lists the scenes that have been played, in their order, and replays one on the selected page.

        section .text

; In:  AX = which one, from 1; any other number lists them
; Destroys: AX, BX, CX, DX
command_recall:
        mov     cx, ax
        xor     ax, ax                  ; AX = the mark of the last scene passed, CX = how many are to go
        jcxz    recall_list
.count: call    scene_next_played
        jc      recall_list
        loop    .count
        call    recall_title
        mov     ax, MSG_RECALL_BEGINS
        call    program_say
        mov     dx, [save_list]         ; free whenever no list of saves is being told
        mov     al, 1
        call    narrator_confine
        call    scene_recall
        mov     al, 0
        call    narrator_confine
        mov     ax, MSG_RECALL_ENDS
        jmp     program_say

; List the scenes that have been played, with their numbers.
; Destroys: AX, BX, CX
recall_list:
        xor     ax, ax
        call    scene_next_played
        mov     ax, MSG_NOTHING_TO_RECALL
        jc      program_say
        mov     ax, MSG_RECALL_WHICH
        call    program_say
        xor     ax, ax
        xor     cx, cx                  ; CX = its number in the list, AX = its mark
.scene: call    scene_next_played
        jc      .done
        push    ax
        inc     cx
        mov     [narrator_first], cx
        call    recall_title
        mov     ax, MSG_RECALL_ENTRY
        call    program_say
        pop     ax
        jmp     .scene
.done:  ret

; Make a scene's title the narrator's {list}.
; In:  BX = scene
recall_title:
        save    ax, bx
        call    scene_title
        call    list_clear
        add     ax, LIST_TEXT
        mov     bx, ax
        call    list_add
        restore ax, bx
        ret
