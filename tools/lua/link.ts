// Turns a checked program into the VM's data sections and generated includes.

import { crc32 } from "node:zlib";
import { ENGINE_PLACE, isTheStorys } from "../base/places.ts";
import { checkLimit } from "../engine/limits.ts";
import { equates, table } from "../engine/nasm-text.ts";
import type { Part } from "../engine/part.ts";
import { TICKS_PER_SECOND } from "../engine/time.ts";
import type { Catalogue } from "../language/catalogues.ts";
import { listOf, registerValue } from "./arguments.ts";
import { type CompiledFunction, scriptBlocks } from "./blocks.ts";
import { SCENE, TIMER } from "./builtins.ts";
import { type LineEntry, word } from "./code.ts";
import { emitFunction } from "./emit-statement.ts";
import { chancesOfRunning } from "./frequency.ts";
import { ARGUMENT_REGISTERS, type Glue, type NativeDeclaration, type Registration } from "./glue.ts";
import { Image } from "./image.ts";
import { LINE_TABLE } from "./line-table.ts";
import { dispatchTable, opcodeEquates } from "./opcodes.ts";
import type { Program } from "./program.ts";
import { savedStrings } from "./saved-strings.ts";
import type { Script } from "./source.ts";
import { unprefixed } from "./story-first.ts";
import { type Constant, describe, NIL, type ScriptFunction, type Statement } from "./tree.ts";
import { statementsIn } from "./walk.ts";

/** For one call from the engine, with all that it sets off: stack bytes, and loop rounds plus calls. */
const SCRIPT_LIMITS = { stackBytes: 2560, steps: 10_000 } as const;

/** Properties whose owner is not known at build time share this much room. */
const SPARE_PROPERTIES = 128;

/** From which a function lies with the frequent ones, and with the less so: its chance of running, for each statement. */
const TIERS = [0.01, 0.002];

export interface LinkedScripts {
  part: Part;
  registrations: Registration[];
  /** The number of each global function, for `script_call`. */
  functions: Map<string, number>;
  /** The slot of each story variable that is not local. */
  variables: Map<string, number>;
  /** Ordered by `bytecodeAddress`. */
  lines: LineEntry[];
  /** All that the scripts could use, with the natives in the order of the VM's table. */
  glue: Glue;
}

/** `lastingText` gives the text by which saves know a string. */
export function link(
  program: Program,
  scripts: readonly Script[],
  faultTexts: Catalogue,
  lastingText: (text: string) => string,
): LinkedScripts {
  const { glue, names, rules } = program;
  const image = new Image(program);
  const { data } = image;
  // Scenes' marks are the first slots, in the order of their list.
  image.slots.push(...listOf(glue.lists, SCENE.name).map((name) => ({ key: `scene ${name}`, first: NIL })));
  for (const variable of program.variables) image.slotOf(variable);
  const functions = emitFunctions(image);
  const start = startFunction(program);
  // Loading a save runs it, which must need nothing from the disk.
  const resident = emitFunction(image, start);
  image.emitTables();
  image.emitLists(ENGINE_PLACE);
  const timers = emitRuleTable(image, TIMER.name);
  const scenes = emitRuleTable(image, SCENE.name);
  const firstValues = data.mark();
  data.data(image.slots.flatMap((slot) => image.encode(slot.first)));
  // The tables have functions' numbers in them, and the functions have tables' addresses.
  checkLimit("tableBytes", data.finish(0).bytes.length);
  const titles = new Map(scripts.map((script) => [script.file, script.title]));
  const { blocks, lineBlocks, lines } = scriptBlocks(resident, functions, (place) =>
    glue.addString(titles.get(place.file) ?? place.file, place, true),
  );

  const strings = keyedStrings(image, [...names.functions, start]);
  const keys = keySection(image, strings, lastingText);
  const figures = {
    ...SCRIPT_LIMITS,
    ...keys.offsets,
    start: image.labelOf(start).address,
    firstValues: firstValues.address,
    timers: timers.address,
    scenes: scenes.address,
    slotCount: image.slots.length,
    stringCount: strings.size,
    propertyCapacity: propertyCapacity(program),
    steadyNatives: image.natives.filter((native) => !native.changesWorld).length,
  };
  return {
    part: {
      includes: {
        "script.inc": equates(figures, "SCRIPT_") + constants(image, faultTexts),
        "script-tables.inc": dispatchTable() + table("script_natives", "dw", image.natives.flatMap(nativeRow)),
      },
      sections: { script_data: data.finish(0).bytes, script_keys: keys.bytes },
      blocks: { script: blocks, script_lines: lineBlocks },
    },
    registrations: registrationsOf(image, rules),
    functions: globalFunctions(image),
    variables: new Map(
      [...program.variables]
        .filter((each) => names.globals.get(each.name) === each)
        .map((each) => [each.name, image.slotOf(each)]),
    ),
    lines,
    glue: { ...glue, natives: image.natives },
  };
}

/** Those that run often come first, so that few blocks have to stay in the cache. Equals keep the order of their files. */
function emitFunctions(image: Image): CompiledFunction[] {
  const chances = chancesOfRunning(image.program);
  const tierOf = ([each, chance]: [ScriptFunction, number]): number => {
    const worth = chance / (statementsIn(each.body).length + 1);
    return TIERS.filter((least) => worth < least).length;
  };
  const tiers = new Map([...chances].map((each) => [each[0], tierOf(each)]));
  const inTiers = [...tiers].sort(([, a], [, b]) => a - b).map(([each]) => each);
  // Texts are numbered as they are met, so the library's lie in tiers too. A story's stay with their chapters.
  const library = inTiers.filter(({ place }) => !isTheStorys(place));
  const story = image.program.names.functions.filter(({ place }) => isTheStorys(place));
  const emitted = new Map([...library, ...story].map((each) => [each, emitFunction(image, each)]));
  return inTiers.map((each) => emitted.get(each) as CompiledFunction);
}

/** Sets the properties that the top levels give. */
function startFunction({ properties }: Program): ScriptFunction {
  const body = properties.map(({ owner, name, value, place }): Statement => {
    const base = { kind: "constant", value: owner, place } as const;
    const target = { kind: "index", base, key: { ...base, value: name }, place } as const;
    return { kind: "assign", targets: [target], values: [{ ...base, value }], place };
  });
  return { kind: "function", name: "start", params: [], body, slotCount: 0, place: body[0]?.place ?? ENGINE_PLACE };
}

/** A row for each timer or scene: its function, then a scene's title. */
function emitRuleTable(image: Image, registrar: string): { address: number } {
  const { rules, glue } = image.program;
  const label = image.data.mark();
  for (const { callback, args } of rules.filter((rule) => rule.registrar.name === registrar)) {
    image.data.data([
      image.labelOf(callback),
      ...args.slice(1).flatMap((title) => word(registerValue("string", title, glue))),
    ]);
  }
  return label;
}

function registrationsOf(image: Image, rules: Program["rules"]): Registration[] {
  return rules
    .filter(({ registrar }) => registrar !== TIMER && registrar !== SCENE)
    .map(({ registrar, args, callback, place }) => ({
      registrar: unprefixed(registrar.name),
      args: registrar.params.map(({ type }, index) => {
        const value = args[index] ?? NIL;
        return value.kind === "nil" ? undefined : registerValue(type, value, image.program.glue);
      }),
      label: `${unprefixed(registrar.name)}(${args.flatMap(asWritten).join(", ")})`,
      address: image.labelOf(callback).address,
      place,
    }));
}

function asWritten(argument: Constant): string[] {
  return argument.kind === "nil" ? [] : [argument.kind === "handle" ? argument.name : describe(argument)];
}

function globalFunctions(image: Image): Map<string, number> {
  const { names, evaluator } = image.program;
  return new Map(
    [...names.globals].flatMap(([name, variable]) => {
      const value = evaluator.firstValue(variable);
      return value.kind === "function" ? [[name, image.labelOf(value).address]] : [];
    }),
  );
}

function propertyCapacity({ names, evaluator, properties }: Program): number {
  const known = new Set(properties.map(({ owner, name }) => JSON.stringify([owner, "value" in name && name.value])));
  let spare = 0;
  for (const store of names.stores) {
    const owner = evaluator.fold(store.base);
    const name = evaluator.fold(store.key);
    if (owner?.kind === "table" || (name && name.kind !== "string")) continue;
    if (owner && name) known.add(JSON.stringify([owner, name.value]));
    else spare = SPARE_PROPERTIES;
  }
  // A hash table is quick only while it has gaps.
  return Math.ceil(known.size * 1.25) + spare + 1;
}

/** The prose number of each string that a save may hold. */
function keyedStrings(image: Image, functions: readonly ScriptFunction[]): Map<string, number> {
  const { program, slots, strings } = image;
  const { texts, hasTableTexts } = savedStrings(
    program,
    functions,
    slots.map(({ first }) => first),
  );
  const keyed = new Map([...strings].filter(([text]) => texts.has(text)));
  for (const { text, place, isName } of hasTableTexts ? (program.glue.tableTexts ?? []) : [])
    keyed.set(text, program.glue.addString(text, place, isName));
  return keyed;
}

/** What a save knows slots, timers and strings by. */
function keySection(
  image: Image,
  keyed: ReadonlyMap<string, number>,
  lastingText: (text: string) => string,
): { bytes: Uint8Array; offsets: Record<string, number> } {
  const key = (text: string): number[] => [...word(crc32(text)), ...word(crc32(text) >>> 16)];
  const slots = image.slots.flatMap((slot) => key(slot.key));
  const timers = listOf(image.program.glue.lists, TIMER.name).flatMap(key);
  const strings = [...keyed].flatMap(([text, number]) => [...key(lastingText(text)), ...word(number)]);
  // The owner and name of each property that a fresh game has, so that a save can say that it is gone.
  const { properties } = image.program;
  const firsts = properties.flatMap(({ owner, name }) =>
    [owner, name].flatMap((value) => image.encode(value).slice(1)),
  );
  const stringKeys = slots.length + timers.length;
  return {
    bytes: Uint8Array.from([...slots, ...timers, ...strings, ...firsts]),
    offsets: {
      slotKeys: 0,
      timerKeys: slots.length,
      stringKeys,
      firstProperties: stringKeys + strings.length,
      firstPropertyCount: properties.length,
    },
  };
}

function constants(image: Image, faultTexts: Catalogue): string {
  const { lists, addString } = image.program.glue;
  const faults = Object.entries(faultTexts).map(([name, text]) => [name, addString(text, ENGINE_PLACE, false)]);
  const counts = { timerCount: listOf(lists, TIMER.name).length, sceneCount: listOf(lists, SCENE.name).length };
  return [
    opcodeEquates(),
    ...ARGUMENT_REGISTERS.map((register, index) => `%define ARGUMENT_REGISTER_${index + 1} ${register}\n`),
    equates({ ...counts, ticksPerSecond: TICKS_PER_SECOND }),
    equates(LINE_TABLE, "LINE_TABLE_"),
    equates(Object.fromEntries(faults), "FAULT_"),
  ].join("");
}

/** The routine, and the part of the VM that takes its result. */
function nativeRow({ routine, result, mayBeNil }: NativeDeclaration): string[] {
  if (mayBeNil) return [routine, "script_result_integer_or_nil"];
  if (typeof result === "object") return [routine, "script_result_handle"];
  return [routine, `script_result_${result === "thing" || result === "room" ? "handle" : (result ?? "none")}`];
}
