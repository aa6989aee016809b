// A game in real time, on a clock of the test's own.

import { expect, test } from "vitest";
import { memoryHost } from "../../../../emulator/game/host.ts";
import { Keeper } from "../../../../emulator/game/saves/keeper.ts";
import { startStory } from "../../../../emulator/game/start.ts";
import { TIMER_TICK_MS } from "../../../../emulator/pc/pc.ts";

async function start(story) {
  const game = await startStory(story, { questions: true, host: memoryHost("folder") });
  const keeper = new Keeper(game);
  let now = 0;
  const pass = (milliseconds) => {
    for (const end = now + milliseconds; now + TIMER_TICK_MS <= end; now += TIMER_TICK_MS) {
      game.tick();
      keeper.update(now);
    }
  };
  const afterKill = async () => {
    const host = memoryHost("folder");
    host.store.files = new Map(game.host.store.files);
    return startStory(story, { questions: true, host });
  };
  return { game, pass, afterKill };
}

test("a chapter jump is kept within two seconds, though its text is still being shown", async () => {
  const { game, pass, afterKill } = await start("babo");
  game.enter("fejezet 5");
  pass(2000);
  expect((await afterKill()).say("fejezet")).toContain("5. fejezete");
});

test("one hero's sentence is kept within two seconds, while another's goes on", async () => {
  const { game, pass, afterKill } = await start("proba");
  game.enter(`ablak 2, ${"k, ny, ".repeat(8)}várj`);
  pass(500);
  game.enter("ablak 1, vedd fel a lámpát");
  while (!game.takeText().includes("Felveszed")) pass(TIMER_TICK_MS);
  pass(2000);
  expect(game.ordersPending).toBe(true);
  expect((await afterKill()).say("leltár")).toContain("lámpa");
});

test("it saves only once the answer is on the screen, keeps a half-typed line, and writes nothing while all is quiet", async () => {
  const { game, pass } = await start("proba");
  pass(10_000);
  const { store } = game.host;
  const screens = [];
  const write = store.write.bind(store);
  store.write = (...args) => screens.push(game.pc.screenText()) && write(...args);
  game.enter("vedd fel a lámpát");
  game.type("nézz kö");
  pass(2000);
  expect(screens[0]).toContain("Felveszed a lámpát.");
  game.type("rül");
  expect(game.inputLine).toBe("nézz körül");
  screens.length = 0;
  pass(10_000);
  expect(screens).toEqual([]);
});

test.each(["szünet", "körökre"])("the transcript is complete within two seconds under %s", async (command) => {
  const { game, pass } = await start("proba");
  for (const line of ["napló", command, "sebesség"]) game.enter(line);
  pass(2000);
  expect(Buffer.from(game.host.store.read("NAPLO001.TXT")).toString()).toContain("> sebesség\nA sebesség most 3.");
});
