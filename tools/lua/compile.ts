// The Lua compiler: the library's and a story's scripts in, bytecode and the VM's tables out.

import { BUILTIN_NATIVES, SCENE, TIMER } from "./builtins.ts";
import type { Glue } from "./glue.ts";
import { type LinkedScripts, link } from "./link.ts";
import { analyse } from "./program.ts";
import { findScripts } from "./source.ts";

export interface ScriptOptions extends Glue {
  /** Left out, the story stands alone. */
  libraryDir?: string;
  storyDir: string;
}

export async function compileScripts({ libraryDir, storyDir, ...engine }: ScriptOptions): Promise<LinkedScripts> {
  const scripts = [...(libraryDir ? findScripts(libraryDir, true) : []), ...findScripts(storyDir, false)];
  const glue: Glue = {
    ...engine,
    natives: [...engine.natives, ...BUILTIN_NATIVES],
    registrars: [...engine.registrars, TIMER, SCENE],
  };
  return link(analyse(scripts, glue, new Map()), scripts);
}
