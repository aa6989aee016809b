; The gates, and how much each segment holds. The linker puts this after a program's last line.

        names_as_they_are
        section .far
far_gates:
        far_gates_each
far_gates.end:
        far_entries_each
FAR_CODE_BYTES  equ $ - $$
        section .text
near_gates:
        near_gates_each
near_gates.end:
        near_entries_each
CODE_BYTES      equ $ - $$
        section .state
STATE_BYTES     equ $ - $$
FAR_STATE_AT    equ (STATE_BYTES + 255) / 256 * 256
        section .far_state
FAR_STATE_BYTES equ $ - $$
        section .vars
VARS_BYTES      equ $ - $$
        section .stack
; .vars and .stack each start on a word.
DATA_SEGMENT_BYTES equ (STATE_BYTES + 1) / 2 * 2 + (VARS_BYTES + 1) / 2 * 2 + $ - $$
