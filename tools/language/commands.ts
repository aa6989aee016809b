// Commands to the program itself. They act at once, cost no step and leave the hero's orders alone.

/**
 * An "answer" takes no argument, and is a command only while the program waits for one. A phrase that takes a
 * "command" is only a courtesy before another.
 */
export const ARGUMENT_KINDS = ["none", "number", "hero", "name", "answer", "command"] as const;

export interface ProgramCommand {
  /** Matched in any letter case, with or without accents. */
  phrases: readonly string[];
  /** The routine gets AX = the number or the hero (0 if none was given), or SI, CX = the name. */
  argument: (typeof ARGUMENT_KINDS)[number];
  routine: string;
  /** The phrases are verbs too: where what follows reads as their object, the sentence is the story's. */
  alsoVerbs?: boolean;
}
/** The argument of each command, by its routine. */
const ARGUMENTS = {
  command_window: "number",
  command_windows: "number",
  command_windows_follow: "none",
  command_page: "number",
  paging_to_start: "none",
  paging_to_end: "none",
  paging_back: "number",
  paging_on: "number",
  command_scroll_step: "number",
  command_keyboard_layout: "none",
  help_write: "none",
  command_become: "hero",
  command_again: "none",
  command_take_back: "none",
  command_oops: "name",
  command_pronouns: "none",
  command_remark: "name",
  command_recall: "number",
  command_pause: "none",
  command_speed: "number",
  command_turn_based: "none",
  command_real_time: "none",
  command_delete_save: "name",
  command_list_saves: "number",
  command_save: "name",
  command_load: "name",
  command_restart: "none",
  command_safe_point: "none",
  command_yes: "answer",
  command_no: "answer",
  command_transcript: "none",
  command_transcript_on: "none",
  command_transcript_off: "none",
  command_quit: "none",
  command_other_language: "none",
  command_own_language: "none",
  argument_command: "command",
} as const satisfies Record<string, ProgramCommand["argument"]>;

type Routine = keyof typeof ARGUMENTS;
/** `alsoVerbs` are more phrases, which are verbs too. */
type Phrases = string[] | { phrases: string[]; alsoVerbs: string[] };

/** A language's commands, from its phrases for each. Of the phrases that fit a line, the engine takes the longest. */
export function programCommands(byRoutine: Readonly<Record<Routine, Phrases>>): ProgramCommand[] {
  return Object.entries(byRoutine).flatMap(([routine, given]) => {
    const command = { routine, argument: ARGUMENTS[routine as Routine] };
    if (Array.isArray(given)) return [{ ...command, phrases: given }];
    return [
      { ...command, phrases: given.phrases },
      { ...command, phrases: given.alsoVerbs, alsoVerbs: true },
    ];
  });
}
