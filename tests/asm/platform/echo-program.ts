import { readFileSync } from "node:fs";
import { linkProgram } from "../../../tools/dos/link.ts";
import { pattern } from "../../bios/dos-probe.ts";

export const SECTIONS = { first: pattern(70_001, 3), second: pattern(100, 5) };

export const linkEcho = (sections = SECTIONS) =>
  linkProgram({
    name: "parrot",
    source: readFileSync(new URL("echo.asm", import.meta.url), "utf8"),
    parts: [{ includes: {}, sections }],
  });
