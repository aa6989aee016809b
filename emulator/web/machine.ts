// The PC in the page: it keeps pace with the wall clock while the tab is in view.

import { Fat12Volume } from "../../tools/dos/fat12.ts";
import { hostedCommands } from "../../tools/engine/host-interface.ts";
import type { Game } from "../game/game.ts";
import { type Host, startHosted } from "../game/host.ts";
import { Keeper } from "../game/saves/keeper.ts";
import { SCREEN_SWITCHES, type Screen } from "../game/screens.ts";
import { Pc } from "../pc/pc.ts";
import type { Firmware } from "../pc/v86-core.ts";
import type { PackedGame, Payload } from "./payload.ts";

/** A browser too slow for the PC slows the game down, and does not freeze. */
const MAX_FRAME_MS = 50;

export interface Kit extends Pick<Payload, "name">, Pick<PackedGame, "symbols"> {
  firmware: Firmware;
  floppy: Uint8Array;
}

export async function unpack({ name, files, games }: Payload, language: string): Promise<Kit> {
  const game = games[language] as PackedGame;
  const inflate = async (text: string): Promise<Uint8Array<ArrayBuffer>> => {
    const packed = new Blob([Buffer.from(text, "base64")]).stream();
    return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  };
  const [wasm, bios, vgaBios, floppy] = await Promise.all([
    inflate(files.wasm).then(WebAssembly.compile),
    inflate(files.bios),
    inflate(files.vgaBios),
    inflate(game.floppy),
  ]);
  return { name, symbols: game.symbols, firmware: { wasm, bios, vgaBios }, floppy };
}

export class Machine {
  /** The PC's time when the present frame began. */
  private frameStart = 0;
  private readonly keeper: Keeper;
  /** Set while the game works with its files. That takes no game time, and frames leave the PC alone meanwhile. */
  private fileWork: Promise<void> | undefined;
  /** What went wrong in such work; the next frame throws it. */
  private fault: unknown;

  /** `keys` is the queue of what the player has pressed, which the machine empties. */
  private constructor(
    readonly game: Game,
    private readonly keys: string[],
  ) {
    this.keeper = new Keeper(game);
  }

  static async start(kit: Kit, screen: Screen, host: Host, keys: string[]): Promise<Machine> {
    const { name, symbols, firmware } = kit;
    const image = new Uint8Array(kit.floppy);
    const volume = new Fat12Volume(image);
    // The PC's own clock, from which the game would take its seed, is the same at every start.
    const [seed] = crypto.getRandomValues(new Uint16Array(1));
    const batch = hostedCommands([name, ...SCREEN_SWITCHES[screen], `/SEED=${seed}`].join(" "));
    volume.write("AUTOEXEC.BAT", Buffer.from(`${batch}\n`.replaceAll("\n", "\r\n")));
    const com = volume.read(`${name}.COM`) as Uint8Array;
    return new Machine(await startHosted(await Pc.create(firmware, image, { com, symbols }), host), keys);
  }

  onTone(listener: (hertz: number, delay: number) => void): void {
    const { pc } = this.game;
    pc.onTone((hertz) => listener(hertz, Math.min(pc.now - this.frameStart, MAX_FRAME_MS)));
  }

  /** Resolves when all that the player has sent is in the autosave and the transcript. It needs no frames. */
  keep(): Promise<void> {
    const { game, keys } = this;
    return this.workWithFiles(async () => {
      await game.settled();
      while (keys.length > 0 && !game.ended) {
        game.keepPlainLayout();
        game.press(keys.shift() as string);
        await game.settled();
      }
      game.keep();
      await game.settled();
    });
  }

  /** Whether it waits for its files, and a frame can do nothing for it. */
  get isBusy(): boolean {
    return this.fileWork !== undefined;
  }

  /** Not while it is busy. `now` is the wall clock's time, and `milliseconds` of it have passed since the last frame. */
  runFrame(now: number, milliseconds: number): void {
    const { game, keys } = this;
    const { pc } = game;
    if (this.fault) throw this.fault;
    if (game.ended) return;
    this.frameStart = pc.now;
    const mayRun = (): boolean => !pc.hostWork && !game.ended;
    // The last frame has been painted by now, so no answer waits for its autosave.
    this.keeper.update(now);
    while (keys.length > 0 && mayRun() && pc.readyForKey) {
      game.keepPlainLayout();
      pc.press(keys.shift() as string);
    }
    if (mayRun()) game.runFor(Math.min(milliseconds, MAX_FRAME_MS));
    // A list of saves is a thousand such waits, too many for one a frame.
    if (pc.hostWork) this.workWithFiles(() => game.settled());
  }

  private workWithFiles(work: () => Promise<void>): Promise<void> {
    const whole = (this.fileWork ?? Promise.resolve())
      .then(() => (this.fault ? undefined : work()))
      .catch((error) => {
        this.fault = error;
      })
      .finally(() => {
        if (this.fileWork === whole) this.fileWork = undefined;
      });
    this.fileWork = whole;
    return whole;
  }
}
