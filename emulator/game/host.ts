// Starts a game whose files a host keeps.

import type { HostKind } from "../../tools/engine/host-interface.ts";
import { interceptDosCalls } from "../pc/dos-calls.ts";
import type { Pc } from "../pc/pc.ts";
import { Game } from "./game.ts";
import { HostDrive } from "./saves/host-drive.ts";
import { MemoryStore } from "./saves/memory-store.ts";
import type { SaveStore, StoreError } from "./saves/store.ts";

export interface Host {
  kind: HostKind;
  store: SaveStore;
  /** Whether it answers EXIT_OTHER_LANGUAGE. */
  switchesLanguage?: boolean;
  /** The game tells its player of a failure; this gets the particulars. */
  onFailure?(error: StoreError): void;
}

/** A host whose files last as long as the game does. A play script's is "dos", so that it reads as on a real PC. */
export function memoryHost(kind: HostKind): Host {
  return { kind, store: new MemoryStore() };
}

/** The PC has just been switched on, with a floppy from `withHostDrive`. */
export async function startHosted(pc: Pc, host: Host): Promise<Game> {
  const drive = new HostDrive(host.store, host.onFailure);
  interceptDosCalls(pc, (call) => drive.handle(call));
  do {
    await pc.hostWork;
    pc.runUntil(() => pc.hostWork !== undefined || pc.programIdle || pc.exitCode !== undefined);
  } while (pc.hostWork);
  return new Game(pc, host);
}
