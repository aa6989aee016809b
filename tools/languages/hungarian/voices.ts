// Te, ön and én. The messages are written for te; their slots follow any voice, and their plain words are reworded here.

import { rewording, type Voice, type VoiceName } from "../../language/voice.ts";
import { PERSONS, type Person } from "./forms.ts";
import { RELATIONS, type Relation, relationWords } from "./relations.ts";
import { SYNTAX } from "./syntax.ts";

/** The player is addressed formally, by the game and by the library's characters. */
const FORMAL = rewording(`
  adj > adjon | akarsz > akar | beírhatsz > beírhat | beírod > beírja | bontsd > bontsa | bánod > bánja | bújnál > bújna
  cselekszel > cselekszik | elakadtál > elakadt | engedélyezd > engedélyezze | eszedbe > eszébe
  folytatod > folytatja | gondolod > gondolja | gondoltad > gondolta | gondolsz > gondol | gondoltál > gondolt | hagytad > hagyta
  hibáztál > hibázott | hívd > hívja | hősöd > hőse | idézheted > idézheti | irányíthatod > irányíthatja | jutsz > jut
  játszol > játszik | kapsz > kap | kezdd > kezdje | kezdenéd > kezdené | kérdezed > kérdezi | közületek > önök közül
  letöltheted > letöltheti | látod > látja | látsz > lát | láttad > látta | magad > magát
  meggondoltad > meggondolta | mondatod > mondata | mondd > mondja | mondtál > mondott | neked > önnek | nevezz > nevezzen
  nálad > önnél | nézd > nézze | oldd > oldja | pontod > pontja | próbáld > próbálja | rajtad > önön
  szabadíts > szabadítson | szereztél > szerzett | szánod > szánja | szólhatnál > szólhatna | szólítasz > szólít
  szólítsd > szólítsa | tedd > tegye | tegyél > tegyen | tudod > tudja | tudsz > tud | társad > társa | töltheted > töltheti
  tölts > töltsön | töröld > törölje | törölj > töröljön | tőled > öntől | veled > önnel | visszatérsz > visszatér
  válassz > válasszon | választhatsz > választhat | végignézheted > végignézheti | zárd > zárja
  éred > éri | érted > érti | írd > írja | írj > írjon
  amit te > amit ön | te {actor:name} vagy > ön {actor:name} | mostantól {thing:name} vagy > mostantól ön {thing:name}
  olyan vagy > olyan | nézz körül, és vizsgálj > nézzen körül, és vizsgáljon
`);

/** What is said of the hero. The game still calls the player te, and so do the characters their listener. */
const FIRST_PERSON = rewording(`
  társad > társam | közületek > közülünk
  szólhatnál > szólhatnék | akit szólítasz > akit szólítok | amit te > amit én
  te {actor:name} vagy > én {actor:name} vagyok | olyan vagy > olyan vagyok | {van} veled > {van} velem
  rajtad kívül > rajtam kívül | nem tudod: nem láttad > nem tudom: nem láttam
  {asked} {verb} > {asked} {verb:imp} | mit {csinál} > mit {csinál:imp}
`);

/** {actor?a fejedet|a fejét}: the reader's side of a choice, and the others'. */
const CHOICE = /(?<=\{\w+\?)([^|{}]*)\|([^|{}]*)(?=\})/g;
/** The d of "your", with any case after it. */
const YOURS = /(?<=[aáeéioö])d(?=([aeoö][tn]|b[ae]n?|b[óő]l|r[ae]|r[óő]l|n[ae]k|h[oeö]z)?$)/;

/** What is ön's is worded as what is another's, but for the pronouns, which FORMAL has. */
function formally(text: string): string {
  const choose = (_: string, yours: string, theirs: string): string =>
    `${FORMAL(yours) === yours ? theirs : yours}|${theirs}`;
  return FORMAL(text.replace(CHOICE, choose));
}

function inFirstPerson(text: string): string {
  return FIRST_PERSON(
    text.replace(CHOICE, (_, yours: string, theirs: string) => `${yours.replace(YOURS, "m")}|${theirs}`),
  );
}

/** Ön takes its endings as a noun does. */
const FORMAL_CASES =
  "ön önt önnek önnel önben önbe önből önön önre önről önnél önhöz öntől önig önért önné önként".split(" ");

function formalPronouns(relation: Relation): { you: string; yourself: string } {
  return {
    you: FORMAL_CASES[RELATIONS.indexOf(relation)] ?? `ön ${relation}`,
    yourself: relationWords(relation).himself,
  };
}

function ownPronouns(relation: Relation): { you: string; yourself: string } {
  const { me, yourself } = relationWords(relation);
  return { you: me, yourself: yourself.replace(/^magad(d(?=al|á))?/, (_, doubled) => (doubled ? "magamm" : "magam")) };
}

function voice(person: Person, pronouns: typeof ownPronouns, reword: Voice["reword"]): Voice {
  const { relations, constants } = SYNTAX;
  const textsOf = (relation: Relation) => ({ ...relations.textsOf(relation), ...pronouns(relation) });
  return {
    syntax: {
      ...SYNTAX,
      relations: { ...relations, textsOf },
      constants: { ...constants, readerPerson: PERSONS.indexOf(person) },
    },
    reword,
  };
}

export function voiceOf(name: VoiceName | undefined): Voice {
  if (name === "ön") return voice("3sg", formalPronouns, formally);
  if (name === "én" || name === "I") return voice("1sg", ownPronouns, inFirstPerson);
  return { syntax: SYNTAX, reword: (text) => text };
}
