// The monkey's talk: the parser's own cues, with topics, marks and listeners round them.

import { expandCues } from "../../tools/language/speech.ts";

/** For each kind of speech, its phrases. */
export const cuesByKind = (cues) =>
  Object.values(cues).map((conditions) => Object.values(conditions).flatMap(expandCues));

export function makeSpeaker(
  words,
  { chance, oneOf, pick, times },
  { spaced, addressees, fragment, step, noun, verbOfSaying },
) {
  const kinds = cuesByKind(words.cues);
  const cue = () => pick(pick(kinds));
  const mark = () => pick(["", "", "?", "?", "?", "!", ".", "?!", "…"]);
  const utterance = () =>
    oneOf(
      [35, cue],
      [35, () => spaced([cue(), chance(50) ? noun() : fragment()])],
      [10, noun],
      [10, () => spaced([cue(), step()])],
      [10, () => times(2, 4, cue).join(pick([", ", " ", ". ", "? "]))],
    ) + mark();

  /** Now and then one of the marks is forgotten. */
  function quoted(text) {
    const [open, close] = pick(['""', '""', "„”", "“”", "''", "»«"]);
    return `${chance(95) ? open : ""}${text}${chance(90) ? close : ""}`;
  }

  const speech = () =>
    oneOf(
      [30, utterance],
      [30, () => `${addressees()} ${utterance()}`],
      [8, () => quoted(chance(70) ? utterance() : step())],
      [8, () => `${verbOfSaying()} ${quoted(utterance())}`],
      [8, () => `${verbOfSaying()}: ${utterance()}`],
      [8, () => `${verbOfSaying()}${words.that} ${utterance()}`],
      [4, () => `${step()}${pick(words.joints)}${speech()}`],
      [4, () => `${speech()}${pick(words.joints)}${step()}`],
    );

  return { speech, utterance, quoted };
}
