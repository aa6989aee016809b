; How the engine's letters and marks are spelt outside it: on a DOS console, and in files that other programs saved.
; It goes with the character code, which every language shares.

%include "generated/console.inc"

        section .text
; A console_character for each character that is not ASCII.
console_characters:
        db      CONSOLE_CHARACTERS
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
