import { expect, test } from "vitest";
import { ENGINE_VARIABLES } from "../../../tools/engine/host-interface.ts";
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
