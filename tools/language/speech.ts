// How a language tells speech from commands, and one kind of speech from another: by short phrases, its cues.

/** What a sentence with no other cue is. */
const PLAIN_KINDS = ["statement", "order"] as const;

/** Of a sentence's cues, the first of these wins over the plain ones. A command may follow the first four. */
const SOCIAL_KINDS = [
  "yes",
  "no",
  "thanks",
  "apology",
  "greeting",
  "farewell",
  "introduction",
  "compliment",
  "abuse",
  "alarm",
  "request",
  "offer",
] as const;

/** And the first of these over all the others. "question" is one that yes or no would answer. */
const QUESTION_KINDS = [
  "question",
  "who",
  "what",
  "where",
  "way",
  "why",
  "how",
  "when",
  "how_much",
  "which",
  "whose",
  "tell",
  "identity",
  "wellbeing",
  "doing",
  "whereabouts",
  "desire",
  "purpose",
  "advice",
  "sight",
  "belongings",
  "self",
  "others",
  "this",
] as const;

/** What `speech()` gives. docs/authors/speech.md has an example of each. */
export const SPEECH_KINDS = [...PLAIN_KINDS, ...SOCIAL_KINDS, ...QUESTION_KINDS] as const;
export type SpeechKind = (typeof SPEECH_KINDS)[number];
export const FIRST_SOCIAL_KIND: SpeechKind = SOCIAL_KINDS[0];
export const FIRST_QUESTION_KIND: SpeechKind = QUESTION_KINDS[0];

/**
 * Cues that give no kind. `neutral` opens a request, and keeps its words from being other cues, `that` opens reported speech, `noun` is
 * a verb or a command that could also be the answer to a riddle, and `command` one that never is.
 */
export const CUE_ROLES = ["neutral", "that", "noun", "command"] as const;

/** How a verb opens reported speech. After `address` there must be a mark or a "that". */
export const MANNERS = ["address", "say", "shout", "ask"] as const;

/** When a phrase counts as a cue. If it is listed under two, the later is tried first: a lone "nem" is a no, not a statement. */
export const CUE_CONDITIONS = ["asked", "first", "alone", "winning"] as const;

/** Phrases, with commas between. Letter case and accents do not matter, and the longest that fits is taken. */
export interface Cues {
  readonly anywhere?: string;
  /** Where a mark, a name or the end follows. */
  readonly alone?: string;
  /** In a sentence with a question mark. */
  readonly asked?: string;
  /** At the start, or after a mark or a name. */
  readonly first?: string;
  /** Anywhere, and it makes speech even of a sentence that reads as a command. */
  readonly winning?: string;
  /** Both `alone` and `winning`. */
  readonly whole?: string;
}

export type SpeechCues = Readonly<Record<Exclude<SpeechKind, "order"> | (typeof CUE_ROLES)[number], Cues>>;

/** Whether a rule's string is a pattern for `speech_has`. That is translated as prose is, but never told. */
export const isWordPattern = (text: string): boolean => text.startsWith("? ");

/** The phrases that a pattern stands for: in "jó (reggelt|estét) (kívánok|)" each bracket is a choice. */
export function expandCues(patterns: string): string[] {
  const expand = (pattern: string): string[] => {
    const [, before, choices, after] = /^([^(]*)\(([^)]*)\)(.*)$/s.exec(pattern) ?? [];
    if (choices === undefined) return [pattern.replace(/\s+/g, " ").trim()];
    return choices.split("|").flatMap((choice) => expand(`${before}${choice}${after}`));
  };
  return patterns.split(",").flatMap(expand).filter(Boolean);
}
