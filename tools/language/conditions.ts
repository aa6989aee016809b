// How an author writes what an exit, a variant or a part of a text depends on.

/** `subject` is a key or a role. With no subject, `word` is a story variable. */
export interface Condition {
  subject?: string;
  negated: boolean;
  /** `word` is what holds the subject, rather than a flag or a variant of it. */
  isIn: boolean;
  word: string;
}

export const CONDITION_FORMS = '"lamp is lit", "lamp is not in hall"';

export function parseCondition(written: string): Condition | undefined {
  const [, subject, not, within, word] =
    /^(?:(\w+) is )?(not )?(in )?(\w+)$/.exec(written.trim().replace(/\s+/g, " ")) ?? [];
  return word && (subject || !within) ? { subject, negated: Boolean(not), isIn: Boolean(within), word } : undefined;
}
