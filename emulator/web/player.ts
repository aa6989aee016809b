// The browser player: joins the PC to the page.

import type { Screen } from "../game/screens.ts";
import { Controls } from "./controls.ts";
import { byId, warn } from "./dom.ts";
import { TEXTS } from "./hungarian/texts.ts";
import { type Kit, Machine, unpack } from "./machine.ts";
import { Monitor } from "./monitor.ts";
import type { Payload } from "./payload.ts";
import { SaveStore } from "./save-store.ts";
import { SavesDialog } from "./saves-dialog.ts";
import { Speaker } from "./speaker.ts";
import { TextView } from "./text-view.ts";

const PHONE = "(max-width: 40rem), (max-height: 30rem)";

/** F2 goes from one window to two, to four, and back to one. */
const keysToOneWindow = (shown: number): string[] => ({ 2: ["F2", "F2"], 4: ["F2"] })[shown] ?? [];

export async function startPlayer(payload: Payload): Promise<void> {
  try {
    await new Player(await unpack(payload)).boot();
  } catch (error) {
    warn(TEXTS.failed((error as Error).message));
    throw error;
  }
}

class Player {
  private machine: Machine | undefined;
  private readonly monitor = new Monitor();
  private readonly speaker = new Speaker();
  private readonly text = new TextView();
  private readonly controls = new Controls(this.monitor, () => this.machine);
  private readonly screenChoice = byId<HTMLSelectElement>("screen-kind");
  private readonly store: SaveStore;
  private lastFrameAt = 0;
  /** Whether a sentence was sent since the game was last saved for its player's return. */
  private played = false;

  constructor(private readonly kit: Kit) {
    this.store = new SaveStore(kit.name, {
      refused: () => warn(TEXTS.storageRefused),
      setAside: () => warn(TEXTS.twoVersions),
    });
    new SavesDialog(this.store, {
      put: (file, bytes) => this.machine?.changeFiles((volume) => volume.write(file, bytes)),
      remove: (file) => this.machine?.changeFiles((volume) => volume.remove(file)),
    });
    this.wireButtons();
    this.wirePage();
    requestAnimationFrame((time) => this.frame(time));
  }

  async boot(): Promise<void> {
    this.saveForReturn();
    this.machine = undefined;
    this.speaker.silence();
    const machine = await Machine.start(this.kit, this.screenChoice.value as Screen, this.store);
    machine.onTone((hertz, delay) => this.speaker.play(hertz, delay));
    if (matchMedia(PHONE).matches) machine.press(...keysToOneWindow(machine.game.memory.readWord("windows_shown")));
    this.text.clear();
    this.machine = machine;
    this.controls.field.disabled = false;
    byId("ended").hidden = true;
    if (matchMedia("(pointer: fine)").matches) this.controls.field.focus();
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
    this.screenChoice.addEventListener("change", () => this.boot());
    byId("restart").addEventListener("click", () => this.boot());
  }

  private wirePage(): void {
    for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, () => this.speaker.wake());
    byId("prompt").addEventListener("submit", () => {
      this.played = true;
    });
    // A tab that is hidden may be closed without another event.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return;
      this.speaker.silence();
      this.saveForReturn();
    });
    addEventListener("pagehide", () => this.saveForReturn());
  }

  private saveForReturn(): void {
    if (this.played) this.machine?.autosave();
    this.played = false;
  }

  private frame(time: number): void {
    const elapsed = time - this.lastFrameAt;
    this.lastFrameAt = time;
    requestAnimationFrame((next) => this.frame(next));
    const { machine } = this;
    if (!machine || document.hidden) return;
    const instructions = machine.game.pc.instructions;
    try {
      machine.runFrame(elapsed);
    } catch (error) {
      warn(TEXTS.failed((error as Error).message));
      this.end();
      throw error;
    }
    if (machine.game.pc.instructions === instructions) return;
    // In the middle of its work, the pages may have text that the game has not handed over yet.
    if (machine.game.pc.programIdle || machine.game.ended) this.text.update(machine.game);
    if (machine.game.ended) this.end();
    else this.monitor.show(machine.game.pc.picture());
  }

  private end(): void {
    this.machine = undefined;
    this.speaker.silence();
    this.controls.field.disabled = true;
    byId("ended").hidden = false;
    byId("restart").focus();
  }
}
