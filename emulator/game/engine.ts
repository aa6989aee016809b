// The host's way into the running engine: the variables of tools/engine/host-interface.ts, and no others.

import {
  ENGINE_VARIABLES,
  type EngineVariable,
  type HostWritable,
  WINDOW_COUNT,
  WINDOW_PLACE,
} from "../../tools/engine/host-interface.ts";
import type { ProgramMemory } from "../pc/program-memory.ts";

export class Engine {
  constructor(private readonly memory: ProgramMemory) {}

  /** A test's program may be only a part of the engine. */
  has(name: EngineVariable): boolean {
    return name in this.memory.symbols;
  }

  read(name: EngineVariable): number {
    const { bytes } = ENGINE_VARIABLES[name];
    if (bytes === 1) return this.memory.readByte(name);
    return bytes === 2 ? this.memory.readWord(name) : this.memory.readDword(name);
  }

  /** Its offset in the data segment, for one that is a table. */
  addressOf(name: EngineVariable): number {
    return this.memory.symbol(name);
  }

  /** The window, from 0, that is drawn at a pixel, or in text mode at a cell. */
  windowAt(x: number, y: number): number | undefined {
    for (let window = 0; window < WINDOW_COUNT; window++) {
      const record = this.addressOf("window_places") + window * WINDOW_PLACE.size;
      const field = (name: Parameters<typeof WINDOW_PLACE.offsetOf>[0]): number =>
        this.memory.readWord(record + WINDOW_PLACE.offsetOf(name));
      const [across, down] = [x - field("x"), y - field("y")];
      if (across >= 0 && across < field("width") && down >= 0 && down < field("height")) return window;
    }
    return undefined;
  }

  /** All of one that is a table. */
  readBytes(name: EngineVariable): Uint8Array {
    return this.memory.read(name, ENGINE_VARIABLES[name].bytes);
  }

  write(name: HostWritable, ...bytes: number[]): void {
    this.memory.write(name, bytes);
  }
}
