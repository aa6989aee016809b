import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { ENGINE_VARIABLES } from "../../../tools/engine/host-interface.ts";
import { LAYOUTS } from "../../../tools/screen/layout.ts";
import { sources } from "../../sources.ts";

test("the assembly reserves exactly the variables that the host interface declares", () => {
  const reserved = sources("asm", /\.asm$/).flatMap(({ text }) =>
    [...text.matchAll(/^(\w+):.*(?:host_variable|HOST_BYTES_\1\b)/gm)].map(([, name]) => name),
  );
  expect(reserved.sort()).toEqual(Object.keys(ENGINE_VARIABLES).sort());
});

test("no host names any other symbol of the engine", () => {
  const measuring = ["emulator/game/profiler.ts", "emulator/game/coverage.ts"];
  const hosts = ["game", "terminal", "web"].flatMap((folder) => sources(`emulator/${folder}`, /\.ts$/));
  const naming = hosts.filter(({ text }) => /memory\.\w+\("/.test(text)).map(({ file }) => file);
  expect(naming.filter((file) => !measuring.includes(file))).toEqual([]);
});

test.each(["svga", "vga", "text"])("the engine tells which window is at a point of the %s screen", async (screen) => {
  const game = await startStory("proba", { screen });
  const at = (across, down) => game.engine.windowAt(across * LAYOUTS[screen].width, down * LAYOUTS[screen].height);
  const quarters = (...lines) => {
    for (const line of lines) game.say(line);
    game.finishScrolling();
    return [at(0.25, 0.25), at(0.75, 0.25), at(0.25, 0.75), at(0.75, 0.75)];
  };
  expect(quarters("ablakok 4")).toEqual([0, 1, 2, 3]);
  expect(quarters("ablakok 2", "ablak 4")).toEqual([2, 3, 2, 3]);
  expect(quarters("ablakok 1")).toEqual([3, 3, 3, 3]);
  expect(quarters("ablak 2")).toEqual([1, 1, 1, 1]);
  expect(at(0.5, 0.99)).toBeUndefined();
});
