; The numbers of DOS and of ASCII.

DOS_WRITE_STRING        equ 09h
DOS_FLUSH               equ 0Dh
DOS_SET_TRANSFER_AREA   equ 1Ah
DOS_SET_VECTOR          equ 25h
DOS_GET_TIME            equ 2Ch
DOS_GET_VERSION         equ 30h
DOS_GET_VECTOR          equ 35h
DOS_CREATE              equ 3Ch
DOS_OPEN                equ 3Dh
DOS_CLOSE               equ 3Eh
DOS_READ                equ 3Fh
DOS_WRITE               equ 40h
DOS_DELETE              equ 41h
DOS_SEEK                equ 42h
DOS_EXIT                equ 4Ch
DOS_FIND_FIRST          equ 4Eh
DOS_FIND_NEXT           equ 4Fh
DOS_RENAME              equ 56h
DOS_CREATE_NEW          equ 5Bh
DOS_GET_DEVICE          equ 4400h
DOS_GET_CODE_PAGE       equ 6601h

OPEN_TO_READ            equ 0
OPEN_TO_UPDATE          equ 2
SEEK_FROM_START         equ 0
SEEK_FROM_END           equ 2

STANDARD_INPUT          equ 0
STANDARD_OUTPUT         equ 1
STANDARD_ERROR          equ 2

PREFIX_MEMORY_TOP       equ 02h
PREFIX_ENVIRONMENT      equ 2Ch
PREFIX_TAIL             equ 80h

ASCII_LF                equ 10
ASCII_CR                equ 13
ASCII_END_OF_FILE       equ 26

EXIT_FAILED             equ 1
EXIT_BAD_SWITCH         equ 2
EXIT_INTERRUPTED        equ 3
