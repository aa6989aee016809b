// Answers rows of lemma and tag with the forms that the engine's routine makes.

import { Lexicon } from "../emulator/game/lexicon.ts";
import { UserError } from "../tools/base/errors.ts";
import { normalizeText } from "../tools/engine/charset.ts";
import type { Language } from "../tools/language/language.ts";
import type { Forms } from "../tools/language/morphology.ts";
import type { WordSource } from "../tools/language/words.ts";
import { checkLemma } from "../tools/language/words.ts";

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

function requestOf(row: Row, forms: Forms): Request | UserError {
  const lemma = normalizeText(row.lemma);
  const tag = row.tag.toLowerCase();
  const form = forms.formOfTag(tag);
  if (form === undefined) {
    const fault = tag ? `"${row.tag}" is not a tag` : "a tab and a tag must follow the word";
    return new UserError(`${fault}; tags are like ${forms.sampleTags}`);
  }
  try {
    checkLemma(lemma);
  } catch (error) {
    if (error instanceof UserError) return error;
    throw error;
  }
  return { lemma, wordClass: forms.verbTags.has(tag) ? "verb" : "thing", form };
}

async function answerBatch(
  requests: readonly (Request | UserError)[],
  language: Language,
): Promise<(string[] | UserError)[]> {
  const keyOf = ({ wordClass, lemma }: WordSource): string => `${wordClass} ${lemma}`;
  const valid = requests.filter((request): request is Request => !(request instanceof UserError));
  const words = [...new Map(valid.map((request) => [keyOf(request), request])).values()].sort(
    (one, other) => Number(one.wordClass === "verb") - Number(other.wordClass === "verb"),
  );
  const numbers = new Map(words.map((word, index) => [keyOf(word), index + 1]));
  const lexicon = await Lexicon.load(words, language);
  return requests.map((request) =>
    request instanceof UserError ? request : lexicon.variants(numbers.get(keyOf(request)) ?? 0, request.form),
  );
}

/** For each row its variants, the usual one first, or what is wrong with the row. */
export async function inflectRows(rows: readonly Row[], language: Language): Promise<(string[] | UserError)[]> {
  const { forms } = await language.loadMorphology();
  const answers: (string[] | UserError)[] = [];
  for (let first = 0; first < rows.length; first += ROWS_AT_A_TIME) {
    const requests = rows.slice(first, first + ROWS_AT_A_TIME).map((row) => requestOf(row, forms));
    answers.push(...(await answerBatch(requests, language)));
  }
  return answers;
}
