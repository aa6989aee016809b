// `action_set(DEEDS.talking, "answer")`: a table of actions that is joined, and has its spelling checked, at build time.

import { type Place, UserError } from "../base/errors.ts";
import { checkListed } from "./arguments.ts";
import type { Glue } from "./glue.ts";
import { type Command, type Constant, describe, entriesOf, isTruthy, setEntry, type Table } from "./tree.ts";

export function actionSetCommand(lists: Glue["lists"]): Command {
  return {
    name: "action_set",
    doc: "A table that has `true` under each of these actions, and under each action of these sets.",
    params: "any",
    run(args, place) {
      const set: Table = { kind: "table", items: [], fields: [], changes: false, place };
      for (const value of args.flatMap((argument) => actionsOf(argument, place))) {
        checkListed(value, "action", lists, place);
        setEntry(set, { kind: "string", value, place, isName: true }, { kind: "boolean", value: true });
      }
      return set;
    },
  };
}

function actionsOf(argument: Constant, place: Place): string[] {
  const members = argument.kind === "table" ? entriesOf(argument).filter(({ value }) => isTruthy(value)) : undefined;
  return (members?.map(({ key }) => key) ?? [argument]).map((name) => {
    if (name.kind === "string") return name.value;
    const remedy = 'write action_set(DEEDS.talking, "answer")';
    throw new UserError(`action_set needs names of actions and sets of them, not ${describe(name)}; ${remedy}`, place);
  });
}
