// All of a story's scripts as one checked program: its constants, first values and rules.

import { type Place, UserError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import { checkConstant, isOfKind } from "./arguments.ts";
import { SCENE, TIMER } from "./builtins.ts";
import { Evaluator } from "./evaluate.ts";
import { type Glue, type RegistrarDeclaration, signature } from "./glue.ts";
import { Names } from "./names.ts";
import type { ParsedScript } from "./source.ts";
import { lastingKey } from "./story-first.ts";
import { checkFields, checkSaveable, markChangingTables, nameTables } from "./tables.ts";
import { resolveScripts, type TopLevel } from "./top-level.ts";
import { type Command, type Constant, describe, NIL, positionOf, type ScriptFunction, type Variable } from "./tree.ts";

const MAX_SCENE_TITLE = 60;

export interface Rule {
  registrar: RegistrarDeclaration;
  /** One for each parameter; nil if left out. */
  args: Constant[];
  callback: ScriptFunction;
  place: Place;
}

export interface Property {
  owner: Constant;
  name: Constant;
  value: Constant;
  place: Place;
}

export interface Program {
  /** With the lists of timers and scenes added. */
  glue: Glue;
  names: Names;
  evaluator: Evaluator;
  /** The story variables: those that some function assigns. */
  variables: Variable[];
  properties: Property[];
  rules: Rule[];
}

export function analyse(
  scripts: readonly ParsedScript[],
  given: Glue,
  commands: ReadonlyMap<string, Command>,
): Program {
  const lists = { ...given.lists, [TIMER.name]: [] as string[], [SCENE.name]: [] as string[] };
  const glue = { ...given, lists };
  const names = new Names(glue, commands);
  const topLevel = resolveScripts(names, scripts);
  names.checkGlobals();
  giveKeys(names);
  const evaluator = new Evaluator(lists);
  const properties = topLevel.settings.flatMap((setting) => applySetting(names, evaluator, setting));
  for (const command of topLevel.commands) evaluator.atStart(command);
  const all = [...names.globals.values(), ...names.fileLocals];
  nameTables(all, evaluator);
  const rules = topLevel.rules.map((rule) => matchRule(evaluator, rule));
  for (const registrar of [TIMER, SCENE]) lists[registrar.name] = declaredNames(rules, registrar);
  for (const rule of rules) checkRule(rule, lists);
  markChangingTables(names, evaluator);
  evaluator.forgetInnerTables();
  checkFields(names, evaluator);
  const variables = all.filter((variable) => variable.assignedAt);
  for (const variable of variables) checkSaveable(evaluator.firstValue(variable), variable.name, variable.assignedAt);
  return { glue, names, evaluator, variables, properties, rules };
}

/** Settles what saves call each variable. */
function giveKeys({ globals, fileLocals }: Names): void {
  for (const variable of globals.values()) variable.key = lastingKey(variable);
  const all = [...globals.values(), ...fileLocals];
  for (const variable of all) variable.key = variable.savedAs ?? variable.key;
  for (const variable of all.filter(({ savedAs }) => savedAs)) {
    const twin = all.find((other) => other !== variable && other.key === variable.key);
    if (!twin) continue;
    throw new UserError(
      `${variable.name} and ${twin.name} would both be saved as ${variable.key}; give each a key of its own`,
      variable.definition?.place,
    );
  }
}

/** Changes a table at once; returns a property, which the game sets when it starts. */
function applySetting(names: Names, evaluator: Evaluator, setting: TopLevel["settings"][number]): Property[] {
  const { base: baseExpression, place } = setting.target;
  const base = evaluator.atStart(baseExpression);
  const key = evaluator.atStart(setting.target.key);
  const value = evaluator.atStart(setting.value);
  if (base.kind === "handle" && key.kind === "string") {
    checkSaveable(value, `${base.name}.${key.value}`, place);
    names.fieldsDefined.add(key.value);
    return [{ owner: base, name: key, value, place }];
  }
  if (base.kind !== "table" || key.kind === "nil") {
    throw new UserError(`${describe(base)} cannot have the field ${describe(key)}; set a table's or a thing's`, place);
  }
  const isLibraryTable = baseExpression.kind === "variable" && baseExpression.variable.definition?.inLibrary;
  if (isLibraryTable && !setting.inLibrary && key.kind === "string" && positionOf(base, key) < 0) {
    const known = base.fields.flatMap((field) => (field.key.kind === "string" ? [field.key.value] : []));
    const remedy = suggest(key.value, known, "keep the story's own entries in a table of its own");
    throw new UserError(`the library's ${baseExpression.variable.name} has no entry ${key.value}; ${remedy}`, place);
  }
  evaluator.set(base, key, value, place);
  return [];
}

/** Gives each argument to the first parameter that is left and can take it. */
function matchRule(evaluator: Evaluator, { registrar, args: given, place }: TopLevel["rules"][number]): Rule {
  const values = given.map((argument) => evaluator.atStart(argument));
  const callback = values.pop();
  const args = registrar.params.map((param, index) => {
    const [next] = values;
    const required = registrar.params.slice(index + 1).filter((later) => !later.optional).length;
    const fits = next && values.length > required && (next.kind === "nil" || isOfKind(param.type, next));
    return (fits || !param.optional ? values.shift() : undefined) ?? NIL;
  });
  if (callback?.kind !== "function" || values.length > 0) {
    const rule = { name: `${signature("function", registrar.callback)} … end` };
    throw new UserError(
      `these arguments do not fit; write ${signature(registrar.name, [...registrar.params, rule])}`,
      place,
    );
  }
  return { registrar, args, callback, place };
}

function checkRule({ registrar, args, callback, place }: Rule, lists: Glue["lists"]): void {
  for (const [index, param] of registrar.params.entries()) {
    checkConstant(registrar.name, param, args[index] ?? NIL, lists, place);
  }
  const title = registrar === SCENE ? args[1] : undefined;
  if (title?.kind === "string" && (title.value.length > MAX_SCENE_TITLE || /[{\n]/.test(title.value))) {
    throw new UserError(`a scene's title is one line of up to ${MAX_SCENE_TITLE} characters, with no slots`, place);
  }
  for (const [index, param] of callback.params.entries()) {
    const passed = registrar.callback[index];
    if (passed && callback.name === "function") param.type = passed.type;
    if (passed || param.optional) continue;
    const wanted = signature("function", registrar.callback);
    throw new UserError(`${registrar.name} passes nothing for ${param.name}; write ${wanted}`, place);
  }
}

function declaredNames(rules: readonly Rule[], registrar: RegistrarDeclaration): string[] {
  const places = new Map<string, Place>();
  for (const { args, place } of rules.filter((rule) => rule.registrar === registrar)) {
    const name = args[0]?.kind === "string" ? args[0].value : "";
    const first = places.get(name);
    if (first) {
      throw new UserError(
        `the ${registrar.name} "${name}" is already at ${first.file}:${first.line}; rename one`,
        place,
      );
    }
    places.set(name, place);
  }
  return [...places.keys()];
}
