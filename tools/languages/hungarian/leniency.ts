// What the parser may try with a Hungarian sentence that does not fit as it stands.

import type { Leniency } from "../../language/leniency.ts";
import { MANNER_ENDINGS } from "./idle-words.ts";
import { wordList } from "./inflection/sounds.ts";
import { rareWords } from "./rare-words.ts";
import { RELATION_GROUPS } from "./relations.ts";
import { SAYINGS } from "./sayings.ts";

/** Accents are not compared, so ból stands for ből too. */
const CASE_ENDINGS = {
  cau: "ért",
  acc: "t",
  dat: "nak nek",
  ine: "ban ben",
  ill: "ba be",
  ela: "ból",
  sub: "ra re",
  del: "ról",
  abl: "tól",
  ade: "nál nél",
  all: "hoz hez",
  ins: "al el",
  sup: "on en án",
  ter: "ig",
};

/** A case is mistaken for its neighbour, and where is said for where to. An object may be had in part: olvass a könyvből. */
const KIN_RELATIONS = {
  dat: "all",
  ine: "ill sup",
  ill: "ine sub all acc",
  ela: "del abl acc",
  sup: "sub ine acc",
  sub: "ill all sup dat acc",
  del: "ela abl",
  ade: "all sup ine",
  all: "sub dat ill ade",
  abl: "del ela",
  ter: "all",
  alatt: "alá sup",
  alá: "alatt",
  mögött: "mögé",
  mögé: "mögött",
  mellett: "mellé ade",
  mellé: "all mellett",
  előtt: "elé ade",
  elé: "all előtt",
  fölött: "fölé sup",
  fölé: "sub fölött",
  között: "közé ine sup",
  közé: "ill között",
  közül: "ela acc",
  felé: "sub all dat",
  felől: "del",
  után: "all felé",
  ellen: "sub acc",
  körül: "köré",
  köré: "sub",
};

/** Of these, add fel, kösd ki or vedd át is not to give, tie or take. */
const IDIOMATIC_VERBS = `ad áll árul bocsát bújik csap csatol csavar csinál csomagol csuk dob dug enged ér ért fed fedez fejez fog fordul
  gombol győz hagy hajt hallgat hord hoz húz jár jelent jön jut kap kapcsol kel kelt kér kerül kezd köszön köt kötöz követ lakatol lát lép
  megy mond mutat nő olt ölt öltözik ragad ragaszt rak reteszel szab szakít számol szed szerel szerez szól takar talál tart teker tér
  tesz tölt tör tűnik utasít ültet űz választ vág válik vall van véd ver vesz vet visel visz von zár`;

const MODAL_VERBS = wordList(
  "tud akar szeret próbál kell kezd bír mer fog kíván óhajt igyekszik kísérel szándékozik tetszik",
);

const verbs = (lemmas: string | readonly string[]): Leniency["wordLists"][string] => ({
  wordClass: "verb",
  lemmas: typeof lemmas === "string" ? wordList(lemmas) : lemmas,
});

const { at = [], from = [], to = [] } = RELATION_GROUPS;

export const LENIENCY: Leniency = {
  rareWords,
  sayings: SAYINGS,
  endingLists: { noun_endings: CASE_ENDINGS, adjective_endings: { nom: "ú s i ó" } },
  mannerEndings: MANNER_ENDINGS,
  object: "acc",
  purpose: "cau",
  kinRelations: Object.fromEntries(Object.entries(KIN_RELATIONS).map(([name, others]) => [name, wordList(others)])),
  adjuncts: [...at, ...from, "ins", "dat", "cau", "ter", "for", "tra", "felől", "ellen", "mellé", "elé", "után"],
  settings: [...at, ...from],
  partitives: ["ela", "közül"],
  places: [...to, ...from, "sup"],
  neutralPrefix: "meg",
  idiomaticVerbs: wordList(IDIOMATIC_VERBS),
  placePrefixes: wordList("be ki le fel el rá bele hozzá neki elő félre össze szét körbe"),
  farReachingVerbs: wordList(
    "kiált kiabál ordít üvölt fütyül füttyent énekel int integet hallgat hallgatózik fülel szimatol",
  ),
  everyone: "mindenki",
  wordLists: {
    modal_verbs: verbs([...MODAL_VERBS, "van", "lesz", "segít"]),
    going_verbs: verbs("megy jön indul siet fut szalad rohan ül fekszik áll tér vonul lopózik oson mászik bújik marad"),
    frame_prefixes: { wordClass: "prefix", lemmas: wordList("meg el oda ide hozzá neki") },
    pronoun_prefixes: { wordClass: "prefix", lemmas: wordList("bele rá hozzá neki") },
    opening_verbs: verbs("megy próbál figyel fut siet rohan szalad"),
    wishing_verbs: verbs("szeret akar tesz van lesz kér örül tud"),
    wanting_verbs: verbs("akar próbál"),
    looking_verbs: verbs("néz olvas hallgat lát ellenőriz derít vizsgál les mutat"),
    saying_verbs:
      verbs(`mond szól kér kérdez kiált kiabál ordít üvölt rikolt kurjant súg suttog felel válaszol parancsol utasít üzen mesél
      magyaráz javasol ajánl tanácsol győz beszél árul hazudik közöl jelent állít vall
      érdeklődik faggat panaszol dicsekszik henceg ismétel tippel hisz gondol tud motyog mormol hív ír`),
  },
  auxiliaries: MODAL_VERBS,
};
