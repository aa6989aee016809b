// Finds the variables that each routine writes: by name, by a record's field, through a register that was loaded with
// their address, or by handing such a register to a routine that writes through it.

import { type Definition, type Instruction, namesIn, REGISTERS, type Routine } from "./read.ts";

/** What each register points into: a variable, or "@di" for whatever the caller had in DI. */
type Pointers = Record<string, string | undefined>;

interface Effects {
  /** Variables, records and "@di". */
  writes: Set<string>;
  /** The registers that it gives back pointing into something. */
  gives: Pointers;
}

const WRITES_FIRST_OPERAND = /^(mov|add|adc|sub|sbb|and|or|xor|inc|dec|neg|not|sh[lr]|sar|r[co][lr]|pop|xchg)$/;
const WRITES_AT_DI = /^(stos|movs)[bw]$/;
const REPLACES_FIRST_OPERAND = /^(mov|lea|xor|les|lds|word_index)$/;
const LEAVES = /^(ret|retf|iret|jmp)$/;
/** A loop that pushes would give new states for ever. */
const MAX_VISITS = 6;

export function writesOf(
  routines: readonly Routine[],
  definitions: ReadonlyMap<string, Definition>,
): Map<Routine, string[]> {
  const byName = new Map(routines.map((routine) => [routine.name, routine]));
  const known = new Map<Routine, Effects>();

  /** `narrator_first equ doing + deed.first` is another name for `doing`; a difference of two is only a number. */
  function variableIn(expression: string): string | undefined {
    const variables = namesIn(expression).flatMap((name) => {
      const { kind, value } = definitions.get(name) ?? {};
      if (kind === "constant") return value && /^[a-z]/.test(name) ? (variableIn(value) ?? []) : [];
      return kind === "variable" ? name : [];
    });
    return new RegExp(`- ${variables[1]}\\b`).test(expression) ? undefined : variables[0];
  }

  const pointedAt = (expression: string, pointers: Pointers): string | undefined => {
    const held = namesIn(expression).flatMap((name) => (REGISTERS.includes(name) && pointers[name]) || []);
    return variableIn(expression) ?? held.find((target) => !target.startsWith("@")) ?? held[0];
  };

  /** A field of a record whose place cannot be seen counts as the record. Code is written only with `cs:`. */
  function targetsOf(operand: string, pointers: Pointers): string[] {
    const named = (kind: string) => namesIn(operand).filter((name) => definitions.get(name)?.kind === kind);
    if (operand.includes("cs:")) return named("code");
    const target = pointedAt(operand, pointers);
    if (target && !target.startsWith("@")) return [target];
    return [...(target ? [target] : []), ...named("record")];
  }

  function applyCall(callee: Routine, pointers: Pointers, writes: Set<string>): void {
    const effects = effectsOf(callee);
    const before = { ...pointers };
    const resolve = (target?: string) => (target?.startsWith("@") ? before[target.slice(1)] : target);
    for (const target of effects.writes) {
      const written = target.startsWith("@") && resolve(target);
      if (written) writes.add(written);
    }
    for (const register of callee.destroyed) pointers[register] = undefined;
    for (const register of callee.outputs) pointers[register] = resolve(effects.gives[register]);
  }

  function apply(
    { operation, operands }: Instruction,
    pointers: Pointers,
    stack: Pointers[string][],
    writes: Set<string>,
  ) {
    const [first, second = ""] = operands;
    const stores = operation === "xchg" ? operands : WRITES_FIRST_OPERAND.test(operation) ? [first] : [];
    for (const operand of stores.filter((operand) => operand.includes("["))) {
      for (const target of targetsOf(operand, pointers)) writes.add(target);
    }
    if (WRITES_AT_DI.test(operation) && pointers.di) writes.add(pointers.di);

    const isAddress = operation === "lea" || (operation !== "xor" && !second.includes("["));
    if (operation === "push" || operation === "save") stack.push(...operands.map((operand) => pointers[operand]));
    else if (operation === "pop" || operation === "restore") {
      for (const operand of operands.toReversed()) pointers[operand] = stack.pop();
    } else if (operation === "xchg") [pointers[first], pointers[second]] = [pointers[second], pointers[first]];
    else if (operation === "add" && isAddress) pointers[first] = pointedAt(`${first} + ${second}`, pointers);
    else if (operation === "sub" && isAddress && variableIn(second)) pointers[first] = undefined;
    else if (REPLACES_FIRST_OPERAND.test(operation)) {
      pointers[first] = isAddress ? pointedAt(second, pointers) : undefined;
    }
    for (const name of Object.keys(pointers)) if (!REGISTERS.includes(name)) delete pointers[name];
  }

  /** Follows every path through a routine. */
  function effectsOf(routine: Routine): Effects {
    const found = known.get(routine);
    if (found) return found;
    const effects: Effects = { writes: new Set(), gives: {} };
    known.set(routine, effects);
    const { instructions } = routine;
    const visits = instructions.map(() => new Set<string>());
    const leave = (pointers: Pointers): void => {
      for (const register of REGISTERS) effects.gives[register] ??= pointers[register];
    };
    const walk = (start: number, pointers: Pointers, stack: Pointers[string][]): void => {
      for (let at = start; at < instructions.length; at++) {
        const state = JSON.stringify([pointers, stack]);
        if (visits[at].has(state) || visits[at].size >= MAX_VISITS) return;
        visits[at].add(state);
        const { operation, operands } = instructions[at];
        const callee = byName.get(operands[0]);
        if (/^(j|loop|call)/.test(operation)) {
          const local = instructions.findIndex(({ labels }) => labels.includes(operands[0]));
          if (local >= 0) walk(local, { ...pointers }, [...stack]);
          else if (callee && operation === "call") applyCall(callee, pointers, effects.writes);
          else if (callee && callee !== routine) {
            const onward = { ...pointers };
            applyCall(callee, onward, effects.writes);
            leave(onward);
          }
        } else apply(instructions[at], pointers, stack, effects.writes);
        if (operation === "ret") leave(pointers);
        if (LEAVES.test(operation)) return;
      }
    };
    walk(0, Object.fromEntries(REGISTERS.map((register) => [register, `@${register}`])), []);
    // What only a table or another routine's call reaches.
    for (const at of instructions.keys()) if (visits[at].size === 0) walk(at, {}, []);
    return effects;
  }

  return new Map(
    routines.map((routine) => [routine, [...effectsOf(routine).writes].filter((target) => !target.startsWith("@"))]),
  );
}
