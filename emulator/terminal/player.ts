// Plays a game in real time, on the whole of a terminal.

import { emitKeypressEvents, type Key } from "node:readline";
import { isatty } from "node:tty";
import { LARGEST_TEXT_SCREEN } from "../../tools/engine/host-interface.ts";
import { Keeper } from "../game/saves/keeper.ts";
import { characterOfKey, keysOfLine, lineOfPaste } from "../game/typing.ts";
import { TIMER_TICK_MS } from "../pc/pc.ts";
import { isUtf8Text, keysOfKeypress } from "./keys.ts";
import { MIN_SIZE, Painter } from "./paint.ts";
import type { Session } from "./session.ts";

/** The alternate screen, and marks round whatever is pasted. */
const ENTER_SCREEN = "\x1b[?1049h\x1b[?2004h";
const LEAVE_SCREEN = "\x1b[0m\x1b[?25h\x1b[?2004l\x1b[?1049l";
const NOTICE_MS = 4000;
/** After a longer gap, such as a laptop's sleep, the lost time is not made up. */
const MAX_CATCH_UP_MS = 1000;

/** Returns the exit code once the game or the player ends it. The terminal is restored however that happens. */
export async function playInTerminal(session: Session): Promise<number> {
  const { stdin, stdout } = process;
  const restore = (): void => {
    // After a hang-up there is no terminal left to restore.
    if (!isatty(stdin.fd)) return;
    stdin.setRawMode(false);
    stdout.write(LEAVE_SCREEN);
    stdin.pause();
  };
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  // The question of language, or the game in the other one, has left it paused.
  stdin.resume();
  stdout.write(ENTER_SCREEN);
  // First, so that whatever else is said on the way out stays on the screen.
  process.prependListener("exit", restore);
  const player = new TerminalPlayer(session);
  try {
    return await player.run();
  } finally {
    player.stop();
    process.off("exit", restore);
    restore();
  }
}

class TerminalPlayer {
  private readonly painter = new Painter();
  private readonly stopping = new AbortController();
  private nextTickAt = performance.now();
  private lastSequence: string | undefined;
  /** What has come of a paste that is still coming. */
  private pasted: string | undefined;

  private readonly keeper: Keeper | undefined;

  constructor(private readonly session: Session) {
    if (session.keepsFiles) this.keeper = new Keeper(session.game);
  }

  run(): Promise<number> {
    return new Promise((resolve, reject) => {
      const step = (action: () => void): void => {
        try {
          action();
          const { exitCode } = this.session.game;
          if (exitCode === undefined) return;
          this.stop();
          resolve(exitCode);
        } catch (error) {
          this.stop();
          reject(error);
        }
      };
      this.listen(process.stdin, "keypress", (_: unknown, key: Key) => step(() => this.handleKey(key)));
      this.listen(process.stdout, "resize", () => this.painter.forget());
      const timer = setInterval(() => step(() => this.runClock()), TIMER_TICK_MS / 2);
      this.stopping.signal.addEventListener("abort", () => clearInterval(timer));
    });
  }

  stop(): void {
    this.stopping.abort();
  }

  private listen(source: NodeJS.EventEmitter, event: string, listener: (first: unknown, key: Key) => void): void {
    source.on(event, listener);
    this.stopping.signal.addEventListener("abort", () => source.off(event, listener));
  }

  /** Why the game is not on show, and so stands still. */
  private get notice(): string | undefined {
    const { columns, rows } = process.stdout;
    if (columns >= MIN_SIZE.columns && rows >= MIN_SIZE.rows) return this.session.notice;
    return this.session.words.tooSmall(`${columns}×${rows}`, `${MIN_SIZE.columns}×${MIN_SIZE.rows}`);
  }

  private handleKey(key: Key): void {
    // A game that could not be saved says so and stays, the first time.
    if (key.ctrl && key.name === "c") this.session.quit();
    if (!key.ctrl && !isUtf8Text(key.sequence ?? "")) this.showBriefly(this.session.words.notUtf8);
    if (key.ctrl && key.name === "l") this.painter.forget();
    const keys = this.keysOf(key);
    if (this.session.isWarning) this.session.show(undefined);
    if (this.notice) return;
    const { game } = this.session;
    // A full line ignores characters, and the PC would take its time over each.
    for (const name of keys) if (!(game.inputIsFull && characterOfKey(name))) game.press(name);
  }

  private keysOf(key: Key): string[] {
    const { pasted, lastSequence } = this;
    this.lastSequence = key.sequence;
    if (key.name === "paste-end") {
      this.pasted = undefined;
      return keysOfLine(lineOfPaste(pasted ?? ""));
    }
    if (key.name === "paste-start") this.pasted = "";
    else if (pasted !== undefined) this.pasted = pasted + key.sequence;
    // A terminal that does not mark a paste may still send both of a line's ends.
    else if (key.sequence !== "\n" || lastSequence !== "\r") return keysOfKeypress(key);
    return [];
  }

  private showBriefly(notice: string): void {
    const { session } = this;
    session.show(notice);
    setTimeout(() => session.notice === notice && session.show(undefined), NOTICE_MS).unref();
  }

  /** Looks at the game's own size, since a rebuilt story starts on a new PC. */
  private fitGame(): void {
    const { game } = this.session;
    const columns = Math.min(process.stdout.columns, LARGEST_TEXT_SCREEN.columns);
    const rows = Math.min(process.stdout.rows, LARGEST_TEXT_SCREEN.rows);
    const { max_cols, max_rows } = game.pc.core.vga;
    if (columns !== max_cols || rows !== max_rows) game.resize(columns, rows);
  }

  private runClock(): void {
    const { notice } = this;
    const { game } = this.session;
    const { stdout } = process;
    const now = performance.now();
    if (notice || now - this.nextTickAt > MAX_CATCH_UP_MS) this.nextTickAt = now + TIMER_TICK_MS;
    for (; this.nextTickAt <= now; this.nextTickAt += TIMER_TICK_MS) game.tick();
    if (!notice) this.fitGame();
    const screen = game.pc.textScreen();
    const shape = { columns: stdout.columns, rows: stdout.rows, colourDepth: stdout.getColorDepth() };
    const output = notice ? this.painter.notice(notice) : screen && !game.ended && this.painter.screen(screen, shape);
    if (output) stdout.write(output);
    this.keeper?.update(now);
  }
}
