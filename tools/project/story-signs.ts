// Tells a story's folder, a folder that is meant as one but cannot be read as one, and any other folder apart.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../base/errors.ts";
import { plainMessage } from "../base/exit.ts";
import { readText } from "../base/text-file.ts";

const USUAL_TABLES = "story.ts";
const USUAL_RULES = "rules.lua";

/** Whether one of the folder's own files declares a story. */
export function declaresStory(folder: string): boolean {
  return typeScriptIn(folder).some((file) => isDeclaration(peek(file)));
}

/** Signs that no other kind of folder has, so they hold for the folders under it too. */
export function isSurelyMeantAsStory(folder: string): boolean {
  if (existsSync(join(folder, ".babo/stubs.lua"))) return true;
  return typeScriptIn(folder).some((file) => {
    // UTF-16 has a zero byte beside each ASCII character.
    const source = peek(file).replaceAll("\0", "");
    if (file === join(folder, USUAL_TABLES)) return !source.trim() || source.includes("babo/story");
    return isDeclaration(source);
  });
}

/** Signs that a part of a story has too, such as a chapter's folder. */
export function hasStoryFiles(folder: string): boolean {
  const files = typeScriptIn(folder);
  const isOtherProject = files.length > 1 || existsSync(join(folder, "package.json"));
  return (
    existsSync(join(folder, USUAL_RULES)) ||
    (files.includes(join(folder, USUAL_TABLES)) && !isOtherProject) ||
    files.some((file) => /^(import|\}).*from\s*["']babo\/story["']/m.test(peek(file)))
  );
}

/** For a folder that declares no story, though it should. */
export function unreadableStory(folder: string): UserError {
  return new UserError(`the story in ${folder} cannot be read: ${causeIn(folder)}`);
}

function isDeclaration(source: string): boolean {
  return /from\s*["']babo\/story["']/.test(source) && /\bstory\s*\(/.test(source);
}

function causeIn(folder: string): string {
  const usual = join(folder, USUAL_TABLES);
  try {
    readdirSync(folder);
    for (const file of typeScriptIn(folder))
      if (readText(file).trim() === "" && file === usual) return `${file} is empty`;
  } catch (error) {
    return plainMessage(error as Error);
  }
  return existsSync(usual)
    ? `${usual} must import story from "babo/story", and export a story({ title: … })`
    : `it has no ${USUAL_TABLES}, and no other .ts file there exports a story({ title: … })`;
}

/** A folder that cannot be listed, such as someone else's on the way up, has none. */
function typeScriptIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && /^[^.].*(?<!\.test)\.ts$/.test(entry.name))
      .map((entry) => join(folder, entry.name));
  } catch {
    return [];
  }
}

/** Enough of a file to search it for ASCII; empty if it cannot be read. */
function peek(file: string): string {
  try {
    return statSync(file).isFile() ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}
