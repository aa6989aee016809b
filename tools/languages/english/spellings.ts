// The other ways in which a player may type a word: British or American, contracted, or cut short.

/** Each is British, then American. They are matched within a word, so "colour" serves for "colourful" too. */
const STEMS = `armour:armor arbour:arbor ardour:ardor behaviour:behavior candour:candor clamour:clamor colour:color
  endeavour:endeavor favour:favor flavour:flavor glamour:glamor harbour:harbor honour:honor humour:humor labour:labor
  neighbour:neighbor odour:odor parlour:parlor rumour:rumor saviour:savior savour:savor splendour:splendor valour:valor
  vapour:vapor vigour:vigor centre:center fibre:fiber litre:liter lustre:luster meagre:meager metre:meter mitre:miter
  ochre:ocher sabre:saber sceptre:scepter sepulchre:sepulcher sombre:somber spectre:specter theatre:theater
  manoeuvre:maneuver defence:defense licence:license offence:offense analyse:analyze paralyse:paralyze
  catalogue:catalog dialogue:dialog grey:gray mould:mold moult:molt smoulder:smolder plough:plow draught:draft
  moustache:mustache pyjama:pajama sulphur:sulfur aluminium:aluminum aeroplane:airplane doughnut:donut
  jewellery:jewelry jeweller:jeweler jewelled:jeweled traveller:traveler travelling:traveling woollen:woolen
  marvellous:marvelous panelled:paneled panelling:paneling labelled:labeled enamelled:enameled shrivelled:shriveled
  counsellor:counselor artefact:artifact encyclopaedia:encyclopedia mediaeval:medieval omelette:omelet
  yoghurt:yogurt sceptic:skeptic skilful:skillful`;

/** These are matched only as whole words. */
const WORDS = `axe:ax cheque:check cosy:cozy gaol:jail kerb:curb tyre:tire storey:story programme:program whisky:whiskey
  disc:disk practise:practice prise:prize enrol:enroll fulfil:fulfill distil:distill mum:mom sledge:sled
  dwarvish:dwarfish`;

/** Words in -ise that American spells with an s too. */
const ALWAYS_ISE = /(^.{0,3}|[aeiouw]|[vc]|pr|rom|rem|advert|chast|desp|merchand|treat|parad|sunr|surm)ise$/;

const pairsOf = (table: string): string[][] => table.split(/\s+/).map((pair) => pair.split(":"));
const bothWays = (table: string): string[][] => pairsOf(table).flatMap((pair) => [pair, pair.toReversed()]);
const OTHER_STEMS = bothWays(STEMS);
const OTHER_WORDS = new Map(bothWays(WORDS).map(([one = "", other = ""]) => [one, other]));

/** A word's spelling on the other side of the ocean, if that differs. */
export function otherSpellings(word: string): string[] {
  const whole = OTHER_WORDS.get(word);
  if (whole) return [whole];
  const [from, to = ""] = OTHER_STEMS.find(([stem = ""]) => word.includes(stem)) ?? [];
  if (from) return [word.replace(from, to)];
  if (/.{4}ize$/.test(word)) return [word.replace(/ize$/, "ise")];
  return word.endsWith("ise") && !ALWAYS_ISE.test(word) ? [word.replace(/ise$/, "ize")] : [];
}

const ABBREVIATIONS: Readonly<Record<string, readonly string[]>> = {
  look: ["l"],
  examine: ["x", "ex", "exa", "exam"],
  wait: ["z"],
  talk: ["t"],
  // Too short for a slip to be mended, and too common to refuse.
  the: ["teh", "th", "hte"],
  and: ["adn", "nad"],
};

const CONTRACTIONS: readonly [RegExp, string][] = [
  [/\b(what|where|who|that|it|there|how) is\b/, "$1's"],
  [/\b(we|you|they) are\b/, "$1're"],
  [/\bi am\b/, "i'm"],
  [/\b(i|we|you) will\b/, "$1'll"],
  [/\b(i|we|you) (would|had)\b/, "$1'd"],
  [/\b(i|we|you) have\b(?= \w)/, "$1've"],
  [/\bdo not\b/, "don't"],
];

/** With no apostrophe, these are other words. */
const NEED_APOSTROPHE = /^(we'll|we're|we'd|it's)$/;

/** What else is read as this word or phrase. An apostrophe may be left out. */
export function shortForms(phrase: string): string[] {
  const contracted = CONTRACTIONS.map(([full, short]) => phrase.replace(full, short));
  const careless = [phrase, ...contracted].filter((each) => !NEED_APOSTROPHE.test(each));
  const all = [...contracted, ...careless.map((each) => each.replaceAll("'", ""))];
  const abbreviations = Object.hasOwn(ABBREVIATIONS, phrase) ? (ABBREVIATIONS[phrase] ?? []) : [];
  return [...new Set([...all, ...abbreviations])].filter((each) => each !== phrase);
}
