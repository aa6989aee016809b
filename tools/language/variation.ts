// The parts of a text that vary: {random|…|…}, {cycle|…|…}, {first|…|…} and {if lamp is lit|…|…}.

import { CONDITION_FORMS, type Condition, parseCondition } from "./conditions.ts";

export const CHOICE_MODES = ["random", "cycle", "first"] as const;

/** The engine has a bit for each branch that a random choice has told. */
const MAX_RANDOM_BRANCHES = 16;

/**
 * A choice or a test, then its branches with a `branch` between each two, then `endChoice`. `ownSubjects` says that
 * the branches are clauses of their own.
 */
export type VariationSlot = { ownSubjects?: boolean } & (
  | { kind: "choice"; mode: (typeof CHOICE_MODES)[number]; count: number }
  | { kind: "test"; condition: Condition }
  | { kind: "branch" | "endChoice" }
);

const KINDS: readonly string[] = ["choice", "test", "branch", "endChoice"];

export function isVariation(piece: string | { kind: string }): piece is VariationSlot {
  return typeof piece !== "string" && KINDS.includes(piece.kind);
}

/** A few ways in which a template can come out, with no part that varies left, and every branch in one of them. */
export function tellingsOf<Piece extends string | { kind: string }>(template: readonly Piece[]): Piece[][] {
  const rest = [...template];
  /** Takes the pieces up to the end of a branch, and says whether that was its choice's last. */
  const readBranch = (): { tellings: Piece[][]; isLast: boolean } => {
    let tellings: Piece[][] = [[]];
    for (let piece = rest.shift(); piece !== undefined; piece = rest.shift()) {
      const kind = typeof piece !== "string" && KINDS.includes(piece.kind) ? piece.kind : undefined;
      if (kind === "branch" || kind === "endChoice") return { tellings, isLast: kind === "endChoice" };
      const [before, after]: [Piece[][], Piece[][]] = [tellings, kind ? readChoice() : [[piece]]];
      tellings = Array.from({ length: Math.max(before.length, after.length) }, (_, index) => [
        ...(before[index % before.length] ?? []),
        ...(after[index % after.length] ?? []),
      ]);
    }
    return { tellings, isLast: true };
  };
  const readChoice = (): Piece[][] => {
    const { tellings, isLast } = readBranch();
    return isLast ? tellings : [...tellings, ...readChoice()];
  };
  return readBranch().tellings;
}

/** Cuts a text into plain text and the insides of its outermost braces, by turns. Nothing if a brace has no partner. */
export function splitBraces(text: string): string[] | undefined {
  const parts = [""];
  let depth = 0;
  for (const character of text) {
    if (character === "}" && --depth < 0) return undefined;
    if (depth === 0 && "{}".includes(character)) parts.push("");
    else parts[parts.length - 1] += character;
    if (character === "{") depth++;
  }
  return depth === 0 ? parts : undefined;
}

/** The opening slot and the branches' texts, if this is the inside of a part that varies. */
export function readVariation(
  body: string,
  fail: (reason: string) => never,
): { opening: VariationSlot; branches: string[] } | undefined {
  const [head = "", ...branches] = splitBranches(body);
  if (branches.length === 0) return undefined;
  if (head.startsWith("if ")) {
    const condition = parseCondition(head.slice("if ".length));
    if (!condition) return fail(`{${head}|…} has no condition; write one such as ${CONDITION_FORMS}, or a variable`);
    if (branches.length > 2) fail(`{${head}|…} takes two branches at most`);
    return { opening: { kind: "test", condition }, branches: [...branches, ""].slice(0, 2) };
  }
  const mode = CHOICE_MODES.find((each) => each === head);
  if (!mode)
    return head.includes("?") ? undefined : fail(`{${head}|…} should open with ${CHOICE_MODES.join(", ")} or if`);
  if (branches.length === 1 && mode === "first") branches.push("");
  if (branches.length === 1) fail(`{${mode}|…} needs two branches or more`);
  if (mode === "random" && branches.length > MAX_RANDOM_BRANCHES) {
    fail(`{random|…} takes ${MAX_RANDOM_BRANCHES} branches at most; put one inside another`);
  }
  return { opening: { kind: "choice", mode, count: branches.length }, branches };
}

function splitBranches(body: string): string[] {
  const branches = [""];
  for (const [index, part] of (splitBraces(body) ?? []).entries()) {
    const [first, ...others] = index % 2 ? [`{${part}}`] : part.split("|");
    branches[branches.length - 1] += first ?? "";
    branches.push(...others);
  }
  return branches;
}
