; What a language gives the engine. A program holds one, from asm/language/LANGUAGE/: its words.asm has the routines
; under "Single words", and its language.asm the rest. Its words for DOS are in asm/platform/LANGUAGE/messages.asm.
;
; The rest of the engine uses nothing of a language but what is declared here. A language may call any routine of
; asm/language and the layers below, and read their variables; it writes only the variables that are named here in
; backticks. tests/asm/layers.test.ts holds both sides to that, and every language to the whole list.
;
; A form is a word that says which form of a noun or a verb is meant. Shared code passes it on, and never looks inside.
; A relation is a byte that says how a noun stands in its sentence: by a case, a preposition or its place.

; Declare a routine or a constant that every language defines.
%macro language_gives 1+
%endmacro

PLAIN_FORM      equ 0                   ; every word has it: a noun's is the one in the dictionary
RELATION_BARE   equ 0                   ; a noun that nothing marks. In a text it is the subject

; ---- Constants, in its own files or generated from its folder of tools/languages

; The form of a verb that a dictionary lists
        language_gives VERB_LEMMA_FORM
; How many of a pile its noun means in the singular with no number: 1, or 0 where that leaves it unsaid
        language_gives SINGULAR_COUNT
; The noun that stands for a real word which the story lacks
        language_gives WORD_NAMELESS
; The longest form of any word
        language_gives MAX_FORM_LENGTH
; Texts: what ends a list that is too long, the question for a direction, and minus in words and before digits
        language_gives TEXT_MUCH_ELSE, TEXT_WHICH_WAY, TEXT_MINUS, TEXT_MINUS_SIGN
; The kinds of sense that shared code knows; a language may add its own. A prefix is whatever pairs with a verb to
; make another, as the "up" of "pick up" does. A filler means nothing. "And" and "then" join, and make no token.
        language_gives SENSE_NOUN, SENSE_ADJECTIVE, SENSE_VERB, SENSE_PREFIX, SENSE_DIRECTION, SENSE_NUMBER
        language_gives SENSE_ARTICLE, SENSE_FILLER, SENSE_AND, SENSE_THEN, SENSE_AGAIN, SENSE_EVERY
; The kind of the particles that give a noun its relation: prepositions or postpositions
        language_gives RELATING_SENSE
; The pronouns, which come last and in this order: him or her, it, them, me, oneself, everything, everyone
        language_gives SENSE_LIVING, SENSE_GENERAL, SENSE_PLURAL, SENSE_ME, SENSE_SELF
        language_gives SENSE_EVERYTHING, SENSE_EVERYONE

; ---- Single words. The dictionary spells a form as a stem and one or two endings, each of which fills a slot.

; Tell which endings make a form.
; In:  AX = word, DX = form
; Out: AL = the slot of the ending on the stem, AH = that of the second, if the first takes one
        language_gives language_form_slots

; The reverse: work out a form from its endings, one at a time.
; In:  AL = an ending's slot, DX = the form so far, 0 at first
; Out: DX = form
        language_gives language_form_add_slot

; In:  DX = a form that some word lacks
; Out: DX = the one to write instead
        language_gives language_substitute_form

; ---- Senses: what a typed word may be (parser/senses.asm)

; In:  AL = a mark that comes straight after a letter; SI = the sentence, BX = the mark's place, DX = its length
; Out: CF set if the word goes on through it
        language_gives language_word_includes

; Rank a sense by its form and its neighbours. It may change the form in `new_sense` to one that the language's other
; routines find handier.
; In:  DI = token, new_sense = its word and form, DL = its kind, DH = its rank so far: RANK_…, the lower the likelier
; Out: DH = rank
; Destroys: AX, BX
        language_gives language_rank_sense

; In:  BX = a sense of the same word and kind as new_sense
; Out: CF set if their forms would do the same in a sentence, so that a token needs only one of them
; Destroys: AX
        language_gives language_forms_are_alike

; Let a sense stand for new_sense too, which is alike and just as likely.
; In:  BX = that `sense`
; Destroys: AX
        language_gives language_merge_forms

; In:  BX = the sense of a noun, an adjective or a verb
; Out: DX = its form as it was typed
        language_gives language_typed_form

; ---- Cutting a line into clauses and phrases. Tokens are read with token_next.

; Find where the sentence's first command ends, going by each word's likeliest sense. It may settle a `token`'s sense
; and its gap.
; In:  DI = its first token, which is a word
; Out: DI = the first token past it
; Destroys: AX, BX, CX, DX, SI
        language_gives language_find_clause

; Rewrite the command that was found, if it is a turn of phrase for a plainer one.
; Out: CF set if the actor's queue has changed
        language_gives language_reword

; Read a run of tokens, each in its chosen sense, with the routines of parser/phrases.asm: note the verb, the prefix
; and the direction, and fill in `phrases`, giving each `phrase` its relation. It is called again for each choice of
; senses that is tried, so it may refuse whatever it cannot place. lenient/choosing.asm has more routines for its words.
; It may set `is_negated`, `is_polite_request`, `addressed`, `has_exceptions`, `must_fit_exactly` and `repeat_token`,
; and change `verb_word` and `prefix_word`.
; In:  DI = the first token, BP = past the last, SI = the first phrase, which is open
; Out: CF set if a word has no place, and DI = its token
; Destroys: AX, BX, CX, DX, SI, DI
        language_gives language_read_phrases

; Give the command's unknown words what senses their spelling tells. While slips_are_trusted, it may take a word for
; another that it only ends in, and then marks the `token` as corrected. It may move `scan_at` for a moment.
; Out: CF set if any has one now
; Destroys: AX, BX, CX, DX, SI, DI
        language_gives language_guess_words

; Take off what the grammar adds to a free text that stands unquoted as the verb's object. It may use the `draft`,
; `small_word` and `small_length`.
; In:  SI, CX = the text
; Out: SI, CX = what it names
        language_gives language_text_as_named

; Find the names by which the command that was found calls on others to carry it out.
; Out: AL = CALL_…; unless it is CALL_NONE, SI = their first token and DI = past their last
; Destroys: AH, BX, CX, SI, DI
        language_gives language_find_call

; In:  DI = token
; Out: CF set if it can be part of such a call; BX = its sense if it is a name, or 0 if it only goes with one
; Destroys: AX
        language_gives language_token_calls

; In:  SI = the token after a command that tells someone something
; Out: CF set if what he is told to do starts there
        language_gives language_reports_order

; Tell a verb's object from the name of a save, where a command to the program is a verb too.
; In:  DI = token
; Out: CF set if its likeliest sense makes it part of a sentence
; Destroys: AX
        language_gives language_token_is_object

; ---- Speech (speech/)

; In:  DI = token, anywhere in the sentence
; Out: BX = the sense that it most likely has there, whichever has been chosen for a command
        language_gives language_likeliest_sense

; Tell what a word says of its sentence, going by its likeliest sense, or by its looks if it is not known.
; In:  DI = token
; Out: AL = MOOD_…, but for MOOD_CUE
; Destroys: AH, BX
        language_gives language_token_mood

; In:  DI = a token of a sentence that reports speech
; Out: CF set if it is a noun or a pronoun for whoever is to hear it
; Destroys: AX, BX
        language_gives language_token_is_listener

; Out: CF set if the verb of the command that has been read is in a form that, in a question, asks for the deed
; Destroys: AX
        language_gives language_verb_requests

; In:  BX = a noun's sense
; Out: CF set if its form is plural
        language_gives language_noun_is_plural

; ---- Pronouns (parser/pronouns.asm)

; In:  SI = a pronoun's phrase, BX = a room or thing that was named lately
; Out: CF set if the pronoun can stand for it, by gender or the like
        language_gives language_pronoun_fits

; In:  CX = how many things a command had, BX = the last of them
; Out: CF set if they are what a plural pronoun means from now on
        language_gives language_forms_group

; The command lacks the thing that its usage needs. Supply it, if the language lets it go unsaid here, with
; things_take_previous or things_take_commander.
; Destroys: AX, BX, CX, DI
        language_gives language_supply_thing

; ---- Questions (parser/questions.asm)

; In:  AH = the relation of the part that is asked for, wanted = what the action prefers for it
; Out: CX = the text that {asked} stands for
; Destroys: SI
        language_gives language_question_word

; In:  BX = the sense of a noun or an adjective that fits several things
; Out: AH = what the answer needs to know of it, which is kept as the question's relation
        language_gives language_which_relation

; Tell an answer from a new command. It may choose another sense for each `token` of `tokens`.
; In:  BP = the record of the character who has a question; the line's first command has been found
; Out: CF set if that is an answer
; Destroys: AX, DI
        language_gives language_is_answer

; Add the answer to the draft, in words that will read well at its place in the waiting command. The narrator's
; `output_buffer` is free for making them.
; In:  BP = that record
; Out: CF set if the answer has a noun of its own, which replaces the one that was asked about
; Destroys: AX, DI
        language_gives language_write_answer

; ---- Telling (narrator/). These put their words together in `output_buffer`.

; Write a noun slot, and a verb slot, for the reader. Its flags are the language's own. They may shorten `cast`.
; In:  slot
; Destroys: AX, BX, CX, DX, SI, DI
        language_gives language_slot_noun, language_slot_verb

; Write a name with no article, as a heading has it.
; In:  BX = room or thing, DI = buffer of MAX_PIECE
; Out: DI = past it
; Destroys: AX, CX
        language_gives language_bare_name

; Write a name as a player would type it, in one of the TYPED_FORM_COUNT forms that commands need most.
; In:  BX = thing, AL = which form, 0 for the plain one; DI = buffer of MAX_PIECE
; Out: DI = past it
; Destroys: AX, CX
        language_gives language_typed_name, TYPED_FORM_COUNT

; In:  AX = number, not negative, DI = buffer
; Out: DI = past its words, as they stand before a noun
        language_gives language_number_words
