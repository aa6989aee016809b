// Offers the site for installing, and has the browser keep it for playing offline.

import { create } from "../dom.ts";

export const MANIFEST_FILE = "manifest.webmanifest";
export const WORKER_FILE = "offline.js";

export function offerOffline(): void {
  // A page from the disk may load neither, and needs neither.
  if (!location.protocol.startsWith("http")) return;
  document.head.append(create("link", { rel: "manifest", href: MANIFEST_FILE }));
  // Plain HTTP has no service workers, and a browser that refuses storage refuses them too. The game plays without.
  navigator.serviceWorker?.register(WORKER_FILE).catch((error) => console.warn(error.message));
}
