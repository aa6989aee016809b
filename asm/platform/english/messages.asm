; What the program says when it has no data file to take its words from. In UTF-8, each with a zero at its end.
; A local label marks digits that are filled in.

        section .text
text_usage:
        db      PROGRAM_NAME, ` [switches]\n`
        db      `  /V         320x200 graphics\n`
        db      `  /T         text mode\n`
        db      `  /M         monochrome text mode\n`
        db      `  /S         play from file to file: `, PROGRAM_NAME, ` /S < IN.TXT > OUT.TXT\n`
        db      `  /C         continue the last game without asking\n`
        db      `  /N         start a new game, and never ask for confirmation\n`
        db      `  /SAVES=B:  keep saves on another drive or in another folder\n`
        db      `  /SEED=n    the seed for random events (0-65535)\n`, 0
text_bad_switch:        db `Invalid switch. For a list, type `, PROGRAM_NAME, ` /?\n`, 0
text_no_memory:         db `Not enough memory: `
.needed:                db `000 KB needed, `
.found:                 db `000 KB free.\n`, 0
text_data_missing:      db DATA_FILE_NAME, ` is missing. It must be beside the program.\n`, 0
text_data_unreadable:   db DATA_FILE_NAME, ` cannot be read.\n`, 0
text_data_short:        db DATA_FILE_NAME, ` is incomplete. Copy it again.\n`, 0
text_data_foreign:      db DATA_FILE_NAME, ` belongs to another version of the program.\n`, 0
text_data_damaged:      db DATA_FILE_NAME, ` is damaged in block `
.block:                 db `000.\n`, 0
text_disk_wanted:       db DATA_FILE_NAME, `: insert the game disk.\n`, 0
text_disk_keys:         db `Enter: try again. Esc: give up.\n`, 0
text_input_failed:      db `The input cannot be read.\n`, 0
text_input_not_utf8:    db `The input is not in UTF-8. Save it as UTF-8 and try again.\n`, 0
text_output_failed:     db `The output cannot be written: the disk is full or faulty.\n`, 0
text_divide_error:      db `Program error: divide overflow at `
.address:               db `0000\n`, 0

; Shown before there is a data segment, with DOS's oldest output call.
text_old_dos:           db "This program needs DOS 3.3.", ASCII_CR, ASCII_LF, "$"
text_no_room:           db "Not enough memory: "
.needed:                db "000 KB needed, "
.found:                 db "000 KB free.", ASCII_CR, ASCII_LF, "$"
