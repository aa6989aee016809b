; The system of a bootable floppy: the boot sector, followed by the small DOS that it loads.
; The calling convention and the headers are the engine's (asm/conventions.inc). A header that opens with a number is
; that INT 21h function's, and calls.asm has the contract that those share.

        cpu     8086

SECTOR_BYTES    equ 512
DOS_SEGMENT     equ 0060h
DISK_ATTEMPTS   equ 4                   ; the BIOS leaves retrying to its caller, as the motor may not be up to speed

; The start of a FAT boot sector.
struc volume
                        resb 11
.sector_bytes:          resw 1
.cluster_sectors:       resb 1
.reserved_sectors:      resw 1
.fat_count:             resb 1
.root_entries:          resw 1
.total_sectors:         resw 1
.media:                 resb 1
.fat_sectors:           resw 1
.track_sectors:         resw 1
.heads:                 resw 1
                        resb 34
endstruc

%include "generated/host.inc"
%include "../asm/registers.inc"

        section .boot start=0 vstart=7C00h
%include "boot.asm"

        section .text start=SECTOR_BYTES vstart=0
        section .vars nobits vfollows=.text valign=16
variables_start:
environment:    resb 32                 ; first, to lie on a paragraph: no variables, then the program's path
        section .text
; Where the boot sector jumps: the first byte of the DOS.
dos_start:
        jmp     shell_start
%include "calls.asm"
%include "disk.asm"
%include "fat.asm"
%include "names.asm"
%include "directory.asm"
%include "handles.asm"
%include "transfer.asm"
%include "console.asm"
%include "time.asm"
%include "shell.asm"
%include "program.asm"
        section .text
DOS_SECTORS equ ($ - dos_start + SECTOR_BYTES - 1) / SECTOR_BYTES
        section .vars
variables_end:
