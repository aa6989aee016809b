import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";

test("súgó fits the first window, explains the dog-ear, and leads to every command", async () => {
  const game = await startStory("babo");
  game.dropUnread();
  const help = game.say("súgó");
  game.finishScrolling();
  expect(game.pc.screenText()).toMatch(/> súgó.*szamárfül.*sorolja/s);
  const named = [...help.matchAll(/„(\p{L}+)”/gu)].map(([, command]) => game.say(command));
  const told = [help, ...named].join("\n");
  // Answers are asked for when they are wanted; „napló” does for both of its halves.
  const commands = DEFAULT_LANGUAGE.catalogues.commands.filter(
    ({ argument, alsoVerbs, routine }) =>
      !["answer", "command"].includes(argument) && !alsoVerbs && !/transcript_o/.test(routine),
  );
  const words = [...commands.map(({ phrases }) => phrases[0]), "tipp", "térkép", "pontszám", "hang", "fejezet"];
  expect(words.filter((word) => !new RegExp(`(?<!\\p{L})${word}(?!\\p{L})`, "u").test(told))).toEqual([]);
});
