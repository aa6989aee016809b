// Other PCs than v86, for the system tests.

import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { onTestFinished, vi } from "vitest";
import { assemble } from "../../tools/dos/assembler.ts";
import { makeFloppy } from "../../tools/dos/floppy.ts";
import { folderWith } from "../temporary-folder.ts";

const TIMEOUT_MS = 300_000;
const PATH = `${process.env.PATH}:/usr/sbin:/sbin`;

export const run = (program, args, env = {}) =>
  promisify(execFile)(program, args, {
    timeout: TIMEOUT_MS,
    encoding: "buffer",
    env: { ...process.env, PATH, ...env },
  });

/** Runs a batch file in DOSBox, with a folder as drive C. Gives a reader of the folder's files. */
export async function runInDosbox(folder, batch) {
  writeFileSync(join(folder, "RUN.BAT"), `${batch}\n`.replaceAll("\n", "\r\n"));
  const settings = `[cpu]\ncycles=max\n[autoexec]\nmount c "${folder}"\nc:\ncall RUN.BAT\nexit\n`;
  const home = folderWith({ "dosbox.conf": settings });
  await run("dosbox", ["-conf", join(home, "dosbox.conf")], {
    SDL_VIDEODRIVER: "dummy",
    SDL_AUDIODRIVER: "dummy",
    HOME: home,
  });
  return (name) => readFileSync(join(folder, name));
}

/** Boots a floppy in QEMU, and gives the image once its commands have run. */
export async function runInQemu({ files, command, size }) {
  const off = await assemble({ source: "xor al, al\nout 0F4h, al" });
  const floppy = await makeFloppy({ files: { ...files, "OFF.COM": off.binary }, command: `${command}\nOFF`, size });
  const image = join(folderWith({ "a.img": floppy }), "a.img");
  const machine = ["-display", "none", "-nic", "none", "-m", "4", "-device", "isa-debug-exit,iobase=0xf4"];
  // That device ends QEMU with exit code 1.
  await run("qemu-system-i386", [...machine, "-drive", `file=${image},if=floppy,format=raw`, "-boot", "a"]).catch(
    (error) => {
      if (error.code !== 1 || error.stderr.length > 0) throw error;
    },
  );
  return readFileSync(image);
}

/** Starts a batch file on js-dos's DOSBox-X as, by default, an 8086 with a Hercules card. Gives its command interface. */
export async function startOn8086(files, batch, { machine = "hercules", cpu = "8086" } = {}) {
  const require = createRequire(import.meta.url);
  globalThis.ImageData ??= class {
    constructor(data, width, height) {
      Object.assign(this, { data, width, height });
    }
  };
  require("emulators");
  const { emulators } = globalThis;
  emulators.pathPrefix = `${dirname(require.resolve("emulators"))}/`;
  const hardware = `[dosbox]\nmachine=${machine}\n[cpu]\ncputype=${cpu}\ncore=normal\ncycles=20000\n`;
  const dosboxConf = `${hardware}[autoexec]\nmount c .\nc:\necho BOOTED\n${batch}\n`;
  const contents = Object.entries(files).map(([path, bytes]) => ({ path, contents: new Uint8Array(bytes) }));
  const boot = () => emulators.dosboxXNode([{ dosboxConf, jsdosConf: { version: emulators.version } }, ...contents]);
  // Now and then js-dos crashes while it boots, before any program of ours has run.
  const again = () => bootedOrCrashed(boot);
  const pc = await again().catch(again).catch(again);
  // One that has crashed never answers.
  onTestFinished(() => Promise.race([pc.exit(), sleep(10_000, undefined, { ref: false })]));
  return pc;
}

/** js-dos runs from timers of its own, so a crash comes as an uncaught exception. */
async function bootedOrCrashed(boot) {
  let onCrash;
  const crashed = new Promise((_, reject) => {
    onCrash = reject;
  });
  const booted = async () => {
    const pc = await boot();
    outputs.set(pc, "");
    pc.events().onStdout((text) => outputs.set(pc, outputs.get(pc) + text));
    await printed(pc, "BOOTED");
    return pc;
  };
  process.on("uncaughtException", onCrash);
  try {
    return await Promise.race([booted(), crashed]);
  } finally {
    process.off("uncaughtException", onCrash);
  }
}

/** All that each machine has printed. One listener takes it, since a short program may end before a second could start. */
const outputs = new WeakMap();

const printed = (pc, word) => vi.waitUntil(() => outputs.get(pc).includes(word), { timeout: 40_000 });

/** Runs a batch file on the 8086. Gives a reader of the files on its drive. */
export async function runOn8086(files, batch) {
  const pc = await startOn8086(files, `${batch}\necho FINISHED`);
  await printed(pc, "FINISHED");
  return (name) => pc.fsReadFile(name);
}
