// Has a game that runs in real time bring its autosave and its transcript up to date soon after anything is told.

import type { Game, GameObserver } from "../game.ts";
import type { Paragraph } from "../page-reader.ts";

/** How long it waits for a quiet moment. With the saving itself, this stays well within two seconds. */
const PATIENCE_MS = 1000;

export class Keeper implements GameObserver {
  private isBehind = false;
  private behindSince: number | undefined;

  constructor(private readonly game: Game) {
    game.observers.add(this);
  }

  key(_key: string, text: readonly Paragraph[]): void {
    this.tick(text);
  }

  tick(text: readonly Paragraph[]): void {
    if (text.length > 0) this.isBehind = true;
  }

  /** Call it after each frame has been shown, with the wall clock's time in milliseconds. */
  update(now: number): void {
    const { game } = this;
    // A hero who has no page carries out his orders in silence.
    if (!this.isBehind && !game.ordersPending) return;
    this.isBehind = true;
    this.behindSince ??= now;
    if ((game.ordersPending || game.isScrolling) && now - this.behindSince < PATIENCE_MS) return;
    this.isBehind = false;
    this.behindSince = undefined;
    game.keep();
  }
}
