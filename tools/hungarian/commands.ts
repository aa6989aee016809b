// Commands to the program itself. They act at once, cost no step and leave the hero's orders alone.

export const ARGUMENT_KINDS = ["none", "number", "hero", "name"] as const;

export interface ProgramCommand {
  /** Matched in any letter case, with or without accents. */
  phrases: readonly string[];
  /** The routine gets AX = the number or the hero (0 if none was given), or SI, CX = the name. */
  argument: (typeof ARGUMENT_KINDS)[number];
  routine: string;
  /** The phrases are verbs too: where what follows reads as their object, the sentence is the story's. */
  alsoVerbs?: boolean;
}

export const PROGRAM_COMMANDS: readonly ProgramCommand[] = [
  { phrases: ["ablak"], argument: "number", routine: "command_window" },
  { phrases: ["ablakok"], argument: "number", routine: "command_windows" },
  { phrases: ["légy", "legyél", "legyek"], argument: "hero", routine: "command_become" },
  { phrases: ["újra", "ismét", "ismételd", "még egyszer", "mégegyszer"], argument: "none", routine: "command_again" },
  { phrases: ["mégse", "mégsem"], argument: "none", routine: "command_take_back" },
  { phrases: ["szünet"], argument: "none", routine: "command_pause" },
  { phrases: ["sebesség", "tempó"], argument: "number", routine: "command_speed" },
  { phrases: ["körökre", "körökre osztva", "lépésenként"], argument: "none", routine: "command_turn_based" },
  { phrases: ["valós idő", "valós időben", "valósidő"], argument: "none", routine: "command_real_time" },
  { phrases: ["kilépés", "quit", "exit"], argument: "none", routine: "command_quit" },
];
