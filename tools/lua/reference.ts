// The reference page of everything that scripts can call, made from the declarations.

import { type GlueType, type NativeDeclaration, type Parameter, type RegistrarDeclaration, signature } from "./glue.ts";

function typeName(type: GlueType): string {
  return typeof type === "string" ? type : `${type.oneOf} name`;
}

/** A parameter that is named after its type needs no more said. */
function typed(params: readonly Parameter[]): Parameter[] {
  return params.map((param) => {
    const type = typeName(param.type);
    return [param.name, `${param.name} name`].includes(type) ? param : { ...param, name: `${param.name}: ${type}` };
  });
}

function row(...cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
}

function registrarRow({ name, params, callback, doc }: RegistrarDeclaration): string {
  const rule = { name: signature("function", callback) };
  return row(`\`${signature(name, [...typed(params), rule])}\``, doc);
}

function nativeRow({ name, params, result, iterator, changesWorld, doc }: NativeDeclaration): string {
  const gives = result ? `${iterator ? "each " : ""}${typeName(result)}` : "";
  return row(`\`${signature(name, typed(params))}\`${changesWorld ? " †" : ""}`, gives, doc);
}

/** `natives` is by heading. */
export function referencePage(
  registrars: readonly RegistrarDeclaration[],
  natives: Readonly<Record<string, readonly NativeDeclaration[]>>,
): string {
  const groups = Object.entries(natives).map(
    ([heading, group]) =>
      `\n## ${heading}\n\n${row("Call", "Gives", "Does")}${row("---", "---", "---")}${group.map(nativeRow).join("")}`,
  );
  return `# What scripts can call

<!-- Made from the declarations by \`npm run generate\`; do not edit. -->

[Scripting](../scripting.md) explains the language. Here, brackets mark what may be nil or left out, and a *handle* is a
thing or a room. A function whose first parameter is a handle is a method too. "Each" marks an iterator, for use in a
\`for\` loop. A function marked † changes the world, and does nothing while a scene is being recalled.

## Declaring rules

These are called at the top level of a file. An optional argument may be left out from the middle.

${row("Call", "Does")}${row("---", "---")}${registrars.map(registrarRow).join("")}${groups.join("")}`;
}
