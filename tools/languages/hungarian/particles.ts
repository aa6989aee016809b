// The words that are never inflected, and what each does in a sentence.

import { DIRECTIONS } from "../../engine/directions.ts";
import type { Particle } from "../../language/syntax.ts";
import { CASES } from "./cases.ts";
import { DIRECTION_WORDS } from "./directions.ts";
import { POSTPOSITIONS, RELATIONS, type Relation, relationWords } from "./relations.ts";

export const SENSES = [
  "noun",
  "adjective",
  "verb",
  "prefix",
  "direction",
  "article",
  "filler",
  "auxiliary",
  "and",
  "then",
  "again",
  "postposition",
  "number",
  "every",
  "exceptAfter",
  "except",
  "measure",
  "attribute",
  // Those that choose among things.
  "ordinal",
  "other",
  "amount",
  "something",
] as const;
export const PRONOUNS = ["living", "general", "plural", "me", "self", "everything", "everyone"] as const;
export type Sense = (typeof SENSES)[number] | (typeof PRONOUNS)[number];

/** The values of fillers that do more than nothing. The first four open a clause: mert, ami, ha, hogy. */
export const FILLER = { tail: 1, what: 2, if: 3, that: 4, courtesy: 5 } as const;
/** The value of ne and nem, which stand where a prefix does. */
export const PREFIX_NEGATES = 0xff;

/** Prefixes that are only another spelling of one. */
export const PREFIX_VARIANTS: Readonly<Record<string, string>> = { föl: "fel", belé: "bele", reá: "rá" };

/** Numerals as they stand before a noun. The narrator spells numbers with them too. */
export const NUMERALS = {
  ones: ["nulla", "egy", "két", "három", "négy", "öt", "hat", "hét", "nyolc", "kilenc"],
  tens: ["", "tíz", "húsz", "harminc", "negyven", "ötven", "hatvan", "hetven", "nyolcvan", "kilencven"],
  tensBeforeOnes: ["", "tizen", "huszon", "harminc", "negyven", "ötven", "hatvan", "hetven", "nyolcvan", "kilencven"],
  hundred: "száz",
  thousand: "ezer",
  minus: "mínusz",
} as const;

/** From 1 to 99. */
export function numeral(number: number): string {
  const [tens, ones] = [Math.floor(number / 10), number % 10];
  return ones ? `${NUMERALS.tensBeforeOnes[tens]}${NUMERALS.ones[ones]}` : `${NUMERALS.tens[tens]}`;
}

/** The commonest; rare-words.ts has the rest. */
const PLAIN_WORDS: Readonly<Partial<Record<Sense, string>>> = {
  article: "a az",
  filler: `is csak most már még kérlek kérem légyszi légyszíves szépen gyorsan lassan óvatosan halkan hangosan
    alaposan jól jobban erősen hát na no ugye kicsit picit egyet itt ott innen onnan ide oda meg tovább át
    keresztül ez előbb először együtt mind mindnyájan azonnal rögtön közelebbről inkább hé
    pedig mégis csendesen nyugodtan bátran nagyon teljesen egészen erősebben megfelelően végre úgy így azért addig jó jobb rendben szabad`,
  attribute: "lévő levő fekvő található",
  and: "és s valamint illetve",
  // biome-ignore lint/suspicious/noThenProperty: a word class, never awaited
  then: "majd aztán azután ezután akkor végül de hanem",
  again: "újra ismét megint egyszer",
  every: "minden összes mindkét mindhárom mindegyik valamennyi",
  except: "kivéve leszámítva kihagyva",
};

/** A pronoun's forms in the order of CASES, up to the causal; a dash where there is none. */
const DECLINED: readonly [Sense, string][] = [
  ["living", "- - őneki ővele őbenne őbelé őbelőle őrajta őrá őróla őnála őhozzá őtőle - őérte"],
  ["general", "- azt annak azzal abban abba abból azon arra arról annál ahhoz attól addig azért"],
  ["general", "- ezt ennek ezzel ebben ebbe ebből ezen erre erről ennél ehhez ettől eddig ezért"],
  ["plural", "ők őket nekik velük bennük beléjük belőlük rajtuk rájuk róluk náluk hozzájuk tőlük - értük"],
  ["plural", "azok azokat azoknak azokkal azokban azokba azokból azokon azokra azokról"],
  ["plural", "ezek ezeket ezeknek ezekkel ezekben ezekbe ezekből ezeken ezekre ezekről"],
  ["me", "- engemet énnekem énvelem"],
  ["me", "- minket nekünk velünk - - - - - - nálunk hozzánk"],
  ["self", "magam magamat magamnak magammal magamban magamba magamból magamon magamra magamról magamnál magamhoz"],
  ["everything", "- mindent - mindennel - - - - mindenre mindenről"],
  ["everything", "- mindet"],
  ["everything", "- mindegyiket - - - - - - mindegyikre"],
  ["everything", "- mindkettőt - - - - - - mindkettőre"],
  ["everything", "- mindhármat - - - - - - mindháromra"],
  ["everything", "- összeset - - - - - - összesre"],
  ["everyone", "mindenki mindenkit mindenkinek mindenkivel - - - - mindenkire - mindenkinél - mindenkitől"],
];

/** Where the bare third-person pronoun means somebody rather than something. */
const SAID_OF_PEOPLE: readonly Relation[] = ["nom", "acc", "dat", "ade", "all", "abl", "után"];

/** Every particle by its spelling. Of two meanings for one spelling, the first holds. */
export function particles(): Map<string, Particle> {
  const all = new Map<string, Particle>();
  const add = (words: string | readonly string[], sense: Sense, value = 0): void => {
    for (const word of typeof words === "string" ? words.split(/\s+/) : words) {
      if (word !== "-" && !word.includes(" ") && !all.has(word)) all.set(word, { sense, value });
    }
  };
  const numberOf = (relation: Relation): number => RELATIONS.indexOf(relation);

  for (const [sense, words] of Object.entries(PLAIN_WORDS)) add(words, sense as Sense);
  add("mert amíg", "filler", FILLER.tail);
  add("ha", "filler", FILLER.if);
  add("hogy", "filler", FILLER.that);
  for (const [index, direction] of DIRECTIONS.entries()) add(DIRECTION_WORDS[direction].typed, "direction", index + 1);
  for (const postposition of POSTPOSITIONS) add(postposition, "postposition", numberOf(postposition));
  add("felett", "postposition", numberOf("fölött"));
  add("közt", "postposition", numberOf("között"));
  add("segítségével", "postposition", numberOf("ins"));
  add("irányába irányba", "postposition", numberOf("felé"));
  add("kivételével", "exceptAfter", numberOf("nom"));
  add("eltekintve", "exceptAfter", numberOf("del"));
  add("kívül", "exceptAfter", numberOf("sup"));

  for (let number = 1; number < 20; number++) add(numeral(number), "number", number);
  add("ne nem se sem", "prefix", PREFIX_NEGATES);
  add("kettő", "number", 2);
  add("mindegy", "number", 1);

  // Alone, magad is nearly always the object.
  add("magad magam", "self", numberOf("acc"));
  for (const relation of RELATIONS) {
    if (relation === "tra" || relation === "for") continue;
    const words = relationWords(relation);
    add([words.me], "me", numberOf(relation));
    add([words.you, words.yourself, words.himself], "self", numberOf(relation));
    add([words.it], SAID_OF_PEOPLE.includes(relation) ? "living" : "general", numberOf(relation));
  }
  for (const [sense, forms] of DECLINED) {
    for (const [index, form] of forms.split(" ").entries()) add([form], sense, numberOf(CASES[index] as Relation));
  }
  return all;
}
