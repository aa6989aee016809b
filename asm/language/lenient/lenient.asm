; What the parser does with a sentence that is not in the plainest form. A plain command never comes here, so all of it
; is far code. The language gives the tables: see tools/language/leniency.ts.
;
;   rare-words.asm   small words that stay on the disk, and adverbs that are known by their endings
;   choosing.asm     "the other", "the second", "the rest", "something"
;   fallback.asm     tries a command that does not fit with another prefix, another relation or a phrase less
;   loosening.asm    makes one such change
;   sayings.asm      "make camp"
;   bare-nouns.asm   "put key table"
;   partial.asm      says what was understood and asks for the rest; negated commands
;   addressing.asm   orders that do not open with a call
;   repeats.asm      "again", "three times"

        far_code
%include "generated/leniency.inc"
%include "language/lenient/rare-words.asm"
%include "language/lenient/choosing.asm"
%include "language/lenient/loosening.asm"
%include "language/lenient/fallback.asm"
%include "language/lenient/sayings.asm"
%include "language/lenient/bare-nouns.asm"
%include "language/lenient/partial.asm"
%include "language/lenient/addressing.asm"
%include "language/lenient/repeats.asm"
        near_code
