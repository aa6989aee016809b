// What the English walkthrough is held to.

export const ENGLISH_ROUTE = "en/walkthrough";
export const ENGLISH_FULL_SCORE = "You scored 300 out of a possible 300.\nTHE END";
/** What the parser says of a line that it cannot carry out, and a rule's fault. */
export const ENGLISH_STUMBLE =
  /^(I don't (know the word|understand)|I know those words|I understand|.* can't see any such thing|Which do you|What do you want|\[Error).*/m;
