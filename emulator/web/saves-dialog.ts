// The list of stored saves, with download and upload.

import { saveLabel } from "../../tools/saves/format.ts";
import { byId, create } from "./dom.ts";
import { TEXTS } from "./hungarian/texts.ts";
import type { SaveStore, StoredSave } from "./save-store.ts";

/** The running game's floppy. Putting a file there throws if it does not fit. */
export interface SaveDisk {
  put(file: string, bytes: Uint8Array): void;
  remove(file: string): void;
}

export class SavesDialog {
  private readonly list = byId("save-list");
  private readonly note = byId("save-note");

  constructor(
    private readonly store: SaveStore,
    private readonly disk: SaveDisk,
  ) {
    byId("open-saves").addEventListener("click", () => {
      this.note.textContent = "";
      this.fill();
      byId<HTMLDialogElement>("saves").showModal();
    });
    const upload = byId<HTMLInputElement>("upload");
    upload.addEventListener("change", async () => {
      const notes: string[] = [];
      for (const file of upload.files ?? []) notes.push(this.add(file.name, new Uint8Array(await file.arrayBuffer())));
      upload.value = "";
      this.note.textContent = notes.join(" ");
    });
  }

  private fill(): void {
    const rows = this.store.list().map((save) => this.row(save));
    this.list.replaceChildren(...(rows.length > 0 ? rows : [create("li", {}, TEXTS.noSaves)]));
  }

  private row(save: StoredSave): HTMLElement {
    const label = saveLabel(save.bytes) || save.file;
    const when = new Date(save.time).toLocaleString("hu", { dateStyle: "medium", timeStyle: "short" });
    const details = [save.file, when, ...(save.setAside ? [TEXTS.setAside] : [])].join(", ");
    const button = (text: string, onclick: () => void): HTMLElement =>
      create("button", { type: "button", onclick }, text);
    return create(
      "li",
      {},
      create("span", {}, create("b", {}, label), create("br"), create("small", {}, details)),
      ...(save.setAside ? [button(TEXTS.bringBack, () => this.bringBack(save))] : []),
      button(TEXTS.download, () => download(save)),
      button(TEXTS.remove, () => confirm(TEXTS.confirmRemove(label)) && this.remove(save)),
    );
  }

  /** Gives what to tell the player. */
  private add(name: string, bytes: Uint8Array): string {
    const label = saveLabel(bytes);
    if (label === undefined) return TEXTS.notASave(name);
    const file = this.fileFor(label, name);
    try {
      this.disk.put(file, bytes);
    } catch {
      return TEXTS.floppyFull(name);
    }
    this.store.add(file, bytes);
    this.fill();
    return TEXTS.uploaded(label || file);
  }

  /** The game finds a save by the name inside it, so a file may have been renamed; but two must not share that name. */
  private fileFor(label: string, name: string): string {
    const namesake = this.store.list().find((save) => !save.setAside && saveLabel(save.bytes) === label);
    if (namesake) return namesake.file;
    const file = name.toUpperCase();
    const usable = /^[\dA-F]{8}\.SAV$/.test(file);
    return usable ? file : `${crypto.getRandomValues(new Uint32Array(1))[0]?.toString(16).toUpperCase()}.SAV`;
  }

  private bringBack(save: StoredSave): void {
    this.note.textContent = this.add(save.file, save.bytes);
    const restored = this.store
      .list()
      .some((other) => !other.setAside && Buffer.compare(other.bytes, save.bytes) === 0);
    if (restored) this.remove(save);
  }

  private remove(save: StoredSave): void {
    if (!save.setAside) this.disk.remove(save.file);
    this.store.discard(save);
    this.fill();
  }
}

function download({ file, bytes }: StoredSave): void {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" }));
  create("a", { href, download: file }).click();
  URL.revokeObjectURL(href);
}
