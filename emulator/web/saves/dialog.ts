// The dialog that lists the player's files, and downloads, deletes and uploads them.

import { BOOKMARK_FILE, TRANSCRIPT_FILE } from "../../../tools/saves/format.ts";
import { type ListedSave, listSaves } from "../../game/saves/catalogue.ts";
import { StoreError } from "../../game/saves/store.ts";
import { byId, create } from "../dom.ts";
import type { Payload } from "../payload.ts";
import { TEXTS } from "../texts.ts";
import type { BrowserStore, FileEntry } from "./storage.ts";
import { download, MAX_UPLOAD_MB, type Upload, upload, zipOfAll } from "./transfer.ts";

export class SavesDialog {
  private readonly dialog = byId<HTMLDialogElement>("saves");
  private readonly note = byId("save-note");
  private readonly dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  private lastTask: Promise<void> = Promise.resolve();
  private tasksLeft = 0;

  /** `keep` has the running game bring its files up to date. */
  constructor(
    private readonly store: BrowserStore,
    private readonly story: Pick<Payload, "name" | "storyKey">,
    private readonly keep: () => Promise<void>,
  ) {
    byId("open-saves").addEventListener("click", () => {
      this.tell([]);
      byId("save-lists").hidden = true;
      this.dialog.showModal();
      this.run(() => this.fill());
    });
    // The player may have been saving in another tab.
    document.addEventListener("visibilitychange", () => {
      if (this.dialog.open && !document.hidden) this.run(() => this.fill());
    });
    byId("download-all").addEventListener("click", () =>
      this.run(async () => download(TEXTS.zipName(story.name.toLowerCase()), await zipOfAll(store))),
    );
    const chooser = byId<HTMLInputElement>("upload");
    byId("choose-upload").addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", () => {
      const chosen = [...(chooser.files ?? [])];
      chooser.value = "";
      this.run(() => this.upload(chosen));
    });
  }

  /** Tasks take turns, and each finds the game's files complete. */
  private run(task: () => Promise<void>): void {
    this.tasksLeft++;
    this.dialog.ariaBusy = "true";
    this.lastTask = this.lastTask
      .then(this.keep)
      .then(task)
      .catch((error) => {
        this.tell([TEXTS.storeFailed(error instanceof StoreError ? error.problem : "failed")]);
        if (!(error instanceof StoreError)) reportError(error);
      })
      .finally(() => {
        this.dialog.ariaBusy = String(--this.tasksLeft > 0);
      });
  }

  private tell(lines: readonly string[]): void {
    this.note.replaceChildren(...lines.map((line) => create("p", {}, line)));
  }

  private async fill(): Promise<void> {
    const saves = await listSaves(this.store, this.story.storyKey);
    const entries = new Map((await this.store.entries()).map((entry) => [entry.name, entry]));
    const saveRows = saves.map((save) => this.saveRow(save, entries.get(save.file)?.time));
    for (const { file } of saves) entries.delete(file);
    const rest = [...entries.values()]
      .filter(({ name }) => !BOOKMARK_FILE.test(name))
      .sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
    const rowsOf = (transcripts: boolean): HTMLElement[] =>
      rest.filter(({ name }) => TRANSCRIPT_FILE.test(name) === transcripts).map((entry) => this.fileRow(entry));
    byId("save-list").replaceChildren(...saveRows);
    byId("transcript-list").replaceChildren(...rowsOf(true));
    byId("unusable-list").replaceChildren(...rowsOf(false));
    byId("storage-risk").textContent = await this.risk();
    byId("save-lists").hidden = false;
    this.count();
  }

  private async risk(): Promise<string> {
    if (this.store.kind === "tab") return TEXTS.lostWithTab;
    return (await navigator.storage?.persisted?.().catch(() => false)) ? "" : TEXTS.notPersistent;
  }

  private count(): void {
    const groups = [...this.dialog.querySelectorAll("details")];
    for (const group of groups) {
      const rows = group.querySelectorAll("li").length;
      group.hidden = rows === 0;
      (group.querySelector("summary span") as HTMLElement).textContent = `(${rows})`;
    }
    byId("no-saves").hidden = byId("save-list").childElementCount > 0;
    byId<HTMLButtonElement>("download-all").disabled = groups.every((group) => group.hidden);
  }

  private saveRow(save: ListedSave, time: number | undefined): HTMLElement {
    const name = TEXTS.quoted(save.name);
    return this.row(save.file, name, TEXTS.saveDetails(save), [this.dateOf(time), save.file]);
  }

  private fileRow({ name, size, time }: FileEntry): HTMLElement {
    return this.row(name, name, "", [this.dateOf(time), TEXTS.size(size)]);
  }

  private dateOf(time: number | undefined): string {
    return time === undefined ? "" : this.dates.format(time);
  }

  private row(file: string, name: string, details: string, smallPrint: readonly string[]): HTMLElement {
    const button = (text: string, onclick: () => void): HTMLElement =>
      create("button", { type: "button", ariaLabel: `${text}: ${name}`, onclick }, text);
    const row: HTMLElement = create(
      "li",
      {},
      create(
        "div",
        {},
        create("p", {}, create("b", {}, name), details),
        create("small", {}, smallPrint.filter((part) => part !== "").join(" · ")),
      ),
      button(TEXTS.download, () => this.run(() => this.download(file, name))),
      button(TEXTS.remove, () => {
        if (confirm(TEXTS.confirmRemove(name + details))) this.run(() => this.remove(file, name, row));
      }),
    );
    return row;
  }

  private async download(file: string, name: string): Promise<void> {
    const bytes = await this.store.read(file);
    if (bytes) return download(file, bytes);
    this.tell([TEXTS.gone(name)]);
    await this.fill();
  }

  private async remove(file: string, name: string, row: HTMLElement): Promise<void> {
    await this.store.remove(file);
    // The keyboard's user goes on from the same place in a long list.
    (row.nextElementSibling ?? row.previousElementSibling)?.querySelector("button")?.focus();
    row.remove();
    this.count();
    this.tell([TEXTS.removed(name)]);
  }

  private async upload(chosen: readonly File[]): Promise<void> {
    this.tell([]);
    const [added, present, refused]: [Upload[], Upload[], Upload[]] = [[], [], []];
    for await (const result of upload(this.store, this.story.storyKey, chosen)) {
      (result.outcome === "present" ? present : "file" in result ? added : refused).push(result);
      this.note.textContent = TEXTS.uploading(added.length + present.length + refused.length);
    }
    const lines = [...refused, ...added, ...present].map((result) => TEXTS.uploaded(result, MAX_UPLOAD_MB));
    const summary = TEXTS.uploadSummary(added.length, present.length, refused.length);
    this.tell(lines.length > 1 ? [summary, ...lines] : lines);
    await this.fill();
  }
}
