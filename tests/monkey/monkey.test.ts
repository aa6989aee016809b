import { beforeAll, describe, expect, test } from "vitest";
import { startGame } from "../../emulator/game/start.ts";
import { buildStory } from "../../tools/project/build.ts";
import { watchHealth } from "./health.ts";
import { formatFault, makeMonkey } from "./monkey.ts";

const INPUTS_A_CHAPTER = 200;

describe("from each chapter, in the two languages by turns", async () => {
  const monkey = await makeMonkey("babo");
  const results = [];
  const play = (seed) => monkey.playOne(seed, INPUTS_A_CHAPTER, seed % 2 ? "en" : "hu");
  for (const seed of monkey.vocabulary.chapters.keys()) results.push(await play(seed));

  /** All that was told after each input of a kind, up to the next input, less its echo. */
  function repliesTo(kind) {
    const inputs = results.flatMap(({ log }) => log.join("\n").split(/\n(?! )/));
    return inputs.filter((each) => each.startsWith(`${kind}> `)).map((each) => each.split("\n").slice(2).join("\n"));
  }

  test("the monkey finds no fault, and a seed always plays the same", async () => {
    expect(results.filter(({ fault }) => fault).map((result) => formatFault(result))).toEqual([]);
    expect(await play(1)).toEqual(results[1]);
  });

  test("it starts in that chapter, by the command or from a released save", () => {
    for (const [seed, { number }] of monkey.vocabulary.chapters.entries()) {
      const opening = `: (${number}\\. fejezet|Chapter ${number})$|: (Betöltöttem|Restored): .0?${number}-`;
      expect(results[seed].log.join("\n")).toMatch(new RegExp(opening, "m"));
    }
    expect(monkey.totals.heroes.size).toBeGreaterThan(10);
  });

  test("it gives every kind of input, and the rarer things happen", () => {
    expect(Object.keys(monkey.totals.kinds).sort().join(", ")).toBe(
      "answer, command, completion, disk, disk answer, foreign, frame, key, layout, nonsense, save, sentence, speech, undo, value, wait, walkthrough",
    );
    expect(Object.keys(monkey.totals.events).sort()).toEqual([
      "automatic layout",
      "completion",
      "disk back",
      "disk given up",
      "released save",
      "save from the other language",
      "smallest cache",
    ]);
  });

  test.each([
    ["walkthrough", /: You (take|pick up|open) /],
    ["speech", /: – /],
    ["speech", /: “/],
    ["frame", /: You /],
    ["frame", /: \p{Lu}\p{L}+(sz|od|ed|öd) /u],
    ["value", /nothing here to|That takes a whole number|can't be set/],
    ["value", /Nincs itt semmi, ami|egész szám kell/],
    ["foreign", /To play it in English/],
    ["foreign", /írd be: magyarul/],
  ])("the game understands its %s: %s", (kind, reply) => {
    expect(repliesTo(kind).filter((each) => reply.test(each))).not.toEqual([]);
  });
});

describe("its checks", () => {
  let program;
  let game;
  let health;
  let fresh;

  beforeAll(async () => {
    ({ program } = await buildStory("proba"));
    game = await startGame(program);
    health = watchHealth(game, program);
    fresh = game.snapshot();
  });

  const at = (name, bytes = 0) => game.memory.symbol(name) + bytes;
  const far = (name, paragraphs) => ({ segment: game.memory.readWord(name) + paragraphs, offset: 0 });

  test.each([
    ["draft.guard was overwritten", () => at("draft", at("MAX_INPUT_LINE"))],
    ["characters.guard was overwritten", () => at("characters.guard")],
    ["queues.guard was overwritten", () => "queues.guard"],
    ["the code at main was overwritten", () => "main"],
    ["byte 0 of the far code was overwritten", () => far("far_code_segment", 0)],
    ["the resident image was overwritten", () => far("objects_segment", 1)],
    ["block 1 is listed where it is not", () => at("block_segments", 3)],
    ["was overwritten", () => far("cache_segment", 0)],
    ["the cache's slots have other owners", () => far("cache_owners", 0)],
    ["the data file is open", () => "data_handle"],
    ["the guard before far block 8 was overwritten", () => far("pages_segment", 0x1000)],
    ["byte 0 of free memory was overwritten", () => far("memory_next", 0)],
    ["the stack grew to 4500", () => at("stack_top", -4500)],
    ["a rule went wrong", () => "script_faults"],
    ["is lost from the chain", () => at("object_children", 2)],
    ["is no room or thing", () => at("characters", 1)],
    ["who is no hero", () => at("page_owners", 1)],
  ])("say “%s”", (message, address) => {
    game.restore(fresh);
    expect(health.check()).toBeUndefined();
    const old = game.memory.readByte(address());
    game.memory.writeByte(address(), old === 0 ? 0x7f : 0);
    expect(health.check()).toContain(message);
  });

  test("leave no buffer without a guard", () => {
    // Each of these runs on into the next, which has the guard.
    const joined = ["no_token", "metrics", "char_widths"];
    const labels = Object.entries(program.symbols)
      .filter(([, { section }]) => section === ".state" || section === ".vars")
      .map(([name, { offset }]) => ({ name, offset }));
    const starts = [...labels.map(({ offset }) => offset), program.sections[".vars"].end];
    const sizeAt = (start) => Math.min(...starts.filter((each) => each > start)) - start;
    const guarded = labels.filter(({ name }) => `${name}.guard` in program.symbols);
    const isGuarded = (offset) => guarded.some(({ name }) => at(name) <= offset && offset < at(`${name}.guard`));
    const bare = labels.filter(
      ({ name, offset }) => sizeAt(offset) > 4 && !isGuarded(offset) && !joined.includes(name),
    );
    expect(bare.map(({ name }) => name)).toEqual([]);
    expect(guarded.length).toBeGreaterThan(70);
  });
});
