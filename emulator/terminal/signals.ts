// Being told to stop, or losing the terminal.

import { closeSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const STANDARD_DESCRIPTORS = [0, 1, 2];

/** From now on these end the process between two of its steps, by way of `exit`, with the code that shells give. */
export function exitOnSignals(beforeExit: () => void): void {
  const terminals = STANDARD_DESCRIPTORS.filter(isatty);
  let isExiting = false;
  const exitBy = (signal: (typeof SIGNALS)[number]) => (): void => {
    if (isExiting) return;
    isExiting = true;
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, exitBy(signal));
  // A hang-up may show first as a read or a write that fails, or as the end of the input.
  for (const stream of [process.stdin, process.stdout])
    if (stream.isTTY) stream.prependListener("error", exitBy("SIGHUP"));
  if (process.stdin.isTTY) process.stdin.prependListener("end", exitBy("SIGHUP"));
  process.on("exit", () => {
    isExiting = true;
    beforeExit();
    // Node is about to restore each terminal's settings, and crashes on one that has hung up.
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
