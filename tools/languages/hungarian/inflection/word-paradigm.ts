// From a word as its author wrote it to its stems and endings.

import { UserError } from "../../../base/errors.ts";
import { encodeText, normalizeText } from "../../../engine/charset.ts";
import type { IsWord } from "../../../language/morphology.ts";
import { type Branch, type Ending, makeTable, type Paradigm, uninflected } from "../../../language/paradigm.ts";
import { checkLemma, type WordClass, type WordSource } from "../../../language/words.ts";
import { endsShown, heardParadigm } from "./heard-endings.ts";
import { endsOf } from "./name-ends.ts";
import { classifyNoun } from "./noun-class.ts";
import { nounParadigm } from "./noun-endings.ts";
import { isNoun } from "./noun-evidence.ts";
import { nearestWith, nounAlternatives, verbAlternatives } from "./overrule.ts";
import { classifyVerb, findPrefix, isVerb } from "./verb-class.ts";
import { verbParadigm } from "./verb-endings.ts";

function inflectionOf(lemma: string, source: WordSource, isWord: IsWord): Paradigm {
  const { wordClass, place } = source;
  if (wordClass === "prefix" || wordClass === "particle") return uninflected(lemma);
  const forms = (source.forms ?? []).map((form) => normalizeText(form).toLowerCase());
  for (const form of forms) encodeText(form, place);
  const overruled = (guess: Paradigm, alternatives: () => Paradigm[]): Paradigm => {
    const found = forms.length === 0 ? guess : nearestWith(forms, guess, alternatives());
    if (found) return found;
    throw new UserError(
      `no way of inflecting "${source.lemma}" gives ${forms.map((form) => `"${form}"`).join(" and ")}; ` +
        `check the spelling, and see the forms that it has with: babo inflect ${source.lemma}`,
      place,
    );
  };
  if (wordClass === "verb") {
    const parts = classifyVerb(lemma, isWord);
    return overruled(verbParadigm(lemma, parts), () => verbAlternatives(lemma, parts, forms));
  }
  const last = /[^- ]*$/.exec(normalizeText(source.lemma))?.[0] ?? "";
  const kind = { adjective: wordClass === "adjective", name: /^\p{Lu}/u.test(source.lemma) };
  const parts = classifyNoun(lemma, kind, withName(last, isWord));
  const ends = endsOf(last, source.sounds && normalizeText(source.sounds).toLowerCase(), isWord);
  const guess = ends.flatMap((end) => (end ? heardParadigm(lemma, end) : nounParadigm(lemma, parts)));
  return overruled(guess, () => [
    ...nounAlternatives(lemma, parts, forms),
    ...endsShown(lemma, forms).map((end) => heardParadigm(lemma, end)),
  ]);
}

/** Hunspell knows a name only with its capital. One that is a common noun too is left to that noun's evidence. */
function withName(name: string, isWord: IsWord): IsWord {
  const small = name.toLowerCase();
  if (small === name || isNoun(small, isWord) || !isWord(name)) return isWord;
  const start = small.slice(0, -2);
  return (spelling) =>
    isWord(spelling) ||
    (spelling.startsWith(start) && isWord(name.slice(0, start.length) + spelling.slice(start.length)));
}

/** Drops a spelling that its slot already has, and joins neighbours with one stem, which the engine then tries once. */
function tidy(paradigm: Paradigm): Paradigm {
  const seen = new Set<string>();
  const branches: { stem: string; endings: Ending[] }[] = [];
  for (const { stem, table } of paradigm) {
    const fresh = table.endings.filter(({ slot, text, next }) => {
      const key = `${slot} ${stem}${text} ${next?.id}`;
      return !seen.has(key) && seen.add(key);
    });
    const last = branches.at(-1);
    if (last?.stem === stem) last.endings.push(...fresh);
    else if (fresh.length > 0) branches.push({ stem, endings: fresh });
  }
  return branches.map(({ stem, endings }) => ({ stem, table: makeTable(endings) }));
}

function restoreCapitals(lemma: string, { stem, table }: Branch): Branch {
  const letters = [...stem].map((letter, at) => (/\p{Lu}/u.test(lemma.charAt(at)) ? letter.toUpperCase() : letter));
  return { stem: letters.join(""), table };
}

/** What a word with no class given can be. One that Hunspell does not know is taken for a noun. */
export function likelyClasses(lemma: string, isWord: IsWord): WordClass[] {
  const small = lemma.toLowerCase();
  if (small !== lemma || !isVerb(findPrefix(small, isWord).verb, isWord)) return ["thing"];
  return isNoun(small, isWord) ? ["thing", "verb"] : ["verb"];
}

function makeParadigm(source: WordSource, isWord: IsWord): Paradigm {
  const lemma = normalizeText(source.lemma);
  checkLemma(lemma, source.place);
  const small = lemma.toLowerCase();
  const paradigm = tidy(inflectionOf(small, source, isWord));
  return small === lemma ? paradigm : paradigm.map((branch) => restoreCapitals(lemma, branch));
}

/** The dictionary and the checks of a story's texts ask for the same words. */
const paradigms = new Map<string, Paradigm>();

export function paradigmOf(source: WordSource, isWord: IsWord): Paradigm {
  const key = [source.wordClass, source.lemma, source.sounds, ...(source.forms ?? [])].join("\n");
  const paradigm = paradigms.get(key) ?? makeParadigm(source, isWord);
  paradigms.set(key, paradigm);
  return paradigm;
}
