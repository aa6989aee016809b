import { defineConfig } from "vitest/config";

const SYSTEM_TESTS = "tests/**/*.system.test.ts";
const timeouts = (milliseconds: number) => ({ testTimeout: milliseconds, hookTimeout: milliseconds });

export default defineConfig({
  test: {
    // By default one core is left out, which on two halves the speed.
    maxWorkers: "100%",
    projects: [
      { test: { name: "unit", include: ["tests/**/*.test.ts"], exclude: [SYSTEM_TESTS], ...timeouts(120_000) } },
      { test: { name: "system", include: [SYSTEM_TESTS], ...timeouts(600_000) } },
    ],
  },
});
