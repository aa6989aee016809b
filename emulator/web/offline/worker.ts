// The service worker. It keeps one whole release of the site, for when the server cannot be reached. Saves are in
// IndexedDB, which it never opens, and a page that is playing has all that it needs, so an update disturbs neither.

/** How long a server may be silent before the kept copy is used. */
const PATIENCE_MS = 4000;
const PAGE = "index.html";

export interface Release {
  /** Another whenever any file changes. */
  id: string;
  /** As the page asks for them. One with a query never changes. */
  files: string[];
}

/** TypeScript cannot have a worker's types and a page's in one project. */
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: { waitUntil(work: unknown): void }) => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
}

export function serveOffline({ id, files }: Release): void {
  const worker = self as unknown as WorkerScope;
  const { scope } = worker.registration;
  // Other sites of the same origin have caches too.
  const prefix = `babo ${scope} `;
  const cacheName = prefix + id;

  async function keepRelease(): Promise<void> {
    const cache = await caches.open(cacheName);
    await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
    const page = await (await cache.match(PAGE))?.text();
    const isWhole = files.every((file) => !file.includes("?") || page?.includes(file));
    if (!isWhole) throw new Error("the server's page is of another release");
    await worker.skipWaiting();
  }

  async function dropOthers(): Promise<void> {
    const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  async function answer(request: Request, file: string): Promise<Response> {
    const kept = await caches.match(file, { cacheName });
    if (!kept) return fetch(request);
    if (file.includes("?")) return kept;
    const silence = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const fresh = await Promise.race([fetch(request).catch(() => undefined), silence]);
    // A browser refuses a page that was kept by way of a redirect, but takes a copy of it.
    return fresh && fresh.status < 500 ? fresh : new Response(kept.body, kept);
  }

  worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
  worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
  worker.addEventListener("fetch", (event) => {
    const { url, mode, method } = event.request;
    const path = url.slice(scope.length);
    const file = mode === "navigate" ? path.replace(/[?#].*/, "") || PAGE : path;
    if (method === "GET" && url.startsWith(scope) && files.includes(file)) {
      event.respondWith(answer(event.request, file));
    }
  });
}
