// The rules that hold the engine's folders apart. Each gives what is wrong with some source files, a line for each fault.

import { definitionsOf, namesIn, type Routine, routinesOf, type SourceFile } from "./read.ts";
import { writesOf } from "./writes.ts";

const BELOW: Record<string, string[]> = {
  main: ["saves", "script", "language", "world", "screen", "platform"],
  saves: ["script", "language", "world", "screen", "platform"],
  script: ["language", "world", "screen", "platform"],
  language: ["world", "screen", "platform"],
  world: ["platform"],
  screen: ["platform"],
  platform: [],
};
/** Where the start-up code hands over. */
const ENTRY = "main";
const INTERFACE = "asm/language/interface.inc";

/** Undefined for a file directly in asm/, which serves every layer. */
const layerOf = (file: string): string | undefined => /^asm\/(\w+)\//.exec(file)?.[1];

export function upwardUses(files: SourceFile[]): string[] {
  const definitions = definitionsOf(files);
  return files.flatMap(({ file, text }) => {
    const layer = layerOf(file);
    return namesIn(text).flatMap((name) => {
      const defined = definitions.get(name);
      const home = defined && ["code", "variable"].includes(defined.kind) && layerOf(defined.file);
      const isUpward = layer && home && name !== ENTRY && ![layer, ...BELOW[layer]].includes(home);
      return isUpward ? `${file} uses ${name} of ${home}` : [];
    });
  });
}

/** A language's folders of assembly, and the names that the build generates for it alone. */
export interface LanguageNames {
  folder: string;
  generated: string[];
}

const isOf = (file: string, { folder }: LanguageNames): boolean => file.split("/")[2] === folder;
const interfaceOf = (files: SourceFile[]): string => files.find(({ file }) => file === INTERFACE)?.text ?? "";
const declaredIn = (files: SourceFile[]): string[] =>
  [...interfaceOf(files).matchAll(/^\s+language_gives (.*)/gm)].flatMap(([, names]) => names.split(", "));

/** A name in asm/platform/LANGUAGE is a text for DOS; every language must have the same ones. */
function platformNames(files: SourceFile[], languages: LanguageNames[]): string[] {
  const own = files.filter(({ file }) => layerOf(file) === "platform" && languages.some((one) => isOf(file, one)));
  return [...definitionsOf(own).keys()].filter((name) => name.startsWith("text_"));
}

export function seamBreaches(files: SourceFile[], languages: LanguageNames[]): string[] {
  const shared = [...declaredIn(files), ...platformNames(files, languages)];
  return languages.flatMap((language) => {
    const own = [...definitionsOf(files.filter(({ file }) => isOf(file, language))).keys(), ...language.generated];
    const hidden = new Set(own.filter((name) => !shared.includes(name)));
    const outside = files.filter(({ file }) => !languages.some((any) => isOf(file, any)));
    return [
      ...shared.filter((name) => !own.includes(name)).map((name) => `${language.folder} does not give ${name}`),
      ...outside.flatMap(({ file, text }) => [
        ...namesIn(text)
          .filter((name) => hidden.has(name))
          .map((name) => `${file} uses ${name} of ${language.folder}`),
        ...(new RegExp(`^%include .*/${language.folder}/`, "m").test(text)
          ? [`${file} includes ${language.folder} by name`]
          : []),
      ]),
    ];
  });
}

/** By a variable's or a record's name: the folders besides its owner that may write to it. */
export type SharedRecords = Record<string, string[]>;

/** A layer owns its variables. A language counts as a folder of its own, and may write what its interface names. */
export function foreignWrites(files: SourceFile[], languages: LanguageNames[], shared: SharedRecords): string[] {
  const definitions = definitionsOf(files);
  const ownerOf = (file: string) => languages.find((language) => isOf(file, language))?.folder ?? layerOf(file);
  const openToLanguages = [...interfaceOf(files).matchAll(/`(\w+)`/g)].map(([, name]) => name);
  const used = new Set<string>();
  const faults = [...writesOf(files.flatMap(routinesOf), definitions)].flatMap(([routine, targets]) =>
    targets.flatMap((target) => {
      const { file, section } = definitions.get(target);
      const [writer, owner] = [ownerOf(routine.file), ownerOf(file)];
      if (!writer || !owner || writer === owner) return [];
      if (writer !== layerOf(routine.file) && owner === layerOf(routine.file) && openToLanguages.includes(target))
        return [];
      const record = [target, section].find((name) => shared[name]?.includes(writer));
      used.add(`${record} ${writer}`);
      return record ? [] : `${routine.file}: ${routine.name} writes ${target} of ${owner}`;
    }),
  );
  const unused = Object.entries(shared).flatMap(([record, writers]) =>
    writers.filter((writer) => !used.has(`${record} ${writer}`)).map((writer) => `${writer} never writes ${record}`),
  );
  return [...faults, ...unused];
}

const ENDS_A_ROUTINE = /^(ret|retf|iret|jmp)$/;
const IS_DATA = /^(d[bwd]|times|istruc|at|iend)$/;
/** No mnemonic has an underscore, so such a name that no file defines is a generated macro. */
const SAYS_NOTHING = /^(cpu|align)$|_/;
const NO_INSTRUCTION = "";

/** A routine is entered at its label alone: neither by a jump to a local label of its, nor by running on into it. */
export function sideEntrances(files: SourceFile[]): string[] {
  const definitions = definitionsOf(files);
  const routines = files.flatMap(routinesOf);
  const isMacro = (name: string): boolean => definitions.get(name)?.kind === "macro";
  const routineOf = (name: string) => routines.find((routine) => routine.name === name);
  /** Its last instruction, through any macros; a table that only a generated macro fills has none. */
  const lastOf = (routine: Routine): string =>
    routine.instructions
      .flatMap(({ operation }) => {
        if (isMacro(operation)) return [lastOf(routineOf(operation))].filter((last) => last !== NO_INSTRUCTION);
        return SAYS_NOTHING.test(operation) ? [] : [operation];
      })
      .at(-1) ?? NO_INSTRUCTION;
  const isData = (routine: Routine): boolean => lastOf(routine) === NO_INSTRUCTION || IS_DATA.test(lastOf(routine));
  const isInsideCode = (owner: string): boolean => definitions.get(owner)?.kind === "code" && !isData(routineOf(owner));
  const ends = (routine: Routine): boolean =>
    isMacro(routine.name) ||
    isData(routine) ||
    ENDS_A_ROUTINE.test(lastOf(routine)) ||
    /Does not return/.test(routine.header);
  return routines.flatMap((routine) => [
    ...routine.instructions
      .flatMap(({ operands }) => [...operands.join().matchAll(/(?<![.%\w])(\w+)\.\w+/g)])
      .filter(([, owner]) => owner !== routine.name && isInsideCode(owner))
      .map(([target]) => `${routine.file}: ${routine.name} jumps to ${target}`),
    ...(ends(routine) ? [] : [`${routine.file}: ${routine.name} runs on past its end`]),
  ]);
}
