; Single words: the dictionary, and the forms of each word. docs/engineers/dictionary.md describes the data.

%include "language/interface.inc"
%include "generated/forms.inc"
%include "generated/dictionary.inc"
%include "language/letters.asm"
%include "language/word-filter.asm"
%include "language/inflect.asm"
%include "language/dictionary-readings.asm"
%include "language/dictionary-match.asm"
%include "language/dictionary.asm"
%include "language/dictionary-near.asm"
        include_language "language", "words.asm"
