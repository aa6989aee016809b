// Gives the program's functions, tables, lists and saved values their places in the game.

import { type Place, UserError } from "../base/errors.ts";
import { listOf } from "./arguments.ts";
import { Code, Label, type Operand, word } from "./code.ts";
import type { NativeDeclaration } from "./glue.ts";
import { type Tag, tagCode } from "./opcodes.ts";
import type { Program } from "./program.ts";
import { checkSaveable, entryKey, TOP_LEVEL_ONLY } from "./tables.ts";
import { type Constant, entriesOf, type ScriptFunction, type Table, type Variable } from "./tree.ts";

const MAX_NATIVES = 256;

/** A saved value: a story variable, an entry of a table that changes, or a scene's mark. */
export interface Slot {
  key: string;
  first: Constant;
}

export class Image {
  /** The function that is being written. */
  code = new Code();
  /** Tables and lists. */
  readonly data = new Code();
  readonly slots: Slot[] = [];
  /** Every string that can be a script's value, with its prose number. */
  readonly strings = new Map<string, number>();
  /** Those that change the world come last, so that one comparison tells them. */
  readonly natives: readonly NativeDeclaration[];
  readonly lists = new Map<string, Label>();
  /** Only the tables that the bytecode refers to are in the game. */
  private readonly labels = new Map<ScriptFunction | Table, Label>();
  private readonly firstSlots = new Map<Variable | Table, number>();

  constructor(readonly program: Program) {
    const { natives, lists } = program.glue;
    if (natives.length > MAX_NATIVES)
      throw new UserError(`there are ${natives.length} natives; the limit is ${MAX_NATIVES}`);
    this.natives = natives.toSorted((a, b) => Number(a.changesWorld ?? false) - Number(b.changesWorld ?? false));
    for (const name of Object.keys(lists)) this.lists.set(name, new Label());
  }

  labelOf(value: ScriptFunction | Table): Label {
    const label = this.labels.get(value) ?? new Label();
    this.labels.set(value, label);
    return label;
  }

  listLabel(name: string): Label {
    const label = this.lists.get(name);
    if (!label) throw new Error(`a declaration uses the list "${name}", which does not exist`);
    return label;
  }

  slotOf(variable: Variable): number {
    return this.allocate(variable, () => [{ key: variable.key, first: this.program.evaluator.firstValue(variable) }]);
  }

  /** A changing table's values are in consecutive slots. */
  firstSlotOf(table: Table): number {
    if (table.key === undefined) throw new UserError(TOP_LEVEL_ONLY, table.place);
    return this.allocate(table, () =>
      entriesOf(table).map(({ key, value }) => {
        checkSaveable(value, entryKey(table, key), table.place);
        return { key: entryKey(table, key), first: value };
      }),
    );
  }

  stringValue(text: string, place: Place, isName = false): number {
    const number = this.program.glue.addString(text, place, isName);
    this.strings.set(text, number);
    return number;
  }

  /** A constant as the VM stores it: the tag, then a word. */
  encode(value: Constant): Operand[] {
    const tagged = (tag: Tag, number = 0): number[] => [tagCode(tag), ...word(number)];
    switch (value.kind) {
      case "nil":
        return tagged("nil");
      case "boolean":
        return tagged(value.value ? "true" : "false");
      case "integer":
        return tagged("integer", value.value);
      case "handle":
        return tagged("handle", value.value.id);
      case "string":
        return tagged("string", this.stringValue(value.value, value.place, value.isName));
      default:
        return [tagCode(value.kind), this.labelOf(value)];
    }
  }

  /** Each as the `script_table` header, its fields' keys, and, unless they are in slots, its values. */
  emitTables(): void {
    // A Map's iterator also visits the tables that encoding these adds.
    for (const [table, label] of this.labels) {
      if (table.kind !== "table") continue;
      const values = table.changes ? [] : entriesOf(table).map(({ value }) => value);
      const slot = table.changes ? this.firstSlotOf(table) + 1 : 0;
      this.data.mark(label);
      this.data.data([table.items.length, table.fields.length, slot].flatMap(word));
      this.data.data([...table.fields.map(({ key }) => key), ...values].flatMap((value) => this.encode(value)));
    }
  }

  /** Each as its length and its strings' prose numbers. */
  emitLists(place: Place): void {
    for (const [name, label] of this.lists) {
      const numbers = listOf(this.program.glue.lists, name).map((text) => this.stringValue(text, place, true));
      this.data.mark(label);
      this.data.data([numbers.length, ...numbers].flatMap(word));
    }
  }

  private allocate(owner: Variable | Table, slots: () => Slot[]): number {
    const known = this.firstSlots.get(owner);
    if (known !== undefined) return known;
    const first = this.slots.length;
    this.firstSlots.set(owner, first);
    this.slots.push(...slots());
    return first;
  }
}
