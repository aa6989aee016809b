// Lets a story's own names win over those that the library and the engine have gained since the story was written.
// Where two clash, the library's is renamed, in the glue and all through the library's scripts, so both go on working.

import type luaparse from "luaparse";
import { LIBRARY_PREFIX, RELEASED_GLOBALS, RELEASED_MESSAGES } from "../engine/released-names.ts";
import { SCENE, TIMER } from "./builtins.ts";
import type { Glue } from "./glue.ts";
import { argumentsOf, isCall } from "./resolve-expression.ts";
import type { ParsedScript } from "./source.ts";
import type { Variable } from "./tree.ts";

const MESSAGES = "M";

/** The glue without the names that a story may take for itself. */
export function reservedGlue(glue: Glue): Glue {
  const isReleased = ({ name }: { name: string }): boolean => RELEASED_GLOBALS.has(name);
  return {
    ...glue,
    handles: new Map([...glue.handles].filter(([name, { inLibrary }]) => !inLibrary || isReleased({ name }))),
    natives: glue.natives.filter(isReleased),
    registrars: glue.registrars.filter(isReleased),
  };
}

/** The global names that a story has taken for itself. `hooked` are those from root.lua. */
export function takenNames(scripts: readonly ParsedScript[], glue: Glue, hooked: readonly string[]): Set<string> {
  const keys = [...glue.handles].flatMap(([key, { inLibrary }]) => (inLibrary ? [] : [key]));
  const owned = [...keys, ...hooked, ...nodesOf(scripts, false).flatMap(assignedGlobals)];
  return new Set(owned.filter((name) => !RELEASED_GLOBALS.has(name)));
}

export interface StoryMentions {
  /** The strings and the tables' keys in the story's own scripts: every action that they name is among them. */
  storyStrings: ReadonlySet<string>;
  /** The actions that they have a `verb` rule for. */
  storyVerbs: ReadonlySet<string>;
}

export function storyMentions(scripts: readonly ParsedScript[]): StoryMentions {
  const nodes = nodesOf(scripts, false);
  const stringOf = (node: luaparse.Node): string[] =>
    node.type === "StringLiteral" ? [node.value] : node.type === "TableKeyString" ? [node.key.name] : [];
  return {
    storyStrings: new Set(nodes.flatMap(stringOf)),
    storyVerbs: new Set(nodes.flatMap((node) => nameDeclaredBy(node, ["verb"]))),
  };
}

function nodesOf(scripts: readonly ParsedScript[], inLibrary: boolean): luaparse.Node[] {
  return scripts.filter((script) => script.inLibrary === inLibrary).flatMap(({ nodes }) => nodes);
}

/** Changes the library's syntax trees, and gives the glue to go with them. */
export function putStoryFirst(scripts: readonly ParsedScript[], glue: Glue, taken: ReadonlySet<string>): Glue {
  const [library, story] = [nodesOf(scripts, true), nodesOf(scripts, false)];
  const engines = [...glue.natives, ...glue.registrars].map(({ name }) => name);
  const libraryKeys = [...glue.handles].flatMap(([key, { inLibrary }]) => (inLibrary ? [unprefixed(key)] : []));
  const shared = [...engines, ...libraryKeys, ...library.flatMap(assignedGlobals)];
  renameGlobals(library, new Set(shared.filter((name) => taken.has(name))));

  const takenActions = (glue.lists.action ?? []).filter((key) => key !== unprefixed(key)).map(unprefixed);
  const storysTimers = story.flatMap(timerOrSceneName);
  const takenTimers = library.flatMap(timerOrSceneName).filter((name) => storysTimers.includes(name));
  renameStrings(library, new Set([...takenActions, ...takenTimers]));
  if (story.flatMap(assignedGlobals).includes(MESSAGES)) keepNewMessages(library);

  const renamed = (name: string): string => (taken.has(name) ? LIBRARY_PREFIX + name : name);
  return {
    ...glue,
    handles: new Map([...glue.handles].map(([key, handle]) => [handle.inLibrary ? renamed(key) : key, handle])),
    natives: glue.natives.map((native) => ({ ...native, name: renamed(native.name) })),
    registrars: glue.registrars.map((rule) => (taken.has(rule.name) ? { ...rule, name: renamed(rule.name) } : rule)),
  };
}

/** The library's newer variables are saved under the prefix always, so a save stays right when a story takes the name. */
export function lastingKey({ name, definition }: Variable): string {
  return definition?.inLibrary && !RELEASED_GLOBALS.has(name) ? LIBRARY_PREFIX + unprefixed(name) : name;
}

export function unprefixed(name: string): string {
  return name.startsWith(LIBRARY_PREFIX) ? name.slice(LIBRARY_PREFIX.length) : name;
}

function renameGlobals(library: readonly luaparse.Node[], names: ReadonlySet<string>): void {
  for (const node of library) {
    // Any global function can be called as a method.
    const isMethod = node.type === "MemberExpression" && node.indexer === ":";
    const identifier = isMethod ? node.identifier : isGlobal(node) ? node : undefined;
    if (identifier && names.has(identifier.name)) identifier.name = LIBRARY_PREFIX + identifier.name;
  }
}

/** An action or a timer is named by a string, which may also be a table's key. A message of that name is another thing. */
function renameStrings(library: readonly luaparse.Node[], names: ReadonlySet<string>): void {
  const messages = new Set<luaparse.Node>(library.flatMap((node) => messagesTableIn(node)?.fields ?? []));
  for (const node of library) {
    if (node.type === "StringLiteral" && names.has(node.value)) node.value = LIBRARY_PREFIX + node.value;
    const isField = node.type === "MemberExpression" && node.indexer === "." && !isMessages(node.base);
    const key = isField
      ? node.identifier
      : node.type === "TableKeyString" && !messages.has(node)
        ? node.key
        : undefined;
    if (key && names.has(key.name)) key.name = LIBRARY_PREFIX + key.name;
  }
}

/** A story that replaces all of M cannot have the newer messages in it, so the library reads those from its own. */
function keepNewMessages(library: readonly luaparse.Node[]): void {
  const own = (original: luaparse.Identifier): luaparse.Identifier => ({
    ...original,
    name: LIBRARY_PREFIX + MESSAGES,
  });
  for (const node of library) {
    const table = messagesTableIn(node);
    if (table && node.type === "AssignmentStatement") {
      node.variables.push(own(node.variables[0] as luaparse.Identifier));
      node.init.push(table);
    }
    if (node.type === "MemberExpression" && isMessages(node.base) && !RELEASED_MESSAGES.has(node.identifier.name))
      node.base = own(node.base);
  }
}

/** Of the statement `M = { … }`. */
function messagesTableIn(node: luaparse.Node): luaparse.TableConstructorExpression | undefined {
  const value = node.type === "AssignmentStatement" && node.variables.some(isMessages) ? node.init[0] : undefined;
  return value?.type === "TableConstructorExpression" ? value : undefined;
}

function isMessages(node: luaparse.Node): node is luaparse.Identifier {
  return isGlobal(node) && node.name === MESSAGES;
}

/** The parser marks each name of a variable as local or not, and leaves a field's name unmarked. */
function isGlobal(node: luaparse.Node): node is luaparse.Identifier {
  return node.type === "Identifier" && "isLocal" in node && !node.isLocal;
}

function assignedGlobals(node: luaparse.Node): string[] {
  const targets =
    node.type === "AssignmentStatement" ? node.variables : node.type === "FunctionDeclaration" ? [node.identifier] : [];
  return targets.flatMap((target) => (target && isGlobal(target) ? [target.name] : []));
}

const timerOrSceneName = (node: luaparse.Node): string[] => nameDeclaredBy(node, [TIMER.name, SCENE.name]);

function nameDeclaredBy(node: luaparse.Node, registrars: readonly string[]): string[] {
  const call = node.type === "CallStatement" && isCall(node.expression) ? node.expression : undefined;
  if (!call || !isGlobal(call.base) || !registrars.includes(call.base.name)) return [];
  const [name] = argumentsOf(call);
  return name?.type === "StringLiteral" ? [name.value] : [];
}
