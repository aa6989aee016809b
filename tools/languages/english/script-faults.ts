/** Why the VM stopped a rule. The engine shows one with the rule's file and line; each is `FAULT_NAME` in assembly. */
export const SCRIPT_FAULTS = {
  overflow: "overflow",
  division: "division by zero",
  stack: "stack overflow",
  endless: "endless loop",
  notInteger: "a number is needed here",
  notTable: "a table, a thing or a room is needed here",
  notFunction: "a function is needed here",
  argument: "bad argument",
  noEntry: "no such entry",
  constant: "this table cannot change",
  unsaveable: "a table or a function cannot be saved",
  keptTexts: "too many typed texts are kept",
  properties: "too many properties",
} as const;
