// Turns play, as it happens, into a play script that repeats it tick for tick, with the answers as its checks.

import { LIMITS } from "../../tools/engine/limits.ts";
import { TIMER_TICKS_PER_SECOND } from "../../tools/engine/time.ts";
import type { Game, GameObserver } from "./game.ts";
import { isMessage } from "./messages.ts";
import type { Paragraph } from "./page-reader.ts";
import { formatCheck, formatInput, type Input } from "./script.ts";
import { characterOfKey } from "./typing.ts";

export interface RecordedInput extends Input {
  /** The paragraphs that the selected page gained. */
  answer: string[];
}

export function formatRecording(inputs: readonly RecordedInput[]): string {
  // A script is played as under DOS, where these are worded otherwise.
  const repeats = (text: string): boolean => !isMessage("savedForRun", text) && !isMessage("transcriptForRun", text);
  return inputs.flatMap((input) => [formatInput(input), ...input.answer.filter(repeats).map(formatCheck)]).join("\n");
}

export class Recorder implements GameObserver {
  private readonly recorded: RecordedInput[] = [];
  /** The keys since the last Enter that only typed, and have not been recorded yet. */
  private typed = "";
  /** A sentence whose orders are still being carried out, and the game tick at which it came. */
  private running: { sentence: string; since: number } | undefined;
  private ticks = 0;
  private pageAtLastTick = 0;
  private gained: Paragraph[] = [];

  constructor(
    private readonly game: Game,
    private readonly onInput: () => void = () => {},
  ) {
    game.observers.add(this);
  }

  key(key: string, text: readonly Paragraph[]): void {
    const character = characterOfKey(key);
    if (character !== undefined) {
      this.typed += character;
      return;
    }
    if (key === "Backspace" && this.typed !== "") {
      this.typed = this.typed.slice(0, -1);
      return;
    }
    this.recordTime();
    this.gained.push(...text);
    const { typed } = this;
    this.typed = "";
    // A script's line loses the spaces at its ends, and reads a leading { as its own.
    if (key === "Enter" && /^[^\s{]/.test(typed)) {
      this.running = { sentence: typed.trimEnd(), since: this.game.gameTick };
      this.recordIfDone();
      return;
    }
    if (typed !== "") this.recorded.push({ kind: "type", text: typed, answer: [] });
    this.record({ kind: "key", text: key });
  }

  tick(text: readonly Paragraph[]): void {
    this.ticks++;
    this.pageAtLastTick = this.game.selectedPage;
    this.gained.push(...text);
    this.recordIfDone();
  }

  /** The play up to this tick, less any half-typed line. */
  finish(): readonly RecordedInput[] {
    this.recordTime();
    return this.recorded;
  }

  get inputs(): readonly RecordedInput[] {
    return this.recorded;
  }

  get halfTyped(): string {
    return this.typed;
  }

  private recordIfDone(): void {
    if (!this.running) return;
    if (this.game.ordersPending && this.game.gameTick - this.running.since < LIMITS.runOnTicks) return;
    const text = this.running.sentence;
    this.running = undefined;
    this.ticks = 0;
    this.record({ kind: "say", text });
  }

  private recordTime(): void {
    if (this.running) this.recorded.push({ kind: "now", text: this.running.sentence, answer: [] });
    this.running = undefined;
    // Two decimals are enough to tell one timer tick from the next.
    const seconds = Number((this.ticks / TIMER_TICKS_PER_SECOND).toFixed(2));
    this.ticks = 0;
    if (seconds > 0) this.record({ kind: "wait", text: String(seconds) }, this.pageAtLastTick);
  }

  private record(input: Input, page: number = this.game.selectedPage): void {
    const shown = this.gained.filter((each) => each.page === page && !each.echo && !each.screenOnly);
    this.gained = [];
    this.recorded.push({ ...input, answer: shown.map(({ text }) => text.trim()).filter((text) => text !== "") });
    this.onInput();
  }
}
