// What the npm scripts run: installs the npm packages if they are missing or stale, then hands over to Makefile.ts.
// It may use nothing but Node.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @param {string} file */
const changedAt = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

const stale = changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json");
if (stale || !existsSync(join(root, "node_modules/tsx"))) {
  console.error("Installing the npm packages");
  // Without --include=dev, NODE_ENV=production would leave the tools out. Standard output belongs to the task.
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund --loglevel=error", {
    cwd: root,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register();
await import(pathToFileURL(join(root, "Makefile.ts")).href);
