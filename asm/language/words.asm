; Single words: the dictionary, and the forms of each word. docs/inflection.md describes the data.

%include "generated/forms.inc"
%include "generated/dictionary.inc"
%include "language/hungarian/letters.asm"
%include "language/hungarian/inflect.asm"
%include "language/dictionary-readings.asm"
%include "language/dictionary-match.asm"
%include "language/dictionary.asm"
%include "language/dictionary-near.asm"
