import { expect, test } from "vitest";
import { startStory } from "../../../emulator/game/start.ts";
import { routeLines } from "./routes.ts";

test("the walkthrough reads the same on every page when it moves to another PC by a save after every fourth line", async () => {
  const unbroken = await startStory("babo");
  let [game, spare] = [await startStory("babo"), await startStory("babo", { seed: 2 })];
  const answer = (player, line) => {
    player.enter(line);
    player.runOn();
    return [0, 1, 2, 3].map((page) => player.takeText(page));
  };
  for (const [index, line] of routeLines("walkthrough").entries()) {
    expect(answer(game, line), line).toEqual(answer(unbroken, line));
    if (index % 4 !== 0) continue;
    game.enter("mentés");
    spare.pc.core.changeFloppy(game.pc.floppy);
    spare.enter("betöltés");
    [game, spare] = [spare, game];
    expect(game.takeText()).toContain("Betöltöttem");
    game.dropUnread();
  }
});
