// The locals in force at a point of one script.

import type luaparse from "luaparse";
import { type Place, UserError } from "../base/errors.ts";
import type { Names } from "./names.ts";
import { placeIn, type Script } from "./source.ts";
import type { Local, Variable } from "./tree.ts";

/** A slot's number is one byte of bytecode, and a frame must leave room on the stack for others. */
const MAX_SLOTS = 200;

export class Scope {
  private readonly fileLocals = new Map<string, Variable>();
  private locals: Local[] = [];
  private slotsUsed = 0;
  private mostSlots = 0;
  inFunction = false;
  readonly lines: readonly string[];

  constructor(
    readonly names: Names,
    readonly script: Script,
  ) {
    this.lines = script.text.split("\n");
  }

  placeOf(node: luaparse.Node): Place {
    return placeIn(this.script, node.loc?.start.line ?? 1);
  }

  /** The comment lines directly above a statement. */
  commentAbove(node: luaparse.Node): string {
    const above = this.lines.slice(0, (node.loc?.start.line ?? 1) - 1);
    return above.slice(above.findLastIndex((line) => !/^\s*--/.test(line)) + 1).join("\n");
  }

  refuse(node: luaparse.Node, reason: string): never {
    throw new UserError(reason, this.placeOf(node));
  }

  findLocal(name: string): Local | undefined {
    return this.locals.findLast((local) => local.name === name);
  }

  findFileLocal(name: string): Variable | undefined {
    return this.fileLocals.get(name);
  }

  isLocal(name: string): boolean {
    return this.findLocal(name) !== undefined || this.fileLocals.has(name);
  }

  declareFileLocal(node: luaparse.Identifier): Variable {
    if (this.fileLocals.has(node.name)) this.refuse(node, `this file already has a local ${node.name}; rename one`);
    const variable = { name: node.name, key: `${this.script.title}:${node.name}` };
    this.fileLocals.set(node.name, variable);
    this.names.fileLocals.push(variable);
    return variable;
  }

  reserveSlots(node: luaparse.Node, count: number): number {
    this.slotsUsed += count;
    if (this.slotsUsed > MAX_SLOTS) this.refuse(node, `a function can have ${MAX_SLOTS} locals; split this one`);
    this.mostSlots = Math.max(this.mostSlots, this.slotsUsed);
    return this.slotsUsed - count;
  }

  declareLocal(node: luaparse.Identifier): Local {
    const local = { name: node.name, slot: this.reserveSlots(node, 1), sources: [] };
    this.locals.push(local);
    return local;
  }

  /** Runs `resolve` and then forgets the locals that it declared. */
  block<Result>(resolve: () => Result): Result {
    const { slotsUsed } = this;
    const depth = this.locals.length;
    const result = resolve();
    this.locals.length = depth;
    this.slotsUsed = slotsUsed;
    return result;
  }

  /** Resolves a function's parameters and body, and tells how many slots they need. */
  frame<Result>(resolve: () => Result): Result & { slotCount: number } {
    this.inFunction = true;
    this.mostSlots = 0;
    const result = this.block(resolve);
    this.inFunction = false;
    return { ...result, slotCount: this.mostSlots };
  }
}
