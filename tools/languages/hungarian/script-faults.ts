/** Why the VM stopped a rule. The engine shows one with the rule's file and line; each is `FAULT_NAME` in assembly. */
export const SCRIPT_FAULTS = {
  overflow: "túlcsordulás",
  division: "osztás nullával",
  stack: "megtelt a verem",
  endless: "végtelen ciklus",
  notInteger: "szám kellene ide",
  notTable: "táblázat, tárgy vagy helyszín kellene ide",
  notFunction: "függvény kellene ide",
  argument: "hibás argumentum",
  noEntry: "nincs ilyen elem",
  constant: "ez a táblázat nem változhat",
  unsaveable: "táblázat és függvény nem menthető",
  properties: "túl sok a tulajdonság",
  keptTexts: "túl sok a megőrzött szöveg",
} as const;
