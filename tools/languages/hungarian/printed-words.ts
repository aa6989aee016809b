// Finds the nouns, their adjectives and the verbs of a Hungarian text, by each word's forms and its neighbours.

import type { KnownAs, PrintedNoun, PrintedWord, TextReader } from "../../language/printed-words.ts";
import type { WordClass, WordSource } from "../../language/words.ts";
import { wordList } from "./inflection/sounds.ts";
import { type Analysis, analysesOf } from "./word-analysis.ts";

interface Token extends Analysis {
  written: string;
  small: string;
  isName: boolean;
  /** The number of its clause, and whether no more than a comma or an és parts it from the word before. */
  clause: number;
  isListedOn: boolean;
  isSpoken: boolean;
}

const TOKEN = /[\p{L}\d]+(?:-[\p{L}\d]+)*|[^\p{L}\d ]/gu;
/** What such a clause names is not there: it is denied, a likeness, past or only imagined. */
const UNREAL = new Set(
  wordList(`mint mintha akár akárcsak nincs sincs nincsenek sincsenek sehol se sem sosem soha volt voltak volna lenne
    lesz valaha valamikor egykor hajdan régen ha`),
);
const LACKING = new Set(wordList("nélkül helyett módjára"));
/** With a few others that the dictionary inflects as nouns or adjectives, and that say nothing of any thing. */
const PRONOUNS = new Set(
  wordList(`aki ami valaki valami akit amit valakit valamit semmi semmit senki egymás ilyen olyan amilyen milyen annyi ennyi
    akkora mind mindegyik ott itt most mert való volt lett`),
);
const POSSESSED = /^j?([ae]|[áé].+|[ae]?i.*|[uü]k.*)$/;
const MANNER = /([ae]n|[uü]l)$/;

const isWord = (token: string): boolean => /^\p{L}[\p{L}-]+$/u.test(token) && !/\p{Ll}\p{Lu}/u.test(token);
const NOTHING = {
  isName: false,
  isSpelt: true,
  nouns: [],
  isTangible: false,
  isAdjective: false,
  isAlsoOther: true,
  isListed: true,
};

const isNoun = ({ wordClass }: WordSource): boolean => wordClass === "thing" || wordClass === "living";
const hasCapital = (word: string): boolean => word !== word.toLowerCase();

/** The story's nouns that it is a form of. Jankóé counts as one of Jankó. */
function ownNouns(written: string, knownAs: KnownAs): string[] {
  const small = written.toLowerCase();
  const forms = hasCapital(written) ? [small, small.replace(/é[^é]{0,5}$/, "")] : [small];
  const lemmas = forms
    .flatMap(knownAs)
    .filter(isNoun)
    .map(({ lemma }) => lemma);
  return [...new Set(lemmas)].filter((lemma) => hasCapital(written) || !hasCapital(lemma));
}

/** A compound that ends in a coinage: őstörp. */
function ownCompounds(small: string, knownAs: KnownAs): string[] {
  return [...small]
    .flatMap((_, at) => (at > 1 ? ownNouns(small.slice(at), knownAs).map((head) => small.slice(0, at) + head) : []))
    .slice(0, 1);
}

/** The story's own words come first: it knows its coinages, and which of two nouns it means. */
function withKnown(
  written: string,
  opens: boolean,
  analyses: ReadonlyMap<string, Analysis>,
  knownAs: KnownAs,
): Analysis & { isName: boolean } {
  const small = written.toLowerCase();
  const plain = analyses.get(small);
  const known = (wanted: WordClass): string[] =>
    knownAs(small).flatMap(({ lemma, wordClass }) => (wordClass === wanted ? [lemma] : []));
  const own = ownNouns(written, knownAs);
  const isSmallWord =
    PRONOUNS.has(small) || (own.length === 0 && [...known("particle"), ...known("prefix")].length > 0);
  if (!plain || isSmallWord) return NOTHING;
  const isName =
    /^\p{Lu}\p{Ll}/u.test(written) &&
    (!opens || own.some(hasCapital) || (!plain.isSpelt && !plain.isAdjective && own.length === 0));
  const names = isName ? (analyses.get(written)?.nouns ?? []) : [];
  const choices = [own, plain.nouns, names, plain.isSpelt ? [] : ownCompounds(small, knownAs)];
  const isOwnNoun = own.length > 0 && (!plain.isSpelt || own.includes(small));
  return {
    ...plain,
    nouns: choices.find((some) => some.length > 0) ?? [],
    verb: known("verb")[0] ?? plain.verb,
    isAdjective: !isName && (known("adjective").includes(small) || (plain.isAdjective && !isOwnNoun)),
    isName,
  };
}

function tokensOf(text: string, analyses: ReadonlyMap<string, Analysis>, knownAs: KnownAs): Token[] {
  const tokens: Token[] = [];
  let [clause, opens, isListedOn, inSpeech, inQuotes] = [0, true, false, false, false];
  for (const written of text.match(TOKEN) ?? []) {
    if (/[\p{L}\d]/u.test(written) && written !== "és") {
      const analysis = withKnown(written, opens, analyses, knownAs);
      tokens.push({
        ...analysis,
        written,
        small: written.toLowerCase(),
        clause,
        isListedOn,
        isSpoken: inSpeech || inQuotes,
      });
      [opens, isListedOn] = [false, true];
      continue;
    }
    clause++;
    if (written === "," || written === "és") continue;
    [opens, isListedOn] = [true, false];
    if (written === "–" || written === "\n") inSpeech = written === "–" && !inSpeech;
    if ("„(”)".includes(written)) inQuotes = "„(".includes(written);
  }
  return tokens;
}

function isPossessed({ small, nouns: [lemma = small] }: Token): boolean {
  return small.startsWith(lemma.toLowerCase()) && POSSESSED.test(small.slice(lemma.length));
}

/** The places of the words that describe the one at `at`: frissen festett, or kerek, zöld. */
function attributesBefore(tokens: readonly Token[], at: number): number[] {
  const places: number[] = [];
  for (let place = at - 1; place >= 0; place--) {
    const [token, next] = [tokens[place], tokens[place + 1]] as [Token, Token];
    const isJoined = token.clause === next.clause;
    const isOwner = token.nouns.includes(token.small) && isPossessed(next);
    const isManner =
      places.length > 0 &&
      isJoined &&
      token.nouns.length === 0 &&
      !token.verb &&
      MANNER.test(token.small) &&
      /[tóő]$/.test(next.small);
    const describes = token.isAdjective && !isOwner && (isJoined || (places.length > 0 && next.isListedOn));
    if (!describes && !isManner) break;
    places.unshift(place);
  }
  return places;
}

function followsArticle(tokens: readonly Token[], at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (!token || before?.clause !== token.clause) return false;
  return ["a", "egy"].includes(before.small) || (before.small === "az" && /^[aáeéiíoóöőuúüű]/.test(token.small));
}

/** With no article to tell, a verb, an adjective or an adverb is likelier than a noun, but a participle is not: szántók. */
function isLikelyNoun({ nouns: [lemma = ""], verb, isAdjective, isListed }: Token): boolean {
  return /[óő]$/.test(lemma) ? !isAdjective : !(verb || isAdjective || isListed);
}

function standingOf(token: Token, tokens: readonly Token[], at: number, isSure: boolean): PrintedNoun["standing"] {
  const isUnreal = tokens.some(({ clause, small }) => clause === token.clause && UNREAL.has(small));
  if (token.isName || token.isSpoken || isUnreal || LACKING.has(tokens[at + 1]?.small ?? "")) return "absent";
  return token.isTangible && isSure ? "tangible" : "intangible";
}

function printedWords(tokens: readonly Token[]): PrintedWord[] {
  const found: PrintedWord[] = [];
  // From the end, since a noun comes after its adjectives.
  for (let at = tokens.length - 1; at >= 0; at--) {
    const token = tokens[at] as Token;
    const places = attributesBefore(tokens, at);
    const first = places[0] ?? at;
    const isDetermined = followsArticle(tokens, first);
    const isSure =
      token.isName || !(token.isAlsoOther || token.isAdjective) || (isDetermined && !(token.verb && places.length > 0));
    const namesThing = token.nouns.length > 0 ? isSure || isLikelyNoun(token) : token.isName && !token.isSpelt;
    if (namesThing) {
      const attributes = places.map((place) => (tokens[place] as Token).small);
      const standing = standingOf(token, tokens, at, isSure);
      found.push({ wordClass: "thing", written: token.written, lemmas: token.nouns, attributes, standing });
      at = first;
      continue;
    }
    if (token.verb) found.push({ wordClass: "verb", lemma: token.verb });
    const isAlone = tokens.every((other) => other === token || other.clause !== token.clause);
    if (token.isAdjective && isAlone && !token.isSpoken && tokens.slice(0, at).every((other) => other.isAdjective))
      found.push({ wordClass: "adjective", lemma: token.small });
  }
  return found.reverse();
}

export const TEXT_READER: TextReader = {
  async read(texts, knownAs) {
    const written = [...new Set(texts.flatMap((text) => text.match(TOKEN) ?? []))].filter(isWord);
    const analyses = await analysesOf(written.flatMap((word) => [word, word.toLowerCase()]));
    return texts.map((text) => printedWords(tokensOf(text, analyses, knownAs)));
  },
  contrasts: [
    wordList("piros vörös kék zöld sárga fehér fekete barna szürke lila bíbor arany ezüst"),
    wordList("nagy kis"),
    wordList("hosszú rövid"),
    wordList("régi új"),
    wordList("felső alsó"),
    wordList("északi déli keleti nyugati"),
  ],
};
