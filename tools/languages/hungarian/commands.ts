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

const ofTheGame = (verb: string): string[] =>
  ["a játékot", "az állást", "a mentést"].map((object) => `${verb} ${object}`);

/** The first that fits is taken, so a phrase comes before any that it starts with. */
export const PROGRAM_COMMANDS: readonly ProgramCommand[] = [
  { phrases: ["ablak"], argument: "number", routine: "command_window" },
  { phrases: ["ablakok"], argument: "number", routine: "command_windows" },
  { phrases: ["lap"], argument: "number", routine: "command_page" },
  { phrases: ["lap eleje", "lap elejére", "lapozz az elejére"], argument: "none", routine: "paging_to_start" },
  { phrases: ["lap vége", "lap végére", "lapozz a végére"], argument: "none", routine: "paging_to_end" },
  { phrases: ["lapozz vissza", "görgess vissza"], argument: "number", routine: "paging_back" },
  { phrases: ["lapozz", "lapozz tovább", "lapozz előre", "görgess tovább"], argument: "number", routine: "paging_on" },
  { phrases: ["görgetés"], argument: "number", routine: "command_scroll_step" },
  { phrases: ["kiosztás", "billentyűzet"], argument: "none", routine: "command_keyboard_layout" },
  { phrases: ["billentyűk"], argument: "none", routine: "help_write" },
  { phrases: ["légy", "legyél", "legyek"], argument: "hero", routine: "command_become" },
  { phrases: ["újra", "ismét", "ismételd", "még egyszer", "mégegyszer"], argument: "none", routine: "command_again" },
  { phrases: ["mégse", "mégsem", "visszavonás", "undo"], argument: "none", routine: "command_take_back" },
  { phrases: ["emlékek", "emlék", "emlékeim"], argument: "number", routine: "command_recall" },
  { phrases: ["szünet"], argument: "none", routine: "command_pause" },
  { phrases: ["sebesség", "tempó"], argument: "number", routine: "command_speed" },
  { phrases: ["körökre", "körökre osztva", "lépésenként"], argument: "none", routine: "command_turn_based" },
  { phrases: ["valós idő", "valós időben", "valósidő"], argument: "none", routine: "command_real_time" },
  { phrases: ["mentés törlése", "töröld a mentést"], argument: "name", routine: "command_delete_save" },
  { phrases: ["mentések", "mentések listája", "saves"], argument: "number", routine: "command_list_saves" },
  {
    phrases: ["mentés", "elmentés", "játék mentése", "save", ...ofTheGame("mentsd el")],
    argument: "name",
    routine: "command_save",
  },
  { phrases: ["mentsd el", "ments el", "ments"], argument: "name", routine: "command_save", alsoVerbs: true },
  {
    phrases: [
      "betöltés",
      "visszatöltés",
      "játék betöltése",
      "load",
      "restore",
      ...["töltsd be", "töltsd vissza"].flatMap(ofTheGame),
    ],
    argument: "name",
    routine: "command_load",
  },
  {
    phrases: ["töltsd vissza", "töltsd be", "tölts vissza", "tölts be", "tölts"],
    argument: "name",
    routine: "command_load",
    alsoVerbs: true,
  },
  {
    phrases: ["újrakezdés", "újra kezdés", "új játék", "kezdd újra", "restart"],
    argument: "none",
    routine: "command_restart",
  },
  { phrases: ["biztonságos pont", "vissza a biztonságos ponthoz"], argument: "none", routine: "command_safe_point" },
  { phrases: ["igen", "i", "folytatás", "folytatom", "tovább"], argument: "answer", routine: "command_yes" },
  { phrases: ["nem", "n"], argument: "answer", routine: "command_no" },
  { phrases: ["napló", "naplózás", "transcript"], argument: "none", routine: "command_transcript" },
  { phrases: ["napló be"], argument: "none", routine: "command_transcript_on" },
  { phrases: ["napló ki", "napló vége"], argument: "none", routine: "command_transcript_off" },
  { phrases: ["kilépés", "quit", "exit"], argument: "none", routine: "command_quit" },
];
