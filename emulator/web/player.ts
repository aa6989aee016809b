// The browser player: joins the PC to the page.

import { StoreError } from "../game/saves/store.ts";
import type { Screen } from "../game/screens.ts";
import { Controls } from "./controls.ts";
import { byId, dialogIsOpen, warn } from "./dom.ts";
import { changeLanguage, LANGUAGE } from "./language.ts";
import { type Kit, Machine, unpack } from "./machine.ts";
import { Monitor } from "./monitor.ts";
import type { Payload } from "./payload.ts";
import { SavesDialog } from "./saves/dialog.ts";
import { takeOverLocalStorage } from "./saves/local-storage.ts";
import { type BrowserStore, openStorage } from "./saves/storage.ts";
import { Speaker } from "./speaker.ts";
import { TextView } from "./text-view.ts";
import { TEXTS } from "./texts.ts";

const PHONE = "(max-width: 40rem), (max-height: 30rem)";

/** F2 goes from one window to two, to four, and back to one. */
const keysToOneWindow = (shown: number): string[] => ({ 2: ["F2", "F2"], 4: ["F2"] })[shown] ?? [];

export async function startPlayer(payload: Payload): Promise<void> {
  try {
    const [kit, store] = await Promise.all([unpack(payload, LANGUAGE), prepareStore(payload)]);
    const player = new Player(kit, store);
    new SavesDialog(store, payload, () => player.keep());
    player.restart();
  } catch (error) {
    tellFailure(error);
  }
}

async function prepareStore({ home, name, storyKey }: Payload): Promise<BrowserStore> {
  const store = await openStorage(home);
  if (store.kind === "tab") warn(TEXTS.storageRefused);
  await takeOverLocalStorage(store, name, storyKey).catch((error) => {
    if (!(error instanceof StoreError)) throw error;
    warn(TEXTS.takeoverFailed(error.problem));
  });
  return store;
}

function tellFailure(error: unknown): void {
  warn(TEXTS.failed((error as Error).message));
  reportError(error);
}

class Player {
  private machine: Machine | undefined;
  /** What the player has pressed and the game has yet to get. It outlasts a change of PC. */
  private readonly keys: string[] = [];
  private readonly monitor = new Monitor();
  private readonly speaker = new Speaker();
  private readonly text = new TextView();
  private readonly controls = new Controls(
    this.monitor,
    () => this.machine?.game,
    (...keys) => this.press(keys),
  );
  private readonly screenChoice = byId<HTMLSelectElement>("screen-kind");
  private screen: Screen | undefined;
  private starting: Promise<void> = Promise.resolve();
  private lastFrameAt = 0;
  /** How many instructions the PC had run when the page last showed it. */
  private shownAt = 0;

  constructor(
    private readonly kit: Kit,
    private readonly store: BrowserStore,
  ) {
    this.wireButtons();
    this.wirePage();
    requestAnimationFrame((time) => this.frame(time));
  }

  /** For when the game is about to stand still. Resolves when all that the player has sent is in his files. */
  async keep(): Promise<void> {
    this.speaker.silence();
    await this.starting;
    await this.machine?.keep();
  }

  /** Switches on the PC that is chosen, once the game that runs is safe. */
  restart(): void {
    this.starting = this.starting.then(() => this.boot()).catch(tellFailure);
  }

  private async boot(): Promise<void> {
    const { store, keys, machine: running } = this;
    if (running && this.screenChoice.value === this.screen) return;
    this.machine = undefined;
    this.speaker.silence();
    await running?.keep();
    if (running?.game.hasUnsavedProgress && !confirm(TEXTS.confirmRestart)) {
      this.screenChoice.value = this.screen as Screen;
      this.machine = running;
      return;
    }
    this.screen = this.screenChoice.value as Screen;
    const onFailure = (error: StoreError): void => console.warn(error.message);
    const machine = await Machine.start(this.kit, this.screen, { kind: store.kind, store, onFailure }, keys);
    machine.onTone((hertz, delay) => this.speaker.play(hertz, delay));
    if (matchMedia(PHONE).matches) keys.unshift(...keysToOneWindow(machine.game.engine.read("windows_shown")));
    this.text.clear();
    this.machine = machine;
    this.shownAt = 0;
    this.controls.field.disabled = false;
    byId("ended").hidden = true;
    if (matchMedia("(pointer: fine)").matches) this.controls.field.focus();
  }

  /** The game goes on from its autosave, which files that last only as long as the page cannot carry over. */
  private async switchLanguage(choice: HTMLSelectElement): Promise<void> {
    await this.keep();
    const losesFiles = this.store.kind === "tab" && (await this.store.names()).length > 0;
    const isSafe = !losesFiles && !this.machine?.game.hasUnsavedProgress;
    if (isSafe || confirm(TEXTS.confirmLanguage)) changeLanguage(choice.value);
    else choice.value = LANGUAGE;
  }

  private press(keys: readonly string[]): void {
    if (!this.controls.field.disabled) this.keys.push(...keys);
  }

  private wireButtons(): void {
    const toggle = (id: string, pressed: boolean, apply: (on: boolean) => void): void => {
      const button = byId(id);
      const set = (on: boolean): void => {
        button.ariaPressed = String(on);
        apply(on);
      };
      button.addEventListener("click", () => set(button.ariaPressed !== "true"));
      set(pressed);
    };
    toggle("toggle-sound", true, (on) => this.speaker.mute(!on));
    toggle("toggle-text", matchMedia(PHONE).matches, (on) => document.body.classList.toggle("with-text", on));
    byId("full-screen").hidden = !document.fullscreenEnabled;
    byId("full-screen").addEventListener("click", () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    );
    this.screenChoice.addEventListener("change", () => this.restart());
    const languageChoice = byId<HTMLSelectElement>("language");
    languageChoice.addEventListener("change", () => this.switchLanguage(languageChoice).catch(tellFailure));
    document.getElementById("open-about")?.addEventListener("click", () => {
      this.keep();
      byId<HTMLDialogElement>("about").showModal();
    });
    byId("restart").addEventListener("click", () => this.restart());
  }

  private wirePage(): void {
    for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, () => this.speaker.wake());
    // A hidden tab gets no frames, and may be closed without another event.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.keep();
    });
  }

  private frame(time: number): void {
    const elapsed = time - this.lastFrameAt;
    this.lastFrameAt = time;
    requestAnimationFrame((next) => this.frame(next));
    const { machine } = this;
    if (!machine || machine.isBusy || document.hidden || dialogIsOpen()) return;
    try {
      machine.runFrame(time, elapsed);
    } catch (error) {
      tellFailure(error);
      this.end();
      return;
    }
    if (machine.game.pc.instructions === this.shownAt) return;
    this.shownAt = machine.game.pc.instructions;
    // In the middle of its work, the pages may have text that the game has not handed over yet.
    if (machine.game.pc.programIdle || machine.game.ended) this.text.update(machine.game);
    if (machine.game.ended) this.end();
    else this.monitor.show(machine.game.pc.picture());
  }

  private end(): void {
    this.machine = undefined;
    this.keys.length = 0;
    this.speaker.silence();
    this.controls.field.disabled = true;
    byId("ended").hidden = false;
    byId("restart").focus();
  }
}
