// Files between the store and the player's own disk, singly and as a zip.

import { unzipSync, type Zippable, zipSync } from "fflate";
import { BOOKMARK_FILE } from "../../../tools/saves/format.ts";
import type { Addition } from "../../game/saves/catalogue.ts";
import { StoreError, type StoreProblem } from "../../game/saves/store.ts";
import { create } from "../dom.ts";
import { addFile } from "./adding.ts";
import type { BrowserStore } from "./storage.ts";

/** For a file, and for all that a zip unpacks to. */
export const MAX_UPLOAD_MB = 256;
const MAX_UPLOAD_BYTES = MAX_UPLOAD_MB * 2 ** 20;
const ZIP_FILE = /\.zip$/i;
/** A folder, or a file that an archiver or a file manager adds on its own. */
const NOT_THE_PLAYERS = /\/$|(^|\/)\.[^/]*$/;
/** Safari reads a download's address some time after the click. */
const DOWNLOAD_PATIENCE_MS = 60_000;

type UploadProblem = "tooBig" | "badZip" | "emptyZip" | "unreadable";
/** What became of one file, and what it was called when it came. */
export type Upload = { source: string } & (Addition | { outcome: UploadProblem | StoreProblem });

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_PATIENCE_MS);
}

export async function zipOfAll(store: BrowserStore): Promise<Uint8Array> {
  const entries = (await store.entries()).filter(({ name }) => !BOOKMARK_FILE.test(name));
  const contents = await Promise.all(entries.map(({ name }) => store.read(name)));
  const files: Zippable = {};
  for (const [index, { name, time }] of entries.entries()) {
    // Another tab may have deleted it meanwhile.
    if (contents[index]) files[name] = [contents[index], { mtime: time }];
  }
  return zipSync(files, { level: 1 });
}

/** Stores saves, transcripts and zips of them, and tells of each file in turn. */
export async function* upload(store: BrowserStore, storyKey: number, chosen: readonly File[]): AsyncGenerator<Upload> {
  for (const file of chosen) {
    const contents = await contentsOf(file);
    if (typeof contents === "string") {
      yield { source: file.name, outcome: contents };
      continue;
    }
    for (const [source, bytes] of contents) {
      try {
        yield { source, ...(await addFile(store, storyKey, source, bytes)) };
      } catch (error) {
        if (!(error instanceof StoreError)) throw error;
        yield { source, outcome: error.problem };
      }
    }
  }
}

async function contentsOf(file: File): Promise<[name: string, bytes: Uint8Array][] | UploadProblem> {
  if (file.size > MAX_UPLOAD_BYTES) return "tooBig";
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return "unreadable";
  const bytes = new Uint8Array(buffer);
  return ZIP_FILE.test(file.name) ? unzip(bytes) : [[file.name, bytes]];
}

function unzip(zip: Uint8Array): [name: string, bytes: Uint8Array][] | UploadProblem {
  let total = 0;
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(zip, {
      filter({ name, originalSize }) {
        total += originalSize;
        return total <= MAX_UPLOAD_BYTES && !NOT_THE_PLAYERS.test(name) && !BOOKMARK_FILE.test(name);
      },
    });
  } catch {
    return "badZip";
  }
  if (total > MAX_UPLOAD_BYTES) return "tooBig";
  const entries = Object.entries(files);
  return entries.length > 0 ? entries.map(([path, bytes]) => [path.replace(/.*[/\\]/, ""), bytes]) : "emptyZip";
}
