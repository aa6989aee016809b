// Every field of every table, from the schemas and the comments that an editor shows for them.

import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import type { z } from "zod";
import { PACKAGE_ROOT } from "../../tools/base/paths.ts";
import { FLAG_NAMES, FLAGS, type Flag } from "../../tools/engine/flags.ts";
import { code, groupedBy, page, table } from "./markdown.ts";

type Shape = z.core.JSONSchema.JSONSchema;

interface Field {
  name: string;
  shape: Shape;
  isNeeded: boolean;
  doc: string;
}

const SCHEMA_FILE = join(PACKAGE_ROOT, "tools/story/schema.ts");
/** A field's comment becomes a field beside it, with this between the two in its name. */
const SAYS = " says ";

/** Comments are gone when the schemas run, so they are run once more with each comment turned into a field. */
async function commentedShapes(): Promise<Record<string, Shape>> {
  const asField = (_: string, doc: string, name: string): string =>
    `${JSON.stringify(name + SAYS + doc.replace(/\s*\n\s*\*?\s*/g, " ").trim())}: z.null().optional(), ${name}`;
  const contents = `import { z } from "zod"; import { SCHEMAS } from ${JSON.stringify(SCHEMA_FILE)};
    export const shapes = Object.entries(SCHEMAS).map(([kind, schema]) => [kind, z.toJSONSchema(schema, { io: "input" })]);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: PACKAGE_ROOT },
    bundle: true,
    write: false,
    platform: "node",
    format: "cjs",
    packages: "external",
    plugins: [
      {
        name: "comments",
        setup: ({ onLoad }) =>
          onLoad({ filter: /schemas?\.ts$/ }, async ({ path }) => ({
            contents: (await readFile(path, "utf8")).replace(/\/\*\*((?:(?!\*\/).)*)\*\/\s+(\w+)(?=[:,])/gs, asField),
            loader: "ts",
          })),
      },
    ],
  });
  const module = { exports: { shapes: [] } };
  compileFunction(outputFiles[0]?.text ?? "", ["module", "require"])(module, createRequire(SCHEMA_FILE));
  return Object.fromEntries(module.exports.shapes);
}

function fieldsOf({ properties = {}, required = [] }: Shape): Field[] {
  const names = Object.keys(properties);
  return names
    .filter((name) => !name.includes(SAYS))
    .map((name) => ({
      name,
      shape: properties[name] as Shape,
      isNeeded: required.includes(name),
      doc: names.findLast((each) => each.startsWith(name + SAYS))?.slice(name.length + SAYS.length) ?? "",
    }));
}

const innerOf = (shape: Shape): Shape[] =>
  [...(shape.anyOf ?? []), shape.items, shape.additionalProperties].filter(
    (each) => typeof each === "object",
  ) as Shape[];

/** The tables that a field's value may be or hold. */
const tablesIn = (shape: Shape): Shape[] => (shape.properties ? [shape] : innerOf(shape).flatMap(tablesIn));

function typeOf(shape: Shape): string {
  const inner = [...new Set(innerOf(shape).map(typeOf))];
  if (shape.enum || shape.const !== undefined)
    return (shape.enum ?? [shape.const]).map((each) => code(`${each}`)).join(" ");
  if (shape.anyOf) return inner.join(", or ");
  if (shape.properties) return "table";
  if (shape.type === "array") return `list of (${inner})`.replace(/\((\w+)\)$/, "$1s");
  if (shape.type === "object") return `by name: ${inner}`;
  const { minimum, maximum = Number.MAX_SAFE_INTEGER } = shape;
  const range =
    minimum === undefined ? "" : maximum < Number.MAX_SAFE_INTEGER ? ` ${minimum} to ${maximum}` : ` from ${minimum}`;
  return `${shape.type}${range}`;
}

const isFlag = ({ name, shape, doc }: Field): boolean =>
  FLAG_NAMES.includes(name as Flag) && shape.type === "boolean" && !doc;

interface Section {
  heading: string;
  fields: Field[];
}

/** For the tables inside its own fields. */
function innerSections({ heading }: Section, own: readonly Field[]): Section[] {
  return own.flatMap(({ name, shape }) => {
    const all = tablesIn(shape).flatMap(fieldsOf);
    const once = new Map(all.map((field) => [`${field.name} ${field.doc}`, field]));
    // Of several kinds of table, none has a field that every value needs.
    const isOneKind = tablesIn(shape).length === 1;
    const fields = [...once.values()].map((field) => ({ ...field, isNeeded: field.isNeeded && isOneKind }));
    return fields.length > 0 ? [{ heading: code(`${heading.replace(/[`()]/g, "")}.${name}`), fields }] : [];
  });
}

function sectionText(own: readonly Field[], shared: readonly [string, Field[]][], flags: readonly Field[]): string {
  const names = (fields: readonly Field[]): string => fields.map(({ name }) => code(name)).join(", ");
  const rows = own.map(({ name, shape, isNeeded, doc }) => [
    isNeeded ? `**${code(name)}**` : code(name),
    shape.enum?.length === FLAG_NAMES.length ? "[a flag](#flags)" : typeOf(shape),
    doc,
  ]);
  return [
    ...(rows.length > 0 ? [table(["Field", "Takes", "Says"], rows)] : []),
    ...shared.map(([other, fields]) => `As in ${other}: ${names(fields)}.\n`),
    ...(flags.length > 0 ? [`[Flags](#flags): ${flags.length > FLAG_NAMES.length / 2 ? "all" : names(flags)}.\n`] : []),
  ].join("\n");
}

/** A field that several tables have is described in the first. */
export async function fieldsPage(): Promise<string> {
  const shapes = Object.entries(await commentedShapes());
  const queue = shapes.map(([kind, shape]): Section => ({ heading: code(`${kind}()`), fields: fieldsOf(shape) }));
  const described: (Field & { heading: string })[] = [];
  const headingOf = (field: Field): string =>
    described.find(
      ({ name, shape, doc }) =>
        name === field.name && typeOf(shape) === typeOf(field.shape) && [doc, ""].includes(field.doc),
    )?.heading ?? "";
  const sections: [string, string][] = [];
  for (const section of queue) {
    const { heading, fields } = section;
    const groups = groupedBy(
      fields.filter((field) => !isFlag(field)),
      headingOf,
    );
    const own = groups.find(([other]) => other === "")?.[1] ?? [];
    sections.push([
      heading,
      sectionText(
        own,
        groups.filter(([other]) => other !== ""),
        fields.filter(isFlag),
      ),
    ]);
    described.push(...own.map((field) => ({ ...field, heading })));
    queue.push(...innerSections(section, own));
  }
  const flags = table(
    ["Flag", "Means"],
    FLAG_NAMES.map((name) => [code(name), FLAGS[name]]),
  );
  return page(
    "The fields of a story's tables",
    "[Rooms, things and characters](../stories.md) explains them. A field in bold is needed. A heading such as `room.exits` is for a table\ninside that field.",
    [
      ...sections,
      [
        "Flags",
        `Each is true or false in a table, and a name for \`is\`, \`set\` and \`unset\` in a rule.\n\n${flags}`,
      ],
    ],
  );
}
