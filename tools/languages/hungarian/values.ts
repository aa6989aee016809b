import type { ValueWords } from "../../language/values.ts";

/** Where -val takes on the consonant before it: öttel, hússzal. */
const ASSIMILATED = "val vel tal tel gyel mal cal zal zel szal nal nel rel lal";

export const VALUE_WORDS: ValueWords = {
  // A stem that only takes endings is listed with the rest: the hárm of hármat, the eg of eggyel.
  whole: {
    0: "nulla zéró",
    1: "egy eg",
    2: "kettő két kett",
    3: "három hárm",
    4: "négy nég",
    5: "öt",
    6: "hat",
    7: "hét",
    8: "nyolc",
    9: "kilenc",
    10: "tíz",
    20: "húsz hús",
  },
  tens: {
    10: "tizen",
    20: "huszon",
    30: "harminc",
    40: "negyven",
    50: "ötven",
    60: "hatvan",
    70: "hetven",
    80: "nyolcvan",
    90: "kilencven",
  },
  others: { hundred: "száz", thousand: "ezer ezr", huge: "millió milliárd", minus: "mínusz" },
  ordinals:
    `első második harmadik negyedik ötödik hatodik hetedik nyolcadik kilencedik tizedik tizenegyedik tizenkettedik
    tizenharmadik tizennegyedik`.split(/\s+/),
  endings: {
    nom: "as es os s",
    acc: "t at et ot ast est ost st",
    dat: "nak nek",
    ins: ASSIMILATED,
    ine: "ban ben",
    ill: "ba be asba esbe osba osbe",
    ela: "ból ből",
    sup: "n on en",
    sub: "ra re asra esre osra osre sra",
    del: "ról ről",
    ade: "nál nél",
    all: "hoz hez",
    abl: "tól től",
    ter: "ig",
    cau: "ért",
  },
  prepositions: {},
  frames: {
    article: "a az azt",
    label:
      "szám számot számra telefonszámot kód kódot jelszó jelszót szót szöveget nevet állásba állásra fokra fokozatra",
    opener: "hogy",
    homonym: "ott hús húst húsra hússal eg nég egyen",
  },
  thousandsMark: ".",
};
