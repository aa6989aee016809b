; Hungarian: how its sentences are read and told. language/interface.inc has the contract of each `language_…` routine.
; A noun's relation is its case or its postposition.

%if CASE_NOM != RELATION_BARE
%error "the nominative must be the bare relation"
%endif

%include "language/hungarian/senses.asm"
%include "language/hungarian/clauses.asm"
%include "language/hungarian/segments.asm"
%include "language/hungarian/phrases.asm"
        far_code
%include "language/hungarian/frames.asm"
%include "language/hungarian/tails.asm"
%include "language/hungarian/determiners.asm"
%include "language/hungarian/participles.asm"
%include "language/hungarian/finishing.asm"
%include "language/hungarian/unknown-words.asm"
%include "language/hungarian/typed-text.asm"
        near_code
%include "language/hungarian/calls.asm"
%include "language/hungarian/speech.asm"
%include "language/hungarian/pronouns.asm"
%include "language/hungarian/answers.asm"
%include "language/hungarian/numerals.asm"
%include "language/hungarian/names.asm"
%include "language/hungarian/slots.asm"
