; English: how its sentences are read and told. language/interface.inc has the contract of each `language_…` routine.
; A noun's relation is its preposition, or else its place after the verb.
;
; Few English words show their class, so a command is read twice. clauses.asm goes through it with a word's neighbours
; in view, and has choices.asm pick a sense for each. phrases.asm then reads those senses, and objects.asm relates the
; nouns to the verb.

%if RELATION_NOM != RELATION_BARE
%error "nom must be the bare relation"
%endif

%include "language/english/senses.asm"
%include "language/english/neighbours.asm"
%include "language/english/verbs.asm"
%include "language/english/clauses.asm"
%include "language/english/choices.asm"
%include "language/english/phrases.asm"
%include "language/english/nouns.asm"
%include "language/english/prepositions.asm"
%include "language/english/quantifiers.asm"
%include "language/english/objects.asm"
%include "language/english/calls.asm"
%include "language/english/rewordings.asm"
%include "language/english/guesses.asm"
%include "language/english/speech.asm"
%include "language/english/pronouns.asm"
%include "language/english/answers.asm"
%include "language/english/numerals.asm"
%include "language/english/names.asm"
%include "language/english/slots.asm"
