// The Lua compiler: the library's and a story's scripts in, bytecode and the VM's tables out.

import { equates, table } from "../engine/nasm-text.ts";
import { mergeParts, type Part } from "../engine/part.ts";
import type { Language } from "../language/language.ts";
import { pictureBlocks } from "../screen/picture.ts";
import { actionSetCommand } from "./action-set.ts";
import { BUILTIN_NATIVES, SCENE, TIMER } from "./builtins.ts";
import type { Glue } from "./glue.ts";
import type { Bitmap } from "./hooks/bitmap.ts";
import { Hooks } from "./hooks/root.ts";
import { type LibraryStrings, lastingTexts, libraryStrings } from "./library-strings.ts";
import { type LinkedScripts, link } from "./link.ts";
import { analyse } from "./program.ts";
import { checkRefusals } from "./refusals.ts";
import { libraryScripts, parseScript, storyScripts } from "./source.ts";
import { type TopStatement, topStatements } from "./statements.ts";
import { putStoryFirst, type StoryMentions, storyMentions, takenNames } from "./story-first.ts";
import { editorStubs } from "./stubs.ts";

export interface ScriptOptions extends Glue {
  /** Left out, the story stands alone. */
  libraryDir?: string;
  storyDir: string;
  language: Language;
  /** In a translation: what the library says in the story's own language. */
  sourceStrings?: LibraryStrings;
}

export interface CompiledScripts extends LinkedScripts, StoryMentions {
  /** Picture number n is at index n - 1. */
  pictures: readonly Bitmap[];
  /** Everything that this story's scripts can use, declared for the Lua language server. */
  stubs: string;
  libraryStrings: LibraryStrings;
  statements: TopStatement[];
}

export async function compileScripts({
  libraryDir,
  storyDir,
  language,
  sourceStrings,
  ...engine
}: ScriptOptions): Promise<CompiledScripts> {
  const builtIn: Glue = {
    ...engine,
    natives: [...engine.natives, ...BUILTIN_NATIVES],
    registrars: [...engine.registrars, TIMER, SCENE],
  };
  const hooks = new Hooks();
  try {
    await hooks.run(storyDir, libraryDir, builtIn);
    const found = [...(libraryDir ? libraryScripts(libraryDir, language) : []), ...storyScripts(storyDir)];
    const scripts = found.map((script) => hooks.preprocess(script)).map(parseScript);
    const taken = takenNames(scripts, builtIn, [...hooks.natives.map(({ name }) => name), ...hooks.commands.keys()]);
    const glue = putStoryFirst(scripts, builtIn, taken);
    const commands = new Map(hooks.commands);
    // The library never calls it, so a story that has taken the name simply goes without.
    const actionSet = actionSetCommand(glue.lists);
    if (!taken.has(actionSet.name)) commands.set(actionSet.name, actionSet);
    const program = analyse(scripts, { ...glue, natives: [...glue.natives, ...hooks.natives] }, commands);
    checkRefusals(program);
    const spoken = libraryStrings(program);
    const linked = link(
      program,
      scripts,
      language.catalogues.scriptFaults,
      lastingTexts(spoken, sourceStrings ?? spoken),
    );
    return {
      ...linked,
      libraryStrings: spoken,
      ...storyMentions(scripts),
      part: mergeParts([linked.part, hooksPart(hooks)]),
      pictures: hooks.pictures.map(({ bitmap }) => bitmap),
      statements: topStatements(scripts),
      stubs: editorStubs(program.glue, [...commands.values()]),
    };
  } finally {
    hooks.close();
  }
}

function hooksPart({ assembly, data, pictures }: Hooks): Part {
  const galleries = pictureBlocks(
    pictures.map(({ bitmap, place }) => ({ ...bitmap, characters: bitmap.characters.bind(bitmap), place })),
  );
  const places = galleries.flatMap(({ offsets }, block) => offsets.flatMap((offset) => [2 * block, offset]));
  return {
    includes: {
      "story-assembly.inc": assembly,
      "story-pictures.inc": equates({ pictureCount: pictures.length }) + table("picture_places", "dw", places),
    },
    sections: { story_data: Uint8Array.from(data) },
    blocks: { pictures: galleries.map(({ bytes }) => ({ bytes })) },
  };
}
