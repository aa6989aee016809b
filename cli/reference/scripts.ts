// The library's messages, functions and variables, from its scripts; and the engine's messages.

import type luaparse from "luaparse";
import { LIBRARY_DIR } from "../../tools/base/paths.ts";
import type { Catalogue } from "../../tools/language/catalogues.ts";
import type { Language } from "../../tools/language/language.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../../tools/languages/registry.ts";
import { libraryScripts, parseScript, type Script, stringValue } from "../../tools/lua/source.ts";
import { code, groupedBy, page, table } from "./markdown.ts";

const MESSAGES = "M";

const headingOf = ({ title }: Script): string => title.replace(/^library\/|\.lua$/g, "");
const isMessages = (node: luaparse.Node): boolean => node.type === "Identifier" && node.name === MESSAGES;

/** A list of texts gives a row for each. */
function textsIn(name: string, node: luaparse.Expression | undefined): [string, string][] {
  if (node?.type === "StringLiteral") return [[name, stringValue(node)]];
  if (node?.type === "BinaryExpression")
    return [[name, [node.left, node.right].flatMap((side) => textsIn(name, side).map(([, text]) => text)).join("")]];
  if (node?.type !== "TableConstructorExpression") return [];
  return node.fields.flatMap((field, index) =>
    textsIn(field.type === "TableKeyString" ? `${name}.${field.key.name}` : `${name}[${index + 1}]`, field.value),
  );
}

function libraryMessages(language: Language): { heading: string; name: string; text: string }[] {
  return libraryScripts(LIBRARY_DIR, language).flatMap((script) =>
    parseScript(script).chunk.body.flatMap((node) => {
      const [target] = node.type === "AssignmentStatement" ? node.variables : [];
      if (!target || node.type !== "AssignmentStatement") return [];
      const isEntry = target.type === "MemberExpression" && isMessages(target.base);
      if (!isEntry && !isMessages(target)) return [];
      const texts = textsIn(isEntry ? `${MESSAGES}.${target.identifier.name}` : MESSAGES, node.init[0]);
      return texts.map(([name, text]) => ({ heading: `The library: ${headingOf(script)}`, name, text }));
    }),
  );
}

export function messagesPage(): string {
  const headings = ["Message", ...LANGUAGES.map(({ name }) => name)];
  const library = LANGUAGES.map(libraryMessages);
  const ofLibrary = groupedBy(library[0] ?? [], ({ heading }) => heading).map(([heading, group]): [string, string] => [
    heading,
    table(
      headings,
      group.map(({ name }) => [
        code(name),
        ...library.map((all) => code(all.find((each) => each.name === name)?.text ?? "")),
      ]),
    ),
  ]);
  const ofEngine = (kind: "messages" | "scriptFaults" | "screen"): string => {
    const all: Catalogue[] = LANGUAGES.map(({ catalogues }) => catalogues[kind]);
    return table(
      headings,
      Object.keys(all[0] ?? {}).map((name) => [code(name), ...all.map((each) => code(each[name] ?? ""))]),
    );
  };
  return page(
    "Every message",
    "A story replaces one of the library's at the top level of a script, as in `M.taken = \"…\"`, and one of the engine's with\n" +
      '`story({ messages: { unknownWord: "…" } })`. [Texts](../texts.md) explains the slots.',
    [
      ...ofLibrary,
      ["The engine", ofEngine("messages")],
      ["Why a rule was stopped", `These are for the author, and are fixed.\n\n${ofEngine("scriptFaults")}`],
      ["The status line", `These are fixed.\n\n${ofEngine("screen")}`],
    ],
  );
}

/** Its global functions and variables, with the comment above each. */
function globalsOf(script: Script): string[][] {
  const lines = script.text.split("\n");
  return parseScript(script).chunk.body.flatMap((node) => {
    const above = lines.slice(0, (node.loc?.start.line ?? 1) - 1);
    const comment = above
      .slice(above.findLastIndex((line) => !line.startsWith("---")) + 1)
      .map((line) => line.slice(3));
    const doc = comment.filter((line) => !line.startsWith("@")).join(" ");
    const tags = (tag: string): string[][] =>
      comment.filter((line) => line.startsWith(`@${tag} `)).map((line) => line.split(/\s+/).slice(1));
    const name =
      node.type === "FunctionDeclaration"
        ? node.identifier
        : node.type === "AssignmentStatement"
          ? node.variables[0]
          : undefined;
    if (name?.type !== "Identifier" || ("isLocal" in name && name.isLocal) || isMessages(name)) return [];
    if (node.type !== "FunctionDeclaration") {
      const value = lines.slice(above.length, node.loc?.end.line).join(" ").replace(/\s+/g, " ");
      return [[code(value), "", doc]];
    }
    const params = tags("param").map(([param, type]) => `${param}: ${type}`);
    return [[code(`${name.name}(${params.join(", ")})`), tags("return")[0]?.[0] ?? "", doc]];
  });
}

export function functionsPage(): string {
  const sections = libraryScripts(LIBRARY_DIR, DEFAULT_LANGUAGE).flatMap((script): [string, string][] => {
    const rows = globalsOf(script);
    return rows.length > 0 ? [[headingOf(script), table(["Name", "Gives", "Is"], rows)]] : [];
  });
  return page(
    "The library's functions and variables",
    "A story's rules can use these besides [the engine's](natives.md).\n" +
      "[When the library grows](../updating.md#when-the-library-grows) says which of them a story can replace.",
    sections,
  );
}
