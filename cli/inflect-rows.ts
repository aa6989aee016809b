// Answers rows of lemma and tag with the forms that the engine's routine makes.

import { Lexicon } from "../emulator/game/lexicon.ts";
import { UserError } from "../tools/base/errors.ts";
import { normalizeText } from "../tools/engine/charset.ts";
import type { WordSource } from "../tools/languages/hungarian/dictionary.ts";
import { NOUN_TAGS, VERB_TAGS } from "../tools/languages/hungarian/forms.ts";
import { checkLemma } from "../tools/languages/hungarian/inflection/word-paradigm.ts";

export interface Row {
  /** Counted from 1. */
  line: number;
  lemma: string;
  tag: string;
  /** Whatever the third column held. */
  listed: string;
}

interface Request {
  lemma: string;
  wordClass: "thing" | "verb";
  form: number;
}

/** Well within what one dictionary holds, however varied the words are. */
const ROWS_AT_A_TIME = 4000;

/** Blank lines and a header are left out. */
export function parseRows(text: string): Row[] {
  return text.split(/\r\n|\r|\n/).flatMap((content, index) => {
    const [lemma = "", tag = "", listed = ""] = content.split("\t").map((field) => field.trim());
    return content.trim() === "" || (lemma === "lemma" && tag === "tag")
      ? []
      : [{ line: index + 1, lemma, tag, listed }];
  });
}

function requestOf(row: Row): Request | UserError {
  const lemma = normalizeText(row.lemma);
  const tag = row.tag.toLowerCase();
  const form = VERB_TAGS.get(tag) ?? NOUN_TAGS.get(tag) ?? NOUN_TAGS.get(`${tag}.sg.nom`);
  if (form === undefined) {
    const fault = tag ? `"${row.tag}" is not a tag` : "a tab and a tag must follow the word";
    return new UserError(`${fault}; tags are like sg.acc, pl.ins, poss3sg, poss2sg.pl.acc, imp.2sg.def and inf`);
  }
  try {
    checkLemma(lemma);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
  return { lemma, wordClass: VERB_TAGS.has(tag) ? "verb" : "thing", form };
}

async function answerBatch(requests: readonly (Request | UserError)[]): Promise<(string[] | UserError)[]> {
  const keyOf = ({ wordClass, lemma }: WordSource): string => `${wordClass} ${lemma}`;
  const valid = requests.filter((request): request is Request => !(request instanceof UserError));
  const words = [...new Map(valid.map((request) => [keyOf(request), request])).values()].sort(
    (one, other) => Number(one.wordClass === "verb") - Number(other.wordClass === "verb"),
  );
  const numbers = new Map(words.map((word, index) => [keyOf(word), index + 1]));
  const lexicon = await Lexicon.load(words);
  return requests.map((request) =>
    request instanceof UserError ? request : lexicon.variants(numbers.get(keyOf(request)) ?? 0, request.form),
  );
}

/** For each row its variants, the usual one first, or what is wrong with the row. */
export async function inflectRows(rows: readonly Row[]): Promise<(string[] | UserError)[]> {
  const answers: (string[] | UserError)[] = [];
  for (let first = 0; first < rows.length; first += ROWS_AT_A_TIME) {
    answers.push(...(await answerBatch(rows.slice(first, first + ROWS_AT_A_TIME).map(requestOf))));
  }
  return answers;
}
