// The browser player: joins the PC to the page.

import { EXIT_OTHER_LANGUAGE } from "../../tools/engine/host-interface.ts";
import type { Game } from "../game/game.ts";
import { StoreError } from "../game/saves/store.ts";
import type { Screen } from "../game/screens.ts";
import { wireChrome } from "./chrome.ts";
import { Controls, keyOfWindow } from "./controls.ts";
import { byId, dialogIsOpen, warn } from "./dom.ts";
import { changeLanguage, LANGUAGE, OTHER_LANGUAGE } from "./language.ts";
import { type Kit, Machine, unpack } from "./machine.ts";
import { Monitor } from "./monitor.ts";
import { offerOffline } from "./offline/install.ts";
import type { Payload } from "./payload.ts";
import { ReadingView } from "./reading/reading-view.ts";
import { Tray } from "./reading/tray.ts";
import { SavesDialog } from "./saves/dialog.ts";
import { takeOverLocalStorage } from "./saves/local-storage.ts";
import { type BrowserStore, openStorage } from "./saves/storage.ts";
import { Settings } from "./settings.ts";
import { Speaker } from "./speaker.ts";
import { TEXTS } from "./texts.ts";

/** A story that has a command for its sound keeps a byte of this name, which is 1 while the sound is off. */
const STORY_MUTE = "tunes_muted";

export async function startPlayer(payload: Payload): Promise<void> {
  try {
    const [kit, store] = await Promise.all([unpack(payload, LANGUAGE), prepareStore(payload)]);
    const player = new Player(kit, store);
    new SavesDialog(store, payload, () => player.keep());
    player.restart();
    offerOffline();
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
  private readonly settings = new Settings();
  private readonly reading = new ReadingView(this.settings, (window) => this.press([keyOfWindow(window)]));
  private readonly controls = new Controls(
    this.monitor,
    this.reading,
    this.settings,
    () => this.machine?.game,
    (...keys) => this.press(keys),
  );
  private readonly tray = new Tray(this.controls.field, () => this.idleGame());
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
    this.settings.set("screen", this.screen);
    const onFailure = (error: StoreError): void => console.warn(error.message);
    // Files that last only as long as the page could not carry the game over.
    const switchesLanguage = OTHER_LANGUAGE !== undefined && store.kind === "browser";
    const host = { kind: store.kind, store, onFailure, switchesLanguage };
    const machine = await Machine.start(this.kit, this.screen, host, keys);
    machine.onTone((hertz, delay) => {
      // The tune that answers "sound on" starts within the same frame.
      this.followSound(machine.game);
      this.speaker.play(hertz, delay);
    });
    this.reading.clear();
    this.machine = machine;
    this.applySound();
    this.shownAt = 0;
    this.controls.field.input.disabled = false;
    byId("ended").hidden = true;
    if (!dialogIsOpen()) this.controls.field.focusIfHarmless();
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
    if (!this.controls.field.input.disabled) this.keys.push(...keys);
  }

  private wireButtons(): void {
    const { settings, screenChoice } = this;
    const languageChoice = byId<HTMLSelectElement>("language");
    screenChoice.value = settings.get("screen");
    wireChrome(settings, {
      dialogOpened: () => this.keep(),
      settingsClosed: () => {
        if (screenChoice.value !== this.screen) this.restart();
        if (languageChoice.value !== LANGUAGE) this.switchLanguage(languageChoice).catch(tellFailure);
      },
    });
    settings.watch(["sound"], () => this.applySound());
    byId("restart").addEventListener("click", () => this.restart());
  }

  private applySound(): void {
    const isMuted = this.settings.get("sound") === "off";
    this.speaker.mute(isMuted);
    if (STORY_MUTE in this.kit.symbols) this.machine?.game.memory.write(STORY_MUTE, [Number(isMuted)]);
  }

  private followSound({ memory }: Game): void {
    if (STORY_MUTE in this.kit.symbols) this.settings.set("sound", memory.readByte(STORY_MUTE) ? "off" : "on");
  }

  /** The game, if it can be asked about what is at hand. */
  private idleGame(): Game | undefined {
    const { machine } = this;
    if (!machine || machine.isBusy || machine.game.ended || this.keys.length > 0) return undefined;
    machine.game.settle();
    return machine.game.pc.hostWork ? undefined : machine.game;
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
      this.show(machine.game);
    } catch (error) {
      tellFailure(error);
      this.end();
    }
  }

  private show(game: Game): void {
    const { pc } = game;
    if (pc.instructions === this.shownAt) return;
    this.shownAt = pc.instructions;
    // In the middle of its work, the pages may have text that the game has not handed over yet.
    if ((pc.programIdle || game.ended) && this.reading.update(game)) this.tray.invalidate();
    if (game.ended) {
      this.end();
      if (game.exitCode === EXIT_OTHER_LANGUAGE && OTHER_LANGUAGE) changeLanguage(OTHER_LANGUAGE);
      return;
    }
    if (pc.programIdle) byId("prompt").classList.toggle("has-orders", game.ordersPending);
    this.followSound(game);
    if (!this.settings.isReading) this.monitor.show(pc.picture());
    else if (pc.programIdle) this.tray.update();
  }

  private end(): void {
    this.machine = undefined;
    this.keys.length = 0;
    this.speaker.silence();
    this.controls.field.input.disabled = true;
    byId("ended").hidden = false;
    byId("restart").focus();
  }
}
