; What a host can read in the BIOS's area for programs.

REPORT_SEGMENT          equ 004Fh
PHASE_RUNNING           equ 1
PHASE_ENDED             equ 2

struc report
.phase:         resb 1
.exit_code:     resb 1                  ; of the last program
endstruc
