// Runs the `babo` command as a user does.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";

export const BABO = join(PACKAGE_ROOT, "bin/babo.js");

/** Leaves it running, until the test ends at the latest. */
export function startBabo(args, options = {}) {
  const child = spawn(process.execPath, [BABO, ...args], options);
  onTestFinished(() => child.kill());
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  return {
    child,
    output,
    finished: once(child, "close").then(([status]) => ({ status, ...output })),
    prints: (text, name = "stdout") => expect.poll(() => output[name], { timeout: 60_000 }).toContain(text),
  };
}

export function babo(args, { input = "", ...options } = {}) {
  const { child, finished } = startBabo(args, options);
  child.stdin.on("error", () => {}).end(input);
  return finished;
}
