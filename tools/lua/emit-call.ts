// Bytecode for calls: of natives, whose arguments are checked and passed bare, and of Lua functions.

import { UserError } from "../base/errors.ts";
import { checkArgumentCount, checkConstant, registerValue } from "./arguments.ts";
import { word } from "./code.ts";
import { emitExpression, isByte } from "./emit-expression.ts";
import type { NativeDeclaration, Parameter } from "./glue.ts";
import type { Image } from "./image.ts";
import { opcode, SHORT_LOCALS } from "./opcodes.ts";
import { describe, type Expression, type ExpressionOf, NIL } from "./tree.ts";

const NATIVE_OPS = ["native_0", "native_1", "native_2", "native_3", "native_4"] as const;

export function emitNative(image: Image, call: ExpressionOf<"native">): void {
  const { native, place } = call;
  if (native.iterator) {
    throw new UserError(`${native.name} is an iterator; write for item in ${native.name}(…) do`, place);
  }
  const op = NATIVE_OPS[emitNativeArguments(image, call)];
  if (!op) throw new Error(`the native ${native.name} has more parameters than there are registers`);
  image.code.op(op, image.natives.indexOf(native));
  emitListedResult(image, native);
}

/** Pushes the arguments and tells how many; the VM passes 0 for the rest. */
export function emitNativeArguments(image: Image, { native, args, place }: ExpressionOf<"native">): number {
  checkArgumentCount(native.name, native.params, args.length, place);
  for (const [index, param] of native.params.entries()) {
    const argument = args[index];
    if (argument) emitArgument(image, native, param, argument);
  }
  image.code.at(place);
  return args.length;
}

/** Turns a routine's list index into the string. */
export function emitListedResult(image: Image, { result }: NativeDeclaration): void {
  if (typeof result === "object") image.code.op("from_list", image.listLabel(result.oneOf));
}

function emitArgument(image: Image, native: NativeDeclaration, param: Parameter, argument: Expression): void {
  const { code } = image;
  const { glue, evaluator } = image.program;
  const { type, optional } = param;
  const value = evaluator.fold(argument);
  if (value) {
    checkConstant(native.name, param, value, glue.lists, argument.place);
    const bare = registerValue(type, value, glue);
    if (bare === 0) code.op("pass_zero");
    else if (isByte(bare)) code.op("pass_byte", bare);
    else code.op("pass_word", ...word(bare));
    return;
  }
  const isShortLocal = argument.kind === "local" && argument.local.slot < SHORT_LOCALS;
  if (isShortLocal && !optional && (type === "handle" || type === "thing")) {
    code.data([opcode(`pass_${type}_short_local`, argument.local.slot)]);
    return;
  }
  emitExpression(image, argument);
  if (typeof type === "object") {
    code.op(optional ? "pass_listed_or_nil" : "pass_listed", image.listLabel(type.oneOf));
    return;
  }
  if (optional) code.op("pass_if_nil");
  code.op(`pass_${type}`);
}

export function emitCall(image: Image, { callee, args, place }: ExpressionOf<"call">, pushFirst: boolean): void {
  const { code } = image;
  const known = image.program.evaluator.fold(callee);
  if (known && known.kind !== "function") {
    throw new UserError(`${describe(known)} cannot be called; remove the brackets`, place);
  }
  const operands = known ? [...args] : [callee, ...args];
  if (known) {
    const name = callee.kind === "variable" ? callee.variable.name : known.name;
    checkArgumentCount(name, known.params, args.length, place, ", or mark a parameter optional: ---@param name? type");
    while (operands.length < known.params.length) operands.push({ kind: "constant", value: NIL, place });
  }
  for (const [index, operand] of operands.entries()) emitExpression(image, operand, index > 0 || pushFirst);
  code.at(place);
  if (!known) code.op("call_value", args.length);
  else {
    // `call` pushes the accumulator itself, as the last argument, if the function has parameters.
    if (operands.length === 0 && pushFirst) code.op("push");
    code.op("call", image.labelOf(known));
  }
}
