; Language: words, the narrator who tells what happens, and the parser that reads what is wanted.
; All of it serves any language, but for the language's own folder: interface.inc says what that has to give.

MAX_GROUP       equ 64                  ; things that one command can be about, or one list can tell

; A count, then the things.
struc group
.count:         resw 1
.members:       resw MAX_GROUP
endstruc

%include "language/words.asm"
%include "generated/messages.inc"

        section .text
%include "generated/prose.inc"
%include "generated/wording.inc"
%include "generated/grammar.inc"
        far_code
%include "generated/abbreviations.inc"
        near_code

%include "language/group.asm"
%include "language/deed.asm"
%include "language/narrator/prose.asm"
%include "language/narrator/output.asm"
%include "language/narrator/cast.asm"
%include "language/narrator/names.asm"
%include "language/narrator/typed-names.asm"
%include "language/narrator/template.asm"
%include "language/narrator/variation.asm"
%include "language/typed.asm"
%include "language/narrator/narrator.asm"
%include "language/narrator/audiences.asm"
%include "language/parser/idioms.asm"
%include "language/parser/abbreviations.asm"
%include "language/guest-words.asm"
%include "language/parser/tokens.asm"
%include "language/parser/senses.asm"
%include "language/parser/slips.asm"
%include "language/parser/clause.asm"
%include "language/parser/phrases.asm"
%include "language/parser/faults.asm"
%include "language/parser/usage.asm"
%include "language/parser/candidates.asm"
%include "language/parser/scores.asm"
%include "language/parser/mentions.asm"
%include "language/parser/everything.asm"
%include "language/parser/resolve.asm"
%include "language/parser/portions.asm"
%include "language/parser/pronouns.asm"
%include "language/parser/bystander.asm"
%include "language/parser/absence.asm"
%include "language/parser/lately-told.asm"
%include "language/parser/refusals.asm"
%include "language/parser/decide.asm"
%include "language/parser/queue.asm"
%include "language/parser/draft.asm"
%include "language/parser/orders.asm"
%include "language/parser/questions.asm"
%include "language/parser/oops.asm"
%include "language/parser/arguments.asm"
%include "language/parser/values.asm"
        far_code
%include "language/parser/numerals.asm"
%include "language/parser/value-text.asm"
%include "language/parser/value-places.asm"
        near_code
%include "language/parser/parser.asm"
        far_code
%include "language/speech/speech.asm"
%include "language/real-words.asm"
%include "language/foreign-words.asm"
%include "language/parser/doubts.asm"
        near_code
%include "language/lenient/lenient.asm"
        include_language "language", "language.asm"
%ifdef DEBUG
%include "language/debug/notes.asm"
%include "language/debug/parse.asm"
%include "language/debug/finding.asm"
%endif
