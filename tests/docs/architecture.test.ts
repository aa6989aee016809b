import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startGame } from "../../emulator/game/start.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { buildStory } from "../../tools/project/build.ts";

const page = readFileSync(`${PACKAGE_ROOT}/docs/engineers/architecture.md`, "utf8");

test("the sentence that the page follows is parsed and told as it says", async () => {
  const game = await startGame((await buildStory("proba", { debug: true })).program);
  game.say("vedd fel a kulcsot");
  game.dropUnread();
  const start = game.snapshot();
  const [, sentence] = /^> (.*)/m.exec(page);
  const shown = [...page.matchAll(/^\| [1-4] +\|[^|]+\|([^|]+)\|/gm)].map(([, text]) => text.trim());
  expect([game.say(sentence), game.takeText(1), game.takeText(2), game.takeText(3)]).toEqual(shown);

  game.restore(start);
  game.say("@parse");
  expect(game.say(sentence)).toContain(/^\[.*\]\n\[.*\]$/m.exec(page)[0]);
});

test("every assembly file that the page names exists", () => {
  const files = [...page.matchAll(/`(?:asm\/)?([\w/-]+\.(?:asm|inc))`/g)].map(([, file]) => `asm/${file}`);
  expect(files.length).toBeGreaterThan(30);
  expect(files.filter((file) => !existsSync(`${PACKAGE_ROOT}/${file}`))).toEqual([]);
});
