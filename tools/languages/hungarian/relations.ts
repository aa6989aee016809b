// How a noun can stand in a sentence: in one of the cases, or before a postposition.

import { CASES } from "./cases.ts";

// biome-ignore format: a row for each place: to it, at it, from it
export const POSTPOSITIONS = [
  "alá", "alatt", "alól",
  "mögé", "mögött", "mögül",
  "mellé", "mellett", "mellől",
  "elé", "előtt", "elől",
  "fölé", "fölött", "fölül",
  "közé", "között", "közül",
  "felé", "felől", "után", "ellen", "körül", "köré",
] as const;

/** The cases come first, so that a case's number is its relation's too. */
export const RELATIONS = [...CASES, ...POSTPOSITIONS] as const;
export type Relation = (typeof RELATIONS)[number];

/** Names for the sets that a verb's grammar often wants. The first of a set is what a question asks for. */
export const RELATION_GROUPS: Readonly<Record<string, readonly Relation[]>> = {
  into: ["ill", "közé"],
  onto: ["sub", "fölé"],
  toward: ["all", "ter", "felé", "mellé", "elé"],
  to: ["ill", "sub", "all", "ter", "felé", "mellé", "elé", "alá", "mögé", "közé", "fölé"],
  at: ["ine", "sup", "ade", "alatt", "mögött", "mellett", "előtt", "fölött", "között", "körül"],
  from: ["ela", "del", "abl", "alól", "mögül", "mellől", "elől", "fölül", "közül"],
};

interface RelationWords {
  /** The question for a thing, and for a person. */
  what: string;
  who: string;
  /** The pronouns: me, you, and him or it. */
  me: string;
  you: string;
  it: string;
  /** Yourself and himself. */
  yourself: string;
  himself: string;
}

/** For each case: what, who, me, you, it, and the ending that magad takes. */
const CASE_WORDS: Readonly<Record<(typeof CASES)[number], string>> = {
  nom: "mi ki én te ő -",
  acc: "mit kit engem téged őt at",
  dat: "minek kinek nekem neked neki nak",
  ins: "mivel kivel velem veled vele dal",
  ine: "miben kiben bennem benned benne ban",
  ill: "hová hová belém beléd bele ba",
  ela: "honnan honnan belőlem belőled belőle ból",
  sup: "min kin rajtam rajtad rajta on",
  sub: "mire kire rám rád rá ra",
  del: "miről kiről rólam rólad róla ról",
  ade: "minél kinél nálam nálad nála nál",
  all: "mihez kihez hozzám hozzád hozzá hoz",
  abl: "mitől kitől tőlem tőled tőle tól",
  ter: "meddig meddig hozzám hozzád hozzá ig",
  cau: "miért kiért értem érted érte ért",
  tra: "mivé kivé magammá magaddá ővé dá",
  for: "miként kiként magamként magadként őként ként",
};

/** What maga takes where it differs from magad. */
const MAGA_ENDINGS: Readonly<Record<string, string>> = { at: "t", dal: "val", on: "n", dá: "vá" };

/** The stems that take a person's ending, where the postposition alone is not one. */
const PERSONAL_STEMS: Readonly<Record<string, string>> = {
  alatt: "alatta",
  alól: "alóla",
  mögött: "mögötte",
  mögül: "mögüle",
  mellett: "mellette",
  mellől: "mellőle",
  előtt: "előtte",
  elől: "előle",
  fölött: "fölötte",
  fölül: "fölüle",
  között: "közötte",
  közül: "közüle",
  felől: "felőle",
  után: "utána",
  ellen: "ellene",
  körül: "körülötte",
};

export function relationWords(relation: Relation): RelationWords {
  if (relation in CASE_WORDS) {
    const [what = "", who = "", me = "", you = "", it = "", ending = ""] =
      CASE_WORDS[relation as keyof typeof CASE_WORDS].split(" ");
    if (ending === "-") return { what, who, me, you, it, yourself: "magad", himself: "maga" };
    const himself = ending === "ként" ? "magaként" : `magá${MAGA_ENDINGS[ending] ?? ending}`;
    return { what, who, me, you, it, yourself: `magad${ending}`, himself };
  }
  const stem = PERSONAL_STEMS[relation] ?? relation;
  return {
    what: `mi ${relation}`,
    who: `ki ${relation}`,
    me: `${stem}m`,
    you: `${stem}d`,
    it: stem,
    yourself: `magad ${relation}`,
    himself: `maga ${relation}`,
  };
}
