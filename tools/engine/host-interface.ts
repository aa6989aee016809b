// All that the programs in the emulated PC and their host agree on. The assembly gets it as `generated/host.inc`.

import { LIMITS } from "./limits.ts";
import { enumeration, equates } from "./nasm-text.ts";
import { PAGE_RECORD } from "./pages.ts";
import { recordLayout } from "./record.ts";
import { DEFAULT_CLOCK_RATE, TIMER_TICKS_PER_SECOND } from "./time.ts";

export const WINDOW_COUNT = 4;
/** The outer edge of a window's frame, in pixels or in text mode's cells. All is 0 while it is not on the screen. */
export const WINDOW_PLACE = recordLayout("window_place", { x: "word", y: "word", width: "word", height: "word" });

/** How a window stands to the others, in any layout. Windows and pages count from 0. */
export const WINDOW_STANDING = recordLayout("standing", {
  page: "byte",
  /** The first window whose hero stands with this one's, and the one of them all that was last selected. */
  leader: "byte",
  front: "byte",
  /** 1 if another window of the group speaks for the same hero. */
  is_twin: "byte",
});

/** A page's heading is two captions, of its hero's name and of his place, then a word with an index of HERO_COLOURS. */
export const MAX_CAPTION = 48;
/** A word of length, then the text. */
export const CAPTION_BYTES = 2 + MAX_CAPTION;
export const HEADING_BYTES = 2 * CAPTION_BYTES + 2;

/** What can cover the windows. */
export const OVERLAYS = ["none", "title", "help", "picture"] as const;

/**
 * What a host can ask about the selected hero. `names` is for the first form in which a player types a name, and each
 * number after it for the next. The answer is a run of entries: an index of HAND_KINDS, a text, and CONTROLS.end.
 */
export const HOST_QUESTIONS = ["none", "exits", "completions", "names"] as const;
export const HAND_KINDS = ["thing", "person", "carried", "scenery"] as const;
export const MAX_HOST_WORD = 32;

/** The most of a text mode that the game fills. */
export const LARGEST_TEXT_SCREEN = { columns: 200, rows: 60 } as const;

/**
 * The engine's variables that a host reads, whenever the program is halted in its own code; it may write the bytes that
 * are marked so. The assembly reserves each as `name: host_variable`, in the file that owns it.
 */
export const ENGINE_VARIABLES = {
  game_tick: { bytes: 4 },
  /** Not 0 while time has to run for someone's orders. */
  orders_pending: { bytes: 2 },
  /** How many rules have gone wrong, so that a test cannot pass over one. */
  script_faults: { bytes: 2 },

  /** A PAGE_RECORD for each page, and the segment and the size of their rings. */
  pages: { bytes: LIMITS.pages * PAGE_RECORD.size },
  pages_segment: { bytes: 2 },
  page_bytes: { bytes: 2 },
  /** How many of them the story uses. */
  page_count: { bytes: 1 },
  /** Set by a load or a restart. The host clears it, and reads on from each page's `unprinted`. */
  pages_replaced: { bytes: 1, writable: true },
  /** Set at a halt in the middle of some work, before a ring loses text. The host reads the pages and clears it. */
  pages_overflowing: { bytes: 1, writable: true },

  /** These two count from 0. */
  selected_page: { bytes: 2 },
  selected_window: { bytes: 2 },
  windows_shown: { bytes: 2 },
  /** A WINDOW_PLACE for each window, as last drawn. */
  window_places: { bytes: WINDOW_COUNT * WINDOW_PLACE.size },
  /** A WINDOW_STANDING for each window. */
  window_standings: { bytes: WINDOW_COUNT * WINDOW_STANDING.size },
  headings: { bytes: LIMITS.pages * HEADING_BYTES },
  /** For each page, 1 if it has news of its own since it was last selected. */
  page_news: { bytes: LIMITS.pages },
  /** An index of OVERLAYS. */
  overlay: { bytes: 1 },
  /** How many pictures have been opened, and the WINDOW_PLACE of the last. */
  pictures_opened: { bytes: 2 },
  picture_place: { bytes: WINDOW_PLACE.size },
  /** The host has given the text mode another size, and told the BIOS. The engine clears it. */
  screen_resized: { bytes: 1, writable: true },
  /** The bits of SCROLLING_PENDING. */
  scrolling_pending: { bytes: 1 },
  /** One past the limit once the line is too long. */
  input_length: { bytes: 2 },
  /** A host that types characters, which are laid out already, keeps it 0. */
  built_in_layout: { bytes: 1, writable: true },

  /** An index of HOST_KINDS. */
  host_kind: { bytes: 1, writable: true },
  /** Set by a host that answers EXIT_OTHER_LANGUAGE. */
  host_switches_language: { bytes: 1, writable: true },
  /** Asks for the autosave and the transcript to be brought up to date. The engine clears it. */
  host_wants_files: { bytes: 1, writable: true },
  /** An index of HOST_QUESTIONS. The engine clears it once it has answered. */
  host_question: { bytes: 1, writable: true },
  /** The start of a word to complete: a byte of length, then the text. */
  host_typed_word: { bytes: 1 + MAX_HOST_WORD, writable: true },
  /** Where the answer starts and ends in the data segment. It is good until the game runs on. */
  host_answer: { bytes: 2 },
  host_answer_end: { bytes: 2 },
  /** The player has done something since the last save of any kind. */
  progress_is_unsaved: { bytes: 1 },
} as const;

export type EngineVariable = keyof typeof ENGINE_VARIABLES;
export type HostWritable = {
  [Name in EngineVariable]: (typeof ENGINE_VARIABLES)[Name] extends { writable: true } ? Name : never;
}[EngineVariable];

/**
 * Where the player's files go, which decides what the game says of a save and what it advises when one fails:
 * DOS's own disks, a folder of the host, a browser's storage, or memory that ends with the run or with the tab.
 */
export const HOST_KINDS = ["dos", "folder", "browser", "run", "tab"] as const;
export type HostKind = (typeof HOST_KINDS)[number];

/** The exit code that asks the host to start the story's other language, with /C and the same files. */
export const EXIT_OTHER_LANGUAGE = 4;

/** Where the DOS in bios/ tells a host how far it is: physical addresses, and the values of `phase`. */
export const DOS_REPORT = { phase: 0x4f0, exitCode: 0x4f1, running: 1, ended: 2 } as const;

/** The resident program of bios/host-drive.asm reads this port at each DOS call, and gets one of HOST_VERDICTS. */
export const HOST_DRIVE = { letter: "H", port: 0xe8, program: "HOSTDISK" } as const;
export const HOST_VERDICTS = ["notMine", "done", "busy"] as const;

/** The registers of a DOS call on the stack, in the order that DOS promises an INT 24h handler. */
export const DOS_CALL_FRAME = recordLayout("frame", {
  ...{ ax: "word", bx: "word", cx: "word", dx: "word", si: "word", di: "word", bp: "word" },
  ...{ ds: "word", es: "word", ip: "word", cs: "word", flags: "word" },
});

/** The lines of AUTOEXEC.BAT that start a game with the player's files on the host's drive. */
export function hostedCommands(command: string): string {
  return `A:\\${HOST_DRIVE.program}.COM\n${command} /SAVES=${HOST_DRIVE.letter}:`;
}

/** The engine's `generated/host.inc`. */
export function hostInclude(): string {
  const sizes = Object.entries(ENGINE_VARIABLES).map(([name, { bytes }]) => `%define HOST_BYTES_${name} ${bytes}\n`);
  const windows =
    equates({ windowCount: WINDOW_COUNT, MAX_CAPTION }) +
    equates(LARGEST_TEXT_SCREEN, "MOST_TEXT_") +
    enumeration(OVERLAYS, "OVERLAY_") +
    WINDOW_PLACE.struc +
    WINDOW_STANDING.struc;
  const questions = enumeration(HOST_QUESTIONS, "HOST_ASKS_") + enumeration(HAND_KINDS, "HAND_");
  const clock = equates({ timerTicksPerSecond: TIMER_TICKS_PER_SECOND, defaultClockRate: DEFAULT_CLOCK_RATE });
  const hosts = enumeration(HOST_KINDS, "HOST_") + equates({ EXIT_OTHER_LANGUAGE });
  return sizes.join("") + clock + hosts + windows + questions;
}

/** The same file for the programs of bios/. */
export function biosHostInclude(): string {
  const numbers = equates({ hostDrivePort: HOST_DRIVE.port }) + equates(DOS_REPORT, "REPORT_");
  return numbers + enumeration(HOST_VERDICTS, "VERDICT_") + DOS_CALL_FRAME.struc;
}
