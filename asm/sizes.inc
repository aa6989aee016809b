; How much each segment holds. The linker puts this after a program's last line.

        section .text
CODE_BYTES      equ $ - $$
        section .state
STATE_BYTES     equ $ - $$
        section .vars
VARS_BYTES      equ $ - $$
        section .stack
; .vars and .stack each start on a word.
DATA_SEGMENT_BYTES equ (STATE_BYTES + 1) / 2 * 2 + (VARS_BYTES + 1) / 2 * 2 + $ - $$
