// Writes random programs in the run-time subset. Every number stays within 16 bits, so that real Lua must agree.

import { HANDLES } from "../../tools/lua/sandbox.ts";

/** Variables, parameters and results stay below this. */
const SMALL = 100;
const FUNCTIONS = 6;

export class ProgramWriter {
  private state: number;
  private names = 0;

  constructor(
    seed: number,
    private readonly prefix: string,
  ) {
    this.state = seed;
  }

  /** The top level, and `PREFIXmain`, which takes one number. */
  program() {
    const p = this.prefix;
    const functions = Array.from({ length: FUNCTIONS }, (_, index) => {
      const scope = { numbers: ["a", "b"], values: ["v"], callable: index, loops: 0 };
      const recursion = `if depth > 0 then b = ${p}f${index}(depth - 1, b, ${this.small(scope)}, v) end`;
      const body = `${this.chance(0.4) ? recursion : ""}\n${this.block(scope, 3)}\n`;
      return `function ${p}f${index}(depth, a, b, v)\n${body}return ${this.small(scope)}\nend`;
    });
    return `${p}x, ${p}y, ${p}any = ${this.below(SMALL)}, -${this.below(SMALL)}, nil
      ${p}K = ${this.below(9)} * 3 - 7
      ${p}list = { 5, -3, 0, 12, key = 7, [lamp] = 8 }
      ${p}cells = array(4, 1)
      ${p}record = { left = 1, right = 2 }
      lamp.${p}mark = 3
      ${functions.join("\n")}
      ${p}steps = { ${p}f0, ${p}f1 }
      function ${p}main(a)
        ${functions.map((_, index) => `note(${p}f${index}(2, a, ${this.below(SMALL)}, ${p}any))`).join("\n")}
        note(${p}steps[a % 2 + 1](0, a, a))
        for _, n in ipairs(${p}cells) do note(n) end
        note(${p}x) note(${p}y) note(${p}record.left) note(${p}record.right) note_truth(${p}any)
      end\n`;
  }

  private below(count: number) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * count);
  }

  private chance(share: number) {
    return this.below(1000) < share * 1000;
  }

  private pick(choices) {
    return choices[this.below(choices.length)];
  }

  private either(...makers) {
    return this.pick(makers)();
  }

  private handle(scope) {
    return this.chance(0.5) ? this.pick(HANDLES) : `handle_of(${this.small(scope, 0)} % ${HANDLES.length} + 1)`;
  }

  private cell(scope) {
    return `${this.prefix}cells[${this.chance(0.3) ? this.below(4) + 1 : `${this.small(scope, 0)} % 4 + 1`}]`;
  }

  /** A number between -SMALL and SMALL. */
  private small(scope, depth = 2) {
    const p = this.prefix;
    if (depth === 0) return this.pick([...scope.numbers, `${p}x`, `${p}y`, `${p}K`, `${this.below(SMALL)}`, "(-7)"]);
    const inner = () => this.small(scope, depth - 1);
    // One divisor in a few hundred may be 0, which must stop both at the same line.
    const divisor = () => (this.chance(0.01) ? this.pick(scope.numbers) : `(${inner()} * 2 + 1)`);
    return this.either(
      inner,
      () => `((${inner()} * ${inner()} ${this.pick(["+", "-"])} ${inner()}) % ${this.pick([97, -89, 10])})`,
      () => `(${inner()} // ${divisor()})`,
      () => `(${inner()} % ${divisor()} // 3)`,
      () => `(- ${inner()})`,
      () => `(${this.truth(scope, depth - 1)} and ${inner()} or ${inner()})`,
      () => `(${p}list[${this.pick([`${inner()} % 6`, '"key"', this.handle(scope)])}] or #${p}list)`,
      () => `(${this.handle(scope)}.${p}mark or 0)`,
      () => this.pick([this.cell(scope), `${p}record.left`, `${p}record[${this.side(scope)}]`]),
      () => `math.${this.pick(["min", "max"])}(${inner()}, math.abs(${inner()}))`,
      () => (scope.callable > 0 && scope.loops === 0 && this.chance(0.3) ? this.call(scope, inner) : inner()),
    );
  }

  private side(scope) {
    return `is_odd(${this.small(scope, 0)}) and "left" or "right"`;
  }

  private call(scope, argument) {
    return `${this.prefix}f${this.below(scope.callable)}(0, ${argument()}, ${argument()}, ${this.truth(scope, 0)})`;
  }

  /** A value of any kind. */
  private truth(scope, depth = 2) {
    if (depth === 0)
      return this.pick([...scope.values, `${this.prefix}any`, "nil", "true", "false", "0", '"up"', "lamp"]);
    const inner = () => this.truth(scope, depth - 1);
    const number = () => this.small(scope, depth - 1);
    return this.either(
      () => `(${number()} ${this.pick(["<", "<=", ">", ">=", "==", "~="])} ${number()})`,
      () => `(${inner()} ${this.pick(["and", "or", "==", "~="])} ${inner()})`,
      () => `(not ${inner()})`,
      () => this.pick([`is_odd(${number()})`, `direction_of(${number()} % 4)`, this.handle(scope), number()]),
      inner,
    );
  }

  private target(scope) {
    const p = this.prefix;
    const fields = [`${p}record.right`, `${p}record[${this.side(scope)}]`, `${this.handle(scope)}.${p}mark`];
    return this.pick([...scope.numbers, `${p}x`, `${p}y`, this.cell(scope), ...fields]);
  }

  private block(outer, depth, additions = {}) {
    const scope = { ...outer, numbers: [...outer.numbers], values: [...outer.values], ...additions };
    return Array.from({ length: 1 + this.below(4) }, () => this.statement(scope, depth)).join(";\n");
  }

  private statement(scope, depth) {
    const name = `n${this.names++}`;
    const declare = (list, value) => {
      list.push(name);
      return `local ${name} = ${value}`;
    };
    const simple = [
      () => `note(${this.small(scope)} * ${this.small(scope)})`,
      () => `note_truth(${this.pick(["not", "not not"])} ${this.truth(scope)})`,
      () => `note_four(${this.small(scope)}, nil, direction_of(${this.small(scope)} % 4), ${this.small(scope)})`,
      () => `${this.target(scope)} = ${this.small(scope)}`,
      () => `${this.cell(scope)}, ${this.pick(scope.numbers)} = ${this.small(scope, 0)}, ${this.small(scope, 0)}`,
      () => `${this.pick([...scope.values, `${this.prefix}any`])} = ${this.truth(scope)}`,
      () => declare(scope.numbers, this.small(scope)),
      () => declare(scope.values, this.truth(scope)),
      () => `if ${this.truth(scope)} then ${scope.loops > 0 ? "break" : `return ${this.small(scope)}`} end`,
    ];
    return this.either(...simple, ...(depth > 0 ? this.compound(scope, depth - 1, name) : []));
  }

  private compound(scope, depth, name) {
    const block = () => this.block(scope, depth);
    const body = (more = {}) => this.block(scope, depth, { loops: scope.loops + 1, ...more });
    const counted = () => body({ numbers: [...scope.numbers, name] });
    const bound = () => `${this.small(scope, 1)} % 5 - 2`;
    return [
      () =>
        `if ${this.truth(scope)} then\n${block()}\nelseif ${this.truth(scope)} then\n${block()}\nelse\n${block()}\nend`,
      () => `do\n${block()}\nend`,
      () => `for ${name} = ${bound()}, ${bound()}${this.pick(["", ", -1", ", 2"])} do\n${counted()}\nend`,
      () => `for _, ${name} in ipairs(${this.prefix}${this.pick(["list", "cells"])}) do\n${counted()}\nend`,
      () => `for ${name} in handles_to(cellar) do\n${body({ values: [...scope.values, name] })}\nend`,
      () => `local ${name} = 3 while ${name} > 0 and ${this.truth(scope)} do ${name} = ${name} - 1;\n${body()}\nend`,
      () => `local ${name} = 0 repeat ${name} = ${name} + 1 local done = ${name} > 2;\n${body()}\nuntil done`,
    ];
  }
}
