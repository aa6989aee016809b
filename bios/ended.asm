; ENDED.COM, the last line of AUTOEXEC.BAT on someone else's DOS: it tells the host that the game is over, as our own
; shell would, and waits for ever.

        cpu     8086
        org     100h

%include "report.inc"

        mov     ax, REPORT_SEGMENT
        mov     ds, ax
        mov     byte [report.phase], PHASE_ENDED
.wait:  hlt
        jmp     .wait
