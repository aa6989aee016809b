import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startStory } from "../../emulator/game/start.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";

test("the phrase sheet's sentences, typed with no accents, play the first chapter through", async () => {
  const page = readFileSync(`${PACKAGE_ROOT}/docs/phrase-sheet.md`, "utf8");
  const sentences = [...page.matchAll(/^\| `([^`]+)`/gm)].map(([, sentence]) =>
    sentence.normalize("NFD").replace(/\p{M}/gu, ""),
  );
  const game = await startStory("babo");
  const replies = sentences.map((sentence) => game.say(sentence));
  expect(replies.join("\n")).not.toMatch(/Nem (látsz|ismerem|értem)/);
  expect(replies.at(-1)).toContain("2. fejezet");
});
