// Drives a game on a PC as a player would, by keys and time, and reads what it answers. It runs under Node and in a
// browser alike.

import { UserError } from "../../tools/base/errors.ts";
import { CHARACTERS, encodeText, normalizeText } from "../../tools/engine/charset.ts";
import { EXIT_OTHER_LANGUAGE, HOST_KINDS, HOST_QUESTIONS, MAX_HOST_WORD } from "../../tools/engine/host-interface.ts";
import { LIMITS } from "../../tools/engine/limits.ts";
import { SCROLLING_PENDING } from "../../tools/engine/pages.ts";
import { TIMER_TICKS_PER_SECOND } from "../../tools/engine/time.ts";
import { TEXT_MODE_GLYPHS } from "../../tools/screen/code-page.ts";
import { LAYOUTS } from "../../tools/screen/layout.ts";
import { readPixelLine } from "../../tools/screen/read-pixels.ts";
import type { Pc, PcSnapshot } from "../pc/pc.ts";
import type { ProgramMemory } from "../pc/program-memory.ts";
import { type AtHand, type Entry, gatherAtHand, readEntries } from "./at-hand.ts";
import { Engine } from "./engine.ts";
import type { Host } from "./host.ts";
import { PageReader, type Paragraph } from "./page-reader.ts";
import { MemoryStore } from "./saves/memory-store.ts";
import { keysOfLine } from "./typing.ts";
import { View } from "./view.ts";

/** Far more timer ticks than a game tick takes at any pace. */
const MAX_TIMER_TICKS_PER_GAME_TICK = 1000;
const MAX_SETTLING_TICKS = 600 * TIMER_TICKS_PER_SECOND;

export interface GameSnapshot {
  pc: PcSnapshot;
  /** The host's files, if it keeps them in memory. */
  files?: ReadonlyMap<string, Uint8Array>;
  positions: readonly number[];
  unread: readonly (readonly Paragraph[])[];
}

/** Told of each key and timer tick once the game has dealt with it, and of the text that it brought. */
export interface GameObserver {
  key?(key: string, text: readonly Paragraph[]): void;
  tick?(text: readonly Paragraph[]): void;
}

export class Game {
  /** For tests and tools. A host needs only `engine`. */
  readonly memory: ProgramMemory;
  readonly engine: Engine;
  readonly view: View;
  readonly observers = new Set<GameObserver>();
  /** How often a load or a restart has put other text on the pages. */
  pagesReplaced = 0;
  private readonly pages: PageReader;
  private lastSelected = 0;
  /** Read in the middle of a key's or a tick's work, and not yet told to the observers. */
  private readEarly: Paragraph[] = [];
  private unread: Paragraph[][] = Array.from({ length: LIMITS.pages }, () => []);

  /** Runs a PC that was just switched on until the game waits for its first key. With no host, its files are on its floppy. */
  constructor(
    readonly pc: Pc,
    readonly host?: Host,
  ) {
    pc.glyphs = TEXT_MODE_GLYPHS.join("");
    pc.runUntil(() => pc.programIdle || this.ended);
    if (this.ended) throw new UserError(`The game did not start. The screen:\n${pc.screenText().trimEnd()}`);
    this.memory = pc.programMemory();
    this.engine = new Engine(this.memory);
    this.view = new View(this.engine, pc);
    this.pages = new PageReader(this.engine, this.memory);
    if (host) this.engine.write("host_kind", HOST_KINDS.indexOf(host.kind));
    if (host?.switchesLanguage) this.engine.write("host_switches_language", 1);
    this.finishWork();
    this.collectText();
  }

  /** Nothing while the game runs. */
  get exitCode(): number | undefined {
    return this.pc.exitCode;
  }

  get ended(): boolean {
    return this.exitCode !== undefined;
  }

  /** From 0. */
  get selectedPage(): number {
    return this.engine.read("selected_page");
  }

  get gameTick(): number {
    return this.engine.read("game_tick");
  }

  get ordersPending(): boolean {
    return !this.ended && this.engine.read("orders_pending") !== 0;
  }

  /** Whether the player has done something that no save holds. It can be asked after the game has ended too. */
  get hasUnsavedProgress(): boolean {
    return this.engine.read("progress_is_unsaved") !== 0;
  }

  /** Whether text is moving in a window. */
  get isScrolling(): boolean {
    return (this.engine.read("scrolling_pending") & SCROLLING_PENDING.moving) !== 0;
  }

  /** Whether the input line has stopped taking characters, and says that it is too long. */
  get inputIsFull(): boolean {
    return this.engine.read("input_length") > LIMITS.inputLine;
  }

  get statusLine(): string {
    return this.screenLine("statusY");
  }

  /** Without its prompt. */
  get inputLine(): string {
    return this.screenLine("inputY").replace(/^> ?/, "");
  }

  /** Presses a key, such as "a", "F2" or "Alt+A". No game time passes. */
  press(key: string): void {
    if (this.ended) throw new UserError("the game has ended, and takes no more input");
    this.pc.press(key);
    this.settle();
    const text = this.collectText();
    for (const observer of this.observers) observer.key?.(key, text);
  }

  /** Types any text, accents included. No game time passes. */
  type(text: string): void {
    for (const key of keysOfLine(text)) this.press(key);
  }

  /** Types a line and Enter. No game time passes. */
  enter(sentence: string): void {
    this.type(sentence);
    this.press("Enter");
  }

  /** One tick of the PC's timer. */
  tick(): void {
    if (this.ended) return;
    this.pc.tick();
    this.finishWork();
    const text = this.collectText();
    for (const observer of this.observers) observer.tick?.(text);
  }

  /** Runs with the timer going even while the game is busy, as on a real PC, where scrolling takes time. */
  runFor(milliseconds: number): void {
    this.pc.runFor(milliseconds, () => this.readOverflow());
    if (!this.pc.programIdle && !this.ended) return;
    const text = this.collectText();
    for (const observer of this.observers) observer.tick?.(text);
  }

  /** Has the game bring its autosave and its transcript up to date. No game time passes. */
  keep(): void {
    if (this.ended) return;
    this.engine.write("host_wants_files", 1);
    this.wake();
    // All that it can say is that it failed.
    this.readEarly = this.collectText();
  }

  /** The ways out, and what the selected hero can name. No game time passes. */
  atHand(): AtHand {
    return gatherAtHand((question) => this.ask(question));
  }

  /** The words of those that go on from a typed start, whatever its case and accents. No game time passes. */
  completions(typed: string): string[] {
    const start = [...normalizeText(typed)];
    if (start.length === 0 || start.length > MAX_HOST_WORD || start.some((it) => !CHARACTERS.includes(it))) return [];
    this.engine.write("host_typed_word", start.length, ...encodeText(typed));
    return this.ask(HOST_QUESTIONS.indexOf("completions")).map(({ text }) => text);
  }

  /** Gives a text mode another size, which the game then fills. No game time passes. */
  resize(columns: number, rows: number): void {
    if (this.ended) return;
    this.pc.resizeText(columns, rows);
    this.engine.write("screen_resized", 1);
    this.wake();
  }

  /** As `settle`, for a store that takes its time: any other call returns as soon as the game waits for that. */
  async settled(): Promise<void> {
    do {
      await this.pc.hostWork;
      this.settle();
    } while (this.pc.hostWork);
    this.readEarly = this.collectText();
  }

  /** Lets the game finish what it is doing. No game time passes. */
  settle(): void {
    this.pc.runToIdle();
    this.finishWork();
  }

  /** Ends the game as its player would, so that it can save. A key does it, since a typed word would stay on the page. */
  quit(): void {
    if (!this.ended) this.press("Alt+X");
  }

  wait(seconds: number): void {
    for (let left = Math.round(seconds * TIMER_TICKS_PER_SECOND); left > 0; left--) this.tick();
  }

  /** Runs the clock to the very tick at which no hero has orders left, or to the cap. */
  runOn(): void {
    for (let left = LIMITS.runOnTicks; left > 0 && this.ordersPending; left--) {
      const from = this.gameTick;
      for (let waited = 0; this.gameTick === from && this.ordersPending; waited++) {
        if (waited > MAX_TIMER_TICKS_PER_GAME_TICK) throw this.pc.error("Orders wait, but the game's clock stands");
        this.tick();
      }
    }
  }

  /** Enters a sentence and runs on. Gives what the selected page has gained since it was last taken, less the echo. */
  say(sentence: string): string {
    this.enter(sentence);
    this.runOn();
    return this.takeText();
  }

  /** Runs the clock until the windows show all their text. */
  finishScrolling(): void {
    for (let waited = 0; !this.ended && this.engine.read("scrolling_pending") !== 0; waited++) {
      if (waited > MAX_SETTLING_TICKS) throw this.pc.error("The windows never stop scrolling");
      this.tick();
    }
  }

  /** What a page has gained since it was last taken. */
  takeParagraphs(page: number = this.selectedPage): Paragraph[] {
    return this.takeShownParagraphs(page).filter(({ screenOnly }) => !screenOnly);
  }

  /** The same, with those that only a screen shows. */
  takeShownParagraphs(page: number = this.selectedPage): Paragraph[] {
    return this.unread[page]?.splice(0) ?? [];
  }

  /** The same as text, a paragraph a line, less the echo. */
  takeText(page: number = this.selectedPage): string {
    return this.takeParagraphs(page)
      .filter(({ echo }) => !echo)
      .map(({ text }) => text)
      .join("\n");
  }

  /** All that a page still has, taken or not. */
  keptParagraphs(page: number): Paragraph[] {
    return this.pages.readKept(page);
  }

  /** Those of them that have been taken. */
  keptTakenParagraphs(page: number): Paragraph[] {
    const kept = this.keptParagraphs(page);
    return kept.slice(0, Math.max(0, kept.length - (this.unread[page]?.length ?? 0)));
  }

  /** For a host that types characters, which are laid out already: `kiosztás` would swap their y and z. */
  keepPlainLayout(): void {
    this.engine.write("built_in_layout", 0);
  }

  dropUnread(): void {
    for (const paragraphs of this.unread) paragraphs.length = 0;
  }

  private wake(): void {
    if (this.pc.programIdle) this.pc.core.wake();
    this.settle();
  }

  /** A game that has ended, or waits for its disk or its host, has no answer. */
  private ask(question: number): Entry[] {
    if (this.ended || this.pc.hostWork) return [];
    const { engine } = this;
    engine.write("host_question", question);
    this.wake();
    if (engine.read("host_question") !== 0) return [];
    const start = engine.read("host_answer");
    return readEntries(this.memory.read(start, engine.read("host_answer_end") - start));
  }

  private collectText(): Paragraph[] {
    if (this.exitCode && this.exitCode !== EXIT_OTHER_LANGUAGE)
      throw this.pc.error(`The game failed with exit code ${this.exitCode}`);
    if (this.pages.skipReplaced()) {
      this.pagesReplaced++;
      // What stream mode would not have printed yet belongs to the game that was left.
      this.unread = this.unread.map((paragraphs, page) => (page === this.lastSelected ? paragraphs : []));
    }
    this.lastSelected = this.selectedPage;
    const paragraphs = this.pages.readNew();
    for (const paragraph of paragraphs) this.unread[paragraph.page]?.push(paragraph);
    return [...this.readEarly.splice(0), ...paragraphs];
  }

  /** Reads the pages if that is what the game has halted for. */
  private readOverflow(): boolean {
    if (this.engine.read("pages_overflowing") === 0 || !this.pc.programIdle) return false;
    this.readEarly = this.collectText();
    this.engine.write("pages_overflowing", 0);
    return true;
  }

  /** Runs on past the halts that do not mean that the game is waiting for its player. */
  private finishWork(): void {
    for (this.waitForDisk(); this.readOverflow(); this.waitForDisk()) {
      this.pc.core.wake();
      this.pc.runToIdle();
    }
  }

  snapshot(): GameSnapshot {
    const unread = this.unread.map((paragraphs) => [...paragraphs]);
    const store = this.host?.store;
    const files = store instanceof MemoryStore ? new Map(store.files) : undefined;
    return { pc: this.pc.snapshot(), files, positions: [...this.pages.positions], unread };
  }

  restore(snapshot: GameSnapshot): void {
    this.pc.restore(snapshot.pc);
    const store = this.host?.store;
    if (store instanceof MemoryStore) store.files = new Map(snapshot.files);
    this.readEarly = [];
    this.pages.positions = [...snapshot.positions];
    this.unread = snapshot.unread.map((paragraphs) => [...paragraphs]);
  }

  /** The BIOS halts too, until the floppy's motor is up to speed. The game leaves that time out of its own. */
  private waitForDisk(): void {
    const { pc } = this;
    for (let waited = 0; pc.core.codeSegment !== this.memory.codeSegment && !this.ended; waited++) {
      if (pc.hostWork) return;
      if (pc.stopped || waited > MAX_SETTLING_TICKS) throw pc.error("The game does not come back from DOS");
      pc.tick();
    }
  }

  private screenLine(line: "statusY" | "inputY"): string {
    const text = this.pc.screenLines().at(LAYOUTS.text[line] - LAYOUTS.text.height);
    if (text !== undefined) return text.trim();
    const picture = this.pc.picture();
    const kind = picture.width === LAYOUTS.svga.width ? "svga" : "vga";
    const { margin, width, [line]: y } = LAYOUTS[kind];
    return readPixelLine(picture, kind, { x: margin, y, width: width - 2 * margin });
  }
}
