// The roles of text, the layout that follows the heroes, and completion, read off the screen of a real game.

import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { formatParagraph } from "../../../emulator/game/page-reader.ts";
import { SCREENS } from "../../../emulator/game/screens.ts";
import { startStory } from "../../../emulator/game/start.ts";
import { Printer } from "../../../emulator/terminal/printer.ts";
import { emphasisStars } from "../../../tools/engine/text-roles.ts";
import { LAYOUTS, windowBoxes } from "../../../tools/screen/layout.ts";
import { folderWith } from "../../temporary-folder.ts";

const story = folderWith({
  "story.ts": `import { action, character, room, story, thing } from "babo/story";
    export const small = story({ title: "Próba" });
    export const hall = room({ name: "terem", text: "Tágas.", exits: { north: "pantry", east: "garden" } });
    export const pantry = room({ name: "kamra", text: "Szűk.", exits: { south: "hall" } });
    export const garden = room({ name: "kert", text: "Zöld.", exits: { west: "hall" } });
    export const key = thing({ name: "kis kulcs", in: "hall" });
    export const rope = thing({ name: "kötél", in: "hall" });
    export const crown = thing({ name: "korona", in: "hall", hidden: true });
    export const anna = character({ name: "Anna", in: "hall", page: 1 });
    export const bela = character({ name: "Béla", in: "hall", page: 2 });
    export const dora = character({ name: "Dóra", in: "hall", page: 3 });
    export const sample = action({ command: ["minta"] });
    export const whisper = action({ command: ["titok"] });`,
  "rules.lua": `max_score = 9
    verb("sample", function()
      tell_title("Hol")
      say("Hol van?\\n– Hol van?\\nHol van: „Itt.”\\n(Hol van?)\\n*Hol* van 2 * 3?")
      note("Hol van?\\nHol van?")
      set_role("score")
      say("Hol van?")
      set_role("room")
      say("Hol van?")
    end)
    verb("whisper", function() tell_to(dora, "Csak te hallod.") end)`,
});

const SAMPLE_ROLES = "echo title text speech speech aside text aside aside score room".split(" ");

/** How a row of the only window is set, whatever it says: its colours, its margin, and whether it is underlined. */
function lookOfRow(game, screen, fromBottom) {
  const kind = screen === "mono" ? "text" : screen;
  const [{ textX, textY, textWidth, rows }] = windowBoxes(kind, 1);
  const { lineHeight } = LAYOUTS[kind];
  const y = textY + (rows - 1 - fromBottom) * lineHeight;
  if (kind === "text") {
    const cells = game.pc.textScreen().rows[y].slice(textX - 1, textX + textWidth);
    const inked = cells.slice(1).filter(({ code }) => code !== 32);
    return `${cells[0].code} ${[...new Set(inked.map(({ attribute }) => attribute))]}`;
  }
  const { indices, width } = game.pc.picture();
  const pixels = (line) => [...indices.subarray((y + line) * width + textX, (y + line) * width + textX + textWidth)];
  const colours = new Set(Array.from({ length: lineHeight }, (_, line) => pixels(line)).flat());
  const last = pixels(lineHeight - 1);
  return `${[...colours].sort()} ${last.slice(0, 10).every((index) => index !== last.at(-1))}`;
}

test.each(SCREENS)("in %s each role has a look of its own, and a turn has space above it", async (screen) => {
  const game = await startStory(story, { screen });
  game.enter("minta");
  game.finishScrolling();
  const rows = ["blank", "echo", "blank", ...SAMPLE_ROLES.slice(1)].with(8, "emphasis");
  const looks = rows.map((role, row) => [role, lookOfRow(game, screen, rows.length - 1 - row)]);
  // Monochrome tells an echo from speech by its prompt.
  const shown = looks.filter(([role]) => !(screen === "mono" && role === "echo"));
  for (const [role, look] of shown) {
    expect(shown.filter(([, other]) => other === look)).toEqual(shown.filter(([other]) => other === role));
  }
});

test("only stars that hug words mark an emphasis", () => {
  expect(emphasisStars("*így*, * * *, a*b*c, *két szó* és *fél\nsor*").map(Number).join("")).toBe("11000001100");
});

describe("in a game", () => {
  let game;
  let start;
  beforeAll(async () => {
    game = await startStory(story);
    game.press("Escape");
    start = game.snapshot();
  });
  beforeEach(() => game.restore(start));

  const titles = () =>
    [...game.pc.screenText().matchAll(/[╔┌](.*?)[╗┐]/g)].map(([, title]) => title.replace(/[ ═─]+/g, " ").trim());
  const settle = (...sentences) => {
    for (const sentence of sentences) game.say(sentence);
    game.finishScrolling();
  };

  test("a host reads the same roles, and plain text has no marks", () => {
    game.dropUnread();
    game.enter("minta");
    const paragraphs = game.takeParagraphs();
    expect(paragraphs.map(({ role }) => role)).toEqual(SAMPLE_ROLES);
    expect(paragraphs[6]).toMatchObject({
      text: "Hol van 2 * 3?",
      spans: [
        { text: "Hol", emphasis: true },
        { text: " van 2 * 3?", emphasis: false },
      ],
    });
  });

  test("a room's name stands above its description, on the screen alone, in the tick of the step", () => {
    game.dropUnread();
    expect(game.say("é")).not.toContain("Kamra");
    expect(game.pc.screenText()).toMatch(/║ Kamra +║\n║ Szűk\./);
  });

  test("a window divides when heroes part, and joins when they meet", () => {
    expect(titles()).toEqual(["1 Anna, 2 Béla, 3 Dóra Terem"]);
    settle("é");
    expect(titles()).toEqual(["1 Anna Kamra", "2 Béla, 3 Dóra Terem"]);
    settle("ablak 3", "k");
    expect(titles()).toEqual(["1 Anna Kamra", "2 Béla Terem", "3 Dóra Kert"]);
    settle("ny", "ablak 1", "d");
    expect(titles()).toEqual(["1 Anna, 2 Béla, 3 Dóra Terem"]);
    game.press("F7");
    expect([titles(), game.selectedPage]).toEqual([["3 Dóra, 1 Anna, 2 Béla Terem"], 2]);
  });

  test("heroes who go through a door one after another move no window", () => {
    const counts = new Set();
    const observer = { tick: () => counts.add(titles().length) };
    game.observers.add(observer);
    for (const window of [1, 2, 3]) {
      game.say(`ablak ${window}. é`);
      game.wait(1);
    }
    game.finishScrolling();
    game.observers.delete(observer);
    expect([[...counts], titles()[0]]).toEqual([[1], expect.stringContaining("Kamra")]);
  });

  test("a star marks news of a hero's own, until he is selected", () => {
    settle("vedd fel a kulcsot", "titok");
    expect(titles()).toEqual(["1 Anna, 2 Béla, 3 Dóra* Terem"]);
    expect(game.view.groups()).toMatchObject([
      { shown: 0, pages: [{ name: "Anna", selected: true }, { hasNews: false }, { name: "Dóra", hasNews: true }] },
    ]);
    game.press("F7");
    expect([titles()[0].includes("*"), game.pc.screenText().includes("Csak te hallod.")]).toEqual([false, true]);
  });

  test("the fixed layouts stay, and `ablakok auto` comes back", () => {
    const counts = ["4", "2", "1", "4", "auto"].map((layout) => settle(`ablakok ${layout}`) ?? titles().length);
    expect(counts).toEqual([4, 2, 1, 4, 1]);
  });

  test("a resize lays the text out again", () => {
    game.resize(200, 60);
    expect([game.pc.screenLines()[0].length, game.pc.screenLines().length]).toEqual([200, 60]);
    expect([game.statusLine, game.pc.screenText()]).toEqual([
      expect.stringMatching(/^Anna – Terem/),
      expect.stringMatching(/║ {44}Tágas\./),
    ]);
    game.resize(80, 25);
  });

  test("Tab completes a word from what is at hand, and elsewhere selects a window", () => {
    game.type("vedd fel a KU");
    const lines = [1, 2].map(() => game.press("Tab") ?? game.inputLine);
    expect(lines).toEqual(["vedd fel a kulcs", "vedd fel a kulcsot"]);
    game.type(" kor");
    game.press("Tab");
    expect([game.inputLine, game.statusLine]).toEqual(["vedd fel a kulcsot kor", expect.stringContaining("Nincs")]);
    game.type(" ");
    game.press("Tab");
    expect(game.selectedPage).toBe(1);
  });

  test("a host is told what is at hand, and asking changes nothing", () => {
    settle("vedd fel a kulcsot");
    const state = () => game.memory.read("state_start", game.memory.symbol("STATE_BYTES"));
    const before = state();
    const { exits, things } = game.atHand();
    expect(exits).toEqual(["északra", "keletre"]);
    expect(things.map(({ kind, forms }) => `${kind} ${forms[1]}`).sort()).toEqual([
      "carried kis kulcsot",
      "person Bélát",
      "person Dórát",
      "thing kötelet",
    ]);
    expect([game.completions("esz"), game.completions("kot").slice(0, 2)]).toEqual([["északra"], ["kötél", "kötelet"]]);
    expect(state()).toEqual(before);
  });

  test("plain play says whose page it comes to, and then only what it has not printed", () => {
    const printer = new Printer();
    for (const sentence of ["minta", "titok", "ablak 3"]) {
      printer.collect(game);
      printer.waiting.length = 0;
      game.enter(sentence);
    }
    printer.collect(game);
    expect(printer.waiting.map(formatParagraph).join("")).toBe(
      "> ablak 3\n[Dóra]\nItt van Anna és Béla.\nCsak te hallod.\n",
    );
  });
});

test("an English game completes its own words, and takes `windows auto`", async () => {
  const game = await startStory("starter-en");
  const { exits, things } = game.atHand();
  const word = things[0].name.split(" ").at(-1);
  expect([exits.length > 0, things[0].forms]).toEqual([true, [things[0].name]]);
  expect(game.completions(word.slice(0, -1))).toContain(word);
  game.enter("windows 4");
  game.enter("windows auto");
  expect(game.engine.read("windows_shown")).toBe(1);
});
