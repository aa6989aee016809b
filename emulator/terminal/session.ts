// A game being played, with what goes on around it: recording, and starting again after a rebuild or in
// another language.

import { writeAtomically } from "../../tools/base/atomic-write.ts";
import { EXIT_OTHER_LANGUAGE } from "../../tools/engine/host-interface.ts";
import type { TerminalWords } from "../../tools/language/catalogues.ts";
import type { Game } from "../game/game.ts";
import { formatRecording, Recorder } from "../game/recorder.ts";
import { playInput } from "../game/script-runner.ts";

export interface Recording {
  file: string;
  /** The lines before the inputs. */
  heading: string;
}

/** A game, and what the terminal says in its language. */
export interface Edition {
  game: Game;
  words: TerminalWords;
}

export class Session {
  game: Game;
  words: TerminalWords;
  /** Starts the story's other language on the same files. */
  startOtherLanguage: (() => Promise<Edition>) | undefined;
  /** Shown in place of the game, while it cannot be played. */
  notice: string | undefined;
  /** The notice is only a warning, which the next key puts away. */
  isWarning = false;
  /** Called when the game or the notice has been replaced. */
  onChange: () => void = () => {};
  /** The engine has hung or crashed. */
  isBroken = false;
  private recorder: Recorder;

  constructor(
    { game, words }: Edition,
    private recording?: Recording,
  ) {
    this.game = game;
    this.words = words;
    keepPlainLayout(game);
    this.recorder = new Recorder(game, () => this.writeRecording());
    this.writeRecording();
  }

  /** Plays all that was played so far on a fresh game, which takes the old one's place. */
  replayOn(game: Game): void {
    keepPlainLayout(game);
    const recorder = new Recorder(game, () => this.game === game && this.writeRecording());
    const inputs = this.recorder.finish();
    const lastSentence = inputs.findLastIndex(({ kind }) => kind === "say" || kind === "now");
    for (const [index, input] of inputs.entries()) {
      // Plain play goes on from the last answer, and does not print the whole game again.
      if (index === lastSentence) game.dropUnread();
      if (!game.ended) playInput(game, input);
    }
    game.type(this.recorder.halfTyped);
    this.game = game;
    this.recorder = recorder;
    this.writeRecording();
    this.show(undefined);
  }

  /** If the game has ended only to change its language, the other takes its place. Tells whether that was so. */
  async changeLanguage(): Promise<boolean> {
    if (this.game.exitCode !== EXIT_OTHER_LANGUAGE || !this.startOtherLanguage) return false;
    ({ game: this.game, words: this.words } = await this.startOtherLanguage());
    keepPlainLayout(this.game);
    return true;
  }

  show(notice: string | undefined, isWarning = false): void {
    this.notice = notice;
    this.isWarning = isWarning;
    this.onChange();
  }

  get keepsFiles(): boolean {
    return this.game.host?.kind === "folder";
  }

  /** Brings the autosave and the transcript up to date, if they outlast the run. */
  keep(): void {
    if (this.keepsFiles && !this.isBroken) this.game.keep();
  }

  quit(): void {
    this.finishRecording();
    this.game.quit();
  }

  finishRecording(): void {
    this.recorder.finish();
    this.game.observers.delete(this.recorder);
    this.writeRecording();
  }

  private writeRecording(): void {
    if (!this.recording) return;
    const { file, heading } = this.recording;
    try {
      writeAtomically(file, `${heading}\n${formatRecording(this.recorder.inputs)}\n`, { durable: false });
    } catch (error) {
      // The error ends the play, and the way out must not meet it again.
      this.recording = undefined;
      throw error;
    }
  }
}

function keepPlainLayout(game: Game): void {
  game.observers.add({ key: () => game.keepPlainLayout(), tick: () => game.keepPlainLayout() });
}
