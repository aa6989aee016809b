; The time of day, and the dates of files.

FIRST_FILE_YEAR         equ 1980
FIRST_FILE_DATE         equ 1 << 5 | 1
TICKS_PER_TEN_MINUTES   equ 10924

; Out: CH = hour, CL = minute, DH = second, DL = hundredths
; Destroys: AX, BX
time_now:
        xor     ah, ah
        int     1Ah
        mov     ax, dx
        mov     dx, cx
        mov     bx, TICKS_PER_TEN_MINUTES
        div     bx
        mov     cl, 6
        div     cl
        mov     ch, al
        mov     al, 10
        mul     ah
        mov     cl, al
        mov     ax, 60000
        mul     dx
        div     bx                      ; AX = hundredths into these ten minutes
        xor     dx, dx
        mov     bx, 6000
        div     bx
        add     cl, al
        mov     ax, dx
        mov     bl, 100
        div     bl
        mov     dh, al
        mov     dl, ah
        ret

; 2Ch. Out: CH = hour, CL = minute, DH = second, DL = hundredths
dos_get_time:
        call    time_now
        mov     [caller + frame.cx], cx
        mov     [caller + frame.dx], dx
        ret

; Out: AX = today as a directory holds it; the first day of 1980 on a PC with no calendar
; Destroys: BX, CX, DX
date_packed:
        xor     cx, cx
        mov     ah, 4
        clc
        int     1Ah
        mov     ax, FIRST_FILE_DATE
        jc      .done
        cmp     cx, 1980h
        jb      .done
        mov     al, ch
        call    from_bcd
        mov     bl, 100
        mul     bl
        mov     bx, ax
        mov     al, cl
        call    from_bcd
        lea     bx, [bx - FIRST_FILE_YEAR]
        add     bx, ax
        mov     cl, 4
        shl     bx, cl
        mov     al, dh
        call    from_bcd
        add     bx, ax
        inc     cx
        shl     bx, cl
        mov     al, dl
        call    from_bcd
        add     ax, bx
.done:  ret

; In:  AL = two decimal digits
; Out: AX = their value
from_bcd:
        mov     ah, al
        times 4 shr ah, 1
        and     al, 0Fh
        aad
        ret

; Set a directory entry's date and time to now.
; In:  SI = entry
entry_stamp:
        save    ax, bx, cx, dx
        call    date_packed
        mov     [si + entry.date], ax
        call    time_now
        mov     al, 1 << 6
        mul     ch
        or      al, cl
        mov     cl, 5
        shl     ax, cl
        shr     dh, 1
        or      al, dh
        mov     [si + entry.time], ax
        restore ax, bx, cx, dx
        ret
