// DOSBox on an X server of its own, to type into and to look at.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { PNG } from "pngjs";
import { onTestFinished, vi } from "vitest";
import { folderWith } from "../temporary-folder.ts";
import { run } from "./machines.ts";

export const PATIENCE = { timeout: 60_000, interval: 250 };

function launch(program, args, options) {
  const child = spawn(program, args, options);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "800x600x24"]);
  onTestFinished(() => void server.kill());
  const [number] = await once(server.stdout, "data");
  return `:${`${number}`.trim()}`;
}

/** Runs the commands on drive C, which has the files. The host's keyboard is a US one. */
export async function openDosbox({ machine, files, commands }) {
  const folder = folderWith(files);
  const home = folderWith({
    "dosbox.conf": [
      "[sdl]\noutput=surface\nusescancodes=false\n[render]\nscaler=none\naspect=false",
      `[dosbox]\nmachine=${machine}\n[cpu]\ncycles=fixed 7800\n[dos]\nkeyboardlayout=none`,
      `[autoexec]\n@echo off\nmount c "${folder}"\nc:\ncls\n${commands.join("\n")}\n`,
    ].join("\n"),
  });
  const env = { DISPLAY: await startDisplay(), HOME: home, SDL_AUDIODRIVER: "dummy", SDL_VIDEO_WINDOW_POS: "0,0" };
  launch("dosbox", ["-conf", join(home, "dosbox.conf")], { env: { ...process.env, ...env }, stdio: "ignore" });
  const xdotool = async (...args) => `${(await run("xdotool", args, env)).stdout}`.trim();
  const findWindow = () => xdotool("search", "--onlyvisible", "--name", "DOSBox");
  await vi.waitFor(findWindow, PATIENCE);
  // With no window manager, keys go to the window under the pointer.
  await xdotool("mousemove", "5", "5");

  return {
    /** Keys by their X names: "a", "Return", "alt+p". */
    press: (...keys) => xdotool("key", "--delay", "60", ...keys),

    /** The window's pixels as indices of a palette of 0xRRGGBB. */
    async picture() {
      const { stdout } = await run("import", ["-silent", "-window", await findWindow(), "png24:-"], env);
      const { width, height, data } = PNG.sync.read(stdout);
      const colours = Array.from({ length: width * height }, (_, at) => data.readUIntBE(4 * at, 3));
      const palette = [...new Set(colours)];
      return { width, height, palette, indices: colours.map((rgb) => palette.indexOf(rgb)) };
    },
  };
}
