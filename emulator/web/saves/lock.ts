/** A Web Lock, which the browser takes back when its tab goes, however that ends. */
export interface Lock {
  name: string;
  release(): void;
}

/** There are no locks on a page that came by plain HTTP, or whose origin the browser keeps apart from all. */
export function tryLock(name: string): Promise<Lock | "taken" | "unavailable"> {
  return new Promise((resolve) => {
    if (!navigator.locks) return resolve("unavailable");
    navigator.locks
      .request(name, { ifAvailable: true }, (lock) =>
        lock ? new Promise<void>((release) => resolve({ name, release })) : resolve("taken"),
      )
      .catch(() => resolve("unavailable"));
  });
}
