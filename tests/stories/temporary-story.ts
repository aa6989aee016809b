// Stories that a test writes for itself.

import { join } from "node:path";
import { startStory } from "../../emulator/game/start.ts";
import { UserError } from "../../tools/base/errors.ts";
import { compileStory } from "../../tools/project/compile.ts";
import { folderWith } from "../temporary-folder.ts";

/** One line, so that the tables after it start on line 2. */
const PREAMBLE =
  'import { action, character, room, sentences, story, synonyms, thing, topic, vocabulary } from "babo/story"; ' +
  'export const tale = story({ title: "Mese" });\n';

/** Gives the job a folder with `tables` as its story.ts, and any other files. */
export async function withStory(tables, files, job) {
  const entries = Object.entries({ "story.ts": PREAMBLE + tables, ...files });
  // The folder's name becomes the program's.
  return job(join(folderWith(Object.fromEntries(entries.map(([path, text]) => [`mese/${path}`, text]))), "mese"));
}

/** A running game, its opening already read. */
export function startTemporaryStory(tables, rules = "", options = {}) {
  return withStory(tables, { "rules.lua": rules }, async (folder) => {
    const game = await startStory(folder, options);
    game.dropUnread();
    return game;
  });
}

/** The build's message, with the folder taken out. */
export function storyError(tables, files = {}) {
  return withStory(tables, files, async (folder) => {
    try {
      await compileStory(folder);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return error.message.replace(/\S*babo-test-\w+\/mese\//g, "");
    }
    throw new Error("it compiled");
  });
}
