// Reads assembly source far enough to tell who defines each name, and what each routine's instructions are.

export interface SourceFile {
  file: string;
  text: string;
}

export interface Instruction {
  operation: string;
  operands: string[];
  /** The local labels that stand before it. */
  labels: string[];
}

export interface Routine {
  name: string;
  file: string;
  header: string;
  /** The registers that its header names after "Out:", and after "Destroys:". */
  outputs: string[];
  destroyed: string[];
  instructions: Instruction[];
}

export interface Definition {
  file: string;
  kind: "variable" | "code" | "constant" | "record" | "macro";
  section: string;
  /** Of a constant: its expression. */
  value?: string;
}

export const REGISTERS = ["ax", "bx", "cx", "dx", "si", "di", "bp"];

/** The registers that a comment names; AL and AH count as AX. */
const registersIn = (comment: string): string[] =>
  REGISTERS.filter((register) => new RegExp(`\\b${register.toUpperCase().replace("X", "[XHL]")}\\b`).test(comment));

/** A line without its comment and its strings. */
const codeOf = (line: string): string => line.replace(/"[^"]*"|`[^`]*`|'[^']*'|;.*/g, "").trimEnd();

/** The global names in some source; `phrase.first` counts as `phrase`, and `phrase_size` as itself. */
export function namesIn(text: string): string[] {
  const code = text.split("\n").map(codeOf).join("\n");
  return [...new Set(code.match(/(?<![.%\w])[A-Za-z]\w+/g))];
}

export function definitionsOf(files: readonly SourceFile[]): Map<string, Definition> {
  const definitions = new Map<string, Definition>();
  for (const { file, text } of files) {
    let section = ".text";
    for (const line of text.split("\n").map(codeOf)) {
      section = /^\s+section\s+(\S+)/.exec(line)?.[1] ?? section;
      const define = (pattern: RegExp, kind: Definition["kind"], suffix = ""): void => {
        const [, name, value] = pattern.exec(line) ?? [];
        if (name) definitions.set(name + suffix, { file, kind, section, value });
      };
      define(/^(\w+):/, section === ".text" ? "code" : "variable");
      define(/^(\w+)\s+equ\s(.*)/, "constant");
      define(/^struc (\w+)/, "record");
      define(/^struc (\w+)/, "constant", "_size");
      define(/^%macro (\w+)/, "macro");
    }
  }
  return definitions;
}

/** Everything in the code section from one global label to the next. A macro's body counts as a routine too. */
export function routinesOf({ file, text }: SourceFile): Routine[] {
  const routines: Routine[] = [];
  let section = ".text";
  let header = "";
  let labels: string[] = [];
  let open: Routine | undefined;
  let aroundMacro: Routine | undefined;
  const begin = (name: string): Routine => {
    const [kept, destroys = ""] = header.split("Destroys:");
    const destroyed = destroys.startsWith(" all")
      ? REGISTERS.filter((register) => !registersIn(destroys).includes(register))
      : registersIn(destroys);
    routines.push({
      name,
      file,
      header,
      outputs: registersIn(kept.split("Out:")[1] ?? ""),
      destroyed,
      instructions: [],
    });
    return routines.at(-1) as Routine;
  };
  for (const line of text.split("\n")) {
    const code = codeOf(line);
    const [, label, operation, operands] =
      /^(?:([.%\w]+):)?\s*(?:(?:rep\w*|cs|es|ss)\s+)*([\w%]*)\s*(.*)/.exec(code) ?? [];
    if (operation === "section") section = operands.split(" ")[0];
    else if (operation === "%macro") [aroundMacro, open] = [open, begin(operands.split(" ")[0])];
    else if (operation === "%endmacro") open = aroundMacro;
    else if (section === ".text") {
      if (label && /^\w/.test(label)) open = begin(label);
      else if (label) labels.push(label);
      if (/^[a-z]/.test(operation) && (label || /^\s/.test(code))) {
        open?.instructions.push({ operation, operands: operands.split(/,\s*/), labels });
        labels = [];
      }
    }
    header = line.startsWith(";") ? header + line : "";
  }
  return routines;
}
