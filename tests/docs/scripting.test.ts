// The examples in the manual are added to the test story, built and played.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { startStory } from "../../emulator/game/start.ts";
import { Bitmap } from "../../tools/lua/hooks/bitmap.ts";
import { folderWith } from "../temporary-folder.ts";

/** A block that opens with a comment naming a file belongs to that file; any other Lua is a script. */
function storyWithExamples(page) {
  const folder = folderWith({}, "stories/proba");
  for (const [, code] of readFileSync(page, "utf8").matchAll(/^```(?:lua|nasm|ts)\n(.*?)^```$/gms)) {
    const file = join(folder, /^(?:--|;|\/\/) (\S+\.\w+)\n/.exec(code)?.[1] ?? "examples.lua");
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code, { flag: "a" });
  }
  return folder;
}

test("the examples of docs/authors/scripting.md", async () => {
  const game = await startStory(storyWithExamples("docs/authors/scripting.md"));
  expect(game.say("kopogj az ajtón, kopogj az ajtón")).not.toContain("kitárul");
  expect(game.say("kopogj az ajtón")).toContain("Az ajtó lassan kitárul.");
  expect(game.say("várj")).toContain("Csak a légy zümmög.");
  expect(game.say("vedd fel a követ")).toContain("A kő túl nehéz");
  expect(game.say("tedd a kulcsot a zsákba, és vizsgáld meg a zsákot")).toContain("Összesen egy holmi");
  game.say("gyújtsd meg a lámpát");
  game.wait(195);
  expect(game.takeText()).not.toContain("kialszik");
  game.wait(10);
  expect(game.takeText()).toContain("A lámpa pislákol egyet, és kialszik.");
  expect(game.say("vedd fel a tükröt, k, mutasd meg a tükröt az őrnek. mutasd meg a tükröt az őrnek")).toContain(
    "Egy foga van",
  );
  expect(game.say("énekelj")).toContain("Az őr rosszallóan köhint.");
  expect(game.say("kutass")).toContain("Csak gaz van itt.");
  expect(game.say("ny, húzd fel a gyűrűt, k, k")).toContain("Rálépsz a hídra.");
  expect(game.say("emlékek 1")).toContain("Rálépsz a hídra.");
  expect(game.say("pontszám")).toContain("Eddig 10 pontod van.");
});

test("the examples of docs/authors/build-hooks.md", async () => {
  const folder = storyWithExamples("docs/authors/build-hooks.md");
  writeFileSync(join(folder, "maps/tiles.png"), new Bitmap(16, 8).toPng());
  writeFileSync(join(folder, "more.lua"), "score = next_number()");
  const game = await startStory(folder);
  expect(game.say("ugorj")).toMatch(/Ez most \p{L}+ hüvelyk volt/u);
  expect(game.say("énekelj")).toContain("Páratlanul szép volt.");
  expect(game.say("térkép")).toBe("A kutat sziklába vájták.");
  expect(game.pc.screenText()).toContain("kút");
  game.wait(300);
  expect(game.takeText()).toContain("Megszólal a vacsoraharang.");
});
