// Commands to the program itself. They act at once, cost no step and leave the hero's orders alone.

/** An "answer" takes no argument, and is a command only while the program waits for one. */
export const ARGUMENT_KINDS = ["none", "number", "hero", "name", "answer"] as const;

export interface ProgramCommand {
  /** Matched in any letter case, with or without accents. */
  phrases: readonly string[];
  /** The routine gets AX = the number or the hero (0 if none was given), or SI, CX = the name. */
  argument: (typeof ARGUMENT_KINDS)[number];
  routine: string;
  /** The phrases are verbs too: where what follows reads as their object, the sentence is the story's. */
  alsoVerbs?: boolean;
}
