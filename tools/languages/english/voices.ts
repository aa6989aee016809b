// You and I. The messages are written for you; their slots follow either voice, and their plain words are reworded here.

import { isSlot, type Piece } from "../../language/template.ts";
import { rewording, type Voice, type VoiceName } from "../../language/voice.ts";
import { FIRST_PERSON_PRONOUNS } from "./narration.ts";
import { SYNTAX } from "./syntax.ts";

/** What is said of the hero. The game still calls the player you, and so do the characters their listener. */
const FIRST_PERSON = rewording(`
  none of you > none of us | you look much as you always do > I look much as I always do | than you do > than I do
  you are {actor:name} > I am {actor:name} | here with you > here with me | there is only you > there is only me
  you don't know yet: you haven't > I don't know yet: I haven't | you have come across > I have come across
  want {actor:acc:other} > want {actor:acc}
`);

/** There is no "amn't". */
function withoutAmnt(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece, at) => {
    const before = pieces[at - 1] ?? "";
    const followsBe = isSlot(before, "verb") && before.lemma === "be" && !before.options.has("past");
    return followsBe && typeof piece === "string" ? piece.replace(/^n['’]t/, " not") : piece;
  });
}

export function voiceOf(name: VoiceName | undefined): Voice {
  if (name !== "I" && name !== "én") return { syntax: SYNTAX, reword: (text) => text };
  return {
    syntax: {
      ...SYNTAX,
      slots: { ...SYNTAX.slots, agree: (pieces) => SYNTAX.slots.agree(withoutAmnt(pieces)) },
      textTables: { ...SYNTAX.textTables, pronoun_texts: FIRST_PERSON_PRONOUNS },
      constants: { ...SYNTAX.constants, readerIsI: 1 },
    },
    reword: FIRST_PERSON,
  };
}
