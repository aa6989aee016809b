// Finds the nouns, their adjectives and the verbs of an English text. Most words can be several of these, so it goes
// by their places: between two small words stands a run of others, which is some adjectives, a noun and its verb.

import type { KnownAs, PrintedNoun, PrintedWord, TextReader } from "../../language/printed-words.ts";
import { withSpellers } from "../../language/speller.ts";
import { isTangible } from "./described-nouns.ts";
import { VERB_FORM } from "./forms.ts";
import { type Analysis, analyse } from "./word-analysis.ts";

const wordSet = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const SINGULAR_DETERMINERS = wordSet("a an this each every another one");
const DETERMINERS =
  wordSet(`the these those some any no my your his her its our their both several many few all two three
  four five six seven eight nine ten dozen hundred thousand`);
const PREPOSITIONS = wordSet(`of in on at by for with from into onto upon over under above below behind beside beyond
  between among across along through around against towards toward near within without beneath like than`);
/** What comes next is a verb, if it can be one. */
const BEFORE_VERB = wordSet(`i you he she it we they who which that someone something nobody nothing everyone anyone to
  can could will would shall should may might must do does did don't doesn't didn't can't cannot won't never not please
  let's i'll you'll he'll she'll we'll they'll i'd you'd he'd she'd`);
const BEING = wordSet("is are was were am be been being it's he's she's that's there's i'm you're isn't aren't wasn't");
const OTHER_SMALL =
  wordSet(`and or but nor so yet if as when while where how why what whose because though although until
  unless whether then there here now very too quite rather just only even also again ever once up down out off away
  about before after since me him us them everything anything somebody else such more most less much has have had
  having yes oh myself yourself himself herself itself themselves`);
const PARTICLES = wordSet("up down in out off away");
const SMALL = [SINGULAR_DETERMINERS, DETERMINERS, PREPOSITIONS, BEFORE_VERB, BEING, OTHER_SMALL];
/** What is named after one of these in its clause is not there: it is denied, a likeness, past or only imagined. */
const UNREAL = wordSet("no not never nor without like than as if would could once was were had isn't aren't can't");

const TOKEN = /[\p{L}\d]+(?:['’-][\p{L}\d]+)*|[^\p{L}\d ]/gu;

interface Token extends Analysis {
  written: string;
  small: string;
  kind: "content" | "small" | "mark";
  isName: boolean;
  isSpoken: boolean;
  isUnreal: boolean;
}

function tokensOf(text: string, knownAs: KnownAs): Token[] {
  let [opens, isSpoken, isUnreal] = [true, false, false];
  return (text.match(TOKEN) ?? []).map((written): Token => {
    const small = written.toLowerCase().replaceAll("’", "'");
    const isMark = !/[\p{L}\d]/u.test(written);
    const isSmall = SMALL.some((set) => set.has(small)) || /\d|n't$|'(ll|d|ve|re)$|^.$/.test(small);
    const kind = isMark ? "mark" : isSmall || /\p{Ll}\p{Lu}/u.test(written) ? "small" : "content";
    const analysis = analyse(kind === "content" ? small : "", knownAs);
    const hasCapital = /^\p{Lu}\p{Ll}/u.test(written);
    const isName = kind === "content" && hasCapital && (!opens || /^\p{Lu}/u.test(analysis.nouns[0] ?? ""));
    if ('“”"'.includes(written)) isSpoken = written === '"' ? !isSpoken : written === "“";
    isUnreal = !isMark && (isUnreal || UNREAL.has(small));
    opens = isMark ? opens || /[.!?:…“"(\n]/.test(written) : false;
    return { ...analysis, written, small, kind, isName, isSpoken, isUnreal };
  });
}

const canBe = ({ verbForms }: Token, ...forms: number[]): boolean => forms.some((form) => verbForms.includes(form));

class TextParts {
  readonly found: PrintedWord[] = [];
  private clauseHasVerb = false;

  constructor(private readonly tokens: readonly Token[]) {
    for (let at = 0; at < tokens.length; ) at = this.takeFrom(at);
  }

  /** Gives the place of the first token that it has not taken. */
  private takeFrom(at: number): number {
    const token = this.tokens[at] as Token;
    if (token.kind !== "content") {
      const startsClause =
        token.kind === "mark" || ["and", "but", "where", "while", "when", "that"].includes(token.small);
      this.clauseHasVerb =
        !startsClause && (this.clauseHasVerb || BEING.has(token.small) || /^ha(s|ve)$/.test(token.small));
      return at + 1;
    }
    if (token.verb && this.opensWithVerb(at)) return this.takeVerb(at);
    const head = this.headFrom(at);
    if (head === undefined) return this.takeLoneWord(at);
    this.takeNoun(at, head);
    return this.isVerbAfterNoun(head + 1, at) ? this.takeVerb(head + 1) : head + 1;
  }

  private before(at: number): string {
    return this.tokens[at - 1]?.small ?? ".";
  }

  private isDetermined(at: number): boolean {
    const before = this.before(at);
    if (before === "that") return this.tokens[at]?.isUsuallyNoun === true && !this.tokens[at].isPlural;
    return SINGULAR_DETERMINERS.has(before) || DETERMINERS.has(before) || (!BEING.has(before) && before.endsWith("'s"));
  }

  /** "It creaks", "is burning", "Pull the lever". */
  private opensWithVerb(at: number): boolean {
    const [token, before, next] = [this.tokens[at] as Token, this.before(at), this.tokens[at + 1]];
    const goesOn = /^(and|then)$/.test(before) && (token.isUsuallyVerb || PARTICLES.has(next?.small ?? ""));
    if (canBe(token, VERB_FORM.third) && (before === "this" || goesOn)) return true;
    if (this.isDetermined(at) || token.isName) return false;
    if (BEING.has(before) || /^ha(s|ve|d)$/.test(before)) return canBe(token, VERB_FORM.ing, VERB_FORM.participle);
    const takesObject = next !== undefined && (this.isDetermined(at + 2) || /^(it|him|them|me|0)$/.test(next.small));
    const isPlain = canBe(token, VERB_FORM.base);
    if (before === "to") return isPlain && (takesObject || !token.isUsuallyNoun);
    return BEFORE_VERB.has(before) || (!PREPOSITIONS.has(before) && (takesObject || (isPlain && token.isUsuallyVerb)));
  }

  /** The place of the noun that the words from `start` on lead up to. */
  private headFrom(start: number): number | undefined {
    let head: number | undefined;
    for (let at = start; ; at++) {
      const token = this.tokens[at];
      const isJoint = token !== undefined && /^(,|and)$/.test(token.small);
      // "a low, warm kitchen"
      if (isJoint && this.tokens[at - 1]?.isUsuallyAdjective && this.tokens[at + 1]?.isAdjective) continue;
      if (token?.kind !== "content") break;
      const previous = head === at - 1 ? this.tokens[head] : undefined;
      if (previous && !previous.isUsuallyAdjective) {
        if (previous.isPlural || previous.isOwner || !token.isUsuallyNoun || this.isVerbAfterNoun(at, start)) break;
      }
      if (token.nouns.length > 0 || token.isName) head = at;
      else if (!token.isAdjective) break;
    }
    const noun = this.tokens[head ?? -1];
    const isSure =
      noun?.isName || noun?.isUsuallyNoun || (this.isDetermined(start) && this.before((head ?? 0) + 2) !== "one");
    return isSure || noun?.isPlural ? head : undefined;
  }

  /** "The stone steps lead up", but "the guard steps back". */
  private isVerbAfterNoun(at: number, start: number): boolean {
    const [noun, token, next] = [this.tokens[at - 1] as Token, this.tokens[at], this.tokens[at + 1]];
    if (!token?.verb || noun.isOwner) return false;
    if (!token.isPlural)
      return noun.isPlural || !canBe(token, VERB_FORM.base) ? !token.isUsuallyNoun || noun.isPlural : false;
    if (SINGULAR_DETERMINERS.has(this.before(start))) return true;
    if (this.clauseHasVerb || PREPOSITIONS.has(this.before(start))) return !token.isUsuallyNoun;
    if (!next || next.kind === "mark") return this.isDetermined(start) || !token.isUsuallyNoun;
    const isOwnVerb = canBe(next, VERB_FORM.base) && (next.isUsuallyVerb || this.isDetermined(at + 3));
    return !isOwnVerb && !/^(are|were|have|of)$/.test(next.small);
  }

  private takeVerb(at: number): number {
    this.found.push({ wordClass: "verb", lemma: this.tokens[at]?.verb as string });
    this.clauseHasVerb = true;
    return at + 1;
  }

  private takeNoun(start: number, head: number): void {
    const noun = this.tokens[head] as Token;
    const lemmas = noun.nouns.length > 0 ? noun.nouns : [noun.written.replace(/['’]s$/, "")];
    const attributes = this.tokens.slice(start, head).flatMap(({ kind, small }) => (kind === "content" ? [small] : []));
    this.found.push({ wordClass: "thing", written: noun.written, lemmas, attributes, standing: standingOf(noun) });
  }

  /** An adjective that opens its sentence, or follows "it is", is said of whatever the text is about. */
  private takeLoneWord(at: number): number {
    const token = this.tokens[at] as Token;
    const opening = this.tokens.slice(0, at).findLastIndex(({ written }) => /[.!?]/.test(written)) + 1;
    const isSaidOfIt = this.tokens
      .slice(opening, at)
      .every(({ isAdjective, small }) => isAdjective || /^(,|and|but|it|it's|is|very|quite|rather)$/.test(small));
    if (token.isAdjective && isSaidOfIt && !token.isSpoken)
      this.found.push({ wordClass: "adjective", lemma: token.small });
    else if (token.verb && token.isUsuallyVerb) return this.takeVerb(at);
    return at + 1;
  }
}

function standingOf({ isName, isSpoken, isUnreal, nouns: [lemma = ""] }: Token): PrintedNoun["standing"] {
  if (isName || isSpoken || isUnreal) return "absent";
  return isTangible(lemma) ? "tangible" : "intangible";
}

export const TEXT_READER: TextReader = {
  read: (texts, knownAs) => withSpellers(() => texts.map((text) => new TextParts(tokensOf(text, knownAs)).found)),
  contrasts: [
    "red blue green yellow white black brown grey gray purple orange pink golden silver",
    "big large great small little tiny",
    "long short",
    "old new",
    "upper lower",
    "north south east west northern southern eastern western",
  ].map((set) => set.split(" ")),
};
