// The top-level statements of a story's scripts, by which the build guesses where a rule's texts are told.

import type luaparse from "luaparse";
import { type ParsedScript, placeIn } from "./source.ts";

export interface TopStatement {
  file: string;
  firstLine: number;
  lastLine: number;
  /** Every name that it uses, in their order. */
  names: string[];
}

function namesIn(node: unknown): string[] {
  if (typeof node !== "object" || node === null) return [];
  const { type, name } = node as luaparse.Identifier;
  return type === "Identifier" ? [name] : Object.values(node).flatMap(namesIn);
}

export function topStatements(scripts: readonly ParsedScript[]): TopStatement[] {
  return scripts
    .filter(({ inLibrary }) => !inLibrary)
    .flatMap((script) =>
      script.chunk.body.map((node) => ({
        file: script.file,
        firstLine: placeIn(script, node.loc?.start.line ?? 1).line,
        lastLine: placeIn(script, node.loc?.end.line ?? 1).line,
        names: [...new Set(namesIn(node))],
      })),
    );
}
