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
  const args = ["ci", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"];
  // An npm script is told where npm's own JavaScript is, which runs with no shell on Windows too.
  const script = process.env.npm_execpath;
  const [program, ...first] = script?.endsWith("npm-cli.js") ? [process.execPath, script] : ["npm"];
  const { status } = spawnSync(program, [...first, ...args], { cwd: root, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const { register } = await import("tsx/esm/api");
register();
await import(pathToFileURL(join(root, "Makefile.ts")).href);
