// What the commands to the program are called.

import { type ProgramCommand, programCommands } from "../../language/commands.ts";

const ofTheGame = (verb: string): string[] => ["game", "the game", "my game"].map((game) => `${verb} ${game}`);

/** Courtesies are passed over after any other command, but after these they would be a save's name. */
const withNoName = (verb: string): string[] =>
  [verb, ...ofTheGame(verb)]
    .flatMap((phrase) => ["please", "now", "now please"].map((word) => `${phrase} ${word}`))
    .concat(ofTheGame(verb));

export const PROGRAM_COMMANDS: readonly ProgramCommand[] = programCommands({
  command_window: ["window"],
  command_windows: ["windows"],
  command_windows_follow: ["windows auto", "windows automatic"],
  command_page: ["page"],
  paging_to_start: ["page top", "page start", "scroll to the top"],
  paging_to_end: ["page end", "page bottom", "scroll to the end"],
  paging_back: ["page up", "page back", "scroll up", "scroll back"],
  paging_on: ["page down", "page on", "scroll down"],
  command_scroll_step: ["scrolling"],
  command_keyboard_layout: ["keyboard"],
  help_write: ["keys"],
  command_become: ["be", "become", "play as", "switch to", "switch back to", "change to", "control"],
  command_again: [
    "again",
    "g",
    "repeat",
    "repeat that",
    "do it again",
    "do that again",
    "try again",
    "retry",
    "once more",
    "one more time",
    "same again",
    "repeat the last command",
  ],
  command_take_back: [
    "undo",
    "undo that",
    ...["undo", "undo my", "undo the"].flatMap((undo) => ["move", "action", "step"].map((it) => `${undo} last ${it}`)),
    "take back my last move",
    "take that back",
    "never mind",
    "nevermind",
    "nvm",
    "cancel",
  ],
  command_oops: ["oops", "whoops", "o", "I meant", "I mean"],
  command_pronouns: ["pronouns", "nouns"],
  command_remark: ["*", "#", "//", ";", "[", "(", "comment:", "note:", "bug:"],
  command_recall: ["memories", "memory"],
  command_other_language: [
    ..."language, change language, language hungarian, hungarian, in hungarian, switch to hungarian".split(", "),
    ..."nyelv, nyelv magyar, magyarul, magyar".split(", "),
  ],
  command_own_language: ["english", "in english", "language english", "angolul"],
  command_pause: ["pause", "unpause", ...ofTheGame("pause")],
  command_speed: ["speed"],
  command_turn_based: ["turns", "turn based", "turn-based"],
  command_real_time: ["real time", "real-time", "realtime"],
  command_delete_save: ["delete save", "erase save"],
  command_list_saves: ["saves", "list saves", "saved games"],
  command_save: {
    phrases: ["save as", "save game as", "save the game as", "save my progress", "save here", ...withNoName("save")],
    alsoVerbs: ["save"],
  },
  command_load: {
    phrases: ["restore", "reload", "load my saved game", "load last save", ...["load", "restore"].flatMap(withNoName)],
    alsoVerbs: ["load"],
  },
  command_restart: ["restart", "new game", "start over", "start again", ...ofTheGame("restart")],
  command_safe_point: ["checkpoint"],
  command_yes: ["yes", "y", "continue"],
  command_no: ["no", "n"],
  command_transcript: ["transcript"],
  command_transcript_on: ["transcript on", "script", "script on"],
  command_transcript_off: ["transcript off", "script off", "unscript", "noscript"],
  argument_command:
    `please, can I, could I, may I, can you, could you, let's, lets, let me, I want to, I wanna, I need to,
    I'd like to, I would like to, ok, okay, now`.split(/,\s+/),
  command_quit: [
    "quit",
    "q",
    ...ofTheGame("quit"),
    "exit game",
    "exit the game",
    "end game",
    "end the game",
    "leave the game",
    "stop playing",
  ],
});
