import { loadFirmware } from "./firmware.ts";
import { type GuestProgram, Pc } from "./pc.ts";
import type { Firmware } from "./v86-core.ts";

/** A PC under Node with a copy of the floppy in its drive, about to run its first instruction. */
export async function powerOn(floppy: Uint8Array, program?: GuestProgram, firmware?: Firmware): Promise<Pc> {
  return Pc.create(firmware ?? (await loadFirmware()), floppy, program);
}
