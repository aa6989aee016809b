; How Hungarian text is spelt outside the engine: on a DOS console, and in files that other programs saved.

struc console_character
.point:         resw 1
.page_852:      resb 1
.page_437:      resb 1                  ; the nearest that it has
endstruc

%macro on_console 3
        dw      __?utf16?__(%1)
        db      %2, %3
%endmacro

        section .text
; A console_character for each character that is not ASCII.
console_characters:
        on_console "á", 0A0h, 0A0h
        on_console "é", 82h, 82h
        on_console "í", 0A1h, 0A1h
        on_console "ó", 0A2h, 0A2h
        on_console "ö", 94h, 94h
        on_console "ő", 8Bh, 93h
        on_console "ú", 0A3h, 0A3h
        on_console "ü", 81h, 81h
        on_console "ű", 0FBh, 96h
        on_console "Á", 0B5h, "A"
        on_console "É", 90h, 90h
        on_console "Í", 0D6h, "I"
        on_console "Ó", 0E0h, "O"
        on_console "Ö", 99h, 99h
        on_console "Ő", 8Ah, 99h
        on_console "Ú", 0E9h, "U"
        on_console "Ü", 9Ah, 9Ah
        on_console "Ű", 0EBh, 9Ah
        on_console "«", 0AEh, 0AEh
        on_console "»", 0AFh, 0AFh
        on_console "„", '"', '"'
        on_console "”", '"', '"'
        on_console "’", "'", "'"
        on_console "–", "-", "-"
        on_console "…", ".", "."
.end:

; Pairs: a character that stands in for one of the engine's, and that one.
stand_ins:
        dw      __?utf16?__(`õőÕŐûűÛŰ“”‘’—–\t \u00A0 `)
.end:

; Triples: a letter, a combining accent, and the letter that the two make.
compositions:
        dw      __?utf16?__(`a\u0301áe\u0301éi\u0301ío\u0301óu\u0301úo\u0308öu\u0308üo\u030Bőu\u030Bű`)
        dw      __?utf16?__(`A\u0301ÁE\u0301ÉI\u0301ÍO\u0301ÓU\u0301ÚO\u0308ÖU\u0308ÜO\u030BŐU\u030BŰ`)
.end:
