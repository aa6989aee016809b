// The PC in the page: it keeps pace with the wall clock while the tab is in view.

import { Fat12Volume } from "../../tools/dos/fat12.ts";
import { Game } from "../game/game.ts";
import { SaveMirror, TRANSCRIPT_NAME, withSaves } from "../game/save-files.ts";
import { SCREEN_SWITCHES, type Screen } from "../game/screens.ts";
import { Pc } from "../pc/pc.ts";
import type { Firmware } from "../pc/v86-core.ts";
import type { Payload } from "./payload.ts";
import type { SaveStore } from "./save-store.ts";

/** A browser too slow for the PC slows the game down, and does not freeze. */
const MAX_FRAME_MS = 50;

export interface Kit extends Pick<Payload, "name" | "symbols"> {
  firmware: Firmware;
  floppy: Uint8Array;
}

export async function unpack({ name, symbols, files }: Payload): Promise<Kit> {
  const inflate = async (text: string): Promise<Uint8Array<ArrayBuffer>> => {
    const packed = new Blob([Buffer.from(text, "base64")]).stream();
    return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  };
  const [wasm, bios, vgaBios, floppy] = await Promise.all([
    inflate(files.wasm).then(WebAssembly.compile),
    inflate(files.bios),
    inflate(files.vgaBios),
    inflate(files.floppy),
  ]);
  return { name, symbols, firmware: { wasm, bios, vgaBios }, floppy };
}

export class Machine {
  /** The PC's time when the present frame began. */
  private frameStart = 0;
  private readonly keys: string[] = [];

  private constructor(readonly game: Game) {}

  static async start({ name, symbols, firmware, floppy }: Kit, screen: Screen, store: SaveStore): Promise<Machine> {
    const image = withSaves(floppy, store.load());
    const volume = new Fat12Volume(image);
    // The PC's own clock, from which the game would take its seed, is the same at every start.
    const [seed] = crypto.getRandomValues(new Uint16Array(1));
    volume.write("AUTOEXEC.BAT", Buffer.from(`${[name, ...SCREEN_SWITCHES[screen], `/SEED=${seed}`].join(" ")}\r\n`));
    const com = volume.read(`${name}.COM`) as Uint8Array;
    const game = new Game(await Pc.create(firmware, image, { com, symbols }));
    new SaveMirror(game, store, reportError);
    return new Machine(game);
  }

  /** The DOS reads the floppy afresh for each file, so its files can be changed whenever the game is idle. */
  changeFiles(change: (volume: Fat12Volume) => void): void {
    this.game.settle();
    change(new Fat12Volume(this.game.pc.floppy));
  }

  /** Has the game save as it does when it is left, and then carries on as if it had not been. */
  autosave(): void {
    const { game } = this;
    game.settle();
    const playing = game.snapshot();
    game.quit();
    const saved = game.pc.floppy.slice();
    game.restore(playing);
    // The game that goes on has yet to add the last lines to its transcript.
    const [before, after] = [new Fat12Volume(game.pc.floppy), new Fat12Volume(saved)];
    for (const name of before.names())
      if (TRANSCRIPT_NAME.test(name)) after.write(name, before.read(name) as Uint8Array);
    game.pc.floppy.set(saved);
  }

  onTone(listener: (hertz: number, delay: number) => void): void {
    const { pc } = this.game;
    pc.onTone((hertz) => listener(hertz, Math.min(pc.now - this.frameStart, MAX_FRAME_MS)));
  }

  press(...keys: readonly string[]): void {
    this.keys.push(...keys);
  }

  runFrame(milliseconds: number): void {
    const { game, keys } = this;
    this.frameStart = game.pc.now;
    while (keys.length > 0 && game.pc.readyForKey && !game.ended) {
      game.keepPlainLayout();
      game.pc.press(keys.shift() as string);
    }
    if (!game.ended) game.runFor(Math.min(milliseconds, MAX_FRAME_MS));
  }
}
