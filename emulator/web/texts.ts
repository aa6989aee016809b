// What the page says while it runs, put together from the words that the page carries in its language.

import { shownSaveName } from "../../tools/engine/save-names.ts";
import { TRANSCRIPT_FILE } from "../../tools/saves/format.ts";
import type { ListedSave } from "../game/saves/catalogue.ts";
import type { StoreProblem } from "../game/saves/store.ts";
import type { Heading } from "../game/view.ts";
import "./language.ts";
import type { PageWords } from "./payload.ts";
import type { Upload } from "./saves/transfer.ts";

const { running, reasons, saveNames, tapping }: PageWords = JSON.parse(document.body.dataset.words as string);

export const TAPPING = tapping;

/** In one pass, so that braces in a player's name for a save stay as they are. */
function fill(text: string, values: Readonly<Record<string, string | number>>): string {
  return text.replace(/\{(\w+)\}/g, (_, slot: string) => String(values[slot]));
}

const quoted = (name: string): string => fill(running.quoted, { name: shownSaveName(name, saveNames) });

function uploaded(upload: Upload, megabytes: number): string {
  const { source } = upload;
  if (!("file" in upload))
    return fill(running.refused, { source, reason: fill(reasons[upload.outcome], { megabytes }) });
  const { outcome, name, file } = upload;
  const isTranscript = TRANSCRIPT_FILE.test(file);
  const told = fill(running[outcome], { source, name: isTranscript ? name : quoted(name) });
  return isTranscript || outcome === "present"
    ? told
    : `${told} ${fill(running.howToLoad, { name: shownSaveName(name, saveNames) })}`;
}

export const TEXTS = {
  storageRefused: running.storageRefused,
  takeoverFailed: (problem: StoreProblem): string => fill(running.takeoverFailed, { reason: reasons[problem] }),
  confirmRestart: running.confirmRestart,
  confirmLanguage: running.confirmLanguage,
  failed: (reason: string): string => fill(running.failed, { reason }),

  // The reading view
  prompt: (name: string): string => fill(running.prompt, { name }),
  hero: ({ name, place }: Heading, hasNews: boolean): string =>
    fill(hasNews ? running.heroWithNews : running.hero, { name, place }),
  picture: running.picture,
  more: running.more,
  erase: running.erase,
  backFrom: (name: string): string => fill(running.backFrom, { name }),

  // The dialog
  quoted,
  saveDetails: ({ place, minutes }: ListedSave): string => ` – ${fill(running.saveDetails, { place, minutes })}`,
  size: (bytes: number): string => `${Math.ceil(bytes / 1024)} KB`,
  zipName: (story: string): string => fill(running.zipName, { story }),
  lostWithTab: running.lostWithTab,
  notPersistent: running.notPersistent,
  download: running.download,
  remove: running.remove,
  confirmRemove: (name: string): string => fill(running.confirmRemove, { name }),
  removed: (name: string): string => fill(running.removed, { name }),
  gone: (name: string): string => fill(running.gone, { name }),
  storeFailed: (problem: StoreProblem): string => fill(running.storeFailed, { reason: reasons[problem] }),
  uploaded,
  uploading: (count: number): string => fill(running.uploading, { count }),
  uploadSummary: (added: number, present: number, refused: number): string =>
    fill(running.uploadSummary, { added, present, refused }),
} as const;
