; What the program says when it has no data file to take its words from. In UTF-8, each with a zero at its end.
; A local label marks digits that are filled in.

        section .text
text_usage:
        db      PROGRAM_NAME, ` [kapcsolók]\n`
        db      `  /V         320x200-as kép\n`
        db      `  /T         szöveges kép\n`
        db      `  /M         egyszínű szöveges kép\n`
        db      `  /S         játék fájlból fájlba: `, PROGRAM_NAME, ` /S < BE.TXT > KI.TXT\n`
        db      `  /C         kérdés nélkül folytatja a legutóbbi játékot\n`
        db      `  /N         nem kérdez vissza, és új játékkal indul\n`
        db      `  /SAVES=B:  ide ment: egy másik meghajtóra vagy mappába\n`
        db      `  /SEED=n    a véletlen kezdőértéke (0-65535)\n`, 0
text_bad_switch:        db `Hibás kapcsoló. A kapcsolók listája: `, PROGRAM_NAME, ` /?\n`, 0
text_no_memory:         db `Kevés a szabad memória: `
.needed:                db `000 KB kell, és csak `
.found:                 db `000 KB van.\n`, 0
text_data_missing:      db `Hiányzik a program mellől a(z) `, DATA_FILE_NAME, ` fájl.\n`, 0
text_data_unreadable:   db DATA_FILE_NAME, `: a fájl nem olvasható.\n`, 0
text_data_short:        db DATA_FILE_NAME, `: a fájl csonka, másold át újra.\n`, 0
text_data_foreign:      db DATA_FILE_NAME, `: a fájl nem a program ezen változatához tartozik.\n`, 0
text_data_damaged:      db DATA_FILE_NAME, `: a fájl sérült, ebben a blokkban: `
.block:                 db `000.\n`, 0
text_disk_wanted:       db DATA_FILE_NAME, `: tedd be a játék lemezét.\n`, 0
text_disk_keys:         db `Enter: újra megpróbálom. Esc: feladom.\n`, 0
text_input_failed:      db `A bemenet nem olvasható.\n`, 0
text_input_not_utf8:    db `A bemenet nem UTF-8 kódolású. Mentsd el úgy, és próbáld újra.\n`, 0
text_output_failed:     db `A kimenet nem írható: megtelt vagy hibás a lemez.\n`, 0
text_divide_error:      db `Programhiba: túlcsordult egy osztás. Címe: `
.address:               db `0000\n`, 0

; Shown before there is a data segment: worded without accents, for DOS's oldest output call.
text_old_dos:           db "Ehhez DOS 3.3 kell.", ASCII_CR, ASCII_LF, "$"
text_no_room:           db "Nincs annyi szabad RAM, amennyi kell: "
.needed:                db "000 KB helyett csak "
.found:                 db "000 KB van.", ASCII_CR, ASCII_LF, "$"
