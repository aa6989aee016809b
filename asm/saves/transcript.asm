; The transcript: which text of the pages goes into it, and when. It gets every page that the player has had before him.

TRANSCRIPT_PATIENCE     equ 5 * TIMER_TICKS_PER_SECOND ; between two writes
TRANSCRIPT_PIECE_BYTES  equ 64

TRANSCRIPT_OFF          equ 0
TRANSCRIPT_ON           equ 1
TRANSCRIPT_DORMANT      equ 2           ; it goes on when the player enters a line: it is from an earlier run, or has failed
TRANSCRIPT_FAILED       equ 3           ; just now

        section .vars
transcript_state:       resb 1          ; TRANSCRIPT_…
transcript_seen_pages:  resb 1          ; a bit for each page that has been on show since the last write
transcript_written_at:  resw 1          ; that write's timer tick
transcript_page:        resw 1          ; the one that was selected then
transcript_last_page:   resw 1          ; the one that the file ends in
transcript_positions:   guarded resw MAX_PAGES ; how far the file has each
; It may be written in the middle of a text, so a failure waits here to be told.
transcript_problem:     resw 1
transcript_is_failing:  resb 1          ; the player has been told, and nothing has been written since
transcript_meets_load:  resb 1          ; what comes next is the text that a save has brought back

        section .text
; Start a transcript with all that the pages still have; if one is on, only name its file.
; Destroys: all
transcript_start:
        cmp     byte [transcript_state], TRANSCRIPT_OFF
        jne     .tell
        call    transcript_create
        mov     bx, MSG_TRANSCRIPT_FAILED
        jc      problem_tell
        mov     bx, MAX_PAGES - 1
.page:  call    page_bounds
        call    transcript_skip_to
        dec     bx
        jns     .page
        mov     al, TRANSCRIPT_ON
        call    transcript_follow
        call    transcript_flush
.tell:  mov     ax, host_words.transcript
        call    host_word
        jmp     transcript_tell

; Take up the transcript that the bookmark names, if its file is still there. It does not write until transcript_wake,
; since another window may still be writing it.
; Destroys: all
transcript_resume:
        mov     ax, [bookmark + bookmark_record.transcript]
        test    ax, ax
        jz      .done
        call    transcript_adopt
        jc      .done
        mov     al, TRANSCRIPT_DORMANT
        call    transcript_follow
        mov     ax, MSG_TRANSCRIPT_GOES_ON
        jmp     transcript_tell
.done:  ret

; The player has entered a line.
transcript_wake:
        cmp     byte [transcript_state], TRANSCRIPT_DORMANT
        jne     .done
        mov     byte [transcript_state], TRANSCRIPT_ON
.done:  ret

        near_code                       ; where the pages are, which call their reader
; In:  AL = TRANSCRIPT_ON or TRANSCRIPT_DORMANT
; Destroys: AX
transcript_follow:
        mov     [transcript_state], al
        mov     byte [transcript_is_failing], 0
        mov     byte [transcript_meets_load], 0
        mov     ax, [selected_page]
        mov     [transcript_page], ax
        mov     [transcript_last_page], ax
        mov     ax, transcript_spill
        jmp     pages_set_reader
        far_code

; Stop the transcript, or say that there is none.
; Destroys: all
transcript_stop:
        mov     ax, MSG_NO_TRANSCRIPT
        cmp     byte [transcript_state], TRANSCRIPT_OFF
        je      program_say
        call    transcript_flush
        mov     byte [transcript_state], TRANSCRIPT_OFF
        xor     ax, ax
        call    pages_set_reader
        call    bookmark_note_transcript
        mov     ax, MSG_TRANSCRIPT_STOPPED
        jmp     transcript_tell

; Say something with the file's name as its {quote}.
; In:  AX = text
; Destroys: CX, SI, DI
transcript_tell:
        mov     si, transcript_file
        jmp     file_name_tell

; Have the transcript pass over a page's text up to a position.
; In:  BX = page, AX = position
; Destroys: SI
transcript_skip_to:
        word_index si, bx
        mov     [transcript_positions + si], ax
        ret

; A save is bringing its own text back to the pages. Under /N that is not shown.
transcript_note_load:
        test    byte [switches], SWITCH_NO_QUESTIONS
        jnz     .done
        mov     byte [transcript_meets_load], 1
.done:  ret

; Have it pass over all that the pages have.
; Destroys: AX, BX, DX, SI
transcript_skip_pages:
        mov     bx, MAX_PAGES - 1
.page:  call    page_bounds
        mov     ax, dx
        call    transcript_skip_to
        dec     bx
        jns     .page
        ret

; Call it after every line and tick, and before the program waits, while the transcript is not off. It writes if
; another page has been selected, or if it is time to.
; Destroys: all
transcript_settle:
        call    transcript_note_seen
        cmp     byte [transcript_state], TRANSCRIPT_ON
        jne     transcript_tell_news
        mov     bx, [transcript_page]
        cmp     bx, [selected_page]
        jne     .write
        call    clock_now
        sub     ax, [transcript_written_at]
        cmp     ax, TRANSCRIPT_PATIENCE
        jb      transcript_tell_news
.write: mov     bp, transcript_flush
        jmp     clock_run_outside

; Note which pages are before the player. Under /N that is the selected one alone, as in stream mode.
; Destroys: AX, CL
transcript_note_seen:
        mov     cl, [selected_page]
        mov     al, 1
        shl     al, cl
        test    byte [switches], SWITCH_NO_QUESTIONS
        jnz     .note
        call    windows_pages_shown
.note:  or      [transcript_seen_pages], al
        ret

; Bring the transcript, if there is one, up to date. Of failures in a row, the first is told.
; Destroys: all
transcript_flush:
        call    narrator_flush
        cmp     byte [transcript_state], TRANSCRIPT_ON
        jne     transcript_tell_news
        call    clock_now
        mov     [transcript_written_at], ax
        mov     bx, [transcript_page]   ; these two first, for the order in which the player read
        call    transcript_append
        mov     bx, [selected_page]
        mov     [transcript_page], bx
        call    transcript_append
        call    transcript_note_seen
        xor     bx, bx
.page:  shr     byte [transcript_seen_pages], 1 ; CF = this page's bit; they are all clear in the end
        jnc     .next
        call    transcript_append
.next:  inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
        jmp     transcript_tell_news

; Say what has happened to the transcript, if anything has.
; Destroys: all
transcript_tell_news:
        cmp     byte [transcript_state], TRANSCRIPT_FAILED
        je      .failed
        cmp     byte [transcript_has_moved], 0
        je      .done
        mov     byte [transcript_has_moved], 0
        mov     ax, MSG_TRANSCRIPT_MOVED
        call    transcript_tell
.done:  ret
.failed:
        mov     byte [transcript_state], TRANSCRIPT_DORMANT
        cmp     byte [transcript_is_failing], 0
        jne     .done
        mov     byte [transcript_is_failing], 1
        mov     ax, [transcript_problem]
        mov     bx, MSG_TRANSCRIPT_STALLED
        jmp     problem_tell

; Write each page whose ring is near to losing text that the file lacks, on show or not. The pages call it after every
; paragraph, in the middle of the narrator's work.
transcript_spill:
        save    ax, bx, cx, dx, si, di, bp
        xor     bx, bx
.page:  call    transcript_backlog
        shl     dx, 1                   ; half a ring leaves room for the longest paragraph
        cmp     dx, [page_bytes]
        jb      .next
        mov     bp, transcript_append
        call    clock_run_outside
.next:  inc     bx
        cmp     bx, MAX_PAGES
        jb      .page
        restore ax, bx, cx, dx, si, di, bp
        ret

; In:  BX = page
; Out: DX = the bytes of it that are not in the file, ZF set if there are none; SI = its place in transcript_positions
; Destroys: AX
transcript_backlog:
        call    page_bounds
        word_index si, bx
        add     si, transcript_positions
        sub     dx, [si]
        ret

; Add what the file lacks of a page. If that fails, the text waits for the next try.
; In:  BX = page
; Destroys: all but BX
transcript_append:
        cmp     byte [transcript_state], TRANSCRIPT_ON
        jne     .done
        call    transcript_backlog
        jz      .done
        push    bx
        call    transcript_open_own
        pop     bx
        jc      .failed
        call    transcript_backlog
        push    si                      ; all that writing moves on, for if it fails
        push    word [si]
        push    word [transcript_last_page]
        push    word [transcript_size]
        push    word [transcript_size + 2]
        call    transcript_put_headings
        call    transcript_put_page
        call    put_flush
        call    save_stream_close
        restore si, bp, di, cx, dx
        jc      .undo
        mov     byte [transcript_is_failing], 0
        mov     byte [transcript_meets_load], 0
        ret
.undo:  mov     [si], bp
        mov     [transcript_last_page], di
        mov     [transcript_size], cx
        mov     [transcript_size + 2], dx
.failed:
        mov     [transcript_problem], ax
        mov     byte [transcript_state], TRANSCRIPT_FAILED
.done:  ret

; Mark where a save's old text begins, and name the hero where the transcript goes on to another page.
; In:  BX = page
; Destroys: AX, CX, DX, SI, DI
transcript_put_headings:
        cmp     byte [transcript_meets_load], 0
        je      .hero
        sub     sp, TRANSCRIPT_PIECE_BYTES
        mov     si, sp
        mov     di, sp
        mov     ax, MSG_TRANSCRIPT_OLD_TEXT
        call    prose_copy
        mov     cx, di
        sub     cx, si
        call    transcript_put_bracketed
        add     sp, TRANSCRIPT_PIECE_BYTES
.hero:  cmp     bx, [transcript_last_page]
        je      .done
        mov     [transcript_last_page], bx
        call    heading_of
        lea     si, [di + heading.name]
        call    caption_text
        call    transcript_put_bracketed
.done:  ret

; Put a text in brackets on a line of its own, after an empty one.
; In:  SI, CX = text
; Destroys: AX, CX, SI
transcript_put_bracketed:
        mov     ax, ASCII_LF
        call    transcript_put_point
        mov     al, "["
        call    transcript_put_point
        call    transcript_put_text
        mov     ax, "]"
        call    transcript_put_point
        mov     al, ASCII_LF
        jmp     transcript_put_point

; In:  BX = page
; Destroys: AX, CX, DX, SI, DI, BP
transcript_put_page:
        call    transcript_backlog
        mov     bp, si                  ; BP = where its position is kept
        sub     sp, TRANSCRIPT_PIECE_BYTES ; any other buffer may hold what is being told
        mov     di, sp
.piece: mov     ax, [bp]
        mov     cx, TRANSCRIPT_PIECE_BYTES
        call    page_take
        mov     [bp], ax
        jcxz    .done
        mov     si, di
        call    transcript_put_text
        jmp     .piece
.done:  add     sp, TRANSCRIPT_PIECE_BYTES
        ret
