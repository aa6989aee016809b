import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../tools/base/errors.ts";
import { writeOutput } from "../tools/base/output-file.ts";
import { STORIES_DIR } from "../tools/base/paths.ts";
import { readText } from "../tools/base/text-file.ts";
import { DEFAULT_LANGUAGE, languageOf } from "../tools/languages/registry.ts";
import { buildStory } from "../tools/project/build.ts";
import { EDITOR_SETTINGS, writeEditorFiles } from "../tools/project/editor.ts";
import { bundledStories } from "../tools/project/story-folder.ts";
import { shellWord } from "./output.ts";

const TABLES = "story.ts";

export async function newStory(folder: string, { lang }: { lang: string }): Promise<void> {
  const present = existsSync(folder) ? readdirSync(folder).filter((name) => name !== ".git") : [];
  if (present.length > 0) throw new UserError(`${folder} is not empty; name a new folder`);
  const starter = join(STORIES_DIR, languageOf(lang) === DEFAULT_LANGUAGE ? "starter" : `starter-${lang}`);
  // A new story is in one language, so the starter's translation stays behind.
  const names = readdirSync(starter).filter((name) => statSync(join(starter, name)).isFile());
  const files = {
    ...Object.fromEntries(names.map((name) => [name, readText(join(starter, name))])),
    ...EDITOR_SETTINGS,
    [TABLES]: withOwnKey(readText(join(starter, TABLES))),
  };
  for (const [name, content] of Object.entries(files)) writeOutput(join(folder, name), content);
  // A bundled story's name alone would mean that story.
  const story = bundledStories().includes(folder) ? `./${folder}` : folder;
  writeEditorFiles(await buildStory(story));

  const word = shellWord(story);
  // Under npx the bare command may not be on the PATH.
  const babo = process.env.npm_command === "exec" ? "npx babo" : "babo";
  console.log(`Made a small story in ${folder}: story.ts is its world, rules.lua its rules, walkthrough.play its test.

  ${babo} play ${word} --watch   # play, and see each change as you save it
  ${babo} test ${word}           # run its test
  ${babo} build ${word}          # make the DOS program and a floppy`);
}

/** In upper case, a UUID also serves as the story's IFID, by which catalogues of interactive fiction know it. */
function withOwnKey(tables: string): string {
  return tables.replace(
    /story\(\{ (title: ".*") \}\)/,
    `story({
  $1,
  // author: "Your Name",
  // Saves know the story by this, whatever becomes of its title or its folder. Keep it, and give it to no other story.
  key: "${randomUUID().toUpperCase()}",
})`,
  );
}
