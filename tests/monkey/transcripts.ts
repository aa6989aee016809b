// npm run transcripts -- FOLDER: writes all that the bundled stories say on every page, in their walkthroughs and in
// seeded random play. Two such folders differ only where a change has altered what the game says.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatParagraph } from "../../emulator/game/page-reader.ts";
import { startStory } from "../../emulator/game/start.ts";
import { routeLines } from "../stories/babo/routes.ts";
import { makeMonkey } from "./monkey.ts";

const EPISODES = { babo: 14, kakas: 2, proba: 2 };
const INPUTS = 150;

const [folder] = process.argv.slice(2);
if (folder === undefined) throw new Error("name the folder to write to");
mkdirSync(folder, { recursive: true });

for (const route of ["walkthrough", "shortcut"]) {
  const game = await startStory("babo");
  const told = [];
  const note = (text) => told.push(...text.map((paragraph) => `${paragraph.page + 1}: ${formatParagraph(paragraph)}`));
  game.observers.add({ key: (_, text) => note(text), tick: note });
  for (const line of routeLines(route)) game.say(line);
  writeFileSync(join(folder, `babo-${route}.txt`), told.join(""));
}

for (const [story, episodes] of Object.entries(EPISODES)) {
  const { playOne } = await makeMonkey(story);
  for (let seed = 1; seed <= episodes; seed++) {
    const { log, fault } = await playOne(seed, INPUTS);
    writeFileSync(join(folder, `${story}-random-${seed}.txt`), [...log, fault ?? "", ""].join("\n"));
    if (fault) process.exitCode = 1;
  }
}
