import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { startStory } from "../../emulator/game/start.ts";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";

const page = readFileSync(`${PACKAGE_ROOT}/docs/players/english.md`, "utf8");

/** What stands in backticks in one column of the tables that have this heading for it. */
function typedUnder(heading) {
  const tables = page.split("\n\n").filter((block) => block.startsWith("|"));
  return tables.flatMap((table) => {
    const [head, , ...rows] = table.split("\n").map((row) => row.split("|").map((cell) => cell.trim()));
    const cells = rows.map((row) => row[head.indexOf(heading)] ?? "");
    return cells.flatMap((cell) => [...cell.matchAll(/`([^`]+)`/g)].map(([, sentence]) => sentence));
  });
}

test("every example on the page is understood, with no question, and every command is known", async () => {
  const game = await startStory("proba", { lang: "en" });
  game.dropUnread();
  const start = game.snapshot();
  const reply = (sentence) => {
    game.restore(start);
    return game.say(sentence);
  };
  const [examples, commands] = [typedUnder("Examples"), typedUnder("Command")];
  expect(examples.length).toBeGreaterThan(50);
  for (const sentence of examples) expect.soft(reply(sentence), sentence).not.toMatch(/“|\?|^$/);
  expect(commands.length).toBeGreaterThan(20);
  for (const command of commands.filter((each) => !/^q/.test(each)))
    expect.soft(reply(command), command).not.toMatch(/know the word|understand|^$/);
});
