import { defineConfig } from "vitest/config";
import { sources } from "./tests/sources.ts";

const SYSTEM_TESTS = "tests/**/*.system.test.ts";
const common = (timeout: number) => ({ testTimeout: timeout, hookTimeout: timeout, setupFiles: ["tests/setup.ts"] });

/** A file that replaces a module must have modules of its own. */
const mocking = sources("tests", /(?<!\.system)\.test\.ts$/)
  .filter(({ text }) => text.includes("vi.mock("))
  .map(({ file }) => file.replaceAll("\\", "/"));

export default defineConfig({
  test: {
    // By default one core is left out, which on two halves the speed.
    maxWorkers: "100%",
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/**/*.test.ts"],
          exclude: [SYSTEM_TESTS, ...mocking],
          // A worker keeps its modules from file to file, so Hunspell, the compilers and v86 warm up only once.
          isolate: false,
          ...common(120_000),
        },
      },
      { test: { name: "mocking", include: mocking, ...common(120_000) } },
      { test: { name: "system", include: [SYSTEM_TESTS], ...common(600_000) } },
    ],
  },
});
