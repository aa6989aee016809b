; ENDED.COM, the last line of AUTOEXEC.BAT on someone else's DOS: it tells the host that the game is over, as our own
; shell would, and waits for ever.

        cpu     8086
        org     100h

%include "generated/host.inc"

        xor     ax, ax
        mov     ds, ax
        mov     byte [REPORT_PHASE], REPORT_ENDED
.wait:  hlt
        jmp     .wait
