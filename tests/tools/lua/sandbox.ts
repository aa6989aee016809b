// A tiny world for scripts to be compiled in, with natives that only write down how they were called.

import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../../tools/base/errors.ts";
import { STORIES_DIR } from "../../../tools/base/paths.ts";
import { DEFAULT_LANGUAGE } from "../../../tools/languages/registry.ts";
import { compileScripts } from "../../../tools/lua/compile.ts";
import { folderWith } from "../../temporary-folder.ts";

export const ROOMS = ["hall", "cellar"];
export const THINGS = ["bilbo", "lamp", "box", "ring"];
export const HANDLES = [...ROOMS, ...THINGS];
export const DIRECTIONS = ["north", "south", "up"];

const param = (name, type, optional = false) => ({ name, type, optional });
const native = (name, params, more = {}) => ({ name, routine: `test_${name}`, doc: "", params, ...more });
const direction = { oneOf: "direction" };

export const NATIVES = [
  native("note", [param("n", "integer")]),
  native("note_truth", [param("truth", "boolean")]),
  native("note_text", [param("text", "string")]),
  native("note_handle", [param("handle", "handle", true)]),
  native("note_four", [
    param("a", "any"),
    param("b", "room", true),
    param("c", direction, true),
    param("d", "integer", true),
  ]),
  native("move", [param("thing", "thing"), param("holder", "handle")], { changesWorld: true }),
  native("handle_of", [param("n", "integer")], { result: "handle" }),
  native("direction_of", [param("n", "integer")], { result: direction }),
  native("is_odd", [param("n", "integer")], { result: "boolean" }),
  native("handles_to", [param("last", "handle")], { result: "handle", iterator: true }),
  native("directions", [], { result: direction, iterator: true }),
  native("run_rule", [param("n", "integer")], { result: "integer" }),
  native("give_up", []),
];

export const REGISTRARS = [
  {
    name: "before",
    doc: "",
    params: [param("way", direction), param("thing", "thing", true), param("room", "room", true)],
    callback: [param("actor", "thing"), param("way", direction)],
  },
];

/** `files` is one script, or scripts by path; those under library/ are the library's. */
export async function compile(files) {
  const scripts = Object.entries(typeof files === "string" ? { "rules.lua": files } : files);
  const root = folderWith(
    Object.fromEntries(scripts.map(([path, text]) => [path.startsWith("library/") ? path : `story/${path}`, text])),
  );
  mkdirSync(join(root, "story"), { recursive: true });
  cpSync(join(STORIES_DIR, "library/hooks"), join(root, "library/hooks"), { recursive: true, force: false });
  const strings = [undefined];
  const compiled = await compileScripts({
    libraryDir: join(root, "library"),
    storyDir: join(root, "story"),
    language: DEFAULT_LANGUAGE,
    handles: new Map(
      HANDLES.map((name, index) => [name, { id: index + 1, kind: index < ROOMS.length ? "room" : "thing" }]),
    ),
    lists: { direction: DIRECTIONS },
    natives: NATIVES,
    registrars: REGISTRARS,
    addString: (text) => (strings.includes(text) ? strings.indexOf(text) : strings.push(text) - 1),
  });
  return { ...compiled, strings };
}

/** The message of the build error, with the temporary folder taken out. */
export async function buildError(files) {
  try {
    await compile(files);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return error.message.replace(/\S*babo-test-\w+\/(story\/)?/g, "");
  }
  throw new Error("it compiled");
}
