// The small words that stay on the disk: numerals, words that choose, and the rarer pronouns and postpositions.

import { DIRECTIONS } from "../../engine/directions.ts";
import { flagNumber } from "../../engine/flags.ts";
import type { RareWord } from "../../language/leniency.ts";
import { CASES, type Case } from "./cases.ts";
import { DIRECTION_WORDS } from "./directions.ts";
import { FORM } from "./forms.ts";
import { IDLE_WORDS, TAIL_WORDS } from "./idle-words.ts";
import { endsInVowel, harmonize, harmonyAfter, soundsBack, wordList } from "./inflection/sounds.ts";
import { FILLER, NUMERALS, numeral, particles, type Sense } from "./particles.ts";
import { POSTPOSITIONS, RELATIONS, type Relation, relationWords } from "./relations.ts";

export const ORDINALS =
  wordList(`első második harmadik negyedik ötödik hatodik hetedik nyolcadik kilencedik tizedik tizenegyedik
  tizenkettedik tizenharmadik tizennegyedik tizenötödik tizenhatodik`);

/** In place of an ordinal's number, and of the flag that "something" must have. asm/language/parser/phrases.asm has them too. */
const LAST = 0xff;
const AS_WANTED = 0xff;

const ENDINGS: Partial<Record<Case, string>> = {
  dat: "nAk",
  ine: "bAn",
  ill: "bA",
  ela: "bÓl",
  sub: "rA",
  del: "rÓl",
  ade: "nÁl",
  all: "hOz",
  abl: "tÓl",
};

/** A word that ends in a vowel or in one consonant, in the cases that a command has use for. */
function declined(word: string, object?: string): [word: string, form: number][] {
  const harmony = harmonyAfter(word, soundsBack(word));
  const own = endsInVowel(word)
    ? { acc: "t", ins: "vAl", sup: "n" }
    : { acc: "At", ins: `${word.at(-1)}Al`, sup: "On" };
  return Object.entries({ nom: "", ...own, ...ENDINGS }).map(([name, ending]) => [
    name === "acc" && object ? object : word + harmonize(ending, harmony),
    CASES.indexOf(name as Case),
  ]);
}

const each = (words: string, sense: Sense, value = 0): RareWord[] =>
  wordList(words).map((word) => ({ word, sense, value }));
const numberOf = (relation: Relation): number => RELATIONS.indexOf(relation);

/** A word that chooses has its case in the low byte, and its value in the high one. */
function choosing(word: string, sense: Sense, value: number, object?: string): RareWord[] {
  return declined(word, object).map(([spelling, form]) => ({ word: spelling, sense, value: form | (value << 8) }));
}

const objects = (words: string, sense: Sense, value: number): RareWord[] =>
  each(words, sense, numberOf("acc") | (value << 8));

function numbers(): RareWord[] {
  const counted = wordList("egyet kettőt hármat négyet ötöt hatot hetet nyolcat kilencet tizet");
  const numbered = wordList("egyes kettes hármas négyes ötös hatos hetes nyolcas kilences");
  const times = wordList("kétszer háromszor négyszer ötször hatszor hétszer nyolcszor kilencszer tízszer");
  return [
    ...Array.from({ length: 80 }, (_, index) => each(numeral(index + 20), "number", index + 20)).flat(),
    ...each(NUMERALS.hundred, "number", 100),
    ...each("valami akármelyik bármely valamilyen akármilyen bármilyen egyetlen", "number", 1),
    ...each("pár egypár egy-két", "number", 2),
    ...each("néhány több sok", "number", 3),
    ...counted.flatMap((word, index) => objects(word, "amount", index + 1)),
    ...objects("párat", "amount", 2),
    ...objects("néhányat", "amount", 3),
    ...objects("egyikét egyiküket valamelyikét akármelyiket", "amount", 1),
    ...["egyik", "bármelyik", "valamelyik"].flatMap((word) => choosing(word, "amount", 1)),
    ...ORDINALS.flatMap((word, index) => choosing(word, "ordinal", index + 1).filter((_, at) => index < 5 || at < 2)),
    ...ORDINALS.slice(5).flatMap((word, index) =>
      choosing(word, "ordinal", index + 6).filter((it) => /r[ae]$/.test(it.word)),
    ),
    ...numbered.flatMap((word, index) => choosing(word, "ordinal", index + 1, `${word}t`).slice(0, 2)),
    ...choosing("utolsó", "ordinal", LAST),
    ...choosing("utóbbi", "ordinal", LAST).slice(0, 2),
    ...choosing("középső", "ordinal", 2).slice(0, 2),
    ...times.flatMap((word, index) => each(word, "again", index + 2)),
    ...counted.slice(1).flatMap((word, index) => each(word, "again", index + 2)),
    ...each("többször párszor néhányszor sokszor", "again", 3),
  ];
}

function others(): RareWord[] {
  const plural = (word: RareWord): RareWord => ({ ...word, value: word.value | FORM.plural });
  return [
    ...choosing("másik", "other", 0),
    ...choosing("következő", "other", 0).slice(0, 2),
    ...each("újabb további", "other"),
    ...[...choosing("többi", "other", 0), ...choosing("maradék", "other", 0, "maradékot").slice(0, 2)].map(plural),
    ...["többiek", "társaim", "társaid", "társak", "barátaim", "barátaid"].flatMap((word) =>
      declined(word).map(([spelling, form]) => plural({ word: spelling, sense: "everyone", value: form })),
    ),
    ...each("fiúk srácok emberek uraim csapat", "everyone", FORM.plural),
    ...objects("valamit bármit akármit egyet", "something", AS_WANTED),
    ...objects(
      "ennivalót ehetőt kaját ételt élelmet harapnivalót elemózsiát falatot",
      "something",
      flagNumber("edible"),
    ),
    ...objects("innivalót ihatót italt piát kortyot", "something", flagNumber("drinkable")),
    ...objects("fegyvert", "something", flagNumber("weapon")),
    ...each("fegyverrel", "something", numberOf("ins") | (flagNumber("weapon") << 8)),
    ...each(
      `kis kevés nagy jó darab db szelet falat korty pohár korsó kupa bögre csésze kancsó üveg tál tányér kanál marék maréknyi csipet
      csipetnyi csokor köteg nyaláb halom rakás maroknyi harapás karéj adag szál szem darabka csepp vödör kicsi fél percet pillanatot órát időt`,
      "measure",
    ),
  ];
}

/** By person, the stems that a case's pronouns have: nál-unk, nál-atok, nál-uk. */
function personal(): RareWord[] {
  return RELATIONS.filter((relation) => !["nom", "acc", "ter", "tra", "for"].includes(relation)).flatMap((relation) => {
    const { me, you, it } = relationWords(relation);
    const stem = me.slice(0, -1);
    const isBack = soundsBack(stem);
    const [short, u] = [stem.replace(/[aeoö]$/, ""), isBack ? "u" : "ü"];
    const isLong = short === stem;
    const value = numberOf(relation);
    const isPostposition = POSTPOSITIONS.some((postposition) => postposition === relation);
    return [
      ...each(`${isLong ? `${stem}nk` : `${short}${u}nk`}${isPostposition ? "" : ` én${me}`}`, "me", value),
      ...each(`${stem}${isBack ? "tok" : "tek"}${isPostposition ? "" : ` te${you}`}`, "self", value),
      ...each(isLong ? `${stem}j${u}k` : `${short}${u}k`, "plural", value),
      ...(isLong ? each(`${stem}j${isBack ? "a" : "e"}`, "general", value) : []),
      ...(isPostposition && /^[mfk]/.test(it) ? each(`a${relation} e${relation}`, "general", value) : []),
    ];
  });
}

function pronouns(): RareWord[] {
  const inCases = (word: string, sense: Sense): RareWord[] =>
    declined(word).flatMap(([spelling, value]) => each(spelling, sense, value));
  return [
    ...personal(),
    ...["magunk", "magatok", "maguk"].flatMap((word) => inCases(word, "self")),
    ...["azok", "ezek"].flatMap((word) => inCases(word, "plural")),
    ...each("titeket benneteket tégedet önmagad önmagadat önmagam", "self", numberOf("acc")),
    ...each("bennünket", "me", numberOf("acc")),
    ...each("ti ön önök", "self", numberOf("nom")),
    ...each("aztat eztet őtet ugyanazt ugyanezt amazt emezt", "general", numberOf("acc")),
    ...each("avval evvel ugyanazzal ugyanezzel", "general", numberOf("ins")),
    ...each("ugyanabba ugyanebbe", "general", numberOf("ill")),
    ...each("ugyanarra ugyanerre", "general", numberOf("sub")),
    ...each(
      "mindenemet mindenedet mindezt mindazt mindegyikét valamennyit egészet cuccaimat cuccaidat cuccokat tárgyakat dolgokat",
      "everything",
      numberOf("acc"),
    ),
    ...each("mindkettő", "everything"),
    ...each("mindenből", "everything", numberOf("ela")),
    ...each("mindenkihez", "everyone", numberOf("all")),
    ...each("mindenkiről", "everyone", numberOf("del")),
  ];
}

/** Nouns that do a postposition's work: az asztal tetejére is az asztalra. */
const RELATING_WORDS: Partial<Record<Relation, string>> = {
  acc: "tetejét alját szélét végét oldalát belsejét közepét felszínét feliratát hátulját elejét sarkát",
  dat: "számára részére kedvéért",
  ins: "által használatával felhasználásával társaságában",
  ine: "belsejében mélyén aljában",
  ill: "belsejébe mélyére közepébe",
  ela: "belsejéből mélyéről",
  sup: "tetején szélén közepén oldalán mentén alján végén peremén",
  sub: "tetejére szélére közepére oldalára aljára végére peremére",
  del: "tetejéről széléről közepéről aljáról",
  ade: "közelében tövében környékén szélénél lábánál végénél",
  all: "közelébe tövébe tövéhez végéhez széléhez pereméhez aljához tetejéhez oldalához lábához",
  abl: "közeléből",
  cau: "miatt érdekében végett",
  után: "nyomába nyomában",
  felé: "irányban fele",
  felől: "irányából ügyében",
  alól: "alul",
  fölé: "felébe",
  fölül: "felül",
};

const FURTHER: Readonly<Record<string, string>> = { up: "feljebb följebb magasabbra", down: "lejjebb", out: "kijjebb" };

/** északi and északon say which way, or nothing that a command needs. */
function compassWords(): RareWord[] {
  return DIRECTIONS.flatMap((direction, index) => {
    const { typed, prefix } = DIRECTION_WORDS[direction];
    const [toward = "", name = ""] = typed;
    const words = `${name}i ${name}${toward.endsWith("a") ? "on" : "en"}`;
    return prefix ? [] : [...each(words, "direction", index + 1), ...each(words, "filler")];
  });
}

export function rareWords(): RareWord[] {
  const common = particles();
  const all = [
    ...numbers(),
    ...others(),
    ...pronouns(),
    ...Object.entries(RELATING_WORDS).flatMap(([relation, words]) =>
      each(words, "postposition", numberOf(relation as Relation)),
    ),
    ...each("iránt", "postposition", numberOf("felől")),
    ...each("nélkül helyett híján", "exceptAfter", numberOf("nom")),
    ...each("kivétel", "except"),
    ...each("újból újfent mégegyszer megintcsak", "again"),
    ...each("legvégül később", "then"),
    ...each(
      "heverő lógó álló függő ülő nyugvó rejlő lapuló pihenő csillogó lebegő úszó talált hagyott maradt",
      "attribute",
    ),
    ...compassWords(),
    ...DIRECTIONS.flatMap((way, index) => (FURTHER[way] ? each(FURTHER[way], "direction", index + 1) : [])),
    ...each("plusz továbbá", "and"),
    ...each("szíves szívesek kedves", "filler", FILLER.courtesy),
    ...each("ami amit", "filler", FILLER.what),
    ...each(TAIL_WORDS, "filler", FILLER.tail),
    ...each(IDLE_WORDS, "filler"),
  ];
  const seen = new Set<string>();
  return all.filter(({ word, sense, value }) => {
    const key = `${word} ${sense} ${value}`;
    return common.get(word)?.sense !== sense && !seen.has(key) && seen.add(key);
  });
}
