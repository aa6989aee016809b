; What the game says of the player's files, in the words that fit the place where they are kept.

; The reasons go on from the platform's FILE_….
SAVE_DAMAGED            equ FILE_FAILED + 1
SAVE_NEWER              equ FILE_FAILED + 2
SAVE_FOREIGN            equ FILE_FAILED + 3

struc host_words
.saved:         resw 1
.transcript:    resw 1                  ; that one has been started
.problems:      resw 1                  ; a table of texts, in the order of FILE_…
endstruc

        section .vars
host_kind:      host_variable

        section .text
; A `host_words` for each, in the order of HOST_….
words_of_hosts:
        dw      MSG_SAVED, MSG_TRANSCRIPT_STARTED, disk_problems
        dw      MSG_SAVED, MSG_TRANSCRIPT_STARTED, folder_problems
        dw      MSG_SAVED, MSG_TRANSCRIPT_IN_BROWSER, browser_problems
        dw      MSG_SAVED_FOR_RUN, MSG_TRANSCRIPT_FOR_RUN, folder_problems
        dw      MSG_SAVED_FOR_TAB, MSG_TRANSCRIPT_FOR_TAB, browser_problems

disk_problems:
        dw      MSG_PROBLEM_MISSING, MSG_PROBLEM_FULL, MSG_PROBLEM_PROTECTED, MSG_PROBLEM_NO_DISK
        dw      MSG_PROBLEM_DENIED, MSG_PROBLEM_TAKEN, MSG_PROBLEM_FAILED
folder_problems:
        dw      MSG_PROBLEM_MISSING, MSG_PROBLEM_FOLDER_FULL, MSG_PROBLEM_FOLDER_DENIED, MSG_PROBLEM_FOLDER_FAILED
        dw      MSG_PROBLEM_FOLDER_DENIED, MSG_PROBLEM_TAKEN, MSG_PROBLEM_FOLDER_FAILED
browser_problems:
        dw      MSG_PROBLEM_MISSING, MSG_PROBLEM_BROWSER_FULL, MSG_PROBLEM_BROWSER_DENIED, MSG_PROBLEM_BROWSER_FAILED
        dw      MSG_PROBLEM_BROWSER_DENIED, MSG_PROBLEM_TAKEN, MSG_PROBLEM_BROWSER_FAILED
; In the order of SAVE_….
save_problems:
        dw      MSG_PROBLEM_DAMAGED, MSG_PROBLEM_NEWER, MSG_PROBLEM_FOREIGN

; In:  AX = a member of `host_words`
; Out: AX = what it is for this host
host_word:
        push    bx
        mov     bx, ax
        mov     al, host_words_size
        mul     byte [host_kind]
        add     bx, ax
        mov     ax, [cs:words_of_hosts + bx]
        pop     bx
        ret

; Say what could not be done, and why.
; In:  BX = text, AX = reason, for its {quote}
; Destroys: AX, CX, SI, DI
problem_tell:
        mov     si, ax
        shl     si, 1
        cmp     ax, SAVE_DAMAGED
        mov     ax, save_problems - 2 * SAVE_DAMAGED
        jae     .text
        mov     ax, host_words.problems
        call    host_word
.text:  add     si, ax
        mov     ax, [cs:si]
        mov     di, save_label
        call    prose_copy
        mov     ax, bx
        jmp     label_tell
