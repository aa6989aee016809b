// What the commands to the program are called.

import { type ProgramCommand, programCommands } from "../../language/commands.ts";

const ofTheGame = (verb: string): string[] =>
  ["a játékot", "az állást", "a mentést"].map((object) => `${verb} ${object}`);

const AGAIN = ["újra", "ismét", "megint", "újból", "még egyszer", "mégegyszer", "még 1x"];

export const PROGRAM_COMMANDS: readonly ProgramCommand[] = programCommands({
  command_window: ["ablak"],
  command_windows: ["ablakok"],
  command_page: ["lap"],
  paging_to_start: ["lap eleje", "lap elejére", "lapozz az elejére"],
  paging_to_end: ["lap vége", "lap végére", "lapozz a végére"],
  paging_back: ["lapozz vissza", "görgess vissza"],
  paging_on: ["lapozz", "lapozz tovább", "lapozz előre", "görgess tovább"],
  command_scroll_step: ["görgetés"],
  command_keyboard_layout: ["kiosztás", "billentyűzet"],
  help_write: ["billentyűk"],
  command_become: ["légy", "legyél", "legyek"],
  command_again: [
    ...AGAIN,
    ...[
      "csináld",
      "csináld meg",
      "próbáld",
      "próbáld meg",
      "próbáljuk",
      "próbáljuk meg",
      "tedd meg",
      "na",
      "és",
      "akkor",
    ].flatMap((verb) => ["újra", "megint", "még egyszer"].map((again) => `${verb} ${again}`)),
    ...[
      "ismételd",
      "ismételd meg",
      "ismételd meg még egyszer",
      "ismételd meg újra",
      "megismétlem",
      "ismétel",
      "ismétlés",
      "ugyanezt",
      "ugyanazt",
      "ugyanezt még egyszer",
    ],
  ],
  command_take_back: ["mégse", "mégsem", "visszavonás", "undo"],
  command_oops: ["hoppá", "akarom mondani", "oops"],
  command_pronouns: ["névmások"],
  command_remark: ["#", "megjegyzés:"],
  command_recall: ["emlékek", "emlék", "emlékeim"],
  command_pause: ["szünet"],
  command_speed: ["sebesség", "tempó"],
  command_turn_based: ["körökre", "körökre osztva", "lépésenként"],
  command_real_time: ["valós idő", "valós időben", "valósidő"],
  command_delete_save: ["mentés törlése", "mentés törlés", "mentések törlése", "töröld a mentést"],
  command_list_saves: ["mentések", "mentések listája", "saves"],
  command_save: {
    phrases: [
      "mentés",
      "elmentés",
      "játék mentése",
      "állás mentése",
      "játékállás mentése",
      "save",
      ...ofTheGame("mentsd el"),
    ],
    alsoVerbs: ["mentsd el", "ments el", "ments", "elment", "elmenteni"],
  },
  command_load: {
    phrases: [
      "betöltés",
      "visszatöltés",
      "játék betöltése",
      "állás betöltése",
      "mentés betöltése",
      "load",
      "restore",
      ...["töltsd be", "töltsd vissza"].flatMap(ofTheGame),
    ],
    alsoVerbs: ["töltsd vissza", "töltsd be", "tölts vissza", "tölts be", "tölts", "betölt", "visszatölt"],
  },
  command_restart: ["újrakezdés", "újra kezdés", "új játék", "kezdd újra", "restart"],
  command_safe_point: ["biztonságos pont", "vissza a biztonságos ponthoz"],
  command_yes: ["igen", "i", "folytatás", "folytatom", "tovább"],
  command_no: ["nem", "n"],
  command_transcript: ["napló", "naplózás", "transcript"],
  command_transcript_on: ["napló be"],
  command_transcript_off: ["napló ki", "napló vége"],
  argument_command: ["kérlek", "légyszi"],
  command_quit: ["kilépés", "quit", "exit"],
});
