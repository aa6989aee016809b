import { expect, test } from "vitest";
import { folderWith } from "../temporary-folder.ts";
import { babo } from "./babo.ts";

test("a false check fails the run, with its place, what was expected and what came", async () => {
  const script = "* true\n> ny\nfolyosó\n* false\n> vedd fel a lámpát\nFelveszed a kulcsot.\n{2} !lámp\n";
  const { status, stdout } = await babo(["test", "--story", "proba", "a.play"], {
    cwd: folderWith({ "a.play": script }),
  });
  expect(status).toBe(1);
  expect(stdout).toBe(`ok   a.play: true
FAIL a.play: false
a.play:6: expected "Felveszed a kulcsot."
  after > vedd fel a lámpát
  page 1 gained:
    Felveszed a lámpát.
a.play:7: expected no "lámp"
  after > vedd fel a lámpát
  page 2 gained:
    Bilbó felveszi a lámpát.
1 passed, 1 failed
`);
});

test.each([
  ["missing.play", "there is no file missing.play"],
  ["latin2.play", "latin2.play is not in UTF-8"],
  ["empty", "there are no play scripts"],
])("%s fails the run rather than passing with nothing checked", async (path, message) => {
  const cwd = folderWith({ "latin2.play": Buffer.from("* a\n> é\n", "latin1"), "empty/notes.txt": "" });
  const { status, stderr } = await babo(["test", path], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});
