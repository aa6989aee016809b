import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRecording, Recorder } from "../../../emulator/game/recorder.ts";
import { parseScript } from "../../../emulator/game/script.ts";
import { formatFailure, ScriptRunner } from "../../../emulator/game/script-runner.ts";
import { startStory } from "../../../emulator/game/start.ts";

const game = await startStory("proba");
const runner = new ScriptRunner(game);
const fresh = game.snapshot();

/** The failures of each test. */
function play(script) {
  const tests = parseScript(script, "a.play");
  return tests.map((each) => runner.run(each, tests).map(formatFailure));
}

test("the reply to a typed sentence is in video memory, with its accents", () => {
  game.restore(fresh);
  game.say("vedd fel a gyűrűt");
  game.finishScrolling();
  expect(game.pc.screenText()).toContain("Felveszed a gyűrűt.");
  expect(game.statusLine).toMatch(/Bilbó.*[Ee]lőszoba/);
  game.press("F6");
  expect(game.pc.screenText()).toContain("Bilbó felveszi a gyűrűt.");
});

test("the same play gives the same run, bit for bit", async () => {
  const run = (each) => {
    each.say("vedd fel a lámpát, gyújtsd meg és menj le");
    each.wait(30);
    return [createHash("sha1").update(each.pc.memory).digest("hex"), each.pc.instructions, each.pc.now];
  };
  const expected = run(await startStory("proba"));
  game.restore(fresh);
  expect(run(game)).toEqual(expected);
});

test("typing takes no game time, and a second is three game ticks", () => {
  game.restore(fresh);
  const start = game.gameTick;
  game.enter("vedd fel a lámpát, ".repeat(12));
  expect(game.gameTick).toBe(start);
  game.wait(2);
  expect(game.gameTick).toBe(start + 6);
});

test("checks see neither the echo, nor an earlier input's text, nor another test's play", () => {
  const script = `* first
Ez itt az előszoba.
> vedd fel a lámpát
!vedd fel
!előszoba
/^Felveszed a lámpát\\.$
> ny
!lámp
* second
> leltár
!lámp`;
  expect(play(script)).toEqual([[], []]);
});

test("an include plays another test's inputs, the first time and from its remembered ending alike", () => {
  const again = (name) => `* ${name}\n>{include} base\nFelveszed a lámpát.\n> tedd le a lámpát\nLeteszed a lámpát.\n`;
  const [base, ...others] = play(`* base\n> vedd fel a lámpát\nno such text\n${again("one")}${again("two")}`);
  expect([base.length, others]).toEqual([1, [[], []]]);
});

test("every kind of check can fail", () => {
  const checks = [
    "kulcs",
    "/^lámp",
    "!lámp",
    "!/lámp",
    "{2} Felveszed",
    "{status} kert",
    "{input} vedd",
    "{status} !Bilbó",
  ];
  expect(play(`* a\n> vedd fel a lámpát\n${checks.join("\n")}`)[0]).toHaveLength(checks.length);
});

test("input after the game's end fails the test", () => {
  expect(play("* a\n> kilépés\n> leltár")[0]).toEqual([expect.stringMatching(/a\.play:3: .*\n.*the game has ended/)]);
});

test("a recording of any play passes as a script, and ends in the same world", () => {
  const sentences = ["vedd fel a lámpát, ny, k", "ny", "k", "ablak 2", "leltár", "vedd fel a kötelet és tedd le", ""];
  const move = fc.oneof(
    fc.constantFrom(...sentences).map((text) => () => game.enter(text)),
    fc.constantFrom("F5", "F7", "Up", "Left", "Backspace", "Enter").map((key) => () => game.press(key)),
    fc.integer({ min: 1, max: 80 }).map((ticks) => () => game.wait(ticks / 18)),
  );
  const world = () => [game.gameTick, game.memory.read(0, game.memory.symbol("data_section_segments"))];
  const property = fc.property(fc.array(move, { minLength: 8, maxLength: 20 }), (moves) => {
    game.restore(fresh);
    const recorder = new Recorder(game);
    for (const each of moves) each();
    game.observers.delete(recorder);
    const played = world();
    expect(play(`* recorded\n${formatRecording(recorder.finish())}`)).toEqual([[]]);
    expect(world()).toEqual(played);
  });
  fc.assert(property, { numRuns: 15, seed: 1 });
});
