// Which tables change in play, what a save calls them, and whether the fields that scripts read exist.

import { type Place, UserError } from "../base/errors.ts";
import { suggest } from "../base/suggest.ts";
import type { Evaluator } from "./evaluate.ts";
import type { Names } from "./names.ts";
import {
  type Constant,
  describe,
  type Expression,
  entriesOf,
  getEntry,
  type Local,
  positionOf,
  type Table,
  type Variable,
} from "./tree.ts";

/** A save holds no addresses, so it cannot hold a table or a function. */
export function checkSaveable(value: Constant, holder: string, place: Place | undefined): void {
  if (value.kind !== "table" && value.kind !== "function") return;
  const remedy = "keep it constant, and store a number or a string that selects it";
  throw new UserError(`${holder} is saved with the game, so it cannot hold a ${value.kind}; ${remedy}`, place);
}

export function entryKey(table: Table, key: Constant): string {
  return `${table.key}[${key.kind === "handle" ? key.name : describe(key)}]`;
}

/** Evaluates every top-level name, and gives each table a lasting key from the name that it was written under. */
export function nameTables(variables: readonly Variable[], evaluator: Evaluator): void {
  const name = (value: Constant, key: string): void => {
    if (value.kind !== "table" || value.key !== undefined) return;
    value.key = key;
    for (const entry of entriesOf(value)) name(entry.value, entryKey(value, entry.key));
  };
  const isAlias = ({ definition }: Variable): number => Number(/variable|index/.test(definition?.value.kind ?? ""));
  for (const variable of variables.toSorted((a, b) => isAlias(a) - isAlias(b))) {
    name(evaluator.firstValue(variable), variable.key);
  }
}

/** The tables that an expression may stand for, as far as names and locals tell. */
function tablesOf(expression: Expression, evaluator: Evaluator, visited: readonly Local[] = []): Table[] {
  const tablesAmong = (values: (Constant | undefined)[]): Table[] => values.filter((value) => value?.kind === "table");
  switch (expression.kind) {
    case "local": {
      const { local } = expression;
      if (visited.includes(local)) return [];
      return local.sources.flatMap((source) => tablesOf(source, evaluator, [...visited, local]));
    }
    case "logical":
      return [expression.left, expression.right].flatMap((side) => tablesOf(side, evaluator, visited));
    case "index": {
      const { key } = expression;
      return tablesOf(expression.base, evaluator, visited).flatMap((table) =>
        tablesAmong(
          key.kind === "constant" ? [getEntry(table, key.value)] : entriesOf(table).map(({ value }) => value),
        ),
      );
    }
    default:
      return tablesAmong([evaluator.fold(expression)]);
  }
}

/** A table changes if some function assigns to an entry of it. */
export function markChangingTables(names: Names, evaluator: Evaluator): void {
  for (const { base, key, place } of names.stores) {
    for (const table of tablesOf(base, evaluator)) {
      if (table.key === undefined) throw new UserError(TOP_LEVEL_ONLY, place);
      if (table.items.length + table.fields.length === 0) {
        const remedy = "list its entries, use array(length, value), or keep a property on each thing";
        throw new UserError(`${table.key} is empty, and a table cannot grow; ${remedy}`, place);
      }
      if (key.kind === "constant" && positionOf(table, key.value) < 0) {
        const missing = `${table.key} has no entry ${describe(key.value)}`;
        throw new UserError(`${missing}, and a table cannot grow; add it where the table is declared`, place);
      }
      table.changes = true;
    }
  }
}

export const TOP_LEVEL_ONLY = "a table that changes is saved under its name; declare it at the top level of a file";

/** Refuses `M.misspelt`, and `thing.misspelt` when nothing anywhere has such a field. */
export function checkFields(names: Names, evaluator: Evaluator): void {
  const noteKeys = (value: Constant | undefined): void => {
    for (const entry of value?.kind === "table" ? entriesOf(value) : []) {
      if (entry.key.kind === "string") names.fieldsDefined.add(entry.key.value);
      noteKeys(entry.value);
    }
  };
  for (const call of names.commandCalls) noteKeys(evaluator.fold(call));
  for (const { name, base } of names.fieldsRead) {
    const { place } = base;
    const tables = tablesOf(base, evaluator);
    if (tables.some((table) => positionOf(table, { kind: "string", value: name, place }) >= 0)) continue;
    const [table] = tables;
    if (table && base.kind === "variable") {
      const known = table.fields.flatMap(({ key }) => (key.kind === "string" ? [key.value] : []));
      throw new UserError(`${base.variable.name} has no entry ${name}; ${suggest(name, known, "add it")}`, place);
    }
    if (names.fieldsDefined.has(name)) continue;
    const otherwise = names.natives.has(name) ? `call the method with a colon, as in thing:${name}()` : "set it first";
    throw new UserError(`nothing has a property ${name}; ${suggest(name, names.fieldsDefined, otherwise)}`, place);
  }
}
